import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import { proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { headsOf } from '../game/players.js';
import { permanentsWith } from '../query/traits.js';

/** Rule 731.1. The event's `how` is "dayNightChanged" only if the game had the other designation (731.1a). */
export function setDayNight(game: Game, to: 'day' | 'night', rule = '731.1'): void {
  if (game.dayNight === to) return;
  const how = game.dayNight ? 'dayNightChanged' : 'dayNightBegan';
  game.dayNight = to;
  changed(game);
  happen(game, [{ type: 'performed', how, rule, text: `It becomes ${to}.` }]);
  followDayAndNight(game);
}

/** Rule 502.2. */
export function checkDayAndNight(game: Game, previous: Player): void {
  if (!game.dayNight) return;
  const casts = game.history.lastTurn.filter(({ type }) => type === 'spellCast');
  const most = Math.max(...headsOf(game, previous).map((head) => casts.filter(({ player }) => player === head).length));
  if (most === 0) setDayNight(game, 'night', '731.2a');
  else if (most >= 2) setDayNight(game, 'day', '731.2b');
}

/** What daybound and nightbound do at any time (702.145c-g). */
export function followDayAndNight(game: Game): void {
  if (!game.dayNight) {
    if (permanentsWith(game, 'daybound').length > 0) setDayNight(game, 'day', '702.145d');
    else if (permanentsWith(game, 'nightbound').length > 0) setDayNight(game, 'night', '702.145g');
    return;
  }
  const isNight = game.dayNight === 'night';
  const rule = isNight ? '702.145c' : '702.145f';
  const events = permanentsWith(game, isNight ? 'daybound' : 'nightbound')
    .filter(({ card, face }) => card?.layout === 'transform' && (face ?? 0) === (isNight ? 0 : 1))
    .map((subject) => proposal({ type: 'transformed', subject, how: 'dayNight', rule }));
  if (events.length > 0) happen(game, events);
}
