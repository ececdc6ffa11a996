import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  compileCard,
  compileEmblem,
  compileInstruction,
  compileToken,
  nodeAt,
  originOf,
  supportOf,
} from '../../src/oracle/index.js';
import { nodesUnder } from '../../src/oracle/origin.js';
import { wordingsOf } from '../../src/oracle/parse/wording.js';
import { meaningOf, mutationsOf } from '../../tools/words/mutations.js';

const compile = (oracle_text: string, type_line = 'Creature — Beast', name = 'Example') =>
  compileCard({ name, type_line, oracle_text });
const meaning = (...card: Parameters<typeof compile>) => meaningOf(compile(...card).whole.abilities);
const isRead = (...card: Parameters<typeof compile>) => supportOf(compile(...card)).every((line) => line.supported);

test('a pattern stands for every run of words that it allows', () => {
  const runs = wordingsOf("[up to] a|an card(s) (of|that's)").map((run) => run.join(' '));
  expect(runs).toHaveLength(16);
  expect(runs).toEqual(expect.arrayContaining(['up to a card of', "an cards that 's"]));
});

describe('wordings that mean the same', () => {
  const usual = 'When this creature enters, it deals 2 damage to any target.';
  test.each([
    'When ~ enters, ~ deals 2 damage to any target.',
    'When CARDNAME enters the battlefield, it deals two damage to any target.',
    'When Orla, the Example enters, Orla deals 2 damage to any target.',
    'Landfall — When this creature enters, it deals 2 damage to any target. (Reminder (nested) text.)',
    'When  this creature enters,\tit deals 2 damage to any target.\r\n',
  ])('%s', (text) => {
    expect(isRead(usual)).toBe(true);
    expect(meaning(text, 'Legendary Creature — Beast', 'Orla, the Example')).toBe(meaning(usual));
  });

  test.each(['−2', '–2', '[-2]'])('the loyalty cost %s', (cost) => {
    expect(compile(`${cost}: Draw a card.`, 'Planeswalker').whole.abilities).toMatchObject([{ cost: { loyalty: -2 } }]);
  });

  test('a name that is also a word of the rules', () => {
    expect(meaning('Exile target creature.', 'Instant', 'Exile')).toBe(meaning('Exile target creature.', 'Instant'));
  });
});

describe('refusals', () => {
  test.each([
    ['an unknown word', 'Destroy target creature politely.'],
    ['words left over', 'Draw a card and.'],
    ['a pronoun with nothing before it', 'Destroy it.'],
    ['a player who was not mentioned', 'That player discards a card.'],
    ['"this way" after another verb', 'Draw a card. You gain 1 life for each creature destroyed this way.'],
    ['a card in no zone', 'Exile target card.'],
    ['a number that disagrees with its noun', 'Destroy two target creature.'],
    ['"instead" with nothing to replace', 'If you control a Forest, draw two cards instead.'],
  ])('%s', (_, text) => expect(isRead(text, 'Sorcery')).toBe(false));

  test('a replacement effect that would have to count simultaneous events', () => {
    const text = (size: string) => `If you would create ${size} or more tokens, create a Treasure token instead.`;
    expect([isRead(text('one')), isRead(text('two'))]).toEqual([true, false]);
  });

  test('X that nothing defines', () => {
    expect(isRead('{X}: You gain X life.')).toBe(true);
    expect(isRead('{1}: You gain X life.')).toBe(false);
    expect(isRead('When this creature dies, you gain X life.')).toBe(false);
  });

  test('only the line that fails is refused, and the reason points at the place', () => {
    expect(supportOf(compile('Flying\nWhen this creature dies, juggle three cards.'))).toEqual([
      { text: 'Flying', supported: true },
      expect.objectContaining({ supported: false, reason: expect.stringContaining('“juggle three cards') }),
    ]);
  });

  test('a refused line matters in the zones that it names for its own card', () => {
    const [ability] = compile('{1}: Juggle this card from your graveyard.').whole.abilities;
    expect(ability).toMatchObject({ kind: 'unsupported', zones: ['battlefield', 'stack', 'graveyard'] });
  });

  test.each([
    `Destroy target creature ${'attached to a creature '.repeat(100)}or.`,
    `${'If you control a Forest, '.repeat(70)}draw.`,
    `Destroy ${'all creatures and '.repeat(150)}.`,
    `Draw a card${', then draw a card'.repeat(5000)}.`,
    '('.repeat(20_000),
    '"'.repeat(301),
  ])('text that is too involved is refused, and does not hang (%#)', (text) => {
    expect(isRead(text, 'Sorcery')).toBe(false);
  });

  test('no run of rules words makes the compiler throw', () => {
    const words =
      `target creature you control it its that player each whenever dies , . : draw a card if do may X {T} +1/+1
      "flying" gets until end of turn and or then instead ~ where is constructor __proto__ — • 2`.split(/\s+/);
    const texts = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 14 }).map((some) => some.join(' '));
    fc.assert(
      fc.property(texts, (text) => compile(text, 'Instant').whole.abilities.length > 0),
      { seed: 7, numRuns: 500 },
    );
  });
});

test.each([
  'Whenever another nontoken creature you control dies, target opponent loses 2 life unless they discard three cards.',
  'Equipped creature gets +2/+1 as long as defending player controls two or more untapped Islands.',
])('each word that says something changes the meaning: %s', (text) => {
  const whole = meaning(text, 'Artifact');
  expect(isRead(text, 'Artifact')).toBe(true);
  expect(mutationsOf(text).filter((mutation) => meaning(mutation.text, 'Artifact') === whole)).toEqual([]);
});

describe('origins', () => {
  const text = [
    'Prowess',
    '{T}: Add {G}. Spend this mana only to cast creature spells.',
    '{1}: Until end of turn, target creature gains "When this creature dies, draw a card." Exile it at the beginning of the next end step.',
    'Juggle.',
  ].join('\n');

  test('every node that a game can hold is found again from its origin, through JSON', () => {
    const nodes = nodesUnder(compile(text).whole.abilities);
    expect(Object.values(nodes).every((some) => some.length > 0)).toBe(true);
    for (const node of Object.values(nodes).flat())
      expect(nodeAt(JSON.parse(JSON.stringify(originOf(node))))).toBe(node);
  });

  test('an origin in the stored form names the same node', () => {
    const origin = { text: '{T}: Target creature gets +1/+1 until end of turn.', types: ['Creature'], node: 'lasting' };
    expect(nodeAt(origin)).toMatchObject({ kind: 'lasting', effects: [{ affected: { slot: 't1' } }] });
  });

  test.each([
    null,
    'text',
    {},
    { text: 1, node: 'ability' },
    { text: 'Flying', node: 'ability', index: 5 },
    { text: 'Flying', node: 'constructor' },
  ])('%j is no origin', (origin) => expect(nodeAt(origin)).toBeUndefined());
});

describe('text outside a card', () => {
  test('an instruction', () => {
    expect(compileInstruction('Destroy target land')).toMatchObject({ value: { targets: [{ slot: 't1' }] } });
    expect(compileInstruction('Flying')).toMatchObject({ supported: false });
  });

  test('a token', () => {
    expect(compileToken('Treasure')).toMatchObject({ value: { types: ['Artifact'], subtypes: ['Treasure'] } });
    expect(compileToken('1/1 white Soldier creature token with flying')).toMatchObject({
      value: { power: 1, colors: ['W'], abilities: [{ keyword: 'flying' }] },
    });
  });

  test("an emblem's abilities work in the command zone (114.4)", () => {
    expect(compileEmblem('Creatures you control get +1/+1.')).toMatchObject({ value: [{ zones: ['command'] }] });
  });
});

test('a split card has the characteristics of both halves (709.4)', () => {
  const half = (name: string, mana_cost: string) => ({
    name,
    mana_cost,
    type_line: 'Instant',
    oracle_text: 'Draw a card.',
  });
  const { whole } = compileCard({
    name: 'A // B',
    layout: 'split',
    card_faces: [half('A', '{1}{R}'), half('B', '{2}{U}')],
  });
  expect(whole).toMatchObject({ name: 'A // B', colors: ['U', 'R'], manaCost: { generic: 3 } });
});

test('colour identity counts symbols in the text, but not in reminder text (903.4)', () => {
  expect(compile('{G}: Draw a card. (You may pay {W}.)').colorIdentity).toEqual(['G']);
});
