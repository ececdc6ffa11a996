import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { arbiter } from '../support/play.js';
import { refusal } from '../support/refusal.js';
import { activate, advance, attack, cast, playLand, RESOLVE } from './ask.js';

// Mistakes that players make, each with the rule that forbids it and the words that must say why.

const spell = (name, mana_cost, text, type = 'Instant') => card(name, type, text, { mana_cost });
const CARDS = [
  spell(
    'Force',
    '{5}',
    "You may exile a blue card from your hand rather than pay this spell's mana cost.\nDraw a card.",
  ),
  spell(
    'Guard',
    '{5}',
    'If you control a commander, you may cast this spell without paying its mana cost.\nDraw a card.',
  ),
  spell('Loot', '{0}', 'Draw a card.\nFlashback {1}', 'Sorcery'),
  spell('Rift', '{0}', "Return target creature to its owner's hand.\nOverload {0}"),
  spell('Ruin', '{0}', 'Destroy target land and target enchantment.'),
  spell('Deny', '{0}', 'Counter target spell.'),
  spell('Purge', '{X}', 'Choose one —\n• Destroy X target artifacts.\n• Draw a card.'),
  spell(
    'Will',
    '{0}',
    'Choose one. If you control a commander as you cast this spell, you may choose both instead.\n• Draw a card.\n• You gain 1 life.',
  ),
  spell(
    'Part',
    '{0}',
    "Choose two target creatures controlled by different players. Return those creatures to their owners' hands.",
  ),
  spell('Rite', '{0}', 'Add {B}{B}.'),
  spell('Chord', '{G}', 'Convoke\nDraw a card.'),
  creature('Ox', '2/2', '', { mana_cost: '{2}' }),
  creature('Hound', '2/2', 'When this creature enters, destroy target creature.'),
  creature('Sage', '1/1', '{0}: You gain 1 life. Activate only once each turn.'),
  creature('Shaman', '1/1', '{T}: Exile target land card from a graveyard. Add one mana of any color.'),
  creature('Leech', '1/1', 'Remove three counters from among creatures you control: Draw a card.'),
  card('Maze', 'Land', '{T}: Untap target attacking creature.'),
  card('Temple', 'Land', '{T}: Add {C}.\n{T}: Add {C}{C}. Spend this mana only to cast artifact spells.'),
  card('Impetus', 'Enchantment — Aura', 'Enchant creature\nEnchanted creature is goaded.'),
  enchantment(
    'Prison',
    "Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking you.",
  ),
  enchantment('Claw', 'Creature spells you cast with power 4 or greater cost {2} less to cast.'),
  enchantment(
    'Den',
    'Once during each of your turns, you may cast a permanent spell with mana value 1 or less from your graveyard.',
  ),
  enchantment('Oracle', 'You may play lands from the top of your library.'),
  {
    name: 'Rites // Cradle',
    layout: 'transform',
    card_faces: [enchantment('Rites', ''), card('Cradle', 'Land', '{T}: Add {G}.', { mana_cost: '' })],
  },
];

const has = (hand, ...battlefield) => ({ hand: [hand].flat(), battlefield });
const MISTAKES = [
  [
    '118.9',
    'an alternative cost that lacks a card',
    has('Force'),
    [cast('Force')],
    '601.2h',
    /Nor can it .*: they need a blue card in their hand/,
  ],
  [
    '118.9',
    'an alternative cost that is not on offer',
    has('Guard'),
    [cast('Guard')],
    '601.2h',
    /"If you control a commander.*not met/,
  ],
  [
    '702.34a',
    'an unpaid flashback',
    { graveyard: ['Loot'] },
    [cast('Loot')],
    '601.2h',
    /\{1\} for Loot with flashback/,
  ],
  [
    '702.34a',
    'flashback from exile',
    { exile: ['Loot'] },
    [cast('Loot', [], { using: 'flashback' })],
    '702.34a',
    /only in a graveyard/,
  ],
  [
    '307.1',
    'a sorcery in response',
    { hand: ['Rite'], graveyard: ['Loot'] },
    [cast('Rite'), cast('Loot')],
    '117.1a',
    /Rite has yet to resolve\. Casting it with flashback does not/,
  ],
  [
    '702.96b',
    'a target with overload',
    has('Rift', 'Ox'),
    [cast('Rift', ['Ox'], { using: 'overload' })],
    '601.2c',
    /702\.96b/,
  ],
  [
    '603.3d',
    "a trigger's target as its spell is cast",
    has('Hound', 'Ox'),
    [cast('Hound', ['Ox'])],
    '601.2c',
    /only once that triggers \(rule 603\.3d\)/,
  ],
  [
    '601.2c',
    'a later target that is missing',
    has('Ruin', 'Forest'),
    [cast('Ruin')],
    '601.2c',
    /needs target enchantment/,
  ],
  [
    '601.2c',
    'targets that do not go together',
    has('Part', 'Ox', 'Sage'),
    [cast('Part', ['Ox', 'Sage'])],
    '601.2c',
    /by different players", and Ox and Sage/,
  ],
  [
    '113.9',
    'an ability as a spell',
    has('Deny', 'Sage'),
    [activate('Sage'), cast('Deny', ['Sage'])],
    '601.2c',
    /An ability is not a spell/,
  ],
  [
    '700.2a',
    'too few targets for X',
    has('Purge', 'Ornithopter', '2 Forest'),
    [cast('Purge', undefined, { modes: [1], x: 2 })],
    '700.2a',
    /X is 2.*only 1 can be chosen/,
  ],
  [
    '700.2',
    'both modes with no commander',
    has('Will'),
    [cast('Will', [], { modes: [1, 2] })],
    '700.2',
    /If you control a commander.*not met/,
  ],
  [
    '602.5b',
    'a second activation',
    has([], 'Sage'),
    [activate('Sage'), activate('Sage')],
    '602.5b',
    /only once each turn/,
  ],
  [
    '118.3',
    'too few counters',
    has([], { card: 'Leech', counters: { '+1/+1': 2 } }),
    [activate('Leech')],
    '118.3',
    /3 counters.*only 2 on Leech/,
  ],
  [
    '605.1a',
    'mana from an ability with a target',
    has('Chord', 'Shaman'),
    [cast('Chord')],
    '605.1a',
    /Shaman .* is not a mana ability/,
  ],
  ['702.51a', 'convoke with the wrong color', has('Chord', 'Ox'), [cast('Chord')], '601.2h', /only of its own color/],
  ['305.6', 'a land with no mana ability', has('Ox', 'Maze', 'Forest'), [cast('Ox')], '601.2h', /Maze makes no mana/],
  [
    '106.6',
    'the restricted half of a land',
    has('Ox', 'Temple'),
    [cast('Ox')],
    '601.2h',
    /Some of Temple's mana may not be spent.*106\.6/,
  ],
  [
    '106.4',
    'mana from an earlier phase',
    has(['Rite', 'Ox']),
    [cast('Rite'), RESOLVE, advance('main2'), cast('Ox')],
    '601.2h',
    /has lost \{B\}\{B\}/,
  ],
  [
    '601.2f',
    'a reduction for other spells',
    has('Ox', 'Claw'),
    [cast('Ox')],
    '601.2h',
    /Claw .* does not apply to Ox: its power is 2/,
  ],
  [
    '601.3',
    'a permission for cheaper spells',
    { graveyard: ['Ox'], battlefield: ['Den'] },
    [cast('Ox')],
    '601.3',
    /Den allows only this.*its mana value is 2/,
  ],
  [
    '305.1',
    'a land that is second from the top',
    { library: ['Ox', 'Maze'], battlefield: ['Oracle'] },
    [playLand('Maze')],
    '305.1',
    /not on top/,
  ],
  ['712.8a', 'a back face as a land', has('Rites'), [playLand('Cradle')], '712.8a', /back face of Rites/],
  ['712.8d', "a back face's ability", has([], 'Rites'), [activate('Rites')], '712.8d', /other face, Cradle/],
  ['603.2', 'activating a trigger', has([], 'Hound'), [activate('Hound')], '602.1', /triggers by itself/],
];

const refused = (players, actions, choices = []) =>
  refusal(() => arbiter.resolve(arbiter.parse({ state: { cards: CARDS, players }, actions, choices })));
const seats = (alice, bob = {}) => [
  { id: 'alice', ...alice },
  { id: 'bob', ...bob },
];

test.each(MISTAKES)('%s: %s', (_, __, alice, actions, rule, why) => {
  expect(refused(seats(alice), actions)).toMatchObject({
    code: 'illegal_action',
    rule,
    detail: expect.stringMatching(why),
  });
});

test('a cost to attack says what is missing (508.1j)', () => {
  const problem = refused(seats(has([], 'Ox', 'Forest'), has([], 'Prison')), [attack('Ox')]);
  expect(problem).toMatchObject({ rule: '508.1j', detail: expect.stringMatching(/Prison.*\{1\} is missing/) });
});

test('a goaded creature is told whom it must attack (701.15b)', () => {
  const players = [...seats(has([], 'Ox'), has([], { card: 'Impetus', attachedTo: 'Ox' })), { id: 'carol' }];
  expect(refused(players, [attack({ attacker: 'Ox', defender: 'bob' })]).detail).toMatch(
    /Ox must attack carol .*Impetus .*701\.15b/,
  );
});
