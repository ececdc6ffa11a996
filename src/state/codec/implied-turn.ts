import { changed } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import { nameOf } from '../../engine/game/names.js';
import { headsOf, seatsFrom } from '../../engine/game/players.js';
import { current } from '../../engine/layers/index.js';
import { isType } from '../../engine/query/traits.js';
import type { Characteristics } from '../../model/characteristics.js';
import { STEPS } from '../../model/steps.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Listed } from './loaded-game.js';

// What a state that is written by hand shows of the turn so far.

const isDraw = (node: unknown): boolean =>
  typeof node === 'object' && node !== null && 'type' in node && node.type === 'cardDrawn';

const countsDraws = perNode(({ abilities }: Characteristics) =>
  someNode(
    abilities,
    (node) => ('nth' in node && isDraw(node)) || ('period' in node && 'event' in node && isDraw(node.event)),
  ),
);

/** The draw of the step that the state is in is done. Of an earlier one the state says nothing. */
function settleDraw(game: Game): void {
  const { number, step, active } = game.turn;
  if (number === 1 || STEPS.indexOf(step) < STEPS.indexOf('draw')) return;
  if (step === 'draw') {
    for (const player of headsOf(game, active)) game.history.thisTurn.push({ type: 'cardDrawn', player, step });
    return;
  }
  for (const permanent of game.battlefield) {
    if (!countsDraws(current(game, permanent).copiable)) continue;
    const card = nameOf(game, permanent);
    const detail = `${card} counts this turn's draws, and none is counted from before the state. Start in the step "draw" to count ${active.id}'s first.`;
    warn(game, { code: 'draws_not_counted', detail, card });
  }
}

/** The lands that were played are taken to be the newest. */
function settleLandsPlayed(game: Game, listed: readonly Listed[]): void {
  for (const player of headsOf(game, game.turn.active)) {
    if (player.landsPlayed === 0) continue;
    const lands = listed.filter(
      ({ object, holder }) => holder === player && object.zone === 'battlefield' && isType(game, object, 'Land'),
    );
    for (const { object: land } of lands.slice(-player.landsPlayed)) {
      game.history.thisTurn.push(
        { type: 'landPlayed', subject: land, player, from: 'hand' },
        { type: 'zoneChanged', result: land, player, from: 'hand', to: 'battlefield', how: 'play' },
      );
    }
  }
}

/** A step's turn-based actions count as done, which in cleanup is easily forgotten. */
function warnOfCleanupDone(game: Game): void {
  const isLeft =
    game.battlefield.some(({ damage }) => damage > 0) ||
    game.lasting.some(({ node }) => node.duration.kind === 'endOfTurn');
  if (game.turn.priority || !isLeft) return;
  const detail =
    'The cleanup step counts as done, so this damage or these effects stay for another turn. Start in the step "end" to see them go.';
  warn(game, { code: 'cleanup_done', detail });
}

/** For a state with no `internal`, and so with no history. */
export function settleTurnSoFar(game: Game, listed: readonly Listed[]): void {
  settleDraw(game);
  settleLandsPlayed(game, listed);
  // Damage stays only for the turn in which it was dealt (514.2).
  for (const subject of game.battlefield) {
    if (subject.damage > 0) game.history.thisTurn.push({ type: 'damageDealt', subject, amount: subject.damage });
  }
  if (game.history.thisTurn.length > 0) changed(game);
  if (game.turn.step === 'cleanup') warnOfCleanupDone(game);
}

/** Priority goes round in turn order (117.3d), so all who sit between a player who has passed and its holder have too. */
export function settlePasses(game: Game): void {
  const { priority, passed } = game.turn;
  if (!priority || passed.length === 0) return;
  const holders = headsOf(game, priority);
  const others = seatsFrom(game, priority).filter((seat) => !seat.lost && !holders.includes(seat));
  const first = others.findIndex((seat) => passed.includes(seat));
  const all = first < 0 ? [] : others.slice(first).flatMap((seat) => headsOf(game, seat));
  game.turn.passed = [...new Set([...passed.filter((seat) => all.includes(seat)), ...all])];
}
