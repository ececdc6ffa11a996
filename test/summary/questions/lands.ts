import { activate, ask, cast, holding, on, playLand, RESOLVE, whatIf } from '../ask.js';

/** Land types and land plays. */
export const LANDS = [
  ask(
    'Can a search for a basic land find Godless Shrine?',
    '305.8 or 205.4c',
    { alice: { hand: ['Rampant Growth'], library: ['Godless Shrine'] } },
    cast('Rampant Growth'),
  ),
  ask(
    'Does Godless Shrine let Drowned Catacomb enter untapped?',
    '205.3i or 305.8 or 305.6',
    { players: [{ id: 'alice', hand: ['Drowned Catacomb'], battlefield: ['Godless Shrine'] }, { id: 'bob' }] },
    playLand('Drowned Catacomb'),
  ),
  ask(
    'Does a Desert have a mana ability for being one?',
    '205.3i or 305.6',
    { alice: on('Arid Archway') },
    whatIf('You gain 1 life for each Desert you control.'),
  ),
  ask(
    'Can Port Town reveal Port Town?',
    '205.3i or 305.6',
    { alice: holding([{ card: 'Port Town', id: 'p' }, 'Port Town']) },
    playLand('p'),
  ),
  ask(
    "Does Rampant Growth use up the turn's land?",
    '305.4',
    { alice: { hand: ['Rampant Growth'], library: ['Forest'], landsPlayed: 1 } },
    cast('Rampant Growth'),
  ),
  ask(
    'Can lands be played from a graveyard under Drannith Magistrate?',
    '305.1 or 701.18a',
    { alice: { battlefield: ['Crucible of Worlds'], graveyard: ['Wastes'] }, bob: on('Drannith Magistrate') },
    playLand('Wastes'),
  ),
  ask(
    'Does Explore put a land into play?',
    '305.2 or 305.2a',
    { alice: { hand: ['Explore', 'Wastes'] } },
    cast('Explore'),
  ),
  ask(
    'Does Growth Spiral work after a land was played?',
    '305.4',
    { alice: { hand: ['Growth Spiral', 'Wastes'], landsPlayed: 1 } },
    cast('Growth Spiral'),
  ),
  ask(
    'Can Mystic Forge play an artifact land?',
    '305.9 or 305.1 or 601.3',
    { alice: { battlefield: ['Mystic Forge'], library: ['Darksteel Citadel'] } },
    playLand('Darksteel Citadel'),
  ),
  ask(
    'Does a Gate count for a search for a basic land?',
    '205.4c or 305.6 or 205.3i',
    { alice: { hand: ['Lay of the Land'], library: ['Rakdos Guildgate'] } },
    cast('Lay of the Land'),
  ),
  ask(
    "Do Urza's lands go by type?",
    '205.3i or 608.2c',
    { players: [{ id: 'alice', battlefield: ["Urza's Power Plant", "Urza's Mine", "Urza's Tower"] }, { id: 'bob' }] },
    activate("Urza's Power Plant"),
  ),
  ask(
    'Can Arixmethes be played as a land?',
    '305.1 or 113.6 or 305.9',
    { alice: holding('Arixmethes, Slumbering Isle') },
    playLand('Arixmethes, Slumbering Isle'),
  ),
  ask(
    'Does Cabal Coffers count Watery Grave?',
    '205.3i or 305.8 or 305.6',
    { players: [{ id: 'alice', battlefield: ['Cabal Coffers', 'Watery Grave', '2 Swamp'] }, { id: 'bob' }] },
    activate('Cabal Coffers'),
  ),
  ask(
    'Does Dark Depths tap for mana?',
    '305.6 or 605.1a',
    { alice: on('Dark Depths') },
    activate('Dark Depths', undefined, { ability: '{T}' }),
  ),
  ask(
    'Can the Snarl reveal a shock land?',
    '205.3i or 305.8 or 305.6',
    { alice: holding(['Necroblossom Snarl', 'Watery Grave']) },
    playLand('Necroblossom Snarl'),
  ),
  ask(
    "Is Ashaya's Forest able to tap for green?",
    '305.6',
    { alice: on('Ashaya, Soul of the Wild', 'Memnite') },
    activate('Memnite'),
  ),
  ask(
    'Can Land Tax find snow basics?',
    '205.4c or 205.4a or 305.8',
    { alice: { hand: ['Lay of the Land'], library: ['Snow-Covered Forest'] } },
    cast('Lay of the Land'),
  ),
  ask(
    'Does a Guildgate have a basic land type for domain?',
    '305.6 or 205.3i',
    {
      players: [{ id: 'alice', hand: ['Tribal Flames'], battlefield: ['Rakdos Guildgate', 'Mountain'] }, { id: 'bob' }],
    },
    cast('Tribal Flames', ['bob']),
  ),
  ask(
    'Can "destroy target Forest" hit Canopy Vista?',
    '205.3i or 305.8',
    { bob: on('Canopy Vista') },
    whatIf('Destroy target Forest.', ['Canopy Vista']),
  ),
  ask('Is a land under Blood Moon basic?', '305.7 or 305.8', { alice: on('Blood Moon', "Gaea's Cradle") }),
  ask(
    'Can a second land be played from the top?',
    '305.2 or 305.2b',
    { alice: { battlefield: ['Courser of Kruphix'], library: ['Forest'], landsPlayed: 1 } },
    playLand('Forest'),
  ),
  ask(
    "Can Grenzo's land be played?",
    '305.9 or 305.1 or 601.3',
    { alice: { library: ['Wastes'] } },
    whatIf('Exile the top card of your library. Until end of turn, you may cast that card.'),
    playLand('Wastes'),
  ),
  ask(
    'Does Nimbus Maze see Hallowed Fountain?',
    '205.3i or 305.8 or 602.5',
    { players: [{ id: 'alice', battlefield: ['Nimbus Maze', 'Hallowed Fountain'] }, { id: 'bob' }] },
    activate('Nimbus Maze', undefined, { ability: 2 }),
  ),
  ask(
    'Can Explore play a land on another turn?',
    '305.3',
    { turn: { active: 'bob' }, alice: holding(['Explore', 'Wastes'], 'Vedalken Orrery') },
    cast('Explore'),
    RESOLVE,
    playLand('Wastes'),
  ),
  ask(
    'Can a Plains in the Moon make white?',
    '305.6 or 613.1f or 305.7',
    { alice: on('Savannah', { card: 'Imprisoned in the Moon', attachedTo: 'Savannah' }) },
    activate('Savannah'),
  ),
  ask(
    'Does Shimmer Myr let an artifact land be played at any time?',
    '305.1 or 305.9 or 116.2a',
    { turn: { step: 'end' }, alice: holding('Darksteel Citadel', 'Shimmer Myr') },
    playLand('Darksteel Citadel'),
  ),
  ask(
    'Is Temple Garden found by Farseek?',
    '205.3i or 305.8 or 305.6',
    { alice: { hand: ['Farseek'], library: ['Temple Garden'] } },
    cast('Farseek'),
  ),
  ask(
    'Does a Planet make mana for its type?',
    '205.3i or 305.6',
    {
      players: [
        { id: 'alice', hand: ['Tribal Flames'], battlefield: ['Adagia, Windswept Bastion', 'Mountain'] },
        { id: 'bob' },
      ],
    },
    cast('Tribal Flames', ['bob']),
  ),
  ask(
    'Can Choked Estuary reveal Prairie Stream?',
    '205.3i or 305.8 or 614.12',
    { alice: holding(['Choked Estuary', 'Prairie Stream']) },
    playLand('Choked Estuary'),
  ),
  ask(
    'Can Jarad sacrifice two shock lands?',
    '205.3i or 305.8 or 602.2b',
    {
      players: [
        { id: 'alice', battlefield: ['2 Overgrown Tomb'], graveyard: ['Jarad, Golgari Lich Lord'] },
        { id: 'bob' },
      ],
    },
    activate('Jarad, Golgari Lich Lord'),
  ),
  ask(
    'Does Blood Crypt count for Castle Locthwain?',
    '205.3i or 305.8 or 305.6',
    { players: [{ id: 'alice', hand: ['Castle Locthwain'], battlefield: ['Blood Crypt'] }, { id: 'bob' }] },
    playLand('Castle Locthwain'),
  ),
  ask(
    'Can Citadel play a second land?',
    '305.2 or 305.2b',
    { alice: { battlefield: ["Bolas's Citadel"], library: ['Forest'], landsPlayed: 1 } },
    playLand('Forest'),
  ),
  ask(
    'Does Three Visits find a dual land?',
    '205.3i or 305.8 or 305.6',
    { alice: { hand: ['Three Visits'], library: ['Breeding Pool'] } },
    cast('Three Visits'),
  ),
];
