import { activate, advance, attack, cast, holding, on, RESOLVE } from '../summary/ask.js';
import { told } from './told.js';

const [BEARS, GIANT] = ['Grizzly Bears', 'Hill Giant'];
const casting = (card, targets?, board = {}) => [{ alice: holding(card), ...board }, cast(card, targets)];

told('effectBegan', [
  // Clauses that one sentence joins keep their own subjects.
  [
    "Until alice's next turn, alice's life total can't change and alice gains protection from everything, because of Teferi's Protection.",
    ...casting("Teferi's Protection"),
  ],
  [
    "Spells alice controls can't be countered by blue or black spells this turn, and creatures alice controls can't be the targets of blue or black spells this turn, because of Autumn's Veil.",
    ...casting("Autumn's Veil"),
  ],
  [
    'Hill Giant gets -0/-2 until end of turn and Drana, Kalastria Bloodchief gets +2/+0 until end of turn, because of Drana, Kalastria Bloodchief.',
    { alice: on('Drana, Kalastria Bloodchief'), bob: on(GIANT) },
    activate('Drana, Kalastria Bloodchief', [GIANT], { x: 2 }),
  ],
  [
    'alice controls Hill Giant until end of turn, and it gains haste, because of Besmirch.',
    ...casting('Besmirch', [GIANT], { bob: on(GIANT) }),
  ],
  // 702.1c
  [
    'Grizzly Bears gains hexproof from white until end of turn, because of Bleeding Effect.',
    { alice: { ...on('Bleeding Effect', BEARS), graveyard: ['Knight of Malice'] } },
    advance('beginCombat'),
  ],
  ['Bioplasm gets +3/+3 until end of turn.', { alice: { ...on('Bioplasm'), library: [GIANT] } }, attack('Bioplasm')],
  [
    'Spells alice casts this turn that are black and/or red cost {X} less to cast, where X is the amount of life alice lost this turn, because of Rowan, Scion of War.',
    { alice: on('Rowan, Scion of War') },
    activate('Rowan, Scion of War'),
  ],
  [
    'If any of Grizzly Bears and Hill Giant would die this turn, it is exiled instead, because of Anger of the Gods.',
    ...casting('Anger of the Gods', [], { bob: on(BEARS, GIANT) }),
  ],
  [
    'All creatures able to block Hill Giant this turn do so, because of Bloodscent.',
    ...casting('Bloodscent', [GIANT], { bob: on(GIANT) }),
  ],
  [
    'Hill Giant blocks Grizzly Bears this turn if able, because of Monstrous Step.',
    ...casting('Monstrous Step', [BEARS, GIANT], { bob: on(BEARS, GIANT) }),
  ],
  [
    "Other creatures bob controls can't block this turn, because of Eunuchs' Intrigues.",
    ...casting("Eunuchs' Intrigues", ['bob'], { bob: on(BEARS, GIANT) }),
  ],
  [
    'If Hill Giant would die this turn, it is exiled instead, because of Unnatural Aggression.',
    { alice: holding('Unnatural Aggression', BEARS), bob: on(GIANT) },
    cast('Unnatural Aggression', [BEARS, GIANT]),
  ],
  [
    'If damage would be dealt to Grizzly Bears this turn, that damage is prevented and alice puts that many +1/+1 counters on it, because of Gatta and Luzzu.',
    { alice: holding('Gatta and Luzzu', BEARS), choices: [BEARS] },
    cast('Gatta and Luzzu'),
  ],
  [
    "Hill Giant doesn't untap during its controller's next untap step, because of Chilling Grasp.",
    ...casting('Chilling Grasp', [GIANT], { bob: on(GIANT) }),
  ],
  [
    'All damage that sources of the color red would deal this turn is prevented, because of Prismatic Strands.',
    ...casting('Prismatic Strands', [], { choices: ['red'] }),
  ],
]);

told('effectEnded', [
  [
    `The effect of Turf Wound ends: "bob can't play lands this turn".`,
    { alice: { hand: ['Turf Wound'], library: ['Forest'] } },
    ...[cast('Turf Wound', ['bob']), RESOLVE, advance('upkeep')],
  ],
]);

told('delayedTriggerCreated', [
  [
    'Bubbling Muck creates a delayed triggered ability: "Until end of turn, whenever a player taps a Swamp for mana, that player adds an additional {B}."',
    ...casting('Bubbling Muck'),
  ],
]);
