import type { Catalog } from '../../src/catalog/catalog.js';
import { seal } from '../../src/state/codec/envelope.js';
import type { LimitName } from '../../src/state/limits.js';
import type { ProblemCode } from '../../src/state/problem.js';

/** A request that is built to be costly, and how it must end. */
export interface Oversized {
  readonly name: string;
  readonly route?: 'outcomes' | 'actions' | 'cards/check';
  readonly end: LimitName | ProblemCode | 'answer';
  body(): object;
}

const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const effect = (text: string): object => ({ type: 'effect', text });
const custom = (name: string, type_line: string, oracle_text: string): object => ({ name, type_line, oracle_text });
const unlike = (count: number, more = ''): object[] =>
  many(count, (index) => ({ token: `${index % 50}/${1 + Math.floor(index / 50)} green Elf creature token${more}` }));

const SOLDIER = 'a 1/1 white Soldier creature token';
const END_STEP = { type: 'advance', step: 'end' };
const FAR_TURN = { type: 'advance', step: 'end', turn: 1e9 };

function stateOf(alice: object, bob: object = {}, more: object = {}): object {
  return {
    players: [
      { id: 'alice', ...alice },
      { id: 'bob', ...bob },
    ],
    ...more,
  };
}

const play = (state: object, ...actions: object[]): object => ({ state, actions, options: { decisions: 'default' } });
const on = (...battlefield: unknown[]): object => ({ battlefield });

function withEnchantment(text: string, others: unknown[], ...actions: object[]): object {
  return play(stateOf(on('Odd', ...others), {}, { cards: [custom('Odd', 'Enchantment', text)] }), ...actions);
}

const kinds = (count: number, prefix = 'k'): object =>
  Object.fromEntries(many(count, (index) => [`${prefix}${index}`, 1]));

const SHAPES: Oversized[] = [
  {
    name: 'a quarter of a million empty names',
    end: 'invalid_request',
    body: () => play(stateOf({ hand: many(240_000, () => ({ card: '' })) })),
  },
  {
    name: 'many counters on many permanents',
    end: 'steps',
    body: () => play(stateOf(on({ card: 'Forest', count: 9000, counters: kinds(20_000) }))),
  },
  {
    name: 'unlike counters on each permanent',
    end: 'values',
    body: () => play(stateOf(on(...many(4000, (index) => ({ card: 'Forest', counters: kinds(64, `${index}k`) }))))),
  },
  { name: 'a body of 5 MB', end: 'bodyBytes', body: () => ({ state: 'x'.repeat(4_400_000) }) },
  { name: 'two million values', end: 'values', body: () => ({ state: many(2_000_000, () => 0) }) },
  { name: 'a million empty objects', end: 'values', body: () => ({ state: many(1_300_000, () => ({})) }) },
  {
    name: 'half a million faults',
    end: 'invalid_request',
    body: () => play(stateOf({ hand: many(490_000, () => true) })),
  },
  { name: 'half a million cards', end: 'objects', body: () => play(stateOf({ hand: many(490_000, () => 'Fog') })) },
  {
    name: 'half a million entries of no cards',
    end: 'answer',
    body: () => play(stateOf({ hand: many(490_000, () => '0 Fog') })),
  },
  {
    name: 'a quarter of a million card objects',
    end: 'objects',
    body: () => play(stateOf({ hand: many(240_000, () => ({ card: 'Fog' })) })),
  },
  {
    name: 'a quarter of a million unknown fields',
    end: 'values',
    body: () => play(stateOf(kinds(250_000))),
  },
  {
    name: 'thirty thousand kinds of counter',
    end: 'answer',
    body: () => play(stateOf(on({ card: 'Forest', counters: kinds(30_000) }))),
  },
  {
    name: 'half a million targets',
    end: 'illegal_action',
    body: () =>
      play(stateOf({ hand: ['Shock'], ...on('Mountain') }), {
        type: 'cast',
        card: 'Shock',
        targets: many(490_000, () => 'bob'),
      }),
  },
  {
    name: 'half a million attackers',
    end: 'steps',
    body: () =>
      play(stateOf(on('3000 Ornithopter')), { type: 'attack', attackers: many(250_000, () => 'Ornithopter') }),
  },
  {
    name: 'a hundred thousand effects',
    end: 'steps',
    body: () =>
      play(stateOf({}, {}, { effects: many(80_000, () => ({ text: 'You gain hexproof until end of turn.' })) })),
  },
  {
    name: 'a stack of ten thousand',
    end: 'steps',
    body: () => play(stateOf({}, { life: 1e9 }, { stack: many(9_000, () => ({ card: 'Shock', targets: ['bob'] })) })),
  },
  { name: 'a billion Forests', end: 'objects', body: () => play(stateOf(on('999999999 Forest'))) },
  {
    name: 'ids such as __proto__',
    end: 'answer',
    body: () =>
      play(
        { players: ['__proto__', 'constructor'].map((id) => ({ id, ...on({ card: 'Forest', id: `${id}.` }) })) },
        END_STEP,
      ),
  },
  {
    name: 'misspelt names',
    route: 'cards/check',
    end: 'answer',
    body: () => ({ cards: many(250, (index) => `${index}x${'Lightning Blot '.repeat(19)}`) }),
  },
];

const GAMES: Oversized[] = [
  {
    name: 'X of a billion',
    end: 'illegal_action',
    body: () =>
      play(stateOf({ hand: ['Blaze'], ...on('5000 Mountain') }), {
        type: 'cast',
        card: 'Blaze',
        x: 1e9,
        targets: ['bob'],
      }),
  },
  {
    name: 'a billion draws',
    end: 'steps',
    body: () => play(stateOf({ library: ['9000 Forest'] }), effect('Draw 999999999 cards.')),
  },
  {
    name: 'a billion coin flips',
    end: 'steps',
    body: () => play(stateOf({}, {}, { random: 'a' }), effect('Flip 999999999 coins.')),
  },
  {
    name: 'a billion mana',
    end: 'steps',
    body: () => play(stateOf({}), effect('Add 999999999 mana of any one color.')),
  },
  {
    name: 'forty token doublers',
    end: 'objects',
    body: () => play(stateOf(on('40 Parallel Lives')), effect(`Create ${SOLDIER}.`)),
  },
  {
    name: 'sixty damage doublers',
    end: 'number',
    body: () => play(stateOf(on('60 Furnace of Rath')), effect('This spell deals 3 damage to each opponent.')),
  },
  {
    name: 'thousands of replacement effects',
    end: 'steps',
    body: () =>
      play(
        stateOf(on("2000 Urza's Armor", '2000 Rest in Peace', '2000 Grizzly Bears')),
        effect('Destroy all creatures.'),
      ),
  },
  {
    name: 'a loop that makes tokens',
    end: 'steps',
    body: () => withEnchantment(`Whenever a creature enters, create ${SOLDIER}.`, [], effect(`Create ${SOLDIER}.`)),
  },
  {
    name: 'a loop that doubles the stack',
    end: 'steps',
    body: () => withEnchantment('Whenever you gain life, you gain 1 life.', ['Odd'], effect('You gain 1 life.')),
  },
  {
    name: 'a loop that leaves effects',
    end: 'steps',
    body: () =>
      withEnchantment(
        'Whenever you gain life, creatures you control get +1/+1 until end of turn. You gain 1 life.',
        ['20 Grizzly Bears'],
        effect('You gain 1 life.'),
      ),
  },
  {
    name: 'a loop that blinks',
    end: 'steps',
    body: () =>
      withEnchantment(
        'Whenever a creature enters, you gain 1 life. Exile that creature, then return it to the battlefield.',
        ['200 Forest', 'Ornithopter'],
        effect('Exile all creatures, then return them to the battlefield.'),
      ),
  },
  {
    name: 'a loop that drains a billion life',
    end: 'steps',
    body: () => play(stateOf(on('Sanguine Bond', 'Exquisite Blood'), { life: 1e9 }), effect('You gain 1 life.')),
  },
  {
    name: 'the same on a large board',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('Sanguine Bond', 'Exquisite Blood', '9000 Grizzly Bears'), { life: 1e9 }),
        effect('You gain 1 life.'),
      ),
  },
  {
    name: 'a billion turns',
    end: 'steps',
    body: () => play(stateOf(on('Platinum Angel'), on('Platinum Angel')), FAR_TURN),
  },
  {
    name: 'a billion turns on a large board',
    end: 'steps',
    body: () =>
      play(stateOf(on('Platinum Angel', '4500 Grizzly Bears'), on('Platinum Angel', '4500 Forest')), FAR_TURN),
  },
  {
    name: 'a thousand shuffles',
    end: 'answer',
    body: () =>
      play(
        stateOf({ library: ['9900 Forest'] }, {}, { random: 'a' }),
        ...many(1000, () => effect('Shuffle your library.')),
      ),
  },
  {
    name: 'thousands of anthems',
    end: 'steps',
    body: () => play(stateOf(on('3000 Glorious Anthem', '3000 Grizzly Bears'))),
  },
  {
    name: 'effects that depend on each other',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('300 Opalescence', '300 Humility', '300 Blood Moon', '300 Conspiracy', '300 March of the Machines')),
      ),
  },
  {
    name: 'thousands of death triggers',
    end: 'steps',
    body: () => play(stateOf(on('3000 Blood Artist'), { life: 1e9 }), effect('Destroy all creatures.')),
  },
  {
    name: 'thousands of Auras',
    end: 'steps',
    body: () =>
      play(
        stateOf(on({ card: 'Grizzly Bears', id: 'b' }, { card: 'Rancor', attachedTo: 'b', count: 3000 })),
        effect('Destroy all creatures.'),
      ),
  },
  { name: 'thousands of legends', end: 'answer', body: () => play(stateOf(on('9000 Isamaru, Hound of Konda'))) },
  {
    name: 'ten thousand tokens',
    end: 'answerBytes',
    body: () =>
      play(stateOf({}), effect('Create 9000 1/1 white Soldier creature tokens with flying, vigilance, and lifelink.')),
  },
  {
    name: 'ten thousand explained and viewed',
    end: 'steps',
    body: () => ({
      state: stateOf(on('9900 Grizzly Bears', '3 Glorious Anthem')),
      options: { explain: true, viewer: 'bob' },
    }),
  },
  {
    name: 'thousands that must attack',
    end: 'steps',
    body: () => play(stateOf(on('3000 Juggernaut'), { life: 1e9 }), END_STEP),
  },
  {
    name: 'thousands that must block',
    end: 'steps',
    body: () =>
      play(
        stateOf(on('200 Prized Unicorn'), on('2000 Grizzly Bears')),
        { type: 'attack', attackers: many(200, () => 'Prized Unicorn') },
        END_STEP,
      ),
  },
  {
    name: 'all blocks of thousands',
    route: 'actions',
    end: 'steps',
    body: () => ({
      player: 'bob',
      state: stateOf(
        on(...many(3000, (index) => ({ card: 'Grizzly Bears', id: `b${index}` }))),
        on('3000 Grizzly Bears'),
        {
          turn: { step: 'declareAttackers' },
          combat: { attackers: many(3000, (index) => ({ attacker: `b${index}`, defender: 'bob' })) },
        },
      ),
    }),
  },
  {
    name: 'all actions of thousands',
    route: 'actions',
    end: 'steps',
    body: () => ({
      state: stateOf({ hand: ['3000 Fireball'], ...on('3000 City of Brass', '3000 Prodigal Pyromancer') }),
    }),
  },
  {
    name: 'all orders of a library',
    route: 'outcomes',
    end: 'answer',
    body: () =>
      play(
        stateOf({ library: ['300 Forest', '300 Island', '300 Swamp'] }),
        effect('Look at the top 900 cards of your library, then put them back in any order.'),
      ),
  },
  {
    name: 'all subsets of a board',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on(...unlike(900))), effect('Tap any number of target creatures.')),
  },
  {
    name: 'all choices on a large board',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on('9000 Grizzly Bears', ...unlike(500))), effect('Tap target creature.')),
  },
  {
    name: 'all of endless choices',
    route: 'outcomes',
    end: 'answer',
    body: () => play(stateOf(on(...unlike(12))), ...many(200, () => effect('Untap target creature.'))),
  },
];

/** Lands that each make two colours, and so many of each pair that only a search finds a cost to be too much. */
function payment(text: (first: string, second: string, index: number) => string, cost: string): object {
  const colour = (index: number): string => `{${'WUBRG'[index % 5]}}`;
  const lands = many(100, (index) =>
    custom(`Land ${index}`, 'Land', text(colour(index), colour(index + 1 + (index % 4)), index)),
  );
  const cards = [...lands, { name: 'Colossus', type_line: 'Artifact', mana_cost: cost }];
  const alice = { life: 1000, hand: ['Colossus'], battlefield: many(100, (index) => `Land ${index}`) };
  return play(stateOf(alice, {}, { cards }), { type: 'cast', card: 'Colossus' });
}

const PAYMENTS: Oversized[] = [
  {
    name: 'a hundred unlike sources',
    end: 'steps',
    body: () =>
      payment(
        (first, second, index) => `{T}: Add ${first} or ${second}. You gain ${index} life.`,
        `${'{W}{U}'.repeat(40)}{20}`,
      ),
  },
  {
    name: 'a hundred unlike filters',
    end: 'steps',
    body: () =>
      payment(
        (first, second, index) =>
          index < 5
            ? `{T}: Add ${first}.`
            : `{1}, {T}: Add ${first}${second}.\n${first}, {T}, Pay ${index % 7} life: Add ${second}${second}.`,
        `${'{W/U}{2/B}{R}'.repeat(20)}{20}`,
      ),
  },
];

/** As much text as a request may have, with no two paragraphs alike. */
function texts(paragraph: (index: number) => string): string[] {
  return many(Math.min(3000, Math.floor(199_000 / (paragraph(99_999).length + 1))), paragraph);
}

function textCards(paragraph: (index: number) => string): object {
  const all = texts(paragraph);
  const each = Math.floor(2990 / (paragraph(99_999).length + 1));
  const cards = many(Math.ceil(all.length / each), (index) =>
    custom(`Odd ${index}`, 'Enchantment', all.slice(index * each, (index + 1) * each).join('\n')),
  );
  return play(stateOf(on(...many(cards.length, (index) => `Odd ${index}`)), {}, { cards }));
}

const nestedNouns = (index: number): string =>
  `{${index}}: Destroy target ${'creature with power equal to the number of '.repeat(12)}Elves.`;
const ambiguous = (index: number): string =>
  `{${index}}: ${'Tap it and it and that creature, then '.repeat(12)}tap it.`;
const lists = (index: number): string =>
  `{${index}}: Destroy all ${'artifacts and creatures or lands you control, '.repeat(12)}and Elves.`;

const repeated =
  (words: string) =>
  (index: number): string =>
    `${index} ${words.repeat(2900 / words.length)}`;

const TEXTS: Oversized[] = [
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
  ].map(
    (words): Oversized => ({
      name: `text of "${words}" repeated`,
      end: 'unsupported_card',
      body: () => textCards(repeated(words)),
    }),
  ),
  { name: 'text of nested nouns', end: 'answer', body: () => textCards(nestedNouns) },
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

const INTERNALS: Oversized[] = [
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

function realCards(catalog: Catalog): Oversized[] {
  const longest = (): string[] => {
    const cards = [...catalog.cards()].toSorted((a, b) => (b.oracle_text?.length ?? 0) - (a.oracle_text?.length ?? 0));
    return cards.slice(0, 2001).map(({ name }) => name);
  };
  return [{ name: 'the longest real cards', end: 'cardTextLength', body: () => play(stateOf({ library: longest() })) }];
}

export const oversizedRequests = (catalog: Catalog): Oversized[] => [
  ...SHAPES,
  ...GAMES,
  ...PAYMENTS,
  ...TEXTS,
  ...INTERNALS,
  ...realCards(catalog),
];
