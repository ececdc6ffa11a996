import { expect, test } from 'vitest';
import { play } from '../../support/play.js';

const OFFER =
  'Search your library for a land card and put it onto the battlefield. Each opponent may search their library for a land card and put it onto the battlefield. For each opponent who searches a library this way, search your library for a land card and put it onto the battlefield. Then each player who searched a library this way shuffles.';

const shufflers = (...choices) =>
  play({ alice: { library: ['3 Forest'] }, bob: { library: ['2 Island'] }, carol: { library: ['2 Swamp'] } })
    .effect(OFFER)
    .choose(...choices)
    .events('shuffled')
    .map(({ player }) => player);

test('each player who made any of several searches shuffles, once (701.24a)', () => {
  expect(shufflers('Forest', true, true, 'Island', 'Swamp', 'Forest', 'Forest')).toEqual(['alice', 'bob', 'carol']);
});

test('a player who declines to search does not shuffle', () => {
  expect(shufflers('Forest', false, true, 'Swamp', 'Forest')).toEqual(['alice', 'carol']);
});
