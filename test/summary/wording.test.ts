import { describe, expect, test } from 'vitest';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { activate, advance, ask, attack, block, cast, holding, ONE, on, RESOLVE, whatIf } from './ask.js';

const told = (what, pattern, board, ...actions) => ({ what, pattern, ...ask(what, '', board, ...actions) });

const CASES = [
  told(
    'a token copy apart from its original',
    /creates a Hill Giant Token, which gains haste/,
    { alice: on('Hill Giant', { card: 'Helm of the Host', attachedTo: 'Hill Giant' }) },
    advance('beginCombat'),
  ),
  told(
    'a copy by its own name',
    /Murder destroys Clone \(rule 701\.8a\)\./,
    { alice: holding([{ card: 'Clone', id: 'clone' }, 'Murder']), bob: on('Hill Giant'), choices: [true] },
    cast('clone'),
    RESOLVE,
    cast('Murder', ['clone']),
  ),
  told('whose namesake is meant', /^alice's Scathe Zombies is a 3\/3/, {
    alice: on('Death Baron', 'Scathe Zombies'),
    bob: on('Scathe Zombies'),
  }),
  told(
    'a discard that ends on the battlefield',
    /bob reveals .* discards Loxodon Smiter.*, which goes to the battlefield instead/,
    { alice: holding('Thoughtseize'), bob: holding('Loxodon Smiter') },
    cast('Thoughtseize', ['bob']),
  ),
  told(
    'who pays for ward',
    /ward ability.*: alice collects evidence .* exiles Hill Giant/,
    { alice: { ...holding('Murder'), graveyard: ['Hill Giant'] }, bob: on('Axebane Ferox'), choices: [true] },
    cast('Murder', ['Axebane Ferox']),
  ),
  told(
    'no creator of a token as the giver of its counters',
    /Human Token with a \+1\/\+1 counter, because of Dearly Departed/,
    { alice: { ...on('Thraben Doomsayer'), graveyard: ['Dearly Departed'] } },
    activate('Thraben Doomsayer'),
  ),
  told(
    'nothing of a face that was not cast',
    /^(?!.*Welcome Home).*Flaxen Intruder/,
    { alice: holding(["Sram's Expertise", 'Flaxen Intruder']), choices: [true] },
    cast("Sram's Expertise"),
  ),
  told(
    'the whole of a trigger condition that is not met',
    /"whenever you activate an ability, if it isn't a mana ability"/,
    { alice: on('Rings of Brighthearth', 'Azorius Signet') },
    activate('Azorius Signet'),
  ),
  told(
    'every creature type',
    /is now a 3\/3 creature with every creature type/,
    { alice: on('Amoeboid Changeling', 'Hill Giant') },
    activate('Amoeboid Changeling', ['Hill Giant'], { ability: 1 }),
  ),
  told(
    'who is goaded',
    /: all creatures alice doesn't control are goaded/,
    { alice: holding('Disrupt Decorum'), bob: on('Hill Giant') },
    cast('Disrupt Decorum'),
  ),
  told(
    'all the cards of a draw that was partly replaced',
    /replaces that \(rule 614\.6\)\. Instead, alice draws 2 cards.* alice draws 2 cards\./,
    { alice: { ...holding("Jace's Ingenuity", 'Blood Scrivener'), library: ['5 Island'] } },
    cast("Jace's Ingenuity"),
  ),
  told(
    'a draw that is one too many',
    /draws a card, but can't draw another card/,
    { alice: { ...holding('Divination', 'Spirit of the Labyrinth'), library: ['2 Island'] }, turn: { number: 1 } },
    cast('Divination'),
  ),
  told(
    'why control goes back',
    /In alice's cleanup step, bob gains control of Hill Giant, because the effect of Act of Treason ends \(rule 514\.2\)/,
    { alice: holding('Act of Treason'), bob: on('Hill Giant') },
    cast('Act of Treason', ['Hill Giant']),
    advance('upkeep'),
  ),
  told(
    'why a creature survived, once the damage is gone',
    /Darksteel Myr was indestructible.* \(rule 702\.12b\)/,
    { alice: holding('Shock', 'Darksteel Myr') },
    cast('Shock', ['Darksteel Myr']),
    advance('upkeep'),
  ),
  told(
    'an exception that does not apply',
    /"it escaped" is false/,
    { alice: { ...holding("Uro, Titan of Nature's Wrath"), library: ['Shock'] } },
    cast("Uro, Titan of Nature's Wrath"),
  ),
  told(
    'damage to its own source',
    /it deals 1 damage to itself and is destroyed/,
    { alice: on('Prodigal Sorcerer') },
    activate('Prodigal Sorcerer', ['Prodigal Sorcerer']),
  ),
  told(
    'a return before the exile that follows it',
    /returns Hill Giant to the battlefield.* goes to exile instead/,
    { alice: { ...on('Whip of Erebos'), graveyard: ['Hill Giant'] } },
    activate('Whip of Erebos', ['Hill Giant']),
    RESOLVE,
    whatIf('Destroy target creature.', ['Hill Giant']),
  ),
  told(
    'the kind of trigger whose rule it cites',
    /"when you do" ability triggers \(rule 701\.43d\)/,
    { alice: on('Gust Walker'), choices: [true] },
    attack('Gust Walker'),
    advance('endCombat'),
  ),
  told('that nothing happens', /^Nothing of note happens/, { turn: { number: 1, step: 'upkeep' } }, advance('main1')),
  told(
    'like votes together',
    /alice and bob vote for/,
    { alice: holding('Lieutenants of the Guard') },
    cast('Lieutenants of the Guard'),
  ),
  told(
    'all of several like tokens',
    /Each Soldier Token is now a 2\/2/,
    { alice: holding('Raise the Alarm', 'Glorious Anthem') },
    cast('Raise the Alarm'),
  ),
  told(
    'the creator of tokens that another player gets',
    /alice creates 2 Soldier Tokens under bob's control/,
    { alice: holding('Raise the Alarm'), bob: holding('Gather Specimens') },
    cast('Raise the Alarm'),
    cast('Gather Specimens'),
  ),
  told(
    'no spell as the remover of what a prevention effect removes',
    /\. Phantom Wurm loses a \+1\/\+1 counter as part of /,
    { alice: holding('Shock', { card: 'Phantom Wurm', counters: { '+1/+1': 4 } }) },
    cast('Shock', ['Phantom Wurm']),
  ),
  told(
    'the rule of an "unless" that is declined',
    /chooses not to sacrifice a creature of their choice \(rule 118\.12a\)/,
    { alice: holding('Demanding Dragon'), bob: on('Memnite'), choices: [false] },
    cast('Demanding Dragon'),
  ),
  told(
    'namesakes that strike each other, and why so little is lethal',
    /alice's Maned Serval deals 1 combat damage to bob's Maned Serval.*makes 1 damage lethal to Maned Serval/,
    {
      alice: on('Zilortha, Strength Incarnate', { card: 'Maned Serval', id: 'a' }),
      bob: on({ card: 'Maned Serval', id: 'b' }),
    },
    attack('a'),
    block('b', 'a'),
    advance('endCombat'),
  ),
  told(
    'which of a spell and its copy does not resolve',
    /The copy of Sevinne's Reclamation does not resolve/,
    { alice: { graveyard: ["Sevinne's Reclamation", 'Memnite'] } },
    cast("Sevinne's Reclamation", ['Memnite']),
  ),
  told(
    'a countered spell apart from its copy',
    /counters Hill Giant.* Hill Giant Token enters/,
    { alice: holding({ card: 'Hill Giant', id: 'giant' }, 'Lithoform Engine'), bob: holding('Counterspell') },
    cast('giant'),
    activate('Lithoform Engine', ['giant'], { ability: 3 }),
    ONE,
    cast('Counterspell', ['giant']),
  ),
  told(
    'damage before the growth that came after it',
    /^Hill Giant deals 3 combat damage to bob\..* is now a 6\/6/,
    { alice: holding('Giant Growth', 'Hill Giant') },
    attack('Hill Giant'),
    advance('endCombat'),
    cast('Giant Growth', ['Hill Giant']),
  ),
  told(
    'no spell as the giver of what a prevention effect gives',
    /each get 2 rad counters(?! from)/,
    { alice: holding('Shock', { card: 'Bloatfly Swarm', counters: { '+1/+1': 5 } }) },
    cast('Shock', ['Bloatfly Swarm']),
  ),
  told(
    'no "once" of an ability that triggers on two occasions',
    /triggers once for the 5 life/,
    { alice: holding("Whitesun's Passage", "Ajani's Pridemate") },
    cast("Whitesun's Passage"),
    RESOLVE,
    whatIf('You gain 3 life.'),
  ),
  told(
    'no "once" of an ability that triggers an additional time',
    /^(?!.*triggers once).* ability twice /,
    { alice: on('Felix Five-Boots', 'Belligerent Guest') },
    attack('Belligerent Guest'),
    advance('endCombat'),
  ),
  told(
    'no one effect as the cause of counters that several give',
    /with 2 \+1\/\+1 counters, taking Grumgully/,
    { alice: holding('Hill Giant', 'Grumgully, the Generous', 'Hardened Scales') },
    cast('Hill Giant'),
  ),
  told(
    'no overridden effect as the cause of a type',
    /Steam Vents ends up as an Island land, taking .* Spreading Seas is newer/,
    { alice: { ...holding('Spreading Seas', 'Blood Moon'), library: ['Forest'] }, bob: on('Steam Vents') },
    cast('Spreading Seas', ['Steam Vents']),
  ),
  told(
    'all the cards of a mill, though one moves on',
    /mills Hill Giant and Forest/,
    { alice: { ...holding('Raise Dead'), library: ['Hill Giant', 'Forest'] } },
    whatIf('Mill two cards.'),
    cast('Raise Dead', ['Hill Giant']),
  ),
  told(
    'who had too few',
    /Barter in Blood asks for 2 creatures, and alice has none/,
    { alice: holding('Barter in Blood'), bob: on('Hill Giant', 'Memnite') },
    cast('Barter in Blood'),
  ),
  told(
    'counters that are spent after they came',
    /with 4 \+1\/\+1 counters.* removes 2 \+1\/\+1 counters/,
    { alice: { ...holding('Novijen Sages'), library: ['Forest'] } },
    cast('Novijen Sages'),
    RESOLVE,
    activate('Novijen Sages'),
  ),
  told(
    'that a bonus was over before what came next',
    /Memnite .*gets \+1\/\+0.* On bob's turn, Shock/,
    { alice: holding('The Triumph of Anax', 'Memnite'), bob: { ...holding('Shock'), library: ['Forest'] } },
    cast('The Triumph of Anax'),
    advance('end'),
    advance('upkeep'),
    cast('Shock', ['Memnite'], { player: 'bob' }),
  ),
  told(
    'why the second of two waiting triggers does nothing',
    /only once each turn, and already has \(rule 603\.2h\)/,
    {
      alice: holding(
        [
          { card: "Whitesun's Passage", id: 'one' },
          { card: "Whitesun's Passage", id: 'two' },
        ],
        'Nykthos Paragon',
      ),
      choices: [true],
    },
    cast('one'),
    ONE,
    cast('two'),
  ),
  told('what it is to be suspected', /rule 701\.60c/, { alice: on('Repeat Offender') }, activate('Repeat Offender')),
];

describe.skipIf(!hasSharedCards())('a summary tells', () => {
  const arbiter = hasSharedCards() && createArbiter(sharedCatalog());

  test.each(CASES)('$what', ({ pattern, request }) => {
    expect(arbiter.resolve(arbiter.parse(request)).summary).toMatch(pattern);
  });
});
