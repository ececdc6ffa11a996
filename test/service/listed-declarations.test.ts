import { expect, test } from 'vitest';
import { arbiter, play } from '../support/play.js';

const banner = (text) => ({
  name: 'Banner',
  type_line: 'Enchantment',
  oracle_text: `At the beginning of combat on your turn, ${text}`,
});
const board = (text, ...others) =>
  play({ cards: [banner(text)], alice: { battlefield: ['Banner', { card: 'Hill Giant', id: 'giant' }, ...others] } });
const listed = (game, type, player) => game.legalActions(player).find(({ action }) => action.type === type);

test('an attack has the creatures that a trigger will force to attack (508.1d)', () => {
  const game = board('creatures you control attack this turn if able.');
  const { action } = listed(game, 'attack');
  expect(action.attackers).toEqual([{ attacker: 'giant', defender: 'bob' }]);
  expect(game.act(action).advance('end').life('bob')).toBe(17);
});

test('its candidates are those that will be there', () => {
  const game = board('tap all Giants. Create a 1/1 red Goblin creature token with haste.');
  const [goblin, ...others] = listed(game, 'attack').candidates;
  expect(others).toEqual([]);
  expect(game.attack(goblin.id).advance('end').life('bob')).toBe(19);
});

test('a choice on the way does not matter if the attack is legal after every answer', () => {
  expect(
    listed(board('target creature gets +1/+1 until end of turn.', 'Grizzly Bears'), 'attack').action.attackers,
  ).toEqual([]);
});

test('an attack that some answer makes illegal is left out, with a warning', () => {
  const { state } = board('target creature attacks this turn if able.', 'Grizzly Bears');
  const { actions, warnings } = arbiter.legalActions(arbiter.parseActions({ state }));
  expect(actions.map(({ action }) => action.type)).toEqual(['pass']);
  expect(warnings.map(({ code }) => code)).toEqual(['declaration_not_listed']);
});

test('a block has what a trigger will require, of other defending players too (509.1c)', () => {
  const text = 'Whenever you attack, creatures your opponents control block this turn if able.';
  const game = play({
    cards: [{ ...banner(''), oracle_text: text }],
    alice: { battlefield: ['Banner', 'Hill Giant', 'Craw Wurm'] },
    bob: { battlefield: ['Grizzly Bears'] },
    carol: { battlefield: ['Llanowar Elves'] },
  }).attack({ attacker: 'Hill Giant', defender: 'bob' }, { attacker: 'Craw Wurm', defender: 'carol' });
  game.act(listed(game, 'block', 'bob').action).advance('end');
  expect([game.graveyard('bob'), game.graveyard('carol')]).toEqual([['Grizzly Bears'], ['Llanowar Elves']]);
});
