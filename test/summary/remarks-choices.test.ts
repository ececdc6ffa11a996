import { activate, advance, cast, holding, on, playLand, RESOLVE } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('remarks on choices, searches and limits', [
  [
    'name the card that a search passes over (205.4c)',
    asking({ alice: { hand: ['Lay of the Land'], library: ['Rakdos Guildgate'] } }, cast('Lay of the Land')),
    { says: /passes over Rakdos Guildgate: it is not basic/ },
  ],
  [
    'name none of a long library',
    asking({ alice: { hand: ['Lay of the Land'], library: ['20 Rakdos Guildgate'] } }, cast('Lay of the Land')),
    { omits: /passes over/ },
  ],
  [
    'do not say that a land which reveals nothing lacks a type itself',
    asking({ alice: holding('Port Town') }, playLand('Port Town')),
    { omits: /is not a Plains/ },
  ],
  [
    'do not call an optional choice required',
    asking({ alice: on('Temur Sabertooth', 'Hill Giant') }, activate('Temur Sabertooth')),
    { says: /a choice, not a target/, omits: /required/ },
  ],
  [
    'do not say that a card chosen in a hand is known to the next player (101.4a)',
    asking({ alice: holding(['Show and Tell', 'Memnite']), bob: holding('Hill Giant') }, cast('Show and Tell')),
    { omits: /knowing/ },
  ],
  [
    'say how a card works if that is all that is asked',
    asking({ alice: holding(['Tormenting Voice', 'Forest']) }, cast('Tormenting Voice')),
    { says: /pays the additional cost/ },
  ],
  [
    'leave it out once the request has gone on to something else',
    asking(
      { alice: holding(['Tormenting Voice', 'Forest'], 'Hill Giant'), bob: holding('Lightning Bolt') },
      cast('Tormenting Voice'),
      RESOLVE,
      advance('end'),
      cast('Lightning Bolt', ['Hill Giant']),
    ),
    { omits: /additional cost/ },
  ],
  [
    'let a commander that is fetched from the command zone leave it by default (903.9b)',
    asking(
      { format: 'commander', alice: { battlefield: ['Command Beacon'], command: ['Isamaru, Hound of Konda'] } },
      activate('Command Beacon', undefined, { ability: 2 }),
    ),
    { says: /puts Isamaru, Hound of Konda into alice's hand/ },
  ],
]);
