import { describe, expect, test } from 'vitest';
import { runningServer } from './running-server.js';

const server = runningServer();

async function post(body, route = 'resolve') {
  const bytes = typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body);
  const headers = { 'cache-control': 'no-store' };
  return (await fetch(`${server.url}/v1/${route}`, { method: 'POST', body: bytes, headers })).json();
}

const game = (alice, bob, actions, more = {}) => ({
  state: {
    players: [
      { id: 'alice', ...alice },
      { id: 'bob', ...bob },
    ],
    ...more,
  },
  actions,
});

describe('a request as people type it gets the very answer of the clean form', () => {
  const GUARD = "Lim-Dûl's High Guard";
  const clean = JSON.stringify(
    game(
      { life: 12, hand: ['Fire // Ice'], battlefield: ['4 Mountain', 'Jace Beleren'], library: ['Forest'] },
      { battlefield: [GUARD] },
      [
        { type: 'activate', source: 'Jace Beleren', ability: '−1:', targets: ['alice'] },
        { type: 'resolve' },
        { type: 'cast', card: 'Fire // Ice', face: 'Fire', targets: [GUARD] },
      ],
    ),
    null,
    1,
  );
  const swap = (from, to) => clean.replaceAll(from, to);

  test('the clean form', async () => {
    const [alice, bob] = (await post(clean)).state.players;
    expect(alice.hand).toMatchObject([{ card: 'Forest' }]);
    expect(bob.graveyard).toMatchObject([{ card: GUARD }]);
  });

  test.each([
    ['upper case', swap(GUARD, GUARD.toUpperCase())],
    ['lower case', swap('Jace Beleren', 'jace beleren').replace('"Fire"', '"fire"')],
    ['stray spaces', swap('Jace Beleren', '  Jace \u00a0Beleren ')],
    ['a curly apostrophe', swap("'", '’')],
    ['no accent', swap('û', 'u')],
    ['a combining accent', clean.normalize('NFD')],
    ['A/B', swap('Fire // Ice', 'Fire/Ice')],
    ['the first face', swap('Fire // Ice', 'Fire')],
    ['the second face, in a zone', clean.replace('Fire // Ice', 'Ice')],
    ["Arena's line", swap('4 Mountain', '4 Mountain (M21) 269')],
    ["Moxfield's line", swap('4 Mountain', '4x Mountain (M21) 269 *F*')],
    ["MTGO's line", clean.replace('"Fire // Ice"', '"1 Fire/Ice"')],
    ['a hyphen for a minus', swap('−1:', '-1:')],
    ['an en dash for a minus', swap('−1:', '–1:')],
    ['a loyalty cost with no colon', swap('"−1:"', '"-1"')],
    ['a byte order mark and CRLF', `\uFEFF${swap('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['null for absent fields', swap('"id": "bob"', '"id": "bob", "life": null, "hand": null, "counters": null')],
    ['numbers as strings', swap('12', '"12"').replace('"−1:"', '"2"')],
  ])('%s', async (_form, typed) => {
    expect(typed).not.toBe(clean);
    const [{ id: _typedId, ...answer }, { id: _cleanId, ...expected }] = [await post(typed), await post(clean)];
    expect(answer).toEqual({ ...expected, status: 'resolved' });
  });

  test('"+2" is a loyalty cost, and not the second ability', async () => {
    const request = game({ battlefield: ['Jace Beleren'] }, {}, [
      { type: 'activate', source: 'Jace Beleren', ability: '+2' },
    ]);
    expect((await post(request)).state.players[0].battlefield[0].counters).toEqual({ loyalty: 5 });
  });

  test.each([
    ['in a zone', clean.replace('"Jace Beleren"', '"Jace Belren"')],
    ['in an action', swap('"source": "Jace Beleren"', '"source": "Jace Belren"')],
  ])('a misspelt name %s gets suggestions', async (_place, typed) => {
    expect(await post(typed)).toMatchObject({ status: 422, suggestions: expect.arrayContaining(['Jace Beleren']) });
  });
});

test.each([
  [{ name: 'Alice' }, 'The nearest known one is "id"'],
  [{ deck: [] }, 'The nearest known one is "library"'],
  [{ battlefield: [{ name: 'Forest' }] }, 'The nearest known one is "card"'],
  [{ battlefield: ['2 Treasure tokens'] }, '{"token": "Treasure"}'],
])('the guess %j is told what to write', async (guess, words) => {
  expect((await post(game(guess, {}, []))).detail).toContain(words);
});

test.each([
  [{ players: [] }, 'The request has no field "players". Put it inside "state".'],
  [{ ...game({}, {}, []), explain: true }, 'The request has no field "explain". Put it inside "options".'],
  [game({}, {}, [], { step: 'end' }), 'state has no field "step". Put it inside "turn".'],
])('a field at the wrong level is told where it goes: %j', async (request, detail) => {
  expect(await post(request)).toMatchObject({ status: 400, detail });
});

test.each(['Pup // Wolf Lord', 'pup/wolf lord'])(
  'the answer "%s" picks the permanent with that face up',
  async (name) => {
    const card_faces = ['Pup', 'Wolf Lord'].map((face) => ({
      name: face,
      type_line: 'Creature',
      power: 1,
      toughness: 1,
    }));
    const cards = [{ name: 'Pup // Wolf Lord', layout: 'transform', card_faces }];
    const request = game(
      { hand: ['Shock'], mana: '{R}' },
      { battlefield: ['Pup'] },
      [{ type: 'cast', card: 'Shock' }],
      { cards },
    );
    expect((await post({ ...request, choices: [name] })).state.players[1].graveyard).toMatchObject([{ card: 'Pup' }]);
  },
);

test('a misspelt name that was chosen for a card gets suggestions', async () => {
  const { suggestions } = await post(
    game({ battlefield: [{ card: 'Pithing Needle', chosen: 'Jace Belren' }] }, {}, []),
  );
  expect(suggestions[0]).toBe('Jace Beleren');
});

test.each([
  ['treasure tokens', 'Treasure'],
  ['1/1 white Soldier tokens with flying', '1/1 white Soldier creature token with flying'],
])('"%s" are the tokens "%s"', async (...texts) => {
  const [typed, clean] = await Promise.all(
    texts.map((token) => post(game({ battlefield: [{ token, count: 2 }] }, {}, []))),
  );
  expect(typed.state.players[0].battlefield).toHaveLength(2);
  expect(typed.state.players).toEqual(clean.state.players);
});

describe('a custom card as people type it', () => {
  const imp = {
    name: 'Ember, Imp of Ash',
    mana_cost: '{R}',
    type_line: 'Legendary Creature — Imp',
    power: '1',
    toughness: '1',
  };
  const text = "Flying\nWhen this creature enters, it deals 2 damage to target player.\nThis creature can't block.";
  const saying = (words) => ({ oracle_text: text.replace(/this creature/gi, words) });

  test.each([
    ['today', {}],
    ['~', saying('~')],
    ['CARDNAME', saying('CARDNAME')],
    ['its own name', saying(imp.name)],
    ['its short name', saying('Ember')],
    ['"enters the battlefield"', { oracle_text: text.replace('enters', 'enters the battlefield') }],
    ['"comes into play"', { oracle_text: text.replace('enters', 'comes into play') }],
    [
      'CRLF, a curly apostrophe and stray spaces',
      { oracle_text: ` ${text.replaceAll('\n', ' \r\n\r\n').replace("'", '’')}` },
    ],
    ['reminder text', { oracle_text: text.replace('Flying', 'Flying (It is hard to block.)') }],
    [
      'a hyphen, numbers and a bare cost',
      { type_line: 'Legendary Creature - Imp', power: 1, toughness: 1, mana_cost: 'R' },
    ],
  ])('%s', async (_form, typed) => {
    const cards = [{ ...imp, oracle_text: text, ...typed }];
    const cast = [{ type: 'cast', card: imp.name }];
    const answer = await post({ ...game({ hand: [imp.name], mana: '{R}' }, {}, cast, { cards }), choices: ['bob'] });
    expect(answer).toMatchObject({ status: 'resolved', warnings: [] });
    const [alice, bob] = answer.state.players;
    expect(bob.life).toBe(18);
    expect(alice.battlefield[0].current).toMatchObject({
      subtypes: ['Imp'],
      colors: ['R'],
      power: 1,
      keywords: ['flying'],
    });
  });

  test('a creature with no size is a 0/0, with a warning (208.5)', async () => {
    const answer = await post(
      game({ battlefield: ['Imp'] }, {}, [], { cards: [{ name: 'Imp', type_line: 'Creature' }] }),
    );
    expect(answer.state.players[0].graveyard).toHaveLength(1);
    expect(answer.warnings).toMatchObject([{ code: 'missing_size', card: 'Imp' }]);
  });

  test('a loyalty cost with a hyphen', async () => {
    const cards = [{ name: 'Sage', type_line: 'Planeswalker', loyalty: 3, oracle_text: '-2: You gain 4 life.' }];
    const request = game({ battlefield: ['Sage'] }, {}, [{ type: 'activate', source: 'Sage', ability: '−2' }], {
      cards,
    });
    expect((await post(request)).state.players[0]).toMatchObject({
      life: 24,
      battlefield: [{ counters: { loyalty: 1 } }],
    });
  });
});
