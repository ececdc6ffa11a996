import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

/** Alice has an enchantment with this trigger, which gains her 1 life. */
function watching(
  event: string,
  { cards = [], alice = {}, bob = {} }: { cards?: object[]; alice?: object; bob?: object } = {},
) {
  const watcher = enchantment('Watcher', `${event}, you gain 1 life.`);
  return play({
    cards: [watcher, creature('Small', '1/1'), creature('Large', '4/4'), ...cards],
    alice: { battlefield: ['Watcher', 'Small', 'Large'], library: ['9 Forest'], ...alice },
    bob,
  });
}

const timesTriggered = (game: ReturnType<typeof play>) => game.events('triggered').length;

test.each([
  ['Whenever a creature dies', 'Destroy all creatures.', 2],
  ['Whenever one or more creatures die', 'Destroy all creatures.', 1],
  ['Whenever a creature enters or dies', 'Create a 1/1 white Soldier creature token.', 1],
  ['Whenever a creature an opponent controls dies', 'Destroy all creatures.', 0],
  ['Whenever you draw a card', 'Draw three cards.', 3],
  ['Whenever you draw your second card each turn', 'Draw three cards.', 1],
  ['Whenever you lose life for the first time each turn', 'You lose 1 life. You lose 1 life.', 1],
  ['Whenever one or more +1/+1 counters are put on a creature', 'Put three +1/+1 counters on each creature.', 2],
  [
    'Whenever a +1/+1 counter is put on a creature with power 5 or greater',
    'Put three +1/+1 counters on each creature.',
    3,
  ],
  ['Whenever one or more opponents each lose exactly 1 life', 'Each opponent loses 2 life.', 0],
  ['Whenever a creature card leaves your graveyard', 'Destroy all creatures. Exile all cards from your graveyard.', 2],
])('"%s" after "%s" triggers %i times', (event, happening, times) => {
  expect(timesTriggered(watching(event).effect(happening))).toBe(times);
});

test('a spell with two targets is one crime, and only against an opponent (700.13)', () => {
  const cards = [card('Spell', 'Instant', 'Tap two target creatures.')];
  const game = watching('Whenever you commit a crime', {
    cards,
    alice: { hand: ['Spell'] },
    bob: {
      battlefield: [
        { card: 'Small', id: 'x' },
        { card: 'Large', id: 'y' },
      ],
    },
  });
  expect(timesTriggered(game.cast('Spell', ['x', 'y']))).toBe(1);
});

test('expending 4 happens as the fourth mana is spent (700.14)', () => {
  const cards = [card('Spell', 'Instant', 'You lose 1 life.', { mana_cost: '{2}' })];
  const game = watching('Whenever you expend 4', {
    cards,
    alice: { battlefield: ['Watcher', '6 Forest'], hand: ['3 Spell'] },
  });
  expect([1, 2, 3].map(() => timesTriggered(game.cast('Spell')))).toEqual([0, 1, 1]);
});

test("a discard is caused by an opponent's spell, and not by your own", () => {
  const event = 'Whenever a spell or ability an opponent controls causes you to discard a card';
  const cards = [card('Spell', 'Instant', 'Target player discards a card.')];
  const theirs = watching(event, { cards, alice: { hand: ['Forest'] }, bob: { hand: ['Spell'] } });
  expect(timesTriggered(theirs.pass().cast('Spell', 'alice').resolve(1))).toBe(1);
  const own = watching(event, { cards, alice: { hand: ['Forest', 'Spell'] } });
  expect(timesTriggered(own.cast('Spell', 'alice').resolve(1))).toBe(0);
});

test('"do this only once each turn" counts only the times that it was done (603.2h)', () => {
  const text = 'Whenever you lose life, you may draw a card. Do this only once each turn.';
  const game = play({ cards: [enchantment('Once', text)], alice: { battlefield: ['Once'], library: ['9 Forest'] } });
  game.effect('You lose 1 life.').resolve().choose(false).effect('You lose 1 life.').resolve().choose(true);
  expect([timesTriggered(game.effect('You lose 1 life.')), game.hand('alice')]).toEqual([2, ['Forest']]);
});

test('an ability counts its own resolutions', () => {
  const text =
    '{0}: You gain 1 life. If this is the second time this ability has resolved this turn, you gain 10 life.';
  const game = play({ cards: [enchantment('Count', text)], alice: { battlefield: ['Count'] } });
  expect([1, 2, 3].map(() => game.activate('Count').resolve().life('alice'))).toEqual([21, 32, 33]);
});

test('an ability that asks whether its card is exiled works from exile (113.6)', () => {
  const text = 'Whenever you gain life, if this card is exiled, put it onto the battlefield.';
  const game = play({ cards: [creature('Exile', '1/1', text)], alice: { exile: ['Exile'] } });
  expect(game.effect('You gain 1 life.').resolve().battlefield('alice')).toEqual(['Exile']);
});

test('each creature fills one place in a party (700.8)', () => {
  const member = (name: string, types: string) => creature(name, '1/1', '', { type_line: `Creature — ${types}` });
  const game = play({
    cards: [member('Both', 'Cleric Rogue'), member('Priest', 'Cleric')],
    alice: { battlefield: ['Both', '2 Priest'] },
  });
  expect(game.effect('You gain 1 life for each creature in your party.').life('alice')).toBe(22);
});

test('hexproof from activated abilities does not stop a spell (702.11d)', () => {
  const cards = [
    creature('Shy', '1/1', 'Hexproof from activated abilities'),
    enchantment('Wand', '{0}: Tap target creature.'),
    card('Spell', 'Instant', 'Tap target creature.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Wand'], hand: ['Spell'] }, bob: { battlefield: ['Shy'] } });
  expect([game.can('activate', 'Wand'), game.can('cast', 'Spell')]).toEqual([false, true]);
});
