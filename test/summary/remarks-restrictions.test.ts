import { activate, advance, attack, block, cast, holding, landless, on, RESOLVE, whatIf, worn } from './ask.js';
import { asking, testRemarks } from './remarked.js';

const [BEARS, GIANT, WURM] = ['Grizzly Bears', 'Hill Giant', 'Craw Wurm'];
const END = advance('endCombat');
const nameOf = (it) => it.card ?? it;

/** The first of alice's attacks, and the first of bob's blocks it. */
function blocking(own, others, ...before) {
  const [alice, bob] = [on(...[own].flat()), on(...[others].flat())];
  const [attacker, blocker] = [alice, bob].map(({ battlefield }) => nameOf(battlefield[0]));
  return asking({ alice, bob }, ...before, attack(attacker), block(blocker, attacker), END);
}

function ganging(attacker, ...blockers) {
  const blocks = { type: 'block', blocks: blockers.map((blocker) => ({ blocker, attacker })) };
  return asking({ alice: on(attacker), bob: on(...blockers) }, attack(attacker), blocks, END);
}

const attacking = (attackers, bob = {}, ...home) =>
  asking({ alice: on(...attackers, ...home), bob }, attack(...attackers), END);

const casting = (card, bob = {}, more = {}, zones = {}) =>
  asking({ alice: { ...holding(card), ...zones }, bob }, cast(card, undefined, more), RESOLVE);

testRemarks('why a creature can block one with evasion', [
  ['flying', blocking('Wind Drake', 'Storm Crow'), { says: /Storm Crow has it too, so the block is legal.*702\.9b/ }],
  ['reach', blocking('Wind Drake', 'Giant Spider'), { says: /has flying, but Giant Spider has reach/ }],
  [
    'flying is no news beside a spell',
    blocking('Wind Drake', 'Storm Crow', whatIf('Target creature gets +1/+1 until end of turn.', ['Storm Crow'])),
    { omits: /legal/ },
  ],
  ['an ordinary block', blocking(BEARS, GIANT), { omits: /legal|blocks/ }],
  ['granted shadow', blocking('Shadow Sliver', 'Metallic Sliver'), { says: /shadow from Shadow Sliver.*702\.28b/ }],
  ['horsemanship', blocking('Shu Cavalry', 'Wei Scout'), { says: /has horsemanship, but Wei Scout.*702\.31b/ }],
  [
    'fear, for each blocker',
    ganging('Severed Legion', 'Walking Corpse', 'Ornithopter'),
    { says: /Walking Corpse is black and Ornithopter is an artifact.*702\.36b/ },
  ],
  ['intimidate', blocking('Highborn Ghoul', 'Walking Corpse'), { says: /is also black.*702\.13b/ }],
  ['skulk', blocking('Farbog Revenant', 'Squire'), { says: /Squire does not have greater power.*702\.118b/ }],
  ['menace', ganging('Boggart Brute', BEARS, GIANT), { says: /menace, and 2 creatures block it.*702\.111b/ }],
  [
    'landwalk without the land',
    landless({ request: blocking('Bog Wraith', GIANT) }).request,
    { says: /bob does not control a Swamp.*702\.14c/ },
  ],
  ['landwalk that is ignored', blocking('Bog Wraith', [GIANT, 'Quagmire']), { says: /Quagmire lets it be blocked/ }],
]);

testRemarks('why a restriction allows an attack or a block', [
  ['except by', blocking('Noggle Bandit', 'Wall of Wood'), { says: /and Wall of Wood has defender, so.*509\.1b/ }],
  ['not by small creatures', blocking('Steel Leaf Champion', GIANT), { says: /Hill Giant's power is 3, so/ }],
  ['only fliers', blocking('Wind Drake', 'Cloud Sprite'), { says: /and Wind Drake has flying/, omits: /702\.9b/ }],
  [
    'unless you control',
    blocking(GIANT, ['Marauding Boneslasher', 'Walking Corpse']),
    { says: /another Zombie", and bob controls Walking Corpse, so the block is legal/ },
  ],
  ['as long as', blocking('Neurok Spy', GIANT), { says: /an artifact", and that condition is not met/ }],
  ['unleash', blocking(BEARS, 'Rakdos Cackler'), { says: /it has no \+1\/\+1 counters.*702\.98a/ }],
  [
    'an effect whose words have been told',
    blocking(BEARS, 'Ornithopter', whatIf("Nonartifact creatures can't block this turn.")),
    { says: /\. Ornithopter is an artifact, so the block is legal/ },
  ],
  [
    'it covers a later creature',
    blocking(
      BEARS,
      'Ornithopter',
      whatIf("Nonartifact creatures can't block this turn."),
      whatIf('Create a 1/1 white Soldier creature token.', undefined, 'bob'),
    ),
    { says: /Soldier Token can't block Grizzly Bears though it came later.*611\.2c/ },
  ],
  ['a ban on another creature', blocking(BEARS, [WURM, GIANT, worn('Pacifism', GIANT)]), { omits: /legal/ }],
  ['in company', ganging(GIANT, 'Okk', WURM), { says: /and Craw Wurm blocks too, so the block is legal/ }],
  [
    'enough',
    ganging('Phyrexian Colossus', BEARS, GIANT, WURM),
    { says: /and 3 creatures block, so the block is legal/ },
  ],
  ['one of two keywords', blocking('Orchard Spirit', 'Giant Spider'), { says: /and Giant Spider has reach, so/ }],
  ['too few', attacking(['Phyrexian Colossus'], on(BEARS, GIANT)), { says: /are too few to block.*509\.1b/ }],
  ['not alone', attacking(['Mogg Flunkies', BEARS]), { says: /Grizzly Bears attacks too.*508\.1c/ }],
  ['at most one', attacking([BEARS], on('Silent Arbiter')), { says: /only Grizzly Bears attacks, so/ }],
  ['the defender has the land', attacking(['Sea Monster']), { says: /bob controls Island, so the attack is legal/ }],
  [
    'a number that is worked out',
    attacking([BEARS], holding('2 Forest', 'Ensnaring Bridge')),
    { says: /power is 2, not more than 2/ },
  ],
  ['a permission with a condition', attacking(['Bristlepack Sentry'], {}, WURM), { says: /4 or greater" is true/ }],
  ['summoning sickness', blocking(BEARS, { card: GIANT, summoningSick: true }), { says: /from blocking.*302\.6/ }],
  ['vigilance', attacking(['Serra Angel']), { says: /stays untapped, as it has vigilance.*702\.20b/ }],
]);

testRemarks('a combat trigger that narrowly does not trigger', [
  ['battalion', attacking(['Boros Elite', BEARS]), { says: /only Grizzly Bears attacks with it.*603\.2/ }],
  ['battalion at home', attacking([BEARS, GIANT, WURM], {}, 'Boros Elite'), { says: /itself does not attack/ }],
  ['battalion that triggers', attacking(['Boros Elite', BEARS, GIANT]), { omits: /does not trigger/ }],
  ['a state trigger is none', blocking('Bog Serpent', GIANT), { omits: /does not trigger/ }],
  ['training', attacking(['Apprentice Sharpshooter', 'Squire']), { says: /no creature with greater.*702\.149a/ }],
  ['dethrone', attacking(["Marchesa's Emissary"], { life: 10 }), { says: /the most life.*702\.105a/ }],
  ['flanking', blocking('Benalish Cavalry', 'Mtenda Herder'), { says: /as Mtenda Herder has flanking.*702\.25a/ }],
  ['bushido', attacking(['Devoted Retainer']), { says: /is not blocked.*702\.45a/ }],
  ['renown', blocking('Topan Freeblade', GIANT), { says: /does not trigger, as .* is blocked.*702\.112a/ }],
  ['a blocker of the wrong color', blocking('Deathgazer', 'Walking Corpse'), { says: /Walking Corpse is black/ }],
]);

testRemarks('a description or a count that is narrowly missed', [
  ['a keyword', casting('Earthquake', on(GIANT, 'Storm Crow'), { x: 2 }), { says: /over Storm Crow: it has flying/ }],
  ['toughness', casting('Citywide Bust', on(GIANT, 'Serra Angel')), { says: /is 3 and would have to be at least 4/ }],
  [
    'a card in a graveyard',
    casting('Immortal Servitude', {}, { x: 2 }, { graveyard: ['Squire', 'Savannah Lions'] }),
    { says: /Savannah Lions: its mana value is 1 and X is 2/ },
  ],
  [
    'an Aura whose condition is false',
    asking({ alice: holding('Animate Artifact', 'Juggernaut') }, cast('Animate Artifact', ['Juggernaut']), RESOLVE),
    { says: /does not change Juggernaut, as "enchanted artifact isn't a creature" is false/ },
  ],
  [
    'an Aura that makes its own condition false',
    asking({ alice: holding('Animate Artifact', 'Manalith') }, cast('Animate Artifact', ['Manalith']), RESOLVE),
    { omits: /does not change/ },
  ],
  [
    'a ban on other targeting',
    asking({ alice: holding('Shock'), bob: on('Spellbane Centaur', BEARS) }, cast('Shock', [BEARS]), RESOLVE),
    { says: /Spellbane Centaur does not stop that choice of target.*blue spells/ },
  ],
  ['not kicked', casting('Apex Hawks'), { says: /without counters, as "for each time it was kicked" counts 0/ }],
  ['bloodthirst', casting('Gorehorn Minotaurs'), { says: /no opponent has been dealt damage.*702\.54a/ }],
  [
    'the number of targets',
    asking(
      { alice: on({ card: 'Vile Requiem', counters: { verse: 2 } }), bob: on(BEARS, GIANT) },
      activate('Vile Requiem', [BEARS, GIANT]),
      RESOLVE,
    ),
    { says: /verse counters on this enchantment" is 2.*601\.2c/ },
  ],
  [
    'what an Aura can enchant',
    asking(
      { alice: on(worn('Controlled Instincts', GIANT)), bob: on(GIANT) },
      whatIf('Target creature becomes blue until end of turn.', [GIANT]),
    ),
    { says: /no longer fits "Enchant red or green creature".*303\.4c/ },
  ],
  [
    'no mana',
    asking({ alice: on("Gaea's Cradle", worn('Wild Growth', "Gaea's Cradle")) }, activate("Gaea's Cradle")),
    { says: /counts 0.*Wild Growth's ability does not trigger.*106\.12a/ },
  ],
]);
