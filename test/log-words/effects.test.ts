import { activate, advance, attack, cast, holding, on, RESOLVE, whatIf } from '../summary/ask.js';
import { told } from './told.js';

const GIANT = on('Hill Giant');
const atGiant = (card) => [{ alice: holding(card), bob: GIANT }, cast(card, ['Hill Giant'])];
const alone = (card, alice = {}) => [{ alice: { ...holding(card), ...alice } }, cast(card)];

told('effectBegan', [
  ['alice controls Hill Giant until end of turn, because of Act of Treason.', ...atGiant('Act of Treason')],
  ['Hill Giant gets +4/+4 until end of turn, because of Titanic Growth.', ...atGiant('Titanic Growth')],
  [
    'Hill Giant loses all abilities and becomes a blue Frog with base power and toughness 1/1 until end of turn, because of Turn to Frog.',
    ...atGiant('Turn to Frog'),
  ],
  ["Hill Giant can't be regenerated this turn, because of Incinerate.", ...atGiant('Incinerate')],
  [
    'Hill Giant will regenerate the next time it would be destroyed this turn, because of Regenerate.',
    ...atGiant('Regenerate'),
  ],
  [
    'The next 1 damage that would be dealt to Hill Giant this turn is prevented, because of Bandage.',
    ...atGiant('Bandage'),
  ],
  [
    "Hill Giant doesn't untap during bob's next untap step, because of Sleep.",
    { alice: holding('Sleep'), bob: GIANT },
    cast('Sleep', ['bob']),
  ],
  ["alice's opponents can't cast spells this turn, because of Silence.", ...alone('Silence')],
  [
    "The next instant or sorcery spell alice casts this turn can't be countered, because of Overmaster.",
    ...alone('Overmaster', { library: ['Island'] }),
  ],
  [
    "alice may play Shock and Island until the end of alice's next turn, because of Reckless Impulse.",
    ...alone('Reckless Impulse', { library: ['Shock', 'Island'] }),
  ],
  [
    'Hill Giant gains protection from red until end of turn, because of Gods Willing.',
    { alice: holding('Gods Willing', 'Hill Giant'), choices: ['red'] },
    cast('Gods Willing', ['Hill Giant']),
  ],
  [
    'Chimeric Staff becomes an 8/8 Construct artifact creature until end of turn.',
    { alice: on('Chimeric Staff') },
    activate('Chimeric Staff', undefined, { x: 8 }),
  ],
  [
    'Hill Giant gains flying, first strike and lifelink until end of turn, because of Boon-Bringer Valkyrie.',
    { alice: holding('Boon-Bringer Valkyrie', 'Hill Giant'), choices: ['Hill Giant'] },
    cast('Boon-Bringer Valkyrie'),
  ],
  [
    'Hill Giant has power and toughness switched until end of turn, because of Twisted Image.',
    { alice: { ...holding('Twisted Image'), library: ['Island'] }, bob: GIANT },
    cast('Twisted Image', ['Hill Giant']),
  ],
  [
    "Glory-Bound Initiate doesn't untap during alice's next untap step.",
    { alice: on('Glory-Bound Initiate'), choices: [true] },
    attack('Glory-Bound Initiate'),
  ],
  [
    'alice may cast the face-down card for its foretell cost on a later turn.',
    { alice: holding('Shock', 'Dream Devourer') },
    { type: 'special', name: 'foretell', card: 'Shock' },
  ],
]);

told('effectEnded', [
  [
    'The effect of Enrage on Hill Giant ends: "gets +3/+0 until end of turn".',
    { alice: holding('Enrage'), bob: GIANT },
    cast('Enrage', ['Hill Giant'], { x: 3 }),
    advance('upkeep'),
  ],
]);

told('delayedTriggerCreated', [
  [
    'Kiki-Jiki, Mirror Breaker creates a delayed triggered ability: "Sacrifice Hill Giant Token at the beginning of the next end step."',
    { alice: on('Kiki-Jiki, Mirror Breaker', 'Hill Giant') },
    activate('Kiki-Jiki, Mirror Breaker', ['Hill Giant']),
  ],
  [
    'Screamreach Brawler creates a delayed triggered ability: "Return Screamreach Brawler to its owner\'s hand at the beginning of the next end step."',
    { alice: holding('Screamreach Brawler') },
    cast('Screamreach Brawler', undefined, { using: 'dash' }),
  ],
  [
    'Glimpse of Nature creates a delayed triggered ability: "Whenever you cast a creature spell this turn, draw a card."',
    ...alone('Glimpse of Nature'),
  ],
]);

const LIBRARY = ['5 Island'];

told('replaced', [
  [
    'alice does not draw a card; instead bob draws a card, because of Notion Thief.',
    { alice: { library: LIBRARY }, bob: { ...on('Notion Thief'), library: LIBRARY } },
    whatIf('Draw a card.'),
  ],
  [
    'alice does not draw a card; instead alice draws 2 cards and loses 1 life, because of Blood Scrivener.',
    { alice: { ...on('Blood Scrivener'), library: LIBRARY } },
    whatIf('Draw a card.'),
  ],
  [
    'alice does not create 2 tokens; instead alice creates 2 Angel Tokens, because of Divine Visitation.',
    { alice: holding('Raise the Alarm', 'Divine Visitation') },
    cast('Raise the Alarm'),
  ],
  [
    'alice creates 2 Squirrel Tokens as well, because of Chatterfang, Squirrel General.',
    { alice: holding('Raise the Alarm', 'Chatterfang, Squirrel General') },
    cast('Raise the Alarm'),
  ],
]);

told('illegalTarget', [
  [
    'Hill Giant is no longer a legal target for Reprisal: it does not fit "target creature with power 4 or greater", as its power is 3.',
    { alice: holding(['Reprisal', 'Disfigure']), bob: on({ card: 'Hill Giant', counters: { '+1/+1': 2 } }) },
    cast('Reprisal', ['Hill Giant']),
    cast('Disfigure', ['Hill Giant']),
  ],
]);

told('declined', [
  [
    'alice chooses not to pay 2 life for Steam Vents.',
    { alice: holding('Steam Vents'), choices: [false] },
    { type: 'playLand', card: 'Steam Vents' },
  ],
]);

told('emblemCreated', [
  [
    'alice gets an emblem with "Creatures you control get +1/+1."',
    {},
    whatIf('You get an emblem with "Creatures you control get +1/+1."'),
  ],
  ['alice gets an emblem named The Ring.', {}, whatIf('The Ring tempts you.')],
]);

told('designated', [
  [
    'alice has speed 2.',
    { alice: holding(['Burnout Bashtronaut', 'Shock']) },
    cast('Burnout Bashtronaut'),
    RESOLVE,
    cast('Shock', ['bob']),
  ],
  ['Repeat Offender becomes suspected.', { alice: on('Repeat Offender') }, activate('Repeat Offender')],
  ['Hill Giant becomes the Ring-bearer.', { alice: GIANT }, whatIf('The Ring tempts you.')],
]);

told('zoneChanged', [
  [
    "Bonecrusher Giant goes from alice's hand to the stack as Stomp.",
    { alice: holding('Bonecrusher Giant') },
    cast('Bonecrusher Giant', ['bob'], { face: 'Stomp' }),
  ],
]);

told('effectBegan', [
  [
    "bob can't cast spells with the same name as Hill Giant until alice's next turn, because of Reflector Mage.",
    { alice: holding('Reflector Mage'), bob: GIANT },
    cast('Reflector Mage'),
  ],
  [
    "Creatures bob controls attack Gideon Jura if able during bob's next turn, because of Gideon Jura.",
    { alice: on('Gideon Jura') },
    activate('Gideon Jura', ['bob'], { ability: 1 }),
  ],
  [
    'The effect of Muse Vessel applies to no card.',
    { alice: on('Muse Vessel') },
    activate('Muse Vessel', undefined, { ability: 2 }),
  ],
  [
    "Lazav, Dimir Mastermind becomes a copy of Hill Giant, except its name is Lazav, Dimir Mastermind, it's legendary in addition to its other types, and it has hexproof and this ability.",
    { alice: holding('Murder', 'Lazav, Dimir Mastermind'), bob: GIANT },
    cast('Murder', ['Hill Giant']),
  ],
]);

told('performed', [
  [
    "Hill Giant crews Smuggler's Copter.",
    { alice: on("Smuggler's Copter", 'Hill Giant') },
    activate("Smuggler's Copter"),
  ],
]);

told('triggered', [
  [
    'alice\'s speed ability triggers: "Whenever one or more opponents lose life during your turn, if your speed is less than 4, your speed increases by 1."',
    { alice: holding('Shock', 'Burnout Bashtronaut') },
    cast('Shock', ['bob']),
  ],
]);

told('abilityActivated', [
  [
    `alice activates Elspeth, Sun's Champion's ability: "-7: You get an emblem with 'Creatures you control get +2/+2 and have flying.'"`,
    { alice: on({ card: "Elspeth, Sun's Champion", counters: { loyalty: 7 } }) },
    activate("Elspeth, Sun's Champion", undefined, { ability: 3 }),
  ],
]);
