import { activate, advance, ask, cast, holding, on, playLand, RESOLVE, whatIf } from '../ask.js';

/** Mana abilities, and what they can make. */
export const MANA_ABILITIES = [
  ask(
    "Does Shivan Reef's damage use the stack?",
    '605.3b or 605.1a',
    { alice: on('Shivan Reef') },
    activate('Shivan Reef', undefined, { ability: 2 }),
  ),
  ask(
    'Can Incubation Druid make colorless mana?',
    '106.1b or 106.7',
    { players: [{ id: 'alice', battlefield: ['Incubation Druid', 'Wastes'] }, { id: 'bob' }] },
    activate('Incubation Druid', undefined, { ability: 1 }),
  ),
  ask(
    'Can a Treasure be sacrificed with nothing to pay for?',
    '605.3a or 106.4',
    { alice: on('Captain Lannery Storm', { token: 'Treasure', id: 't' }) },
    activate('t'),
  ),
  ask(
    'Does Electro keep red mana?',
    '106.4 or 500.5',
    { alice: { battlefield: ['Electro, Assaulting Battery'], mana: '{R}{G}' } },
    advance('end'),
  ),
  ask(
    'What does Fellwar Stone make if the opponent has no land?',
    '106.7 or 106.5',
    { players: [{ id: 'alice', battlefield: ['Fellwar Stone'] }, { id: 'bob' }] },
    activate('Fellwar Stone'),
  ),
  ask(
    'Does Forsaken Monument add to mana made without tapping?',
    '106.12',
    { alice: on('Forsaken Monument', "Ashnod's Altar", 'Memnite') },
    activate("Ashnod's Altar"),
  ),
  ask(
    'What does Path of Ancestry make for a colorless commander?',
    '903.4 or 106.5 or 105.4',
    { format: 'commander', alice: { battlefield: ['Path of Ancestry'], command: ['Kozilek, the Great Distortion'] } },
    activate('Path of Ancestry'),
  ),
  ask(
    'What does Command Tower make with two commanders?',
    '903.4 or 702.124c',
    {
      format: 'commander',
      alice: { battlefield: ['Command Tower'], command: ['Kodama of the East Tree', 'Akiri, Line-Slinger'] },
    },
    activate('Command Tower'),
  ),
  ask(
    "Can Haven's mana pay a dash cost?",
    '106.6',
    {
      players: [
        {
          id: 'alice',
          hand: ["Kolaghan, the Storm's Fury"],
          battlefield: ['Haven of the Spirit Dragon', '4 Mountain'],
        },
        { id: 'bob' },
      ],
    },
    cast("Kolaghan, the Storm's Fury", undefined, { using: 'dash' }),
  ),
  ask(
    "Is Kinnan's mana restricted?",
    '106.6 or 605.1b or 605.4a',
    { alice: on('Kinnan, Bonder Prodigy', 'Somberwald Sage') },
    activate('Somberwald Sage'),
  ),
  ask('What does Mox Amber make with no legend?', '106.5 or 605.2', { alice: on('Mox Amber') }, activate('Mox Amber')),
  ask(
    'What does War Room cost with a colorless commander?',
    '903.4 or 119.4b',
    { format: 'commander', alice: { battlefield: ['War Room'], command: ['Kozilek, the Great Distortion'] } },
    activate('War Room', undefined, { ability: 2 }),
  ),
  ask(
    'What does an unkicked Everflowing Chalice make?',
    '106.3 or 702.33c or 605.2',
    { alice: holding('Everflowing Chalice') },
    cast('Everflowing Chalice', undefined, { using: 'normal' }),
    RESOLVE,
    activate('Everflowing Chalice'),
  ),
  ask(
    'Can Reflecting Pool make what Wild Growth adds?',
    '106.7',
    {
      players: [
        { id: 'alice', battlefield: ['Reflecting Pool', 'Island', { card: 'Wild Growth', attachedTo: 'Island' }] },
        { id: 'bob' },
      ],
    },
    activate('Reflecting Pool'),
  ),
  ask(
    'Does Path of Ancestry scry for the commander itself?',
    '106.6 or 603.7 or 205.3m',
    {
      format: 'commander',
      players: [
        { id: 'alice', battlefield: ['Path of Ancestry'], command: ['Isamaru, Hound of Konda'] },
        { id: 'bob' },
      ],
    },
    cast('Isamaru, Hound of Konda'),
  ),
  ask(
    'Does Pristine Talisman use the stack?',
    '605.1a or 605.3b',
    { alice: on('Pristine Talisman') },
    activate('Pristine Talisman'),
  ),
  ask(
    'Is a sacrifice for mana a tap for Kinnan?',
    '106.12 or 106.12a',
    { alice: on('Kinnan, Bonder Prodigy', 'Blood Pet') },
    activate('Blood Pet'),
  ),
  ask(
    'What does Arcane Signet make with no commander?',
    '903.4f or 106.5 or 903.4',
    { alice: on('Arcane Signet') },
    activate('Arcane Signet'),
  ),
  ask(
    'Does Cavern of Souls protect a spell if it pays the kicker?',
    '106.6 or 101.2',
    { alice: holding('Kavu Titan', { card: 'Cavern of Souls', chosen: 'Kavu' }), bob: holding('Counterspell') },
    cast('Kavu Titan', undefined, { using: 'kicker', pay: ['Cavern of Souls', '4 Forest'] }),
    cast('Counterspell', ['Kavu Titan']),
  ),
  ask(
    'Can Culling Ritual mix its colors?',
    '106.3 or 608.2d or 106.4',
    { alice: holding('Culling Ritual'), bob: on('Memnite', 'Sol Ring'), choices: ['B', 'G'] },
    cast('Culling Ritual'),
  ),
  ask(
    "Is Deathrite Shaman's first ability a mana ability?",
    '605.1a or 605.5a',
    { alice: { battlefield: ['Deathrite Shaman'], graveyard: ['Wastes'] } },
    activate('Deathrite Shaman', ['Wastes'], { ability: 1 }),
  ),
  ask(
    'Does Exotic Orchard mind a restriction?',
    '106.7',
    {
      players: [
        { id: 'alice', battlefield: ['Exotic Orchard'], hand: ['Shock'] },
        { id: 'bob', battlefield: ['Ancient Ziggurat'] },
      ],
    },
    cast('Shock', ['bob']),
  ),
  ask(
    'Does Mana Reflection keep a restriction?',
    '106.6a',
    { alice: on('Mana Reflection', 'Somberwald Sage') },
    activate('Somberwald Sage'),
  ),
  ask(
    'Can Pyretic Ritual pay for a spell that is being cast?',
    '605.5b or 601.2g',
    { players: [{ id: 'alice', hand: ['Pyretic Ritual', 'Gray Ogre'], battlefield: ['2 Mountain'] }, { id: 'bob' }] },
    cast('Gray Ogre'),
  ),
  ask(
    'Can Chrome Mox make colorless?',
    '106.5 or 105.2c or 607.2a',
    { alice: { battlefield: [{ card: 'Chrome Mox', id: 'm' }], exile: [{ card: 'Eldrazi Mimic', exiledWith: 'm' }] } },
    activate('m'),
  ),
  ask(
    'Does Electro keep a rider on its mana?',
    '106.6 or 106.4',
    { alice: on('Electro, Assaulting Battery', 'Arena of Glory') },
    activate('Arena of Glory', undefined, { ability: 2 }),
    advance('main2'),
  ),
  ask(
    'Does Fellwar Stone see tapped lands?',
    '106.7',
    {
      players: [
        { id: 'alice', battlefield: ['Fellwar Stone'] },
        { id: 'bob', battlefield: [{ card: 'Island', tapped: true }] },
      ],
    },
    activate('Fellwar Stone'),
  ),
  ask(
    "Can Lotus Cobra's mana be responded to?",
    '605.1b or 605.5a',
    { alice: holding('Wastes', 'Lotus Cobra') },
    playLand('Wastes'),
  ),
  ask(
    'Does Mox Amber make each color?',
    '106.1a or 105.2 or 106.3',
    { alice: on('Mox Amber', 'Akiri, Line-Slinger') },
    activate('Mox Amber'),
  ),
  ask(
    'Does Rings of Brighthearth copy a mana ability?',
    '605.1a or 603.4',
    { alice: on('Rings of Brighthearth', 'Izzet Signet') },
    activate('Izzet Signet'),
  ),
  ask(
    'Can War Room be used with no commander?',
    '903.4f',
    { alice: on('War Room') },
    activate('War Room', undefined, { ability: 2 }),
  ),
  ask(
    'Can Astral Cornucopia be answered?',
    '605.3b or 605.1a',
    { alice: on({ card: 'Astral Cornucopia', counters: { charge: 2 } }) },
    activate('Astral Cornucopia'),
  ),
  ask(
    "Does Electro's mana go once it has left?",
    '106.4 or 500.5',
    { alice: { battlefield: ['Electro, Assaulting Battery'], mana: '{R}{R}' }, choices: [false] },
    whatIf('Exile target creature.', ['Electro, Assaulting Battery']),
    RESOLVE,
    advance('end'),
  ),
  ask(
    'Do two Orchards and a Pool make anything?',
    '106.7',
    {
      players: [
        { id: 'alice', battlefield: ['Exotic Orchard'] },
        { id: 'bob', battlefield: ['Exotic Orchard', 'Reflecting Pool'] },
      ],
    },
    activate('Exotic Orchard', undefined, { player: 'alice' }),
  ),
  ask(
    'Does Incubation Druid mind a cost of the land?',
    '106.7',
    {
      players: [
        { id: 'alice', battlefield: ['Incubation Druid', { card: 'Spire of Industry', tapped: true }] },
        { id: 'bob' },
      ],
    },
    activate('Incubation Druid', undefined, { ability: 1 }),
  ),
  ask(
    'Does Command Tower make anything for Karn?',
    '903.4 or 106.5',
    { format: 'commander', alice: { battlefield: ['Command Tower'], command: ['Karn, Silver Golem'] } },
    activate('Command Tower'),
  ),
  ask(
    'Can Exotic Orchard make colorless?',
    '106.7 or 106.1a or 106.5',
    {
      players: [
        { id: 'alice', battlefield: ['Exotic Orchard'] },
        { id: 'bob', battlefield: ['Wastes'] },
      ],
    },
    activate('Exotic Orchard'),
  ),
  ask(
    'Does Forsaken Monument add one for Sol Ring?',
    '605.1b or 605.4a or 106.12a',
    { alice: on('Forsaken Monument', 'Sol Ring') },
    activate('Sol Ring'),
  ),
  ask(
    "Does Kinnan's extra mana come from the creature?",
    '605.1b or 106.3 or 605.4a',
    { alice: on('Kinnan, Bonder Prodigy', 'Llanowar Elves') },
    activate('Llanowar Elves'),
  ),
  ask(
    'Does Millikin use the stack?',
    '605.1a or 605.3b',
    { alice: { battlefield: ['Millikin'], library: ['Shock'] } },
    activate('Millikin'),
  ),
];
