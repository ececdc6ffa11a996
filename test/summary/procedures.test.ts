import { activate, advance, cast, holding, on, playLand, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const [BEARS, GIANT, ELVES] = ['Grizzly Bears', 'Hill Giant', 'Llanowar Elves'];
const marked = (count) => ({ card: BEARS, counters: { '+1/+1': count } });
const FIVE = ['Shock', 'Forest', 'Craw Wurm', 'Island', 'Fog'];
const VOTE =
  'Starting with you, each player votes for grace or ruin. If grace gets more votes, you gain 3 life. If ruin gets more votes or the vote is tied, you lose 1 life.';
const EXTRA_TURN = 'Take an extra turn after this one.';
const THIRD = "Put target creature into its owner's library third from the top.";

testRemarks('a summary names the keyword action', [
  [
    'bolster, and why that creature',
    asking({ alice: on(GIANT, BEARS) }, whatIf('Bolster 2.')),
    { says: /alice bolsters \(rule 701\.39a\).*Grizzly Bears gets 2 .*less toughness/ },
  ],
  ['bolster with no creature', asking({}, whatIf('Bolster 2.')), { says: /controls no creature \(rule 701\.39a\)/ }],
  [
    'populate with no token',
    asking({ alice: on(BEARS) }, whatIf('Populate.')),
    { says: /no creature token.*701\.36b/ },
  ],
  [
    'detain, and what it means',
    asking({ bob: on(ELVES) }, whatIf('Detain target creature an opponent controls.', [ELVES])),
    { says: /attacking, blocking and activating.*701\.35a/ },
  ],
  [
    'suspect, for a second time',
    asking({ bob: on(ELVES) }, ...Array(2).fill(whatIf('Suspect target creature.', [ELVES]))),
    { says: /already suspected \(rule 701\.60d\)/ },
  ],
  [
    'monstrosity, for a second time',
    asking(
      { alice: on('Nessian Asp') },
      ...Array(2)
        .fill([activate('Nessian Asp'), RESOLVE])
        .flat(),
    ),
    { says: /already monstrous/ },
  ],
  [
    'connive, before its steps',
    asking({ alice: { ...on(BEARS), library: FIVE } }, whatIf('Target creature you control connives.', [BEARS])),
    { says: /^Grizzly Bears connives.*discards Shock.*counter for the nonland discard/ },
  ],
  [
    'behold',
    asking(
      { alice: holding('Caustic Exhale', 'Shivan Dragon'), bob: on(ELVES) },
      cast('Caustic Exhale', [ELVES]),
      RESOLVE,
    ),
    { says: /beholds Shivan Dragon \(rule 701\.4a\)/ },
  ],
  [
    'a villainous choice',
    asking(
      { bob: { hand: ['Fog'] } },
      whatIf('Target opponent faces a villainous choice — They discard a card, or you draw a card.', ['bob']),
    ),
    { says: /bob faces a villainous choice.*701\.55a/ },
  ],
  [
    'doubling counters',
    asking({ alice: on(marked(2)) }, whatIf('Double the number of +1/+1 counters on target creature.', [BEARS])),
    { says: /gets 2 \+1\/\+1 counters.*701\.10e/ },
  ],
  [
    'an exchange of equal life totals',
    asking({}, whatIf('Exchange life totals with target opponent.', ['bob'])),
    { says: /already equal \(rule 701\.12c\)/ },
  ],
  ['scry 0', asking({ alice: { library } }, whatIf('Scry 0.')), { says: /701\.22b/ }],
]);

testRemarks('a summary says who chooses', [
  [
    'of piles (700.3)',
    asking(
      { alice: { hand: ['Fact or Fiction'], library: FIVE }, choices: [['Shock', 'Fog']] },
      cast('Fact or Fiction'),
      RESOLVE,
    ),
    { says: /bob makes a pile of 2 and a pile of 3 \(rule 700\.3a\)\. alice chooses the first pile/ },
  ],
  [
    'of piles, of which one is empty',
    asking({ alice: { hand: ['Fact or Fiction'], library: FIVE }, choices: [[]] }, cast('Fact or Fiction'), RESOLVE),
    { says: /an empty pile and a pile of 5 \(rules 700\.3a and 700\.3d\)/ },
  ],
  [
    "a card in another's hand",
    asking({ alice: holding('Duress'), bob: { hand: ['Fog', BEARS] } }, cast('Duress', ['bob']), RESOLVE),
    { says: /discards Fog, which alice chooses \(rule 701\.9b\)/ },
  ],
  [
    'but not of their own discard',
    asking({ bob: { hand: ['Fog', BEARS] } }, whatIf('Target player discards a card.', ['bob'])),
    { omits: /chooses/ },
  ],
  [
    'what is kept',
    asking(
      { alice: on(BEARS, GIANT), choices: [GIANT] },
      whatIf('Each player chooses a creature they control, then sacrifices the rest.'),
    ),
    { says: /chooses to keep Hill Giant.*sacrifices Grizzly Bears/ },
  ],
  [
    'and who searches',
    asking({ alice: { hand: ['Rampant Growth'], library } }, cast('Rampant Growth'), RESOLVE),
    { says: /^alice casts Rampant Growth, searches for Forest and puts it/ },
  ],
  [
    'in a tied vote',
    asking({ choices: ['grace', 'ruin'] }, whatIf(VOTE)),
    { says: /The vote is tied\. alice loses 1 life/ },
  ],
  [
    'in a vote that is won',
    asking({ carol: {}, choices: ['grace', 'ruin', 'grace'] }, whatIf(VOTE)),
    { says: /Grace has the most votes/ },
  ],
]);

testRemarks('a summary gives the result of a procedure', [
  [
    'a mulligan (103.5)',
    {
      state: {
        players: [
          { id: 'alice', library: ['20 Forest'] },
          { id: 'bob', library: ['20 Island'] },
        ],
      },
      actions: [{ type: 'start' }],
      choices: [true, false, false],
      options: { decisions: 'default', seed: 1 },
    },
    { says: /mulligan, drawing a new hand of 7 and putting a card on the bottom/, omits: /14/ },
  ],
  [
    'a search that leaves its card on top',
    asking({ alice: { hand: ['Vampiric Tutor'], library } }, cast('Vampiric Tutor'), RESOLVE),
    { says: /searches for Forest and puts it on top of their library/ },
  ],
  [
    'a negative power that is doubled',
    asking(
      { alice: on(BEARS) },
      whatIf('Target creature gets -4/-0 until end of turn.', [BEARS]),
      whatIf("Double target creature's power until end of turn.", [BEARS]),
    ),
    { says: /gets -2\/.*701\.10c/ },
  ],
  [
    'a mill of more than there is (609.3)',
    asking({ bob: { library: ['Fog'] } }, whatIf('Target player mills three cards.', ['bob'])),
    { says: /only one card.*609\.3/ },
  ],
  [
    "the order of one player's unlike extra turns",
    asking({ alice: holding('Final Fortune') }, cast('Final Fortune'), RESOLVE, whatIf(EXTRA_TURN)),
    { says: /before their other one/ },
  ],
  [
    'a card from outside the game, in Commander',
    asking(
      { format: 'commander' },
      whatIf('Reveal a creature card you own from outside the game and put it into your hand.'),
    ),
    { says: /brings in no card.*903\.11/ },
  ],
  [
    'a move of a counter',
    asking(
      { alice: on(marked(1), GIANT) },
      whatIf('Move a +1/+1 counter from target creature onto another target creature.', [BEARS, GIANT]),
    ),
    { says: /moves one \+1\/\+1 counter from Grizzly Bears onto Hill Giant \(rule 122\.5\)/ },
  ],
  [
    "a token's counted size",
    asking(
      { alice: on('Ancient Brontodon') },
      whatIf('Create an X/X green Ooze creature token, where X is the greatest power among creatures you control.'),
    ),
    { says: /creates a 9\/9 Ooze Token/ },
  ],
  [
    'a library that is too small (401.7)',
    asking({ bob: { ...on(ELVES), library: ['Fog'] } }, whatIf(THIRD, [ELVES])),
    { says: /bottom of bob's library, because there are too few cards.*401\.7/ },
  ],
  [
    'a library that is just large enough',
    asking({ bob: { ...on(ELVES), library: ['2 Fog'] } }, whatIf(THIRD, [ELVES])),
    { omits: /too few|401\.7/ },
  ],
  [
    'the order of extra turns (500.7)',
    asking({}, whatIf(EXTRA_TURN), whatIf(EXTRA_TURN, undefined, 'bob')),
    { says: /bob will take an extra turn before alice's/ },
  ],
  [
    'a reversed turn order',
    asking({ carol: {} }, whatIf("Reverse the game's turn order.")),
    { says: /alice, then carol, then bob/ },
  ],
  [
    'why night comes',
    asking({ bob: { library } }, whatIf('It becomes day.'), advance('upkeep')),
    { says: /night, because alice cast no spell.*731\.2a/ },
  ],
  [
    'the initiative in another dungeon',
    asking(
      { alice: { library } },
      whatIf('Venture into the dungeon.'),
      RESOLVE,
      whatIf('You take the initiative.'),
      RESOLVE,
    ),
    { says: /before Undercity \(rule 701\.49d\)/ },
  ],
  [
    "a land's price",
    asking({ alice: holding('Overgrown Tomb'), choices: [true] }, playLand('Overgrown Tomb')),
    { says: /pays 2 life, so it enters untapped/ },
  ],
  [
    'control of a player',
    asking({}, whatIf("You control target player during that player's next turn.", ['bob'])),
    { says: /making their choices.*723\.5/ },
  ],
]);
