import { expect, test } from 'vitest';
import { keywordRule } from '../../src/engine/reasons/keyword-rules.js';
import { activate, advance, ask, attack, cast, holding, landless, on, playLand, RESOLVE, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

// Boards that meet the occasion of a remark in an unusual way, so that its usual words would mislead.

const BEARS = 'Grizzly Bears';
const GIANT = 'Hill Giant';
const BOB = { player: 'bob' };
const tapped = (card) => ({ card, tapped: true });

const untapping = (...limits) =>
  landless(
    ask(
      '',
      '',
      { alice: on(...limits, ...[BEARS, GIANT, 'Forest', 'Island'].map(tapped)), turn: { active: 'bob', step: 'end' } },
      advance('upkeep'),
    ),
  ).request;

testRemarks('two limits on untapping', [
  [
    'all that stays tapped is listed',
    untapping('Smoke', 'Static Orb'),
    { says: /but not Hill Giant and Island, as Smoke allows only 1 and Static Orb allows only 2/ },
  ],
  [
    'the room that the second leaves under the first is used (502.3)',
    untapping('Static Orb', 'Smoke'),
    { says: /untaps Grizzly Bears and Forest but not Hill Giant and Island/ },
  ],
]);

const inResponseToShock = (card) =>
  asking(
    { alice: holding('Shock'), bob: holding(card, 'Vedalken Orrery') },
    cast('Shock', ['bob']),
    cast(card, undefined, BOB),
  );
const taxed = (card, victim, using) =>
  asking({ alice: holding(card, victim, 'Sphere of Resistance') }, cast(card, undefined, { using }));

testRemarks('a cast', [
  [
    'a tax does not lower an emerge cost',
    taxed('Elder Deep-Fiend', GIANT, 'emerge'),
    { says: /because of emerge and Sphere/ },
  ],
  [
    'nor that of an offering',
    taxed('Patron of the Akki', 'Goblin Piker', 'offering'),
    { says: /because of its additional cost and Sphere/ },
  ],
  [
    'flash is not put before another keyword',
    asking(
      { alice: holding('Dirge Bat', BEARS), turn: { step: 'end' } },
      cast('Dirge Bat', [BEARS], { using: 'mutate' }),
    ),
    { says: /casts Dirge Bat with mutate/ },
  ],
  [
    'a limit would not have stopped a first spell',
    inResponseToShock('Rule of Law'),
    { says: /Shock deals/, omits: /too late/ },
  ],
  [
    'nor would a ban on whoever has cast one',
    inResponseToShock('Ethersworn Canonist'),
    { says: /Shock deals/, omits: /too late/ },
  ],
  [
    'a spell cast as a sorcery needed no condition for flash',
    asking(
      {
        alice: { ...holding('Swift Reckoning'), graveyard: ['Shock', 'Opt'] },
        bob: on(tapped(GIANT), "Tormod's Crypt"),
      },
      cast('Swift Reckoning', [GIANT]),
      activate("Tormod's Crypt", ['alice']),
    ),
    { says: /destroys Hill Giant/, omits: /had to be true/ },
  ],
  [
    'a ban for graveyards has no bearing on an overloaded sweeper',
    asking(
      { alice: holding('Mizzium Mortars'), bob: on('Ground Seal', BEARS) },
      cast('Mizzium Mortars', undefined, { using: 'overload' }),
    ),
    { says: /with overload/, omits: /Ground Seal/ },
  ],
  [
    'that cycling is no cast is said once',
    asking({ alice: { ...holding('Renewed Faith', 'Young Pyromancer'), library } }, activate('Renewed Faith')),
    { says: /cycled, not cast/, omits: /is not a spell/ },
  ],
]);

const fetching = (spell) => asking({ alice: { ...holding(spell), library: ["Jetmir's Garden"] } }, cast(spell));

testRemarks('a resolution', [
  [
    'shroud that comes with the Equipment was not in its way',
    asking({ alice: holding('Krovikan Scoundrel', 'Cloak and Dagger'), choices: [true] }, cast('Krovikan Scoundrel')),
    { says: /becomes attached/, omits: /does not stop/ },
  ],
  [
    'cards that cannot be chosen are still "the rest"',
    asking({ alice: { ...holding('Animal Magnetism'), library: [BEARS, '6 Forest'] } }, cast('Animal Magnetism')),
    { says: /Forest ×4 into alice's graveyard/, omits: /none is left/ },
  ],
  [
    'with one card in all, there is no rest',
    asking({ alice: { ...holding('Intuition'), library: [BEARS] } }, cast('Intuition', ['bob'])),
    { says: /none is left for "the rest"/ },
  ],
  ['a land that the spell taps', fetching('Farseek'), { says: /battlefield tapped/, omits: /by its own ability/ }],
  ['a land that only taps itself', fetching("Nature's Lore"), { says: /tapped by its own ability/ }],
  [
    'damage that was lethal all along',
    asking(
      { alice: holding('Fiery Cannonade'), bob: on('Knight Exemplar', 'Youthful Knight') },
      cast('Fiery Cannonade'),
    ),
    { says: /is no longer indestructible/, omits: /now lethal/ },
  ],
  [
    'what an Aura does "otherwise" has the opposite condition',
    asking({ alice: holding('Bonds of Faith', 'Elite Vanguard') }, cast('Bonds of Faith', ['Elite Vanguard'])),
    { says: /is now a 4\/3/, omits: /not met/ },
  ],
  [
    'chroma is not devotion',
    asking({ alice: { ...holding('Umbra Stalker'), graveyard: ['Murder'] } }, cast('Umbra Stalker')),
    { says: /all from Murder/, omits: /700\.5/ },
  ],
  [
    'prowess changes the size of its own creature',
    asking({ alice: holding('Shock', 'Monastery Swiftspear', 'Hardened Scales') }, cast('Shock', ['bob'])),
    { says: /changes its own size without counters/ },
  ],
]);

const shockedAtOne = (alice, bobs, action) =>
  asking({ alice: { ...alice, life: 1 }, bob: holding('Shock', ...bobs) }, action, cast('Shock', ['alice'], BOB));
const HELIX = cast('Lightning Helix', ['bob']);

testRemarks('life that is still on the stack', [
  ['comes too late', shockedAtOne(holding('Lightning Helix'), [], HELIX), { says: /would gain from Lightning Helix/ }],
  [
    'unless it could not be gained',
    shockedAtOne(holding('Lightning Helix'), ['Erebos, God of the Dead'], HELIX),
    { says: /alice loses/, omits: /would gain/ },
  ],
  [
    '"whenever you gain life" gains none',
    shockedAtOne(on('Vizkopa Guildmage'), [], activate('Vizkopa Guildmage', undefined, { ability: 2 })),
    { says: /alice loses/, omits: /would gain/ },
  ],
]);

testRemarks('a combat', [
  [
    'a ban that applies "otherwise" is idle because the condition is met',
    asking({ alice: on('Elite Vanguard', worn('Bonds of Faith', 'Elite Vanguard')) }, attack('Elite Vanguard')),
    { says: /that condition is met, so the attack is legal/ },
  ],
  [
    'a goader who controls the creature is not one to attack',
    asking(
      { alice: on(GIANT, worn('Shiny Impetus', GIANT)), bob: on(worn('Martial Impetus', GIANT)) },
      advance('endCombat'),
    ),
    { says: /must attack if able/, omits: /any of them/ },
  ],
  [
    'being tapped is no excuse for what may block tapped',
    asking(
      {
        alice: holding('Wastes', 'Turntimber Basilisk', worn('Flight', 'Turntimber Basilisk')),
        bob: on(tapped(BEARS), 'Masako the Humorless'),
        choices: [BEARS, true],
      },
      playLand('Wastes'),
      RESOLVE,
      attack('Turntimber Basilisk'),
      advance('endCombat'),
    ),
    { says: /must block/, omits: /is tapped, so/ },
  ],
]);

test.each([
  ['keyword', 'Partner', '702.124h'],
  ['keyword', 'Partner—Survivors', '702.124i'],
  ['triggered', 'Partner with Toothy, Imaginary Friend', '702.124j'],
])('each partner ability has its own rule: %s, %s', (kind, text, rule) => {
  expect(keywordRule({ kind, text, keyword: 'partner' })).toBe(rule);
});
