import { activate, advance, attack, ONE, RESOLVE, whatIf, worn } from './ask.js';
import { testRemarks } from './remarked.js';
import {
  ANGEL,
  alice,
  BEARS,
  bob,
  byAlice,
  byBob,
  GIANT,
  gains,
  KAVU,
  PINGER,
  PRIEST,
  request,
  row,
  TO_END_OF_COMBAT,
  TO_END_STEP,
  turnFaceDown,
} from './responding.js';

// Something is under way, and a player changes a permanent. Each row is what is under way, and each cell a change.

const stillLegal = (how) => ({
  says: new RegExp(`Giant is still a legal target for Doom Blade, though it ${how} \\(rule 608\\.2b\\)`),
  omits: /405\.5/,
});

row('the target of a spell', { theirs: [GIANT, ANGEL] }, alice('Doom Blade', GIANT), RESOLVE, [
  ['changes controller', byAlice('Ray of Command', GIANT), stillLegal('has changed controller')],
  ['becomes blue', byBob('Cerulean Wisps', GIANT), stillLegal('is now blue')],
  ['becomes an artifact', byBob('Argent Mutation', GIANT), stillLegal('has changed type')],
  ['is turned face down', turnFaceDown(GIANT), stillLegal('is now face down')],
  ['becomes a copy', byBob('Mirrorweave', ANGEL), stillLegal('has become a copy')],
  ['becomes black', byBob('Deathlace', GIANT), { says: /no longer a legal target/, omits: /still a legal|405\.5/ }],
  ['is blinked', byBob('Cloudshift', GIANT), { says: /it is a new object/, omits: /405\.5/ }],
  ['phases out', byBob('Slip Out the Back', GIANT), { says: /it has phased out/, omits: /702\.26d/ }],
  ['gains hexproof', byBob('Blossoming Defense', GIANT), { says: /it has hexproof/, omits: /still a legal/ }],
  ['gains ward', gains(GIANT, 'ward {2}', 'bob'), /ward does not trigger \(rules 702\.21a and 603\.2e\)/],
  ['gains indestructible', byBob('Withstand Death', GIANT), { says: /is not destroyed/, omits: /does not save/ }],
  ['gains flying', byBob('Jump', GIANT), { omits: /still a legal/ }],
]);

row('the target of an exile', { theirs: [GIANT] }, alice('Swords to Plowshares', GIANT), RESOLVE, [
  ['gains indestructible', byBob('Withstand Death', GIANT), /Indestructible does not save Hill Giant.*702\.12b/],
]);

row('the target of damage', { theirs: [GIANT] }, alice('Lightning Bolt', GIANT), RESOLVE, [
  ['grows', byBob('Giant Growth', GIANT), /so it resolves first \(rule 405\.5\)/],
]);

row("the target of its controller's spell", { mine: [GIANT] }, alice('Giant Growth', GIANT), RESOLVE, [
  ['gains hexproof', byAlice('Blossoming Defense', GIANT), /Hexproof stops only opponents.*702\.11b/],
  ['gains ward', gains(GIANT, 'ward {2}'), { omits: /ward does not trigger/ }],
]);

row('a creature that is to fight', { mine: [GIANT], theirs: [BEARS] }, alice('Prey Upon', GIANT, BEARS), RESOLVE, [
  ['is tapped', byBob('Pressure Point', GIANT), /Being tapped does not keep Hill Giant from fighting/],
]);

row(
  'a targeted attacker',
  { mine: [GIANT], theirs: ['Maze of Ith'] },
  [attack(GIANT), bob('Sandblast', GIANT)],
  RESOLVE,
  [
    [
      'is untapped',
      activate('Maze of Ith', [GIANT]),
      { says: /still attacking though it is now untapped.*506\.4b/, omits: /405\.5/ },
    ],
  ],
);

row('a creature under a sweeper', { theirs: [GIANT] }, alice('Day of Judgment'), RESOLVE, [
  ['is blinked', byBob('Cloudshift', GIANT), /Day of Judgment has no target to lose/],
]);

const NO_LONGER = /no longer has the ability, but that is already on the stack \(rule 113\.7a\)/;

row('the source of an activated ability', { mine: [PINGER], theirs: [GIANT] }, activate(PINGER, [GIANT]), RESOLVE, [
  ['changes controller', byBob('Ray of Command', PINGER), /alice still controls .+ on the stack.*113\.8/],
  ['loses its abilities', byBob('Turn to Frog', PINGER), { says: NO_LONGER, omits: /205\.1a/ }],
  ['is turned face down', turnFaceDown(PINGER), NO_LONGER],
  ['becomes a copy', byBob('Mirrorweave', GIANT), NO_LONGER],
  ['phases out', byBob('Reality Ripple', PINGER), /has phased out, but its ability is already on the stack/],
  ['shrinks', byBob('Shrink', PINGER), { omits: /113\.7a/ }],
]);

row('a source that pumps itself', { mine: ['Shivan Dragon'] }, activate('Shivan Dragon'), RESOLVE, [
  ['is tapped', byBob('Pressure Point', 'Shivan Dragon'), /is now tapped, but its ability is already on the stack/],
  ['phases out', byBob('Reality Ripple', 'Shivan Dragon'), { omits: /already on the stack/ }],
]);

row('a granted ability', { mine: [GIANT, worn('Hermetic Study', GIANT)] }, activate(GIANT, ['bob']), RESOLVE, [
  ['loses its giver', byBob('Disenchant', 'Hermetic Study'), NO_LONGER],
]);

row('the source of a trigger', { theirs: [GIANT], choices: [[GIANT]] }, byAlice(KAVU), RESOLVE, [
  ['changes controller', byBob('Ray of Command', KAVU), /alice still controls .+ on the stack.*603\.3a/],
  ['phases out', byBob('Reality Ripple', KAVU), /has phased out, but its ability is already on the stack/],
]);

row(
  'an attacker that a trigger counted',
  { mine: ['Boros Elite', GIANT, BEARS] },
  attack('Boros Elite', GIANT, BEARS),
  TO_END_OF_COMBAT,
  [['dies', byBob('Shock', BEARS), /The attackers were counted when Boros Elite's ability triggered.*603\.2/]],
);

const PAID = /has already been tapped to pay for .*, which resolves all the same.*601\.2h/;
const COPTER = "Smuggler's Copter";

row('what has paid', { mine: [BEARS, 'Llanowar Elves'] }, [], RESOLVE, [
  [
    'for convoke dies',
    [{ ...alice('Stoke the Flames', 'bob'), pay: [BEARS, '2 Mountain', 'Forest'] }, bob('Shock', BEARS)],
    PAID,
  ],
  [
    'mana dies',
    [{ ...alice('Runeclaw Bear'), pay: ['Llanowar Elves', 'Forest'] }, bob('Shock', 'Llanowar Elves')],
    PAID,
  ],
  ['nothing dies', [{ ...alice('Runeclaw Bear'), pay: ['2 Forest'] }, bob('Shock', 'Llanowar Elves')], { omits: PAID }],
]);

row('the crew', { mine: [COPTER, BEARS] }, activate(COPTER), RESOLVE, [
  ['dies in response', bob('Shock', BEARS), PAID],
  ['dies afterwards', [ONE, bob('Shock', BEARS)], /Copter stays a creature, as Grizzly Bears had only to be tapped/],
]);

row(
  'what gives flash',
  { mine: ['Vedalken Orrery'] },
  [],
  [bob('Shatter', 'Vedalken Orrery'), RESOLVE],
  [
    ['is destroyed', [advance('end'), alice(BEARS)], /Bears has already been cast, so it resolves.*601\.3/],
    ['was not needed', alice(BEARS), { omits: /already been cast/ }],
  ],
);

row(
  'a resolved bonus',
  { mine: [GIANT] },
  byAlice('Giant Growth', GIANT),
  [],
  [
    [
      'changes controller',
      byBob('Ray of Command', GIANT),
      /keeps that effect though it has changed controller.*611\.2c/,
    ],
    ['is turned face down', turnFaceDown(GIANT), /keeps that effect though it is now face down/],
    [
      'is phased out as the turn ends',
      [byBob('Reality Ripple', GIANT), advance('upkeep'), advance('upkeep')],
      /Giant Growth ends as usual, though Hill Giant is phased out \(rule 702\.26f\)/,
    ],
    ['is blinked', byAlice('Cloudshift', GIANT), /new object, without the effect of Giant Growth \(rule 400\.7\)/],
    ['gains shroud', byAlice("Mage's Guile", GIANT), /shroud does not end the effect of Giant Growth/],
    ['gains protection from green', gains(GIANT, 'protection from green'), /protection does not end the effect/],
    ['gains protection from red', gains(GIANT, 'protection from red'), { omits: /does not end/ }],
  ],
);

row(
  'a bonus for a group',
  { mine: [GIANT], theirs: [BEARS] },
  byAlice('Glorious Charge'),
  [],
  [
    [
      'another joins it',
      byAlice('Act of Treason', BEARS),
      /so Grizzly Bears does not get that effect \(rule 611\.2c\)/,
    ],
  ],
);

row(
  'the source of an effect',
  { mine: [GIANT, 'Ghost Warden'] },
  [activate('Ghost Warden', [GIANT]), ONE],
  [],
  [
    ['dies', byBob('Shock', 'Ghost Warden'), /does not end the effect that it has already made \(rule 611\.2a\)/],
    ['loses its abilities', byBob('Turn to Frog', 'Ghost Warden'), /has lost its abilities, but that does not end/],
  ],
);

row(
  'a borrowed creature',
  { theirs: [GIANT] },
  byAlice('Act of Treason', GIANT),
  [],
  [
    [
      'is phased out as the turn ends',
      [byAlice("Teferi's Protection"), advance('upkeep'), advance('upkeep')],
      { says: /ended while it was phased out.*702\.26f/, omits: /ends as usual/ },
    ],
  ],
);

row(
  'a shielded creature',
  { mine: [GIANT] },
  [],
  [],
  [
    [
      'changes controller, and regenerates',
      [byAlice('Regenerate', GIANT), byBob('Ray of Command', GIANT), byAlice('Murder', GIANT)],
      /keeps the shield from Regenerate/,
    ],
    [
      'changes controller, and is spared damage',
      [byAlice('Mending Hands', GIANT), byBob('Ray of Command', GIANT), byBob('Shock', GIANT)],
      /keeps the shield from Mending Hands/,
    ],
    [
      'does not need its shield',
      [byAlice('Regenerate', GIANT), byBob('Ray of Command', GIANT)],
      { omits: /keeps the shield/ },
    ],
  ],
);

const SNEAKING = { mine: { battlefield: ['Sneak Attack'], hand: [GIANT] }, theirs: [BEARS], choices: [true] };
const STILL_APPLIES = /but the delayed ability still applies to it \(rule 603\.7c\)/;

row('what a delayed ability waits for', SNEAKING, [activate('Sneak Attack'), ONE], TO_END_STEP, [
  ['loses its abilities', byBob('Turn to Frog', GIANT), STILL_APPLIES],
  ['becomes a copy', byBob('Mirrorweave', BEARS), STILL_APPLIES],
  [
    "changes controller, and can't be sacrificed",
    byBob('Ray of Command', GIANT),
    { omits: /still applies|keeps that/ },
  ],
  ['gains shroud', byAlice("Mage's Guile", GIANT), /shroud does not stop Sneak Attack's delayed ability.*115\.10a/],
  ['outlives the source', byBob('Disenchant', 'Sneak Attack'), /its delayed ability is already set up/],
]);

const EXILED = /Hill Giant stays in exile, as Banisher Priest has not left the battlefield \(rule 610\.3\)/;

row(
  'what has exiled a card "until" it leaves',
  { theirs: [GIANT] },
  [byAlice(PRIEST), RESOLVE],
  [],
  [
    ['changes controller', byBob('Ray of Command', PRIEST), EXILED],
    ['loses its abilities', byBob('Turn to Frog', PRIEST), EXILED],
    ['phases out', byBob('Reality Ripple', PRIEST), EXILED],
    ['is turned face down', turnFaceDown(PRIEST), EXILED],
    [
      'loses its abilities and dies',
      [byBob('Turn to Frog', PRIEST), byBob('Shock', PRIEST)],
      { omits: /stays in exile/ },
    ],
  ],
);

row(
  'an equipped creature',
  { mine: [GIANT, worn('Bonesplitter', GIANT)] },
  [],
  [],
  [
    ['gains shroud', byAlice("Mage's Guile", GIANT), /Bonesplitter stays on Hill Giant despite shroud/],
    ['is turned face down', turnFaceDown(GIANT), /so Bonesplitter stays attached/],
    [
      'has its Equipment taken',
      whatIf('Gain control of target artifact.', ['Bonesplitter'], 'bob'),
      /does not take Bonesplitter off Hill Giant \(rule 301\.5d\)/,
    ],
  ],
);

row(
  'what has been copied',
  { theirs: [ANGEL], choices: [true] },
  byAlice('Clone'),
  [],
  [['leaves', byAlice('Unsummon', ANGEL), /Clone stays a copy.*707\.2b/]],
);

const rising = (watcher) =>
  request({ mine: { battlefield: [watcher], graveyard: [GIANT] } }, [alice('Rise from the Grave', GIANT), RESOLVE]);

testRemarks('a permanent that an effect gives a type as it enters', [
  [
    'triggers what waits for that type',
    rising('Champion of the Perished'),
    { says: /already a Zombie as it enters.*611\.2e/ },
  ],
  ['triggers what waits for any creature', rising('Soul Warden'), { omits: /611\.2e/ }],
]);
