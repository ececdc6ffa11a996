import { activate, advance, ask, attack, cast, holding, on, RESOLVE, worn } from '../ask.js';

/** Keyword abilities and keyword actions. */
export const KEYWORDS_IN_PLAY = [
  ask(
    "Does Long River's Pull give its card before it counters?",
    '702.174j',
    { alice: holding('Grizzly Bears'), bob: holding("Long River's Pull") },
    cast('Grizzly Bears'),
    cast("Long River's Pull", ['Grizzly Bears'], { using: 'gift' }),
  ),
  ask(
    'Who orders the cards that a scry puts on the bottom?',
    '701.22a or 401.4',
    {
      alice: { ...holding('Preordain', 'Temple of Silence'), library: ['Shock', 'Hill Giant', 'Memnite', 'Opt'] },
      choices: [['Shock', 'Hill Giant']],
    },
    cast('Preordain'),
  ),
  ask(
    'Does persist work on what is no longer a creature?',
    '702.79a',
    {
      alice: on('Glen Elendra Archmage', worn('One with the Stars', 'Glen Elendra Archmage')),
      bob: holding('Disenchant'),
    },
    cast('Disenchant', ['Glen Elendra Archmage']),
  ),
  ask(
    "Does Mindbreak Trap stop a spell that can't be countered?",
    '701.6a or 701.13a or 406.2',
    { alice: holding('Abrupt Decay'), bob: holding('Mindbreak Trap', 'Memnite') },
    cast('Abrupt Decay', ['Memnite']),
    cast('Mindbreak Trap', ['Abrupt Decay']),
  ),
  ask(
    "Does Stifle stop Flusterstorm's copies?",
    '702.40a or 701.6a',
    { alice: holding(['Shock', 'Stifle']), bob: holding('Flusterstorm') },
    cast('Shock', ['bob']),
    cast('Flusterstorm', ['Shock']),
    cast('Stifle', ['Flusterstorm']),
  ),
  ask(
    'Does evolve count the counters that a creature enters with?',
    '702.100a or 122.6 or 614.1c',
    { alice: holding('Spike Feeder', 'Pollywog Prodigy') },
    cast('Spike Feeder'),
  ),
  ask(
    'Is a Comet Storm with multikicker paid once a kicked spell?',
    '702.33d or 702.33c',
    { alice: holding('Comet Storm', 'Hallar, the Firefletcher'), bob: on('Memnite') },
    cast('Comet Storm', ['bob', 'Memnite'], { x: 1, using: 'multikicker' }),
  ),
  ask(
    'Are cards exiled for cascade if the spell is declined?',
    '702.85a',
    {
      alice: {
        hand: ['Call Forth the Tempest'],
        library: ['Forest', 'Grizzly Bears', 'Island', 'Hill Giant', 'Swamp'],
      },
      choices: [['Call Forth the Tempest', 'Call Forth the Tempest'], false, false],
    },
    cast('Call Forth the Tempest'),
  ),
  ask(
    'How often do two lifelinkers trigger Enduring Tenacity?',
    '702.15e or 119.9',
    { alice: on('Enduring Tenacity', '2 Child of Night') },
    attack('2 Child of Night'),
    advance('combatDamage'),
    RESOLVE,
  ),
  ask(
    'Does Blade of Selves add to a myriad that is already there?',
    '702.116b or 113.2c',
    { alice: on('Warchief Giant', worn('Blade of Selves', 'Warchief Giant')), carol: {} },
    attack({ attacker: 'Warchief Giant', defender: 'bob' }),
  ),
  ask(
    'Does persist see the counter that the creature had?',
    '702.79a or 603.10a or 603.4',
    { alice: on({ card: 'Glen Elendra Archmage', counters: { '-1/-1': 1 } }), bob: holding('Murder') },
    cast('Murder', ['Glen Elendra Archmage']),
  ),
  ask(
    'Does Bear Umbra save its creature if both are destroyed at once?',
    '702.89a',
    { alice: holding("Akroma's Vengeance"), bob: on('Hill Giant', worn('Bear Umbra', 'Hill Giant')) },
    cast("Akroma's Vengeance"),
  ),
  ask(
    'Can Expedition Map find a nonbasic land?',
    '701.23a or 205.4c or 109.2a',
    { alice: { ...on('Expedition Map'), library: ['Opt', 'Strip Mine'] } },
    activate('Expedition Map'),
  ),
  ask(
    'Where does a countered Dawn go?',
    '702.127a',
    { alice: { graveyard: ['Dusk // Dawn', 'Memnite'] }, bob: holding('Counterspell') },
    cast('Dawn'),
    cast('Counterspell', ['Dawn']),
  ),
  ask(
    "Is a permanent's gift a triggered ability?",
    '702.174b',
    { alice: holding('Scrapshooter'), bob: on('Bonesplitter') },
    cast('Scrapshooter', undefined, { using: 'gift' }),
  ),
];
