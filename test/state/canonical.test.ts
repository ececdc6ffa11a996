import { describe, expect, test } from 'vitest';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { canonicalRequest } from '../../src/state/canonical/request.js';
import { refusal } from '../support/refusal.js';

const parse = (body) => canonicalRequest(starterCatalog(), body);
const bytes = (body) => JSON.stringify(parse(body));
const duel = (alice, rest = {}) => ({ state: { players: [{ id: 'alice', ...alice }, { id: 'bob' }] }, ...rest });
const refused = (body) => refusal(() => parse(body));

describe('the canonical form', () => {
  test('fills in the defaults of the contract', () => {
    const { state, options } = JSON.parse(bytes(duel({})));
    expect(state.turn).toEqual({ number: 2, active: 'alice', step: 'main1', priority: 'alice', passed: [] });
    expect(state.players[1]).toMatchObject({ life: 20, hand: [], library: [{ unknown: 40 }] });
    expect(options).toMatchObject({ until: 'stackEmpty', decisions: 'ask', unsupported: 'refuse' });
  });

  test('is itself a request, with the same canonical form', () => {
    const first = bytes(
      duel(
        { battlefield: ['3 Forest', { token: 'Treasure', count: 2 }], hand: 2, library: ['Fire', { unknown: 3 }] },
        { action: { type: 'attack', attackers: ['hill giant'] }, choices: [true, { key: 'k', answer: { b: 1 } }] },
      ),
    );
    expect(bytes(JSON.parse(first))).toBe(first);
  });

  test.each([
    ['letter case and spaces', { hand: ['  lava   AXE '] }, { hand: ['Lava Axe'] }],
    ['a count with x', { battlefield: ['3x Forest'] }, { battlefield: [{ card: 'Forest', count: 3 }] }],
    ['a decklist line', { library: ['4x Lava Axe (M14) 145'] }, { library: ['4 Lava Axe'] }],
    ['either half of a split card', { hand: ['Ice', 'fire/ice'] }, { hand: ['Fire // Ice', 'Fire // Ice'] }],
    ['null for an absent field', { life: null, hand: null }, {}],
    ['a number as a string', { life: '7', hand: '2' }, { life: 7, hand: [{ unknown: 2 }] }],
    ['a stated default', { battlefield: [{ card: 'Forest', tapped: false }] }, { battlefield: ['Forest'] }],
    ['mana in any order', { mana: 'g{r} W' }, { mana: '{W}{R}{G}' }],
    ['the read-only current', { battlefield: [{ card: 'Forest', current: { a: 1 } }] }, { battlefield: ['Forest'] }],
    ['the order of counters', { counters: { Poison: 1, energy: 2 } }, { counters: { energy: 2, poison: 1 } }],
  ])('is the same for %s', (_, typed, clean) => {
    expect(bytes(duel(typed))).toBe(bytes(duel(clean)));
  });

  test('spells references in actions one way, and takes one action for a list', () => {
    const hand = { hand: ['Lava Axe'] };
    expect(bytes(duel(hand, { action: { targets: ['BOB'], card: 'lava axe', type: ' Cast' } }))).toBe(
      bytes(duel(hand, { actions: [{ type: 'cast', card: 'Lava Axe', targets: ['bob'] }] })),
    );
  });

  test.each([
    ['commander', 40],
    ['twoHeadedGiant', 30],
  ])('starts %s at %i life (103.4)', (format, life) => {
    const { state } = parse({ state: { format, players: ['a', 'b', 'c', 'd'].map((id) => ({ id })) } });
    expect(state.players.map((player) => player.life)).toEqual([life, life, life, life]);
  });

  test("one teammate's life is the team's (810.9)", () => {
    const players = [{ id: 'a' }, { id: 'b', life: 7 }, { id: 'c' }, { id: 'd' }];
    const { state } = parse({ state: { format: 'twoHeadedGiant', players } });
    expect(state.players.map((player) => player.life)).toEqual([7, 7, 30, 30]);
  });
});

describe('a bad request', () => {
  test('names an unknown field and the nearest known one', () => {
    expect(refused(duel({ battlefield: [{ card: 'Forest', taped: true }] }))).toMatchObject({
      status: 400,
      code: 'invalid_request',
      pointer: '/state/players/0/battlefield/0/taped',
      suggestions: ['tapped'],
    });
  });

  test('names an unknown card, with suggestions', () => {
    expect(refused(duel({ hand: ['Forest', 'Lightnig Bolt'] }))).toMatchObject({
      code: 'unknown_card',
      pointer: '/state/players/0/hand/1',
      suggestions: expect.arrayContaining(['Lightning Bolt']),
    });
  });

  test.each([
    [null, 'invalid_request', ''],
    [{}, 'invalid_request', '/state'],
    [duel({ life: 'lots' }), 'invalid_request', '/state/players/0/life'],
    [duel({ life: 1.5 }), 'invalid_request', '/state/players/0/life'],
    [duel({ hand: [{}] }), 'invalid_request', '/state/players/0/hand/0'],
    [duel({}, { action: { type: 'casts' } }), 'invalid_request', '/action/type'],
    [duel({}, { action: { type: 'pass' }, actions: [{ type: 'pass' }] }), 'invalid_request', '/action'],
    [duel({}, { options: { viewer: 'carol' } }), 'invalid_request', '/options/viewer'],
    [duel({ id: 'bob' }), 'invalid_state', '/state/players/1/id'],
    [duel({ mana: '{2}' }), 'invalid_state', '/state/players/0/mana'],
    [duel({ hand: [{ card: 'Forest', id: 'f', count: 2 }] }), 'invalid_state', '/state/players/0/hand/0/id'],
    [{ state: { ...duel({}).state, partial: true } }, 'invalid_state', '/state/partial'],
    [{ state: { ...duel({}).state, version: 2 } }, 'invalid_state', '/state/version'],
    [{ state: { ...duel({}).state, turn: { active: 'carol' } } }, 'invalid_state', '/state/turn/active'],
    [duel({ battlefield: ['999999999 Forest'] }), 'limit_exceeded', '/state/players/0/battlefield/0'],
    [duel({ life: 2 ** 60 }), 'limit_exceeded', '/state/players/0/life'],
  ])('%j is %s at "%s"', (body, code, pointer) => {
    expect(refused(body)).toMatchObject({ code, pointer });
  });

  test("a misspelt field of a custom card is not dropped with Scryfall's", () => {
    const card = { name: 'Thing', type_line: 'Artifact', artist: 'Nobody', oracleText: 'Flying' };
    expect(refused({ state: { ...duel({}).state, cards: [card] } }).suggestions).toEqual(['oracle_text']);
  });
});
