import { perform } from '../effects/perform.js';
import { shuffleLibrary } from '../effects/verbs/library.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import { askYesNo, pickEntities } from '../game/ask.js';
import { changed } from '../game/create.js';
import { proposal } from '../game/event.js';
import { copyFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { headsOf, inApnapOrder, isMultiplayer } from '../game/players.js';
import { illegal } from '../game/refusal.js';
import { newTurn } from '../game/turn.js';
import { activeEffects } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { QUIET } from './advance.js';
import { shuffleAttractions } from './attractions.js';
import { reachPriority } from './priority.js';
import { type Course, endSummoningSickness, enterStep } from './steps.js';
import { noteTappedAtTurnStart } from './untap.js';

const STARTING_HAND_SIZE = 7;

function drawOpeningHand(game: Game, player: Player): void {
  happen(game, [{ type: 'shuffled', player, rule: '103.3' }]);
  shuffleLibrary(game, player);
  for (let drawn = 0; drawn < STARTING_HAND_SIZE; drawn++) happen(game, [{ type: 'cardDrawn', player, rule: '103.5' }]);
}

function takeMulligan(game: Game, player: Player, penalty: number): void {
  log(game, 'mulligan', '103.5', `${player.id} takes a mulligan.`, { player: player.id });
  happen(
    game,
    player.hand.map((card) => proposeMove(game, card, 'library', { player, rule: '103.5' })),
  );
  drawOpeningHand(game, player);
  const count = Math.min(penalty, player.hand.length);
  const prompt = `Choose ${count} to put on the bottom of your library.`;
  const cards = pickEntities(
    game,
    { player, kind: 'mulliganBottom', rule: '103.5', prompt },
    player.hand,
    count,
    count,
  );
  happen(
    game,
    cards.map((card) => proposeMove(game, card, 'library', { player, rule: '103.5', arrival: { depth: 'bottom' } })),
  );
}

/** Rule 103.5b. What they do may bring them another such card. */
function actBeforeMulligan(game: Game, player: Player): void {
  const declined = new Set<unknown>();
  for (;;) {
    const offer = activeEffects(game, 'inOpeningHand').find(
      ({ effect, frame }) => effect.beforeMulligan && frame.controller === player && !declined.has(effect),
    );
    if (!offer) return;
    if (perform(game, offer.effect.effect, copyFrame(offer.frame)).done) declined.clear();
    else declined.add(offer.effect);
  }
}

/** Rule 103.5. In a multiplayer game the first mulligan is free (103.5c). */
function takeMulligans(game: Game): void {
  let undecided = inApnapOrder(game);
  for (let penalty = isMultiplayer(game) ? 0 : 1; penalty <= STARTING_HAND_SIZE; penalty++) {
    undecided = undecided.filter((player) => {
      actBeforeMulligan(game, player);
      const prompt = `Take a mulligan, to ${STARTING_HAND_SIZE - penalty} cards?`;
      return askYesNo(game, { player, kind: 'mulligan', rule: '103.5', prompt }, false);
    });
    for (const player of undecided) takeMulligan(game, player, penalty);
  }
}

/** Rule 103.6a. */
function beginOnBattlefield(game: Game, player: Player): void {
  for (const card of player.hand.filter((each) => rulesFor(game, 'beginsOnBattlefield', each).length > 0)) {
    const prompt = `Begin the game with ${nameOf(game, card)} on the battlefield?`;
    if (!askYesNo(game, { player, kind: 'openingHand', rule: '103.6a', prompt, source: card })) continue;
    happen(game, [proposeMove(game, card, 'battlefield', { player, rule: '103.6a' }, player)]);
  }
  for (const { effect, frame } of activeEffects(game, 'inOpeningHand')) {
    if (frame.controller === player && !effect.beforeMulligan) perform(game, effect.effect, copyFrame(frame));
  }
}

/** Rules 103.2-103.6. */
export function prepareGame(game: Game, first: Player): void {
  game.turn = newTurn(1, first);
  changed(game);
  const commanders = game.players.flatMap(({ library }) => library.filter((card) => card.commanderCasts !== undefined));
  for (const card of commanders) happen(game, [proposeMove(game, card, 'command', { rule: '103.2c' })]);
  for (const player of inApnapOrder(game)) shuffleAttractions(game, player);
  for (const player of inApnapOrder(game)) drawOpeningHand(game, player);
  takeMulligans(game);
  for (const player of inApnapOrder(game)) beginOnBattlefield(game, player);
}

/** Rule 103.8, up to the first priority of the game. */
export function beginFirstTurn(game: Game, course: Course): void {
  game.run.restarted = undefined;
  // What was drawn before the game began was not drawn in its first turn.
  game.history = { thisTurn: [], lastTurn: [] };
  const team = headsOf(game, game.turn.active);
  noteTappedAtTurnStart(game);
  endSummoningSickness(game);
  changed(game);
  happen(
    game,
    team.map((player) => proposal({ type: 'turnBegan', player })),
  );
  enterStep(game, course);
  reachPriority(game, course);
}

export function startGame(game: Game, first: Player = game.turn.active): void {
  const hasBegun =
    game.battlefield.length + game.stack.length > 0 ||
    game.players.some(({ hand, graveyard, exile, lost }) => lost || hand.length + graveyard.length + exile.length > 0);
  if (hasBegun) throw illegal('103.3', 'A game starts with cards only in libraries and the command zone.');
  prepareGame(game, first);
  beginFirstTurn(game, QUIET);
}
