import {
  activate,
  advance,
  attack,
  block,
  cast,
  holding,
  on,
  playLand,
  RESOLVE,
  SOLDIER,
  UPKEEP,
  whatIf,
} from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

testRemarks('remarks on effects, where they would be false', [
  [
    'a creature that has phased out does not adapt, with or without counters (702.26b)',
    asking(
      { alice: on('Aeromunculus') },
      activate('Aeromunculus'),
      whatIf('Target creature phases out.', ['Aeromunculus']),
      RESOLVE,
    ),
    { says: /phases out/, omits: /already has/ },
  ],
  [
    'a ban on another creature comes too late for no block (509.1h)',
    asking(
      { alice: { ...holding('Stun', 'Hill Giant'), library }, bob: on('Memnite', 'Grizzly Bears') },
      attack('Hill Giant'),
      block('Memnite', 'Hill Giant'),
      cast('Stun', ['Grizzly Bears']),
    ),
    { says: /can't block/, omits: /too late/ },
  ],
  [
    'an effect does not outlast the permanent that it is on (400.7)',
    asking(
      { alice: holding('Hill Giant', 'Sneak Attack'), bob: { library } },
      activate('Sneak Attack'),
      RESOLVE,
      advance('end'),
      RESOLVE,
      advance('upkeep'),
    ),
    { says: /sacrifices Hill Giant/, omits: /does not wear off/ },
  ],
  [
    'a newer effect that sets only power does not decide toughness (613.4b)',
    asking(
      { alice: holding(['Turn to Frog'], 'Hill Giant') },
      cast('Turn to Frog', ['Hill Giant']),
      RESOLVE,
      whatIf('Target creature has base power 5 until end of turn.', ['Hill Giant']),
    ),
    { says: /5\/1/, omits: /last word on [^.]*toughness/ },
  ],
  [
    'an effect does not depend on one that only goes ahead of it (613.8a)',
    asking(
      { alice: holding('Mycosynth Lattice', 'March of the Machines', 'Prismatic Omen', 'Glorious Anthem') },
      cast('Mycosynth Lattice'),
    ),
    { says: /Lattice/, omits: /depends on that of Prismatic Omen/ },
  ],
  [
    'a token that an effect has recolored was not created in that color (111.3)',
    asking(
      { alice: on({ token: '1/1 white Soldier creature token', id: 'soldier' }) },
      whatIf('Target creature becomes red until end of turn.', ['soldier']),
      whatIf('Destroy all red creatures.'),
    ),
    { says: /destroys Soldier/, omits: /effect that created it/ },
  ],
  [
    'a card that wins the game goes into no library (401.7)',
    asking(
      { alice: { hand: ['2 Approach of the Second Sun'], battlefield: ['8 Plains'], library: ['Forest'] } },
      cast('Approach of the Second Sun'),
      whatIf('Counter target spell.', ['Approach of the Second Sun']),
      cast('Approach of the Second Sun'),
    ),
    { says: /wins the game/, omits: /too short/ },
  ],
  [
    'what one part of an effect leaves out, another may cover (608.2c)',
    asking({ alice: holding('Battle Frenzy', 'Savannah Lions') }, cast('Battle Frenzy')),
    { says: /gets \+1\/\+0/, omits: /passes over/ },
  ],
  [
    'a changeling that becomes a Frog is only a Frog (613.7)',
    asking({ alice: holding('Turn to Frog', 'Woodland Changeling') }, cast('Turn to Frog', ['Woodland Changeling'])),
    { says: /Frog/, omits: /changeling still applies/ },
  ],
  [
    'which Archetype is newer decides nothing (113.11)',
    asking({ alice: on('Archetype of Imagination'), bob: on('Archetype of Imagination') }),
    { says: /can't have or gain it \(rule 113\.11\)/, omits: /is newer/ },
  ],
  [
    'an effect has ended for a permanent that came back (400.7)',
    asking(
      { alice: holding('Act of Treason', "Conjurer's Closet"), bob: on('Hill Giant') },
      cast('Act of Treason', ['Hill Giant']),
      RESOLVE,
      advance('end'),
      RESOLVE,
    ),
    { says: /returns it/, omits: /lasts through/ },
  ],
  [
    'a mana ability is named, and not the land that pays for it (605.1a)',
    asking({ alice: on('Rings of Brighthearth', 'Izzet Signet') }, activate('Izzet Signet')),
    { says: /Izzet Signet's ability is a mana ability/, omits: /triggers only/ },
  ],
  [
    'one opponent who draws is not several players (121.2c)',
    asking({ alice: { hand: ['Words of Wisdom'], library }, bob: { library: [] } }, cast('Words of Wisdom')),
    { says: /loses/, omits: /The players draw/ },
  ],
]);

testRemarks('remarks on zone changes and triggers, where they would be false', [
  [
    'an ability that works in a graveyard has not missed its step (113.6)',
    asking({ turn: UPKEEP, alice: { graveyard: ['Ichorid', 'Scathe Zombies'] } }, advance('upkeep'), RESOLVE),
    { says: /returns (?:it|Ichorid)/, omits: /does not trigger in this one/ },
  ],
  [
    "an ability for its controller's upkeep misses nothing in another's (603.2b)",
    asking(
      { turn: { step: 'upkeep', active: 'bob' }, alice: holding('Phyrexian Arena', 'Leyline of Anticipation') },
      cast('Phyrexian Arena'),
    ),
    { says: /enters/, omits: /this step began/ },
  ],
  [
    'a permanent that comes back was there when an effect began, as another object (400.7)',
    asking(
      { alice: holding(['Charge', 'Cloudshift'], 'Hill Giant', 'Memnite') },
      cast('Charge'),
      RESOLVE,
      cast('Cloudshift', ['Hill Giant']),
    ),
    { says: /does not cover Hill Giant, which is a new object/ },
  ],
  [
    'a creature that is exiled instead does not die (700.4)',
    asking(
      { alice: on('White Knight', 'Rest in Peace'), bob: on('Grizzly Bears') },
      attack('White Knight'),
      block('Grizzly Bears', 'White Knight'),
      advance('end'),
    ),
    { says: /is gone before it can deal/, omits: /it dies/ },
  ],
  [
    'an Aura does not change the type of a land that something else has animated (613.1d)',
    asking(
      { alice: holding('Rancor', 'Mutavault', 'Dingus Egg') },
      activate('Mutavault', undefined, { ability: '{1}' }),
      RESOLVE,
      cast('Rancor', ['Mutavault']),
    ),
    { says: /Rancor/, omits: /only changes its type, so it does not enter/ },
  ],
  [
    'a land that counts opponents does not look at the battlefield (614.1d)',
    asking(
      { alice: { graveyard: ['Sea of Clouds', 'Wastes'], hand: ['Splendid Reclamation'] } },
      cast('Splendid Reclamation'),
    ),
    { says: /Sea of Clouds/, omits: /looks only at/ },
  ],
  [
    'a delayed ability that is about a token does not need its source (603.7c)',
    asking(
      { alice: holding('Wrath of God', 'Kiki-Jiki, Mirror Breaker', 'Hill Giant') },
      activate('Kiki-Jiki, Mirror Breaker', ['Hill Giant']),
      RESOLVE,
      cast('Wrath of God'),
      RESOLVE,
      advance('end'),
      RESOLVE,
    ),
    { says: /delayed ability/, omits: /Kiki-Jiki[^.]* has left the battlefield/ },
  ],
  [
    'a payment saves only one of the spells that are each to be countered (118.12a)',
    asking(
      { alice: holding(['Shock', 'Opt']), bob: holding('Whirlwind Denial') },
      cast('Shock', ['bob']),
      cast('Opt'),
      cast('Whirlwind Denial'),
    ),
    { says: /that one is not countered/, omits: /nothing is countered/ },
  ],
  [
    'a gain of life raises no question of order (603.3b)',
    asking({ alice: holding('Bloodfell Caves', 'Amulet of Vigor') }, playLand('Bloodfell Caves'), RESOLVE),
    { says: /gains 1 life/, omits: /chooses the order/ },
  ],
  [
    'a trigger that has nothing to do with the rest of a spell is not said to wait for it (603.3)',
    asking(
      { alice: { ...holding('Reanimate'), graveyard: ['Elvish Visionary'], library } },
      cast('Reanimate', ['Elvish Visionary']),
    ),
    { says: /draws a card/, omits: /waits until/ },
  ],
  [
    'a land that enters tapped has no effect to take from the game (800.4a)',
    asking(
      { alice: holding('Shock'), bob: { life: 2, battlefield: ['Jungle Hollow'] }, carol: {} },
      cast('Shock', ['bob']),
    ),
    { says: /loses the game/, omits: /stops applying/ },
  ],
]);

testRemarks('remarks that nobody would ask for', [
  [
    "a spell's colors, where the creature with protection has no part (702.16b)",
    asking(
      { alice: holding('Utter End'), bob: on('Black Knight', 'Hill Giant', 'Memnite'), choices: ['Hill Giant'] },
      cast('Utter End'),
    ),
    { says: /exiles Hill Giant/, omits: /each of those colors/ },
  ],
  [
    'the mana value of a token that is not chosen (202.3a)',
    asking(
      { alice: holding('Clement, the Worrywort', 'Savannah Lions', SOLDIER), choices: ['Savannah Lions'] },
      cast('Clement, the Worrywort'),
    ),
    { says: /returns Savannah Lions/, omits: /Soldier/ },
  ],
  [
    'that an enchantment has no creature type (205.3m)',
    asking({ alice: holding('Dragon Tempest') }, cast('Dragon Tempest')),
    { says: /enters/, omits: /not a Dragon/ },
  ],
  [
    'that a gift must go to a creature of its own side (603.3d)',
    asking({ alice: holding('Bond Beetle', 'Memnite'), choices: ['Memnite'] }, cast('Bond Beetle')),
    { says: /counter/, omits: /must have a target/ },
  ],
  [
    'that a stolen creature is untapped already (701.26b)',
    asking({ alice: holding('Act of Treason'), bob: on('Memnite') }, cast('Act of Treason', ['Memnite'])),
    { says: /gains control/, omits: /already untapped/ },
  ],
  [
    'whom a part would cover whose condition is false (608.2c)',
    asking({ alice: on('Ashling the Pilgrim') }, activate('Ashling the Pilgrim')),
    { says: /counter/, omits: /own description/ },
  ],
  [
    'hexproof, where nothing changes hands (115.10a)',
    asking({ alice: on('Trostani Discordant'), bob: on('Gladecover Scout') }, advance('end'), RESOLVE),
    { says: /triggers/, omits: /does not help/ },
  ],
  [
    'what an ability misses that waits for lands, when none has gone (603.6c)',
    asking({ alice: holding('Wrath of God', 'The Gitrog Monster', 'Memnite') }, cast('Wrath of God')),
    { says: /destroys/, omits: /look back/ },
  ],
  [
    'that a basic land is no artifact (603.2)',
    asking({ alice: holding('Shock'), bob: on('Treasure Nabber') }, cast('Shock', ['bob'])),
    { says: /2 damage/, omits: /triggers only/ },
  ],
  [
    'twice, that a creature does not attack alone (506.5)',
    asking({ alice: on('Spider-Man Noir', 'Memnite') }, attack('Spider-Man Noir', 'Memnite')),
    { says: /attacks alone only if/, omits: /triggers only/ },
  ],
  [
    'where a God is a creature, without saying where (113.6)',
    asking({ alice: holding('Nylea, Keen-Eyed') }, cast('Nylea, Keen-Eyed')),
    { says: /While it is on the stack, Nylea[^.]* is a creature/ },
  ],
  [
    'that a card ceases to exist, when it is a token copy of one (111.7)',
    asking(
      { alice: holding(['Cackling Counterpart', 'Evacuation'], 'Memnite') },
      cast('Cackling Counterpart', ['Memnite']),
      RESOLVE,
      cast('Evacuation'),
    ),
    { says: /Memnite Token ceases to exist/ },
  ],
  [
    "that a ban on its own caster does not stop another's spell (601.3)",
    asking({ alice: holding('Irencrag Feat'), bob: holding('Shock') }, cast('Irencrag Feat'), cast('Shock', ['alice'])),
    { says: /Shock/, omits: /forbids nothing/ },
  ],
  [
    'that an ability waits for itself (603.3)',
    asking({ alice: { ...holding('Opt', 'The Locust God'), library } }, activate('The Locust God')),
    { says: /new trigger waits until the ability that set it off/ },
  ],
]);
