import { activate, advance, attack, block, cast, holding, ONE, on, RESOLVE, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const KIKI = 'Kiki-Jiki, Mirror Breaker';
const copying = (...others) =>
  asking({ alice: on(KIKI, 'Hill Giant', ...others) }, activate(KIKI, ['Hill Giant']), RESOLVE);

testRemarks('a token that was to be a copy', [
  [
    'is none if another is created instead (614.6)',
    copying('Divine Visitation'),
    { says: /is not a copy of Hill Giant/, omits: /The copy|haste/ },
  ],
  [
    'is one if it is only doubled',
    copying('Parallel Lives'),
    { says: /except that it has haste/, omits: /not a copy/ },
  ],
]);

const BOOTH = { card: 'Information Booth', faceDown: true, lights: [2, 6] };

testRemarks('which ability is meant', [
  [
    'one that triggers an additional time is the same ability (603.2d)',
    asking(
      { alice: { ...holding('Seasoned Buttoneer', 'Panharmonicon'), command: [BOOTH] } },
      cast('Seasoned Buttoneer'),
      RESOLVE,
    ),
    { says: /ability resolves once more/, omits: /other ability/ },
  ],
  [
    'the effect that makes a permanent a copy of its source is not its own',
    asking(
      {
        alice: on('The Flood of Mars'),
        bob: on({ card: 'Serra Angel', counters: { '+1/+1': 1 } }, worn('Holy Strength', 'Serra Angel')),
        choices: ['Serra Angel'],
      },
      attack('The Flood of Mars'),
      RESOLVE,
    ),
    { says: /5\/6, because of the copy effect, its counters and Holy Strength/ },
  ],
  [
    'a granted keyword is told apart from the printed one (702.6d)',
    asking(
      { alice: on('Puresteel Paladin', 'Bonesplitter', 'Memnite', 'Ornithopter') },
      activate('Bonesplitter', ['Memnite'], { ability: 1 }),
      RESOLVE,
    ),
    { says: /equip \{0\} besides its own equip \{1\}/ },
  ],
  [
    'a blocker is named where its own ability would forbid the block (506.4a)',
    asking(
      { alice: on('Rishadan Airship'), bob: holding('Canopy Claws', 'Wind Drake'), turn: { active: 'bob' } },
      attack('Wind Drake'),
      block('Rishadan Airship', 'Wind Drake'),
      cast('Canopy Claws', ['Wind Drake']),
      advance('endCombat'),
    ),
    { says: /although Rishadan Airship's ability would now forbid it/ },
  ],
  [
    'the earlier of two fails, as what came back is another creature (400.7)',
    asking(
      { alice: { ...holding(['Grizzly Bears', 'Cloudshift'], 'Guardian Project'), library } },
      cast('Grizzly Bears'),
      ONE,
      cast('Cloudshift', ['Grizzly Bears']),
      RESOLVE,
    ),
    { says: /earlier ability does not resolve.*Grizzly Bears has come back as a new object.*400\.7/ },
  ],
]);

const scrying = (cards) => asking({ alice: { hand: ['Preordain'], library: cards } }, cast('Preordain'), RESOLVE);

testRemarks('which card is meant', [
  [
    'one that returns is destroyed only after that (610.3)',
    asking(
      {
        alice: { hand: ['Austere Command'], exile: [{ card: 'Hill Giant', exiledWith: 'Banishing Light' }] },
        bob: on('Banishing Light'),
      },
      cast('Austere Command', undefined, { modes: [2, 4] }),
      RESOLVE,
    ),
    { says: /Hill Giant returns .* destroys Hill Giant/ },
  ],
  [
    "one player's tokens die and another's stay",
    asking(
      { alice: holding('Benevolent Offering'), bob: on('Elesh Norn, Grand Cenobite') },
      cast('Benevolent Offering'),
      RESOLVE,
    ),
    {
      says: /3 of alice's Spirit Tokens die.*alice's Spirit Token is -1\/-1.*Each remaining Spirit Token is now a 3\/3/,
    },
  ],
  ['a scry finds fewer cards than its number', scrying(['Forest']), { says: /the library's only card on the bottom/ }],
  ['a scry finds enough cards', scrying(library), { omits: /library's only/ }],
  [
    'a card that enters with a land can be revealed for it (614.12a)',
    asking(
      { alice: holding(['Vineglimmer Snarl', 'Forest']), choices: [['Vineglimmer Snarl', 'Forest'], true] },
      whatIf('Put up to two land cards from your hand onto the battlefield.'),
    ),
    { says: /has not yet left the hand when the card to reveal is chosen/ },
  ],
]);

const bolting = (...battlefield) => ({
  state: {
    players: [
      { id: 'alice', battlefield: ['Copperhoof Vorrac'] },
      { id: 'bob', battlefield, hand: ['Lightning Bolt'] },
    ],
  },
  actions: [cast('Lightning Bolt', ['Copperhoof Vorrac']), RESOLVE],
});

testRemarks('a bonus that goes by a count (611.3a)', [
  ['has shrunk when the damage is dealt', bolting('Mountain', 'Memnite'), { says: /down from 4\/4 to 3\/3.*611\.3a/ }],
  ['is not blamed where the damage was lethal anyway', bolting('Mountain'), { omits: /down from/ }],
]);
