import { expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { activate, cast, holding, on } from './ask.js';
import { asking, library } from './remarked.js';

test.skipIf(!hasSharedCards())('a library is shuffled though nothing is left to go into it (701.24c)', () => {
  const arbiter = createArbiter(sharedCatalog());
  const request = asking(
    { alice: { ...on('Elixir of Immortality'), library }, bob: holding('Boomerang') },
    activate('Elixir of Immortality'),
    cast('Boomerang', ['Elixir of Immortality']),
  );
  const { events } = arbiter.resolve(arbiter.parse(request));
  expect(events.filter(({ type }) => type === 'shuffled').map(({ player }) => player)).toEqual(['alice']);
});
