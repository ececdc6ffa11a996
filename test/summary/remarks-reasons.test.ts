import { advance, cast, holding, on, RESOLVE, worn } from './ask.js';
import { asking, testRemarks } from './remarked.js';

testRemarks('reasons about targets', [
  [
    'hexproof from abilities does not stop a spell (702.11d)',
    asking({ alice: holding('Murder'), bob: on('Volatile Stormdrake') }, cast('Murder', ['Volatile Stormdrake'])),
    { says: /hexproof from activated and triggered abilities does not cover Murder \(rule 702\.11d\)/ },
  ],
  [
    'hexproof from white is not what a black edict gets round (702.11d)',
    asking({ alice: holding('Diabolic Edict'), bob: on('Knight of Malice') }, cast('Diabolic Edict', ['bob'])),
    { says: /sacrifices Knight of Malice/, omits: /does not help/ },
  ],
  [
    'the only spell on the stack costs too much for a trigger (202.3)',
    asking(
      { alice: holding('Serra Angel'), bob: holding('Spell Queller') },
      cast('Serra Angel'),
      cast('Spell Queller'),
    ),
    { says: /cannot target Serra Angel: its mana value is 5/ },
  ],
  [
    'an "up to one" with nothing that fits is no choice (115.6)',
    asking({ alice: holding('Skyclave Apparition'), bob: on('Serra Angel') }, cast('Skyclave Apparition')),
    { says: /cannot target Serra Angel: its mana value is 5/, omits: /No target is chosen/ },
  ],
  [
    'an Aura stays on what gains hexproof (115.1b)',
    asking(
      { alice: on(worn('Pacifism', 'Hill Giant')), bob: holding('Heroic Intervention', 'Hill Giant') },
      cast('Heroic Intervention'),
    ),
    { says: /Pacifism stays on Hill Giant despite hexproof/ },
  ],
  [
    'an enchantment is not passed over for lack of a creature type (205.3m)',
    asking({ alice: holding("Tivadar's Crusade", 'Glorious Anthem', 'Raging Goblin') }, cast("Tivadar's Crusade")),
    { says: /destroys Raging Goblin/, omits: /passes over/ },
  ],
]);

testRemarks('reasons about zone changes', [
  [
    'a token copies a creature that has left as it last was (608.2h)',
    asking(
      { alice: holding(['Hill Giant', 'Unsummon'], 'Minion Reflector') },
      cast('Hill Giant'),
      { type: 'resolve', count: 1 },
      cast('Unsummon', ['Hill Giant']),
    ),
    { says: /Hill Giant has left the battlefield, so it is copied as it last was there \(rule 608\.2h\)/ },
  ],
  [
    'a counter is lost on the second of two returns (400.7)',
    asking(
      { alice: holding(['Otherworldly Journey', 'Cloudshift'], 'Hill Giant') },
      cast('Otherworldly Journey', ['Hill Giant']),
      RESOLVE,
      advance('end'),
      RESOLVE,
      cast('Cloudshift', ['Hill Giant']),
    ),
    { says: /Cloudshift.*without its old counters/ },
  ],
  [
    'a card that leaves a graveyard had lost its ability there (603.10a)',
    asking(
      { alice: { hand: ['Raise Dead'], graveyard: ['Golgari Brownscale'] }, bob: on('Yixlid Jailer') },
      cast('Raise Dead', ['Golgari Brownscale']),
    ),
    { says: /Brownscale's ability does not trigger: Yixlid Jailer took it away in the graveyard/ },
  ],
  [
    'a linked ability does not find a card that has left exile (607.2a)',
    asking(
      { alice: holding(['Oblivion Ring', 'Disenchant']), bob: holding('Pull from Eternity', 'Hill Giant') },
      cast('Oblivion Ring'),
      RESOLVE,
      cast('Pull from Eternity', ['Hill Giant']),
      RESOLVE,
      cast('Disenchant', ['Oblivion Ring']),
    ),
    { says: /what Oblivion Ring exiled has since left exile/ },
  ],
  [
    'an ability about dying is not lost in the graveyard (603.10a)',
    asking(
      { alice: holding('Shock', 'Doomed Traveler'), bob: on('Yixlid Jailer') },
      cast('Shock', ['Doomed Traveler']),
    ),
    { says: /Spirit Token/, omits: /does not trigger/ },
  ],
]);

testRemarks('reasons about effects', [
  [
    'a keyword that works on entering may come from another permanent (613.1f)',
    asking({ alice: holding('Rite of Belzenlok', 'Barbara Wright'), choices: [3] }, cast('Rite of Belzenlok')),
    { says: /gets read ahead from Barbara Wright/ },
  ],
  [
    'a permission does not make a card with no mana cost castable (118.6)',
    asking(
      { alice: { hand: ['Light Up the Stage'], library: ['Ancestral Vision', 'Forest'] } },
      cast('Light Up the Stage'),
    ),
    { says: /Ancestral Vision has no mana cost to pay.*118\.6/ },
  ],
  [
    'an effect outlasts the permanent whose ability made it (611.2a)',
    asking(
      { alice: holding('Agent of Treachery'), bob: holding('Murder', 'Hill Giant'), choices: ['Hill Giant'] },
      cast('Agent of Treachery'),
      RESOLVE,
      cast('Murder', ['Agent of Treachery']),
    ),
    { says: /does not end when its source leaves \(rule 611\.2a\)/ },
  ],
  [
    'unless its duration says so (611.2b)',
    asking(
      { alice: holding('Sower of Temptation'), bob: holding('Murder', 'Hill Giant'), choices: ['Hill Giant'] },
      cast('Sower of Temptation'),
      RESOLVE,
      cast('Murder', ['Sower of Temptation']),
    ),
    { says: /bob gains control/, omits: /does not end/ },
  ],
  [
    'a lord that loses its abilities gives no bonus (613.1f)',
    asking(
      {
        alice: on('Master of the Pearl Trident', 'Merfolk of the Pearl Trident'),
        bob: holding(['Turn to Frog', 'Electrickery']),
      },
      cast('Turn to Frog', ['Master of the Pearl Trident']),
      RESOLVE,
      cast('Electrickery', [], { using: 'overload' }),
    ),
    { says: /With the abilities of Master of the Pearl Trident gone, "Other Merfolk[^"]*" no longer applies/ },
  ],
]);
