import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shellQuoted } from '../../src/text/curl.js';
import { eventTree } from '../../src/text/event-tree.js';

const outline = (nodes) =>
  nodes
    .map(
      ({ event, after, effects }) =>
        `${event.seq}${after ? `<${after}` : ''}${effects.length ? `(${outline(effects)})` : ''}`,
    )
    .join(' ');
const treeOf = (...causes) => outline(eventTree(causes.map((cause, index) => ({ seq: index + 1, cause }))));

test('an event goes under its cause', () => {
  expect(treeOf(undefined, 1, 2, 1, undefined)).toBe('1(2(3) 4) 5');
});

test('the tree keeps the order of play when something came between an event and its cause', () => {
  expect(treeOf(undefined, undefined, 2, 1, 4)).toBe('1 2(3) 4<1(5)');
});

test('what follows from simultaneous events stays under the cause that they share', () => {
  expect(treeOf(undefined, 1, 2, 2, 3, 4, 5, 7, undefined)).toBe('1(2(3 4 5<3 6<4 7<5(8))) 9');
});

test('a long chain stops growing deeper', () => {
  expect(treeOf(undefined, 1, 2, 3, 4, 5, 6, 7, 8)).toBe('1(2(3(4(5(6(7 8 9))))))');
});

test('quoted text reaches a command as it was', () => {
  const text = 'Urza\'s "$HOME" `id` \\ !\n';
  expect(execFileSync('sh', ['-c', `printf %s ${shellQuoted(text)}`], { encoding: 'utf8' })).toBe(text);
});
