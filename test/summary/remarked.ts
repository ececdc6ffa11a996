import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { ask } from './ask.js';

export const asking = (board, ...actions) => ask('', '', board, ...actions).request;
export const library = ['9 Forest'];

/** Each case is a title, a request, and what its summary `says` or `omits`. */
export function testRemarks(topic, cases) {
  describe.skipIf(!hasSharedCards())(topic, () => {
    const arbiter = hasSharedCards() && createArbiter(sharedCatalog());
    test.each(cases)('%s', (_, request, { says, omits }) => {
      const { summary } = arbiter.resolve(arbiter.parse(request));
      expect.hasAssertions();
      if (says) expect(summary).toMatch(says);
      if (omits) expect(summary).not.toMatch(omits);
    });
  });
}
