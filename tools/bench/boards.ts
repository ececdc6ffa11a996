import assert from 'node:assert/strict';
import type { Arbiter } from '../../src/service/arbiter.js';
import { answer, type Figure } from './figure.js';
import { typicalMilliseconds } from './timing.js';

const TRAVELERS = 3;

/**
 * Four players with 25 permanents each, times `scale`, and a wipe. Each has one Zulaport Cutthroat at any scale:
 * with ten, the game itself would have a hundred times the triggers.
 */
function wipe(scale: number): object {
  const times = (count: number, name: string): string => `${count * scale} ${name}`;
  const battlefield = [
    times(10, 'Plains'),
    times(1, 'Sol Ring'),
    times(2, 'Glorious Anthem'),
    times(1, 'Elvish Archdruid'),
    times(2, 'Llanowar Elves'),
    times(2, 'Serra Angel'),
    times(TRAVELERS, 'Doomed Traveler'),
    `${4 * scale - 1} Grizzly Bears`,
    'Zulaport Cutthroat',
  ];
  const players = ['a', 'b', 'c', 'd'].map((id) => ({
    id,
    life: 40 * scale,
    battlefield,
    hand: id === 'a' ? ['Day of Judgment'] : [],
  }));
  return {
    state: { format: 'commander', players },
    action: { type: 'cast', card: 'Day of Judgment' },
    options: { decisions: 'default' },
  };
}

function timeWipe(arbiter: Arbiter, scale: number): number {
  const request = wipe(scale);
  // Each loses 12 creatures: they gain 12 life, lose 36, and keep 13 permanents and the Travelers' Spirits.
  for (const { life, battlefield } of arbiter.resolve(arbiter.parse(request)).state.players) {
    assert.deepEqual([life, battlefield.length], [16 * scale, (13 + TRAVELERS) * scale]);
  }
  const text = JSON.stringify(request);
  return typicalMilliseconds(() => answer(arbiter, 'resolve', text));
}

export function largeBoards(arbiter: Arbiter): Figure[] {
  const [hundred, thousand] = [timeWipe(arbiter, 1), timeWipe(arbiter, 10)];
  return [
    { name: 'wipe100Ms', value: hundred, atMost: 10 },
    { name: 'wipe1000Ms', value: thousand },
    { name: 'wipeGrowth', value: thousand / hundred, atMost: 20 },
  ];
}

function timeOutcomes(arbiter: Arbiter, alice: object, action: object, lives: number[]): number {
  const request = {
    state: {
      players: [
        { id: 'alice', ...alice },
        { id: 'bob', life: 200 },
      ],
    },
    action,
  };
  const { outcomes, complete } = arbiter.outcomes(arbiter.parse(request));
  assert.deepEqual([complete, outcomes.map(({ state }) => state.players.map(({ life }) => life))], [true, [lives]]);
  const text = JSON.stringify(request);
  return typicalMilliseconds(() => answer(arbiter, 'outcomes', text));
}

export function likeOrders(arbiter: Arbiter): Figure[] {
  const wardens = { battlefield: ['8 Soul Warden', '2 Forest'], hand: ['Grizzly Bears'] };
  const doublers = {
    battlefield: ['2 Furnace of Rath', '2 Dictate of the Twin Gods', "2 Angrath's Marauders", 'Mountain'],
    hand: ['Lightning Bolt'],
  };
  const bolt = { type: 'cast', card: 'Lightning Bolt', targets: ['bob'] };
  return [
    {
      name: 'eightTriggersMs',
      value: timeOutcomes(arbiter, wardens, { type: 'cast', card: 'Grizzly Bears' }, [28, 200]),
      atMost: 10,
    },
    { name: 'sixDoublersMs', value: timeOutcomes(arbiter, doublers, bolt, [20, 200 - 3 * 64]), atMost: 10 },
  ];
}
