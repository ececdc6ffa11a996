import type { Catalog } from '../../../src/catalog/catalog.js';
import { seal } from '../../../src/state/codec/envelope.js';
import { custom, many, type Oversized, on, play, stateOf } from './request.js';

/** As much text as a request may have, with no two paragraphs alike. */
function texts(paragraph: (index: number) => string): string[] {
  return many(Math.min(3000, Math.floor(199_000 / (paragraph(99_999).length + 1))), paragraph);
}

/** Enchantments named "Odd 0" and up, which hold that text. */
export function cardsOf(paragraph: (index: number) => string): object[] {
  const all = texts(paragraph);
  const each = Math.floor(2990 / (paragraph(99_999).length + 1));
  return many(Math.ceil(all.length / each), (index) =>
    custom(`Odd ${index}`, 'Enchantment', all.slice(index * each, (index + 1) * each).join('\n')),
  );
}

function textCards(paragraph: (index: number) => string): object {
  const cards = cardsOf(paragraph);
  return play(stateOf(on(...many(cards.length, (index) => `Odd ${index}`)), {}, { cards }));
}

export const nestedNouns = (index: number): string =>
  `{${index}}: Destroy target ${'creature with power equal to the number of '.repeat(12)}Elves.`;
const ambiguous = (index: number): string =>
  `{${index}}: ${'Tap it and it and that creature, then '.repeat(12)}tap it.`;
export const lists = (index: number): string =>
  `{${index}}: Destroy all ${'artifacts and creatures or lands you control, '.repeat(12)}and Elves.`;

const repeated =
  (words: string) =>
  (index: number): string =>
    `${index} ${words.repeat(2900 / words.length)}`;

export const TEXTS: Oversized[] = [
  ...[
    'Put token ',
    'Return Remove ',
    '(((( ',
    '"a, ',
    'play a ',
    '{1}',
    ' — ',
    '• a\t',
    'The same is true for ',
    'Odd 1, ',
    '.',
    ' ',
  ].map(
    (words): Oversized => ({
      name: `text of "${words}" repeated`,
      end: 'unsupported_card',
      body: () => textCards(repeated(words)),
    }),
  ),
  { name: 'text of nested nouns', end: 'answer', body: () => textCards(nestedNouns) },
  ...[
    (index: number) => `{${index}}: Each ${'attacking creature '.repeat(100)}gets +1/+0 until end of turn.`,
    (index: number) => `{${index}}, ${'{T}, '.repeat(150)}Sacrifice ~: Draw a card.`,
    (index: number) => `{${index}}: You draw a card and you ${'lose X life, '.repeat(35)}where X is 3.`,
    (index: number) => `Goblins get +${index}/+1. ${'All Sliver creatures get +2/+0. '.repeat(28)}`,
  ].map(
    (paragraph): Oversized => ({
      name: `text with endless readings: "${paragraph(1).slice(0, 36)}"`,
      end: 'grammarSteps',
      body: () => textCards(paragraph),
    }),
  ),
  {
    name: 'text in the names of counters',
    end: 'grammarSteps',
    body: () => {
      const counters = Object.fromEntries(many(20_000, (index) => [`hexproof from x${index}`, 1]));
      return play(stateOf(on({ card: 'Forest', counters })));
    },
  },
  { name: 'text with many readings', end: 'unsupported_card', body: () => textCards(ambiguous) },
  { name: 'text of long lists', end: 'unsupported_card', body: () => textCards(lists) },
  { name: 'text of short paragraphs', end: 'answer', body: () => textCards((index) => `Ward {${index}}`) },
  {
    name: 'text of unknown words',
    end: 'unsupported_card',
    body: () => textCards((index) => [...`${index}`].map((digit) => 'bcdfghjklm'[Number(digit)]).join('')),
  },
];

function withInternal(internal: object): object {
  return play(stateOf({}, {}, { internal: seal({ game: {}, ...internal }) }));
}

export const INTERNALS: Oversized[] = [
  {
    name: 'internal with one text in many forms',
    end: 'paragraphs',
    body: () => withInternal({ nodes: many(20_000, (part) => ({ text: lists(1), node: 'ability', part })) }),
  },
  {
    name: 'internal with the most text',
    end: 'answer',
    body: () => withInternal({ nodes: many(990, (index) => ({ text: lists(index), node: 'ability' })) }),
  },
  {
    name: 'internal with the most records',
    end: 'invalid_state',
    body: () => withInternal({ game: { lasting: many(790_000, () => ({})) } }),
  },
  {
    name: 'internal with the most objects',
    end: 'answer',
    body: () => withInternal({ objects: many(350_000, () => ({ zone: 'hand', fields: { owner: '&bob' } })) }),
  },
];

export function realCards(catalog: Catalog): Oversized[] {
  const longest = (): string[] => {
    const cards = [...catalog.cards()].toSorted((a, b) => (b.oracle_text?.length ?? 0) - (a.oracle_text?.length ?? 0));
    return cards.slice(0, 2001).map(({ name }) => name);
  };
  return [{ name: 'the longest real cards', end: 'cardTextLength', body: () => play(stateOf({ library: longest() })) }];
}
