import { expect, test } from 'vitest';
import { compileCard, isSupported } from '../../src/oracle/index.js';
import { meaningfulChange } from '../../tools/words/meaningless-words.js';
import { mutationsOf } from '../../tools/words/mutations.js';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

const isRead = (text, type = 'Sorcery') => isSupported(compileCard(card('Trial', type, text)));
const RESOLVING = { decisions: 'default', until: 'stackEmpty' };

test.each([
  ["You may pay {1}{B} rather than pay this spell's mana cost.", 'If the {1}{B} cost was paid', '{1}{B}', '{2}{B}'],
  ['As an additional cost to cast this spell, you may behold a Dragon.', 'If a Dragon was beheld', 'Dragon', 'Goblin'],
  [
    'As an additional cost to cast this spell, you may reveal a Dragon card from your hand.',
    'If you revealed a Dragon card or controlled a Dragon as you cast this spell',
    'Dragon',
    'Goblin',
  ],
])('a line may ask only about a cost that the card has: %s', (cost, asking, own, other) => {
  expect(isRead(`${cost}\n${asking}, draw a card.`)).toBe(true);
  expect(isRead(`${cost}\n${asking.replace(own, other)}, draw a card.`)).toBe(false);
});

test('"the rest of the revealed cards" must have been revealed', () => {
  const text = (verb) =>
    `Reveal the top three cards of your library. Put one of them into your hand and the rest of the ${verb} cards into your graveyard.`;
  expect([isRead(text('revealed')), isRead(text('exiled'))]).toEqual([true, false]);
});

test('a prevention effect cannot count the creatures that damage is dealt to', () => {
  const text = (size) =>
    `If a creature would deal combat damage to you and/or ${size} or more creatures you control, prevent that damage.`;
  expect([isRead(text('one'), 'Enchantment'), isRead(text('two'), 'Enchantment')]).toEqual([true, false]);
});

test('a token is no "creature card" (111.6)', () => {
  const game = play({
    bob: { battlefield: [{ token: '1/1 white Soldier creature token', id: 'token' }, 'Hill Giant'] },
  });
  const text = "Tap target permanent. If it's a creature card, you gain 1 life.";
  expect(game.effect(text, 'token').life('alice')).toBe(20);
  expect(game.effect(text, 'Hill Giant').life('alice')).toBe(21);
});

test('a spell from another player\'s hand is not cast from "your hand"', () => {
  const cards = [
    enchantment('Elsewhere', 'Whenever you cast a spell from anywhere other than your hand, you gain 1 life.'),
    enchantment('Home', 'Whenever a player casts a spell from their hand, you gain 10 life.'),
    card('Trial', 'Sorcery', 'If this spell was cast from your hand, you gain 100 life.'),
  ];
  const game = () =>
    play(
      { cards, alice: { battlefield: ['Elsewhere', 'Home'], hand: ['Trial'] }, bob: { hand: ['Trial'] } },
      RESOLVING,
    );
  const theft =
    'Target opponent reveals their hand. You may cast an instant or sorcery spell from among those cards without paying its mana cost.';
  expect(game().effect(theft, 'bob').life('alice')).toBe(21);
  expect(game().cast('Trial', { player: 'alice' }).life('alice')).toBe(130);
});

test('a permanent that is untapped for {Q} cannot be untapped for the same cost again (118.10)', () => {
  const cards = [creature('Trial', '2/2', '{Q}, Untap a tapped creature you control: You gain 1 life.')];
  const game = (...others) =>
    play({ cards, alice: { battlefield: ['Trial', ...others].map((name) => ({ card: name, tapped: true })) } });
  expect([game().can('activate', 'Trial'), game('Hill Giant').can('activate', 'Trial')]).toEqual([false, true]);
});

test('"remove one or more" counters cannot be paid with none (118.3)', () => {
  const cards = [creature('Trial', '2/2', 'Remove one or more charge counters from this creature: You gain 1 life.')];
  const game = (charge) => play({ cards, alice: { battlefield: [{ card: 'Trial', counters: { charge } }] } });
  expect([game(0).can('activate', 'Trial'), game(1).can('activate', 'Trial')]).toEqual([false, true]);
});

test('"this card and another from your graveyard" works from there (113.6m)', () => {
  const cards = [card('Trial', 'Sorcery', 'Exile this card and a land card from your graveyard: You gain 1 life.')];
  const game = play({ cards, alice: { graveyard: ['Trial', 'Forest'] } }, RESOLVING).activate('Trial');
  expect([game.life('alice'), game.graveyard('alice')]).toEqual([21, []]);
});

test('a target cannot depend on how the cost is paid, which comes later (601.2c)', () => {
  const text = (use) => `Sacrifice a creature: Destroy target creature${use} the sacrificed creature's power.`;
  expect(isRead(text(' with power less than'), 'Artifact')).toBe(false);
  expect(isRead(text('. You gain life equal to'), 'Artifact')).toBe(true);
});

test('a word is let off only where it says nothing', () => {
  const isChecked = (text, word) =>
    meaningfulChange(mutationsOf(text).find((mutation) => mutation.word === word)) !== undefined;
  expect(isChecked('Choose a card name.', 'card')).toBe(false);
  expect(isChecked("If it's a creature card, draw.", 'card')).toBe(true);
  expect(isChecked('Draw an additional card.', 'additional')).toBe(false);
  expect(isChecked('You may play an additional land.', 'additional')).toBe(true);
  expect(isChecked('Destroy target creature with base power 1.', 'base')).toBe(true);
});
