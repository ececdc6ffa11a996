import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { LIMITS } from '../../src/state/limits.js';
import { arbiter } from '../support/play.js';
import { refusal } from '../support/refusal.js';
import { cast, request, resolve } from '../support/requests.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const effect = (text) => ({ type: 'effect', text });
const byDefault = { options: { decisions: 'default' } };
const enchantment = (text) => [{ name: 'Odd Thing', type_line: 'Enchantment', oracle_text: text }];
const nested = (depth) => (depth === 0 ? [] : [nested(depth - 1)]);

describe('a request past a limit is refused with its name', () => {
  const soldier = 'a 1/1 white Soldier creature token';
  test.each([
    ['nesting', 'deep arrays', () => ({ state: nested(100) })],
    [
      'values',
      'a hundred thousand field names',
      () => ({ state: Object.fromEntries(many(100_000, (index) => [`k${index}`, 1])) }),
    ],
    [
      'paragraphs',
      'thousands of short paragraphs',
      () =>
        request({ cards: many(10, (index) => ({ ...enchantment('Haste\n'.repeat(400))[0], name: `Odd ${index}` })) }),
    ],
    [
      'steps',
      'many counters on many permanents',
      () => {
        const counters = Object.fromEntries(many(1000, (index) => [`k${index}`, 1]));
        return request({ alice: { battlefield: [{ card: 'Forest', count: 9000, counters }] } });
      },
    ],
    [
      'steps',
      'one attacker named again and again',
      () =>
        request({ alice: { battlefield: ['3000 Ornithopter'] } }, [
          { type: 'attack', attackers: many(9000, () => 'Ornithopter') },
        ]),
    ],
    ['players', 'a crowd', () => ({ state: { players: many(17, (seat) => ({ id: `p${seat}` })) } })],
    ['objects', 'a billion Forests', () => request({ alice: { battlefield: ['999999999 Forest'] } })],
    [
      'objects',
      'unlike entries of no cards',
      () => request({ alice: { hand: many(10_001, (index) => `0 Fog #a${index}`) } }),
    ],
    ['objects', 'a billion unknown cards', () => request({ alice: { library: 1e9 } })],
    [
      'objects',
      'forty token doublers',
      () => request({ alice: { battlefield: ['40 Parallel Lives'] } }, [effect(`Create ${soldier}.`)], byDefault),
    ],
    [
      'actions',
      'endless passes',
      () =>
        request(
          {},
          many(1001, () => ({ type: 'pass' })),
        ),
    ],
    ['choices', 'endless answers', () => request({}, [], { choices: many(2001, () => true) })],
    ['textLength', 'a long card', () => request({ cards: enchantment('Flying '.repeat(500)) })],
    ['nameLength', 'a long id', () => ({ state: { players: [{ id: 'x'.repeat(301) }] } })],
    [
      'number',
      'sixty damage doublers',
      () =>
        request({ alice: { battlefield: ['60 Furnace of Rath'] }, stack: [{ card: 'Lava Axe', targets: ['bob'] }] }),
    ],
    [
      'steps',
      'a loop that grows',
      () => {
        const cards = enchantment(`Whenever a creature enters, create ${soldier}.`);
        return request({ cards, alice: { battlefield: ['Odd Thing'] } }, [effect(`Create ${soldier}.`)]);
      },
    ],
    [
      'steps',
      'a loop that drains a billion life',
      () => {
        const setup = { alice: { battlefield: ['Sanguine Bond', 'Exquisite Blood'] }, bob: { life: 1e9 } };
        return request(setup, [effect('You gain 1 life.')]);
      },
    ],
    [
      'steps',
      'thousands of anthems on thousands of creatures',
      () => request({ alice: { battlefield: ['3000 Glorious Anthem', '3000 Grizzly Bears'] } }),
    ],
  ])('%s: %s', (limit, _, body) => {
    expect(refusal(() => resolve(body()))).toMatchObject({ code: LIMITS[limit].code, limit });
  });
});

test('a quarter of a million faults are one invalid request', { timeout: 60_000 }, () => {
  const body = request({ alice: { hand: many(240_000, () => ({ card: '' })) } });
  expect(refusal(() => resolve(body)).code).toBe('invalid_request');
});

test('too much text on real cards is refused before any is compiled', () => {
  const cards = many(200, (index) => ({
    name: `Tome ${index}`,
    type_line: 'Artifact',
    oracle_text: 'Haste, '.repeat(400),
  }));
  const { parse } = createArbiter(memoryCatalog(cards));
  expect(refusal(() => parse(request({ alice: { library: cards.map(({ name }) => name) } }))).limit).toBe(
    'cardTextLength',
  );
});

describe('what is large but real is answered', () => {
  test('5,000 tokens are made, sent back and destroyed', () => {
    const made = resolve(request({}, [effect('Create 5000 1/1 white Soldier creature tokens.')]));
    expect(made.state.players[0].battlefield).toHaveLength(5000);
    const wiped = resolve({ state: made.state, action: effect('Destroy all creatures.') });
    expect(wiped.state.players[0].battlefield).toEqual([]);
    for (const answer of [made, wiped]) expect(JSON.stringify(answer).length).toBeLessThan(LIMITS.answerBytes.max);
  });

  test('X is a billion', () => {
    const blaze = { card: 'Blaze', x: 1e9, targets: ['bob'] };
    expect(resolve(request({ stack: [blaze] })).state.players[1].life).toBe(20 - 1e9);
    const unpaid = request({ alice: { battlefield: ['5 Mountain'], hand: ['Blaze'] } }, [
      { ...cast('Blaze', 'bob'), x: 1e9 },
    ]);
    expect(refusal(() => resolve(unpaid)).code).toBe('illegal_action');
  });

  test('a loop that drains 200 life ends the game', () => {
    const setup = { alice: { battlefield: ['Sanguine Bond', 'Exquisite Blood'] }, bob: { life: 200 } };
    expect(resolve(request(setup, [effect('You gain 1 life.')])).result.winners).toEqual(['alice']);
  });

  test('a hundred unlike lands pay for a spell that needs them all', () => {
    const pairs = [...'WUBRG'].flatMap((first, index) =>
      [...'WUBRG'.slice(index + 1)].map((second) => [first, second]),
    );
    const lands = many(100, (index) => {
      const [first, second] = pairs[index % 10];
      return { name: `Land ${index}`, type_line: 'Land', oracle_text: `{T}: Add {${first}} or {${second}}.` };
    });
    const spell = { name: 'Colossus', type_line: 'Artifact', mana_cost: '{W}{U}{B}{R}{G}'.repeat(18).concat('{10}') };
    const alice = { battlefield: lands.map(({ name }) => name), hand: ['Colossus'] };
    const { state } = resolve(request({ cards: [...lands, spell], alice }, [cast('Colossus')]));
    expect(state.players[0].battlefield.filter(({ tapped }) => tapped)).toHaveLength(100);
  });

  test('text that is built to make the grammar backtrack is refused as text', () => {
    const text = `{1}: Destroy target ${'creature with power equal to the number of '.repeat(60)}nothing.`;
    expect(arbiter.checkCards({ cards: enchantment(text) }).cards[0].supported).toBe(false);
  });
});

test('an answer that is given fits a request, so every returned state can be sent back', () => {
  expect(LIMITS.answerBytes.max).toBeLessThan(LIMITS.bodyBytes.max);
});

test('the documented limits are the real ones', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(/^\| `(\w+)` \| ([\d,]+) \|/gm);
  expect([...rows].map(([, name, max]) => [name, Number(max.replaceAll(',', ''))])).toEqual(
    Object.entries(LIMITS).map(([name, { max }]) => [name, max]),
  );
});

test('text with endless readings runs out of steps at the same card, whether or not it was compiled before', () => {
  const text = (cost) => `{${cost}}: Each ${'attacking creature '.repeat(100)}gets +1/+0 until end of turn.`;
  const cards = many(6, (index) => ({ ...enchantment(text(index))[0], name: `Odd ${index}` }));
  const ignoring = (some) =>
    request({ cards: some, alice: { battlefield: some.map(({ name }) => name) } }, [], {
      options: { unsupported: 'ignore' },
    });
  for (let round = 0; round < 2; round++) {
    expect(refusal(() => resolve(ignoring(cards))).limit).toBe('grammarSteps');
    expect(refusal(() => arbiter.checkCards({ cards })).limit).toBe('grammarSteps');
    expect(resolve(ignoring(cards.slice(0, 3))).status).toBe('resolved');
  }
});

test('costly text leaves fewer engine steps', () => {
  const text = (cost) => `{${cost}}: Each ${'attacking creature '.repeat(100)}gets +1/+0 until end of turn.`;
  const cards = many(3, (index) => ({ ...enchantment(text(index))[0], name: `Odd ${index}` }));
  const busy = (library) =>
    request(
      { cards, alice: { library } },
      many(1000, () => effect('You gain 1 life. '.repeat(32).trim())),
      {
        options: { unsupported: 'ignore' },
      },
    );
  expect(resolve(busy([])).status).toBe('resolved');
  expect(refusal(() => resolve(busy(cards.map(({ name }) => name)))).limit).toBe('steps');
});

test('one text is paid for once, however often a request uses it', () => {
  const again = effect(`${'You gain 1 life. '.repeat(12)}`.trim());
  expect(
    resolve(
      request(
        {},
        many(1000, () => again),
      ),
    ).state.players[0].life,
  ).toBe(12_020);
});

test('an error points at its entry, though repeated entries of no cards are dropped', () => {
  const hand = ['0 Fog', '0 Fog', '0 Fog', { card: 'Fog', tapped: true }];
  const state = { players: [{ id: 'alice', hand }, { id: 'bob' }] };
  expect(refusal(() => resolve({ state })).pointer).toBe('/state/players/0/hand/3/tapped');
});
