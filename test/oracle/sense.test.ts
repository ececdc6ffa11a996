import { expect, test } from 'vitest';
import { role, SELF, slot, YOU } from '../../src/model/build.js';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { nonsenseIn } from '../../src/oracle/sense.js';

const upkeep = (effect) => [
  { kind: 'triggered', on: [{ type: 'stepBegan' }], body: { kind: 'instruction', targets: [], effect } },
];
const gain = (player, amount) => ({ kind: 'gainLife', player, amount });

test('an ability that makes sense passes', () => {
  expect(nonsenseIn(upkeep(gain(role('player'), { kind: 'stat', stat: 'power', of: SELF })))).toBeUndefined();
});

test.each([
  ["a player's power", gain(YOU, { kind: 'stat', stat: 'power', of: YOU }), /no such number/],
  ['an object that gains life', gain(SELF, 1), /act as a player/],
  ['a destroyed player', { kind: 'destroy', what: role('player') }, /treated as an object/],
  ['a fight with itself', { kind: 'fight', first: slot('t1'), second: slot('t1') }, /same thing/],
  ["a step's source", { kind: 'destroy', what: role('source') }, /does not have/],
])('%s is nonsense', (_, effect, reason) => {
  expect(nonsenseIn(upkeep(effect))).toMatch(reason);
});

test.each([
  '{T}, Sacrifice two lands: Draw three cards, then discard one of them.',
  "{T}: Tap target creature you control that doesn't have the same name as another permanent you control.",
  'Whenever another creature dies, put a +1/+1 counter on that creature.',
])('"%s" is refused, not misread', (oracle_text) => {
  expect(
    isSupported(compileCard({ name: 'Custom', type_line: 'Creature', power: '1', toughness: '1', oracle_text })),
  ).toBe(false);
});
