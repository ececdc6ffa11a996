import type { ActivatedAbility } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import { askOne } from '../game/ask.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { remark } from '../reasons/remark.js';
import type { ProposedAbility } from './ability-rules.js';
import { canPay } from './payment.js';
import type { Owed, Proposed } from './proposal.js';
import { askingFor, frameFor } from './proposal.js';

// Alternative costs of activated abilities (118.9, 602.2b).

interface Alternative {
  source: GameObject;
  costs: Owed[];
}

/** Of a cycling ability's cost, the discard is no part of "the cycling cost" (702.29a). */
function keptOf({ keyword, cost }: ActivatedAbility): Cost {
  const isOfItself = (action: Effect): boolean =>
    action.kind === 'performed' || (action.kind === 'move' && action.what.kind === 'self');
  return keyword === 'cycling' ? { actions: cost.actions?.filter(isOfItself) } : {};
}

/** The costs that effects offer in place of the ability's own, each with the additional costs. */
export function alternativesFor(game: Game, proposed: ProposedAbility, ability: ActivatedAbility): Alternative[] {
  return activeEffects(game, 'abilityCost').flatMap(({ effect, frame }) => {
    if (!matches(game, proposed.on, effect.of, frame)) return [];
    const instead = [
      { cost: effect.cost, frame: frameFor(proposed, frame) },
      { cost: keptOf(ability), frame: proposed.frame },
    ];
    return [{ source: frame.source, costs: [...instead, ...proposed.costs.slice(1)] }];
  });
}

/** Asks which cost will be paid, of those that can be (601.2b). */
export function chooseCost(game: Game, proposed: ProposedAbility, ability: ActivatedAbility): void {
  const alternatives = alternativesFor(game, proposed, ability);
  if (alternatives.length === 0) return;
  const choices = [
    ...alternatives.map(({ source, costs }, at) => {
      const label = `The alternative cost (${nameOf(game, source)})`;
      return {
        item: costs,
        value: at === 0 ? 'alternative' : `alternative ${at + 1}`,
        name: 'alternative',
        label,
        like: label,
      };
    }),
    { item: proposed.costs, value: 'normal', name: 'normal', label: 'Its own cost' },
  ].filter(({ item: costs }) => canPay(game, amended<Proposed>(proposed, { costs })));
  const prompt = `Which cost does ${proposed.player.id} pay for ${nameOf(game, proposed.on)}?`;
  proposed.costs = askOne(game, askingFor(proposed, 'cost', '118.9', prompt), choices) ?? proposed.costs;
  const giver = alternatives.find(({ costs }) => costs === proposed.costs)?.source;
  if (!giver) return;
  const pays = `${proposed.player.id} pays the alternative cost that ${nameOf(game, giver)} offers`;
  remark(game, '118.9', `For ${nameOf(game, proposed.on)}, ${pays}`);
}
