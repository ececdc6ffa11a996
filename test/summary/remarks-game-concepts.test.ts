import { activate, advance, attack, block, cast, holding, ONE, on, RESOLVE, SOLDIER, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const [BEARS, GIANT] = ['Grizzly Bears', 'Hill Giant'];
const AFTER_COMBAT = advance('main2');
const tapped = (card) => ({ card, tapped: true });
const attackOn = (defender, ...attackers) => ({
  type: 'attack',
  attackers: attackers.map((attacker) => ({ attacker, defender })),
});
const bobCasts = (card, targets?) => cast(card, targets, { player: 'bob' });
const kaaliaWith = (card) =>
  asking({ alice: holding(card, 'Kaalia of the Vast') }, attack('Kaalia of the Vast'), RESOLVE);
const boltWith = (card) => asking({ alice: holding(card, 'Goblin Electromancer') }, cast(card, ['bob']), RESOLVE);
const hidetsugu = (life) =>
  asking({ alice: on('Heartless Hidetsugu'), bob: { life } }, activate('Heartless Hidetsugu'), RESOLVE);
const toralf = (card) =>
  asking({ alice: holding(card, 'Toralf, God of Fury'), bob: on(BEARS) }, cast(card, [BEARS]), RESOLVE);
const baseTwo = (card) => asking({ bob: on(card) }, whatIf('Destroy each creature with base power 2.'));
const helixAt = (life) =>
  asking({ alice: { hand: ['Lightning Helix'], life } }, cast('Lightning Helix', ['alice']), RESOLVE);
const secondRole = (player) =>
  asking(
    {
      alice: holding(['Cursed Courtier', 'Monstrous Rage'].slice(0, player === 'bob' ? 1 : 2)),
      bob: holding(player === 'bob' ? 'Monstrous Rage' : []),
    },
    cast('Cursed Courtier'),
    RESOLVE,
    cast('Monstrous Rage', ['Cursed Courtier'], { player }),
    RESOLVE,
  );
const bobUntaps = (battlefield, more = {}) =>
  asking({ alice: { library }, bob: { battlefield, library }, ...more }, advance('upkeep'));
const firstTurn = (more, number = 1) =>
  asking({ alice: { library }, turn: { number, step: 'untap' }, ...more }, advance('main1'));
const viperIn = (step) =>
  asking(
    { alice: on(GIANT), bob: holding('Ambush Viper') },
    attack(GIANT),
    ...(step ? [advance(step)] : []),
    bobCasts('Ambush Viper'),
    RESOLVE,
  );

testRemarks('numbers and costs', [
  ['half of an odd number is rounded', hidetsugu(7), { says: /Half of 7 is rounded down to 3 \(rule 107\.1a\)/ }],
  ['half of an even number is not', hidetsugu(8), { omits: /107\.1a/ }],
  [
    'the untap symbol is a cost',
    asking({ alice: on(tapped('Hateflayer')) }, activate('Hateflayer', ['bob']), RESOLVE),
    { says: /alice untaps Hateflayer to activate its ability \(rule 107\.6\)/ },
  ],
  ['a generic reduction leaves colored mana', boltWith('Lightning Bolt'), { says: /still \{R\}.*118\.7a/ }],
  ['a reduction that is used up raises no such question', boltWith('Lightning Strike'), { omits: /118\.7a/ }],
  [
    'excess damage is worked out for what asks',
    toralf('Lightning Bolt'),
    { says: /1 is beyond what was lethal.*120\.10/ },
  ],
  ['damage that is just lethal is not excess', toralf('Shock'), { omits: /is beyond/ }],
  [
    'base power leaves counters out',
    baseTwo({ card: BEARS, counters: { '+1/+1': 2 } }),
    { says: /base power is 2, though counters or effects make its power 4 \(rule 208\.4b\)/ },
  ],
  ['base power that is the power needs no word', baseTwo(BEARS), { omits: /208\.4b/ }],
  [
    'a star is 0 without its ability',
    asking({ alice: holding('Dress Down'), bob: on('Nightmare') }, cast('Dress Down'), ONE),
    { says: /has lost the ability that sets its toughness, so that is 0 \(rules 208\.5/, omits: /number of Swamps/ },
  ],
  [
    'a hybrid symbol counts as its larger half',
    asking(
      { alice: holding('Spectral Procession'), bob: holding('Disdainful Stroke') },
      cast('Spectral Procession'),
      bobCasts('Disdainful Stroke', ['Spectral Procession']),
      RESOLVE,
    ),
    { says: /is 6, as a hybrid symbol .*202\.3f/ },
  ],
  ['life may touch 0 within a resolution', helixAt(3), { says: /does not lose at 0 life.*704\.4/ }],
  ['life that stays above 0 needs no word', helixAt(4), { omits: /704\.4/ }],
  [
    'mana that is taken is told once',
    asking({ alice: holding('Drain Power') }, cast('Drain Power', ['bob']), RESOLVE),
    { says: /alice adds that same mana \(rule 106\.13\)/, omits: /from Plains/ },
  ],
  [
    'mana that is kept is told beside what is lost',
    asking({ alice: { mana: '{G}{R}', battlefield: ['Omnath, Locus of Mana'] } }, advance('end')),
    { says: /keep unspent \{G\}.*loses \{R\}/ },
  ],
]);

testRemarks('objects and zones', [
  [
    'tokens share a name by their subtypes',
    asking(
      { alice: holding('Maelstrom Pulse'), bob: on(SOLDIER, { token: SOLDIER.token }) },
      cast('Maelstrom Pulse', ['soldier']),
      RESOLVE,
    ),
    { says: /"Soldier Token" \(rule 111\.4\)/ },
  ],
  [
    "a card's name in its token's ability stays that card's",
    asking({ alice: holding('Murder', 'Gutter Grime', BEARS) }, cast('Murder', [BEARS]), RESOLVE),
    { says: /slime counters on Gutter Grime/ },
  ],
  ['Roles of two players both stay', secondRole('bob'), { says: /Both Roles stay.*704\.5z/ }],
  ['Roles of one player do not', secondRole('alice'), { omits: /Both Roles stay/ }],
  [
    'a permanent that comes back has lost its link',
    asking(
      {
        alice: holding(['Phyrexian Ingester', 'Cloudshift']),
        bob: on('Elite Vanguard', GIANT),
        choices: ['Elite Vanguard', true, GIANT, false],
      },
      cast('Phyrexian Ingester'),
      RESOLVE,
      cast('Cloudshift', ['Phyrexian Ingester']),
      RESOLVE,
    ),
    { says: /no link to Elite Vanguard.*400\.7 and 607\.2a/ },
  ],
  [
    'who has seen a card that is exiled face down may go on looking',
    asking(
      { bob: { library } },
      whatIf("Look at the top card of target opponent's library, then exile it face down.", ['bob']),
    ),
    { says: /alice may look at it for as long as it stays there \(rule 406\.3\)/ },
  ],
  [
    'a pile is shuffled, and nobody has seen it',
    asking(
      { alice: { library: ['Shock', GIANT, 'Forest'] } },
      whatIf(
        'Exile the top three cards of your library in a face-down pile, shuffle that pile, then put that pile on top of your library.',
      ),
    ),
    { says: /alice shuffles the face-down pile/, omits: /Having seen/ },
  ],
  [
    'an Aura that does not resolve has not left the battlefield',
    asking(
      { alice: holding('Rancor', BEARS), bob: holding('Shock') },
      cast('Rancor', [BEARS]),
      bobCasts('Shock', [BEARS]),
      RESOLVE,
    ),
    { says: /Rancor goes to the graveyard from the stack, not the battlefield/ },
  ],
  [
    'a bonus ends with its condition',
    asking(
      { alice: holding('Shock', 'Wildwood Geist'), bob: { library } },
      cast('Shock', ['bob']),
      RESOLVE,
      advance('upkeep'),
    ),
    { says: /from 5\/5 to 3\/3, as its "during your turn" is no longer met/ },
  ],
]);

testRemarks('the beginning of a turn', [
  [
    'a limit on untapping',
    bobUntaps(['Smoke', tapped(BEARS), tapped(GIANT)]),
    { says: /untaps Grizzly Bears but not Hill Giant, as Smoke allows only 1 \(rule 502\.3\)/ },
  ],
  ['a limit that is not reached', bobUntaps(['Smoke', tapped(BEARS)]), { omits: /allows only/ }],
  [
    'a permanent that is left tapped by choice',
    bobUntaps([tapped('Vedalken Shackles')], { choices: [false] }),
    { says: /chooses to leave Vedalken Shackles tapped \(rule 502\.3\)/ },
  ],
  ['the first of two players does not draw', firstTurn({}), { says: /skips the draw step \(rule 103\.8a\)/ }],
  ['the first of three does', firstTurn({ carol: {} }), { says: /alice draws on the first turn.*103\.8c/ }],
  ['a later draw is no question', firstTurn({ carol: {} }, 4), { omits: /103\.8/ }],
]);

testRemarks('joining and leaving combat', [
  [
    'what enters attacking escapes a restriction',
    kaaliaWith('Master of Cruelties'),
    { says: /only attack alone" does not stop it.*508\.4c/ },
  ],
  ['what has no restriction has none to escape', kaaliaWith('Serra Angel'), { says: /508\.4\b/, omits: /508\.4c/ }],
  [
    'a change of control removes an attacker',
    asking(
      { alice: on(GIANT), bob: holding('Ray of Command') },
      attack(GIANT),
      bobCasts('Ray of Command', [GIANT]),
      RESOLVE,
    ),
    { says: /removes Hill Giant from combat \(rule 506\.4\)/, omits: /stays in combat/ },
  ],
  [
    'a blocker whose attacker has left deals no damage',
    asking(
      { alice: holding('Unsummon', GIANT), bob: on(BEARS) },
      attack(GIANT),
      block(BEARS, GIANT),
      cast('Unsummon', [GIANT]),
      RESOLVE,
      AFTER_COMBAT,
    ),
    { says: /Grizzly Bears blocks nothing now.*510\.1d/ },
  ],
  ['a creature comes too late to block', viperIn('declareBlockers'), { says: /too late to block \(rule 509\.1\)/ }],
  ['one that comes before blocks does not', viperIn(undefined), { omits: /too late/ }],
  [
    'a creature is attacking until combat is over',
    asking(
      { alice: on(GIANT, 'Reconnaissance') },
      attack(GIANT),
      advance('endCombat'),
      activate('Reconnaissance', [GIANT]),
      RESOLVE,
    ),
    { says: /511\.3/ },
  ],
  [
    "a limit on a player's attackers does not count a planeswalker's",
    asking(
      { alice: on(BEARS, GIANT, 'Squire'), bob: on('Crawlspace', 'Jace Beleren') },
      attackOn('Jace Beleren', BEARS, GIANT, 'Squire'),
    ),
    { says: /to attack Jace Beleren is not to attack bob, so the attack is legal/ },
  ],
]);

const podAt = (life) =>
  asking(
    { alice: { life, battlefield: ['Birthing Pod', 'Llanowar Elves'], library: [BEARS] } },
    activate('Birthing Pod'),
    RESOLVE,
  );
const countering = (card, more = {}) =>
  asking(
    { alice: holding(card), bob: holding('Counterspell') },
    cast(card, undefined, more),
    bobCasts('Counterspell', [card]),
    RESOLVE,
  );
const striderFrom = (alice, more = {}) =>
  asking(
    { alice, bob: holding('Murder') },
    cast('Woe Strider', undefined, more),
    RESOLVE,
    bobCasts('Murder', ['Woe Strider']),
    RESOLVE,
  );
const thassaLosing = (counters) =>
  asking(
    {
      alice: on({ card: 'Thassa, God of the Sea', counters }, 'Air Elemental', 'Mahamoti Djinn'),
      bob: holding('Unsummon'),
    },
    bobCasts('Unsummon', ['Air Elemental']),
    RESOLVE,
  );
const menacing = (card) => asking({ alice: on(card, 'Goblin War Drums'), bob: on(BEARS) }, attack(card), AFTER_COMBAT);

testRemarks('what a result leaves to be asked', [
  ['too little life for a Phyrexian symbol', podAt(1), { says: /At 1 life alice can't pay 2.*119\.4/ }],
  ['enough life for it', podAt(2), { omits: /can't pay 2/ }],
  [
    'a countered spell does not move itself',
    countering("Black Sun's Zenith", { x: 1 }),
    { says: /goes to the graveyard, as its own text moves it only if it resolves/ },
  ],
  ['one that never would needs no word', countering('Divination'), { omits: /its own text/ }],
  [
    'what has escaped is not exiled',
    striderFrom({ graveyard: ['Woe Strider', '4 Wastes'] }, { using: 'escape' }),
    { says: /goes back to the graveyard, as escape does not exile it \(rule 404\.1\)/ },
  ],
  ['what was cast from a hand raises no such question', striderFrom(holding('Woe Strider')), { omits: /404\.1/ }],
  ['counters stay on what is no creature', thassaLosing({ '+1/+1': 2 }), { says: /keeps its \+1\/\+1 counters/ }],
  ['with none there is nothing to keep', thassaLosing({}), { omits: /keeps its \+1/ }],
  [
    "the turn's draw counts toward a limit",
    asking({ alice: holding('Divination'), bob: on('Narset, Parter of Veils') }, cast('Divination'), RESOLVE),
    { says: /has already drawn a card this turn and can't draw another.*121\.2b/ },
  ],
  [
    'mana that is made and never spent is told, and so is its loss',
    asking(
      { alice: on('Devoted Druid') },
      activate('Devoted Druid', undefined, { ability: 1 }),
      whatIf('You gain 1 life.'),
      AFTER_COMBAT,
    ),
    { says: /adds \{G\} from Devoted Druid.*gains 1 life.*loses \{G\}/ },
  ],
  [
    'a Spacecraft attacks in the turn that it becomes a creature',
    asking(
      { alice: on({ card: 'Wurmwall Sweeper', counters: { charge: 2 } }, GIANT) },
      activate('Wurmwall Sweeper'),
      RESOLVE,
      attack('Wurmwall Sweeper'),
      AFTER_COMBAT,
    ),
    { says: /under the same control all turn.*302\.6/ },
  ],
  [
    'a required block must be a legal one',
    menacing('Fear of Being Hunted'),
    { says: /required only where it is legal.*509\.1c/ },
  ],
  ['no block is required of menace alone', menacing(GIANT), { omits: /required/ }],
]);

const reequip = (...between) =>
  asking(
    { alice: on({ card: BEARS, id: 'bears' }, GIANT, worn('Bonesplitter', 'bears')) },
    activate('Bonesplitter', [GIANT]),
    ...between,
    RESOLVE,
  );
const poolBeside = (card, mana) =>
  asking(
    { alice: on('Breeding Pool'), bob: on(card) },
    activate('Breeding Pool', undefined, { ability: `{T}: Add ${mana}` }),
  );
const fingersOf = (owner) =>
  asking(
    {
      alice: on({ card: GIANT, id: 'giant' }, ...(owner === 'alice' ? [worn('Sticky Fingers', 'giant')] : [])),
      bob: on(...(owner === 'bob' ? [worn('Sticky Fingers', 'giant')] : [])),
    },
    attack('giant'),
    AFTER_COMBAT,
  );
const shrunkBears = (counters) =>
  asking(
    { alice: holding('Giant Growth', BEARS), bob: { library } },
    cast('Giant Growth', [BEARS]),
    RESOLVE,
    whatIf(`Put ${counters} -1/-1 counters on target creature.`, [BEARS]),
    advance('upkeep'),
  );

testRemarks('causes that no event gives', [
  [
    'an equip ability that fails moves nothing',
    reequip(whatIf('Destroy target creature.', [GIANT])),
    { says: /Bonesplitter stays attached to Grizzly Bears/ },
  ],
  ['one that resolves does', reequip(), { omits: /stays attached/ }],
  [
    'a land type that is set replaces the others',
    poolBeside('Blood Moon', '{R}'),
    {
      says: /Blood Moon makes it a Mountain in place of its own land types and abilities \(rules 305\.7/,
      omits: /Mountain.*Mountain/,
    },
  ],
  [
    'one that is added does not',
    poolBeside('Urborg, Tomb of Yawgmoth', '{B}'),
    { says: /Yawgmoth makes it a Swamp/, omits: /in place of/ },
  ],
  [
    "a granted ability is its holder's controller's",
    fingersOf('bob'),
    { says: /alice controls the permanent, and so the ability.*113\.8/ },
  ],
  ['with one controller there is no question', fingersOf('alice'), { omits: /113\.8/ }],
  ['a creature dies once its bonus has ended', shrunkBears('two'), { says: /have just ended.*514\.2 and 514\.3a/ }],
  ['one that dies sooner does not wait for that', shrunkBears('five'), { omits: /have just ended/ }],
  ['steps are skipped with no attackers', asking({}, advance('declareBlockers')), { says: /508\.8/ }],
]);
