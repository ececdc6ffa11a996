import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { activate, ask, attack, block, cast, holding, landless, on, playLand } from '../summary/ask.js';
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

describe.skipIf(!hasSharedCards())('a refusal says', () => {
  test.each(REFUSALS)('%s', (words, request) => {
    expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(words);
  });
});

const ISAMARU = 'Isamaru, Hound of Konda';

const DECISIONS = [
  ['legendRule', { alice: holding(ISAMARU, ISAMARU) }, cast(ISAMARU)],
  [
    'ability',
    { alice: on(GIANT, 'Memnite', { card: 'Bronzeplate Boar', attachedTo: GIANT }) },
    activate('Bronzeplate Boar'),
  ],
  ['castingMethod', { alice: { ...on('One with the Multiverse'), library: ['Gray Ogre'] } }, cast('Gray Ogre')],
];

describe.skipIf(!hasSharedCards())('options that differ have different labels', () => {
  test.each(DECISIONS)('%s', (kind, board, action) => {
    const { decision } = arbiter.resolve(arbiter.parse({ ...withLands(board, action), options: {} }));
    const labels = decision.options.map(({ label }) => label);
    expect(decision.kind).toBe(kind);
    expect(new Set(labels).size).toBe(labels.length);
  });
});
