import { activate, cast, holding, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const fists = (more = {}) =>
  asking(
    { alice: { ...holding('Fists of Flame', 'Hill Giant'), library }, ...more },
    cast('Fists of Flame', ['Hill Giant'], { player: 'alice' }),
  );

testRemarks('a count of the cards drawn this turn', [
  ["has the draw step's card (504.1)", fists(), { says: /Hill Giant is now a 5\/3/ }],
  ['has none before that step', fists({ turn: { step: 'upkeep' } }), { says: /Hill Giant is now a 4\/3/ }],
  [
    'has each draw of the history that names no card (121.2)',
    fists({ history: { thisTurn: [{ type: 'cardDrawn', player: 'alice', count: 2 }] } }),
    { says: /Hill Giant is now a 7\/3/ },
  ],
]);

const arcanist = (...casts) =>
  asking(
    {
      alice: { ...holding(['Elite Arcanist', 'Shock', 'Lightning Bolt'], 'Panharmonicon', 'Fervor'), library },
      choices: [true, 'Shock', true, ...casts],
    },
    cast('Elite Arcanist', undefined, { pay: ['4 Island'] }),
    RESOLVE,
    activate('Elite Arcanist'),
  );

testRemarks('"the copy" of two exiled cards (607.3, 707.12a)', [
  ['may be cast for both', arcanist(true, 'Shock', 'bob', 'Lightning Bolt', 'bob'), { says: /\b15 life/ }],
  ['may be cast for one', arcanist(true, 'Shock', 'bob', []), { says: /\b18 life/ }],
]);
