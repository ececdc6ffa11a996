import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

const withGolem = (text, alice = {}, bob = {}, golem = {}) =>
  play({
    cards: [creature('Golem', '2/2', text), card('Charm', 'Enchantment — Aura', 'Enchant creature')],
    alice: { ...alice, battlefield: [{ card: 'Golem', ...golem }, ...(alice.battlefield ?? [])] },
    bob,
  });

test('who may pay to stop a token is not found through that token', () => {
  const game = play({ bob: { battlefield: ['Hill Giant'] } });
  game.effect(
    "Tap target creature. Create a 3/3 red Ogre creature token unless that creature's controller pays 3 life.",
    'Hill Giant',
  );
  expect(game.decision().player).toBe('bob');
});

test('after "otherwise", "it" is not the token of the other branch', () => {
  const game = play({ alice: { library: ['Hill Giant'] } }).effect(
    "Exile the top card of your library. If it's a land card, create a 2/2 white Ox creature token. Otherwise, put it into your hand.",
  );
  expect(game.hand('alice')).toEqual(['Hill Giant']);
});

test('after "otherwise", "that much" is what the other branch would have done', () => {
  const game = play().effect(
    'You lose 3 life if you control a creature. Otherwise, each opponent loses that much life.',
  );
  expect([game.life('alice'), game.life('bob')]).toEqual([20, 17]);
});

test('what is exiled and returned later is exiled at once', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] } }).effect(
    "Exile target creature and return it to the battlefield under its owner's control at the beginning of the next end step.",
    'Hill Giant',
  );
  expect(game.exile('alice')).toEqual(['Hill Giant']);
  expect(game.advance('end').resolve().battlefield('alice')).toEqual(['Hill Giant']);
});

test('"lesser" compares with whichever creature died', () => {
  const text =
    'Whenever this creature dies or another creature you control is put into a graveyard from the battlefield, return target creature card with lesser mana value from your graveyard to your hand.';
  const game = withGolem(text, { battlefield: ['Hill Giant'], graveyard: ['Grizzly Bears'] });
  expect(game.effect('Destroy target creature.', 'Hill Giant').resolve().hand('alice')).toEqual(['Grizzly Bears']);
});

test('"one of them" finds creatures that have died (400.7e)', () => {
  const game = withGolem(
    "Whenever one or more other creatures you control die, return one of them to its owner's hand.",
    {
      battlefield: ['Hill Giant'],
    },
  );
  expect(game.effect('Destroy target creature.', 'Hill Giant').resolve().hand('alice')).toEqual(['Hill Giant']);
});

test('a creature that has died is known to have been enchanted (608.2h)', () => {
  const game = withGolem('When this creature dies, if it was enchanted, you gain 3 life.', {
    battlefield: [{ card: 'Charm', attachedTo: 'Golem' }],
  });
  expect(game.effect('Destroy all creatures.').resolve().life('alice')).toBe(23);
});

test('"if it\'s a creature spell" is judged as the face-down card would be cast (601.3e)', () => {
  const text =
    "Exile the top card of your library face down. For as long as it remains exiled, you may cast it if it's a creature spell.";
  const canCast = (name) =>
    play({ alice: { library: [name], battlefield: ['4 Mountain'] } })
      .effect(text)
      .can('cast', name);
  expect([canCast('Hill Giant'), canCast('Lightning Bolt')]).toEqual([true, false]);
});

test('the player says how many of "any number" are taken at random', () => {
  const game = play({ alice: { hand: ['3 Forest'] } })
    .effect('Discard any number of cards at random.')
    .choose(1);
  expect(game.hand('alice')).toHaveLength(2);
});

test('what it becomes as it is turned face up builds on its own face (707.2)', () => {
  const text = 'As this creature enters or is turned face up, it becomes your choice of 5/1 or 1/5.\nMorph {0}';
  const game = withGolem(text, {}, {}, { faceDown: true, id: 'golem' }).special('turnFaceUp', 'golem').choose('5/1');
  expect(game.permanent('golem').current).toMatchObject({ name: 'Golem', power: 5, toughness: 1 });
});

test('"the other" is of the same few, not of all that are like them', () => {
  const game = play({ alice: { graveyard: ['Hill Giant', 'Grizzly Bears', 'Wonder'] } }).effect(
    'Choose two target creature cards in your graveyard. Return one of them to the battlefield and put the other into your hand.',
    ['Hill Giant', 'Grizzly Bears'],
  );
  expect(game.choose('Hill Giant').hand('alice')).toEqual(['Grizzly Bears']);
});

test('a permission asks what has happened to the card, not to the spell (400.7)', () => {
  const text = 'You may cast spells from among cards in your graveyard that were milled this turn.';
  const game = withGolem(text, { library: ['Hill Giant'], graveyard: ['Lightning Bolt'], battlefield: ['4 Mountain'] });
  game.effect('Mill a card.');
  expect([game.can('cast', 'Hill Giant'), game.can('cast', 'Lightning Bolt')]).toEqual([true, false]);
});
