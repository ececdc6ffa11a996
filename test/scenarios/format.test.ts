import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadScenario } from '../../src/scenarios/load.js';
import { mismatches, pairOff } from './mismatches.js';

const text = readFileSync('scenarios/two-quests-for-pure-flame.yaml', 'utf8');
const directory = mkdtempSync(join(tmpdir(), 'arbiter-scenarios-'));
afterAll(() => rmSync(directory, { recursive: true }));

function load(name, content) {
  writeFileSync(join(directory, name), content);
  return loadScenario(join(directory, name));
}

test('a scenario has its slug and its cards', () => {
  const { slug, cards } = load('two.yaml', text.replace('- Mountain', '- 2x Mountain'));
  expect([slug, cards]).toEqual(['two', ['Mountain', 'Quest for Pure Flame', 'Lightning Bolt']]);
});

test('a byte order mark and CRLF change nothing', () => {
  expect(load('two.yaml', `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(load('two.yaml', text));
});

test.each([
  ['Two Quests.yaml', text, /lower-case/],
  ['misspelt.yaml', text.replace('life: 8', 'lief: 8'), /misspelt\.yaml[\s\S]*lief/],
  ['unquoted.yaml', text.replace(/['"]614.5['"]/, '614.5'), /rules\[0\]/],
  ['empty.yaml', text.replace(/^expect:[\s\S]*/m, 'expect: { status: resolved }'), /more than a status/],
])('%s is refused with the cause', (name, content, cause) => {
  expect(() => load(name, content)).toThrow(cause);
});

const zones = { hand: [], library: [{ unknown: 40 }], graveyard: [], exile: [], command: [] };
const bear = { id: 'o1', card: 'Grizzly Bears', current: { name: 'Grizzly Bears', power: 2, keywords: [] } };
const answer = (life) => ({
  status: 'resolved',
  state: { players: [{ id: 'bob', life, battlefield: [bear], ...zones }], stack: [] },
  events: [{ type: 'triggered', source: 'o1' }, { type: 'lifeGained' }],
});

test('an answer meets what is true of it', () => {
  const expected = {
    players: { bob: { life: 18, library: 40, battlefield: ['Grizzly Bears'] } },
    permanents: { 'Grizzly Bears': { power: 2, tapped: false, controller: 'bob', keywords: [] } },
    events: [{ source: 'Grizzly Bears' }, { type: 'lifeGained' }],
  };
  expect(mismatches(answer(18), expected)).toEqual([]);
});

test.each([
  { status: 'gameOver' },
  { players: { bob: { life: 14 } } },
  { players: { eve: {} } },
  { players: { bob: { battlefield: ['2 Grizzly Bears'] } } },
  { permanents: { Forest: {} } },
  { permanents: { o1: { keywords: ['flying'] } } },
  { stack: 1 },
  { winners: ['bob'] },
  { decision: { player: 'bob' } },
  { events: [{ type: 'lifeGained' }, { type: 'triggered' }] },
  { noEvents: [{ type: 'triggered' }] },
])('an answer does not meet %j', (expected) => {
  expect(mismatches(answer(18), expected)).toHaveLength(1);
});

test('each ending needs an expectation of its own', () => {
  const life = (amount) => ({ players: { bob: { life: amount } } });
  expect(pairOff([answer(18), answer(14)], [life(14), life(18)])).toBe(true);
  expect(pairOff([answer(18), answer(14)], [life(18), life(18)])).toBe(false);
  expect(pairOff([answer(18), answer(14)], [life(18)])).toBe(false);
});
