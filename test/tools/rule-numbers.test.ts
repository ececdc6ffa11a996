import { expect, test } from 'vitest';
import { citedRules, definedRules } from '../../tools/rule-numbers.js';

test('finds citations, and both ends of a range', () => {
  expect(citedRules("log('120.3a');\n// See 608.2a-b and (400.7).")).toEqual([
    { rule: '120.3a', line: 1 },
    { rule: '608.2a', line: 2 },
    { rule: '608.2b', line: 2 },
    { rule: '400.7', line: 2 },
  ]);
});

test('passes over addresses, versions and measures', () => {
  expect(citedRules('127.0.0.1, 3.1189.0, 212.5 ms, 140.2 MB')).toEqual([]);
});

test('a rule is defined only where a line starts with it', () => {
  expect([...definedRules('100.1. One. See rule 999.9.\r\n\r\n100.1a Two.')]).toEqual(['100.1', '100.1a']);
});
