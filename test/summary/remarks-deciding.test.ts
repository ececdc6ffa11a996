import { activate, advance, attack, cast, holding, on, RESOLVE, UPKEEP, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const giveAway = (card) => [cast('Donate', ['bob', card]), RESOLVE];
const station = activate('Galvanizing Sawship');
const aberration = { card: 'Delver of Secrets', face: 'Insectile Aberration' };
const hunter = (id) => ({ card: 'Fiend Hunter', id });

testRemarks('the rule that decided, and no other', [
  [
    "tell a squad token from a spell's copy (707.10, 707.2)",
    asking(
      { alice: holding(['Vanguard Suppressor', 'Double Major']) },
      cast('Vanguard Suppressor', [], { using: 'squad' }),
      cast('Double Major', ['Vanguard Suppressor']),
    ),
    { says: /keeps the original's paid squad cost.*paid for that token/, omits: /itself a copy|paid for the copy/ },
  ],
  [
    'credit the exile of a found card to the effect that exiles it (614.1a)',
    asking({ alice: { hand: ['Demonic Tutor'], library }, bob: on('Opposition Agent') }, cast('Demonic Tutor')),
    { says: /Forest is exiled, because of Opposition Agent/, omits: /Tutor exiles/ },
  ],
  [
    'say that what adapts had no counters before (701.46a)',
    asking({ alice: on('Aeromunculus') }, activate('Aeromunculus')),
    { says: /had no \+1\/\+1 counters before \(rule 701\.46a\)/, omits: /has no/ },
  ],
  [
    'say why adapting does nothing, also where its cost is reduced (701.46a)',
    asking({ alice: on({ card: 'Pteramander', counters: { '+1/+1': 1 } }) }, activate('Pteramander')),
    { says: /puts no counters on .*, because it already has a \+1\/\+1 counter/, omits: /can adapt/ },
  ],
  [
    'say that a player cannot sacrifice what another controls (701.21a)',
    asking(
      { alice: holding('Donate') },
      whatIf('Create a 1/1 white Soldier creature token. Sacrifice it at the beginning of the next end step.'),
      ...giveAway('Soldier Token'),
      advance('end'),
      RESOLVE,
    ),
    { says: /alice can't sacrifice Soldier Token, because bob controls it \(rule 701\.21a\)/ },
  ],
  [
    'say so too of a cumulative upkeep that is not paid (702.24a)',
    asking(
      { alice: on({ card: 'Mystic Remora', counters: { age: 30 } }), turn: UPKEEP },
      advance('upkeep'),
      whatIf('Gain control of target enchantment.', ['Mystic Remora'], 'bob'),
      RESOLVE,
    ),
    { says: /alice can't sacrifice Mystic Remora, because bob controls it/ },
  ],
  [
    'blame no control for a sacrifice of what has left',
    asking({ alice: holding('Unsummon', 'Ball Lightning') }, advance('end'), cast('Unsummon', ['Ball Lightning'])),
    { says: /Unsummon/, omits: /can't sacrifice/ },
  ],
  [
    'name the effect by which toughness stations (702.184c)',
    asking({ alice: on('Galvanizing Sawship', 'Tapestry Warden') }, station),
    { says: /stations with its toughness, 4, and not its power, because of its own ability \(rule 702\.184c\)/ },
  ],
  [
    'name mayhem (702.187b)',
    asking(
      { alice: holding("Electro's Bolt"), bob: on('Hill Giant') },
      whatIf('Discard a card.'),
      cast("Electro's Bolt", ['Hill Giant']),
    ),
    { says: /with mayhem.*702\.187b/ },
  ],
  [
    'link each of two namesakes to its own exiled card (607.2a)',
    asking(
      {
        alice: on(hunter('first'), hunter('second')),
        bob: {
          exile: [
            { card: 'Hill Giant', exiledWith: 'first' },
            { card: 'Memnite', exiledWith: 'second' },
          ],
        },
      },
      whatIf('Destroy target creature.', ['first']),
    ),
    { says: /Each Fiend Hunter finds only what it exiled itself, and another one exiled Memnite/ },
  ],
  [
    'give a token copy of a transformed permanent both faces (707.8a)',
    asking(
      { alice: holding('Cackling Counterpart', aberration) },
      cast('Cackling Counterpart', ['Insectile Aberration']),
    ),
    { says: /enters with Insectile Aberration up, like the original \(rule 707\.8a\)/ },
  ],
  [
    'give any other copy the face that is up (707.8)',
    asking({ alice: holding('Clone', aberration) }, cast('Clone')),
    { says: /face that is up, Insectile Aberration \(rule 707\.8\)/, omits: /both faces/ },
  ],
  [
    'say what comes of borrowing abilities that are lost first (613.8a)',
    asking(
      { alice: holding('Yixlid Jailer', 'Necrotic Ooze'), bob: { graveyard: ['Prodigal Sorcerer'] } },
      cast('Yixlid Jailer'),
    ),
    { says: /does not get the abilities that Yixlid Jailer has taken away/ },
  ],
  [
    'say that a lone creature cannot block without company (509.1b)',
    asking({ alice: on('Hill Giant'), bob: on('Mogg Flunkies') }, attack('Hill Giant'), advance('end')),
    { says: /Mogg Flunkies can't block Hill Giant alone.*509\.1b/ },
  ],
  [
    'say nothing of it where there is company',
    asking({ alice: on('Hill Giant'), bob: on('Mogg Flunkies', 'Memnite') }, attack('Hill Giant'), advance('end')),
    { says: /3 combat damage/, omits: /alone/ },
  ],
  [
    'do not give a target to a slow mana ability that has none (115.6)',
    asking({ alice: on('Priest of Forgotten Gods', '2 Memnite') }, activate('Priest of Forgotten Gods', [[]])),
    { says: /requiring a target even with none chosen/, omits: /it has a target/ },
  ],
]);
