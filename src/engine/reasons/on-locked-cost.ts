import { effectsOn } from '../casting/effects-on.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { isAction, loggedAfter, loggedBefore } from './hindsight.js';
import { aside } from './remark.js';

// A response comes too late to change what a spell costs (601.2f).

/** Called when a spell has been paid for. It matters if what changed its cost is taken away before it resolves. */
export function remarkOnLockedCost(game: Game, spell: GameObject): void {
  const priced = loggedBefore(game, game.run.log.length + 1, isAction).findLast(
    ({ type }) => type === 'costDetermined',
  );
  if (!priced) return;
  const changes = effectsOn(game, 'costChange', spell).filter(
    ({ frame: { source } }) => source === spell || priced.text.includes(nameOf(game, source)),
  );
  const start = game.run.log.length;
  const isCounted = changes.some(({ effect }) => typeof effect.times !== 'number');
  const takesAway = ({ from, object, cause = 0 }: LogEntry): boolean =>
    changes.some(({ frame }) => from === 'battlefield' && object === frame.source.id) ||
    (isCounted && (from === 'battlefield' || from === 'graveyard') && cause > start);
  aside(game, ['601.2f', '601.2h'], () => {
    const later = loggedAfter(game, start);
    const end = later.findIndex(({ type, object }) => type === 'resolved' && object === spell.id);
    const between = later.slice(0, Math.max(end, 0));
    const isAnswered = between.filter(isAction).length > 1;
    return isAnswered && between.some(takesAway)
      ? `The cost of ${nameOf(game, spell)} is locked in and paid as it is cast, so no response can change it`
      : undefined;
  });
}
