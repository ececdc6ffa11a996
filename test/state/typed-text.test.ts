import { expect, test } from 'vitest';
import { starterCards } from '../../src/catalog/starter/index.js';
import { asManaCost, asPrinted, asTypeLine } from '../../src/state/canonical/typed-text.js';
import { arbiter } from '../support/play.js';

test.each([
  ['When Zib enters, draw a card', 'When Zib enters, draw a card.'],
  ['when zib enters, draw a card.', 'When Zib enters, draw a card.'],
  ['  0:  Draw\u00a0a card ', '0: Draw a card.'],
  ['overload {2}{u/r}', 'Overload {2}{U/R}'],
  ['Equipped creature has haste', 'Equipped creature has haste.'],
  ['Enchant creature you control', 'Enchant creature you control'],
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

test.each(['Zöb the Odd', 'zob the odd', 'ZÖB', 'Zob'])('a card may call itself "%s"', (typed) => {
  const oracle_text = `Pay 1 life: Put a +1/+1 counter on ${typed}.`;
  const cards = [{ name: 'Zöb the Odd', type_line: 'Legendary Creature', power: 1, toughness: 1, oracle_text }];
  const players = [{ id: 'alice', battlefield: ['Zöb the Odd'] }, { id: 'bob' }];
  const request = arbiter.parse({ state: { players, cards }, action: { type: 'activate', source: 'Zöb the Odd' } });
  expect(arbiter.resolve(request).state.players[0].battlefield[0].counters).toEqual({ '+1/+1': 1 });
});

test('a word that is also the name is not the card where it is a noun', () => {
  const card = { name: 'Gadget', type_line: 'Artifact', oracle_text: 'Sacrifice a gadget: Draw a card.' };
  expect(arbiter.checkCards({ cards: [card] }).cards[0].supported).toBe(false);
});

test('stray spaces do not hide older wording in an imported card', () => {
  const card = {
    name: 'Zib',
    type_line: 'Artifact',
    oracle_text: 'When Zib enters  the\u00a0battlefield, draw a card.',
  };
  expect(arbiter.support(card).supported).toBe(true);
});
