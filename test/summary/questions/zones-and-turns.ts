import { activate, advance, ask, attack, block, cast, holding, on, RESOLVE, UPKEEP } from '../ask.js';

/** Zones, the steps of a turn and combat. */
export const ZONES_AND_TURNS = [
  ask(
    'Does an attack trigger work again after Relentless Assault?',
    '508.3a or 500.8 or 603.2c',
    { alice: holding('Relentless Assault', 'Hellrider') },
    attack('Hellrider'),
    advance('main2'),
    cast('Relentless Assault'),
    RESOLVE,
    attack('Hellrider'),
    RESOLVE,
  ),
  ask(
    "Can Gonti's card be cast a second time?",
    '400.7 or 601.3',
    { alice: holding('Gonti, Lord of Luxury'), bob: { library: ['Shock'] } },
    cast('Gonti, Lord of Luxury'),
    RESOLVE,
    cast('Shock', ['bob'], { player: 'alice' }),
    RESOLVE,
    cast('Shock', ['bob'], { player: 'alice' }),
  ),
  ask(
    'Does Windborn Muse tax an attack on a planeswalker?',
    '508.1h or 508.1b or 506.3',
    { alice: on('Hill Giant'), bob: on('Windborn Muse', 'Jace Beleren') },
    attack({ attacker: 'Hill Giant', defender: 'Jace Beleren' }),
  ),
  ask(
    'Does Artisan of Kozilek deal damage once its planeswalker is sacrificed?',
    '506.4c or 510.1b',
    {
      players: [
        { id: 'alice', battlefield: ['Artisan of Kozilek'] },
        { id: 'bob', battlefield: ['Jace Beleren'] },
      ],
    },
    attack({ attacker: 'Artisan of Kozilek', defender: 'Jace Beleren' }),
    advance('main2'),
  ),
  ask(
    'Must a creature goaded by Disrupt Decorum pay for Propaganda?',
    '508.1d',
    { alice: holding('Disrupt Decorum', 'Propaganda'), bob: on('Hill Giant') },
    cast('Disrupt Decorum'),
    RESOLVE,
    advance('main1'),
    advance('main2'),
  ),
  ask(
    "Is Howling Mine's card a separate draw?",
    '504.1 or 121.2 or 504.2',
    { alice: on('Howling Mine'), turn: UPKEEP },
    advance('main1'),
  ),
  ask(
    'Does Ghostly Pilferer become unblocked?',
    '509.1h or 509.1b or 506.4a',
    { alice: holding('Shock', 'Ghostly Pilferer'), bob: on('Wall of Stone') },
    attack('Ghostly Pilferer'),
    block('Wall of Stone', 'Ghostly Pilferer'),
    activate('Ghostly Pilferer'),
    advance('main2'),
  ),
  ask(
    'Does an attacking Heliod leave combat when devotion drops?',
    '506.4',
    { alice: on('Heliod, Sun-Crowned', 'Benalish Marshal', 'Savannah Lions'), bob: holding('Murder') },
    attack('Heliod, Sun-Crowned'),
    cast('Murder', ['Benalish Marshal']),
    advance('main2'),
  ),
];
