import { expect, test } from 'vitest';
import { compileWrittenCard, isSupported } from '../../src/oracle/index.js';
import { normaliseLine } from '../../src/oracle/text/normalise.js';
import { arbiter } from '../support/play.js';

const DASHES = ['-', ' - ', '--', ' -- ', '–', ' – ', '—', ' — ', '- '];

test.each([
  'Ward—Pay 2 life.',
  'Suspend 3—{1}{R}',
  'Swampcycling—Discard a card.',
  'Partner—Survivors',
  'Other creatures you control have "Ward—Pay 2 life."',
  'Landfall — Whenever a land you control enters, draw a card.',
])('any dash does in %s', (line) => {
  expect(DASHES.map((dash) => normaliseLine(line.replace(/ ?— ?/, dash)))).toEqual(DASHES.map(() => line));
});

test.each([
  ['Choose one-', 'Choose one —'],
  ['- Draw a card.', '• Draw a card.'],
  ['- 2: Draw a card.', '-2: Draw a card.'],
  ['1 - 9 | Scry 1.', '1—9 | Scry 1.'],
  ['Warp-Drive — {T}: Draw a card.', 'Warp-Drive — {T}: Draw a card.'],
  ['Surge — {T}: Draw a card.', 'Surge — {T}: Draw a card.'],
  ['Non-Elf creatures get -1/-1.', 'Non-Elf creatures get -1/-1.'],
])('"%s" is read as "%s"', (typed, read) => expect(normaliseLine(typed)).toBe(read));

test("a keyword's cost after a spaced dash is not an instruction of the spell (702.34a)", () => {
  const oracle_text = 'You gain 2 life.\nFlashback - Sacrifice a Mountain.';
  const cards = [{ name: 'Zib', mana_cost: '{R}', type_line: 'Sorcery', oracle_text }];
  const players = [{ id: 'alice', hand: ['Zib'], battlefield: ['Mountain'] }, { id: 'bob' }];
  const { state } = arbiter.resolve(
    arbiter.parse({ state: { players, cards }, action: { type: 'cast', card: 'Zib' } }),
  );
  expect(state.players[0]).toMatchObject({ life: 22, battlefield: [{ card: 'Mountain' }] });
});

test('a card that names itself knows what convoked it (702.51c)', () => {
  const oracle_text = 'Convoke\nWhen ~ enters, untap each creature that convoked it.';
  expect(isSupported(compileWrittenCard({ name: 'Zib', type_line: 'Creature', oracle_text }))).toBe(true);
});
