import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

// What is read of an object that has changed zones.

test('a spell no longer "targets a permanent" that has left the battlefield (115.9b)', () => {
  const cards = [
    card('Jab', 'Instant', 'Jab deals 1 damage to target creature and 1 damage to target player.'),
    card('Parry', 'Instant', 'Counter target spell that targets a permanent you control.'),
    card('Whisk', 'Instant', "Return target creature to its owner's hand."),
  ];
  const game = play({
    cards,
    alice: { hand: ['Jab', 'Whisk'] },
    bob: { hand: ['Parry'], battlefield: ['Hill Giant'] },
  });
  game.cast('Jab', { targets: ['Hill Giant', 'bob'] }).cast('Parry', { targets: ['Jab'] });
  expect(
    game
      .cast('Whisk', { targets: ['Hill Giant'] })
      .resolve()
      .life('bob'),
  ).toBe(19);
});

test('"that card\'s mana value" is not that of what the card has entered as a copy of (608.2h)', () => {
  const raising =
    "Put target creature card from a graveyard onto the battlefield under your control. You lose life equal to that card's mana value.";
  const cards = [
    card('Raise', 'Sorcery', raising),
    creature('Mimic', '0/0', 'You may have this creature enter as a copy of any creature on the battlefield.', {
      mana_cost: '{U}',
    }),
  ];
  const game = play(
    { cards, alice: { hand: ['Raise'], graveyard: ['Mimic'], battlefield: ['Hill Giant'] } },
    { decisions: 'default' },
  );
  expect(game.cast('Raise').resolve().life('alice')).toBe(19);
});

test.each([
  ['Sacrifice this creature', 19],
  ['{T}', 18],
])('an ability that costs "%s" is that of the "equipped creature" only if it stays (602.2b, 701.3d)', (cost, life) => {
  const copying =
    "Whenever an ability of equipped creature is activated, if it isn't a mana ability, copy that ability.";
  const cards = [
    creature('Pinger', '1/1', `${cost}: This creature deals 1 damage to each opponent.`),
    card('Mirror Cuffs', 'Artifact — Equipment', copying),
  ];
  const game = play({ cards, alice: { battlefield: ['Pinger', { card: 'Mirror Cuffs', attachedTo: 'Pinger' }] } });
  expect(game.activate('Pinger').resolve().life('bob')).toBe(life);
});
