import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../../tools/shared-cards.js';

describe.skipIf(!hasSharedCards())('"behold a Dragon or pay {1}" (701.4a, 601.2h)', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());
  const castWith = (battlefield, ...hand) =>
    arbiter.resolve(
      arbiter.parse({
        state: {
          players: [
            { id: 'alice', battlefield, hand: ['Caustic Exhale', ...hand] },
            { id: 'bob', battlefield: ['Memnite'] },
          ],
        },
        actions: [{ type: 'cast', card: 'Caustic Exhale', targets: ['Memnite'] }],
        options: { decisions: 'default' },
      }),
    ).events;
  const paid = (events) => events.find(({ type }) => type === 'manaPaid').mana;

  test('cannot be paid with neither', () => {
    expect(() => castWith(['Swamp'])).toThrow(/Dragon/);
  });

  test('takes the mana if there is no Dragon', () => {
    expect(paid(castWith(['2 Swamp']))).toBe('{B}{B}');
  });

  test('reveals a Dragon that is in the hand', () => {
    const events = castWith(['Swamp'], 'Shivan Dragon');
    expect(paid(events)).toBe('{B}');
    expect(events.find(({ type }) => type === 'revealed').text).toContain('Shivan Dragon');
  });
});
