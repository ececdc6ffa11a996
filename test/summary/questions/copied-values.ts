import {
  activate,
  advance,
  ask,
  attack,
  cast,
  holding,
  landless,
  on,
  playLand,
  RESOLVE,
  SOLDIER,
  whatIf,
} from '../ask.js';

/** What a copy takes from its original. */
export const COPIED_VALUES = [
  ask(
    'What does Kiki-Jiki make from a Clone?',
    '707.3 or 707.2',
    { alice: on('Kiki-Jiki, Mirror Breaker', { card: 'Clone', copyOf: 'Hill Giant', id: 'clone' }) },
    activate('Kiki-Jiki, Mirror Breaker', ['clone']),
  ),
  ask(
    "Does Narset's Reversal's copy trigger Guttersnipe?",
    '707.10',
    { alice: holding('Divination'), bob: holding("Narset's Reversal", 'Guttersnipe') },
    cast('Divination'),
    cast("Narset's Reversal", ['Divination']),
  ),
  ask(
    "Does Kiki-Jiki's token trigger on entering?",
    '707.5 or 603.6a',
    { alice: on('Kiki-Jiki, Mirror Breaker', 'Elvish Visionary') },
    activate('Kiki-Jiki, Mirror Breaker', ['Elvish Visionary']),
  ),
  landless(
    ask(
      'Does Vesuva get the enter trigger of the land it copies?',
      '707.5 or 603.6a',
      { alice: holding('Vesuva'), bob: on('Radiant Fountain'), choices: [true] },
      playLand('Vesuva'),
    ),
  ),
  ask(
    'What is Silent Hallcreeper as a copy of a Clone?',
    '707.3 or 707.2',
    { alice: on('Silent Hallcreeper', { card: 'Clone', copyOf: 'Hill Giant', id: 'clone' }), choices: ['3'] },
    attack('Silent Hallcreeper'),
    advance('combatDamage'),
    RESOLVE,
  ),
  ask(
    'Is a copy of Spark Double legendary?',
    '707.9b or 707.3 or 704.5j',
    {
      alice: holding(
        ['Spark Double', 'Clone'].map((card) => ({ card, id: card === 'Clone' ? 'clone' : 'double' })),
        'Isamaru, Hound of Konda',
      ),
      choices: [true, true, 'double'],
    },
    cast('double', undefined, { pay: ['Island', '3 Plains'] }),
    RESOLVE,
    cast('clone'),
  ),
  ask(
    'Is a copy of a kicked Comet Storm kicked?',
    '707.10 or 707.2',
    { alice: holding(['Comet Storm', 'Twincast']), bob: on('Craw Wurm') },
    cast('Comet Storm', ['bob', 'Craw Wurm'], { x: 2, using: 'multikicker', pay: ['2 Mountain', '3 Plains'] }),
    cast('Twincast', ['Comet Storm']),
  ),
  ask(
    'Is Spark Double a token as a copy of a token?',
    '707.2 or 111.1 or 111.3',
    { alice: holding('Spark Double', SOLDIER), choices: [true] },
    cast('Spark Double'),
  ),
  landless(
    ask(
      'Does Vesuva copy an animation or counters?',
      '707.2',
      { alice: holding('Vesuva', { card: 'Mutavault', counters: { '+1/+1': 1 } }), choices: [true] },
      whatIf("Target land becomes a 3/3 creature until end of turn. It's still a land.", ['Mutavault']),
      playLand('Vesuva'),
    ),
  ),
  ask(
    "Does Dualcaster Mage's copy keep the target?",
    '707.10c or 707.10 or 115.7d',
    { alice: holding(['Shock', 'Dualcaster Mage']) },
    cast('Shock', ['bob'], { pay: ['Mountain'] }),
    cast('Dualcaster Mage'),
  ),
];
