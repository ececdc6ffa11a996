import {
  activate,
  advance,
  attack,
  BOBS_TURN,
  block,
  cast,
  holding,
  on,
  RESOLVE,
  UPKEEP,
  whatIf,
  worn,
} from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const END = advance('endCombat');

testRemarks('remarks on casting that hold only on some boards', [
  [
    'put no price on {X}{X} when an alternative cost is paid (118.9)',
    asking(
      { alice: { graveyard: ['Conflagrate'], hand: ['Memnite'] } },
      cast('Conflagrate', ['bob'], { x: 1 }),
      RESOLVE,
    ),
    { says: /1 damage/, omits: /costs 2 mana/ },
  ],
  [
    'do not say that a card which is exiled for delve makes mana (702.66a)',
    asking(
      { alice: { hand: ['Hooting Mandrills'], graveyard: ['Memnite'] } },
      cast('Hooting Mandrills', [], { pay: ['Memnite', 'Forest', 'Island', 'Swamp', 'Plains', 'Mountain'] }),
    ),
    { says: /delve/i, omits: /make mana/ },
  ],
  [
    'do not credit convoke with what delve pays (702.66a)',
    asking(
      { alice: { ...holding('Hogaak, Arisen Necropolis', '2 Walking Corpse'), graveyard: ['5 Memnite'] } },
      cast('Hogaak, Arisen Necropolis'),
    ),
    { says: /delve/, omits: /Convoke pays for 7/ },
  ],
  [
    'do not say that a spell cast during an effect is cast as though it had flash (608.2g)',
    asking(
      { turn: BOBS_TURN, choices: [true], alice: holding('Grizzly Bears') },
      whatIf('You may cast a creature spell from your hand without paying its mana cost.'),
    ),
    { says: /casts? Grizzly Bears/, omits: /flash/ },
  ],
  [
    'do not call a face-down spell colorless when an effect gives it a color (613.1e)',
    asking(
      { alice: holding(["Painter's Servant", 'Pine Walker']), choices: ['blue'] },
      cast("Painter's Servant"),
      RESOLVE,
      cast('Pine Walker', [], { using: 'morph' }),
    ),
    { says: /face-down/, omits: /no name, color/ },
  ],
  [
    'give rebound no credit when the spell has lost it by the end of its resolution (702.88a)',
    asking({ alice: holding('Naturalize', 'Cast Through Time') }, cast('Naturalize', ['Cast Through Time']), RESOLVE),
    { says: /destroys Cast Through Time/, omits: /gets rebound/ },
  ],
  [
    'say where rebound comes from when it exiles the spell (702.88a)',
    asking({ alice: holding('Shock', 'Cast Through Time') }, cast('Shock', ['bob']), RESOLVE),
    { says: /Cast Through Time/ },
  ],
  [
    'do not say that an ability which a permanent gives itself came from another card (201.5b)',
    asking(
      { alice: on('Spawning Pool') },
      activate('Spawning Pool', [], { ability: 2 }),
      RESOLVE,
      activate('Spawning Pool', [], { ability: 3 }),
    ),
    { omits: /card it came from/ },
  ],
]);

testRemarks('remarks on resolving that hold only on some boards', [
  [
    'count only the unlocked door of a Room (709.5)',
    asking(
      { alice: holding(['Bottomless Pool // Locker Room', 'Serene Offering']) },
      cast('Bottomless Pool'),
      RESOLVE,
      cast('Serene Offering', ['Bottomless Pool']),
    ),
    { says: /gains 1 life/, omits: /both halves/ },
  ],
  [
    'do not say that a target which is chosen again is no target (115.1a)',
    asking(
      { alice: holding('Incriminate'), bob: on('Grizzly Bears', 'Hill Giant') },
      cast('Incriminate', ['Grizzly Bears', 'Hill Giant']),
      RESOLVE,
    ),
    { says: /sacrifices/, omits: /not a target/ },
  ],
  [
    'do not say that players choose when they discard their hands (101.4)',
    asking({ alice: holding('Memnite'), bob: holding('Shock') }, whatIf('Each player discards their hand.')),
    { says: /discard/, omits: /choose/ },
  ],
  [
    'do not say that an Aura stays on a creature that it can no longer enchant (303.4c)',
    asking(
      { alice: holding('Act of Treason'), bob: on('Grizzly Bears', worn('Cartouche of Solidarity', 'Grizzly Bears')) },
      cast('Act of Treason', ['Grizzly Bears']),
      RESOLVE,
    ),
    { says: /Cartouche of Solidarity/, omits: /stays attached/ },
  ],
  [
    'name the effect that took this ability, and not one that took another (613.1f)',
    asking(
      { alice: holding('Memnite', 'Soul Warden', 'Gravity Sphere', worn('Lignify', 'Soul Warden')) },
      cast('Memnite'),
      RESOLVE,
    ),
    { says: /Lignify has taken it away/ },
  ],
  [
    'do not take from a card the ability that it has in a graveyard (113.6k)',
    asking(
      { alice: holding('Murder', 'Humility', 'Kozilek, Butcher of Truth') },
      cast('Murder', ['Kozilek, Butcher of Truth']),
    ),
    { says: /shuffles/, omits: /does not trigger/ },
  ],
  [
    'quote the whole of an amount that is the greater of two (608.2h)',
    asking({ alice: holding('Triumphant Chomp'), bob: on('Hill Giant') }, cast('Triumphant Chomp', ['Hill Giant'])),
    { says: /deals 2 damage .* as that is 2 or the greatest .* whichever is greater/ },
  ],
  [
    'quote the whole of the mana that was spent (608.2h)',
    asking({ alice: { ...holding('Painful Truths'), library } }, cast('Painful Truths')),
    { says: /as that is the number of colors of mana spent to cast Painful Truths/ },
  ],
  [
    'quote a condition past the comma of a name (603.4)',
    asking(
      { format: 'commander', turn: UPKEEP, alice: { command: [{ card: 'Oloro, Ageless Ascetic', commander: true }] } },
      advance('upkeep'),
      RESOLVE,
    ),
    { says: /"if Oloro[^"]* is in the command zone"/ },
  ],
  [
    'do not call it a lack of cards when a player finds none by choice (701.23b)',
    asking({ alice: { hand: ["Kodama's Reach"], library }, choices: [[]] }, cast("Kodama's Reach")),
    { says: /finds nothing/, omits: /609\.3/ },
  ],
  [
    'do not call it impossible when a player finds fewer than "up to" allows (701.23b)',
    asking({ alice: { hand: ['Explosive Vegetation'], library }, choices: [['Forest']] }, cast('Explosive Vegetation')),
    { says: /may find fewer than 2 cards/, omits: /as much as it can/ },
  ],
  [
    'do not expect a permanent to have seen its own casting (113.6)',
    asking({ alice: { hand: ['Reanimate'], graveyard: ['Beast Whisperer'] } }, cast('Reanimate', ['Beast Whisperer'])),
    { says: /Beast Whisperer/, omits: /not cast/ },
  ],
  [
    'name the effect that gives this type, and not one that gives another (613.1d)',
    asking(
      {
        alice: holding(['Xenograft', 'Arcane Adaptation', "Tivadar's Crusade"], 'Memnite', '4 Island'),
        choices: ['Goblin', 'Elf'],
      },
      cast('Xenograft'),
      RESOLVE,
      cast('Arcane Adaptation'),
      RESOLVE,
      cast("Tivadar's Crusade"),
      RESOLVE,
    ),
    { says: /Memnite is a Goblin, because of Xenograft/ },
  ],
]);

testRemarks('remarks on copies that hold only on some boards', [
  [
    'keep the legend rule out of a copy that has its own name (704.5j)',
    asking(
      { alice: holding('Sakashima the Impostor', 'Grizzly Bears'), choices: [true] },
      cast('Sakashima the Impostor'),
      RESOLVE,
    ),
    { says: /keeps its own name/, omits: /only one Grizzly Bears is legendary/ },
  ],
  [
    'do not say that a copy of a prototype gets what is printed (718.3b)',
    asking(
      { alice: holding(['Blitz Automaton', 'Cackling Counterpart']) },
      cast('Blitz Automaton', [], { using: 'prototype' }),
      RESOLVE,
      whatIf('Put a +1/+1 counter on target creature.', ['Blitz Automaton']),
      cast('Cackling Counterpart', ['Blitz Automaton']),
      RESOLVE,
    ),
    { says: /Blitz Automaton's copiable values/, omits: /what is printed/ },
  ],
  [
    'do not deny a copy the bonus that it gets as well (611.3a)',
    asking(
      { alice: holding('Cackling Counterpart', 'Hill Giant', 'Glorious Anthem', 'Levitation') },
      cast('Cackling Counterpart', ['Hill Giant']),
    ),
    { says: /Hill Giant Token/, omits: /changed size|gained abilities/ },
  ],
  [
    'say that an offspring is 1/1, and that its cost was not paid (702.175a)',
    asking({ alice: holding('Coruscation Mage') }, cast('Coruscation Mage', [], { using: 'offspring' })),
    { says: /except that it is 1\/1; no offspring cost was paid for that token/ },
  ],
  [
    'deny it the bonus of an Aura on the original (707.2)',
    asking(
      { alice: holding('Cackling Counterpart', 'Hill Giant', worn('Rancor', 'Hill Giant')) },
      cast('Cackling Counterpart', ['Hill Giant']),
    ),
    { says: /but not its changed size or gained abilities/ },
  ],
  [
    'do not say that a commander which copies a commander is none (903.3)',
    asking(
      {
        format: 'commander',
        alice: {
          command: [{ card: 'Sakashima of a Thousand Faces', commander: true }],
          ...on({ card: 'Rograkh, Son of Rohgahh', commander: true }),
        },
        choices: [true],
      },
      cast('Sakashima of a Thousand Faces'),
      RESOLVE,
    ),
    { omits: /a copy of it is not/ },
  ],
]);

testRemarks('remarks on combat and damage that hold only on some boards', [
  [
    'count no damage from wither as marked (120.3d)',
    asking(
      { alice: holding('Puncture Blast'), bob: on({ card: 'Colossal Dreadmaw', damage: 4 }) },
      cast('Puncture Blast', ['Colossal Dreadmaw']),
      RESOLVE,
    ),
    { says: /still had 4 damage/ },
  ],
  [
    'do not credit toughness with a survival by regeneration (701.19a)',
    asking(
      { alice: holding(['Lightning Bolt', 'Gut Shot'], 'Troll Ascetic') },
      activate('Troll Ascetic'),
      RESOLVE,
      cast('Lightning Bolt', ['Troll Ascetic']),
      RESOLVE,
      cast('Gut Shot', ['Troll Ascetic']),
      RESOLVE,
    ),
    { says: /regenerat/, omits: /by the time lethal damage is checked/ },
  ],
  [
    'give no poison counters to a player who cannot get them (101.2)',
    asking({ alice: on('Glistener Elf'), bob: on('Solemnity') }, attack('Glistener Elf'), END),
    { says: /Solemnity/, omits: /bob gets poison counters/ },
  ],
  [
    'do not say that a creature deals no damage after it has struck first (510.4)',
    asking(
      { alice: on('Youthful Knight') },
      attack('Youthful Knight'),
      advance('firstStrikeDamage'),
      whatIf('Target creature gets -2/-0 until end of turn.', ['Youthful Knight']),
      END,
    ),
    { says: /deals 2 combat damage/, omits: /no combat damage/ },
  ],
  [
    'do not make one creature block an attacker that any one may block (509.1c)',
    asking(
      { alice: on("Gaea's Protector"), bob: on('Grizzly Bears', 'Hill Giant') },
      attack("Gaea's Protector"),
      block('Hill Giant', "Gaea's Protector"),
    ),
    { says: /Gaea's Protector must be blocked if able/, omits: /Hill Giant must block/ },
  ],
  [
    "do not excuse an attacker by a cost that only its controller's opponents pay (508.1d)",
    asking({ alice: on('Juggernaut', 'Propaganda'), bob: on(worn('Pacifism', 'Juggernaut')) }, END),
    { says: /must attack only if it is able/, omits: /made to pay/ },
  ],
  [
    'do not say that a flyer in a band got its flying too late (702.22h)',
    asking(
      { alice: on('Benalish Hero', 'Suntail Hawk'), bob: on('Grizzly Bears'), choices: ['Suntail Hawk'] },
      attack('Benalish Hero', 'Suntail Hawk'),
      block('Grizzly Bears', 'Benalish Hero'),
      END,
    ),
    { says: /702\.22h/, omits: /block stands/ },
  ],
  [
    'do not say that a permanent which has only transformed came later (712.18)',
    asking(
      { alice: on('Kessig Prowler') },
      whatIf('Target creature attacks this turn if able.', ['Kessig Prowler']),
      activate('Kessig Prowler'),
      RESOLVE,
      END,
    ),
    { omits: /came later/ },
  ],
]);
