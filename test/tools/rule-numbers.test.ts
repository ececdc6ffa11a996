import { expect, test } from 'vitest';
import { citedRules, listing, ruleTexts, shapeOf } from '../../tools/citations/rule-numbers.js';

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
  expect([...ruleTexts('100.1. One. See rule 999.9.\r\n\r\n100.1a Two.').keys()]).toEqual(['100.1', '100.1a']);
});

test('texts that differ only in names and numbers have one shape', () => {
  expect(shapeOf("Rest in Peace's ability deals 3 damage to Thalia, Guardian of Thraben.")).toBe(
    shapeOf("Shock's ability deals 12 damage to Serra Angel."),
  );
  expect(shapeOf('Shock is exiled.')).not.toBe(shapeOf('Shock is countered.'));
});

test("a listing puts each use under its rule's text, in the rules' order", () => {
  const uses = ['100.10', '100.2'].map((rule) => ({ rule, where: 'here', words: 'Words.' }));
  expect(listing(uses, ruleTexts('100.2. Two.\n100.10. Ten.'))).toBe(
    '100.2 Two.\n    here: Words.\n100.10 Ten.\n    here: Words.\n2 uses of 2 rules',
  );
});
