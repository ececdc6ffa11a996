import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { arbiter, play, stateOf } from '../../support/play.js';

describe('votes (701.38)', () => {
  const JUDGMENT =
    "Starting with you, each player votes for a nonland permanent you don't control. Exile each permanent with the most votes or tied for most votes.";
  const bob = { battlefield: ['Hill Giant', 'Grizzly Bears'] };

  test('all that are tied for the most votes are exiled', () => {
    expect(play({ bob }).effect(JUDGMENT).choose('Hill Giant', 'Grizzly Bears').battlefield('bob')).toEqual([]);
  });

  test('an additional vote breaks the tie (701.38d)', () => {
    const game = play({
      cards: [enchantment('Seat', 'While voting, you get an additional vote.')],
      alice: { battlefield: ['Seat'] },
      bob,
    });
    game.effect(JUDGMENT).choose('Hill Giant', 'Hill Giant', 'Grizzly Bears');
    expect(game.battlefield('bob')).toEqual(['Grizzly Bears']);
  });

  test('a secret vote is not shown to those who have yet to vote', () => {
    const text =
      'Each player secretly votes for another player, then those votes are revealed. Each player draws a card for each vote they received.';
    const game = play({ carol: {} }).effect(text).choose('bob');
    expect(game.decision().options.map(({ name }) => name)).toEqual(['alice', 'carol']);
    game.choose('alice', 'bob');
    expect(['alice', 'bob', 'carol'].map((id) => game.hand(id).length)).toEqual([1, 2, 0]);
    const asked = arbiter.resolve(
      arbiter.parse({
        state: stateOf({ carol: {} }),
        actions: [{ type: 'effect', text }],
        choices: ['bob'],
        options: { viewer: 'bob' },
      }),
    );
    expect([asked.decision.player, asked.view.events.filter(({ type }) => type === 'voted')]).toEqual(['bob', []]);
  });

  test('"the voter" is whoever cast that vote', () => {
    const text = 'Starting with you, each player votes for time or money. For each money vote, the voter loses 3 life.';
    const game = play().effect(text).choose('time', 'money');
    expect([game.life('alice'), game.life('bob')]).toEqual([20, 17]);
  });
});

test('a player who faces a villainous choice may take the option that is impossible (701.55b)', () => {
  const text =
    'Each opponent faces a villainous choice — They discard a card, or they lose 2 life and you gain 2 life.';
  const lives = (option) =>
    play()
      .effect(text)
      .choose(option)
      .state.players.map(({ life }) => life);
  expect([lives('They discard a card'), lives('they lose 2 life and you gain 2 life')]).toEqual([
    [20, 20],
    [22, 18],
  ]);
});

test("a detained creature can't attack or be activated until its detainer's next turn (701.35a)", () => {
  const game = play({ bob: { battlefield: ['Llanowar Elves'] } }).effect(
    'Detain target creature an opponent controls.',
  );
  expect(game.advance('main1', { turn: 3 }).can('activate', 'Llanowar Elves')).toBe(false);
  expect(game.attack('Llanowar Elves').refusal().code).toBe('illegal_action');
  expect(game.advance('main1', { turn: 5 }).can('activate', 'Llanowar Elves')).toBe(true);
});

test('an Infinity card has its ability only once it is harnessed (702.186b)', () => {
  const game = play({
    cards: [card('Stone', 'Artifact', '{0}: Harness Stone.\n∞ — Creatures you control get +1/+1.')],
    alice: { battlefield: ['Stone', 'Hill Giant'] },
  });
  expect([game.pt('Hill Giant'), game.activate('Stone').resolve().pt('Hill Giant')]).toEqual(['3/3', '4/4']);
});

describe('"bands with other" (702.22)', () => {
  const cards = [creature('Wolf', '1/1', 'Bands with other Beasts'), creature('Cub', '1/1')];

  test('it bands with any number of that kind, and with nothing else', () => {
    const game = play({ cards, alice: { battlefield: ['Wolf', '2 Cub', 'Hill Giant'] } }).attack(
      'Wolf',
      'Cub',
      'Cub',
      'Hill Giant',
    );
    expect(game.decision()).toMatchObject({ max: 2, options: [{ name: 'Cub' }, { name: 'Cub' }] });
  });

  test("the defender assigns the attacker's damage only if another of that kind blocks too (702.22j)", () => {
    const assigner = (other) =>
      play({ cards, alice: { battlefield: ['Hill Giant'] }, bob: { battlefield: ['Wolf', other] } })
        .attack('Hill Giant')
        .block(['Wolf', 'Hill Giant'], [other, 'Hill Giant'])
        .advance('main2')
        .decision().player;
    expect([assigner('Cub'), assigner('Grizzly Bears')]).toEqual(['bob', 'alice']);
  });
});
