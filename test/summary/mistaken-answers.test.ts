import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Answers and ways of casting that a player may try, and why they cannot be.

const CARDS = [
  card('Wilds', 'Land', '{0}: Search your library for a basic land card, put it onto the battlefield, then shuffle.'),
  card('Vents', 'Land', "As this land enters, you may pay 2 life. If you don't, it enters tapped."),
  card('Spring', 'Land', 'Channel — {0}, Discard this card: You gain 2 life.'),
  card('Room', 'Land', "Pay life equal to the number of colors in your commanders' color identity: Draw a card."),
  card('Cup', 'Artifact', 'Multikicker {1}'),
  card('Rift', 'Instant', "Return target creature to its owner's hand.\nOverload {0}\nFlashback {0}"),
  card('Edict', 'Instant', 'Each player sacrifices a creature.'),
  card('Rite', 'Instant', 'Add {B}{B}.'),
  card('Bolt', 'Instant', 'Bolt deals 3 damage to any target.', { mana_cost: '{B}' }),
  creature('Cat', '1/1', 'When this creature enters, exile another target permanent you control.'),
  enchantment(
    'Grave',
    'During each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard.',
  ),
  creature('Goose', '0/2', '{T}, Sacrifice a Food: Add one mana of any color.'),
  enchantment('Tax', 'When this enchantment enters, if you control a creature, you may draw a card.'),
  enchantment('Paint', 'As this enchantment enters, choose a color.'),
  creature('Hawk', '1/1', 'Flying'),
  creature('Owl', '1/1', 'Flying'),
  enchantment('Net', 'Creatures your opponents control lose flying.'),
  enchantment('Angel', 'When this enchantment enters, you may exile target creature you control.'),
  creature('God', '5/5', "As long as your devotion to blue is less than five, God isn't a creature.", {
    type_line: 'Enchantment Creature — Beast',
  }),
  creature('Ox', '2/2'),
];
const game = (alice, bob = {}) => play({ cards: CARDS, alice, bob }, { until: 'stackEmpty' });

test('a card that a search cannot find is refused with the reason, though nothing was asked (701.23a)', () => {
  const it = game({ battlefield: ['Wilds'], library: ['Vents'] })
    .activate('Wilds')
    .choose('Vents');
  expect(it.refusal()).toMatchObject({
    code: 'invalid_choice',
    rule: '701.23a',
    detail: expect.stringMatching(/Vents cannot be chosen: it is not basic/),
  });
});

test('a sacrifice cannot be declined (701.21a)', () => {
  const it = game({ battlefield: ['Ox'], hand: ['Edict'] })
    .cast('Edict')
    .choose([]);
  expect(it.refusal()).toMatchObject({ rule: '701.21a', detail: expect.stringMatching(/It has to be Ox/) });
});

test('a "yes" to a payment that cannot be made says what it lacks (119.4)', () => {
  expect(
    game({ life: 1, hand: ['Vents'] })
      .playLand('Vents')
      .choose(true)
      .refusal().detail,
  ).toMatch(/takes 2 life, and they have 1/);
});

test('too many kicks say what is missing (702.33c)', () => {
  expect(
    game({ hand: ['Cup'], battlefield: ['Forest'] })
      .cast('Cup')
      .choose(3)
      .refusal().detail,
  ).toMatch(/3 times for Cup, \{2\} is missing/);
});

test('"another" target is not the source', () => {
  expect(
    game({ hand: ['Cat'], battlefield: ['Ox', 'Forest'] })
      .cast('Cat')
      .choose('Cat')
      .refusal().detail,
  ).toMatch(/it is the source itself/);
});

test('flashback and overload are two alternative costs (118.9a)', () => {
  expect(
    game({ graveyard: ['Rift'] })
      .cast('Rift', { using: 'overload' })
      .refusal().rule,
  ).toBe('118.9a');
});

test('a spell adds its mana only as it resolves (605.5b)', () => {
  const it = play({ cards: CARDS, alice: { hand: ['Rite', 'Bolt'] } })
    .cast('Rite')
    .cast('Bolt', 'bob');
  expect(it.refusal().detail).toMatch(/Rite is no mana ability.*605\.5b/);
});

test("with no commander, a cost that counts its colors can't be paid (903.4f)", () => {
  expect(
    game({ battlefield: ['Room'] })
      .activate('Room')
      .refusal().detail,
  ).toMatch(/no commander.*903\.4f/);
});

test('a permission for each type is used up for that type', () => {
  const it = game({ battlefield: ['Grave'], graveyard: ['2 Ox'] })
    .cast('Ox')
    .cast('Ox');
  expect(it.refusal().detail).toMatch(/Grave would allow it, but that has been used this turn/);
});

test('an ability word names its ability (207.2c)', () => {
  expect(
    game({ hand: ['Spring'] })
      .activate('Spring', { ability: 'channel' })
      .life('alice'),
  ).toBe(22);
});

test('a color that a source cannot make is refused with its text (106.3)', () => {
  expect(
    game({ battlefield: ['Forest'] })
      .activate('Forest')
      .choose('{U}')
      .refusal().detail,
  ).toMatch(/Forest can make only \{G\}/);
});

test('an answer for a trigger that has no legal target says why it is none (603.3d)', () => {
  expect(
    game({ hand: ['Cat'] }, { battlefield: ['Ox'] })
      .cast('Cat')
      .choose('Ox')
      .refusal(),
  ).toMatchObject({ rule: '603.3d', detail: expect.stringMatching(/cannot target Ox.*bob controls it/) });
});

test('a source whose own cost cannot be paid says what that lacks (118.3)', () => {
  expect(
    game({ hand: ['Bolt'], battlefield: ['Goose'] })
      .cast('Bolt', 'bob')
      .refusal().detail,
  ).toMatch(/Goose's ability: they need a Food/);
});

test('an answer for a trigger whose "if" is false says so (603.4)', () => {
  expect(
    game({ hand: ['Tax'] })
      .cast('Tax')
      .choose(true)
      .refusal(),
  ).toMatchObject({ rule: '603.4', detail: expect.stringMatching(/Tax's ability does not trigger/) });
});

test('a blocked creature with no trample assigns no damage to the player (510.1c)', () => {
  const it = game({ battlefield: ['Ox'] }, { battlefield: ['Cat'] })
    .attack('Ox')
    .block(['Cat', 'Ox']);
  expect(it.advance('main2').choose({ Cat: 1, bob: 1 }).refusal()).toMatchObject({
    rule: '510.1c',
    detail: expect.stringMatching(/Ox is blocked and has no trample/),
  });
});

test('a color may be answered by its letter', () => {
  const it = game({ hand: ['Paint'] })
    .cast('Paint')
    .choose('R');
  expect(it.events('chose').map(({ text }) => text)).toEqual([expect.stringContaining('red')]);
});

test('a blocker that has lost flying is told what took it (702.9b)', () => {
  const it = game({ battlefield: ['Hawk', 'Net'] }, { battlefield: ['Owl'] }).attack('Hawk');
  expect(it.block(['Owl', 'Hawk']).refusal()).toMatchObject({
    rule: '702.9b',
    detail: expect.stringMatching(/Net has taken away "Flying"/),
  });
});

test('an illegal target that falls to the next question is still explained (603.3d)', () => {
  const it = game({ hand: ['Angel'], battlefield: ['Ox'] }, { battlefield: ['Owl'] })
    .cast('Angel')
    .choose('Owl');
  expect(it.refusal().detail).toMatch(/^Angel's ability cannot target Owl.*bob controls it/);
});

test('a God that is no creature on the battlefield is not called one (700.5)', () => {
  const it = game({ hand: ['Rift'] }, { battlefield: ['God'] }).cast('Rift', 'God', { using: 'normal' });
  expect(it.refusal().detail).toMatch(
    /as it is not a creature\. That is because of its own ability .*devotion is 0 \(rule 700\.5\)\.$/,
  );
});
