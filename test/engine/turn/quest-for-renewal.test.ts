import { expect, test } from 'vitest';
import { play } from '../../support/play.js';

const quest = (counters: number) => ({ card: 'Quest for Renewal', counters: { quest: counters } });
const tapped = (card: string) => ({ card, tapped: true });

test('a creature that becomes tapped may add a quest counter; a land does not', () => {
  const game = play({ alice: { battlefield: ['Quest for Renewal', 'Llanowar Elves', 'Forest'] } });
  expect(game.activate('Forest').state.stack).toEqual([]);
  expect(game.activate('Llanowar Elves').resolve().choose(true).counters('Quest for Renewal')).toEqual({ quest: 1 });
});

test('entering tapped is not becoming tapped (603.2e)', () => {
  const game = play({ alice: { battlefield: ['Quest for Renewal', 'Swamp'], hand: ['Diregraf Ghoul'] } });
  game.cast('Diregraf Ghoul').resolve();
  expect(game.tapped('Diregraf Ghoul')).toBe(true);
  expect(game.events('triggered')).toEqual([]);
});

test.each([
  [3, true],
  [4, false],
])("with %i counters, is a creature still tapped after another player's untap step? %s", (counters, stays) => {
  const game = play({ alice: { battlefield: [quest(counters), tapped('Grizzly Bears'), tapped('Forest')] } });
  game.advance('untap', { player: 'bob' });
  expect(game.tapped('Grizzly Bears')).toBe(stays);
  expect(game.tapped('Forest')).toBe(true);
});

test("they untap together with the active player's permanents, and once however many Quests there are (502.3)", () => {
  const game = play({
    alice: { battlefield: [quest(4), quest(4), tapped('Grizzly Bears')], library: ['5 Forest'] },
    bob: { battlefield: ['Mesmeric Orb', tapped('Island')], library: ['5 Island'] },
  }).advance('untap', { player: 'bob' });
  const order = game.events().filter(({ type }) => type === 'untapped' || type === 'triggered');
  expect(order.map(({ type }) => type)).toEqual(['untapped', 'untapped', 'triggered', 'triggered']);
  expect(game.state.stack).toEqual([]);

  const { options } = game.advance('upkeep').decision();
  game.choose(options.map(({ value }) => value)).resolve();
  expect(game.graveyard('alice')).toEqual(['Forest']);
  expect(game.graveyard('bob')).toEqual(['Island']);
});

test('"doesn\'t untap during your untap step" does not apply in another player\'s', () => {
  const setup = { alice: { battlefield: [quest(4), tapped('Deep-Slumber Titan')] } };
  const own = play({ ...setup, turn: { active: 'bob' } }).advance('upkeep', { player: 'alice' });
  expect(own.tapped('Deep-Slumber Titan')).toBe(true);
  expect(own.advance('upkeep', { player: 'bob' }).tapped('Deep-Slumber Titan')).toBe(false);
});
