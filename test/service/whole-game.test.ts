import { expect, test } from 'vitest';
import { ZONE_NAMES } from '../../src/state/schema/index.js';
import { arbiter, play, stateOf } from '../support/play.js';
import { cardsIn, diceFrom, expectNoHiddenCard, listedActions, randomAction, take } from '../support/random-play.js';

// The decks share no card, so a name in a view can only be the other player's.
const DECKS = {
  alice: ['16 Mountain', '6 Lightning Bolt', '4 Lava Axe', '6 Hill Giant', '4 Prodigal Pyromancer', '2 Arc Lightning'],
  bob: ['16 Forest', '8 Grizzly Bears', '6 Llanowar Elves', '4 Giant Growth', '2 Rampant Growth', '2 Gladecover Scout'],
};
const nameIn = (entry) => entry.replace(/^\d+ /, '');

function openNames({ players, stack }) {
  const zones = ZONE_NAMES.filter((zone) => zone !== 'hand' && zone !== 'library');
  return [...stack, ...players.flatMap((player) => zones.flatMap((zone) => player[zone]))].map(({ card }) => card);
}

test.each([
  [1, 'alice', 'bob'],
  [2, 'bob', 'alice'],
])('a game with seed %i goes from the start to a winner, and %s never sees a hidden card', (seed, viewer, other) => {
  const dice = diceFrom(seed);
  const options = { seed, viewer, priority: 'strict' };
  const secrets = DECKS[other].map(nameIn);
  const checkView = (answer) => {
    expectNoHiddenCard(answer, viewer);
    const open = openNames(answer.state);
    const shown = JSON.stringify(answer.view);
    expect(secrets.filter((name) => !open.includes(name) && shown.includes(`${name}`))).toEqual([]);
  };
  const opening = stateOf({ alice: { library: DECKS.alice }, bob: { library: DECKS.bob } });
  let { answer } = take(arbiter, dice, { state: opening, action: { type: 'start' }, options }, checkView);
  const cards = cardsIn(answer.state);
  expect(cards).toHaveLength(76);
  while (answer.status !== 'gameOver') {
    expect(cardsIn(answer.state)).toEqual(cards);
    const action = randomAction(dice, listedActions(arbiter, answer.state));
    ({ answer } = take(arbiter, dice, { state: answer.state, action, options }, checkView));
  }
  expect(answer.result.winners).toHaveLength(1);
  expect(answer.state.turn.number).toBeGreaterThan(4);
});

test("a view hides a draw, a question about another's hand and a face-down permanent", () => {
  const cards = [{ name: 'Secret Plan', type_line: 'Sorcery', oracle_text: 'Draw a card.' }];
  const bob = { library: ['Fog'], hand: ['Secret Plan'], battlefield: [{ card: 'Hill Giant', faceDown: true }] };
  const game = play({ cards, bob, alice: { hand: ['Blaze'] } }, { viewer: 'alice' });
  const { view } = game.effect('Target player draws a card.', 'bob').answer;
  expect(JSON.stringify(view)).not.toMatch(/Fog|Secret Plan|Hill Giant/);
  expect(view.state.players[0].hand).toMatchObject([{ card: 'Blaze' }]);
  expect(view.state.players[1]).toMatchObject({ hand: [{ unknown: 2 }], battlefield: [{ current: { power: 2 } }] });

  const discard = { type: 'effect', text: 'Target player discards a card.', targets: ['bob'] };
  const asked = arbiter.resolve(arbiter.parse({ state: game.state, action: discard, options: { viewer: 'alice' } }));
  expect(asked.decision.options.map(({ name }) => name)).toEqual(['Secret Plan', 'Fog']);
  expect(JSON.stringify(asked.view)).not.toMatch(/Fog|Secret Plan/);
});

test("teammates see each other's hands (810.5)", () => {
  const hand = { hand: ['Fog'] };
  const { view } = play({ format: 'twoHeadedGiant', bob: hand, carol: hand, dave: {} }, { viewer: 'alice' }).answer;
  expect(view.state.players.slice(1, 3)).toMatchObject([{ hand: [{ card: 'Fog' }] }, { hand: [{ unknown: 1 }] }]);
});
