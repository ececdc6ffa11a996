import type { ActiveOf } from '../../engine/casting/effects-on.js';
import { changed } from '../../engine/game/create.js';
import type { GameEvent } from '../../engine/game/event.js';
import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import { headsOf, seatsFrom } from '../../engine/game/players.js';
import { activeEffects } from '../../engine/layers/index.js';
import { eventMatches } from '../../engine/query/pattern.js';
import { forbiddenBy } from '../../engine/query/rules.js';
import { isType } from '../../engine/query/traits.js';
import { skipsFirstDraw } from '../../engine/turn/steps.js';
import { STEPS } from '../../model/steps.js';
import type { Listed } from './loaded-game.js';

// What a state that is written by hand shows of the turn so far.

/** The draw step's card has been drawn (504.1), unless the first turn has no such step (103.8). */
export function recordDraws(game: Game): void {
  const { step, active } = game.turn;
  if (STEPS.indexOf(step) < STEPS.indexOf('draw') || skipsFirstDraw(game)) return;
  for (const player of headsOf(game, active)) game.history.thisTurn.push({ type: 'cardDrawn', player, step: 'draw' });
}

/** What is in force now is taken to have been so in the draw step. */
function wasNotDrawn(game: Game, draw: GameEvent): boolean {
  const began: GameEvent = { type: 'stepBegan', player: draw.player, step: 'draw' };
  const skips = ({ effect, frame }: ActiveOf<'replace'>): boolean =>
    effect.event.type === 'stepBegan' && !effect.once && eventMatches(game, began, effect.event, frame);
  return (game.turn.step !== 'draw' && activeEffects(game, 'replace').some(skips)) || !!forbiddenBy(game, draw);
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

/** For a state with no `internal`, and so with no history but that of `recordDraws`. */
export function settleTurnSoFar(game: Game, listed: readonly Listed[]): void {
  const draws = game.history.thisTurn.length;
  game.history.thisTurn = game.history.thisTurn.filter((draw) => !wasNotDrawn(game, draw));
  const isDrawUndone = game.history.thisTurn.length < draws;
  settleLandsPlayed(game, listed);
  // Damage stays only for the turn in which it was dealt (514.2).
  for (const subject of game.battlefield) {
    if (subject.damage > 0) game.history.thisTurn.push({ type: 'damageDealt', subject, amount: subject.damage });
  }
  if (isDrawUndone || game.history.thisTurn.length > draws) changed(game);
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
