import { describe, expect, test } from 'vitest';
import { creature } from '../support/made-up.js';
import { play } from '../support/play.js';

// Piles that are exiled one after the other, searched, or put back (700.3).

const library = ['Shock', 'Forest', 'Hill Giant', 'Island', 'Swamp'];
const names = (game) => game.decision().options.map(({ name }) => name);

/** Which of the library's cards a player's view of the same play names, in its state, events or question. */
function seenBy(viewer, line) {
  const { view } = line({ viewer }).answer;
  return library.filter((name) => JSON.stringify(view).includes(name));
}

describe('a face-down pile and then a face-up one', () => {
  const text =
    'Exile the top two cards of your library in a face-down pile, then exile the top two cards of your library in a face-up pile. An opponent chooses one of those piles. Put that pile into your graveyard. Look at the cards in the other pile. You may cast a spell from among them without paying its mana cost. Put the rest into your hand.';
  const begun = (options) => play({ alice: { library } }, options).effect(text);

  test('a spell is cast from the face-down pile, and the rest stays hidden', () => {
    expect([begun().decision().player, names(begun())]).toEqual(['bob', ['the face-down pile', 'the face-up pile']]);
    const line = (options) => begun(options).choose('the face-up pile', true, 'bob');
    const game = line().resolve();
    expect([game.life('bob'), game.hand('alice')]).toEqual([18, ['Forest']]);
    expect(game.graveyard('alice')).toEqual(['Hill Giant', 'Island', 'Shock']);
    expect(seenBy('bob', line)).toEqual(['Shock', 'Hill Giant', 'Island']);
  });

  test('the face-up pile may be kept whole', () => {
    const game = begun().choose('the face-down pile', false);
    expect([game.hand('alice'), game.graveyard('alice')]).toEqual([
      ['Hill Giant', 'Island'],
      ['Shock', 'Forest'],
    ]);
  });

  test('who has looked at face-down cards chooses among them by name (406.3)', () => {
    const game = play({ alice: { library: ['Shock', 'Hill Giant'] } }).effect(text);
    expect(names(game.choose('the face-up pile', true))).toEqual(['Shock', 'Hill Giant']);
  });
});

describe('two face-down piles, of which one is turned up', () => {
  const text =
    'Exile the top two cards of your library in a face-down pile, then exile the top two cards of your library in another face-down pile. Look at the cards in each pile, then turn a pile of your choice face up. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard.';

  test.each([
    ['the first pile', 'the face-down pile', ['Hill Giant', 'Island'], ['Shock', 'Forest']],
    ['the second pile', 'the face-down pile', ['Shock', 'Forest'], ['Hill Giant', 'Island']],
    ['the second pile', 'the face-up pile', ['Hill Giant', 'Island'], ['Shock', 'Forest']],
  ])('%s is turned, and %s chosen', (turned, chosen, hand, graveyard) => {
    const line = (options) => play({ alice: { library } }, options).effect(text).choose(turned, chosen);
    expect([line().hand('alice'), line().graveyard('alice')]).toEqual([hand, graveyard]);
    expect(seenBy('bob', line)).toEqual(chosen === 'the face-up pile' ? library.slice(0, 4) : graveyard);
  });

  test('a pile may be empty (700.3d)', () => {
    const game = play({ alice: { library: ['Shock'] } })
      .effect(text)
      .choose('the second pile', 'the face-up pile');
    expect([game.hand('alice'), game.graveyard('alice')]).toEqual([[], ['Shock']]);
  });
});

test('one face-down pile is exiled and the other searched, unseen until then', () => {
  const text =
    'Target opponent looks at the top four cards of your library and separates them into two face-down piles. Exile one of those piles. Search the other pile for a card, put it into your hand, then shuffle the rest of that pile into your library.';
  const separated = (options) => play({ alice: { library } }, options).effect(text).choose(['Forest']);
  expect(separated().decision().player).toBe('alice');
  expect(names(separated().choose('the first pile'))).toEqual(['Shock', 'Hill Giant', 'Island']);
  const line = (options) => separated(options).choose('the first pile', 'Hill Giant');
  const game = line({ viewer: 'alice' });
  expect([game.exile('alice'), game.hand('alice')]).toEqual([['Forest'], ['Hill Giant']]);
  expect([game.library('alice').sort(), game.events('shuffled').length]).toEqual([['Island', 'Shock', 'Swamp'], 1]);
  const told = game.answer.view.events.filter(({ type }) => type === 'pileMade').map(({ text }) => text);
  expect(told).toEqual(['bob makes the first pile: a card.', 'bob makes the second pile: 3 cards.']);
  const third = (options) =>
    play({ alice: { library }, carol: {} }, options).effect(text, 'bob').choose(['Forest'], 'the first pile', 'Island');
  expect(seenBy('carol', third)).toEqual(['Forest']);
});

test('no pile is chosen or shuffled where the condition for making them fails', () => {
  const text =
    'If your library has ten or more cards in it, target opponent looks at the top ten cards of your library and separates them into two face-down piles. Exile one of those piles. Search the other pile for a card, put it into your hand, then shuffle the rest of that pile into your library.';
  const game = play({ alice: { library } }).effect(text);
  expect([game.library('alice'), game.events('shuffled')]).toEqual([library, []]);
});

test('cards are shared between two piles in exile, and each spell or ability that makes piles counts once', () => {
  const text =
    'Whenever this creature attacks, look at the top three cards of your library. Exile any number of them in a face-down pile and the rest in a face-up pile. Defending player chooses one of those piles. Put that pile into your hand.\nAt the beginning of each end step, each opponent loses 2 life for each spell or ability that caused one or more players to guess or to group cards or permanents into a pile this turn.';
  const line = (options) =>
    play({ cards: [creature('Trickster', '0/4', text)], alice: { battlefield: ['Trickster'], library } }, options)
      .attack('Trickster')
      .resolve()
      .choose(['Shock', 'Hill Giant'], 'the face-up pile');
  const game = line();
  expect(game.hand('alice')).toEqual(['Forest']);
  expect(game.player('alice').exile.map(({ faceDown }) => faceDown)).toEqual([true, true]);
  expect([seenBy('bob', line), seenBy('alice', line)]).toEqual([['Forest'], library.slice(0, 3)]);
  game.effect(
    'Reveal the top two cards of your library and separate them into two piles. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard.',
  );
  expect(game.choose(['Island'], 'the first pile').advance('end').resolve().life('bob')).toBe(16);
  expect(game.advance('end', { turn: 3 }).resolve().life('bob')).toBe(16);
});

describe('a pile that is shuffled', () => {
  const text =
    'When this creature is put into your graveyard from the battlefield, exile it and the top three cards of your library in a face-down pile. If you do, shuffle that pile and put it back on top of your library.';
  const dying = (cards, options = {}) =>
    play(
      { cards: [creature('Saint', '5/5', text)], alice: { battlefield: ['Saint'], library: cards } },
      options,
    ).effect('Destroy target creature.');

  test('goes back on top in a random order, which nobody sees', () => {
    const orders = ['a', 'b', 'c', 'd', 'e'].map((seed) => dying(library, { seed }).resolve().library('alice'));
    for (const order of orders) {
      expect([order.slice(0, 4).sort(), order.slice(4)]).toEqual([
        ['Forest', 'Hill Giant', 'Saint', 'Shock'],
        ['Island', 'Swamp'],
      ]);
    }
    expect(new Set(orders.map((order) => order.indexOf('Saint'))).size).toBeGreaterThan(1);
    const [first, second] = ['a', 'b'].map((seed) => dying(library, { seed, viewer: 'alice' }).resolve().answer.view);
    expect(first).toEqual(second);
    expect(seenBy('alice', (options) => dying(library, options).resolve())).toEqual([]);
  });

  test('warns if a draw then depends on an order that no seed gave', () => {
    const game = play({ alice: { library } }).effect(
      'Exile the top three cards of your library in a face-down pile, shuffle that pile, then put that pile on top of your library. Draw a card.',
    );
    expect(game.answer.warnings.map(({ code }) => code)).toEqual(['shuffle_order']);
  });

  test('is not made unless all of it can be (118.3, 118.12)', () => {
    const short = dying(['Shock', 'Forest']).resolve();
    expect([short.graveyard('alice'), short.library('alice')]).toEqual([['Saint'], ['Shock', 'Forest']]);
    const gone = dying(library).effect('Exile target card from a graveyard.').resolve();
    expect([gone.exile('alice'), gone.library('alice')]).toEqual([['Saint'], library]);
  });

  test('may no longer be looked at by the player who searched for it (406.3)', () => {
    const searching =
      'Search your library for two cards, exile them in a face-down pile, and shuffle that pile. Then shuffle your library.';
    const { view } = play({ alice: { library } }, { viewer: 'alice' })
      .effect(searching)
      .choose(['Shock', 'Swamp']).answer;
    expect(view.state.players[0].exile).toEqual([{ unknown: 2 }]);
  });
});
