import { cast, holding, on, playLand, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('a summary tells apart', [
  [
    'the token that the legend rule leaves, from the one that dies',
    asking({ alice: holding('Bonny Pall, Clearcutter', 'Doubling Season') }, cast('Bonny Pall, Clearcutter')),
    { says: /Beau Token dies.*The remaining Beau Token is now a 20\/20/ },
  ],
  [
    'but not a token that is alone',
    asking({ alice: holding('Bonny Pall, Clearcutter') }, cast('Bonny Pall, Clearcutter')),
    { says: /a Beau Token, which is now a 20\/20/, omits: /remaining/ },
  ],
  [
    "a copy's targeting, from its original's",
    asking(
      { alice: holding(['Shock', 'Twincast']), bob: { ...on("Shapers' Sanctuary", 'Craw Wurm'), library } },
      cast('Shock', ['Craw Wurm']),
      cast('Twincast', ['Shock']),
      RESOLVE,
    ),
    { says: /When the copy of Shock targets Craw Wurm, Shapers' Sanctuary's ability triggers/ },
  ],
  [
    'the two abilities that a land loses as it enters',
    asking({ alice: holding('Scoured Barrens'), bob: on('Blood Moon') }, playLand('Scoured Barrens')),
    { says: /Blood Moon takes away "[^"]* enters tapped.*does not trigger: Blood Moon has taken it away/ },
  ],
  [
    "a keyword's exclamation mark, from the end of a sentence",
    asking({ alice: holding('Glimmer Lens') }, cast('Glimmer Lens')),
    { says: /its ability triggers \(rule 702\.163a\)/, omits: /!/ },
  ],
]);
