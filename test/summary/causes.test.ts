import { activate, advance, attack, block, cast, holding, on, playLand, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const DAMAGE = advance('main2');

testRemarks('the card that makes a result possible', [
  [
    'name what gives a spell lifelink (613.1f)',
    asking({ alice: holding('Shock', 'Soulfire Grand Master') }, cast('Shock', ['bob'])),
    { says: /Shock has lifelink from Soulfire Grand Master/ },
  ],
  [
    'name no giver for deathtouch that changes nothing',
    asking(
      { alice: on('Prodigal Pyromancer', 'Archetype of Finality'), bob: on('Memnite') },
      activate('Prodigal Pyromancer', ['Memnite']),
    ),
    { omits: /gets deathtouch/ },
  ],
  [
    'name the giver of deathtouch that kills',
    asking(
      { alice: on('Prodigal Pyromancer', 'Archetype of Finality'), bob: on('Hill Giant') },
      activate('Prodigal Pyromancer', ['Hill Giant']),
    ),
    { says: /Prodigal Pyromancer gets deathtouch from Archetype of Finality/ },
  ],
  [
    'name the giver of a triggered keyword',
    asking({ alice: { ...holding('Memnite', 'Thrumming Stone'), library } }, cast('Memnite')),
    { says: /Memnite gets ripple from Thrumming Stone/ },
  ],
  [
    'name the giver of an activated keyword',
    asking(
      { alice: { battlefield: ['Varolz, the Scar-Striped', 'Memnite'], graveyard: ['Hill Giant'] } },
      activate('Hill Giant', ['Memnite']),
    ),
    { says: /Hill Giant gets scavenge from Varolz/ },
  ],
  [
    'name what shrinks a creature to death (613.4c)',
    asking({ alice: holding('Memnite'), bob: on('Elesh Norn, Grand Cenobite') }, cast('Memnite')),
    { says: /With the effect of Elesh Norn[^.]*, Memnite is -1\/-1/ },
  ],
  [
    'name what makes a target fit (613.1d)',
    asking({ alice: holding('Shatter', 'Mycosynth Lattice'), bob: on('Hill Giant') }, cast('Shatter', ['Hill Giant'])),
    { says: /Hill Giant is an artifact, because of Mycosynth Lattice/ },
  ],
  [
    'name what gives cards the color that they share (613.1e)',
    asking(
      { alice: on('Grindstone', { card: "Painter's Servant", chosen: 'blue' }), bob: { library: ['4 Forest'] } },
      activate('Grindstone', ['bob']),
    ),
    { says: /Forest is blue, because of Painter's Servant/ },
  ],
  [
    'say nothing of a target that fits as printed',
    asking({ alice: holding('Shatter', 'Mycosynth Lattice'), bob: on('Memnite') }, cast('Shatter', ['Memnite'])),
    { omits: /Memnite is an artifact/ },
  ],
  [
    'name what lets a land be played (305.1)',
    asking({ alice: { battlefield: ['Crucible of Worlds'], graveyard: ['Wastes'] } }, playLand('Wastes')),
    { says: /Thanks to Crucible of Worlds, alice plays Wastes from the graveyard, which uses up a land play/ },
  ],
  [
    'say who pays what to attack (508.1h)',
    asking({ alice: on('Memnite', 'Hill Giant'), bob: on('Propaganda') }, attack('Memnite', 'Hill Giant')),
    { says: /alice pays \{4\} to attack with Memnite and Hill Giant, because of Propaganda/ },
  ],
  [
    'say why an attacker cannot be blocked (702.14c)',
    asking({ alice: on('Elvish Champion', 'Arbor Elf'), bob: on('Hill Giant') }, attack('Arbor Elf'), DAMAGE),
    { says: /Hill Giant can't block Arbor Elf: the attacker has forestwalk.*from Elvish Champion/ },
  ],
  [
    'say nothing of evasion where a block was possible',
    asking({ alice: on('Suntail Hawk'), bob: on('Hill Giant', 'Giant Spider') }, attack('Suntail Hawk'), DAMAGE),
    { omits: /can't block/ },
  ],
  [
    'name what lets a creature block a flyer (702.9b)',
    asking(
      { alice: on('Suntail Hawk'), bob: on('Hill Giant', 'Spidersilk Armor') },
      attack('Suntail Hawk'),
      block('Hill Giant', 'Suntail Hawk'),
    ),
    { says: /Hill Giant can block Suntail Hawk despite flying, as it gets reach from Spidersilk Armor/ },
  ],
  [
    'name what takes flying from a blocked attacker (702.9b)',
    asking(
      { alice: on('Suntail Hawk', 'Gravity Sphere'), bob: on('Hill Giant') },
      attack('Suntail Hawk'),
      block('Hill Giant', 'Suntail Hawk'),
    ),
    { says: /Suntail Hawk has lost flying because of Gravity Sphere/ },
  ],
  [
    'name what gives menace (702.111b)',
    asking({ alice: on('Memnite', 'Goblin War Drums'), bob: on('Hill Giant') }, attack('Memnite'), DAMAGE),
    { says: /Hill Giant can't block alone, as Memnite has menace; it gets that from Goblin War Drums/ },
  ],
  [
    'name the giver of a mana ability',
    asking({ alice: on('Memnite', 'Cryptolith Rite') }, activate('Memnite')),
    { says: /Memnite gets the ability that makes \{W\} from Cryptolith Rite/ },
  ],
  [
    'name what makes damage unpreventable (615.12)',
    asking({ alice: holding('Shock', 'Leyline of Punishment'), bob: on("Urza's Armor") }, cast('Shock', ['bob'])),
    { says: /can't be prevented, because of Leyline of Punishment/ },
  ],
]);

const paying = (...pay) => ({ pay });

testRemarks('mana', [
  [
    'name what lets mana pay as another color (609.4b)',
    asking({ alice: holding('Shock', 'Sunglasses of Urza') }, cast('Shock', ['bob'], paying('Plains'))),
    { says: /Sunglasses of Urza lets alice spend white mana as though it were red, so \{W\} pays for Shock/ },
  ],
  [
    'say nothing of that when the right color pays',
    asking({ alice: holding('Shock', 'Sunglasses of Urza') }, cast('Shock', ['bob'], paying('Mountain'))),
    { omits: /as though/ },
  ],
  [
    'quote the restriction of the mana that pays (106.6)',
    asking({ alice: holding('Sol Ring', "Mishra's Workshop") }, cast('Sol Ring', [], paying("Mishra's Workshop"))),
    {
      says: /Mana from Mishra's Workshop can pay for Sol Ring, within its limit: "Spend this mana only to cast artifact/,
    },
  ],
  [
    'say why restricted mana stays in the pool (106.6)',
    asking({ alice: holding('Hill Giant', "Mishra's Workshop") }, activate("Mishra's Workshop"), cast('Hill Giant')),
    { says: /mana from Mishra's Workshop cannot pay for Hill Giant/ },
  ],
  [
    'name the snow source that pays {S} (107.4h)',
    asking({ alice: { ...holding("Arcum's Astrolabe", 'Snow-Covered Island'), library } }, cast("Arcum's Astrolabe")),
    { says: /takes mana from a snow source, here Snow-Covered Island/ },
  ],
  [
    'name the land that could produce the mana (106.7)',
    asking({ alice: on('Reflecting Pool'), choices: ['{G}'] }, activate('Reflecting Pool')),
    { says: /Reflecting Pool can make \{G\}, as Forest could produce it/ },
  ],
  [
    'pay by default with the mana that adds an effect, if the sources are the same (106.6)',
    asking(
      {
        alice: holding('Kavu Titan', { card: 'Cavern of Souls', chosen: 'Kavu' }),
        bob: holding('Counterspell'),
      },
      cast('Kavu Titan', [], paying('Cavern of Souls', 'Forest')),
      cast('Counterspell', ['Kavu Titan'], { player: 'bob' }),
    ),
    { says: /can't be countered/ },
  ],
  [
    'say that doubled mana keeps its restriction (106.6a)',
    asking({ alice: on("Mishra's Workshop", 'Mana Reflection') }, activate("Mishra's Workshop")),
    { says: /covers the additional mana too/ },
  ],
  [
    'name what lets life pay for mana',
    asking({ alice: holding('Banehound', "K'rrik, Son of Yawgmoth"), choices: ['2'] }, cast('Banehound')),
    { says: /lets alice pay 2 life in place of each \{B\} for Banehound/ },
  ],
]);

const TAPPED = { card: 'Memnite', tapped: true };

testRemarks('what does not happen', [
  [
    'say that a creature cannot regenerate (701.19c)',
    asking(
      { alice: holding('Terror'), bob: on('Clergy of the Holy Nimbus') },
      cast('Terror', ['Clergy of the Holy Nimbus']),
    ),
    { says: /would regenerate, but Terror says that it can't be regenerated \(rule 701.19c\)/ },
  ],
  [
    'say nothing of regeneration that was never there',
    asking({ alice: holding('Terror'), bob: on('Hill Giant') }, cast('Terror', ['Hill Giant'])),
    { omits: /regenerate/ },
  ],
  [
    'say why an exchange does nothing (701.12b)',
    asking({ alice: holding('Switcheroo', 'Memnite', 'Hill Giant') }, cast('Switcheroo', ['Memnite', 'Hill Giant'])),
    { says: /no control changes, because .* have the same controller/ },
  ],
  [
    'say why an Aura token is not created (303.4i)',
    asking({ alice: holding('Monstrous Rage', 'Azorius First-Wing') }, cast('Monstrous Rage', ['Azorius First-Wing'])),
    { says: /No Monster token is created, because Azorius First-Wing has protection from enchantments/ },
  ],
  [
    'say that a tapped permanent is not tapped again (701.26a)',
    asking({ alice: on('Icy Manipulator'), bob: on(TAPPED) }, activate('Icy Manipulator', ['Memnite'])),
    { says: /does not tap Memnite, because it is already tapped/ },
  ],
  [
    'say that a sweeper finds nothing (101.3)',
    asking({ alice: holding('Wrath of God') }, cast('Wrath of God')),
    { says: /destroys nothing, because nothing fits "all creatures"/ },
  ],
  [
    'say why an ability finds its source gone (400.7)',
    asking(
      { alice: holding('Cloudshift', 'Shivan Dragon') },
      activate('Shivan Dragon'),
      cast('Cloudshift', ['Shivan Dragon']),
      RESOLVE,
    ),
    { says: /Shivan Dragon[^.]* new object/ },
  ],
  [
    'say why an attacker deals no damage (510.1a)',
    asking({ alice: holding('Hydrosurge', 'Memnite') }, cast('Hydrosurge', ['Memnite']), attack('Memnite'), DAMAGE),
    { says: /Memnite is attacking but has power -4, so it deals no combat damage/ },
  ],
  [
    'name the duration that never starts (611.2b)',
    asking({ alice: on('Rootwater Matriarch'), bob: on('Memnite') }, activate('Rootwater Matriarch', ['Memnite'])),
    { says: /"for as long as that creature is enchanted" is over before it starts, so control of Memnite does not/ },
  ],
  [
    'say why an Aura stays despite protection (702.16n)',
    asking({ alice: holding('White Ward', 'Memnite') }, cast('White Ward', ['Memnite'])),
    { says: /702\.16n/ },
  ],
  [
    'say nothing of that where the protection does not cover the Aura',
    asking({ alice: holding('Red Ward', 'Memnite') }, cast('Red Ward', ['Memnite'])),
    { omits: /702\.16n/ },
  ],
  [
    'say what shields the only possible target (702.11b)',
    asking({ alice: holding('Ravenous Chupacabra'), bob: on('Gladecover Scout') }, cast('Ravenous Chupacabra')),
    { says: /Gladecover Scout cannot be its target: it has hexproof/ },
  ],
  [
    'say that a replacement effect does not cover the event (614.1a)',
    asking({ alice: on('Divine Visitation') }, whatIf('Create a Treasure token.')),
    { says: /Divine Visitation does not change what is created: it applies only "if one or more creature tokens/ },
  ],
  [
    'say that a creature that is returned to a hand does not die (700.4)',
    asking({ alice: holding('Unsummon', 'Doomed Traveler') }, cast('Unsummon', ['Doomed Traveler'])),
    { says: /goes to a hand, and does not die/ },
  ],
  [
    'say that a face-down card has no ability to trigger (708.2)',
    asking(
      { alice: holding('Shock', { card: 'Ashcloud Phoenix', id: 'morph', faceDown: true }) },
      cast('Shock', ['morph']),
    ),
    { says: /Ashcloud Phoenix was face down as it died/ },
  ],
  [
    'say why a card cannot be dredged (702.52b)',
    asking({ alice: { graveyard: ['Stinkweed Imp'], library: ['4 Forest'] } }, whatIf('Draw a card.')),
    { says: /cannot dredge Stinkweed Imp, with fewer than 5 cards/ },
  ],
  [
    'say that a gain of 0 life is none (119.9)',
    asking(
      { alice: holding('Swords to Plowshares', "Ajani's Pridemate", 'Ornithopter') },
      cast('Swords to Plowshares', ['Ornithopter']),
    ),
    { says: /Gaining 0 life is not gaining life/ },
  ],
  [
    'say that a spell cannot be copied (113.6g)',
    asking(
      { alice: holding(['Twincast', 'Display of Power', 'Shock']) },
      cast('Shock', ['bob']),
      cast('Display of Power', ['Shock']),
      cast('Twincast', ['Display of Power']),
    ),
    { says: /Display of Power can't be copied/ },
  ],
  [
    'say why damage is not redirected (614.9)',
    asking(
      { alice: holding(['Shock', 'Unsummon'], 'Nomads en-Kor', 'Memnite') },
      activate('Nomads en-Kor', ['Memnite']),
      RESOLVE,
      cast('Unsummon', ['Memnite']),
      RESOLVE,
      cast('Shock', ['Nomads en-Kor']),
    ),
    { says: /is not redirected, as what was to take it is gone/ },
  ],
  [
    'say why a creature that copies nothing dies (707.5)',
    asking({ alice: holding('Clone') }, cast('Clone')),
    { says: /Clone is not a copy of anything/ },
  ],
  ['say why a "what if" does nothing', asking({}, whatIf('Destroy all creatures.')), { says: /destroys nothing/ }],
  [
    'reveal all of a library that is too short for ripple (702.60a)',
    asking({ alice: { ...holding('Memnite', 'Thrumming Stone'), library: ['Forest', 'Memnite'] } }, cast('Memnite')),
    { says: /reveals Forest and Memnite,? and casts another Memnite/ },
  ],
]);
