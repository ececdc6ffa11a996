import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { ebbFlow, jsonLines, otter, rulesText, scratch } from '../catalog/fixtures.js';
import { arbiter } from './terminal.js';

const ruling = { object: 'ruling', oracle_id: 'otter-id', source: 'wotc', comment: 'It flies.' };
const cards = gzipSync(jsonLines(otter, ebbFlow));

/** A stand-in for Scryfall. Each of `overrides` answers its path once. */
async function scryfall(overrides = {}, field = 'jsonl_download_uri') {
  const server = createServer((request, response) => {
    if (!request.headers['user-agent']?.startsWith('mtg-arbiter')) return response.writeHead(400).end();
    const override = overrides[request.url];
    delete overrides[request.url];
    if (override) return override(response);
    const data = ['all_cards', 'oracle_cards', 'rulings'].map((type) => ({ type, [field]: `${url}/${type}` }));
    const body = {
      '/bulk-data': JSON.stringify({ data }),
      '/oracle_cards': field === 'download_uri' ? JSON.stringify([otter, ebbFlow]) : cards,
      '/rulings': gzipSync(jsonLines(ruling)),
      '/rules.txt': rulesText,
    }[request.url];
    return body ? response.end(body) : response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return url;
}

test.each(['jsonl_download_uri', 'download_uri'])('sync downloads everything from %s', async (field) => {
  const { home, open } = scratch();
  const url = await scryfall({}, field);
  const { code, out } = await arbiter(['cards', 'sync', '--scryfall', url, '--rules', `${url}/rules.txt`], { home });
  expect(out).toContain('has 2 cards, 1 ruling and 6 rules.');
  expect(code).toBe(0);
  expect(open().rulings(otter)).toEqual([{ comment: 'It flies.' }]);
});

test('sync draws a bar on a terminal, and waits out a 429', async () => {
  const url = await scryfall({ '/rulings': (response) => response.writeHead(429, { 'retry-after': '0' }).end() });
  const { code, err } = await arbiter(['cards', 'sync', '--scryfall', url], { home: scratch().home, isTTY: true });
  expect(err).toMatch(/oracle_cards +\[#+\] 100%/);
  expect(code).toBe(0);
});

test.each([
  [{ '/rulings': (response) => response.writeHead(404).end() }, /rulings: the server answered 404/],
  [{ '/bulk-data': (response) => response.end('{"data":[]}') }, /lists no "oracle_cards" file/],
  [{ '/oracle_cards': (response) => response.end('<html>Sign in</html>') }, /holds no cards/],
  [{ '/oracle_cards': (response) => response.write(cards.subarray(0, 99), () => response.destroy()) }, /oracle_cards/],
])('failed sync %# leaves the old catalog', async (overrides, message) => {
  const folder = scratch();
  await folder.import([jsonLines(ebbFlow)]);
  const { code, err } = await arbiter(['cards', 'sync', '--replace', '--scryfall', await scryfall(overrides)], folder);
  expect(err.trim().split('\n').at(-1)).toMatch(message);
  expect(code).toBe(2);
  expect(folder.open().names()).toEqual([ebbFlow.name]);
});

test('import reads files and standard input, and says what it left out', async () => {
  const { home, file } = scratch();
  const input = jsonLines({ name: 'Otter', layout: 'token', type_line: 'Token Creature' }, {});
  const { code, out, err } = await arbiter(['cards', 'import', file(cards), '-'], { home, input });
  expect(out).toContain('Read 2 cards, 0 rulings and 0 rules, leaving out 1 token');
  expect(err).toContain('Skipped standard input, record 2: name');
  expect(code).toBe(0);
});

test('import names a file that is not there', async () => {
  expect(await arbiter(['cards', 'import', 'absent.json'], scratch())).toMatchObject({
    code: 2,
    err: 'Cannot import absent.json: there is no such file.\n',
  });
});
