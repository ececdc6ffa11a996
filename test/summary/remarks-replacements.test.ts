import { activate, cast, holding, on, RESOLVE, SOLDIER, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BOB = { player: 'bob' };
const GIANT = 'Hill Giant';
const inTurn = (board, ...actions) => asking(board, ...actions.flatMap((it) => [it, RESOLVE]));

testRemarks('a replaced event never happens (614.6)', [
  [
    'a gain of life',
    asking({ alice: on("Ajani's Pridemate"), bob: on('Tainted Remedy') }, whatIf('You gain 3 life.')),
    { says: /Pridemate's ability does not trigger for the gain of life that is replaced/ },
  ],
  [
    'not said where other draws take the place of one',
    asking({ alice: { ...on('Thought Reflection'), library }, bob: on('Underworld Dreams') }, whatIf('Draw a card.')),
    { says: /Underworld Dreams's ability twice/, omits: /does not trigger/ },
  ],
  [
    'an entering',
    asking(
      { alice: { hand: ['Reanimate'], graveyard: ['Elvish Visionary'] }, bob: on('Containment Priest') },
      cast('Reanimate', ['Elvish Visionary']),
    ),
    { says: /Elvish Visionary never enters/ },
  ],
]);

const shocking = (target) =>
  inTurn(
    { alice: on('Samite Healer', GIANT), bob: holding(['Shock', 'Lightning Bolt']) },
    activate('Samite Healer', [GIANT]),
    cast('Shock', [GIANT], BOB),
    cast('Lightning Bolt', [target], BOB),
  );

testRemarks('a shield that is used up', [
  ['does not apply again (615.3)', shocking(GIANT), { says: /shield from Samite Healer does not apply again/ }],
  ['is not told of other damage', shocking('alice'), { omits: /used up/ }],
  [
    'regenerates only once (614.3)',
    inTurn(
      { alice: on('Drudge Skeletons'), bob: holding(['Shock', 'Lightning Bolt']) },
      activate('Drudge Skeletons'),
      cast('Shock', ['Drudge Skeletons'], BOB),
      cast('Lightning Bolt', ['Drudge Skeletons'], BOB),
    ),
    { says: /regeneration shield from Drudge Skeletons does not apply again/ },
  ],
]);

const freeing = (exiled) =>
  inTurn(
    { alice: holding('Banishing Light'), bob: holding('Disenchant', exiled) },
    cast('Banishing Light'),
    cast('Disenchant', ['Banishing Light'], BOB),
  );
const alone = (...more) =>
  asking(
    { alice: on('Emperor Crocodile', GIANT), bob: holding('Stifle') },
    whatIf('Destroy target creature.', [GIANT]),
    ...more,
    RESOLVE,
  );

testRemarks('what comes again, and what does not', [
  ['an exiled token (111.8)', freeing(SOLDIER), { says: /Soldier Token does not come back/ }],
  [
    'a creature whose Aura of control leaves (611.3b)',
    inTurn(
      { alice: holding('Control Magic'), bob: holding('Disenchant', GIANT) },
      cast('Control Magic', [GIANT]),
      cast('Disenchant', ['Control Magic'], BOB),
    ),
    {
      says: /alice gains control of Hill Giant \(.*bob gains control of Hill Giant, as the effect of Control Magic ends/,
    },
  ],
  ['an exiled card', freeing(GIANT), { omits: /does not come back/ }],
  [
    'a state trigger that is countered (603.8)',
    alone(cast('Stifle', undefined, BOB)),
    { says: /triggers again at once/ },
  ],
  ['one that resolves', alone(), { omits: /again/ }],
]);
