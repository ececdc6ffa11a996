import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import {
  activate,
  ask,
  attack,
  block,
  cast,
  holding,
  landless,
  on,
  playLand,
  RESOLVE,
  SOLDIER,
} from '../summary/ask.js';
import { arbiter } from './told.js';

const GIANT = 'Hill Giant';
const BEARS = 'Grizzly Bears';
const withLands = (board, ...actions) => ask('', '', board, ...actions).request;
const noLands = (board, ...actions) => landless(ask('', '', board, ...actions)).request;
const stoked = (helpers, ...battlefield) =>
  noLands(
    { alice: holding('Stoke the Flames', BEARS, 'Memnite', ...battlefield), choices: [[BEARS, 'Memnite', ...helpers]] },
    cast('Stoke the Flames', ['bob']),
  );
const angler = (graveyard, ...choices) =>
  noLands({ alice: { ...holding('Gurmag Angler', '3 Swamp'), graveyard }, choices }, cast('Gurmag Angler'));

function refuses(what, cases) {
  describe.skipIf(!hasSharedCards())(what, () => {
    test.each(cases)('%s', (words, request) => {
      expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(words);
    });
  });
}

refuses('a payment with help says what is missing', [
  [
    'with the help of Grizzly Bears, Memnite and Raging Goblin: {R} is missing.',
    stoked(['Raging Goblin'], 'Raging Goblin', GIANT, '2 Forest'),
  ],
  ['only 2 of them can pay for a part of that cost.', stoked(['Craw Wurm'], 'Craw Wurm', GIANT, '2 Mountain')],
  ['({4} is missing without it)', angler(['4 Shock', BEARS], [BEARS])],
  ['{2} is missing. That is with all that delve can pay (rule 702.66a).', angler(['2 Shock'])],
]);

refuses('a cost names what it lacks', [
  [
    'they need 2 other artifacts or creatures to sacrifice, and have only Grizzly Bears.',
    withLands({ alice: on('Mondrak, Glory Dominus', BEARS) }, activate('Mondrak, Glory Dominus')),
  ],
  [
    'they need a Treasure to sacrifice, and control none.',
    withLands({ alice: on('Professional Face-Breaker') }, activate('Professional Face-Breaker')),
  ],
  [
    'Even with the optional cost of Defiler of Vigor, {1} would be missing.',
    noLands({ alice: holding(BEARS, 'Defiler of Vigor') }, cast(BEARS)),
  ],
  [
    'with its affinity ability, in place of {6}{U}: a generic reduction leaves colored mana.',
    noLands({ alice: holding('Thought Monitor', '7 Memnite', 'Mountain') }, cast('Thought Monitor')),
  ],
  ['(X is 4): {1} is missing.', noLands({ alice: holding('Blaze', '4 Mountain') }, cast('Blaze', ['bob'], { x: 4 }))],
]);

refuses('a refusal names what is in the way', [
  [
    'The mana value of Soldier Token is 0.',
    withLands(
      { alice: on('Void Winnower'), bob: on(SOLDIER) },
      attack('Void Winnower'),
      block('soldier', 'Void Winnower'),
    ),
  ],
  [
    'it has shroud, because of Whispersilk Cloak.',
    withLands(
      { alice: holding('Shock', BEARS, { card: 'Whispersilk Cloak', attachedTo: BEARS }) },
      cast('Shock', [BEARS]),
    ),
  ],
  [
    "Zagoth Triome's cycling ability does not work on the battlefield",
    withLands({ alice: on('Zagoth Triome') }, activate('Zagoth Triome', undefined, { ability: 'Cycling' })),
  ],
  ['it is already the postcombat main phase.', withLands({ alice: on(GIANT), turn: { step: 'main2' } }, attack(GIANT))],
  ['it is already past that point.', withLands({ alice: on(GIANT, BEARS) }, attack(GIANT), RESOLVE, attack(BEARS))],
  [
    'Nothing can block: no creature is attacking.',
    withLands({ alice: on(GIANT), bob: on(BEARS) }, block(BEARS, GIANT)),
  ],
]);

const second = (source, more = {}) => activate(source, undefined, { ability: 2, ...more });

refuses('a cost says why its sources fall short', [
  [
    'Cabal Coffers makes no mana ("{2}, {T}: Add {B} for each',
    noLands({ alice: holding('Dark Ritual', 'Cabal Coffers') }, cast('Dark Ritual')),
  ],
  [
    'Exotic Orchard makes only {U}',
    noLands({ alice: holding('Shock', 'Exotic Orchard'), bob: on('Island') }, cast('Shock', ['bob'])),
  ],
  [
    "{U/B} is missing. None of alice's other permanents makes that mana.",
    noLands({ alice: on('Sunken Ruins', 'Sol Ring') }, second('Sunken Ruins')),
  ],
  [
    "{2} is missing. Hedron Archive can't be tapped both",
    withLands({ alice: on('Hedron Archive') }, second('Hedron Archive', { pay: ['Hedron Archive'] })),
  ],
  [
    'they need a card in their library to mill, and have none.',
    withLands({ alice: { ...on('Millikin'), library: [] } }, activate('Millikin')),
  ],
  [
    'they have 3. With "pay {2}", alice cannot pay {2}{R} for Redirect Lightning: {2} is missing.',
    noLands(
      { alice: { ...holding('Redirect Lightning', 'Mountain'), life: 3 }, bob: holding('Shock', 'Mountain') },
      cast('Shock', ['alice']),
      cast('Redirect Lightning', ['Shock']),
    ),
  ],
]);

refuses('an ability or a target that is not there is accounted for', [
  [
    "that condition is not met: alice's speed is 1 (rule 702.178a).",
    withLands({ alice: on('Muraganda Raceway') }, second('Muraganda Raceway')),
  ],
  [
    'Blood Moon has taken away "{2}, {T}: You gain',
    withLands({ alice: on('Tomb of the Spirit Dragon', 'Blood Moon') }, second('Tomb of the Spirit Dragon')),
  ],
  [
    'as it is the source itself.',
    withLands({ alice: on('Dour Port-Mage', BEARS) }, activate('Dour Port-Mage', ['Dour Port-Mage'])),
  ],
  [
    'It has "target nonland permanent an opponent controls" only if the gift is promised.',
    withLands(
      { alice: holding('Into the Flood Maw'), bob: on('Sol Ring', BEARS), choices: [false] },
      cast('Into the Flood Maw', ['Sol Ring']),
    ),
  ],
]);

const picking = (alice, choices, action) => withLands({ alice, bob: on(GIANT), choices }, action);

refuses('an answer that is not among the options says why', [
  [
    'Bayou cannot be chosen: it is not basic.',
    picking({ ...on('Evolving Wilds'), library: ['Forest', 'Island', 'Bayou'] }, ['Bayou'], activate('Evolving Wilds')),
  ],
  [
    'Grizzly Bears cannot be chosen: it is not a Goblin.',
    picking(on('Skirk Prospector', 'Raging Goblin', BEARS), [BEARS], activate('Skirk Prospector')),
  ],
  [
    'Grizzly Bears cannot be chosen: it is in a hand.',
    picking(holding(BEARS, 'Skirk Prospector', 'Raging Goblin'), [BEARS], activate('Skirk Prospector')),
  ],
  [
    'as alice controls it.',
    picking(holding('Battlegrowth', 'All Will Be One', BEARS), [BEARS], cast('Battlegrowth', [BEARS])),
  ],
]);

refuses('a refusal keeps to the point', [
  [
    '{G} is missing. Wooded Foothills makes no mana.',
    noLands({ alice: holding('Llanowar Elves', 'Wooded Foothills') }, cast('Llanowar Elves')),
  ],
  [
    "{B} is missing. None of alice's permanents makes that mana.",
    noLands({ alice: holding('Dark Ritual', 'Adarkar Wastes') }, cast('Dark Ritual')),
  ],
  [
    "Migration Path's cycling is an activated ability, not a way to cast it.",
    withLands({ alice: holding('Migration Path') }, cast('Migration Path', undefined, { using: 'cycling' })),
  ],
  [
    'played 2 lands this turn, and may play only 1.',
    withLands({ alice: { hand: ['Bayou'], landsPlayed: 2 } }, playLand('Bayou')),
  ],
  [
    /its power is 3 and would have to be at most 2\..* with power 2 or less/,
    picking(
      { ...holding('Imperial Recruiter'), library: [BEARS, 'Memnite', GIANT] },
      [GIANT],
      cast('Imperial Recruiter'),
    ),
  ],
  [
    /as it is a token\. The question/,
    withLands(
      { alice: holding('Skyclave Apparition'), bob: on(BEARS, SOLDIER), choices: ['soldier'] },
      cast('Skyclave Apparition'),
    ),
  ],
]);
