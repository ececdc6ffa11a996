import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import { proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import { headsOf } from '../game/players.js';
import { permanentsWith } from '../query/traits.js';
import { aside } from '../reasons/remark.js';

/** Rule 731.1. The event's `how` is "dayNightChanged" only if the game had the other designation (731.1a). */
export function setDayNight(game: Game, to: 'day' | 'night', rule = '731.1', why?: string): void {
  if (game.dayNight === to) return;
  const how = game.dayNight ? 'dayNightChanged' : 'dayNightBegan';
  game.dayNight = to;
  changed(game);
  happen(game, [{ type: 'performed', how, rule, text: `It becomes ${to}${why ? `, because ${why}` : ''}.` }]);
  followDayAndNight(game);
}

/** Rule 502.2. */
export function checkDayAndNight(game: Game, previous: Player): void {
  const before = game.dayNight;
  if (!before) return;
  const casts = game.history.lastTurn.filter(({ type }) => type === 'spellCast');
  const most = Math.max(...headsOf(game, previous).map((head) => casts.filter(({ player }) => player === head).length));
  const who = listWords(
    headsOf(game, previous).map(({ id }) => id),
    most === 0 ? 'and' : 'or',
  );
  if (most === 0) setDayNight(game, 'night', '731.2a', `${who} cast no spell in their last turn`);
  else if (most >= 2) setDayNight(game, 'day', '731.2b', `${who} cast two or more spells in their last turn`);
  if (game.dayNight !== before) return;
  const rule = before === 'day' ? '731.2a' : '731.2b';
  const heads = headsOf(game, previous).map(({ id }) => id);
  const why =
    before === 'day'
      ? `${who} cast a spell`
      : `${listWords(heads)}${heads.length > 1 ? ' each' : ''} cast fewer than two spells`;
  const { number } = game.turn;
  // Only the last turn can be what a request asks about.
  aside(game, [rule, '502.2'], () =>
    game.turn.number === number ? `It stays ${before}, as ${why} in their last turn` : undefined,
  );
}

/** What daybound and nightbound do at any time (702.145c-g). */
export function followDayAndNight(game: Game): void {
  if (!game.dayNight) {
    const [byDay] = permanentsWith(game, 'daybound');
    const byNight = byDay ? undefined : permanentsWith(game, 'nightbound')[0];
    if (byDay) setDayNight(game, 'day', '702.145d', `${nameOf(game, byDay)} is on the battlefield with daybound`);
    else if (byNight)
      setDayNight(game, 'night', '702.145g', `${nameOf(game, byNight)} is on the battlefield with nightbound`);
    return;
  }
  const isNight = game.dayNight === 'night';
  const rule = isNight ? '702.145c' : '702.145f';
  const events = permanentsWith(game, isNight ? 'daybound' : 'nightbound')
    .filter(({ card, face }) => card?.layout === 'transform' && (face ?? 0) === (isNight ? 0 : 1))
    .map((subject) => proposal({ type: 'transformed', subject, how: 'dayNight', rule }));
  if (events.length > 0) happen(game, events);
}
