import { activate, cast, holding, on, RESOLVE } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOLT = 'Lightning Bolt';
const twincast = (spell, targets, choices, bob = on('Hill Giant', 'Craw Wurm')) =>
  asking(
    { alice: holding([spell, 'Twincast']), bob, choices },
    cast(spell, targets),
    cast('Twincast', [spell]),
    RESOLVE,
  );

testRemarks('copies', [
  [
    'a new target',
    twincast('Murder', ['Hill Giant'], [true]),
    { says: /copies Murder, and the copy gets a new target, Craw Wurm \(rule 707\.10c\)/ },
  ],
  ['the same target', twincast(BOLT, ['bob'], []), { omits: /gets a new target/ }],
  [
    'one for each that it could target',
    asking(
      { alice: holding(BOLT), bob: on('Precursor Golem', 'Woodland Changeling', 'Universal Automaton') },
      ...[cast(BOLT, ['Precursor Golem']), RESOLVE],
    ),
    { says: /once for each other target that the effect allows: .*707\.10d/, omits: /×2/ },
  ],
  [
    'a spell that was countered',
    asking(
      { alice: holding(BOLT, 'Swarm Intelligence'), bob: holding('Counterspell') },
      ...[cast(BOLT, ['bob']), cast('Counterspell', [BOLT]), RESOLVE],
    ),
    { says: /copies Lightning Bolt as it last was on the stack/ },
  ],
  [
    'no mana is spent on a copy',
    twincast('Tundra Fumarole', ['Craw Wurm'], []),
    { says: /No mana was spent on the copy.*The copy of Tundra Fumarole produces no mana/ },
  ],
  [
    'the exceptions of eternalize',
    asking(
      { alice: { hand: ['Clone'], graveyard: ['Adorned Pouncer'] } },
      ...[activate('Adorned Pouncer'), RESOLVE, cast('Clone'), RESOLVE],
    ),
    { says: /The copy is a 4\/4 with no mana cost too, .*707\.9b/ },
  ],
]);

const HARUSPEX = { card: 'Grim Haruspex', faceDown: true };

testRemarks('abilities that come to nothing', [
  [
    'life that comes too late',
    asking(
      { alice: { ...holding('Dusk Legion Zealot', 'Sheoldred, the Apocalypse'), life: 1, library } },
      ...[cast('Dusk Legion Zealot'), RESOLVE],
    ),
    { says: /has triggered, but alice loses before it can be put on the stack \(rule 704\.3\)/ },
  ],
  [
    'the trigger of a face-down card',
    asking({ alice: holding(BOLT, HARUSPEX, 'Memnite') }, cast(BOLT, ['Memnite']), RESOLVE),
    { says: /Face down, Grim Haruspex has none of its own abilities.*708\.2/ },
  ],
  [
    'a face-down card that had nothing to trigger on',
    asking({ alice: holding(BOLT, HARUSPEX) }, cast(BOLT, ['bob']), RESOLVE),
    { omits: /Haruspex/ },
  ],
]);
