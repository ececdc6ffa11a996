import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

// Games whose ending would be right even if their log were not.

const game = (cards, setup) => play({ cards, ...setup }, { until: 'stackEmpty' });
const texts = (it, type) => it.events().flatMap((event) => (event.type === type ? event.text : []));
const types = (it) => it.events().map(({ type }) => type);

const VISITOR = creature('Visitor', '1/1', 'Madness {B}', { mana_cost: '{R}', type_line: 'Creature — Vampire' });
const GORGER = enchantment(
  'Gorger',
  "Each Vampire creature card you own that isn't on the battlefield has madness. The madness cost is equal to its mana cost.",
);

test.each([
  [0, 'Swamp'],
  [1, 'Mountain'],
])('of two instances of madness, only the one that exiles the card triggers (702.35a): option %i', (option, land) => {
  const it = game([VISITOR, GORGER], { alice: { battlefield: ['Gorger', 'Swamp', 'Mountain'], hand: ['Visitor'] } });
  const { rule, options } = it.effect('Discard a card.').decision();
  expect(rule).toBe('616.1');
  it.choose(options[option].value, true);
  expect(texts(it, 'triggered')).toHaveLength(1);
  expect(texts(it, 'tapped')).toEqual([expect.stringContaining(land)]);
});

test('madness still works where another effect would exile the card as well (616.1)', () => {
  const peace = enchantment('Peace', 'If a card would be put into a graveyard from anywhere, exile it instead.');
  const it = game([VISITOR, peace], { alice: { battlefield: ['Peace', 'Swamp'], hand: ['Visitor'] } });
  expect(it.effect('Discard a card.').choose(true).battlefield('alice')).toContain('Visitor');
});

test("an Aura spell that can't enchant its target never enters (303.4i)", () => {
  const cards = [
    card('Ward', 'Enchantment — Aura', "Enchant land\nEnchanted land can't be enchanted by other Auras."),
    card('Venom', 'Enchantment — Aura', 'Enchant land\nWhen this Aura enters, you gain 3 life.'),
  ];
  const it = game(cards, { alice: { battlefield: ['Plains'], hand: ['Ward', 'Venom'] } });
  it.cast('Ward', 'Plains').cast('Venom', 'Plains');
  expect([it.graveyard('alice'), it.life('alice')]).toEqual([['Venom'], 20]);
  expect(texts(it, 'forbidden')).toEqual([expect.stringMatching(/Venom can't enchant Plains, because of Ward/)]);
});

test('a card that would return as an Aura with nothing to enchant never is one (303.4g)', () => {
  const text =
    "When this creature dies, return it to the battlefield. It's an Aura enchantment with enchant creature you control and it loses all other abilities.";
  const it = game([creature('Lion', '3/3', text)], { alice: { battlefield: ['Lion'] } });
  expect(it.effect('Destroy all creatures.').graveyard('alice')).toEqual(['Lion']);
  expect(types(it)).not.toContain('effectBegan');
});

test('a battle has its protector before its entering triggers anything (310.9a)', () => {
  const siege = card('Invasion', 'Battle — Siege', 'When this Siege enters, you gain 1 life.', { defense: '3' });
  const it = game([siege], { alice: { hand: ['Invasion'] } }).cast('Invasion');
  expect(types(it).filter((type) => /^(protectorChosen|triggered)$/.test(type))).toEqual([
    'protectorChosen',
    'triggered',
  ]);
});

test('control of a spell changes on the stack, and not again as it enters (110.2b)', () => {
  const cards = [creature('Ox', '2/2'), card('Snatch', 'Instant', 'Gain control of target spell.')];
  const it = play({ cards, alice: { hand: ['Ox'] }, bob: { hand: ['Snatch'] } });
  it.cast('Ox').cast('Snatch', 'Ox').resolve(1);
  expect(texts(it, 'controlChanged')).toEqual(['bob gains control of Ox.']);
  expect(it.resolve().battlefield('bob')).toEqual(['Ox']);
  expect(texts(it, 'controlChanged')).toEqual(['bob gains control of Ox.']);
});

test('life that an effect takes in place of mana is no part of the total cost (601.2f)', () => {
  const cards = [
    enchantment('Son', 'For each {B} in a cost, you may pay 2 life rather than pay that mana.'),
    enchantment('Sphere', 'Each spell that would cost less than three mana to cast costs three mana to cast.'),
    creature('Rat', '1/1', '', { mana_cost: '{B}' }),
  ];
  const it = game(cards, { alice: { battlefield: ['Son', 'Sphere', '2 Island'], hand: ['Rat'] } }).cast('Rat');
  expect(texts(it, 'costDetermined')).toEqual(['The total cost of Rat is {2}{B} instead of {B}, because of Sphere.']);
  expect(it.life('alice')).toBe(18);
});

const ASHLING = enchantment('Ashling', 'Creature spells you cast from your hand gain evoke {G} as you cast them.');

test('of two instances of evoke, the one whose cost was paid triggers (702.74a)', () => {
  const wisp = creature('Wisp', '1/1', 'Evoke {U}', { mana_cost: '{5}' });
  const it = game([ASHLING, wisp], { alice: { battlefield: ['Ashling', 'Forest'], hand: ['Wisp'] } }).cast('Wisp');
  expect(texts(it, 'triggered')).toEqual([expect.stringContaining('{G}')]);
  expect(it.graveyard('alice')).toEqual(['Wisp']);
});

test("dash's delayed ability is set up after the spell is cast (702.109a)", () => {
  const it = game([creature('Rider', '1/1', 'Dash {0}')], { alice: { hand: ['Rider'] } });
  const rules = it
    .cast('Rider', { using: 'dash' })
    .events()
    .map(({ rule }) => rule);
  expect(rules.indexOf('603.7a')).toBeGreaterThan(rules.indexOf('702.109a'));
});

test('a token that is put into a library ceases to exist (704.5d)', () => {
  const it = game([], { alice: { battlefield: [{ token: 'Treasure' }] } });
  it.effect("Put target artifact on top of its owner's library.", 'Treasure');
  expect(texts(it, 'ceasedToExist')).toEqual(['Treasure Token ceases to exist.']);
});

test('"from anywhere" is no leaves-the-battlefield ability (603.6c)', () => {
  const titan = creature('Titan', '1/1', 'When this creature is put into a graveyard from anywhere, you gain 1 life.');
  const it = game([titan], { alice: { battlefield: ['Titan'] } }).effect('Destroy all creatures.');
  expect(it.events('triggered').map(({ rule }) => rule)).toEqual(['603.2']);
});

test('a cost that a given ability lowers is credited to its giver', () => {
  const cards = [
    enchantment('Forge', 'Creature spells you cast have affinity for enchantments.'),
    creature('Golem', '1/1', '', { mana_cost: '{1}' }),
  ];
  const it = game(cards, { alice: { battlefield: ['Forge'], hand: ['Golem'] } }).cast('Golem');
  expect(texts(it, 'costDetermined')).toEqual([expect.stringMatching(/is \{0\} instead of \{1\}, because of Forge/)]);
});
