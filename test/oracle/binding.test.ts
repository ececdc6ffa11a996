import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

// What pronouns and other references mean, shown by what the text then does.

const BODIES = [creature('Small', '1/1'), creature('Large', '4/4'), creature('Wall', '0/9')];
const board = (...more: object[]) => ({ cards: [...BODIES, ...more] });
const spell = (text: string) => card('Spell', 'Sorcery', text);
const lives = (game: ReturnType<typeof play>) => [game.life('alice'), game.life('bob')];

test('"its" after "its controller" is still the creature, as it last was (608.2h)', () => {
  const game = play({ ...board(), bob: { battlefield: ['Large'] } });
  expect(game.effect('Exile target creature. Its controller gains life equal to its power.', 'Large').life('bob')).toBe(
    24,
  );
});

test('"it" passes over what was sacrificed', () => {
  const eater = creature(
    'Eater',
    '2/2',
    'Whenever this creature attacks, you may sacrifice another creature. If you do, it gets +2/+2 until end of turn.',
  );
  const game = play({ ...board(eater), alice: { battlefield: ['Eater', 'Small'] } });
  expect(game.attack('Eater').resolve().choose(true).pt('Eater')).toBe('4/4');
});

test('"that creature" is never the subject of its own clause', () => {
  const game = play({ ...board(), alice: { battlefield: ['Small', 'Large'] } });
  game.effect(
    'Tap target creature. Target creature becomes a copy of that creature until end of turn.',
    'Large',
    'Small',
  );
  expect(game.battlefield('alice').map((name) => game.all(name)[0].current?.power)).toEqual([4, 4]);
});

test('in "where X is its power", that is the power of the subject', () => {
  const game = play({ ...board(), alice: { battlefield: ['Large'] }, bob: { battlefield: ['Wall'] } });
  game.effect('Target creature you control deals X damage to any other target, where X is its power.', 'Large', 'Wall');
  expect(game.permanent('Wall').damage).toBe(4);
});

test('X is worked out once, though its first use changes what it counts', () => {
  const game = play({ alice: { hand: ['2 Forest'], library: ['9 Forest'] } });
  expect(
    game.effect('You draw X cards and you lose X life, where X is the number of cards in your hand.').life('alice'),
  ).toBe(18);
});

test('"those creatures" are the ones that matched then', () => {
  const game = play({ ...board(), alice: { battlefield: ['Small', { card: 'Large', tapped: true }] } });
  game.effect('Untap all tapped creatures. Those creatures get +1/+1 until end of turn.');
  expect([game.pt('Small'), game.pt('Large')]).toEqual(['1/1', '5/5']);
});

test('"destroyed this way" counts only what was destroyed', () => {
  const game = play({
    ...board(creature('Rock', '1/1', 'Indestructible')),
    bob: { battlefield: ['Small', 'Large', 'Rock'] },
  });
  expect(
    game.effect('Destroy all creatures. You gain 2 life for each creature destroyed this way.').life('alice'),
  ).toBe(24);
});

test('a verb in the imperative is yours, even after another subject', () => {
  expect(lives(play({}).effect('Target opponent loses 2 life, then gain 3 life.', 'bob'))).toEqual([23, 18]);
  expect(lives(play({}).effect('Target opponent loses 2 life, then gains 3 life.', 'bob'))).toEqual([20, 21]);
});

test('"each opponent who can\'t" is about each by itself', () => {
  const text = "Each player discards a card. Each player who can't loses 3 life.";
  expect(lives(play({ alice: { hand: ['Forest'] } }).effect(text))).toEqual([20, 17]);
});

test('"unless" is decided by each player for themselves', () => {
  const game = play({ alice: { hand: ['Forest'] } }).effect('Each player loses 2 life unless they discard a card.');
  expect(lives(game.choose(true))).toEqual([20, 18]);
});

test('a sentence about what "if you do" brought is a part of it', () => {
  const text =
    'You may pay 1 life. If you do, return target creature card from your graveyard to the battlefield. Exile it.';
  const game = play({ ...board(), alice: { graveyard: ['Small'] } }).effect(text, 'Small');
  expect(game.choose(false).graveyard('alice')).toEqual(['Small']);
});

test('"instead" replaces only the part of its own kind', () => {
  const text = 'Target player loses 1 life and you gain 1 life. If you control a Forest, you gain 5 life instead.';
  expect(lives(play({ alice: { battlefield: ['Forest'] } }).effect(text, 'bob'))).toEqual([25, 19]);
  expect(lives(play({}).effect(text, 'bob'))).toEqual([21, 19]);
});

test('an independent sentence after a delayed ability happens now', () => {
  const game = play({ ...board(), bob: { battlefield: ['Small'] } });
  game.effect(
    'Choose target creature. When that creature dies this turn, you gain 3 life. Target player loses 1 life.',
    'Small',
    'bob',
  );
  expect(lives(game)).toEqual([20, 19]);
  expect(lives(game.effect('Destroy target creature.', 'Small').resolve())).toEqual([23, 19]);
});

test('a delayed ability remembers the player of the event that made it (603.7c)', () => {
  const text = 'Whenever an opponent loses life, that player discards a card at the beginning of the next end step.';
  const game = play({
    cards: [card('Grudge', 'Enchantment', text)],
    alice: { battlefield: ['Grudge'], hand: ['Forest'] },
    bob: { hand: ['Island'] },
  });
  game.effect('Target player loses 1 life.', 'bob').resolve().advance('end').resolve();
  expect([game.graveyard('alice'), game.graveyard('bob')]).toEqual([[], ['Island']]);
});

test('a duration at the end serves every predicate before it', () => {
  const game = play({
    ...board(),
    alice: { battlefield: ['Small'], library: ['Forest'] },
    bob: { library: ['Forest'] },
  });
  game.effect('Target creature gets +2/+2 and gains flying until end of turn.', 'Small');
  expect(game.pt('Small')).toBe('3/3');
  expect(game.advance('upkeep').pt('Small')).toBe('1/1');
});

test('"other" leaves out what was just chosen', () => {
  const game = play({
    ...board(spell('Choose a creature. Destroy all other creatures.')),
    alice: { hand: ['Spell'], battlefield: ['Small', 'Large'] },
  });
  expect(game.cast('Spell').resolve().choose('Small').battlefield('alice')).toEqual(['Small']);
});

test('"with flying" after a list of types is about the creature alone', () => {
  const game = play({ ...board(card('Relic', 'Artifact', '')), bob: { battlefield: ['Relic', 'Small'] } });
  const text = 'Destroy target artifact, enchantment, or creature with flying.';
  expect(game.effect(text, 'Small').refusal().code).toBe('illegal_action');
  expect(game.effect(text, 'Relic').graveyard('bob')).toEqual(['Relic']);
});

test('"the same is true" says the sentence again for each keyword', () => {
  const text =
    'Creatures you control gain flying until end of turn if a creature you control has flying. The same is true for reach and haste.';
  const game = play({ ...board(creature('Spider', '1/1', 'Reach')), alice: { battlefield: ['Small', 'Spider'] } });
  expect(game.effect(text).keywords('Small')).toEqual(['reach']);
});

test('"that card" is the latest thing to have become one', () => {
  const text = 'Whenever you discard a card, exile target creature. Return that card to the battlefield tapped.';
  const game = play({
    ...board(card('Slide', 'Enchantment', text)),
    alice: { battlefield: ['Slide', 'Small'], hand: ['Large'] },
  });
  game.effect('Discard a card.').resolve();
  expect([game.graveyard('alice'), game.permanent('Small').tapped]).toEqual([['Large'], true]);
});

test('a negative X is 0 (107.1b)', () => {
  const game = play({ ...board(), alice: { battlefield: ['Large'], hand: ['3 Forest'] } });
  const text = 'Target creature gets -X/-X until end of turn, where X is 1 minus the number of cards in your hand.';
  expect(game.effect(text, 'Large').pt('Large')).toBe('4/4');
});

test.each([
  'Return target creature to its owner’s hand. If you control a creature, you may exile it instead.',
  "Choose target creature. You may exile it if it's a Beast. Otherwise, return it to its owner's hand.",
])('declining does the other thing: %s', (text) => {
  const game = play({ ...board(), alice: { battlefield: ['Small'] } }).effect(text, 'Small');
  expect(game.fork().choose(true).zone('alice', 'exile')).toEqual(['Small']);
  expect(game.choose(false).hand('alice')).toEqual(['Small']);
});

test('what "your opponents control" is counted together', () => {
  const players = ['alice', 'bob', 'carol'].map((id) => ({ id, battlefield: ['Small'] }));
  const game = play({ ...board(), players });
  expect(game.effect('If your opponents control two or more creatures, you gain 1 life.').life('alice')).toBe(21);
});

test.each([
  [
    'Destroy target creature. Search your library for a land card, then shuffle. You gain life equal to its toughness.',
    [24, 20],
  ],
  ['Destroy target creature. Create a Treasure token. Its controller loses 2 life.', [20, 18]],
  ['Destroy target creature. Discard a card. Its controller loses 2 life.', [20, 18]],
])('in "%s", "its" is still the creature', (text, expected) => {
  const game = play(
    { ...board(), alice: { hand: ['Wall'] }, bob: { battlefield: ['Large'] } },
    { decisions: 'default' },
  );
  expect(lives(game.effect(text, 'Large'))).toEqual(expected);
});

test('a sentence about a target does not depend on an "if" that trails the one before', () => {
  const game = play({ ...board(), alice: { battlefield: [{ card: 'Small', tapped: true }] } });
  game.effect("Target creature gets +2/+2 until end of turn if it's a Goblin. Untap it.", 'Small');
  expect([game.pt('Small'), game.tapped('Small')]).toEqual(['1/1', false]);
});

test('of two creatures in an event, "it" is the first and "that creature" the second', () => {
  const text =
    'Whenever a creature you control blocks a creature, it gets +1/+1 until end of turn and that creature gets -1/-1 until end of turn.';
  const game = play({
    ...board(card('Banner', 'Enchantment', text)),
    alice: { battlefield: ['Large'] },
    bob: { battlefield: ['Wall', 'Banner'] },
  });
  game.attack('Large').block(['Wall', 'Large']).resolve();
  expect([game.pt('Wall'), game.pt('Large')]).toEqual(['1/10', '3/3']);
});

test("a card's name in an ability that it grants means that card (201.5a)", () => {
  const game = play({
    ...board(card('Banner', 'Enchantment', 'Creatures you control have "Sacrifice Banner: You gain 1 life."')),
    alice: { battlefield: ['Small', 'Banner'] },
  });
  expect(game.activate('Small').resolve().battlefield('alice')).toEqual(['Small']);
});

test('"if you don\'t" after a nested "may" is asked only where that choice was offered', () => {
  const text = "You may draw a card. If you do, you may discard a card. If you don't, you lose 2 life.";
  expect(play(board()).effect(text).choose(false).life('alice')).toBe(20);
});

test('"that much" after a roll is the result, not the damage that caused it', () => {
  const roller = creature('Roller', '9/9', 'Whenever this creature deals damage, roll a d4. You gain that much life.');
  const game = play({ ...board(roller), alice: { battlefield: ['Roller'] } });
  game.effect('Target creature deals 9 damage to target player.', 'Roller', 'bob').resolve().choose(3);
  expect(game.life('alice')).toBe(23);
});

test("a planeswalker's short name is the card, not the subtype (201.5c)", () => {
  const text = '+1: You gain 3 life if you control a permanent other than target creature or Sorin.';
  const sorin = card('Sorin, Made Up', 'Legendary Planeswalker — Sorin', text, { loyalty: '3' });
  const game = play({ ...board(sorin), alice: { battlefield: ['Sorin, Made Up', 'Small'] } });
  expect(game.activate('Sorin, Made Up', 'Small').resolve().life('alice')).toBe(20);
});
