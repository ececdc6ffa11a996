import { activate, advance, attack, block, cast, holding, ISAMARU, on, RESOLVE, whatIf } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const END = advance('endCombat');
const bobs = (card, targets) => cast(card, targets, { player: 'bob' });

testRemarks('a keyword that is lost', [
  [
    'infect, for damage to a player (702.90b)',
    asking({ alice: on('Tine Shrike'), bob: on('Melira, Sylvok Outcast') }, attack('Tine Shrike'), END),
    { says: /Tine Shrike has lost infect because of Melira.*\(rules 702\.90b/ },
  ],
  [
    'lifelink (702.15b)',
    asking({ alice: on('Child of Night', 'Humility') }, attack('Child of Night'), END),
    { says: /has lost lifelink because of Humility, so its damage gains no life/ },
  ],
  [
    'deathtouch, where the damage is not lethal (702.2b)',
    asking(
      { alice: on('Typhoid Rats'), bob: on('Craw Wurm') },
      whatIf('Target creature loses all abilities until end of turn.', ['Typhoid Rats']),
      attack('Typhoid Rats'),
      block('Craw Wurm', 'Typhoid Rats'),
      END,
    ),
    { says: /Typhoid Rats has lost deathtouch/ },
  ],
  [
    'but not deathtouch, where it is lethal anyway (704.5g)',
    asking(
      { alice: on('Typhoid Rats', 'Humility'), bob: on('Craw Wurm') },
      attack('Typhoid Rats'),
      block('Craw Wurm', 'Typhoid Rats'),
      END,
    ),
    { says: /destroyed/, omits: /lost deathtouch/ },
  ],
  [
    'indestructible (702.12b)',
    asking({ alice: holding('Murder', 'Humility'), bob: on('Darksteel Myr') }, cast('Murder', ['Darksteel Myr'])),
    { says: /Darksteel Myr has lost indestructible because of Humility, so it can be destroyed/ },
  ],
  [
    'hexproof, against an opponent (702.11b)',
    asking({ alice: holding('Shock', 'Humility'), bob: on('Gladecover Scout') }, cast('Shock', ['Gladecover Scout'])),
    { says: /Gladecover Scout has lost hexproof because of Humility, so it can be targeted/ },
  ],
  [
    'but not hexproof from another color (702.11d)',
    asking({ alice: holding('Shock', 'Humility'), bob: on('Knight of Grace') }, cast('Shock', ['Knight of Grace'])),
    { says: /deals 2 damage/, omits: /lost hexproof/ },
  ],
  [
    'protection from the color of the spell (702.16b)',
    asking({ alice: holding('Shock', 'Humility'), bob: on('Silver Knight') }, cast('Shock', ['Silver Knight'])),
    { says: /Silver Knight has lost protection because of Humility, so it can be targeted/ },
  ],
  [
    'trample, with damage to spare (702.19b)',
    asking(
      { alice: on('Colossal Dreadmaw'), bob: on('Memnite', 'Archetype of Aggression') },
      attack('Colossal Dreadmaw'),
      block('Memnite', 'Colossal Dreadmaw'),
      END,
    ),
    { says: /has lost trample because of Archetype of Aggression.*\(rules 702\.19b/ },
  ],
  [
    'first strike, where it would have saved the creature (702.7b)',
    asking(
      { alice: on('Youthful Knight'), bob: on('Grizzly Bears') },
      whatIf('Target creature loses first strike until end of turn.', ['Youthful Knight']),
      attack('Youthful Knight'),
      block('Grizzly Bears', 'Youthful Knight'),
      END,
    ),
    { says: /both deal their damage at the same time \(rules 702\.7b/ },
  ],
  [
    'but not hexproof, against its controller (702.11b)',
    asking({ alice: holding('Shock', 'Humility', 'Gladecover Scout') }, cast('Shock', ['Gladecover Scout'])),
    { says: /deals 2 damage/, omits: /lost hexproof/ },
  ],
]);

testRemarks('a rule that does not reach so far', [
  [
    'buyback needs the spell to resolve (702.27a)',
    asking(
      { alice: holding('Capsize', 'Memnite'), bob: holding('Counterspell') },
      cast('Capsize', ['Memnite'], { using: 'buyback' }),
      bobs('Counterspell', ['Capsize']),
    ),
    { says: /Buyback returns a spell only as it resolves, so Capsize goes to the graveyard/ },
  ],
  [
    'so does an Adventure whose target is gone (715.3d)',
    asking(
      { alice: holding('Bonecrusher Giant'), bob: holding('Unsummon', 'Memnite') },
      cast('Stomp', ['Memnite']),
      bobs('Unsummon', ['Memnite']),
    ),
    { says: /An Adventure is exiled only as it resolves/ },
  ],
  [
    'a card that is offered cannot be cast for more life than there is (119.4)',
    asking(
      { alice: { ...holding('Cryptek', 'Anrakyr the Traveller'), life: 3 } },
      attack('Anrakyr the Traveller'),
      RESOLVE,
    ),
    { says: /cannot pay to cast Cryptek: it takes 4 life, and they have 3/ },
  ],
  [
    'a replacement effect that is lost is quoted (613.1f)',
    asking({ alice: holding('Wrath of God', 'Humility', 'Progenitus') }, cast('Wrath of God')),
    { says: /Humility has taken away "If Progenitus would be put into a graveyard/ },
  ],
  [
    'a pair ends when its two have different controllers (702.95e)',
    asking(
      { alice: holding('Wingcrafter', 'Memnite'), choices: [true] },
      cast('Wingcrafter'),
      RESOLVE,
      whatIf('Gain control of target creature.', ['Memnite'], 'bob'),
    ),
    { says: /no longer paired, because it and \w+ have different controllers/ },
  ],
  [
    'a finality counter does not stop a return to a hand (122.1h)',
    asking(
      { alice: holding('Unsummon', { card: 'Hill Giant', counters: { finality: 1 } }) },
      cast('Unsummon', ['Hill Giant']),
    ),
    { says: /Hill Giant is not exiled \(rule 122\.1h\)/ },
  ],
  [
    'an indestructible planeswalker loses loyalty (120.3c)',
    asking(
      { alice: holding(['Heroic Intervention', 'Shock'], 'Jace Beleren') },
      cast('Heroic Intervention'),
      RESOLVE,
      cast('Shock', ['Jace Beleren']),
    ),
    { says: /indestructible, but damage still removes its loyalty counters/ },
  ],
]);

testRemarks('what makes it possible', [
  [
    'the condition of an alternative cost (118.9)',
    asking(
      { alice: holding('Lethargy Trap', 'Memnite', 'Hill Giant', 'Craw Wurm') },
      attack('Memnite', 'Hill Giant', 'Craw Wurm'),
      cast('Lethargy Trap', [], { using: 'alternative' }),
    ),
    { says: /alternative cost, as "three or more creatures are attacking" is true/ },
  ],
  [
    'the condition for casting it for nothing (118.9)',
    asking(
      { format: 'commander', alice: holding('Flawless Maneuver', ISAMARU) },
      cast('Flawless Maneuver', [], { using: 'alternative' }),
    ),
    { says: /without paying its mana cost, as "you control a commander" is true/ },
  ],
  [
    'the permanent that waives the mana cost of a kicked spell (118.9d)',
    asking(
      { alice: holding('Burst Lightning', 'Omniscience'), choices: [true] },
      cast('Burst Lightning', ['bob'], { using: 'alternative' }),
    ),
    { says: /Omniscience waives only the mana cost of Burst Lightning, so additional costs/ },
  ],
  [
    'the exiled card whose ability is used (613.1f)',
    asking(
      { alice: holding('Territory Forge'), bob: on('Braidwood Cup'), choices: ['Braidwood Cup'] },
      cast('Territory Forge'),
      RESOLVE,
      activate('Territory Forge'),
    ),
    { says: /Territory Forge has that ability of the exiled Braidwood Cup/ },
  ],
  [
    'the color for which a replacement effect applies (613.1e)',
    asking(
      { alice: { ...holding(["Painter's Servant", 'Divination'], 'Sanctifier en-Vec'), library }, choices: ['red'] },
      cast("Painter's Servant"),
      RESOLVE,
      cast('Divination'),
    ),
    { says: /Divination is red, because of Painter's Servant/ },
  ],
]);
