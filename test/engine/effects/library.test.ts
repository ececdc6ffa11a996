import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const LIBRARY = ['Forest', 'Hill Giant', 'Island', 'Grizzly Bears', 'Swamp'];
const withLibrary = (options = {}) => play({ alice: { library: LIBRARY } }, options);

describe('looking through a library', () => {
  test('scry puts some on the bottom and orders the rest (701.22a)', () => {
    const game = withLibrary().effect('Scry 3.').choose(['Hill Giant'], ['Island', 'Forest']);
    expect(game.library('alice')).toEqual(['Island', 'Forest', 'Grizzly Bears', 'Swamp', 'Hill Giant']);
    expect(game.events('zoneChanged')).toEqual([]);
  });

  test('surveil fills the graveyard (701.25a)', () => {
    const game = withLibrary().effect('Surveil 2.').choose(['Forest']);
    expect([game.graveyard('alice'), game.library('alice')[0]]).toEqual([['Forest'], 'Hill Giant']);
  });

  test('what is looked at stays hidden from others (701.20e)', () => {
    const game = withLibrary({ viewer: 'bob' }).effect('Scry 2.').choose(['Forest']);
    expect(JSON.stringify(game.answer.view)).not.toMatch(/Forest|Hill Giant/);
  });

  test('"the rest" leaves out what was taken', () => {
    const text =
      'Look at the top three cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest into your graveyard.';
    const taken = withLibrary().effect(text).choose(true);
    expect([taken.hand('alice'), taken.graveyard('alice')]).toEqual([['Hill Giant'], ['Forest', 'Island']]);
    expect(withLibrary().effect(text).choose(false).graveyard('alice')).toHaveLength(3);
  });

  test('a card that was dealt with cannot be picked again', () => {
    const game = withLibrary().effect(
      'Look at the top three cards of your library. Put one of them into your hand, put one of them on the bottom of your library, and exile one of them.',
    );
    game.choose('Forest', 'Island');
    expect([game.hand('alice'), game.library('alice').at(-1), game.exile('alice')]).toEqual([
      ['Forest'],
      'Island',
      ['Hill Giant'],
    ]);
  });

  test('cards are revealed until one matches', () => {
    const game = withLibrary().effect(
      'Reveal cards from the top of your library until you reveal a creature card. Put that card onto the battlefield and the rest on the bottom of your library in a random order.',
    );
    expect([game.battlefield('alice'), game.library('alice')]).toEqual([
      ['Hill Giant'],
      ['Island', 'Grizzly Bears', 'Swamp', 'Forest'],
    ]);
  });

  test('a milled card is found in the graveyard (701.17c)', () => {
    const game = withLibrary()
      .effect('Mill three cards. You may put a creature card from among them into your hand.')
      .choose(true);
    expect([game.hand('alice'), game.graveyard('alice')]).toEqual([['Hill Giant'], ['Forest', 'Island']]);
  });

  test('one player separates the piles and the other picks (700.3)', () => {
    const game = withLibrary().effect(
      'Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.',
    );
    expect(game.decision().player).toBe('bob');
    game.choose(['Hill Giant'], 'the second pile');
    expect([game.hand('alice'), game.graveyard('alice')]).toEqual([['Forest', 'Island'], ['Hill Giant']]);
  });
});

describe('searching', () => {
  test('a search for a quality may find nothing (701.23b), and one for any card may not (701.23d)', () => {
    const quality = withLibrary().effect('Search your library for a land card, put it into your hand, then shuffle.');
    const any = withLibrary().effect('Search your library for a card, put it into your hand, then shuffle.');
    expect([quality.decision().min, any.decision().min]).toEqual([0, 1]);
  });

  test('the cards found can go to different places', () => {
    const game = withLibrary().effect(
      'Search your library for up to two basic land cards, reveal those cards, put one onto the battlefield tapped and the other into your hand, then shuffle.',
    );
    game.choose(['Forest', 'Swamp'], 'Swamp');
    expect([game.battlefield('alice'), game.hand('alice')]).toEqual([['Swamp'], ['Forest']]);
  });

  test('a card put on top after the shuffle is on top (701.24b)', () => {
    const game = withLibrary({ seed: 7 }).effect(
      'Search your library for a card, then shuffle and put that card on top.',
    );
    expect(game.choose('Swamp').library('alice')[0]).toBe('Swamp');
  });

  test('a library is shuffled even if nothing goes into it (701.24d)', () => {
    expect(withLibrary().effect('Shuffle your graveyard into your library.').events('shuffled')).toHaveLength(1);
  });
});
