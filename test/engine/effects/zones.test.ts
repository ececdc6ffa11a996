import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

describe('moving objects', () => {
  test('a permanent that is exiled and returned is a new object (400.7)', () => {
    const game = play({ alice: { battlefield: [{ card: 'Grizzly Bears', tapped: true, counters: { '+1/+1': 2 } }] } });
    game.effect('Exile target creature, then return that card to the battlefield under your control.', 'Grizzly Bears');
    expect([game.pt('Grizzly Bears'), game.tapped('Grizzly Bears')]).toEqual(['2/2', false]);
  });

  test('a token that has left the battlefield does not come back (111.8)', () => {
    const game = play({ alice: { battlefield: [{ token: 'Treasure', id: 't' }] } });
    game.effect("Exile target artifact, then return it to the battlefield under its owner's control.", 't');
    expect(game.battlefield('alice')).toEqual([]);
  });

  test('a token put into a library is not its top card (111.6)', () => {
    const game = play({ alice: { battlefield: [{ token: 'Treasure', id: 't' }], library: ['Forest'] } });
    expect(game.effect("Put target artifact on top of its owner's library. Draw a card.", 't').hand('alice')).toEqual([
      'Forest',
    ]);
  });

  test('a card enters under the control of whoever puts it there, as the effect says (110.2a)', () => {
    const game = play({ bob: { graveyard: ['Hill Giant'] } });
    game.effect(
      "Put target creature card from a graveyard onto the battlefield tapped with a +1/+1 counter on it. You lose life equal to that card's mana value.",
      'Hill Giant',
    );
    expect(game.battlefield('alice')).toEqual(['Hill Giant']);
    expect([game.pt('Hill Giant'), game.tapped('Hill Giant'), game.life('alice')]).toEqual(['4/4', true, 16]);
  });

  test('an Aura that is not cast enchants what its controller chooses, untargeted (303.4f)', () => {
    const game = play({ alice: { graveyard: ['Holy Strength'], battlefield: ['Grizzly Bears', 'Hill Giant'] } });
    game.effect('Return target enchantment card from your graveyard to the battlefield.', 'Holy Strength');
    expect(game.choose('Hill Giant').pt('Hill Giant')).toBe('4/5');
  });

  test('an Aura with nothing to enchant stays where it is (303.4g)', () => {
    const game = play({ alice: { graveyard: ['Holy Strength'] } });
    game.effect('Return target enchantment card from your graveyard to the battlefield.', 'Holy Strength');
    expect(game.events('zoneChanged')).toEqual([]);
  });

  test('"third from the top" of a shorter library is its bottom (401.7)', () => {
    const game = play({ bob: { battlefield: ['Hill Giant'], library: ['Island'] } });
    game.effect("Put target creature into its owner's library third from the top.", 'Hill Giant');
    expect(game.library('bob')).toEqual(['Island', 'Hill Giant']);
  });

  test('cards put on top of a library go in the order chosen (401.4)', () => {
    const game = play({ alice: { hand: ['Forest', 'Swamp'], library: ['Island'] } });
    game.effect('Put two cards from your hand on top of your library in any order.').choose(['Swamp', 'Forest']);
    expect(game.library('alice')).toEqual(['Swamp', 'Forest', 'Island']);
  });

  test('each player sacrifices half of what they themselves control', () => {
    const game = play({ alice: { battlefield: ['3 Forest'] }, bob: { battlefield: ['4 Island'] } });
    game.effect('Each player sacrifices half the lands they control of their choice, rounded up.');
    expect([game.battlefield('alice').length, game.battlefield('bob').length]).toEqual([1, 2]);
  });

  test('"the rest" is what each player did not choose', () => {
    const game = play({
      alice: { battlefield: ['Grizzly Bears', 'Hill Giant'] },
      bob: { battlefield: ['Llanowar Elves', 'Forest'] },
    });
    game.effect('Each player chooses a creature they control, then sacrifices the rest.').choose('Hill Giant');
    expect([game.battlefield('alice'), game.battlefield('bob')]).toEqual([
      ['Hill Giant'],
      ['Llanowar Elves', 'Forest'],
    ]);
  });

  test('every player draws the greatest number that any discarded', () => {
    const game = play({ alice: { hand: ['Forest'] }, bob: { hand: ['3 Island'] } });
    game.effect(
      'Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded this way.',
    );
    expect([game.hand('alice').length, game.hand('bob').length]).toEqual([3, 3]);
  });

  test('a card chosen from a revealed hand is the one discarded (701.9b)', () => {
    const game = play({ bob: { hand: ['Forest', 'Hill Giant', 'Grizzly Bears'] } });
    game.effect(
      'Target player reveals their hand. You choose a nonland card from it with mana value 3 or less. That player discards that card.',
      'bob',
    );
    expect(game.graveyard('bob')).toEqual(['Grizzly Bears']);
  });

  test('a choice must meet its condition as a whole', () => {
    const game = play({ alice: { graveyard: ['Hill Giant', 'Grizzly Bears', 'Llanowar Elves'] } });
    game.effect(
      'Return any number of creature cards with total mana value 5 or less from your graveyard to the battlefield.',
    );
    expect(game.fork().choose(['Hill Giant', 'Grizzly Bears']).refusal().code).toBe('invalid_choice');
    expect(game.choose(['Hill Giant', 'Llanowar Elves']).graveyard('alice')).toEqual(['Grizzly Bears']);
  });

  test('a countered spell goes where the effect says', () => {
    const game = play({ alice: { hand: ['Lightning Bolt'], battlefield: ['Mountain'] } }).cast('Lightning Bolt', 'bob');
    game.effect(
      "Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard.",
      'Lightning Bolt',
    );
    expect(game.exile('alice')).toEqual(['Lightning Bolt']);
  });
});

describe('exile until', () => {
  const board = () =>
    play({
      alice: { hand: ['Banishing Light'], battlefield: ['3 Plains'] },
      bob: { battlefield: ['Hill Giant'] },
    }).cast('Banishing Light');

  test('the card returns at once, under its owner’s control (610.3c)', () => {
    const game = board().resolve();
    expect(game.exile('bob')).toEqual(['Hill Giant']);
    expect(game.effect('Destroy target enchantment.', 'Banishing Light').battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('nothing moves if the duration is already over (610.3b)', () => {
    const game = board().resolve(1).effect('Destroy target enchantment.', 'Banishing Light').resolve();
    expect(game.events('zoneChanged').filter(({ to }) => to === 'exile')).toEqual([]);
    expect(game.events('notMoved')[0].rule).toBe('610.3b');
  });
});

describe('steps and branches', () => {
  test('rounds that take from one library come one at a time (608.2f)', () => {
    const game = play({
      alice: { battlefield: ['Hill Giant', 'Grizzly Bears'], library: ['Forest', 'Island', 'Swamp'] },
    });
    expect(game.effect('For each creature you control, exile the top card of your library.').library('alice')).toEqual([
      'Swamp',
    ]);
  });

  test('a payment in two parts is offered only if both are possible (118.3)', () => {
    const game = play({ alice: { graveyard: ['Forest'] } });
    game.effect('You may pay 1 life and exile two cards from your graveyard. If you do, draw a card.');
    expect([game.life('alice'), game.hand('alice')]).toEqual([20, []]);
  });

  test('what asks about a postponed action waits with it (603.7)', () => {
    const game = play({ alice: { battlefield: ['Hill Giant'] } });
    game.effect(
      'Sacrifice target creature at the beginning of the next end step. If you do, you gain 3 life.',
      'Hill Giant',
    );
    expect(game.advance('end').resolve().life('alice')).toBe(23);
  });

  test('"its" in "where X is" is not the token being made', () => {
    const game = play({ bob: { battlefield: ['Hill Giant'] } });
    game.effect(
      'Exile target creature. Create an X/X green Ooze creature token, where X is its mana value.',
      'Hill Giant',
    );
    expect(game.pt('Ooze')).toBe('4/4');
  });

  test("a card's name in its token's ability means that card (201.5a)", () => {
    const oracle_text = `{0}: Create a green Ooze creature token with "This token's power and toughness are each equal to the number of slime counters on Pit."`;
    const game = play({
      cards: [{ name: 'Pit', type_line: 'Enchantment', oracle_text }],
      alice: { battlefield: [{ card: 'Pit', counters: { slime: 3 } }] },
    });
    expect(game.activate('Pit').resolve().pt('Ooze')).toBe('3/3');
  });

  test('a spell can be sent elsewhere as it resolves (608.2n)', () => {
    const oracle_text =
      'Whenever you cast an instant spell, exile that card instead of putting it into your graveyard as it resolves. If you do, return it to your hand at the beginning of the next end step.';
    const game = play({
      cards: [{ name: 'Echo', type_line: 'Enchantment', oracle_text }],
      alice: { battlefield: ['Echo', 'Mountain'], hand: ['Lightning Bolt'] },
    });
    expect(game.cast('Lightning Bolt', 'bob').resolve().exile('alice')).toEqual(['Lightning Bolt']);
    expect(game.advance('end').resolve().hand('alice')).toEqual(['Lightning Bolt']);
  });
});

describe('a list of things to sacrifice', () => {
  const cards = [
    card('Bayou Lake', 'Land — Swamp Forest', ''),
    card('Altar', 'Artifact', 'Sacrifice a Swamp and a Forest: You gain 1 life.'),
  ];

  test('is not paid with one permanent that is both', () => {
    expect(play({ cards, alice: { battlefield: ['Altar', 'Bayou Lake'] } }).can('activate', 'Altar')).toBe(false);
  });

  test('takes as many different permanents as it can (609.3)', () => {
    const game = play({ cards, alice: { battlefield: ['Bayou Lake', 'Swamp'] } });
    expect(game.effect('Sacrifice a Swamp and a Forest.').battlefield('alice')).toEqual([]);
  });
});

test('a search for each of two like permanents finds two cards', () => {
  const text =
    'For each creature you control, search your library for a card with the same name as that creature. Put those cards onto the battlefield, then shuffle.';
  const game = play({ alice: { battlefield: ['2 Hill Giant'], library: ['3 Hill Giant'] } }, { decisions: 'default' });
  expect(game.effect(text).battlefield('alice')).toHaveLength(4);
});

test('cards "from an opponent\'s graveyard" are from one graveyard', () => {
  const game = play({ bob: { graveyard: ['Forest'] }, carol: { graveyard: ['Swamp'] } });
  const text = "Exile two target cards from an opponent's graveyard.";
  expect(game.effect(text, ['Forest', 'Swamp']).refusal().code).toBe('illegal_action');
});

test('with an empty hand, no card is shuffled away for "if you do"', () => {
  const text = 'Shuffle a card from your hand into your library. If you do, you gain 2 life.';
  expect(play().effect(text).life('alice')).toBe(20);
});

test('the caster of a copy of each of several cards picks the order', () => {
  const text =
    'Exile all cards from your graveyard. For each card exiled this way, copy it, and you may cast the copy without paying its mana cost.';
  const cards = [card('Sip', 'Instant', 'You gain 1 life.'), card('Gulp', 'Instant', 'Double your life total.')];
  const game = play({ cards, alice: { graveyard: ['Sip', 'Gulp'] } }).effect(text);
  const lives = [
    ['Sip', 'Gulp'],
    ['Gulp', 'Sip'],
  ].map((order) => game.fork().choose(order, true, true).resolve().life('alice'));
  expect(lives).toEqual([41, 42]);
});

test('a creature that convoked a spell and has left still connives (701.50b)', () => {
  const text = 'Convoke\nDestroy all creatures. Each creature that convoked this spell connives.';
  const game = play({
    cards: [card('Plot', 'Instant', text, { mana_cost: '{1}' })],
    alice: { battlefield: ['Hill Giant'], hand: ['Plot'], library: ['Forest'] },
  });
  expect(game.cast('Plot').resolve().zone('alice', 'graveyard')).toContain('Forest');
});

describe('what an effect puts onto the battlefield', () => {
  const cards = [
    card('Idol', 'Artifact', ''),
    enchantment('March', 'Each noncreature artifact is an artifact creature with base power and toughness 2/2.'),
    enchantment('Welcome', 'Whenever a creature you control enters, you gain 1 life.'),
    creature('Statue', '5/5', "As long as you control no Forests, this permanent isn't a creature.", {
      type_line: 'Artifact Creature',
    }),
    creature('Grove', '1/1', '', { type_line: 'Land Creature' }),
  ];
  const RETURN = 'Return target artifact card from your graveyard to the battlefield.';

  test('"if a creature enters this way" looks at it as it will be (614.12)', () => {
    const text = `${RETURN} If a creature enters this way, it enters with an additional +1/+1 counter on it.`;
    const counters = (name, battlefield) =>
      play({ cards, alice: { battlefield, graveyard: [name] } })
        .effect(text)
        .counters(name);
    expect([counters('Idol', ['March']), counters('Statue', [])]).toEqual([{ '+1/+1': 1 }, {}]);
  });

  test('enters as what a conditional sentence says that it is (611.2e)', () => {
    const game = play({ cards, alice: { battlefield: ['Welcome'], graveyard: ['Idol'] } });
    game.effect(`${RETURN} If you control an enchantment, it's a 4/4 creature in addition to its other types.`);
    expect(game.resolve().life('alice')).toBe(21);
  });

  test('stays one of "those creatures" if it is no creature there', () => {
    const text =
      "Mill a card. Put each creature card milled this way onto the battlefield. At the beginning of the next end step, return those creatures to their owner's hand.";
    const game = play({ cards, alice: { library: ['Statue'] } }).effect(text);
    expect(game.advance('end').resolve().zone('alice', 'hand')).toEqual(['Statue']);
  });

  test('is not also put into a hand as a card of another type', () => {
    const text =
      'Reveal the top card of your library. Put all land cards revealed this way onto the battlefield and put all creature cards revealed this way into your hand.';
    const game = play({ cards, alice: { library: ['Grove'] } }).effect(text);
    expect(game.battlefield('alice')).toEqual(['Grove']);
  });

  test('does not change what was "exiled this way"', () => {
    const text =
      "Exile target creature, then return that card to the battlefield under its owner's control. If a Pirate was exiled this way, you gain 1 life.";
    const game = play({ alice: { battlefield: ['Hill Giant'] } }).effect('Target creature becomes a Pirate.');
    expect(game.effect(text).life('alice')).toBe(21);
  });

  test('alone is sacrificed later, and not a target that survived', () => {
    const text =
      'Destroy target creature. If a creature card is put into a graveyard this way, return it to the battlefield under your control. Sacrifice it at the beginning of your next end step.';
    const game = play({ cards: [creature('Rock', '1/1', 'Indestructible')], alice: { battlefield: ['Rock'] } });
    expect(game.effect(text).advance('end').state.stack).toEqual([]);
  });

  test.each([
    ["Put a card from your hand onto the battlefield face down. It's a 5/5 artifact creature.", 'hand'],
    ["Turn target creature face down. It's a 5/5 artifact creature.", 'battlefield'],
  ])('after "%s" it is that only while it is face down', (text, zone) => {
    const game = play({ alice: { [zone]: ['Hill Giant'] } }).effect(text);
    expect(game.pt('Hill Giant')).toBe('5/5');
    expect(game.effect('Turn target face-down creature face up.').pt('Hill Giant')).toBe('3/3');
  });
});
