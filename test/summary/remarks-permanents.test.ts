import { activate, advance, attack, block, cast, holding, ISAMARU, MARKED, on, RESOLVE } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('remarks on permanents and combat', [
  [
    'name what a copy does not get (707.2)',
    asking({ alice: holding('Cackling Counterpart', MARKED) }, cast('Cackling Counterpart', ['Memnite'])),
    { says: /what is printed on Memnite, but not its \+1\/\+1 counter\b/ },
  ],
  [
    'speak of no counters on a plain original',
    asking({ alice: holding('Cackling Counterpart', 'Memnite') }, cast('Cackling Counterpart', ['Memnite'])),
    { omits: /counters/ },
  ],
  [
    'name what a new object leaves behind (400.7)',
    asking({ alice: holding('Cloudshift', MARKED) }, cast('Cloudshift', ['Memnite'])),
    { says: /comes back as a new object, without its old counters/ },
  ],
  [
    'do not call a face-down land a creature (708.2a)',
    asking(
      { alice: holding('Shock', 'Yedora, Grave Gardener', 'Memnite'), choices: [true] },
      cast('Shock', ['Memnite']),
    ),
    { omits: /2\/2 creature/ },
  ],
  [
    'tell that two first strikers strike together (510.4)',
    asking(
      { alice: on('Youthful Knight'), bob: on('Tundra Wolves') },
      attack('Youthful Knight'),
      block('Tundra Wolves', 'Youthful Knight'),
      advance('main2'),
    ),
    { says: /both strike first, so they deal their damage at the same time/ },
  ],
  [
    'do not have a double striker strike twice when it cannot (702.4b)',
    asking(
      { alice: on('Fencing Ace'), bob: on('Memnite') },
      attack('Fencing Ace'),
      block('Memnite', 'Fencing Ace'),
      advance('main2'),
    ),
    { omits: /double strike, so/ },
  ],
  [
    'do not keep a regenerated blocker in combat (506.4b)',
    asking(
      { alice: holding('Shock', 'Hill Giant'), bob: on('Drudge Skeletons') },
      attack('Hill Giant'),
      block('Drudge Skeletons', 'Hill Giant'),
      cast('Shock', ['Drudge Skeletons']),
      activate('Drudge Skeletons', undefined, { player: 'bob' }),
    ),
    { omits: /stays in combat/ },
  ],
  [
    "tell that a commander's other damage does not count (903.10a)",
    asking(
      { format: 'commander', alice: holding("Soul's Fire", ISAMARU) },
      cast("Soul's Fire", ['Isamaru, Hound of Konda', 'bob']),
    ),
    { says: /not combat damage, so it does not count as commander damage/ },
  ],
  [
    'say what indestructible is no help against (701.21a)',
    asking({ alice: holding('Diabolic Edict'), bob: on('Darksteel Myr') }, cast('Diabolic Edict', ['bob'])),
    { says: /Indestructible does not save Darksteel Myr from being sacrificed/ },
  ],
  [
    'name the replacement effects that each apply once (614.5)',
    asking({ alice: holding('Battlegrowth', '2 Hardened Scales', 'Memnite') }, cast('Battlegrowth', ['Memnite'])),
    { says: /Each Hardened Scales applies once/ },
  ],
  [
    'give no last word to an effect that changes another ability (613.7)',
    asking(
      { alice: holding(['Unnatural Speed', 'Canopy Claws'], 'Wind Drake') },
      cast('Canopy Claws', ['Wind Drake']),
      RESOLVE,
      cast('Unnatural Speed', ['Wind Drake']),
    ),
    { omits: /last word/ },
  ],
  [
    'give no last word to an ability that cannot be gained (113.11)',
    asking({ alice: holding('Jump', 'Hill Giant'), bob: on('Archetype of Imagination') }, cast('Jump', ['Hill Giant'])),
    { omits: /last word/ },
  ],
  [
    'do not take counters from a card that keeps them',
    asking(
      { alice: holding('Cloudshift', { card: 'Skullbriar, the Walking Grave', counters: { '+1/+1': 2 } }) },
      cast('Cloudshift', ['Skullbriar, the Walking Grave']),
    ),
    { omits: /without its old counters/ },
  ],
]);
