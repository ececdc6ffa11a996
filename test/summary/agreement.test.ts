import { advance, attack, cast, holding, on, RESOLVE } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const BLOCKS = {
  type: 'block',
  blocks: [
    { blocker: 'Memnite', attacker: 'Hill Giant' },
    { blocker: 'Ornithopter', attacker: 'Craw Wurm' },
  ],
};

testRemarks('a summary agrees in number', [
  [
    'for two attackers whose blockers have left (509.1h)',
    asking(
      { alice: holding('Volcanic Fallout', 'Hill Giant', 'Craw Wurm'), bob: on('Memnite', 'Ornithopter') },
      attack('Hill Giant', 'Craw Wurm'),
      BLOCKS,
      cast('Volcanic Fallout'),
      RESOLVE,
      advance('endCombat'),
    ),
    { says: /stay blocked though they have no blocker, and assign no combat damage/ },
  ],
]);
