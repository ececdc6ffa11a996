import { activate, advance, attack, block, ONE } from './ask.js';
import {
  ANGEL,
  BEARS,
  byAlice,
  byBob,
  DELVER,
  GIANT,
  gains,
  PINGER,
  row,
  TO_END_OF_COMBAT,
  tapped,
  turnFaceDown,
} from './responding.js';

// Combat is under way, and a player changes a permanent. Each row is what is under way, and each cell a change.

row('an attacker', { mine: [GIANT], theirs: [tapped(BEARS)] }, attack(GIANT), TO_END_OF_COMBAT, [
  ['gains vigilance', gains(GIANT, 'vigilance'), /stays tapped, as vigilance matters only.*702\.20b/],
  ['gains vigilance and untaps', [gains(GIANT, 'vigilance'), byAlice('Vitalize')], { omits: /stays tapped/ }],
  ['gains exalted', gains(GIANT, 'exalted'), /exalted comes too late to trigger on the attack.*702\.83a/],
  ['phases out', byBob('Reality Ripple', GIANT), /Phasing out removes Hill Giant from combat \(rule 506\.4/],
  ['is turned face down', turnFaceDown(GIANT), /is now face down, so it stays in combat/],
  ['becomes a copy', byBob('Mirrorweave', BEARS), /has become a copy, so it stays in combat/],
  ['gains flanking in time', gains(GIANT, 'flanking'), { omits: /too late/ }],
]);

row('a transforming attacker', { mine: [DELVER] }, attack(DELVER), TO_END_OF_COMBAT, [
  ['transforms', byAlice('Moonmist'), /has transformed, so it stays in combat \(rules 712\.18 and 506\.4\)/],
]);

row('an attacker with vigilance', { mine: [ANGEL] }, attack(ANGEL), TO_END_OF_COMBAT, [
  ['loses it', byBob('Turn to Frog', ANGEL), /stays untapped, as vigilance matters only/],
]);

row(
  'haste',
  { mine: [{ card: GIANT, summoningSick: true }, BEARS, 'Fervor'] },
  [],
  [byBob('Disenchant', 'Fervor'), TO_END_OF_COMBAT],
  [
    ['is lost by an attacker that needed it', attack(GIANT), /stays in combat, as haste matters only.*302\.6/],
    ['is lost by one that did not', attack(BEARS), { omits: /haste matters/ }],
  ],
);

row(
  "the company of a creature that can't attack alone",
  { mine: ['Mogg Flunkies', BEARS] },
  attack('Mogg Flunkies', BEARS),
  TO_END_OF_COMBAT,
  [['dies', byBob('Shock', BEARS), /Flunkies stays in combat though it is now alone.*506\.4a/]],
);

row('a creature that could block', { mine: [GIANT], theirs: [BEARS] }, attack(GIANT), TO_END_OF_COMBAT, [
  ['is tapped in time', byAlice('Pressure Point', BEARS), /Bears is tapped before blockers are declared.*509\.1a/],
  ['is tapped after blocking', [block(BEARS, GIANT), byAlice('Pressure Point', BEARS)], { omits: /can't block/ }],
]);

const TOO_LATE = /Blockers have already been declared, so it is too late for Grizzly Bears to block.*509\.1h/;

row(
  'an unblocked flyer',
  { mine: [ANGEL], theirs: [BEARS] },
  [attack(ANGEL), advance('declareBlockers')],
  TO_END_OF_COMBAT,
  [
    ['loses flying', byBob('Canopy Claws', ANGEL), TOO_LATE],
    ['faces reach', byBob('Vines of the Recluse', BEARS), TOO_LATE],
    ['grows', byAlice('Giant Growth', ANGEL), { omits: TOO_LATE }],
  ],
);

row('a tapped defender', { mine: [GIANT], theirs: [tapped(BEARS)] }, attack(GIANT), TO_END_OF_COMBAT, [
  ['untaps too late', [advance('declareBlockers'), byBob('Vitalize')], TOO_LATE],
  ['untaps in time', byBob('Vitalize'), { omits: TOO_LATE }],
]);

row('a block', { mine: [GIANT], theirs: [BEARS] }, [attack(GIANT), block(BEARS, GIANT)], TO_END_OF_COMBAT, [
  ['the attacker gains flanking', gains(GIANT, 'flanking'), /flanking comes too late to trigger on the block/],
  ['the blocker gains hexproof', gains(BEARS, 'hexproof', 'bob'), /hexproof does not stop combat damage/],
  ['the blocker phases out', byBob('Reality Ripple', BEARS), /Phasing out removes Grizzly Bears from combat/],
]);

row(
  'combat damage that has been dealt',
  { mine: [GIANT] },
  [attack(GIANT), advance('combatDamage')],
  TO_END_OF_COMBAT,
  [
    ['lifelink', byAlice('Moment of Heroism', GIANT), /already dealt its combat damage, so lifelink comes too late/],
    ['double strike', byAlice('Double Cleave', GIANT), /so double strike comes too late.*510\.2/],
    ['power', byAlice('Giant Growth', GIANT), /so the added power comes too late/],
    ['a shield', byBob('Fog'), /Fog comes too late for the damage that has already been dealt \(rule 615\.4\)/],
  ],
);

const STRIKERS = { mine: ['Youthful Knight', 'Fencing Ace'] };
const struck = (card) => [attack(card), advance('firstStrikeDamage')];

row('the gap between the damage steps', STRIKERS, [], TO_END_OF_COMBAT, [
  [
    'a first striker grows',
    [struck('Youthful Knight'), byAlice('Giant Growth', 'Youthful Knight')],
    /added power comes too late/,
  ],
  ['a double striker grows', [struck('Fencing Ace'), byAlice('Giant Growth', 'Fencing Ace')], { omits: /too late/ }],
  [
    'a first striker gains double strike',
    [struck('Youthful Knight'), byAlice('Double Cleave', 'Youthful Knight')],
    { omits: /too late/ },
  ],
  ['a shield covers the second blow', [struck('Fencing Ace'), byBob('Fog')], { omits: /too late/ }],
]);

const ANIMATE = activate('Mutavault', undefined, { ability: 2 });

row(
  'a land of the defender',
  { mine: [GIANT], theirs: ['Mutavault'] },
  attack(GIANT),
  [ANIMATE, ONE, TO_END_OF_COMBAT],
  [
    ['is animated too late', advance('declareBlockers'), /too late for Mutavault to block Hill Giant/],
    ['is animated in time', [], { omits: /too late/ }],
  ],
);

const AT_HOME = { mine: [GIANT, tapped(BEARS), { card: ANGEL, summoningSick: true }, 'Mutavault', PINGER] };
const STAYS_HOME = /Attackers have already been declared, so it is too late for .* to attack \(rule 508\.1a\)/;

row('a permanent that has not attacked', AT_HOME, attack(GIANT), TO_END_OF_COMBAT, [
  ['untaps', byAlice('Refocus', BEARS), STAYS_HOME],
  ['gains haste', byAlice('Expedite', ANGEL), STAYS_HOME],
  ['becomes a creature', [ANIMATE, ONE], STAYS_HOME],
  ['gains haste, and is still tapped', byAlice('Expedite', BEARS), { omits: STAYS_HOME }],
  ['gains haste that it did not need', byAlice('Expedite', PINGER), { omits: STAYS_HOME }],
]);

row(
  'a creature that could attack',
  { mine: [GIANT, BEARS] },
  [advance('beginCombat'), byBob('Pressure Point', BEARS)],
  TO_END_OF_COMBAT,
  [
    ['is tapped in time', attack(GIANT), /Bears is tapped before attackers are declared, so it can't attack/],
    ['is untapped again', [byAlice('Refocus', BEARS), attack(BEARS)], { omits: /can't attack/ }],
  ],
);

row(
  'a blocked first striker',
  { mine: ['Youthful Knight'], theirs: [BEARS] },
  [attack('Youthful Knight'), block(BEARS, 'Youthful Knight')],
  TO_END_OF_COMBAT,
  [
    [
      'loses first strike',
      byBob('Turn to Frog', 'Youthful Knight'),
      /so it does not strike first \(rules 702\.7b and 510\.4\)/,
    ],
  ],
);
