import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

test.each([
  [{ life: 0 }, '704.5a'],
  [{ counters: { poison: 10 } }, '704.5c'],
])('a player with %o loses (%s)', (bob, rule) => {
  const game = play({ bob });
  expect([game.answer.result.winners, game.events('gameLost')[0].rule]).toEqual([['alice'], rule]);
});

test('drawing from an empty library loses (704.5b)', () => {
  expect(play({ bob: { library: [] } }).advance('draw').answer.result.losers).toEqual(['bob']);
});

test('if all lose at once, the game is a draw (104.4a)', () => {
  expect(play({ alice: { life: 0 }, bob: { life: 0 } }).answer.result.winners).toEqual([]);
});

test("a player who can't lose plays on, but may concede (104.3a)", () => {
  const cards = [enchantment('Halo', "You can't lose the game and your opponents can't win the game.")];
  const game = play({ cards, alice: { life: -3, battlefield: ['Halo'] } });
  expect(game.advance('end').answer.status).toBe('resolved');
  expect(game.concede('alice').answer.result.winners).toEqual(['bob']);
});

test('indestructible survives lethal damage, but not toughness 0 (704.5f-g)', () => {
  const game = play({
    cards: [creature('Idol', '2/2', 'Indestructible')],
    alice: { battlefield: [{ card: 'Idol', damage: 5 }] },
  });
  expect(game.battlefield('alice')).toEqual(['Idol']);
  expect(game.effect('All creatures get -2/-2 until end of turn.').graveyard('alice')).toEqual(['Idol']);
});

test('the legend rule keeps the one that its controller picks (704.5j)', () => {
  const game = play({
    cards: [creature('Hero', '2/2', '', { type_line: 'Legendary Creature' })],
    alice: {
      battlefield: [
        { card: 'Hero', id: 'old', tapped: true },
        { card: 'Hero', id: 'new' },
      ],
    },
    bob: { battlefield: ['Hero'] },
  }).choose('new');
  expect([game.player('alice').graveyard[0].id, game.battlefield('bob')]).toEqual(['old', ['Hero']]);
});

test('when its creature dies, an Aura follows, an Equipment stays and a token ceases to exist (704.5d, m, n)', () => {
  const game = play({
    cards: [card('Charm', 'Enchantment — Aura', 'Enchant creature'), card('Club', 'Artifact — Equipment', '')],
    alice: {
      battlefield: [
        { token: '1/1 white Soldier creature token', id: 'host', damage: 1 },
        { card: 'Charm', attachedTo: 'host' },
        { card: 'Club', attachedTo: 'host' },
      ],
    },
  });
  expect([game.graveyard('alice'), game.permanent('Club').attachedTo]).toEqual([['Charm'], undefined]);
});

test('+1/+1 and -1/-1 counters cancel (704.5q)', () => {
  const game = play({ alice: { battlefield: [{ card: 'Hill Giant', counters: { '+1/+1': 3, '-1/-1': 1 } }] } });
  expect(game.counters('Hill Giant')).toEqual({ '+1/+1': 2 });
});

describe('each state-based action cites its rule', () => {
  const battle = (name, type) => card(name, type, '', { defense: '3' });
  const cards = [
    creature('Viper', '1/1', 'Deathtouch'),
    card('Realm', 'World Enchantment', ''),
    card('Blade', 'Artifact — Equipment', 'Equip {0}'),
    card('Tale', 'Enchantment — Saga', 'I — You gain 1 life.'),
    card('Engine', 'Artifact', 'Start your engines!'),
    card('Part', 'Enchantment — Aura Role', 'Enchant creature'),
    battle('Siege', 'Battle — Siege'),
    battle('Skirmish', 'Battle'),
  ];
  const on = (name) => ({ card: name, attachedTo: 'host' });
  const host = { card: 'Hill Giant', id: 'host' };
  const cited = (game) => game.events().map(({ rule }) => rule);

  test.each([
    ['704.5k', ['2 Realm'], '', ['Realm']],
    [
      '704.5h',
      ['Viper', host],
      'Target creature with deathtouch deals 1 damage to each other creature.',
      ['Hill Giant'],
    ],
    ['704.5s', [{ card: 'Tale', counters: { lore: 1 } }], '', ['Tale']],
    ['704.5v', [{ card: 'Siege', counters: { defense: 0 } }], '', ['Siege']],
    ['704.5w', ['Skirmish'], 'Remove three defense counters from target battle.', ['Skirmish']],
    ['704.5z', [host, on('Part'), on('Part')], '', ['Part']],
  ])('%s', (rule, battlefield, text, graveyard) => {
    const game = play({ cards, alice: { battlefield } });
    if (text) game.effect(text);
    expect([game.graveyard('alice'), cited(game)]).toEqual([graveyard, expect.arrayContaining([rule])]);
  });

  test.each([
    ['704.5n', 'Target creature gains protection from artifacts until end of turn.'],
    ['704.5p', 'Target artifact becomes a 1/1 artifact creature until end of turn.'],
  ])('%s', (rule, text) => {
    const game = play({ cards, alice: { battlefield: [host, on('Blade')] } }).effect(text);
    expect([game.permanent('Blade').attachedTo, game.events('unattached')[0].rule]).toEqual([undefined, rule]);
  });

  test('704.5x and 704.5y', () => {
    const game = play({ cards, alice: { hand: ['Siege'] }, carol: {} });
    game.cast('Siege').resolve().choose('bob');
    expect(game.fork().concede('bob').events('protectorChosen').slice(1)).toMatchObject([
      { rule: '704.5x', player: 'carol' },
    ]);
    game.effect('Gain control of target battle.', { player: 'bob' }).choose('alice');
    expect(game.events('protectorChosen').slice(1)).toMatchObject([{ rule: '704.5y', player: 'alice' }]);
  });

  test('704.5aa', () => {
    const game = play({ cards, alice: { hand: ['Engine'] } })
      .cast('Engine')
      .resolve();
    expect(game.events().filter(({ text }) => /speed/.test(text))).toMatchObject([
      { rule: expect.stringMatching(/^(704.5aa|702.179)/) },
    ]);
  });

  test.each([
    ['704.6a', { life: 0 }, ['alice', 'ann']],
    ['704.6b', { counters: { poison: 15 } }, ['alice', 'ann']],
    ['704.6b', { counters: { poison: 14 } }, undefined],
  ])('%s with %o', (rule, standing, winners) => {
    const rivals = { team: 'two', ...standing };
    const game = play({
      format: 'twoHeadedGiant',
      alice: { team: 'one' },
      ann: { team: 'one' },
      bob: rivals,
      bea: rivals,
    });
    expect([game.answer.result?.winners, cited(game).includes(rule)]).toEqual([winners, winners !== undefined]);
  });
});

test('counters over a limit are removed (704.5r)', () => {
  const text =
    "At the beginning of your upkeep, if this creature started the turn untapped, put a dream counter on it.\nThis creature can't have more than seven dream counters on it.";
  const dreamer = (dream, tapped) =>
    play({
      cards: [creature('Dreamer', '4/1', text)],
      turn: { active: 'bob', step: 'end' },
      alice: { battlefield: [{ card: 'Dreamer', counters: { dream }, tapped }] },
    }).advance('draw');
  expect([dreamer(6, false), dreamer(6, true)].map((game) => game.counters('Dreamer').dream)).toEqual([7, 6]);
  expect(dreamer(7, false).events('countersRemoved')).toMatchObject([{ amount: 1, rule: '704.5r' }]);
});
