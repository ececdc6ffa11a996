import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { activate, advance, ask, attack, block, cast, holding, landless, on, RESOLVE } from './ask.js';

const asking = (board, ...actions) => ask('', '', board, ...actions);
const library = ['9 Forest'];
const turn = (number, step) => ({ type: 'advance', turn: number, step });
const START = { number: 1, active: 'alice', step: 'untap' };

/** What it is, the question, what the summary says, and what it must not. */
const CASES = [
  [
    'an intervening "if" is not checked only on resolution',
    asking({ alice: { ...on('Asylum Visitor'), library }, turn: START }, advance('main1')),
    /as it triggers and as it resolves/,
    /only as it resolves/,
  ],
  [
    'an exiled spell is cast again',
    asking(
      { alice: { ...holding(['Divination', 'Murder']), library }, bob: holding('Spell Queller'), choices: [true] },
      cast('Divination'),
      cast('Spell Queller', undefined, { player: 'bob' }),
      RESOLVE,
      cast('Murder', ['Spell Queller']),
    ),
    /exiles Divination.* alice casts Divination/,
    /does not resolve/,
  ],
  [
    'namesakes each deal damage once',
    asking({ alice: holding('Rakdos Charm', '3 Memnite') }, cast('Rakdos Charm', undefined, { modes: [3] })),
    /Memnite ×3 each deal 1 damage to alice/,
    /3 times/,
  ],
  [
    'a condition changes between resolutions',
    asking(
      { alice: { ...holding('Shock', 'Vampire Lacerator'), library }, bob: { life: 11, library }, turn: START },
      advance('main1'),
      cast('Shock', ['bob']),
      turn(3, 'main1'),
    ),
    /"an opponent has 10 or less life" is false.*"an opponent has 10 or less life" is true/,
  ],
  [
    'one card has two effects that fare differently',
    asking(
      { alice: { ...holding("Kenrith's Transformation", 'Ashaya, Soul of the Wild', 'Memnite'), library } },
      cast("Kenrith's Transformation", ['Ashaya, Soul of the Wild']),
    ),
    /Ashaya's effect on types/,
    /The effect of Ashaya/,
  ],
  [
    'a reduced hybrid cost can be paid in several ways',
    landless(asking({ alice: holding('Reaper King', 'Etherium Sculptor', '9 Wastes') }, cast('Reaper King'))),
    /total cost of Reaper King is one of several/,
  ],
  [
    'an ability that does not trigger does not wait',
    asking(
      { alice: holding('Infernal Grasp', 'Thijarian Witness'), bob: on('Memnite') },
      cast('Infernal Grasp', ['Memnite']),
    ),
    /does not trigger/,
    /waits until/,
  ],
  [
    'a card is cast after its Adventure',
    asking(
      { alice: holding({ card: 'Lonesome Unicorn', id: 'card' }) },
      cast('card', undefined, { face: 'Rider in Need' }),
      RESOLVE,
      cast('card'),
    ),
    /rule 715\.3d/,
    /its own ability/,
  ],
  [
    'a creature enters again after it has dealt damage',
    asking(
      { alice: holding([{ card: 'Raging Goblin', id: 'goblin' }, 'Unsummon']) },
      cast('goblin'),
      RESOLVE,
      attack('goblin'),
      advance('main2'),
      cast('Unsummon', ['goblin']),
      RESOLVE,
      cast('goblin'),
    ),
    /deals 1 combat damage to bob.* enters the battlefield/,
    /enters the battlefield and deals/,
  ],
  [
    'a payment saves a spell',
    asking(
      { alice: holding('Shock'), bob: holding('Mana Leak'), choices: [true] },
      cast('Shock', ['bob']),
      cast('Mana Leak', ['Shock'], { player: 'bob' }),
    ),
    /Mana Leak: alice pays \S+, so /,
  ],
  [
    'the permission to cast a spell exiles it',
    asking({ alice: { ...on('Kess, Dissident Mage'), graveyard: ['Shock'] } }, cast('Shock', ['bob'])),
    /Shock goes to exile instead/,
  ],
  [
    'an attack trigger casts a permanent',
    asking(
      { alice: holding('Sol Ring', 'Anrakyr the Traveller'), choices: [true] },
      attack('Anrakyr the Traveller'),
      advance('main2'),
    ),
    /Sol Ring enters the battlefield/,
  ],
  [
    'a creature is suspected',
    asking({ alice: on('Repeat Offender') }, activate('Repeat Offender')),
    /becomes suspected/,
  ],
  [
    'a creature with added abilities is damaged',
    asking({ alice: holding('Shock', 'Hill Giant', 'Levitation') }, cast('Shock', ['Hill Giant'])),
    /survives 2 damage as a 3\/3 with flying/,
  ],
  [
    'prevention takes a counter',
    asking(
      { alice: on({ card: 'Phantom Wurm', counters: { '+1/+1': 4 } }), bob: on('Memnite') },
      attack('Phantom Wurm'),
      block('Memnite', 'Phantom Wurm'),
      advance('main2'),
    ),
    /Phantom Wurm deals .* and loses a \+1\/\+1 counter/,
  ],
  [
    'a card is only looked at as a spell',
    asking(
      { alice: holding("Blue Sun's Zenith", 'Memnite', { card: 'Glamdring', attachedTo: 'Memnite' }) },
      attack('Memnite'),
      advance('main2'),
    ),
    /cannot be cast during this resolution/,
    /On the stack|for want of/,
  ],
  [
    'the back face of a battle is a copy',
    asking(
      {
        alice: {
          ...holding('Shock', { card: 'Invasion of Amonkhet', counters: { defense: 1 } }, 'Glorious Anthem'),
          graveyard: ['Hill Giant'],
        },
        choices: [true, true],
      },
      cast('Shock', ['Invasion of Amonkhet']),
    ),
    /Lazotep Convert \(as Hill Giant\)/,
    /Amonkhet \(as/,
  ],
  [
    'a token is created attached',
    asking({ alice: holding('Monstrous Rage', 'Memnite') }, cast('Monstrous Rage', ['Memnite'])),
    /creates a Monster (?:Role )?Token attached to Memnite/,
  ],
];

describe.skipIf(!hasSharedCards())('a summary does not mislead where', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

  test.each(CASES)('%s', (_, { request }, ...[said, unsaid]) => {
    const { summary } = arbiter.resolve(arbiter.parse(request));
    expect(summary).toMatch(said);
    if (unsaid) expect(summary).not.toMatch(unsaid);
  });
});
