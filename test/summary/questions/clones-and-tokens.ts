import { activate, advance, ask, attack, cast, holding, on, playLand, RESOLVE, SOLDIER, worn } from '../ask.js';

/** What a copy of a permanent has, and what becomes of tokens. */
export const CLONES_AND_TOKENS = [
  ask(
    'Does a token come back from Ephemerate?',
    '111.8 or 111.7 or 704.5d',
    { alice: holding('Ephemerate', SOLDIER) },
    cast('Ephemerate', ['soldier']),
    RESOLVE,
  ),
  ask(
    'What happens to the myriad tokens of a legendary creature with Blade of Selves?',
    '704.5j',
    {
      alice: on('Kokusho, the Evening Star', worn('Blade of Selves', 'Kokusho, the Evening Star')),
      carol: {},
      choices: [true],
    },
    attack({ attacker: 'Kokusho, the Evening Star', defender: 'bob' }),
    RESOLVE,
  ),
  ask(
    "Does Scute Swarm's token copy make copies too?",
    '707.2',
    { alice: holding(['Forest', 'Island'], 'Scute Swarm', 'Exploration') },
    playLand('Forest'),
    RESOLVE,
    playLand('Island'),
    RESOLVE,
  ),
  ask(
    'Is Sculpting Steel a token when it copies a Treasure?',
    '707.2 or 111.1',
    {
      alice: holding([{ card: 'Sculpting Steel', id: 'steel' }, 'Boomerang'], {
        token: 'Treasure',
        id: 'loot',
        tapped: true,
      }),
      choices: [true],
    },
    cast('steel'),
    RESOLVE,
    cast('Boomerang', ['steel']),
    RESOLVE,
  ),
  ask(
    'Does a token copy of Glen Elendra Archmage come back with persist?',
    '111.7 or 704.5d or 111.8',
    { alice: holding('Shock'), bob: on({ token: 'copy of Glen Elendra Archmage', id: 'mage' }) },
    cast('Shock', ['mage']),
    RESOLVE,
  ),
  ask(
    'Does Second Harvest copy noncreature tokens?',
    '707.2 or 111.1',
    { alice: holding('Second Harvest', SOLDIER, { token: 'Clue' }) },
    cast('Second Harvest'),
    RESOLVE,
  ),
  ask(
    "Does Second Harvest copy a token's counters, Equipment or being tapped?",
    '707.2',
    {
      alice: holding(
        'Second Harvest',
        { ...SOLDIER, tapped: true, counters: { '+1/+1': 2 } },
        worn('Bonesplitter', 'soldier'),
      ),
    },
    cast('Second Harvest'),
    RESOLVE,
  ),
  ask(
    'What is Spark Double as a copy of a Clone that copies Hill Giant?',
    '707.3 or 707.2',
    { alice: holding('Spark Double', { card: 'Clone', copyOf: 'Hill Giant' }), choices: [true] },
    cast('Spark Double'),
    RESOLVE,
  ),
  ask(
    'Does Silent Hallcreeper copy the counters and Equipment of its target?',
    '707.2',
    {
      alice: on(
        'Silent Hallcreeper',
        { card: 'Hill Giant', counters: { '+1/+1': 2 } },
        worn('Bonesplitter', 'Hill Giant'),
      ),
      choices: ['3'],
    },
    attack('Silent Hallcreeper'),
    advance('endCombat'),
  ),
  ask(
    "Does the token of Three Steps Ahead get the copied creature's enters ability?",
    '707.5',
    { alice: { hand: ['Three Steps Ahead'], battlefield: ['Elvish Visionary'], library: ['9 Forest'] } },
    cast('Three Steps Ahead', ['Elvish Visionary'], { modes: [2] }),
    RESOLVE,
  ),
  ask(
    'The Flood of Mars turns a creature with a +1/+1 counter and an Aura into a copy. How big is it?',
    '707.2 or 613.1a or 613.4c',
    {
      alice: on('The Flood of Mars'),
      bob: on({ card: 'Serra Angel', counters: { '+1/+1': 1 } }, worn('Holy Strength', 'Serra Angel')),
      choices: ['Serra Angel'],
    },
    attack('The Flood of Mars'),
    RESOLVE,
  ),
  ask(
    'Clone copies an animated Gruul Keyrune. What is it?',
    '707.2',
    { alice: holding('Clone', 'Gruul Keyrune'), choices: [true] },
    activate('Gruul Keyrune', undefined, { ability: 2, pay: ['Mountain', 'Forest'] }),
    RESOLVE,
    cast('Clone'),
    RESOLVE,
  ),
  ask(
    'Sculpting Steel copies an empty Trigon of Infestation. Does it have counters?',
    '707.5 or 614.12 or 707.2',
    { alice: holding('Sculpting Steel'), bob: on('Trigon of Infestation'), choices: [true] },
    cast('Sculpting Steel'),
    RESOLVE,
  ),
  ask(
    'Does a Clone of Forgotten Sentinel enter tapped?',
    '707.5 or 614.12',
    { alice: holding('Clone'), bob: on('Forgotten Sentinel'), choices: [true] },
    cast('Clone'),
    RESOLVE,
  ),
];
