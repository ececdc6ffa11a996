import { expect, test } from 'vitest';
import { blemishIn } from '../../tools/sweep/blemishes.js';

test.each([
  ['When  enters, its ability triggers.', 'a word missing'],
  ['alice gains undefined life.', 'a value in place of words'],
  ['alice draws a card..', 'two stops together'],
  ['alice draws draws a card.', 'a word twice'],
  ['alice sacrifices the another Memnite.', 'two articles'],
  ['Memnite dies, because (rule 704.5f).', 'a sentence that stops short'],
  ["Later, in alice's untap step, It becomes night.", 'a capital in mid-sentence'],
  ['Memnite dies. the ability triggers.', 'a sentence with no capital'],
  ['alice draws 1 cards.', 'a plural of one'],
  ['Memnite dies (rules 608.2c and 608.2c).', 'a rule twice'],
  ['Memnite dies (rules 608.2 and 608.2c).', undefined],
  ['The ability says "draw a card.', 'a quotation that does not end'],
  ['Memnite gets 2 +1/+1 counters and gains "{T}: Draw a card.".', undefined],
])('the sweep finds in %s: %s', (summary, blemish) => {
  expect(blemishIn(summary)).toBe(blemish);
});
