import { expect, test } from 'vitest';
import { card } from '../support/made-up.js';
import { play } from '../support/play.js';

const casting = (text, setup) =>
  play(
    { ...setup, cards: [card('Trial', 'Sorcery', text)], alice: { hand: ['Trial'], ...setup.alice } },
    { decisions: 'default', until: 'stackEmpty' },
  );

test('"if you do" is false in a round of a process that skips its step', () => {
  const game = casting(
    "Exile the top card of your library. If it's a permanent card, you may put it onto the battlefield. If you do, repeat this process.",
    { alice: { library: ['Forest', 'Grizzly Bears', 'Shock', 'Island'] } },
  ).cast('Trial');
  expect(game.battlefield('alice')).toEqual(['Forest', 'Grizzly Bears']);
  expect([game.exile('alice'), game.library('alice')]).toEqual([['Shock'], ['Island']]);
});

test('by default a copy of a spell does not copy itself again', () => {
  const game = casting(
    'Target player loses 2 life. That player may copy this spell and may choose a new target for that copy.',
    {},
  );
  expect(game.cast('Trial', 'bob').life('bob')).toBe(16);
});

test('default targets are legal together (601.2c)', () => {
  const game = casting(
    "Choose two target creatures controlled by different players. Return those creatures to their owners' hands.",
    { alice: { battlefield: ['Grizzly Bears', 'Serra Angel'] }, bob: { battlefield: ['Hill Giant'] } },
  ).cast('Trial');
  expect([game.hand('alice'), game.hand('bob')]).toEqual([['Grizzly Bears'], ['Hill Giant']]);
});

test('the default X can be paid whatever the target is', () => {
  const text =
    'This spell costs {2} less to cast if it targets a blue permanent.\nTrial deals X damage to target creature.';
  const game = play(
    {
      cards: [card('Trial', 'Instant', text, { mana_cost: '{X}' })],
      alice: { hand: ['Trial'], mana: '{R}{R}' },
      bob: { battlefield: ['Hill Giant'] },
    },
    { decisions: 'default', until: 'stackEmpty' },
  );
  expect(game.cast('Trial').permanent('Hill Giant').damage).toBe(2);
});

test('"a source of your choice" is by default what is about to deal damage', () => {
  const text = 'The next time a source of your choice would deal damage to you this turn, prevent that damage.';
  const chosen = (setup) => {
    const alice = { battlefield: ['Mountain', 'Hill Giant', 'Grizzly Bears'] };
    const decision = play({ alice, ...setup })
      .effect(text, { player: 'bob' })
      .decision();
    return decision.options.find(({ value }) => [decision.default].flat().includes(value)).name;
  };
  const attack = { turn: { step: 'declareAttackers' }, combat: { attackers: [{ attacker: 'Grizzly Bears' }] } };
  const stack = [{ card: 'Shock', targets: ['bob'] }, { card: 'Fog' }];
  expect([{}, attack, { ...attack, stack }].map(chosen)).toEqual(['Hill Giant', 'Grizzly Bears', 'Shock']);
});
