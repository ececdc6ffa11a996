import { activate, advance, attack, cast, holding, on, RESOLVE, SOLDIER, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const shock = (target) => cast('Shock', [target]);
const RECONSTRUCT = cast('Macabre Reconstruction', [['Grizzly Bears']]);
const reconstructing = (victim) => ({
  alice: { ...holding(['Shock', 'Macabre Reconstruction'], victim), graveyard: ['Grizzly Bears'] },
});
const epiphany = (...others) =>
  asking(
    { alice: { ...holding('End-Blaze Epiphany'), library }, bob: on('Hill Giant', ...others) },
    cast('End-Blaze Epiphany', ['Hill Giant'], { x: 3 }),
  );
const baldric = (...others) =>
  asking(
    { alice: holding('Shock', 'Universal Automaton', worn('Multiclass Baldric', 'Universal Automaton'), ...others) },
    shock('Universal Automaton'),
  );
const sivriss = (...others) =>
  asking(
    {
      alice: { ...on('Sivriss, Nightmare Speaker', 'Grizzly Bears'), library },
      bob: on(...others),
      choices: [false],
    },
    activate('Sivriss, Nightmare Speaker'),
  );
const market = (...others) =>
  asking(
    { alice: { ...holding('Shock', 'Tundra', worn('Tin Street Market', 'Tundra')), library }, bob: on(...others) },
    activate('Tundra', undefined, { ability: '{T}, Discard' }),
  );
const wastes = (ability) =>
  asking(
    { alice: on('Llanowar Wastes', 'Urborg, Tomb of Yawgmoth') },
    activate('Llanowar Wastes', undefined, { ability }),
  );

testRemarks('an ability that does not trigger', [
  [
    'heroic, for an ability',
    asking({ alice: on('Favored Hoplite', 'Prodigal Sorcerer') }, activate('Prodigal Sorcerer', ['Favored Hoplite'])),
    { says: /does not trigger: Prodigal Sorcerer's ability is not a spell \(rules 113\.9/ },
  ],
  [
    'heroic, for a changed target',
    asking(
      {
        alice: holding('Giant Growth', 'Favored Hoplite', 'Grizzly Bears'),
        bob: holding('Redirect'),
        choices: [true, true],
      },
      cast('Giant Growth', ['Grizzly Bears']),
      cast('Redirect', ['Giant Growth'], BOB),
    ),
    { says: /to change the target of Giant Growth is not to cast it/, omits: /trigger: Giant Growth targets/ },
  ],
  [
    'heroic that does trigger',
    asking({ alice: holding('Giant Growth', 'Favored Hoplite') }, cast('Giant Growth', ['Favored Hoplite'])),
    { omits: /does not trigger/ },
  ],
  [
    'a delayed one, for a death that is replaced',
    epiphany('Rest in Peace'),
    { says: /delayed ability does not trigger/ },
  ],
  ['a delayed one that does trigger', epiphany(), { omits: /does not trigger/ }],
  [
    'one for combat damage to a player, at other damage',
    asking(
      { alice: holding('Rabid Bite', 'Scroll Thief'), bob: on('Grizzly Bears') },
      cast('Rabid Bite', ['Scroll Thief', 'Grizzly Bears']),
    ),
    {
      says: /Scroll Thief's ability does not trigger: it says "whenever this creature deals combat damage to a player"/,
    },
  ],
]);

const sorcerer = (alice, bob) =>
  asking({ alice: on('Prodigal Sorcerer', ...alice), bob: on(...bob) }, activate('Prodigal Sorcerer', ['bob']));
const raptor = (spell) =>
  asking({ alice: holding(spell), bob: { ...on('Ripjaw Raptor'), library } }, cast(spell, ['Ripjaw Raptor']));
const scales = (spell) =>
  asking({ alice: holding(spell, 'Grizzly Bears', 'Hardened Scales') }, cast(spell, ['Grizzly Bears']));

testRemarks('an event that is taken for another', [
  [
    'an ability, for a spell',
    sorcerer(['Young Pyromancer'], []),
    { says: /Young Pyromancer's ability does not trigger: .* is not a spell/ },
  ],
  ["an ability of another player's", sorcerer([], ['Young Pyromancer']), { omits: /does not trigger/ }],
  ['shrinking, for damage', raptor('Disfigure'), { says: /size without dealing damage/ }],
  ['real damage', raptor('Shock'), { omits: /does not trigger/ }],
  ['a bonus, for counters', scales('Giant Growth'), { says: /Hardened Scales does not apply: .* without counters/ }],
  [
    'a mana ability that pays for a special action, for one that split second stops',
    asking(
      { alice: holding('Sudden Shock'), bob: on({ card: 'Acid-Spewer Dragon', faceDown: true, id: 'm' }) },
      { type: 'cast', card: 'Sudden Shock', targets: ['m'] },
      { type: 'special', name: 'turnFaceUp', card: 'm', player: 'bob' },
    ),
    { says: /special action/, omits: /is a mana ability/ },
  ],
  ['real counters', scales('Battlegrowth'), { omits: /does not apply/ }],
  [
    'a sweeper, for targeting',
    asking({ alice: holding('Pyroclasm'), bob: on('Phantasmal Dragon') }, cast('Pyroclasm')),
    { says: /does not trigger: Pyroclasm does not target Phantasmal Dragon/ },
  ],
  [
    'damage to a planeswalker, for damage to a player',
    asking(
      { alice: on('Scroll Thief'), bob: on('Jace Beleren') },
      { type: 'attack', attackers: [{ attacker: 'Scroll Thief', defender: 'Jace Beleren' }] },
      advance('endCombat'),
    ),
    { says: /damage to Jace Beleren is not damage to a player/ },
  ],
]);

testRemarks('a condition that is not met', [
  [
    'a token is no card for a reduction',
    asking(reconstructing(SOLDIER), shock('soldier'), RESOLVE, RECONSTRUCT),
    { says: /costs no less here, .*: a token is not a card/ },
  ],
  [
    'a reduction that applies',
    asking(reconstructing('Memnite'), shock('Memnite'), RESOLVE, RECONSTRUCT),
    { omits: /costs no less/ },
  ],
  [
    'a return to a hand is no death',
    asking(
      { alice: holding(['Unsummon', 'Tragic Slip']), bob: on('Grizzly Bears', 'Hill Giant') },
      cast('Unsummon', ['Grizzly Bears']),
      RESOLVE,
      cast('Tragic Slip', ['Hill Giant']),
    ),
    { says: /is false: Grizzly Bears goes to a hand, and does not die/ },
  ],
  ['one changeling is no full party', baldric(), { says: /fills only one role in it \(rules 700\.8b/ }],
  ['four changelings are one', baldric('3 Changeling Outcast'), { says: /is prevented/, omits: /not met/ }],
  [
    'an Aura for an artifact that is no creature',
    asking(
      { alice: on("Smuggler's Copter", worn('Animate Artifact', "Smuggler's Copter"), 'Grizzly Bears') },
      activate("Smuggler's Copter"),
    ),
    { says: /is 3\/3, and gets nothing from Animate Artifact/ },
  ],
  [
    'that Aura while it applies',
    asking(
      { alice: on('Mind Stone', worn('Animate Artifact', 'Mind Stone')) },
      attack('Mind Stone'),
      advance('endCombat'),
    ),
    { omits: /gets nothing/ },
  ],
]);

testRemarks('an effect that does not reach', [
  [
    'a token that comes of a sweeper',
    asking({ alice: holding('Languish'), bob: on('Deathbloom Thallid') }, cast('Languish')),
    { says: /Languish does not cover Saproling Token.*611\.2c/ },
  ],
  ['a milled card that is exiled instead', sivriss('Rest in Peace'), { says: /so it stays in exile \(rule 614\.6/ }],
  ['a milled card that is returned', sivriss(), { omits: /stays in exile/ }],
  [
    'an ability granted to a Mountain',
    market('Blood Moon'),
    { says: /Blood Moon takes away only Tundra's own.*305\.7/ },
  ],
  ['an ability granted to a land that is left alone', market(), { omits: /takes away/ }],
  ["a land's drawback, as a Swamp", wastes('{T}: Add {B}.'), { says: /deals 1 damage to you" does not apply/ }],
  ["a land's drawback, by its own ability", wastes('{T}: Add {B} or {G}'), { omits: /does not apply/ }],
  [
    'the legend rule, with one legend',
    asking(
      { alice: holding("In Bolas's Clutches", 'Serra Angel'), bob: on({ card: 'Serra Angel', id: 'theirs' }) },
      cast("In Bolas's Clutches", ['theirs']),
    ),
    { says: /only one Serra Angel is legendary \(rule 704\.5j/ },
  ],
  [
    'shroud, against an attachment with no target',
    asking({ alice: holding('Kodama of the North Tree', "Hero's Blade") }, cast('Kodama of the North Tree')),
    { says: /shroud does not stop that.*702\.18a/ },
  ],
]);

const flashedIn = (card) => ({ alice: holding('Shock', 'Weldfast Monitor'), bob: holding(card, 'Vedalken Orrery') });
const reckoning = (player) =>
  asking(
    {
      alice: on('Hill Giant', "Tormod's Crypt"),
      bob: { ...holding('Swift Reckoning'), graveyard: ['Shock', 'Opt'] },
    },
    attack('Hill Giant'),
    cast('Swift Reckoning', ['Hill Giant'], BOB),
    activate("Tormod's Crypt", [player]),
  );

testRemarks('a ban or a lost permission that comes too late', [
  [
    'for an ability',
    asking(flashedIn('Stony Silence'), activate('Weldfast Monitor'), cast('Stony Silence', undefined, BOB)),
    { says: /Stony Silence applies too late to stop Weldfast Monitor's ability.*602\.5/ },
  ],
  [
    'for a spell',
    asking(
      { ...flashedIn('Rule of Law'), alice: holding(['Memnite', 'Shock']) },
      cast('Memnite'),
      RESOLVE,
      shock('bob'),
      cast('Rule of Law', undefined, BOB),
    ),
    { says: /Rule of Law applies too late to stop Shock.*601\.3/ },
  ],
  [
    'a ban on something else',
    asking(flashedIn('Stony Silence'), shock('bob'), cast('Stony Silence', undefined, BOB)),
    { omits: /too late/ },
  ],
  ['for a spell cast as though it had flash', reckoning('bob'), { says: /only as it was cast \(rule 601\.3d/ }],
  ['a condition that still holds', reckoning('alice'), { omits: /only as it was cast/ }],
  [
    'for a second block',
    asking(
      { alice: holding('Disenchant', 'Grizzly Bears', 'Hill Giant'), bob: on('Brave the Sands', 'Wall of Stone') },
      attack('Grizzly Bears', 'Hill Giant'),
      {
        type: 'block',
        blocks: ['Grizzly Bears', 'Hill Giant'].map((attacker) => ({ blocker: 'Wall of Stone', attacker })),
      },
      cast('Disenchant', ['Brave the Sands']),
      advance('endCombat'),
    ),
    { says: /blocks all stand, though Brave the Sands has left/, omits: /no longer appl/ },
  ],
  [
    'undying, for proliferate',
    asking(
      { alice: holding('Spread the Sickness', { card: 'Memnite', counters: { '+1/+1': 1 } }), bob: on('Young Wolf') },
      cast('Spread the Sickness', ['Young Wolf']),
    ),
    { says: /waits until Spread the Sickness has finished resolving \(rule 603\.3/ },
  ],
]);
