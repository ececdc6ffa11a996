import type { Body } from '../../model/ability.js';
import { askPick, entityChoice } from '../game/ask.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { findReferenced } from '../game/references.js';
import { requireSupport } from '../game/support.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { hasLegalTargets } from '../stack/announce.js';
import { canPay } from './payment.js';
import type { Proposed } from './proposal.js';
import { bodiesOf } from './ways.js';

/** Asks which cards are spliced onto a spell, one by one, adds their costs, and gives their text in order (702.47). */
export function splice(game: Game, proposed: Proposed): Body[] {
  const { on, player, frame } = proposed;
  const offers = activeEffects(game, 'splice');
  if (!on || offers.length === 0) return [];
  let left = offers.filter(
    ({ effect, frame: own }) => own.controller === player && matches(game, on, effect.onto, own),
  );
  const unfit = offers.filter((offer) => offer.frame.controller === player && !left.includes(offer));
  const whyNot = (named: string): string | undefined => {
    const meant = findReferenced(game, named);
    const own = unfit.find((offer) => offer.frame.source !== on && meant.includes(offer.frame.source))?.frame;
    if (!own) return undefined;
    const quality = /^splice onto ([a-z ]*[a-z])/i.exec(own.ability?.text ?? '')?.[1];
    const why = quality
      ? `it has splice onto ${quality}, and that is no ${quality} spell`
      : 'its splice is for other spells';
    return `${nameOf(game, own.source)} cannot be spliced onto ${nameOf(game, on)}: ${why}.`;
  };
  const bodies: Body[] = [];
  for (;;) {
    const choices = left
      .filter(
        ({ effect: { cost }, frame: { source } }) =>
          hasLegalTargets(game, bodiesOf(game, source), frame, on) && canPay(game, proposed, [{ cost, frame }]),
      )
      .map((item) => ({ ...entityChoice(game, item.frame.source), item }));
    const asking = {
      player,
      source: on,
      kind: 'splice',
      rule: '702.47a',
      prompt: `Splice a card onto ${nameOf(game, on)}?`,
      whyNot,
    };
    const [chosen] = askPick(game, asking, choices, 0, 1, []);
    if (!chosen) return bodies;
    const card = chosen.frame.source;
    requireSupport(game, card, true);
    left = left.filter((offer) => offer.frame.source !== card);
    proposed.costs.push({ cost: chosen.effect.cost, frame });
    bodies.push(...bodiesOf(game, card));
    const text = `${player.id} reveals ${nameOf(game, card)} and splices it onto ${nameOf(game, on)}.`;
    log(game, 'spliced', '702.47a', text, { player: player.id, source: card.id, object: on.id });
  }
}
