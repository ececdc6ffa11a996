import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, ask, attack, block, cast, holding, landless, on, playLand, RESOLVE } from '../summary/ask.js';
import { arbiter } from './told.js';

const GIANT = 'Hill Giant';
const withLands = (board, ...actions) => ask('', '', board, ...actions).request;
const noLands = (board, ...actions) => landless(ask('', '', board, ...actions)).request;
const aimed = (spell, target) => withLands({ alice: holding(spell), bob: on(target) }, cast(spell, [target]));
const blocked = (attacker, blocker) =>
  withLands({ alice: on(attacker), bob: on(blocker) }, attack(attacker), block(blocker, attacker));

const REFUSALS = [
  ['it has protection from red.', aimed('Lightning Bolt', 'Kor Firewalker')],
  ['"target nonblack creature", as it is black.', aimed('Doom Blade', 'Scathe Zombies')],
  ['as its mana value is 4.', aimed('Smother', GIANT)],
  ['"target creature you control", as bob controls it.', aimed('Gods Willing', GIANT)],
  ['as it is not attacking or blocking.', aimed('Divine Verdict', GIANT)],
  ['as it does not have flying.', aimed('Plummet', GIANT)],
  ['the attacker has protection from black.', blocked('White Knight', 'Scathe Zombies')],
  ['so only a creature with flying or reach can block it.', blocked('Serra Angel', GIANT)],
  ['because of its own ability ("This creature can\'t block").', blocked(GIANT, 'Gravecrawler')],
  [
    'because of Pacifism ("Enchanted creature can\'t attack or block").',
    withLands({ alice: on(GIANT, { card: 'Pacifism', attachedTo: GIANT }) }, attack(GIANT)),
  ],
  [
    "alice can't pay the {2} that it takes to attack",
    noLands({ alice: on(GIANT), bob: on('Propaganda') }, attack(GIANT)),
  ],
  [
    "alice can't play Bayou, because of Aggressive Mining",
    withLands({ alice: holding('Bayou', 'Aggressive Mining') }, playLand('Bayou')),
  ],
  [
    'with the stack empty, because of Teferi, Time Raveler',
    withLands(
      { alice: on('Teferi, Time Raveler'), bob: holding('Shock') },
      cast('Shock', ['alice'], { player: 'bob' }),
    ),
  ],
  [
    'has 1 loyalty counter, and the cost takes 2.',
    withLands(
      { alice: on({ card: 'Liliana of the Veil', counters: { loyalty: 1 } }) },
      activate('Liliana of the Veil', ['bob'], { ability: 2 }),
    ),
  ],
  [
    'The cost is "sacrifice a Goblin".',
    withLands({ alice: holding('Goblin Grenade', GIANT) }, cast('Goblin Grenade', ['bob'])),
  ],
  [
    "{R} is missing. Ancient Ziggurat's mana may not be spent on it",
    noLands({ alice: holding('Shock', 'Ancient Ziggurat') }, cast('Shock', ['bob'])),
  ],
  [
    "{1} is missing. Mox Pearl's ability can't be activated, because of Null Rod",
    noLands({ alice: holding('Sol Ring', 'Mox Pearl'), bob: on('Null Rod') }, cast('Sol Ring')),
  ],
];

const casting = (card, board = {}, more = {}, targets = undefined) =>
  withLands({ alice: { hand: [card], ...board } }, cast(card, targets, more));
const paying = (card, ...lands) => noLands({ alice: holding(card, ...lands) }, cast(card));
const activating = (source, more = {}, ...others) =>
  withLands({ alice: on(source, ...others) }, activate(source, undefined, more));
const attacking = (attacker, defender, ...others) =>
  withLands({ alice: on(attacker, ...others) }, attack({ attacker, defender }));

const KIKI = 'Kiki-Jiki, Mirror Breaker';

const WITH_RULES = [
  ['601.2c', 'as it is legendary', withLands({ alice: on(KIKI) }, activate(KIKI, [KIKI]))],
  ['601.2h', 'Plains makes only {B}, because of Contamination', paying('Savannah Lions', 'Plains', 'Contamination')],
  ['601.2h', 'Rugged Prairie that makes that mana costs mana itself', paying('Savannah Lions', 'Rugged Prairie')],
  ['601.2f', 'its total cost with its affinity ability', paying('Frogmite', 'Island', 'Ornithopter')],
  [
    '702.127a',
    'it can be cast only from a graveyard',
    withLands({ alice: holding('Cut // Ribbons') }, cast('Ribbons')),
  ],
  [
    '715.3d',
    'but not as Stomp again',
    withLands({ alice: holding('Bonecrusher Giant') }, cast('Stomp', ['bob']), RESOLVE, cast('Stomp', ['bob'])),
  ],
  [
    '601.3',
    'Lurrus of the Dream-Den allows only this: "Once during each of your turns',
    withLands({ alice: { ...on('Lurrus of the Dream-Den'), graveyard: [GIANT] } }, cast(GIANT)),
  ],
  [
    '118.3',
    'Retrace: discard a land card',
    withLands({ alice: { graveyard: ["Raven's Crime"] } }, cast("Raven's Crime", ['bob'])),
  ],
  [
    '509.1c',
    'Memnite must block Prized Unicorn if able',
    withLands({ alice: on('Prized Unicorn'), bob: on('Memnite') }, attack('Prized Unicorn'), {
      type: 'block',
      blocks: [],
    }),
  ],
  ['702.34a', 'its flashback works only in a graveyard', casting('Think Twice', {}, { using: 'flashback' })],
  ['601.3', 'Nothing gives Shock a way to be cast called "flashback"', casting('Shock', {}, { using: 'flashback' })],
  ['702.137a', 'only if an opponent has lost life', casting('Skewer the Critics', {}, { using: 'spectacle' })],
  [
    '712.11',
    'is the back face of Delver of Secrets',
    casting('Delver of Secrets', {}, { face: 'Insectile Aberration' }),
  ],
  [
    '601.3',
    'as long as you control a Zombie", and that condition is not met',
    withLands({ alice: { graveyard: ['Gravecrawler'] } }, cast('Gravecrawler')),
  ],
  ['601.3', 'on your turn", and it is alice\'s precombat main phase', casting('Savage Beating', {}, { modes: [1] })],
  [
    '601.3',
    'Silence ("Your opponents can\'t cast spells this turn")',
    withLands({ alice: holding(GIANT), bob: holding('Silence') }, cast('Silence'), RESOLVE, cast(GIANT)),
  ],
  ['602.5', 'seven cards in hand", and the count is 0', activating('Library of Alexandria', { ability: 2 })],
  ['602.5', 'only from level 2, and Wizard Class is level 1', activating('Wizard Class', { ability: 2 })],
  ['602.1', 'no activated ability number 5: it has 3', activating('Jace Beleren', { ability: 5 })],
  ['113.6', 'does not work on the battlefield, only in a hand', activating('Krosan Tusker')],
  ['601.2h', '{1}{G/W}{G/W} for Kitchen Finks: {G/W}{G/W} is missing', paying('Kitchen Finks', '3 Island')],
  ['601.2h', 'Kitchen Finks: {1} is missing', paying('Kitchen Finks', 'Plains', 'Forest')],
  ['601.2h', 'only Plateau can make that color', paying('Boros Swiftblade', 'Plateau', 'Forest')],
  ['601.2h', 'Tundra makes only {R}, because of Blood Moon', paying('Savannah Lions', 'Tundra', 'Blood Moon')],
  [
    '601.2h',
    "Cavern of Souls's mana may not be spent on it",
    paying('Savannah Lions', { card: 'Cavern of Souls', chosen: 'Goblin' }),
  ],
  [
    '119.4',
    '{1}{B/P}{B/P} for Dismember: {B/P}{B/P} is missing. They cannot pay 4 life',
    noLands({ alice: { ...holding('Dismember', 'Island', GIANT), life: 3 } }, cast('Dismember', [GIANT])),
  ],
  [
    '601.2h',
    'Nor can it be cast by "You may sacrifice two Mountains',
    noLands({ alice: holding('Fireblast', 'Mountain') }, cast('Fireblast', ['bob'])),
  ],
  [
    '601.2h',
    "Mind Stone can't be tapped both for mana and for this cost",
    noLands({ alice: on('Mind Stone') }, activate('Mind Stone', undefined, { ability: 2 })),
  ],
  [
    '118.3',
    'they need 2 cards in their hand to discard, and have only Shock',
    casting('Cathartic Reunion', { hand: ['Cathartic Reunion', 'Shock'] }),
  ],
  ['118.3', 'have only Memnite, for a total of 1', activating('Heart of Kiran', { ability: 'Crew' }, 'Memnite')],
  [
    '118.3',
    'they have no unblocked attacker',
    withLands({ alice: holding('Ninja of the Deep Hours', GIANT) }, activate('Ninja of the Deep Hours')),
  ],
  ['601.2c', 'alice does not fit "target opponent"', casting('Duress', {}, {}, ['alice'])],
  ['601.2c', '"enchant creature", as it is not a creature', aimed('Pacifism', 'Sol Ring')],
  ['601.2c', 'it is a target already', casting('Arc Trail', on(GIANT), {}, [GIANT, GIANT])],
  ['601.2c', 'no more than 1 target here, and was given 2', casting('Shock', {}, {}, ['alice', 'bob'])],
  ['506.3', 'not a creature until it is crewed', attacking("Smuggler's Copter", 'bob')],
  ['506.3', 'your devotion to blue is less than five', attacking('Thassa, God of the Sea', 'bob')],
  ['508.1b', "can't attack Jace Beleren: alice controls it", attacking(GIANT, 'Jace Beleren', 'Jace Beleren')],
  ['508.1c', 'At least 2 creatures must attack together', attacking('Mogg Flunkies', 'bob')],
  [
    '702.143a',
    "bob can't foretell Behold the Multiverse now",
    withLands(
      { bob: holding('Behold the Multiverse') },
      { type: 'special', name: 'foretell', card: 'Behold the Multiverse' },
    ),
  ],
];

describe.skipIf(!hasSharedCards())('a refusal says', () => {
  test.each(REFUSALS)('%s', (words, request) => {
    expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(words);
  });

  test.each(WITH_RULES)('by rule %s: %s', (rule, words, request) => {
    expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(
      expect.objectContaining({ message: expect.stringContaining(words), details: expect.objectContaining({ rule }) }),
    );
  });
});
