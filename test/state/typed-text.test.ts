import { expect, test } from 'vitest';
import { starterCards } from '../../src/catalog/starter/index.js';
import { asManaCost, asPrinted, asTypeLine } from '../../src/state/canonical/typed-text.js';
import { arbiter } from '../support/play.js';

test.each([
  ['When Zib enters, draw a card', 'When Zib enters, draw a card.'],
  ['when zib enters, draw a card.', 'when Zib enters, draw a card.'],
  ['When zib, the odd dies, ZIB deals 1 damage to you.', 'When Zib, the Odd dies, Zib deals 1 damage to you.'],
  ['{R}: zib gets +1/+0 until end of turn.', '{R}: Zib gets +1/+0 until end of turn.'],
  ['Sacrifice cardname: Draw a card.', 'Sacrifice ~: Draw a card.'],
  ['Whenever this attacks, draw a card.', 'Whenever ~ attacks, draw a card.'],
  ['Flying\\nWard {2}', 'Flying\nWard {2}'],
  ['2G, T: Add GG', '{2}{G}, {T}: Add {G}{G}.'],
  ['0: Draw a card.', '0: Draw a card.'],
  ['Protection from red and from blue', 'Protection from red and from blue'],
])('"%s" is read as "%s"', (typed, printed) => {
  expect(asPrinted(typed, 'Zib, the Odd')).toBe(printed);
  expect(asPrinted(printed, 'Zib, the Odd')).toBe(printed);
});

test('printed text stays as it is', () => {
  const faces = starterCards().flatMap((card) => card.card_faces ?? [card]);
  expect(faces.filter(({ name, oracle_text: text = '' }) => asPrinted(text, name) !== text)).toEqual([]);
});

test.each(['[[Shock]]', '1 Shock (M21) 159'])('"%s" names a card in a zone and in an action', (card) => {
  const players = [{ id: 'alice', hand: [card], battlefield: ['Mountain'] }, { id: 'bob' }];
  const request = arbiter.parse({ state: { players }, action: { type: 'cast', card, targets: ['bob'] } });
  expect(arbiter.resolve(request).state.players[1].life).toBe(18);
});

test.each([
  'Legendary Creature — Goblin Wizard',
  'legendary creature goblin wizard',
  'Legendary  Creature: Goblin, WIZARD',
])('the type line "%s"', (typed) => expect(asTypeLine(typed)).toBe('Legendary Creature — Goblin Wizard'));

test.each(['{1}{R}', '1r', '{1} {R}', '(1)(R)', '{1R}'])('the mana cost "%s"', (typed) =>
  expect(asManaCost(typed)).toBe('{1}{R}'),
);
