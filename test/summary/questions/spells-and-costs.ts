import { activate, ask, attack, block, cast, holding, on, RESOLVE, whatIf } from '../ask.js';

/** What a spell or an ability costs, and when it can be begun. */
export const SPELLS_AND_COSTS = [
  ask(
    'Can Spell Snare counter an overloaded, taxed Damn?',
    '118.9c or 202.3 or 118.9d',
    { alice: holding('Damn'), bob: holding('Spell Snare', 'Thalia, Guardian of Thraben') },
    cast('Damn', undefined, { using: 'overload' }),
    cast('Spell Snare', ['Damn']),
  ),
  ask(
    "Can Three Steps Ahead's copy mode be chosen with nothing to copy?",
    '700.2a or 601.2c',
    { alice: holding('Three Steps Ahead') },
    cast('Three Steps Ahead', undefined, { modes: [2, 3] }),
  ),
  ask(
    'Can Dawn be cast right after Dusk, before the opponent acts?',
    '117.3b or 702.127a',
    { alice: { hand: ['Dusk // Dawn'], graveyard: ['Memnite'] }, bob: on('Hill Giant', "Tormod's Crypt") },
    cast('Dusk // Dawn', undefined, { face: 'Dusk', pay: ['2 Plains', '2 Island'] }),
    RESOLVE,
    cast('Dusk // Dawn', undefined, { face: 'Dawn' }),
  ),
  ask(
    "Does Marvin have another creature's triggered ability?",
    '602.1 or 113.3b or 113.3c',
    { alice: holding('Memnite', 'Marvin, Murderous Mimic', 'Soul Warden') },
    cast('Memnite'),
  ),
  ask(
    'Can a copy of Great Train Heist have other modes?',
    '700.2g or 707.10',
    { alice: holding(['Great Train Heist', 'Twincast'], 'Hill Giant') },
    cast('Great Train Heist', undefined, { modes: [2], pay: ['3 Mountain'] }),
    cast('Twincast', ['Great Train Heist']),
  ),
  ask(
    "Is Eldritch Immunity's overload cost reduced?",
    '601.2f or 118.9d',
    { alice: holding('Eldritch Immunity', 'Goblin Electromancer', 'Wastes') },
    cast('Eldritch Immunity', undefined, { using: 'overload' }),
  ),
  ask(
    "Can Fling's creature be killed in response?",
    '601.2h or 601.2i or 601.2c',
    { alice: holding('Fling', 'Hill Giant'), bob: holding('Murder') },
    cast('Fling', ['bob']),
    cast('Murder', ['Hill Giant']),
  ),
  ask(
    "Can Tezzeret's X be more than his loyalty?",
    '606.6 or 118.3',
    { alice: { ...on('Tezzeret the Seeker'), library: ['Gilded Lotus'] } },
    activate('Tezzeret the Seeker', undefined, { ability: 2, x: 5 }),
  ),
  ask(
    'Can Endless One block under Void Winnower?',
    '202.3e or 107.3g or 509.1b',
    { alice: on('Void Winnower'), bob: on({ card: 'Endless One', counters: { '+1/+1': 3 } }) },
    attack('Void Winnower'),
    block('Endless One', 'Void Winnower'),
  ),
  ask(
    'Can Skyclave Apparition exile a big Endless One?',
    '202.3e or 107.3g',
    { alice: holding('Skyclave Apparition'), bob: on({ card: 'Endless One', counters: { '+1/+1': 6 } }) },
    cast('Skyclave Apparition'),
  ),
  ask(
    'Can a cascaded Vandalblast be overloaded?',
    '118.9a',
    { alice: { hand: ['Bloodbraid Elf'], library: ['Vandalblast', 'Forest'] }, bob: on('Sol Ring', 'Bonesplitter') },
    cast('Bloodbraid Elf'),
  ),
  ask(
    'What does Bolt Bend cost with a tax and its reduction?',
    '601.2f',
    { alice: holding('Shock', 'Thalia, Guardian of Thraben'), bob: holding('Bolt Bend', 'Craw Wurm') },
    cast('Shock', ['bob']),
    cast('Bolt Bend', ['Shock']),
  ),
  ask(
    'Can Key to the City be paid for twice?',
    '118.12 or 603.2c or 603.5',
    { alice: on({ card: 'Key to the City', tapped: true }), choices: [true] },
    whatIf('Untap target artifact.', ['Key to the City']),
  ),
  ask(
    "Can Great Train Heist's last mode be chosen against hexproof?",
    '700.2a or 601.2c or 702.11c',
    { alice: holding('Great Train Heist'), bob: on('Leyline of Sanctity') },
    cast('Great Train Heist', undefined, { modes: [3] }),
  ),
  ask(
    'What is X for Spark Double as Endless One?',
    '107.3m or 107.3g or 202.3e',
    { alice: holding('Spark Double', { card: 'Endless One', counters: { '+1/+1': 4 } }), choices: [true] },
    cast('Spark Double'),
  ),
];
