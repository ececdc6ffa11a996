import { expect, test } from 'vitest';
import { firstWordsOf } from '../../src/oracle/parse/wording.js';

test.each([
  ['up to', ['up']],
  ['a|an card', ['a', 'an']],
  ['card(s) in hand', ['card', 'cards']],
  ['(is put|are put) into', ['is', 'are']],
  ['[up to] [a|an] X', ['up', 'a', 'an', 'x']],
  ["owner's hand", ['owner']],
  ['[then]', ['then', undefined]],
])('the pattern "%s" can begin with %j', (pattern, words) => {
  expect(firstWordsOf(pattern)).toEqual(words);
});
