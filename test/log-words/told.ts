import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { ask } from '../summary/ask.js';

export const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

export const requestOf = (board, ...actions) => arbiter.parse(ask('', '', board, ...actions).request);

export const eventsOf = (board, ...actions) => arbiter.resolve(requestOf(board, ...actions)).events;

/** Each case is the text that an entry of this type must have, then the board and the actions. */
export function told(type, cases) {
  describe.skipIf(!hasSharedCards())(`${type} says`, () => {
    test.each(cases.map(([text, ...play]) => ({ text, play })))('$text', ({ text, play: [board, ...actions] }) => {
      const entries = eventsOf(board, ...actions).filter((event) => event.type === type);
      expect(entries.map((entry) => entry.text)).toContain(text);
    });
  });
}
