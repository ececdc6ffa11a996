import { advance, ONE, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

// Boards on which a player responds to something that is under way.

const castBy =
  (player) =>
  (card, ...targets) => ({ type: 'cast', player, card, targets: targets.length > 0 ? targets : undefined });
export const [alice, bob] = [castBy('alice'), castBy('bob')];
/** The spell is cast and resolves at once. */
export const byAlice = (card, ...targets) => [alice(card, ...targets), ONE];
export const byBob = (card, ...targets) => [bob(card, ...targets), ONE];
export const gains = (card, ability, player = 'alice') =>
  whatIf(`Target creature gains ${ability} until end of turn.`, [card], player);
export const turnFaceDown = (card) => whatIf('Turn target creature face down.', [card], 'bob');
export const tapped = (card) => ({ card, tapped: true });

export const [GIANT, BEARS, ANGEL, PINGER] = ['Hill Giant', 'Grizzly Bears', 'Serra Angel', 'Prodigal Pyromancer'];
export const [DELVER, PRIEST, KAVU] = ['Delver of Secrets', 'Banisher Priest', 'Flametongue Kavu'];
export const TO_END_OF_COMBAT = advance('endCombat');
export const TO_END_STEP = [advance('end'), RESOLVE];

/** A player holds the cards that they go on to cast. A seat is its battlefield, or its zones. */
export function request({ mine = [], theirs = [], choices = [] }, steps) {
  const actions = steps.flat(3);
  const seat = (id, zones) => {
    const { hand = [], ...others } = Array.isArray(zones) ? { battlefield: zones } : zones;
    const casts = actions.filter(({ type, player }) => type === 'cast' && player === id);
    return { library, ...others, hand: hand.concat(casts.map(({ card }) => card)) };
  };
  return asking({ alice: seat('alice', mine), bob: seat('bob', theirs), choices }, ...actions);
}

/** A cell is a change, its actions, and what the summary says of it; or `{ says, omits }`. */
export function row(topic, board, start, end, cells) {
  testRemarks(
    topic,
    cells.map(([title, change, expected]) => [
      title,
      request(board, [start, change, end]),
      expected instanceof RegExp ? { says: expected } : expected,
    ]),
  );
}
