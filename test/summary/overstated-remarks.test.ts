import { activate, advance, attack, block, cast, holding, MARKED, on, RESOLVE, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

// Boards that come close to the occasion of a remark, and of which its words would be false.

const BEARS = 'Grizzly Bears';
const GIANT = 'Hill Giant';
const SKELETONS = 'Drudge Skeletons';
const resolved = (card, targets?, more?) => [cast(card, targets, more), RESOLVE];

const afterFirstStrike = (striker, spell) =>
  asking(
    { alice: holding(spell, striker), bob: on('Memnite') },
    attack(striker),
    block('Memnite', striker),
    advance('firstStrikeDamage'),
    ...resolved(spell, [striker]),
    advance('endCombat'),
  );

testRemarks('a response in combat', [
  [
    'a tapped creature that may block is not said to be unable to',
    asking(
      { alice: on(GIANT), bob: on('Masako the Humorless', BEARS) },
      attack(GIANT),
      whatIf('Tap target creature.', [BEARS]),
      block(BEARS, GIANT),
      advance('endCombat'),
    ),
    { says: /although it is tapped/, omits: /can't block/ },
  ],
  [
    'double strike is in time for the second step (702.4d)',
    afterFirstStrike('White Knight', 'Double Cleave'),
    { says: /stays blocked/, omits: /too late/ },
  ],
  [
    'and so is power for a double striker',
    afterFirstStrike('Fencing Ace', 'Giant Growth'),
    { says: /stays blocked/, omits: /too late/ },
  ],
  [
    'first strike would not have given a second blow either',
    asking(
      { alice: on('White Knight'), bob: holding('Turn to Frog') },
      attack('White Knight'),
      advance('firstStrikeDamage'),
      ...resolved('Turn to Frog', ['White Knight']),
      advance('endCombat'),
    ),
    { says: /does not strike again, though it has lost first strike/ },
  ],
  [
    'the source of prevented damage has no shield',
    asking(
      { alice: on('Air Elemental'), bob: holding(['Turn to Frog', 'Warning']) },
      attack('Air Elemental'),
      ...resolved('Warning', ['Air Elemental']),
      ...resolved('Turn to Frog', ['Air Elemental']),
      advance('endCombat'),
    ),
    { says: /the effect of Warning still applies/, omits: /shield/ },
  ],
]);

testRemarks('a new name is not always that of a copy', [
  [
    'mutating',
    asking(
      { alice: holding('Sea-Dasher Octopus', BEARS) },
      attack(BEARS),
      ...resolved('Sea-Dasher Octopus', [BEARS], { using: 'mutate' }),
    ),
    { says: /though it has mutated, so it stays in combat/, omits: /copy/ },
  ],
  [
    'flipping',
    asking(
      { alice: on('Budoka Gardener'), bob: holding('Doom Blade') },
      cast('Doom Blade', ['Budoka Gardener'], { player: 'bob' }),
      activate('Budoka Gardener'),
      RESOLVE,
    ),
    { says: /still a legal target for Doom Blade, though it has flipped/, omits: /copy/ },
  ],
]);

testRemarks('what is tapped has not always paid', [
  [
    'regeneration has tapped it',
    asking(
      { alice: holding(['Shock', 'Giant Growth'], SKELETONS, GIANT), bob: holding('Unsummon') },
      activate(SKELETONS),
      RESOLVE,
      ...resolved('Shock', [SKELETONS]),
      cast('Giant Growth', [GIANT]),
      ...resolved('Unsummon', [SKELETONS]),
    ),
    { says: /Giant Growth resolves/, omits: /tapped to pay/ },
  ],
  [
    'its mana is unspent',
    asking(
      { alice: holding('Shock', 'Llanowar Elves'), bob: holding('Unsummon') },
      activate('Llanowar Elves'),
      cast('Shock', ['bob']),
      ...resolved('Unsummon', ['Llanowar Elves']),
    ),
    { says: /Shock deals 2/, omits: /tapped to pay/ },
  ],
]);

const role = (kind, player) => whatIf(`Create a ${kind} Role token attached to target creature.`, [BEARS], player);

function teamsAtNight() {
  const board = { format: 'twoHeadedGiant', dayNight: 'night', alice: holding('Shock'), carol: { library } };
  const request = asking(board, ...resolved('Shock', ['carol']), advance('upkeep'));
  request.state.players.push({ id: 'dave', library });
  return request;
}

testRemarks('a reason that is not the reason', [
  [
    'a creature that umbra armor saves had lethal damage to the end',
    asking(
      { alice: holding('Lightning Bolt'), bob: on('Tarmogoyf', worn('Hyena Umbra', 'Tarmogoyf')) },
      ...resolved('Lightning Bolt', ['Tarmogoyf']),
    ),
    { says: /because of Hyena Umbra/, omits: /for a moment/ },
  ],
  [
    'the ability that makes a player lose has resolved',
    asking(
      { alice: { hand: ['Zombify'], graveyard: ['Phage the Untouchable'] }, carol: {} },
      ...resolved('Zombify', ['Phage the Untouchable']),
    ),
    { says: /alice loses the game/, omits: /unresolved/ },
  ],
  [
    'a countered card may have another ability that does trigger',
    asking(
      { alice: holding('Worldspine Wurm'), bob: holding('Counterspell') },
      cast('Worldspine Wurm'),
      ...resolved('Counterspell', ['Worldspine Wurm']),
    ),
    { says: /triggers Worldspine Wurm's ability/, omits: /does not trigger/ },
  ],
  [
    'a type that it has gained is not one that it still has',
    asking(
      { alice: holding('Their Name Is Death', 'Liquimetal Coating', BEARS), bob: on(GIANT) },
      activate('Liquimetal Coating', [BEARS]),
      RESOLVE,
      ...resolved('Their Name Is Death'),
    ),
    { says: /passes over Grizzly Bears: it is now an artifact/ },
  ],
  [
    'of three Roles, one goes',
    asking({ alice: on(BEARS) }, role('Cursed', 'bob'), role('Royal', 'alice'), role('Monster', 'alice')),
    { says: /newer Role/, omits: /newer Role.*Both Roles/ },
  ],
  [
    'emerge takes off only generic mana (702.119a)',
    asking(
      { alice: holding('Elder Deep-Fiend', 'Colossal Dreadmaw') },
      cast('Elder Deep-Fiend', undefined, { using: 'emerge' }),
    ),
    { says: /comes off the generic part of the emerge cost, and 2 mana is paid/ },
  ],
  [
    'that retrace does not exile is said once',
    asking(
      { alice: { hand: ['Forest'], graveyard: ["Raven's Crime"] }, bob: holding('Shock') },
      ...resolved("Raven's Crime", ['bob']),
    ),
    { says: /does not exile it/, omits: /does not exile it.*does not exile it/ },
  ],
  [
    'a Bobblehead is never expected to be a token',
    asking(
      { alice: { library, battlefield: ['Intelligence Bobblehead'] } },
      activate('Intelligence Bobblehead', undefined, { ability: 2 }),
      RESOLVE,
    ),
    { says: /draws a card/, omits: /no token/ },
  ],
  [
    'it stays night only if no teammate casts two spells (731.2b)',
    teamsAtNight(),
    { says: /it stays night, as alice and bob each cast fewer than two spells/ },
  ],
]);

const PRIDEMATE = "Ajani's Pridemate";

testRemarks('what a permanent was, or only seems to be', [
  [
    'a creature that has died had its counter',
    asking({ alice: holding('Murder', 'Akki Ember-Keeper', MARKED) }, ...resolved('Murder', ['Memnite'])),
    { says: /Memnite counts as modified, as it had a counter on it/ },
  ],
  [
    'a copy effect does not show on what is face down',
    asking(
      { alice: holding('Cytoshape', 'Exalted Angel', BEARS) },
      ...resolved('Cytoshape', [BEARS]),
      whatIf('Turn target creature face down.', [BEARS]),
    ),
    { says: /turned face down/, omits: /keeps that effect/ },
  ],
  [
    'a token with the name of an exiled card need not be embalmed',
    asking(
      { alice: { ...holding('Cackling Counterpart', 'Ajani, Strength of the Pride'), exile: [PRIDEMATE] } },
      activate('Ajani, Strength of the Pride', undefined, { ability: 2 }),
      RESOLVE,
      ...resolved('Cackling Counterpart', [PRIDEMATE]),
    ),
    { says: /Cackling Counterpart/, omits: /exceptions/ },
  ],
]);
