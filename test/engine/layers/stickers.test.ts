import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const NAMED = 'When this creature enters, you may put a name sticker on it.';
const cards = [
  creature('Bear Cub', '2/2'),
  creature('It That Betrays', '11/11'),
  creature('Seeker of the Way', '2/2'),
  creature(
    'Wolf in _____ Clothing',
    '2/3',
    `${NAMED} You gain X life, where X is the number of unique vowels on that sticker.`,
  ),
  creature('Proud', '1/1', 'This creature has trample as long as you control a stickered permanent.'),
  creature(
    'Mimic',
    '1/1',
    'Mimic has all abilities of ability stickers on other permanents you own and cards in your graveyard.',
  ),
  creature('Picker', '1/1', 'Creature spells you cast have sticker kicker {1}.'),
  creature('Badger', '1/1', 'Kicker {B}\nWhen this creature enters, if it was kicked, you gain 5 life.'),
  creature('Graft', '4/4', 'Mutate {0}'),
  enchantment('Fan', 'Whenever you cast a kicked spell, you gain 1 life.'),
  enchantment(
    'Critic',
    "Whenever you place a sticker, you gain 1 life. If it's an art sticker, instead you gain 2 life.",
  ),
  card('Wagon', 'Artifact — Vehicle', 'Crew 1', { power: '3', toughness: '3' }),
  card(
    'Alias',
    'Enchantment — Aura',
    'Enchant creature\nEnchanted creature is a green Citizen creature with base power and toughness 1/1 named Legitimate Businessperson.',
  ),
];
const SHEETS = [
  { name: 'Dark' },
  { name: 'Yogurt Cup' },
  { art: 'balloon' },
  { ability: 'Flying', tickets: 2 },
  { power: 5, toughness: 1, tickets: 3 },
];
const PUT = 'Put a sticker on target permanent.';
const stuck = (name, ...stickers) => ({ card: name, id: 'it', stickers });
const having = (battlefield, more = {}, options = {}) =>
  play({ cards, alice: { stickers: SHEETS, battlefield, ...more } }, options);
const offered = (game) => game.decision().options.map(({ name }) => name);
const nameOf = (game) => game.permanent('it').current.name;

describe('putting a sticker on an object (123.3)', () => {
  test('the player picks one that is free and that they can pay for', () => {
    const game = having([stuck('Bear Cub', { art: 'balloon' })], { counters: { ticket: 2 } }).effect(PUT, 'it');
    expect(offered(game)).toEqual(['Dark', 'Yogurt Cup', 'Flying']);
    game.choose('Flying');
    expect([game.keywords('it'), game.player('alice').counters]).toEqual([['flying'], undefined]);
    expect(game.player('alice').stickers).toEqual(SHEETS);
  });

  test('not on what another player owns (123.3b)', () => {
    const game = having([{ card: 'Bear Cub', owner: 'bob' }]).effect(PUT, 'Bear Cub');
    expect([game.permanent('Bear Cub').stickers, game.events('noEffect')[0].rule]).toEqual([undefined, '123.3b']);
  });

  test('a state that says nothing of sheets has none, with a warning', () => {
    const warnings = (stickers) =>
      having(['Bear Cub'], { stickers }).effect('You may put a sticker on a creature you own.').answer.warnings;
    expect([warnings(undefined).map(({ code }) => code), warnings([])]).toEqual([['assumed'], []]);
  });

  test('a cost can be waived, up to a limit', () => {
    const text =
      "Put a sticker with ticket cost 2 or less on target creature without paying that sticker's ticket cost.";
    const game = having(['Bear Cub'], { counters: { ticket: 9 } }).effect(text, 'Bear Cub');
    expect(offered(game)).not.toContain('5/1');
    expect(game.choose('Flying').player('alice').counters).toEqual({ ticket: 9 });
  });

  test('several can be distributed', () => {
    const game = having(['Bear Cub', 'Wagon', 'Critic'], { stickers: [{ art: 'hat' }, { art: 'cape' }] });
    game.effect('Distribute up to two art stickers among one or two nonland permanents you own.');
    game.choose('Wagon', 'hat', 'Bear Cub', 'cape');
    expect([game.permanent('Wagon').stickers[0].art, game.permanent('Bear Cub').stickers[0].art]).toEqual([
      'hat',
      'cape',
    ]);
    expect(game.resolve().life('alice')).toBe(24);
  });

  test('abilities see the placing, and what is stickered (123.4)', () => {
    const game = having(['Proud', 'Critic']);
    expect(game.keywords('Proud')).toEqual([]);
    game.effect(PUT, 'Critic').choose('Dark', 'Dark Critic').resolve();
    expect([game.keywords('Proud'), game.life('alice')]).toEqual([['trample'], 21]);
  });

  test('"all three" are the types that were listed', () => {
    const text =
      'If you control a Beast, a Vehicle, or a Forest, you gain 1 life. If you control all three, you gain 2 life.';
    const lifeWith = (...battlefield) => having(battlefield).effect(text).life('alice');
    expect([lifeWith('Bear Cub', 'Wagon'), lifeWith('Bear Cub', 'Wagon', 'Forest')]).toEqual([21, 23]);
  });

  test('sticker kicker kicks the spell for other cards, but not for its own kicker (702.33h)', () => {
    const game = having(['Picker', 'Fan', 'Forest'], { hand: ['Badger'], counters: { ticket: 2 } });
    game.cast('Badger').choose(true, true, '5/1');
    expect(game.state.stack[0].stickers).toMatchObject([{ power: 5 }]);
    expect([game.resolve().pt('Badger'), game.life('alice')]).toEqual(['5/1', 21]);
  });
});

describe('name stickers (123.6)', () => {
  test('the controller chooses the position', () => {
    const game = play({
      cards,
      alice: { stickers: [{ name: 'Dark' }] },
      bob: { battlefield: [{ card: 'Bear Cub', id: 'it', owner: 'alice' }] },
    });
    game.effect(PUT, 'it');
    expect([game.decision().player, offered(game)]).toEqual([
      'bob',
      ['Dark Bear Cub', 'Bear Dark Cub', 'Bear Cub Dark'],
    ]);
    expect(nameOf(game.choose('Bear Dark Cub'))).toBe('Bear Dark Cub');
  });

  test('a blank is no word, and Y is a vowel (123.6a, 123.6e)', () => {
    const game = having([], { hand: ['Wolf in _____ Clothing'] })
      .cast('Wolf in _____ Clothing')
      .resolve();
    game.choose(true, 'Yogurt Cup');
    expect(offered(game)).toHaveLength(4);
    expect(game.choose('Wolf in Yogurt Cup Clothing').life('alice')).toBe(23);
  });

  test('the position stays as the name changes, and is not copied (123.1, 123.6c)', () => {
    const game = having([stuck('It That Betrays', { name: 'Eldrazi', after: 3 }), 'Seeker of the Way', 'Bear Cub']);
    const copy = 'Target creature becomes a copy of another target creature.';
    expect(nameOf(game.effect(copy, 'it', 'Seeker of the Way'))).toBe('Seeker of the Eldrazi Way');
    expect(nameOf(game.effect(copy, 'it', 'Bear Cub'))).toBe('Bear Cub Eldrazi');
    expect(
      game.effect('Create a token that’s a copy of target creature.', 'it').player('alice').battlefield[3].current.name,
    ).toBe('Bear Cub');
    expect(nameOf(having([{ ...stuck('Bear Cub', { name: 'Dark', after: 1 }), faceDown: true }]))).toBe('Dark');
  });

  test('a later change of name wins, and an earlier one does not', () => {
    const game = having([stuck('Bear Cub', { name: 'Dark' }), { card: 'Alias', attachedTo: 'it' }]);
    expect(nameOf(game)).toBe('Legitimate Businessperson');
    game.effect('Put a name sticker on target creature.', 'it').choose('Legitimate Businessperson Yogurt Cup');
    expect(nameOf(game)).toBe('Legitimate Businessperson Yogurt Cup');
  });

  test.each([
    ["You gain life equal to the number of u's in name stickers on creatures you control.", [], 23],
    ['You gain 1 life for each name sticker on creatures you control with nine or more letters.', [], 21],
    ['You gain 1 life for each name sticker on creatures you control with ten or more letters.', [], 20],
    [
      'Choose a letter. You gain 1 life for each name sticker on creatures you control that begins with the chosen letter.',
      ['U'],
      21,
    ],
    ['You gain life equal to the total power of all stickers on permanents you control.', [], 27],
  ])('%s', (text, choices, life) => {
    const stickers = [
      { name: 'Yogurt Cup' },
      { name: 'ugly' },
      { art: 'uuu' },
      { power: 5, toughness: 1 },
      { power: 2, toughness: 2 },
    ];
    expect(
      having([stuck('Bear Cub', ...stickers)])
        .effect(text)
        .choose(...choices)
        .life('alice'),
    ).toBe(life);
  });
});

describe('ability and size stickers (123.7, 123.8)', () => {
  const SIZE = { power: 5, toughness: 1 };

  test('they apply in timestamp order, and a size before counters', () => {
    const game = having(
      [{ ...stuck('Bear Cub', SIZE, { power: 3, toughness: 7 }, { ability: 'Reach' }), counters: { '+1/+1': 1 } }],
      { counters: { ticket: 2 } },
      { explain: true },
    );
    expect(game.pt('it')).toBe('4/8');
    game.effect('Target creature loses all abilities and has base power and toughness 1/1.', 'it');
    game.effect('Put an ability sticker on target creature.', 'it');
    expect([game.pt('it'), game.keywords('it')]).toEqual(['2/2', ['flying']]);
    expect(game.permanent('it').current.why.map(({ rule }) => rule)).toContain('123.8');
  });

  test('a size waits until the permanent is a creature', () => {
    const game = having([stuck('Wagon', SIZE), 'Bear Cub']);
    expect(game.permanent('it').current.power).toBeUndefined();
    expect(game.activate('it').prefer('Bear Cub').resolve().pt('it')).toBe('5/1');
  });

  test('a sticker’s trigger looks back, and its ability works in a graveyard', () => {
    const abilities = ['When this creature dies, you gain 3 life', 'You may cast this card from your graveyard.'];
    const game = having([stuck('Bear Cub', ...abilities.map((ability) => ({ ability })))]);
    expect(game.effect('Destroy all creatures.').resolve().life('alice')).toBe(23);
    expect(game.cast('it').resolve().permanent('it').stickers).toHaveLength(2);
  });

  test('another object can have their abilities, even lost ones (123.7a)', () => {
    const graveyard = [{ card: 'Fog', stickers: [{ ability: 'This creature gets +2/+2.' }] }];
    const game = having([stuck('Bear Cub', { ability: 'Flying' }), 'Mimic'], { graveyard });
    game.effect('Target creature loses all abilities.', 'it');
    expect([game.keywords('Mimic'), game.pt('Mimic')]).toEqual([['flying'], '3/3']);
  });
});

describe('stickers and zones (123.5)', () => {
  test('they stay in public zones, and are free again after a hidden one', () => {
    const game = having([stuck('Bear Cub', { name: 'Dark' }, { power: 5, toughness: 1 })]).effect(
      'Destroy all creatures.',
    );
    expect(
      game.effect('You gain life equal to the greatest power among creature cards in your graveyard.').life('alice'),
    ).toBe(25);
    game.effect('Return target creature card with a sticker on it from your graveyard to the battlefield.', 'it');
    expect([nameOf(game), game.pt('it')]).toEqual(['Dark Bear Cub', '5/1']);
    game.effect("Return target creature to its owner's hand.", 'it').cast('it').resolve();
    expect([game.pt('it'), offered(game.effect(PUT, 'it'))]).toEqual(['2/2', ['Dark', 'Yogurt Cup', 'balloon']]);
  });

  test('a merged permanent has those of its cards, and leaves them all to one (123.5b-c)', () => {
    const game = having([stuck('Bear Cub', { art: 'balloon' }), 'Picker', 'Forest'], {
      hand: ['Graft'],
      counters: { ticket: 1 },
    });
    game.cast('Graft', 'it', { using: 'mutate' }).choose(true, true, 'Flying').resolve().choose('top');
    expect(game.keywords('it')).toContain('flying');
    game.effect('Destroy target creature.', 'it').choose('Graft');
    expect(game.player('alice').graveyard.map((it) => [it.card, it.stickers?.length])).toEqual([
      ['Bear Cub', undefined],
      ['Graft', 2],
    ]);
  });

  test.each([
    [{ hand: [stuck('Fog', { art: 'hat' })] }, 'invalid_state', '/state/players/0/hand/0/stickers'],
    [{ stickers: [{ name: 'Dark', art: 'hat' }] }, 'invalid_request', '/state/players/0/stickers/0'],
    [{ stickers: [{ power: 1 }] }, 'invalid_request', '/state/players/0/stickers/0'],
    [{ stickers: [{ ability: 'Juggle.' }] }, 'unsupported_card', '/state/players/0/stickers/0/ability'],
    [{ exile: [stuck('Fog', { art: 'hat', after: 1 })] }, 'invalid_state', '/state/players/0/exile/0/stickers/0/after'],
  ])('a bad state is refused: %j', (alice, code, pointer) => {
    expect(having([], alice).refusal()).toMatchObject({ code, pointer });
  });
});
