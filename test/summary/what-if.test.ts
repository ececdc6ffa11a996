import { cast, holding, on, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('a "what if" is explained as a spell is', [
  [
    'its targets go by their names',
    asking({}, whatIf('Target player skips their next draw step.', ['bob'])),
    { says: /^bob skips their next draw step/ },
  ],
  [
    'its "if" is told (608.2c)',
    asking(
      { alice: { ...on('Hill Giant'), library } },
      whatIf('Draw a card. If you control a Giant, draw two cards instead.'),
    ),
    { says: /alice draws 2 cards, because alice controls a Giant \(rule 608\.2c\)/ },
  ],
  [
    'an amount of 0 is why nothing happens (608.2h)',
    asking({}, whatIf('You gain X life, where X is the number of creatures you control.')),
    { says: /alice gains no life, because "the number of creatures you control" is 0/ },
  ],
  [
    'what is paid for it is told (118.12)',
    asking({ alice: { mana: '{G}' } }, whatIf("Pay {G}. If you don't, you lose 5 life.")),
    { says: /alice pays \{G\}/, omits: /changes nothing/ },
  ],
  [
    'one that comes in response is not taken for the spell',
    asking({ alice: { ...holding('Divination'), library } }, cast('Divination'), whatIf('You gain 2 life.')),
    { says: /The "what if" resolves: alice gains 2 life/ },
  ],
  [
    'a later one goes by its place',
    asking(
      { bob: on('Memnite', 'Hill Giant') },
      whatIf('Destroy target creature.', ['Memnite']),
      whatIf('Exile target creature.', ['Hill Giant']),
    ),
    { says: /^The "what if" destroys Memnite.* The second "what if" exiles Hill Giant/ },
  ],
]);
