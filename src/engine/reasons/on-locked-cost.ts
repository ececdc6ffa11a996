import { mapDefined } from '../../model/lists.js';
import type { Selector } from '../../model/query.js';
import { effectsOn } from '../casting/effects-on.js';
import type { GameEvent } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { matches } from '../query/filter.js';
import { ownNodes } from './gloss.js';
import { isAction, loggedAfter, loggedBefore, MOST_READ } from './hindsight.js';
import { aside, remark } from './remark.js';

// A response comes too late to change what a spell costs (601.2f).

const isGroup = (node: object): node is Selector & { kind: 'all' } => 'kind' in node && node.kind === 'all';

/** What lowered the cost may be given up to pay it. */
function onGivenUp(
  game: Game,
  spell: GameObject,
  { seq, text }: LogEntry,
  isCounted: (it: GameObject) => boolean,
): void {
  const left = loggedAfter(game, seq).filter(({ from }) => from === 'battlefield');
  const isGone = ({ from, subject }: GameEvent): boolean =>
    from === 'battlefield' && left.some(({ object }) => object === subject?.id);
  const recent = left.length > 0 ? game.history.thisTurn.slice(-MOST_READ).filter(isGone) : [];
  const helper = mapDefined(recent, ({ subject }) => (subject?.is === 'object' ? subject : undefined)).find(
    (it) => text.includes(nameOf(game, it)) || isCounted(it),
  );
  if (helper)
    remark(
      game,
      ['601.2h', '601.2f'],
      `The cost of ${nameOf(game, spell)} is locked in before ${nameOf(game, helper)} is given up to pay it`,
    );
}

/** Called when a spell has been paid for. It matters if what changed its cost is taken away before it resolves. */
export function remarkOnLockedCost(game: Game, spell: GameObject): void {
  const priced = loggedBefore(game, game.run.log.length + 1, isAction).findLast(
    ({ type, object }) => type === 'costDetermined' && object === spell.id,
  );
  if (!priced) return;
  const changes = effectsOn(game, 'costChange', spell).filter(
    ({ frame: { source } }) => source === spell || priced.text.includes(nameOf(game, source)),
  );
  const start = game.run.log.length;
  const counts = changes.filter(({ effect }) => typeof effect.times !== 'number');
  const isCounted = counts.length > 0;
  onGivenUp(game, spell, priced, (it) =>
    counts.some(({ effect, frame }) =>
      ownNodes(effect.times, isGroup, []).some(({ filter }) => matches(game, it, filter, frame)),
    ),
  );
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
