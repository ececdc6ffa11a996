import type { Modification } from '../../model/continuous.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { boardOf } from '../layers/board.js';
import { current } from '../layers/index.js';
import { loggedAfter } from './hindsight.js';
import { remarkOnce } from './once.js';

// A creature whose size is a count would die in the middle of a resolution, and has recovered by its end (704.4).

const countsForItself = perNode(
  ({ affected, changes }: Modification) =>
    affected.kind === 'self' && someNode(changes, (it) => 'kind' in it && (it.kind === 'count' || it.kind === 'words')),
);

/** Called after something that is resolving has moved cards. */
export function remarkOnDip(game: Game, { seq = 0 }: Proposal): void {
  const { resolving } = game.run;
  for (const { modification, frame } of boardOf(game).pass.effects) {
    const { source: creature } = frame;
    if (!resolving || creature.zone !== 'battlefield' || creature.gone || !countsForItself(modification)) continue;
    const { types, toughness } = current(game, creature);
    if (toughness === undefined || toughness > creature.damage || !types.includes('Creature')) continue;
    if (toughness > 0 && current(game, creature).keywords.includes('indestructible')) continue;
    const danger = toughness > 0 ? 'lethal damage' : 'toughness 0 or less';
    remarkOnce(game, ['704.4', '704.3'], () => {
      const later = loggedAfter(game, seq);
      const end = later.findIndex(({ type }) => type === 'passed');
      // Where its destruction is replaced, as by regeneration, it has not recovered.
      const isDoomed = later
        .slice(0, end < 0 ? undefined : end)
        .some((it) => it.event === 'destroyed' || (it.object === creature.id && it.from === 'battlefield'));
      const moment = `${nameOf(game, creature)} has ${danger} for a moment while ${nameOf(game, resolving)} resolves`;
      const isOver = game.run.resolving !== resolving && (end >= 0 || !creature.gone);
      return isDoomed || !isOver ? undefined : `${moment}, but survives, as that is checked only afterwards`;
    });
  }
}
