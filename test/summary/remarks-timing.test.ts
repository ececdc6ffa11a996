import { activate, advance, attack, block, cast, holding, ONE, on, RESOLVE, worn } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('remarks on copies', [
  [
    'say what the exceptions are (707.9b)',
    asking({ alice: holding('Croaking Counterpart', 'Hill Giant') }, cast('Croaking Counterpart', ['Hill Giant'])),
    { says: /except that it is a Frog, green and 1\/1/ },
  ],
  [
    'explain the legend rule for a copy that is not legendary (704.5j)',
    asking({ alice: holding('Spark Double', 'Isamaru, Hound of Konda'), choices: [true] }, cast('Spark Double')),
    { says: /only one Isamaru[^.]* is legendary/ },
  ],
  [
    'leave the legend rule out where neither is legendary',
    asking({ alice: holding('Spark Double', 'Hill Giant'), choices: [true] }, cast('Spark Double')),
    { omits: /legend rule/ },
  ],
]);

testRemarks('remarks on abilities that stay quiet', [
  [
    'name one whose source has left (113.6)',
    asking(
      { alice: holding(['Shock', 'Memnite'], 'Soul Warden') },
      cast('Shock', ['Soul Warden']),
      RESOLVE,
      cast('Memnite'),
    ),
    { says: /Soul Warden's ability does not trigger for what happens once it has left/ },
  ],
  [
    'pass over one whose event never comes',
    asking({ alice: holding(['Shock', 'Opt'], 'Soul Warden') }, cast('Shock', ['Soul Warden']), RESOLVE, cast('Opt')),
    { omits: /does not trigger/ },
  ],
  [
    'do not say that a doubler is idle when it works (603.2d)',
    asking({ alice: holding('Elvish Visionary', 'Panharmonicon') }, cast('Elvish Visionary')),
    { omits: /does not make/ },
  ],
  [
    'do not say that a source has lost a trigger that it still has (113.7a)',
    asking({ alice: holding(['Elvish Visionary', 'Opt']) }, cast('Elvish Visionary'), ONE, cast('Opt')),
    { omits: /no longer has/ },
  ],
]);

testRemarks('remarks on declarations', [
  [
    'say that an attack stands (506.4a)',
    asking(
      { alice: on('Hill Giant'), bob: holding('Pacifism', 'Vedalken Orrery') },
      attack('Hill Giant'),
      cast('Pacifism', ['Hill Giant']),
      advance('end'),
    ),
    { says: /attack stands although Pacifism's ability would now forbid it/ },
  ],
  [
    'do not doubt a defender that may attack',
    asking({ alice: on('Wall of Swords', 'High Alert') }, attack('Wall of Swords'), advance('end')),
    { omits: /attack stands/ },
  ],
  [
    'do not deny the damage of a creature that deals its toughness (510.1a)',
    asking({ alice: on('Ornithopter', 'High Alert') }, attack('Ornithopter'), advance('end')),
    { omits: /no combat damage/ },
  ],
  [
    'do not doubt an ordinary block',
    asking(
      { alice: on('Hill Giant', worn('Bonesplitter', 'Hill Giant')), bob: on('Memnite') },
      attack('Hill Giant'),
      block('Memnite', 'Hill Giant'),
    ),
    { omits: /block stands/ },
  ],
  [
    'do not call an adapting that works idle (701.46a)',
    asking({ alice: on('Aeromunculus') }, activate('Aeromunculus')),
    { omits: /does nothing/ },
  ],
]);
