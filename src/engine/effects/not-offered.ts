import type { Effect } from '../../model/effect.js';
import type { Filter } from '../../model/query.js';
import { someEffect } from '../../model/walk.js';
import { whyNotCastable } from '../casting/no-other-way.js';
import { lackOf } from '../casting/payment.js';
import { newProposed } from '../casting/proposal.js';
import { reasonFor } from '../casting/unmet-cost.js';
import { choiceRule } from '../game/choice-words.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, spelt, withoutStop } from '../game/names.js';
import { leaveUnasked } from '../game/unasked.js';
import { candidates } from '../query/select.js';
import { whyNotAmong } from '../stack/misfit.js';

/** The first answer that `look` gives for a part of the effect. */
function firstOf(effect: Effect, look: (part: Effect) => string | undefined): string | undefined {
  let found: string | undefined;
  someEffect(effect, (part) => {
    found ??= look(part);
    return found !== undefined;
  });
  return found;
}

const choiceIn = (part: Effect): Filter | undefined =>
  (part.kind === 'move' || part.kind === 'reveal' || part.kind === 'note') && part.what?.kind === 'choose'
    ? part.what.filter
    : undefined;

function whyNotThatOne(game: Game, named: string, part: Effect, frame: Frame): string | undefined {
  if (part.kind === 'cast') return whyNotCastable(game, named, part, frame);
  const filter = choiceIn(part);
  return filter && whyNotAmong(game, named, filter, frame);
}

function whyImpossible(game: Game, part: Effect, frame: Frame): string | undefined {
  if (part.kind === 'cast') return 'no card can be cast that way';
  const filter = choiceIn(part);
  if (!filter || candidates(game, filter, frame).length > 0) return undefined;
  const text = withoutStop(spelt(game, frame.ability?.text, frame.source));
  return `there is nothing to choose${text && ` that fits ${inQuotes(text)}`}`;
}

const PAYMENT_RULES = new Map([
  ['pay', '118.3'],
  ['payLife', '119.4'],
]);

/** A player can't choose an option that is impossible (608.2d), so a "yes" that was meant for it is refused with the reason. */
export function leaveUnoffered(game: Game, player: Player, effect: Effect, text: string, frame: Frame): void {
  const whyNot = (answer: string): string | undefined => {
    const own = { ...frame, controller: player };
    if (!/^(?:true|yes)$/i.test(answer)) return firstOf(effect, (part) => whyNotThatOne(game, answer, part, own));
    const lack =
      effect.kind === 'pay'
        ? lackOf(
            game,
            newProposed(player, frame, undefined, [{ cost: effect.cost, frame: effect.cost.actions ? own : frame }]),
          )
        : reasonFor(game, effect, own);
    const deed = inQuotes(spelt(game, text, frame.source));
    return `${player.id} is not offered ${deed} for ${nameOf(game, frame.source)}: ${lack ?? firstOf(effect, (part) => whyImpossible(game, part, own)) ?? 'it cannot be done'}.`;
  };
  leaveUnasked(game, { rule: PAYMENT_RULES.get(effect.kind) ?? choiceRule(game), whyNot });
}
