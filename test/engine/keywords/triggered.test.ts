import { expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const BOLT = { battlefield: ['3 Mountain'], hand: ['Lightning Bolt'] };

const inPlay = (text: string, more: object = {}) =>
  play({ cards: [creature('Hero', '2/2', text)], alice: { battlefield: ['Hero'] }, bob: BOLT, ...more });

const casting = (text: string, battlefield: string[] = []) =>
  play({ cards: [creature('Hero', '2/2', text)], alice: { battlefield, hand: ['Hero'] } })
    .cast('Hero')
    .resolve();

test("ward counters an opponent's spell unless they pay (702.21a)", () => {
  const bolted = (text: string) => inPlay(text).cast('Lightning Bolt', 'Hero').resolve();
  expect(bolted('Ward {3}').battlefield('alice')).toEqual(['Hero']);
  expect(bolted('Ward {2}').choose(true).graveyard('alice')).toEqual(['Hero']);
  expect(bolted('Ward—Pay 3 life.').choose(true).life('bob')).toBe(17);
});

test.each([
  ['Undying', '3/3'],
  ['Persist', '1/1'],
])('%s brings it back as a %s, once', (text, size) => {
  const game = inPlay(text).cast('Lightning Bolt', 'Hero').resolve();
  expect(game.pt('Hero')).toBe(size);
  expect(game.effect('Destroy target creature.', 'Hero').resolve().graveyard('alice')).toEqual(['Hero']);
});

test('evolve compares power or toughness (702.100a)', () => {
  const after = (size: string) =>
    inPlay('Evolve').effect(`Create a ${size} green Elf creature token.`).resolve().pt('Hero');
  expect([after('2/2'), after('0/3')]).toEqual(['2/2', '3/3']);
});

test('extort drains each opponent (702.101a)', () => {
  const alice = { battlefield: ['Hero', 'Forest', 'Swamp'], hand: ['Llanowar Elves'] };
  const game = inPlay('Extort', { alice, carol: {} }).cast('Llanowar Elves').resolve().choose(true);
  expect(['alice', 'bob', 'carol'].map(game.life)).toEqual([22, 19, 19]);
});

test('a creature that exploits itself sees that it did (702.110b)', () => {
  const game = casting('Exploit\nWhen this creature exploits a creature, you gain 3 life.').choose(true);
  expect([game.graveyard('alice'), game.life('alice')]).toEqual([['Hero'], 23]);
});

test('a soulbond pair lasts while both stay (702.95)', () => {
  const text = 'Soulbond\nAs long as this creature is paired with another creature, both creatures have flying.';
  const game = casting(text, ['Hill Giant']).choose(true);
  expect(game.keywords('Hill Giant')).toEqual(['flying']);
  expect(game.effect('Destroy target creature.', 'Hero').keywords('Hill Giant')).toEqual([]);
});

test('backup lends the abilities below it to another creature (702.165a)', () => {
  const game = casting('Reach\nBackup 1\nTrample', ['Hill Giant']).choose('Hill Giant');
  expect([game.pt('Hill Giant'), game.keywords('Hill Giant')]).toEqual(['4/4', ['trample']]);
});

test('echo is asked in the next upkeep only (702.30a)', () => {
  const game = casting('Echo {1}', ['Forest']).advance('upkeep', { turn: 4 }).resolve();
  expect(game.fork().choose(false).graveyard('alice')).toEqual(['Hero']);
  expect(game.choose(true).advance('upkeep', { turn: 6 }).state.stack).toEqual([]);
});

test('cumulative upkeep grows, and is paid in full or not at all (702.24a)', () => {
  const game = casting('Cumulative upkeep—Pay 7 life.').advance('draw', { turn: 4 }).choose(true);
  expect(game.life('alice')).toBe(13);
  expect([game.advance('draw', { turn: 6 }).life('alice'), game.graveyard('alice')]).toEqual([13, ['Hero']]);
});

test("speed starts at 1, and rises once in each of its player's turns (702.179)", () => {
  const cards = [card('Racer', 'Artifact', 'Start your engines!\nMax speed — Creatures you control get +1/+1.')];
  const game = play({ cards, alice: { battlefield: ['Racer', 'Hill Giant'] } });
  const drain = () => game.effect('Each opponent loses 1 life.').resolve();
  for (const turn of [4, 6]) drain().effect('Each opponent loses 1 life.').resolve().advance('main1', { turn });
  expect(game.pt('Hill Giant')).toBe('3/3');
  expect(drain().pt('Hill Giant')).toBe('4/4');
});
