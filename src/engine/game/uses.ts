import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from './game.js';
import type { AbilityUse, GameObject } from './object.js';
import { asWritten } from './rewording.js';

export const useOf = (object: GameObject, ability: Ability): AbilityUse | undefined =>
  object.uses?.find((use) => use.ability === ability || asWritten(use.ability) === asWritten(ability));

export function timesUsedThisTurn(game: Game, object: GameObject, ability: Ability): number {
  const use = useOf(object, ability);
  return use?.turn === game.turn.number ? use.count : 0;
}

/** The record of the ability's use, brought up to this turn. */
export function useThisTurn(game: Game, object: GameObject, ability: Ability): AbilityUse {
  let use = useOf(object, ability);
  if (!use) {
    use = { ability, turn: game.turn.number, count: 0 };
    object.uses = [...(object.uses ?? []), use];
  } else if (use.turn !== game.turn.number) {
    use.turn = game.turn.number;
    use.count = 0;
    use.resolved = undefined;
  }
  return use;
}

export function timesResolvedThisTurn(game: Game, object: GameObject, ability: Ability): number {
  const use = useOf(object, ability);
  return use?.turn === game.turn.number ? (use.resolved ?? 0) : 0;
}

const countsResolutions = perNode((ability: Ability) =>
  someNode(ability, (node) => 'kind' in node && node.kind === 'resolutions'),
);

/** Only an ability that asks has its resolutions counted. */
export function noteResolution(game: Game, object: GameObject, ability: Ability): void {
  if (!countsResolutions(ability)) return;
  const use = useThisTurn(game, object, ability);
  use.resolved = (use.resolved ?? 0) + 1;
}
