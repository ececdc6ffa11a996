import { expect, test } from 'vitest';
import { parseRules } from '../../src/catalog/import/rules-text.js';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';
import { suggestNames } from '../../src/catalog/name-search.js';
import { findRule } from '../../src/service/lookup.js';
import { card, creature, enchantment } from '../support/made-up.js';
import { arbiter, play } from '../support/play.js';
import { refusal } from '../support/refusal.js';

const requestFor = (alice, action, bob = {}) =>
  arbiter.parse({
    state: {
      players: [
        { id: 'alice', ...alice },
        { id: 'bob', ...bob },
      ],
    },
    action,
  });
const cast = (card, ...targets) => ({ type: 'cast', card, targets });

test.each([
  [[], '601.2h', /alice has no source of mana/],
  [['Island'], '601.2h', /None of alice's permanents makes that mana/],
  [[{ card: 'Forest', tapped: true }], '601.2h', /Forest is tapped/],
  [[{ card: 'Llanowar Elves', summoningSick: true }], '302.6', /Llanowar Elves came under alice's control this turn/],
])('a cost that %j cannot pay says what is missing, and why', (battlefield, rule, why) => {
  const problem = refusal(() =>
    arbiter.resolve(requestFor({ hand: ['Llanowar Elves'], battlefield }, cast('Llanowar Elves'))),
  );
  expect(problem).toMatchObject({ rule, detail: expect.stringMatching(/\{G\} is missing/) });
  expect(problem.detail).toMatch(why);
});

test.each([
  ['opponent', '601.2c', /It can target alice and bob/],
  ['Hill Giant', '601.2c', /it is in a hand/],
  ['Grizzly Bears', '702.26b', /it is phased out/],
])('the target %s is refused with the reason', (target, rule, why) => {
  const bob = { hand: ['Hill Giant'], battlefield: [{ card: 'Grizzly Bears', phasedOut: true }] };
  const request = requestFor({ hand: ['Shock'], battlefield: ['Mountain'] }, cast('Shock', target), bob);
  expect(refusal(() => arbiter.resolve(request))).toMatchObject({ rule, detail: expect.stringMatching(why) });
});

test('an ending says what was chosen as a deed', () => {
  const { outcomes } = arbiter.outcomes(
    requestFor({ hand: ['Steam Vents'] }, { type: 'playLand', card: 'Steam Vents' }),
  );
  expect(outcomes.flatMap(({ when }) => when).sort()).toEqual([
    'alice chooses not to "pay 2 life" for Steam Vents.',
    'alice chooses to "pay 2 life" for Steam Vents.',
  ]);
});

test.each(['+1+1', '+1 / +1', '+1/+1 counter'])('"%s" is a +1/+1 counter', (kind) => {
  const { state } = arbiter.resolve(requestFor({ battlefield: [{ card: 'Grizzly Bears', counters: { [kind]: 1 } }] }));
  expect(state.players[0].battlefield[0].current.power).toBe(3);
});

test('two letters in the wrong order are the first suggestion', () => {
  expect(suggestNames([['Lightning Blow', 'Lightning Bolt']], 'Lightning Blot')[0]).toBe('Lightning Bolt');
});

test('a rule is found by the name of its keyword', () => {
  const rules = parseRules('702. Keywords\n\n702.1. Made up.\n\n702.2. First Strike\n\n702.2a Made up too.');
  expect(findRule('first strike', memoryCatalog([], { rules })).number).toBe('702.2');
});

const CARDS = [
  creature('Druid', '0/2', 'Put a -1/-1 counter on this creature: Untap this creature.'),
  creature('Outcast', '2/2', "Creatures you control can't have -1/-1 counters put on them."),
  creature('Lurker', '3/3', 'Morph {0}'),
  creature(
    'Glutton',
    '1/1',
    'Sacrifice two other creatures: You gain 1 life.\nPay 30 life: Draw a card.\nRemove two charge counters from this creature: Draw a card.',
  ),
  creature('Ghost', '1/1', 'Shroud'),
  enchantment('Meekness', 'All creatures lose all abilities.'),
  card('Curse', 'Sorcery', 'Destroy three target creatures.'),
  card('Charm', 'Instant', 'Choose one —\n• Destroy target artifact.\n• You gain 1 life.'),
];
const activate = (source, ability?) => ({ type: 'activate', source, ability });
const turnUp = (name) => ({ type: 'special', name: 'turnFaceUp', card: name });

test.each([
  [['Druid', 'Outcast'], activate('Druid'), /Druid can't get -1\/-1 counters, because of Outcast/],
  [
    ['Glutton', 'Druid'],
    activate('Glutton', 1),
    /they need 2 other creatures to sacrifice, and have only Druid. The cost is "Sacrifice two/,
  ],
  [['Glutton'], activate('Glutton', 2), /it takes 30 life, and they have 20/],
  [['Glutton'], activate('Glutton', 3), /it takes 2 charge counters, and Glutton has 0/],
  [['Druid', 'Meekness'], activate('Druid'), /Meekness has taken away "Put a/],
  [[{ card: 'Druid', phasedOut: true }], activate('Druid'), /is phased out/],
  [
    [{ card: 'Lurker', faceDown: true }, 'Meekness'],
    turnUp('Lurker'),
    /would not have "Morph \{0\}", because of Meekness/,
  ],
  [[{ card: 'Druid', faceDown: true }], turnUp('Druid'), /has no morph or disguise/],
  [[{ card: 'Forest', manifested: true }], turnUp('Forest'), /not a creature card/],
  [['Lurker'], turnUp('Lurker'), /not a face-down permanent/],
  [['2 Druid', 'Ghost'], cast('Curse'), /only 2 can be chosen: .*Druid.* It cannot target Ghost: it has shroud\.$/],
  [[], { type: 'cast', card: 'Charm', modes: [1] }, /needs target artifact, and there is no legal choice/],
])('with %j, %j is refused with the reason', (battlefield, action, why) => {
  const game = play({ cards: CARDS, alice: { battlefield, hand: ['Curse', 'Charm'], mana: '{C}' } });
  expect(game.act(action).refusal().detail).toMatch(why);
});

test('an attack with nobody to attack says so', () => {
  const state = { players: [{ id: 'alice', battlefield: ['Hill Giant'] }] };
  const request = arbiter.parse({ state, action: { type: 'attack', attackers: ['Hill Giant'] } });
  expect(refusal(() => arbiter.resolve(request)).detail).toMatch(/no other player/);
});
