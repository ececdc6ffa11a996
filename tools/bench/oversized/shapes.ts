import { END_STEP, many, type Oversized, on, play, stateOf } from './request.js';

const kinds = (count: number, prefix = 'k'): object =>
  Object.fromEntries(many(count, (index) => [`${prefix}${index}`, 1]));

export const SHAPES: Oversized[] = [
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
    name: 'a hundred thousand unlike entries of no cards',
    end: 'objects',
    body: () => play(stateOf({ hand: many(100_000, (index) => `0 Fog (M14) ${index} *F* [Fogs] #fog`) })),
  },
  {
    name: 'long entries of brackets',
    end: 'answer',
    body: () => play(stateOf({ hand: many(1300, (index) => `Fog #a${index}${'[['.repeat(1400)}é`) })),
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
