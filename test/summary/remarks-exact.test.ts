import { activate, advance, attack, cast, holding, on, playLand, RESOLVE, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const PASSAGE = "Whitesun's Passage";
const paragon = { ...holding([PASSAGE, PASSAGE], 'Nykthos Paragon'), library };

testRemarks('remarks that say no more than is so', [
  [
    'do not give a type to what has come back without it (400.7)',
    asking(
      { alice: holding('Momentary Blink', 'Darksteel Citadel', worn('Ensoul Artifact', 'Darksteel Citadel')) },
      cast('Momentary Blink', ['Darksteel Citadel']),
    ),
    { says: /Before it left, Darksteel Citadel was a creature/, omits: /Citadel is a creature/ },
  ],
  [
    'do not say that what made mana can make none (106.7)',
    asking(
      { alice: on('Benthic Explorers'), bob: on({ card: 'Wastes', tapped: true }) },
      activate('Benthic Explorers'),
    ),
    { says: /\{C\}/, omits: /no mana/ },
  ],
  [
    'do not call a copy what only chose its size (707.2)',
    asking({ alice: holding(['Primal Clay', 'Clone']) }, cast('Primal Clay'), RESOLVE, cast('Clone')),
    { says: /copy of Primal Clay/, omits: /itself a copy/ },
  ],
  [
    'say that the new target is one already (115.3)',
    asking(
      { alice: holding('Arc Trail'), bob: on('Spellskite', 'Memnite') },
      cast('Arc Trail', ['Spellskite', 'Memnite']),
      activate('Spellskite', ['Arc Trail']),
    ),
    { says: /Spellskite is already one of them/, omits: /no other legal/ },
  ],
  [
    'give the mana value of the spell that is looked at (202.3e)',
    asking(
      { alice: holding(['Chalice of the Void', 'Blaze']) },
      cast('Chalice of the Void', undefined, { x: 1 }),
      RESOLVE,
      cast('Blaze', ['bob'], { x: 1 }),
    ),
    { says: /mana value of Blaze is 2/, omits: /mana value of Chalice/ },
  ],
  [
    'give the mana value of a spell that its namesake looks at (202.3e)',
    asking(
      { alice: holding('Chalice of the Void', { card: 'Chalice of the Void', counters: { charge: 1 } }) },
      cast('Chalice of the Void', undefined, { x: 1 }),
    ),
    { says: /mana value of Chalice of the Void is 2/ },
  ],
  [
    'name a copy of a spell by the face that was copied (707.10)',
    asking(
      { alice: holding(['Flamescroll Celebrant', 'Twincast']) },
      cast('Revel in Silence'),
      cast('Twincast', ['Revel in Silence']),
    ),
    { says: /copy of Revel in Silence/, omits: /copy of Flamescroll/ },
  ],
  [
    'say why a creature that fights itself deals so much (701.14c)',
    asking({ alice: on('Nightfall Predator') }, activate('Nightfall Predator', ['Nightfall Predator'])),
    { says: /twice its power.*701\.14c/ },
  ],
  [
    'speak of any one of several that would die (614.1a)',
    asking({ alice: holding("Yamabushi's Storm"), bob: on('2 Memnite') }, cast("Yamabushi's Storm")),
    { says: /exile/, omits: /if Memnite ×2 would/i },
  ],
  [
    'blame the costs of a spell that is offered and cannot be cast (601.2h)',
    asking({ alice: holding('Lesser Masticore', 'Anrakyr the Traveller') }, attack('Anrakyr the Traveller'), RESOLVE),
    { says: /include an additional one, cannot all be paid/ },
  ],
  [
    'say that declining leaves a once-a-turn action (603.2h)',
    asking({ alice: paragon, choices: [false] }, cast(PASSAGE), RESOLVE, cast(PASSAGE)),
    { says: /Declining did not use up.*603\.2h/ },
  ],
  [
    'say that a once-a-turn action is back in a new turn (603.2h)',
    asking({ alice: paragon, bob: { library } }, cast(PASSAGE), RESOLVE, advance('upkeep'), cast(PASSAGE)),
    { says: /new turn \(rule 603\.2h/ },
  ],
  [
    'quote what keeps an Equipment from staying (704.5n)',
    asking(
      { alice: on('Craw Wurm', worn('Gate Smasher', 'Craw Wurm')) },
      whatIf('Target creature gets -0/-1 until end of turn.', ['Craw Wurm']),
    ),
    { says: /toughness 4 or greater/ },
  ],
  [
    'quote what keeps an Aura from staying (303.4c)',
    asking(
      { alice: holding('Consecrate Land', 'Wastes'), bob: on(worn('Evil Presence', 'Wastes')) },
      cast('Consecrate Land', ['Wastes']),
    ),
    { says: /can't be enchanted by other Auras/ },
  ],
  [
    "name what untaps in another player's untap step (502.3)",
    asking({ alice: on({ card: "Bender's Waterskin", tapped: true }), turn: { step: 'end' } }, advance('upkeep')),
    { says: /Bender's Waterskin untaps/, omits: /alice's permanents/ },
  ],
  [
    'do not speak of untapping what may as well be tapped (701.26a)',
    asking({ alice: holding('Wastes', 'Retreat to Coralhelm', 'Steppe Lynx') }, playLand('Wastes')),
    { says: /Steppe Lynx/, omits: /already untapped/ },
  ],
  [
    'say that only toughness is set (613.4b)',
    asking(
      { alice: holding('Maha, Its Feathers Night'), bob: holding('Giant Growth', 'Hill Giant') },
      cast('Giant Growth', ['Hill Giant']),
      RESOLVE,
      cast('Maha, Its Feathers Night'),
    ),
    { says: /sets the base toughness of/ },
  ],
  [
    "do not give a copy's X to the original (107.3m)",
    asking(
      { alice: holding(['Defenders of Humanity', 'Clever Impersonator']), choices: [true, 'Defenders of Humanity'] },
      cast('Defenders of Humanity', undefined, { x: 1 }),
      RESOLVE,
      cast('Clever Impersonator'),
    ),
    { says: /X is 0 for this copy/, omits: /X is 0 for Defenders/ },
  ],
  [
    'call an ability that waits for a later play delayed (603.7)',
    asking(
      { alice: { ...on('Fires of Mount Doom'), library: ['Memnite'] } },
      activate('Fires of Mount Doom'),
      RESOLVE,
      cast('Memnite'),
    ),
    { says: /603\.7/, omits: /reflexive|603\.12/ },
  ],
  [
    'do not deny that an animated kindred card is a creature (308.2)',
    asking({ alice: holding("Karn's Touch"), bob: on('Cloak and Dagger') }, cast("Karn's Touch", ['Cloak and Dagger'])),
    { says: /artifact creature/, omits: /without being a creature/ },
  ],
  [
    'do not offer a lesser mana value as the reason for the greatest (202.3)',
    asking(
      { alice: holding('Ulamog, the Defiler'), bob: { library: ['Taiga', 'Grizzly Bears', '2 Taiga'] } },
      cast('Ulamog, the Defiler'),
    ),
    { says: /2 \+1\/\+1 counters/, omits: /mana value of Taiga/ },
  ],
  [
    'tell a Phyrexian cost to attack as one payment (107.4f)',
    asking({ alice: on('Hill Giant'), bob: on("Norn's Annex") }, attack('Hill Giant')),
    { says: /costs \{W\/P\}, because of Norn's Annex/, omits: /pays \{W\/P\}/ },
  ],
  [
    'say that a life total and a toughness are exchanged (701.12g)',
    asking({ alice: on('Tree of Perdition') }, activate('Tree of Perdition', ['bob'])),
    { says: /exchange: bob's life total was 20 and Tree of Perdition's toughness was 13 \(rule 701\.12g/ },
  ],
]);
