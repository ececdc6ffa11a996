import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import { acquiredAt } from './acquired.js';
import type { Frame } from './frame.js';
import type { Game } from './game.js';
import type { AbilityUse } from './object.js';
import { asWritten } from './rewording.js';

/** An object, and how it came by the ability. A frame is one. */
type Holder = Pick<Frame, 'source' | 'grant'>;

/** Each instance of an ability is counted by itself (113.2c). Those of an activated one share a count: see `usesLeft`. */
const instanceOf = (holder: Holder, ability: Ability): number | undefined =>
  ability.kind === 'activated' ? undefined : acquiredAt(holder);

export const useOf = (holder: Holder, ability: Ability): AbilityUse | undefined =>
  holder.source.uses?.find(
    (use) =>
      (use.ability === ability || asWritten(use.ability) === asWritten(ability)) &&
      use.acquiredAt === instanceOf(holder, ability),
  );

export function timesUsedThisTurn(game: Game, holder: Holder, ability: Ability): number {
  const use = useOf(holder, ability);
  return use?.turn === game.turn.number ? use.count : 0;
}

/** The record of the ability's use, brought up to this turn. */
export function useThisTurn(game: Game, holder: Holder, ability: Ability): AbilityUse {
  let use = useOf(holder, ability);
  if (!use) {
    use = { ability, turn: game.turn.number, count: 0, acquiredAt: instanceOf(holder, ability) };
    holder.source.uses = [...(holder.source.uses ?? []), use];
  } else if (use.turn !== game.turn.number) {
    use.turn = game.turn.number;
    use.count = 0;
    use.resolved = undefined;
    use.users = undefined;
  }
  return use;
}

export function timesResolvedThisTurn(game: Game, holder: Holder, ability: Ability): number {
  const use = useOf(holder, ability);
  return use?.turn === game.turn.number ? (use.resolved ?? 0) : 0;
}

const countsResolutions = perNode((ability: Ability) =>
  someNode(ability, (node) => 'kind' in node && node.kind === 'resolutions'),
);

/** Only an ability that asks has its resolutions counted. */
export function noteResolution(game: Game, holder: Holder, ability: Ability): void {
  if (!countsResolutions(ability)) return;
  const use = useThisTurn(game, holder, ability);
  use.resolved = (use.resolved ?? 0) + 1;
}
