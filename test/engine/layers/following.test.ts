import { expect, test } from 'vitest';
import { creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

// The layers are worked out again only after a change that an effect could see. Each change here is made and then read
// within one resolution, so nothing else has them worked out in between (611.3a).

const withGolem = (condition: string) =>
  play({
    cards: [creature('Golem', '2/2', `Golem gets +3/+3 as long as ${condition}.`)],
    alice: { battlefield: ['Golem'], library: ['Forest'] },
  });

test.each([
  ['you have 25 or more life', 'You gain 5 life.'],
  ['it is tapped', 'Tap all creatures.'],
  ['there is a land card in your graveyard', 'Mill a card.'],
  ['you have one or more cards in hand', 'Draw a card.'],
  ['it has a charge counter on it', 'Put a charge counter on each creature.'],
  ['an opponent has one or more poison counters', 'Each opponent gets a poison counter.'],
])('"as long as %s" is true at once', (condition, change) => {
  const loss = 'Each opponent loses life equal to the greatest power among creatures you control.';
  expect(withGolem(condition).effect(loss).life('bob')).toBe(18);
  expect(withGolem(condition).effect(`${change} ${loss}`).life('bob')).toBe(15);
});

test('"as long as it is attacking" begins and ends with combat', () => {
  const game = withGolem('it is attacking');
  game.act({ type: 'attack', attackers: ['Golem'] }).act({ type: 'advance', step: 'main2' });
  expect([game.life('bob'), game.pt('Golem')]).toEqual([15, '2/2']);
});
