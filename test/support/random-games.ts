import { expect } from 'vitest';
import type { Catalog } from '../../src/catalog/catalog.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { resolveAnswerSchema } from '../../src/state/schema/answers.js';
import type { FullState } from '../../src/state/schema/index.js';
import {
  cardsIn,
  type Dice,
  diceFrom,
  expectNoHiddenCard,
  listedActions,
  type Move,
  oneOf,
  randomAction,
  take,
} from './random-play.js';
import { throughJson } from './requests.js';

const LANDS = ['2 Plains', '2 Island', '2 Swamp', '2 Mountain', '2 Forest'];

const TABLES = [
  ['constructed', 2],
  ['constructed', 2],
  ['commander', 3],
  ['twoHeadedGiant', 3],
] as const;

export interface Pool {
  cards: string[];
  permanents: string[];
}

/** The face that two cards make together, which is in no deck (712.4). */
const isMelded = (card) => card.layout === 'meld' && !card.mana_cost && !/Land/.test(card.type_line);

/** The supported cards of a catalog, or of every `stride`th of its cards. */
export function poolOf(arbiter: Arbiter, catalog: Catalog, stride = 1, offset = 0): Pool {
  const supported = [...catalog.cards()].filter(
    (card, at) => at % stride === offset && !isMelded(card) && arbiter.support(card).supported,
  );
  const frontType = (card) => card.card_faces?.[0].type_line ?? card.type_line;
  const standsAlone = (card) => !/Instant|Sorcery|Aura/.test(frontType(card));
  return {
    cards: supported.map(({ name }) => name),
    permanents: supported.filter(standsAlone).map(({ name }) => name),
  };
}

export function randomState(dice: Dice, pool: Pool): object {
  const some = (names: string[], count: number) => Array.from({ length: count }, () => ({ card: oneOf(dice, names) }));
  const [format, seats] = oneOf(dice, TABLES);
  const players = ['alice', 'bob', 'carol'].slice(0, seats).map((id) => ({
    id,
    // Alice's view is checked, so she shares her secrets with nobody.
    team: format === 'twoHeadedGiant' ? (id === 'alice' ? 'one' : 'others') : undefined,
    life: oneOf(dice, format === 'twoHeadedGiant' ? [30] : [3, 20, 20]),
    command: format === 'commander' ? [{ card: oneOf(dice, pool.permanents), commander: true }] : [],
    battlefield: [...LANDS, ...some(pool.permanents, 3)],
    hand: some(pool.cards, 5),
    graveyard: some(pool.cards, 1),
    library: [...some(pool.cards, 6), '20 Forest'],
  }));
  return { format, players };
}

/** A player who leaves the game takes their cards along (800.4a). */
function expectSameCards(state: FullState, cards: string[]): void {
  const stays = (card: string) => !state.players.some(({ id, lost }) => lost && card.startsWith(`${id}: `));
  expect(cardsIn(state).filter(stays), 'no card is lost or doubled').toEqual(cards.filter(stays));
}

/** Plays at random, and holds every answer to the promises of the contract. Gives the moves. */
export function checkRandomGame(arbiter: Arbiter, pool: Pool, seed: number, length: number): Move[] {
  const dice = diceFrom(seed);
  const opening = randomState(dice, pool);
  const options = { seed, until: 'priority', viewer: 'alice' };
  const moves = [take(arbiter, dice, { state: opening, action: { type: 'resolve' }, options })];
  const cards = cardsIn(moves[0].answer.state);
  for (let { answer } = moves[0]; moves.length < length && answer.status !== 'gameOver'; ) {
    const { state } = answer;
    const action = randomAction(dice, listedActions(arbiter, state));
    const move = take(arbiter, dice, { state, action, options }, (each) => expectNoHiddenCard(each, 'alice'));
    moves.push(move);
    answer = move.answer;
    expectSameCards(answer.state, cards);
    expect(resolveAnswerSchema.safeParse({ id: '', ...answer }).error, 'the answer fits its schema').toBeUndefined();
  }

  const actions = moves.map(({ action }) => action);
  const unbroken = { state: opening, actions, choices: moves.flatMap(({ choices }) => choices), options };
  const send = () => JSON.stringify(arbiter.resolve(arbiter.parse(throughJson(unbroken))));
  const bytes = send();
  expect(JSON.parse(bytes).state, 'the twin that went through JSON ends alike').toEqual(moves.at(-1).answer.state);
  expect(send(), 'a request leaves no trace').toBe(bytes);
  return moves;
}
