import { expect, test } from 'vitest';
import {
  all,
  and,
  IS_SELF,
  matches,
  not,
  role,
  SELF,
  sequence,
  slot,
  status,
  whose,
  within,
  YOU,
} from '../../src/model/build.js';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { nonsenseIn } from '../../src/oracle/sense/index.js';

const upkeep = (effect) => [
  { kind: 'triggered', on: [{ type: 'stepBegan' }], body: { kind: 'instruction', targets: [], effect } },
];
const destroy = (what) => ({ kind: 'destroy', what });
const gain = (player, amount) => ({ kind: 'gainLife', player, amount });

test('an ability that makes sense passes', () => {
  expect(nonsenseIn(upkeep(gain(role('player'), { kind: 'stat', stat: 'power', of: SELF })))).toBeUndefined();
});

test.each([
  ["a player's power", gain(YOU, { kind: 'stat', stat: 'power', of: YOU }), /no such number/],
  ['an object that gains life', gain(SELF, 1), /act as a player/],
  ['a destroyed player', { kind: 'destroy', what: role('player') }, /treated as an object/],
  ['a fight with itself', { kind: 'fight', first: SELF, second: SELF }, /same thing/],
  ["a step's source", { kind: 'destroy', what: role('source') }, /does not have/],
  ['a result that nothing gives', gain(YOU, slot('r1')), /never done/],
  ['a tapped card in a graveyard', destroy(all(and(within('graveyard'), status('tapped')))), /two zones/],
  ['a thing other than itself', { kind: 'if', condition: matches(SELF, not(IS_SELF)) }, /other than itself/],
  ['a creature that an object controls', destroy(all(whose('controller', IS_SELF))), /act as a player/],
  [
    'tapping what was just exiled',
    sequence({ kind: 'move', what: SELF, to: { zone: 'exile' } }, { kind: 'tap', what: SELF }),
    /has left/,
  ],
])('%s is nonsense', (_, effect, reason) => {
  expect(nonsenseIn(upkeep(effect))).toMatch(reason);
});

test.each([
  '{T}, Sacrifice two lands: Discard one of them.',
  "{T}: Tap target creature you control that doesn't have the same name as another permanent you control.",
  "When this creature enters, draw a card. If it's a land card, you gain 2 life.",
  'When this creature enters, each opponent discards a card. You gain life equal to its mana value.',
  'When this creature enters, each opponent chooses a creature they control. Destroy it.',
  'Whenever this creature deals damage to a creature, exile it.',
  '{T}: Draw a card. You gain 3 life. If you control a Cleric, draw two cards instead.',
  '{T}: Create a Treasure token and a Food token for each opponent.',
  'Whenever another creature dies, put a +1/+1 counter on that creature.',
])('"%s" is refused, not misread', (oracle_text) => {
  expect(
    isSupported(compileCard({ name: 'Custom', type_line: 'Creature', power: '1', toughness: '1', oracle_text })),
  ).toBe(false);
});
