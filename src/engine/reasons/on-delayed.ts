import type { GameEvent } from '../game/event.js';
import type { Delayed, Game } from '../game/game.js';
import { nameOf, often } from '../game/names.js';
import { eventMatches } from '../query/pattern.js';
import type { Match } from '../triggers/match.js';
import { MOST_READ } from './hindsight.js';
import { aside, remark } from './remark.js';

// A delayed ability with no duration triggers only once (603.7b).

const ONLY_ONCE = '603.7b';

/** It matters if its event comes again in that turn. */
function onUsedUp(game: Game, { ability, frame }: Delayed, name: string): void {
  const { thisTurn } = game.history;
  const start = thisTurn.length;
  const isAwaited = (event: GameEvent): boolean =>
    ability.on.some((pattern) => pattern.type === event.type && eventMatches(game, event, pattern, frame));
  // Another from a card of the same name may have triggered for it.
  const isOnlyOne = (): boolean =>
    game.run.log.filter(({ rule, text }) => rule === '603.7' && text.startsWith(nameOf(game, frame.source))).length < 2;
  aside(game, ONLY_ONCE, () => {
    const again = thisTurn.slice(start, start + MOST_READ).find(isAwaited);
    const party = again?.result ?? again?.subject;
    return party && isOnlyOne()
      ? `${name} triggers only once, and not again later for ${nameOf(game, party)}`
      : undefined;
  });
}

/** Called as such an ability triggers, with all that the batch of events has matched. */
export function remarkOnOneTimeTrigger(game: Game, delayed: Delayed, found: readonly Match[]): void {
  if (delayed.ability.on.some(({ steps }) => steps)) return;
  const name = `${nameOf(game, delayed.frame.source)}'s delayed ability`;
  const { length } = found.filter((it) => it.delayed === delayed);
  if (length > 1)
    remark(game, ONLY_ONCE, `${name} triggers only once, though its event happens${often(length)} at once`);
  else onUsedUp(game, delayed, name);
}
