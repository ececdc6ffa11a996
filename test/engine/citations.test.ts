import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// An event cites the most specific rule that is about it.

const cited = (game, words) => game.events().find(({ text }) => words.test(text))?.rule;
const assuming = (setup) => play(setup, { decisions: 'default' });
const alice = { battlefield: ['Hill Giant'], library: ['Forest', 'Island', 'Swamp'] };

test.each([
  ['Put a stun counter on target creature.', /gets a stun/, '122.1d'],
  ['Put a finality counter on target creature.', /gets a finality/, '122.1h'],
  ['Manifest the top card of your library.', /enters/, '701.40a'],
  ['Cloak the top card of your library.', /enters/, '701.58a'],
  ['Surveil 1.', /Forest goes/, '701.25a'],
  ['Scry 1.', /is put on/, '701.22a'],
  ['Put the top two cards of your library on the bottom of your library in any order.', /are put on/, '401.4'],
  ['Put the top two cards of your library on the bottom of your library in a random order.', /are put on/, '608.2c'],
])('%s', (text, words, rule) => expect(cited(assuming({ alice }).effect(text), words)).toBe(rule));

test.each([
  ['Whenever a creature you control attacks', '508.3a'],
  ['Whenever one or more creatures you control attack', '508.3a'],
  ['Whenever one or more of your opponents are attacked', '508.3b'],
  ['Whenever you attack with one or more creatures', '508.3c'],
  ['Whenever you attack', '508.3d'],
  ['Whenever you attack a player', '508.3e'],
])('%s', (trigger, rule) => {
  const cards = [
    enchantment('Horn', `${trigger}, create a 1/1 white Soldier creature token that's tapped and attacking.`),
  ];
  const game = play({ cards, alice: { battlefield: ['Horn', 'Hill Giant'] } })
    .attack('Hill Giant')
    .resolve();
  expect([cited(game, /triggers/), cited(game, /enters/)]).toEqual([rule, '508.4']);
});

test.each([
  ['Buyback {0}', 'hand', undefined, /goes from the stack/, '702.27a'],
  ['Flashback {0}', 'graveyard', undefined, /is exiled/, '702.34a'],
  ['Plot {0}', 'exile', true, /casts/, '702.170d'],
])('a spell with %s', (keyword, zone, plotted, words, rule) => {
  const cards = [card('Tonic', 'Sorcery', `You gain 1 life.\n${keyword}`)];
  const game = play({ cards, alice: { [zone]: [{ card: 'Tonic', plotted }] } })
    .cast('Tonic')
    .prefer(true);
  expect(cited(game.resolve(), words)).toBe(rule);
});

test.each([
  ['You lose 1 life unless you pay {1}.', '118.12a'],
  ['You may pay {1}. If you do, you gain 1 life.', '118.12'],
])('%s', (text, rule) => {
  const game = play({ cards: [card('Toll', 'Sorcery', text)], alice: { hand: ['Toll'], battlefield: ['Forest'] } });
  expect(game.cast('Toll').resolve().decision().rule).toBe(rule);
});

test.each([
  ['Cycling {0}', '702.29a'],
  ['Forestcycling {0}', '702.29e'],
])('%s', (keyword, rule) => {
  const game = play({ cards: [creature('Elk', '1/1', keyword)], alice: { hand: ['Elk'] } }).activate('Elk');
  expect(cited(game, /activates/)).toBe(rule);
});

test('a commander that goes to the command zone in place of a hand', () => {
  const game = play({ format: 'commander', alice: { battlefield: [{ card: 'Hill Giant', commander: true }] } });
  game.effect("Return target creature to its owner's hand.").choose(true);
  expect(game.events('zoneChanged')).toMatchObject([{ rule: '903.9b' }]);
});

test('the next damage from a source', () => {
  const game = assuming({ bob: { battlefield: ['Hill Giant'] } })
    .effect('The next time a source of your choice would deal damage to you this turn, prevent that damage.')
    .effect('Target creature deals 1 damage to target player.', 'Hill Giant', 'alice');
  expect(game.events('damagePrevented')).toMatchObject([{ rule: '615.8' }]);
});

test('a face-down spell does not show that it has megamorph', () => {
  const setup = { cards: [creature('Drake', '1/1', 'Megamorph {1}')], alice: { hand: ['Drake'], mana: '{C}{C}{C}' } };
  const { view } = play(setup, { viewer: 'bob' }).cast('Drake', { using: 'megamorph' }).answer;
  expect(view.events.find(({ type }) => type === 'spellCast').rule).toBe('702.37a');
  expect(JSON.stringify(view)).not.toMatch(/megamorph/i);
});

test.each([
  ['Whenever you sacrifice a creature', '603.10a'],
  ['Whenever a creature you control dies', '603.6c'],
])('%s, for a sacrifice', (trigger, rule) => {
  const cards = [enchantment('Altar', `${trigger}, you gain 1 life.`)];
  const game = assuming({ cards, alice: { battlefield: ['Altar', 'Hill Giant'] } }).effect('Sacrifice a creature.');
  expect(cited(game, /triggers/)).toBe(rule);
});

test.each([
  [true, /triggers/, '701.43d'],
  [false, /chooses not to/, '508.1g'],
])('exerting as it attacks: %s', (answer, words, rule) => {
  const text = 'You may exert this creature as it attacks. When you do, you gain 1 life.';
  const game = play({ cards: [creature('Zealot', '2/2', text)], alice: { battlefield: ['Zealot'] } });
  expect(cited(game.attack('Zealot').choose(answer), words)).toBe(rule);
});

test('an X that is paid as an ability resolves', () => {
  const text = 'Whenever this creature attacks, you may pay {X}. If you do, you gain X life.';
  const game = play({ cards: [creature('Zealot', '2/2', text)], alice: { battlefield: ['Zealot', '2 Forest'] } });
  expect(cited(game.attack('Zealot').resolve().choose(true, 2), /X = 2/)).toBe('107.3f');
});

test('a search that no card fits is no choice to fail', () => {
  const game = assuming({ alice }).effect(
    'Search your library for an artifact card, reveal it, put it into your hand, then shuffle.',
  );
  expect(cited(game, /finds nothing/)).toBe('701.23a');
});

test("a granted ability is quoted with its giver's name (201.5a)", () => {
  const text = 'Creatures you control have "{T}, Sacrifice Brazier: You gain 1 life."';
  const game = assuming({ cards: [enchantment('Brazier', text)], alice: { battlefield: ['Brazier', 'Hill Giant'] } });
  expect(cited(game.activate('Hill Giant'), /Sacrifice Brazier: You gain/)).toBe('602.2');
});
