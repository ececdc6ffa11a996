import { activate, advance, ask, cast, holding, ONE, on, RESOLVE, whatIf } from '../ask.js';

/** Mana value, color and devotion. */
export const VALUES_AND_COLORS = [
  ask(
    'Can Sun Titan return Walking Ballista?',
    '202.3e or 107.3g',
    { alice: { hand: ['Sun Titan'], graveyard: ['Walking Ballista'] } },
    cast('Sun Titan'),
  ),
  ask(
    'What is X for a card that Combustible Gearhulk mills?',
    '202.3e or 107.3g',
    { alice: { hand: ['Combustible Gearhulk'], library: ['Fireball', 'Forest', 'Shock', 'Forest'] }, choices: [false] },
    cast('Combustible Gearhulk'),
  ),
  ask(
    "Can Sevinne's Reclamation return a card with X?",
    '202.3e or 107.3g',
    { alice: { hand: ["Sevinne's Reclamation"], graveyard: ['Chalice of the Void'] } },
    cast("Sevinne's Reclamation", ['Chalice of the Void']),
  ),
  ask(
    'Does a kicker count for the mana value of a permanent?',
    '202.3 or 118.8d',
    { alice: holding('Kavu Titan'), bob: holding('Smother') },
    cast('Kavu Titan', undefined, { using: 'kicker' }),
    RESOLVE,
    cast('Smother', ['Kavu Titan']),
  ),
  ask(
    'Does Reanimate count the card or the creature?',
    '202.3 or 608.2h',
    { alice: { hand: ['Reanimate'], graveyard: ['Clone'], battlefield: ['Craw Wurm'] } },
    cast('Reanimate', ['Clone']),
  ),
  ask("Does an Aura on an opponent's creature add devotion?", '700.5 or 303.4e', {
    alice: on('Heliod, Sun-Crowned', { card: 'Pacifism', attachedTo: 'Hill Giant' }),
    bob: on('Hill Giant'),
  }),
  ask(
    'Does All Is Dust take lands?',
    '202.2b or 105.2c or 105.2',
    { alice: holding('All Is Dust'), bob: on('Hill Giant') },
    cast('All Is Dust'),
  ),
  ask(
    'Can Eldritch Evolution find a card with X?',
    '202.3e or 107.3g',
    { alice: { ...holding('Eldritch Evolution', 'Memnite'), library: ['Endless One'] } },
    cast('Eldritch Evolution'),
  ),
  ask(
    'Do hybrid symbols count for Gray Merchant?',
    '700.5',
    { alice: holding('Gray Merchant of Asphodel', 'Rakdos Cackler') },
    cast('Gray Merchant of Asphodel'),
  ),
  ask(
    'Is Gitaxian Probe blue if life was paid?',
    '202.2d or 107.4f',
    { alice: holding('Gitaxian Probe'), bob: holding('Red Elemental Blast') },
    cast('Gitaxian Probe', ['bob'], { pay: [] }),
    cast('Red Elemental Blast', ['Gitaxian Probe'], { modes: [1] }),
  ),
  ask(
    'Is the damage of a painland from a colorless source?',
    '105.2c or 202.2b or 120.7',
    { alice: on('Llanowar Wastes') },
    whatIf('Prevent all damage that green sources would deal this turn.'),
    activate('Llanowar Wastes', undefined, { ability: 2 }),
  ),
  ask(
    'Does a spree mode raise the mana value?',
    '202.3 or 118.8d or 702.172a',
    { alice: holding('Insatiable Avarice'), bob: holding('Mental Misstep') },
    cast('Insatiable Avarice', ['alice'], { modes: [1, 2] }),
    cast('Mental Misstep', ['Insatiable Avarice']),
  ),
  ask("Does Conqueror's Flail count colorless?", '105.1 or 105.4 or 105.2c', {
    alice: on('Memnite', 'Hill Giant', { card: "Conqueror's Flail", attachedTo: 'Hill Giant' }),
  }),
  ask('Does Xenagos count a hybrid symbol once?', '700.5', {
    alice: on('Xenagos, God of Revels', 'Burning-Tree Emissary'),
  }),
  ask(
    'How much does Faeburrow Elder make alone?',
    '105.1 or 105.2 or 202.2c',
    { alice: on('Faeburrow Elder') },
    activate('Faeburrow Elder'),
  ),
  ask(
    "Does Kozilek's X count on the stack only?",
    '202.3e',
    { alice: holding('Blaze'), bob: holding('Centaur Courser', 'Kozilek, the Great Distortion') },
    cast('Blaze', ['bob'], { x: 2 }),
    activate('Kozilek, the Great Distortion', ['Blaze'], { x: 3 }),
  ),
  ask(
    'Does Padeem compare only artifacts?',
    '202.3 or 603.4',
    { turn: { step: 'untap' }, alice: on('Padeem, Consul of Innovation', 'Sol Ring'), bob: on('Craw Wurm') },
    advance('upkeep'),
  ),
  ask(
    "Does Ugin's minus X take a permanent with X?",
    '202.3e',
    { alice: on('Ugin, the Spirit Dragon'), bob: on({ card: 'Mistcutter Hydra', counters: { '+1/+1': 5 } }) },
    activate('Ugin, the Spirit Dragon', undefined, { ability: 2, x: 1 }),
  ),
  ask(
    'What does Twilight Prophet drain for a land?',
    '202.3a or 202.1b',
    { turn: { step: 'untap' }, alice: { battlefield: ['Twilight Prophet'], library: ['Forest', 'Island'] } },
    advance('upkeep'),
  ),
  ask('Does text in a text box add devotion?', '700.5', { alice: on('Thassa, God of the Sea', 'Azure Mage') }),
  ask(
    "What is an escaped spell's mana value?",
    '202.3 or 118.9c',
    { alice: { graveyard: ['Woe Strider', '4 Forest'] }, bob: holding('Spell Queller') },
    cast('Woe Strider'),
    cast('Spell Queller'),
  ),
  ask('Does a battle add devotion for its controller?', '700.5 or 310.8', {
    alice: on('Daxos, Blessed by the Sun', 'Invasion of Gobakhan'),
  }),
  ask(
    "Is Dismember's mana value 3 if life is paid?",
    '202.3g or 202.3',
    {
      players: [
        { id: 'alice', hand: ['Dismember'], battlefield: ['Swamp'] },
        { id: 'bob', hand: ['Mental Misstep'], battlefield: ['Memnite'] },
      ],
    },
    cast('Dismember', ['Memnite']),
    cast('Mental Misstep', ['Dismember']),
  ),
  ask(
    'Does an animated land get the bonus of Forsaken Monument?',
    '202.2b or 105.2c or 105.2',
    { alice: on('Forsaken Monument', 'Mutavault') },
    activate('Mutavault', undefined, { ability: 2 }),
  ),
  ask(
    'Can Mental Misstep counter a spell with X of 1?',
    '202.3e',
    { alice: holding('Endless One'), bob: holding('Mental Misstep') },
    cast('Endless One', undefined, { x: 1 }),
    cast('Mental Misstep', ['Endless One']),
  ),
  ask(
    'Does Scrap Trawler count X as 0?',
    '202.3e',
    { alice: { battlefield: ['Scrap Trawler', 'Mind Stone'], graveyard: ['Walking Ballista'] } },
    activate('Mind Stone', undefined, { ability: 2 }),
  ),
  ask(
    'Does Blast Zone destroy a permanent with X?',
    '202.3e',
    {
      alice: on({ card: 'Blast Zone', counters: { charge: 1 } }),
      bob: on({ card: 'Mistcutter Hydra', counters: { '+1/+1': 3 } }),
    },
    activate('Blast Zone', undefined, { ability: 3 }),
  ),
  ask(
    'Does a strive spell keep its mana value?',
    '202.3 or 118.8d',
    { alice: holding('Twinflame', 'Memnite', 'Hill Giant'), bob: holding('Spell Snare') },
    cast('Twinflame', [['Memnite', 'Hill Giant']]),
    cast('Spell Snare', ['Twinflame']),
  ),
  ask(
    "Does a suspended card's mana value stay?",
    '202.3 or 118.9c',
    {
      turn: { step: 'untap' },
      alice: { exile: [{ card: 'Search for Tomorrow', counters: { time: 1 } }] },
      bob: holding('Spell Queller'),
    },
    advance('upkeep'),
    ONE,
    ONE,
    cast('Spell Queller'),
  ),
  ask(
    "Does Sunbird's Invocation do anything for a free-cost spell?",
    '202.3 or 608.2h or 107.1b',
    { alice: holding('Memnite', "Sunbird's Invocation") },
    cast('Memnite'),
  ),
];
