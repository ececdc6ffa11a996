import { activate, advance, attack, cast, holding, ONE, on, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const pump = activate('Dragon Whelp');

testRemarks('remarks on triggered abilities', [
  [
    'cite why an ability triggers for each of several (603.2c)',
    asking({ alice: holding('Raise the Alarm', 'Soul Warden') }, cast('Raise the Alarm')),
    { says: /Soul Warden's ability twice \(rules 603\.6a and 603\.2c\)/ },
  ],
  [
    'count what "one or more" takes together (603.2c)',
    asking({ alice: holding('Raise the Alarm', 'Woodland Champion') }, cast('Raise the Alarm')),
    { says: /triggers only once for the 2 permanents entering together/ },
  ],
  [
    'do not call delayed abilities instances of one ability (113.2c)',
    asking({ alice: on('Dragon Whelp') }, pump, pump, pump, pump, RESOLVE, advance('end')),
    { omits: /instance/ },
  ],
  [
    'do not count the points of combat damage',
    asking(
      { alice: { ...on('Shadowmage Infiltrator', 'Glorious Anthem'), library } },
      attack('Shadowmage Infiltrator'),
      advance('main2'),
    ),
    { omits: /once for/ },
  ],
  [
    'say why a spell is historic (700.6)',
    asking({ alice: { ...holding('Memnite', 'Jhoira, Weatherlight Captain'), library } }, cast('Memnite')),
    { says: /Memnite is historic, as it is an artifact/ },
  ],
  [
    'say that a creature dies before its ability can save it (704.3)',
    asking({ alice: holding('Lightning Bolt'), bob: on('Fungusaur') }, cast('Lightning Bolt', ['Fungusaur'])),
    { says: /Fungusaur dies before its ability can go on the stack/ },
  ],
  [
    'say that a spell was countered under its trigger (113.7a)',
    asking(
      { alice: holding('Shock', 'Guttersnipe'), bob: holding('Counterspell') },
      cast('Shock', ['bob']),
      cast('Counterspell', ['Shock'], BOB),
    ),
    { says: /resolves though Shock has been countered/ },
  ],
  [
    'tell of a linked ability that has nothing to return yet (607.2a)',
    asking(
      { alice: holding(['Journey to Nowhere', 'Disenchant']), bob: on('Hill Giant') },
      cast('Journey to Nowhere'),
      ONE,
      cast('Disenchant', ['Journey to Nowhere']),
    ),
    { says: /none is exiled with Journey to Nowhere at this point/ },
  ],
  [
    'are silent on a linked ability that finds its card',
    asking(
      { alice: holding(['Journey to Nowhere', 'Disenchant']), bob: on('Hill Giant') },
      cast('Journey to Nowhere'),
      RESOLVE,
      cast('Disenchant', ['Journey to Nowhere']),
    ),
    { omits: /607\.2a/ },
  ],
  [
    'tell why a delayed ability loses a creature that has come back (400.7)',
    asking(
      { alice: { ...holding('Cloudshift', 'Whip of Erebos'), graveyard: ['Hill Giant'] } },
      activate('Whip of Erebos', ['Hill Giant']),
      RESOLVE,
      cast('Cloudshift', ['Hill Giant']),
      RESOLVE,
      advance('end'),
    ),
    { says: /not exile Hill Giant, because that permanent has left the battlefield and come back/ },
  ],
  [
    'quote what is counted after a response (608.2h)',
    asking(
      { alice: holding('Congregate', 'Memnite', 'Hill Giant'), bob: holding('Shock') },
      cast('Congregate', ['alice']),
      cast('Shock', ['Memnite'], BOB),
    ),
    { says: /"for each creature on the battlefield" counts 1/ },
  ],
  [
    'do not count the whole turn for "before it"',
    asking({ alice: holding('Shock', 'Thousand-Year Storm') }, cast('Shock', ['bob'])),
    { omits: /whole turn/ },
  ],
  [
    'say why evolve does not trigger (702.100a)',
    asking({ alice: holding('Memnite', 'Experiment One') }, cast('Memnite')),
    { says: /Memnite has neither greater power nor greater toughness than Experiment One/ },
  ],
]);
