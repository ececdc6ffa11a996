import { happen } from '../events/happen.js';
import { proposeMove, removeObject } from '../events/move.js';
import { changed } from '../game/create.js';
import { type EventFields, type GameEvent, type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { because, log } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { headsOf, inApnapOrder, playersInGame, sameTeam } from '../game/players.js';
import { controllerOf, current } from '../layers/index.js';
import { noteSightings } from '../query/looking-back.js';
import { remarkOnLateRescue, remarkOnLostTriggers, remarkOnPlayerLeaving } from '../reasons/on-endings.js';
import { remarkOnEffectsLeaving } from '../reasons/on-obstacles.js';
import { remark } from '../reasons/remark.js';
import { matchTriggers, triggerMatches } from '../triggers/index.js';
import { takeInitiative } from './initiative.js';
import { becomeMonarch } from './monarch.js';

function finish(game: Game, winners: Player[], rule: string, text: string): void {
  game.result = { winners, losers: game.players.filter((player) => player.lost && !winners.includes(player)) };
  game.turn.priority = undefined;
  game.turn.passed = [];
  changed(game);
  log(game, 'gameOver', rule, text, { winners: winners.map(({ id }) => id) });
}

export function drawGame(game: Game, rule: string, reason: string): void {
  finish(game, [], rule, `The game is a draw: ${reason}.`);
}

function winGame(game: Game, winner: Player, rule: string): void {
  const winners = game.players.filter((player) => sameTeam(player, winner));
  for (const player of game.players) if (!winners.includes(player)) player.lost = true;
  const names = winners.map(({ id }) => id).join(' and ');
  finish(game, winners, rule, `The game is over: ${names} ${winners.length > 1 ? 'win' : 'wins'}.`);
}

/** After a batch with `gameLost` or `gameWon` events: sets the result (104), or has players leave (800.4). */
export function settleGameEnd(game: Game, events: readonly EventFields[]): void {
  const last = events.findLast(({ type }) => type === 'gameLost' || type === 'gameWon');
  if (!game.result) because(game, last?.seq ?? game.run.cause, () => settleResult(game, events));
}

function settleResult(game: Game, events: readonly GameEvent[]): void {
  const playersWho = (type: GameEvent['type']): Player[] =>
    events.flatMap((event) => (event.type === type && event.player ? [event.player] : []));
  // A team wins and loses as one in Two-Headed Giant (810.8a).
  const leaving = [...new Set(playersWho('gameLost').flatMap((player) => headsOf(game, player)))];
  for (const player of leaving) {
    player.lost = true;
    if (!playersWho('gameLost').includes(player))
      remark(
        game,
        events.some(({ how }) => how === 'concede') ? ['810.8b', '810.8a'] : '810.8a',
        `${player.id} loses too, as a team wins and loses as one`,
      );
  }
  changed(game);

  const winner = playersWho('gameWon').find(({ lost }) => !lost);
  const [first, ...others] = playersInGame(game);
  const isOver = !first || others.every((other) => sameTeam(first, other));
  if (isOver) remarkOnLateRescue(game);
  if (winner) winGame(game, winner, '104.2b');
  else if (!first) drawGame(game, '104.4a', 'all the players lost at once');
  else if (isOver) winGame(game, first, first.team ? '104.2c' : '104.2a');
  else for (const player of leaving) leaveGame(game, player);
}

/** Takes objects out of the game. What is on the battlefield leaves it, for the abilities that watch (603.6c). */
function vanish(game: Game, objects: readonly GameObject[]): void {
  const leaving = objects.flatMap((subject): Proposal[] =>
    subject.zone === 'battlefield' && !subject.phasedOut
      ? [proposal({ type: 'zoneChanged', subject, from: 'battlefield' })]
      : [],
  );
  const triggered = matchTriggers(game, leaving, 'before');
  remarkOnLostTriggers(game, [...triggered, ...game.waiting]);
  for (const { type, subject, from } of leaving) {
    const departure: GameEvent = { type, subject, from };
    noteSightings(game, departure);
    game.history.thisTurn.push(departure);
  }
  const known = objects.map((object) => ({ object, was: current(game, object) }));
  for (const { object, was } of known) removeObject(game, object, was);
  changed(game);
  triggerMatches(game, triggered);
}

/** Rule 800.4a. */
function leaveGame(game: Game, player: Player): void {
  log(game, 'playerLeft', '800.4a', `${player.id} leaves the game, with all that they own.`, { player: player.id });
  const { hand, library, graveyard, exile, command } = player;
  const shared = [...game.battlefield, ...game.stack].filter((object) =>
    object.zone === 'stack' && object.kind !== 'card' ? controllerOf(game, object) === player : object.owner === player,
  );
  remarkOnEffectsLeaving(game, player, shared);
  remarkOnPlayerLeaving(game, player, shared);
  vanish(game, [...shared, ...hand, ...library, ...graveyard, ...exile, ...command]);
  player.pool = [];
  game.lasting = game.lasting.filter(({ fixed }) => !fixed?.some((change) => change.player === player));
  game.waiting = game.waiting.filter(({ frame }) => frame.controller !== player);
  game.delayed = game.delayed.filter(({ frame }) => frame.controller !== player);
  changed(game);
  exileAbandoned(game, '800.4a');
  const [heir] = inApnapOrder(game);
  if (game.monarch === player && heir) becomeMonarch(game, heir, '725.4');
  if (game.initiative === player && heir) takeInitiative(game, heir, '726.4');
}

/** Exiles what a player who has left would control (800.4a, 800.4c). */
export function exileAbandoned(game: Game, rule = '800.4c'): void {
  const abandoned = [...game.battlefield, ...game.stack].filter((object) => controllerOf(game, object).lost);
  const moves = abandoned.map((object) => {
    const why = `${object.owner.id} owns it but ${controllerOf(game, object).id}, who has left, would still control it`;
    return proposeMove(game, object, 'exile', { rule, because: why });
  });
  if (moves.length > 0) happen(game, moves);
}
