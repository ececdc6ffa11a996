import { expect, test } from 'vitest';
import { play } from '../../support/play.js';

test('an attack is one trigger and one gain of life', () => {
  const game = play({ alice: { battlefield: ['Path of Bravery', "Ajani's Pridemate", '2 Grizzly Bears'] } });
  game.attack("Ajani's Pridemate", 'Grizzly Bears', 'Grizzly Bears').resolve();
  expect(game.events('lifeGained').map(({ amount }) => amount)).toEqual([3]);
  expect(game.counters("Ajani's Pridemate")).toEqual({ '+1/+1': 1 });
});

test('attackers are counted on resolution, with those that entered attacking, which trigger nothing (508.4)', () => {
  const { outcomes } = play(
    { alice: { battlefield: ['Path of Bravery', 'Hero of Bladehold'] } },
    { until: 'stackEmpty' },
  )
    .attack('Hero of Bladehold')
    .outcomes();
  expect(new Set(outcomes.map(({ state }) => state.players[0].life))).toEqual(new Set([21, 23]));
  for (const { events } of outcomes) expect(events.filter(({ type }) => type === 'lifeGained')).toHaveLength(1);
});

test('an attacker that has left is not counted', () => {
  const game = play({
    alice: { battlefield: ['Path of Bravery', 'Grizzly Bears', 'Hill Giant'] },
    bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
  });
  game.attack('Grizzly Bears', 'Hill Giant').cast('Lightning Bolt', 'Grizzly Bears').resolve();
  expect(game.life('alice')).toBe(21);
});

test('lifelink switches the bonus on before lethal damage is checked (704.3)', () => {
  const game = play({
    alice: { life: 17, battlefield: ['Path of Bravery', 'Child of Night'] },
    bob: { battlefield: ['Llanowar Elves'] },
  });
  game.attack('Child of Night').block(['Llanowar Elves', 'Child of Night']);
  expect(game.pt('Child of Night')).toBe('2/1');
  expect(game.advance('combatDamage').life('alice')).toBe(20);
  expect(game.permanent('Child of Night')).toMatchObject({ damage: 1, current: { toughness: 2 } });
});

const teams = (life: number) => ({
  alice: { team: 'a', life, battlefield: ['Path of Bravery', 'Grizzly Bears'] },
  bob: { team: 'a', life },
  carol: { team: 'b' },
  dave: { team: 'b' },
});

test.each([
  ['constructed', 20],
  ['commander', 40],
  ['twoHeadedGiant', 30],
])('the starting life total in %s is %i', (format, start) => {
  const at = (life: number) => {
    const alice = { life, battlefield: ['Path of Bravery', 'Grizzly Bears'] };
    return play({ format, ...(format === 'twoHeadedGiant' ? teams(life) : { alice }) }).pt('Grizzly Bears');
  };
  expect([at(start - 1), at(start)]).toEqual(['2/2', '3/3']);
});
