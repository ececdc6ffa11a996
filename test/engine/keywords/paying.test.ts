import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

describe('waterbend (701.67)', () => {
  test('tapped artifacts and creatures pay for some of it, even the source, and mana for the rest', () => {
    const game = play({
      cards: [creature('Bender', '1/1', 'Waterbend {3}: You gain 2 life.\nWhenever you waterbend, you gain 10 life.')],
      alice: { battlefield: ['Bender', 'Hill Giant', 'Forest'] },
    });
    game.activate('Bender').choose(['Bender', 'Hill Giant']).resolve();
    expect([game.life('alice'), game.tapped('Hill Giant'), game.tapped('Forest')]).toEqual([32, true, true]);
  });

  test("they do not pay for the spell's own mana cost (701.67b)", () => {
    const cards = [
      card('Whip', 'Sorcery', 'As an additional cost to cast this spell, waterbend {1}.\nYou gain 1 life.', {
        mana_cost: '{1}',
      }),
    ];
    const can = (battlefield) => play({ cards, alice: { hand: ['Whip'], battlefield } }).can('cast', 'Whip');
    expect([can(['2 Hill Giant']), can(['Hill Giant', 'Forest'])]).toEqual([false, true]);
  });

  test('X can be waterbent', () => {
    const game = play({
      cards: [enchantment('Tide', 'Waterbend {X}: You gain X life.')],
      alice: { battlefield: ['Tide', '2 Hill Giant'] },
    });
    expect(game.activate('Tide', { x: 2 }).choose(['Hill Giant', 'Hill Giant']).resolve().life('alice')).toBe(22);
  });
});

describe('assist (702.132)', () => {
  const cards = [card('Favor', 'Sorcery', 'Assist\nYou gain 1 life.', { mana_cost: '{2}{G}' })];

  test('another player may pay generic mana', () => {
    const game = play({
      cards,
      alice: { hand: ['Favor'], battlefield: ['2 Forest'] },
      bob: { battlefield: ['3 Island'] },
    });
    expect(game.cast('Favor').decision()).toMatchObject({ player: 'bob', min: 1, max: 2 });
    expect(game.choose(2).resolve().life('alice')).toBe(21);
    expect(game.permanents('Island').filter(({ tapped }) => tapped)).toHaveLength(2);
  });

  test("the action may name the other player's lands", () => {
    const game = play({
      cards,
      alice: { hand: ['Favor'], mana: '{G}' },
      bob: { battlefield: ['2 Island', '2 Forest'] },
    });
    game.cast('Favor', { pay: ['Forest', 'Forest'] });
    expect(game.permanents('Forest').map(({ tapped }) => tapped)).toEqual([true, true]);
  });

  test('but no colored mana', () => {
    const game = play({
      cards,
      alice: { hand: ['Favor'], battlefield: ['3 Island'] },
      bob: { battlefield: ['3 Forest'] },
    });
    expect(game.can('cast', 'Favor')).toBe(false);
  });
});

describe('crewing and saddling (702.122, 702.171)', () => {
  const cart = (text = '') => card('Cart', 'Artifact — Vehicle', `Crew 3\n${text}`, { power: '4', toughness: '4' });

  test.each([
    ['1/1', 'This creature crews Vehicles as though its power were 2 greater.', true],
    ['1/1', 'This creature saddles Mounts as though its power were 2 greater.', false],
    ['0/6', 'This creature crews Vehicles using its toughness rather than its power.', true],
    ['3/3', "This creature can't attack, block, or crew Vehicles.", false],
  ])('can a %s crew 3 with "%s"', (size, text, can) => {
    const game = play({ cards: [cart(), creature('Pilot', size, text)], alice: { battlefield: ['Cart', 'Pilot'] } });
    expect(game.can('activate', 'Cart')).toBe(can);
  });

  test('the Vehicle and its crew know each other', () => {
    const game = play({
      cards: [
        cart('Whenever this Vehicle attacks, put a +1/+1 counter on each creature that crewed it this turn.'),
        creature('Pilot', '3/3', 'Whenever this creature crews a Vehicle, that Vehicle gets +1/+1 until end of turn.'),
      ],
      alice: { battlefield: ['Cart', 'Pilot', 'Grizzly Bears'] },
    });
    game.activate('Cart').choose(['Pilot']).resolve().attack('Cart').resolve();
    expect(['Cart', 'Pilot', 'Grizzly Bears'].map((name) => game.pt(name))).toEqual(['5/5', '4/4', '2/2']);
  });

  test('a Mount attacks while saddled only if it has been saddled this turn', () => {
    const game = play({
      cards: [creature('Horse', '2/2', 'Whenever this creature attacks while saddled, you gain 3 life.\nSaddle 1')],
      alice: { battlefield: ['Horse', 'Hill Giant'] },
    });
    expect(game.fork().attack('Horse').resolve().life('alice')).toBe(20);
    expect(game.fork().activate('Horse').resolve().attack('Horse').resolve().life('alice')).toBe(23);
    expect(
      game
        .effect('Target creature becomes saddled until end of turn.', 'Horse')
        .attack('Horse')
        .resolve()
        .life('alice'),
    ).toBe(23);
  });

  test('a Vehicle with living metal is a creature only in its controller’s turn (702.161a)', () => {
    const cards = [card('Robot', 'Artifact — Vehicle', 'Living metal', { power: '4', toughness: '4' })];
    const game = play({ cards, alice: { battlefield: ['Robot'] } });
    expect(game.permanent('Robot').current.types).toContain('Creature');
    expect(game.advance('upkeep').permanent('Robot').current.types).toEqual(['Artifact']);
  });
});

describe('casting from elsewhere', () => {
  test('a creature has its counters only if it escaped (702.138c)', () => {
    const cards = [
      creature(
        'Ox',
        '1/1',
        'Escape—{0}, Exile one other card from your graveyard.\nThis creature escapes with two +1/+1 counters on it.',
      ),
    ];
    expect(
      play({ cards, alice: { hand: ['Ox'] } })
        .cast('Ox')
        .resolve()
        .pt('Ox'),
    ).toBe('1/1');
    expect(
      play({ cards, alice: { graveyard: ['Ox', 'Forest'] } })
        .cast('Ox')
        .resolve()
        .pt('Ox'),
    ).toBe('3/3');
  });

  test('a card that is given escape needs that many cards besides itself', () => {
    const text =
      "Each nonland card in your graveyard has escape. The escape cost is equal to the card's mana cost plus exile three other cards from your graveyard.";
    const can = (lands) =>
      play({
        cards: [enchantment('Breach', text)],
        alice: { battlefield: ['Breach', 'Forest'], graveyard: ['Llanowar Elves', `${lands} Island`] },
      }).can('cast', 'Llanowar Elves');
    expect([can(2), can(3)]).toEqual([false, true]);
  });

  test('a card that becomes plotted can be cast for nothing on a later turn (702.170c)', () => {
    const cards = [creature('Sniper', '1/1', 'When this card becomes plotted, you gain 2 life.', { mana_cost: '{5}' })];
    const game = play({ cards, alice: { hand: ['Sniper'] } });
    game.effect('Exile a nonland card from your hand. It becomes plotted.').resolve();
    expect([game.life('alice'), game.can('cast', 'Sniper')]).toEqual([22, false]);
    expect(game.advance('main1', { turn: 4 }).can('cast', 'Sniper')).toBe(true);
  });

  test('a spell was warped only if it was cast for that cost (702.185c)', () => {
    const game = play({ cards: [creature('Drone', '1/1', 'Warp {0}')], alice: { hand: ['Drone'] } });
    const life = (using) =>
      game
        .fork()
        .cast('Drone', { using })
        .resolve()
        .effect('If a spell was warped this turn, you gain 1 life.')
        .life('alice');
    expect([life('warp'), life('normal')]).toEqual([21, 20]);
  });
});

test('a crafted permanent knows the cards used to craft it (702.167c)', () => {
  const faces = [
    card('Lattice', 'Artifact', 'Craft with one or more creatures {0}'),
    creature('Raptor', '*/4', "Raptor's power is equal to the total power of the exiled cards used to craft it.", {
      mana_cost: '',
    }),
  ];
  const game = play({
    cards: [{ name: 'Lattice // Raptor', layout: 'transform', card_faces: faces }],
    alice: { battlefield: ['Lattice', 'Hill Giant'], graveyard: ['Grizzly Bears'], exile: ['Llanowar Elves'] },
  });
  expect(game.activate('Lattice').choose(['Hill Giant', 'Grizzly Bears']).resolve().pass().pt('Raptor')).toBe('5/4');
});

test('a creature knows how many it devoured (702.82b)', () => {
  const game = play({
    cards: [
      creature('Chomper', '1/1', 'Devour 2\nWhen this creature enters, you gain 2 life for each creature it devoured.'),
    ],
    alice: { hand: ['Chomper'], battlefield: ['Hill Giant', 'Grizzly Bears'] },
  });
  game.cast('Chomper').resolve().choose(true, ['Hill Giant', 'Grizzly Bears']);
  expect([game.pt('Chomper'), game.life('alice')]).toEqual(['5/5', 24]);
});

test('each age counter of "{G} or {W}" is paid in either color (702.24a)', () => {
  const game = play({
    cards: [creature('Cat', '6/6', 'Cumulative upkeep {G} or {W}')],
    turn: { step: 'untap' },
    alice: { battlefield: [{ card: 'Cat', counters: { age: 1 } }, 'Forest', 'Plains'] },
  });
  expect(game.advance('draw').choose(true).counters('Cat')).toEqual({ age: 2 });
});

test('transfigure finds a creature of the same mana value (702.71a)', () => {
  const game = play({
    cards: [creature('Wither', '3/3', 'Transfigure {0}', { mana_cost: '{4}' })],
    alice: { battlefield: ['Wither'], library: ['Grizzly Bears', 'Hill Giant'] },
  });
  expect(
    game
      .activate('Wither')
      .resolve()
      .decision()
      .options.map(({ name }) => name),
  ).toEqual(['Hill Giant']);
});

test('aura swap puts the other Aura onto the same creature (702.65a)', () => {
  const game = play({
    cards: [
      card('Wings', 'Enchantment — Aura', 'Enchant creature\nAura swap {0}'),
      card('Might', 'Enchantment — Aura', 'Enchant creature\nEnchanted creature gets +9/+9.'),
      card('Growth', 'Enchantment — Aura', 'Enchant land'),
    ],
    alice: {
      battlefield: ['Hill Giant', 'Grizzly Bears', { card: 'Wings', attachedTo: 'Grizzly Bears' }],
      hand: ['Growth', 'Might'],
    },
  });
  game.activate('Wings').resolve().choose(true);
  expect([game.pt('Grizzly Bears'), game.hand('alice')]).toEqual(['11/11', ['Growth', 'Wings']]);
});
