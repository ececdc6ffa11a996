import { activate, advance, ask, attack, cast, holding, MARKED, ONE, on, RESOLVE, whatIf } from '../ask.js';

/** Keyword actions and defined terms. */
export const KEYWORD_ACTIONS = [
  ask(
    'When is devotion counted?',
    '700.5 or 608.2h',
    { alice: holding('Gray Merchant of Asphodel'), bob: holding('Lightning Axe', 'Memnite') },
    cast('Gray Merchant of Asphodel'),
    ONE,
    whatIf('Destroy target creature.', ['Gray Merchant of Asphodel'], 'bob'),
  ),
  ask('Do symbols in a text box count for devotion?', '700.5', {
    alice: on('Heliod, Sun-Crowned', 'Master Decoy', 'Pearled Unicorn', 'Savannah Lions'),
  }),
  ask(
    'Do generic symbols count for Nyx Lotus?',
    '700.5',
    { alice: on('Nyx Lotus', 'Pearled Unicorn') },
    activate('Nyx Lotus'),
  ),
  ask('Do hybrid symbols count for devotion?', '700.5', {
    alice: on('Thassa, God of the Sea', 'Nightveil Specter', 'Spined Thopter'),
  }),
  ask(
    'When does Nyx Lotus count devotion?',
    '700.5 or 608.2h',
    { alice: on('Nyx Lotus', 'Savannah Lions', 'Serra Angel') },
    activate('Nyx Lotus'),
  ),
  ask("Do a text box's symbols count for Thassa?", '700.5', {
    alice: on('Thassa, God of the Sea', 'Azure Mage', 'Air Elemental'),
  }),
  ask(
    'Can Animate Dead be moved to another creature?',
    '701.3b or 303.4j',
    { alice: { ...holding(['Animate Dead', 'Aura Finesse'], 'Memnite'), graveyard: ['Hill Giant'] } },
    cast('Animate Dead', ['Hill Giant']),
    RESOLVE,
    cast('Aura Finesse', ['Animate Dead', 'Memnite']),
  ),
  ask(
    'Must a countered Pact be paid for?',
    '701.6a or 603.7a',
    { alice: holding(['Shock', 'Counterspell']), bob: holding('Pact of Negation') },
    cast('Shock', ['bob']),
    cast('Pact of Negation', ['Shock']),
    cast('Counterspell', ['Pact of Negation']),
    advance('draw'),
  ),
  ask(
    'Does a countered Approach of the Second Sun win?',
    '701.6a',
    { alice: holding('Approach of the Second Sun'), bob: holding('Counterspell') },
    cast('Approach of the Second Sun'),
    cast('Counterspell', ['Approach of the Second Sun']),
  ),
  ask(
    'Is a card discarded if Dauthi Voidwalker exiles it?',
    '701.9c or 614.6 or 701.9a',
    { alice: holding('Mind Rot', 'Dauthi Voidwalker', 'Megrim'), bob: holding('Shock') },
    cast('Mind Rot', ['bob']),
  ),
  ask(
    'What do two Unnatural Growths make?',
    '701.10b or 608.2h',
    { alice: on('2 Unnatural Growth', 'Grizzly Bears') },
    advance('declareAttackers'),
  ),
  ask(
    'Is an exchange with a toughness a loss of life?',
    '701.12g or 119.5',
    { alice: on('Tree of Perdition', 'Exquisite Blood') },
    activate('Tree of Perdition', ['bob']),
  ),
  ask(
    'Does Brash Taunter fight once it has left?',
    '701.14b',
    { alice: on('Brash Taunter'), bob: holding('Unsummon', 'Hill Giant') },
    activate('Brash Taunter', ['Hill Giant']),
    cast('Unsummon', ['Brash Taunter']),
  ),
  ask(
    'Must a goaded creature attack in a second combat?',
    '701.15b or 508.1d',
    {
      alice: holding('Relentless Assault', 'Hill Giant'),
      bob: on({ card: 'Shiny Impetus', attachedTo: 'Hill Giant' }),
    },
    advance('main2'),
    cast('Relentless Assault'),
    advance('end'),
  ),
  ask(
    'Does regeneration stop lethal damage?',
    '701.19a or 614.8',
    { alice: holding('Shock'), bob: on('Nightscape Familiar') },
    cast('Shock', ['Nightscape Familiar']),
    activate('Nightscape Familiar'),
  ),
  ask(
    'Must Fleshbag Marauder sacrifice itself?',
    '701.21a or 608.2d',
    { alice: holding('Fleshbag Marauder') },
    cast('Fleshbag Marauder'),
  ),
  ask(
    'May all surveilled cards stay on top?',
    '701.25a',
    { alice: { ...on('Doom Whisperer'), library: ['Forest', 'Island'] } },
    activate('Doom Whisperer'),
  ),
  ask(
    'When are the permanents chosen for proliferate?',
    '701.34a',
    { alice: on('Cankerbloom', { card: 'Memnite', counters: { '+1/+1': 1 } }) },
    activate('Cankerbloom', undefined, { modes: [3] }),
  ),
  ask(
    'Does proliferate add every kind of counter?',
    '701.34a',
    {
      alice: holding("Tezzeret's Gambit", 'Tekuthal, Inquiry Dominus', {
        card: 'Memnite',
        counters: { '+1/+1': 1, charge: 1 },
      }),
    },
    cast("Tezzeret's Gambit"),
  ),
  ask(
    'May nothing be chosen for proliferate?',
    '701.34a or 107.1c',
    { alice: on('Thrummingbird', MARKED), choices: [[]] },
    attack('Thrummingbird'),
    advance('endCombat'),
  ),
  ask(
    'Does proliferating nothing trigger?',
    '701.34a or 701.34b',
    { alice: holding('Experimental Augury', 'Scheming Aspirant') },
    cast('Experimental Augury'),
  ),
  ask(
    'What does populate do with no token?',
    '701.36b or 609.3',
    { alice: holding('Rootborn Defenses', 'Memnite') },
    cast('Rootborn Defenses'),
  ),
  ask(
    'When is Combat Celebrant exerted?',
    '701.43d or 508.1g',
    { alice: on('Combat Celebrant', 'Memnite') },
    attack('Combat Celebrant', 'Memnite'),
  ),
  ask(
    'Which Army gets the counter?',
    '701.47a',
    { alice: on('Dreadhorde Invasion', 'Changeling Outcast'), turn: { step: 'untap' } },
    advance('draw'),
  ),
];
