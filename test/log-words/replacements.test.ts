import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { ask, cast, holding, on, whatIf } from '../summary/ask.js';
import { arbiter } from './told.js';

const replaced = (board, ...actions) =>
  arbiter
    .resolve(arbiter.parse(ask('', '', board, ...actions).request))
    .events.filter(({ type }) => type === 'replaced')
    .map(({ text }) => text);

describe.skipIf(!hasSharedCards())('the entry of a replacement', () => {
  test('does not read as if nothing were done when its result is replaced in turn', () => {
    expect(replaced({ alice: on('2 Thought Reflection') }, whatIf('Draw a card.'))[0]).toBe(
      'alice does not draw a card; instead the following happens, because of Thought Reflection.',
    );
  });

  test('tells the new recipient of damage from its namesake', () => {
    const bob = on({ card: 'Palisade Giant', id: 'first' }, 'Palisade Giant');
    expect(replaced({ alice: holding('Shock'), bob }, cast('Shock', ['first']))[0]).toContain(
      'to Palisade Giant goes to another Palisade Giant instead',
    );
  });
});
