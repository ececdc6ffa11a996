import { play } from '../../support/play.js';

/** A made-up card. A creature is 2/2. */
export function card(name, mana_cost, type_line, ...lines) {
  const size = type_line.includes('Creature') || type_line.includes('Vehicle') ? { power: '2', toughness: '2' } : {};
  return { name, mana_cost, type_line, oracle_text: lines.join('\n'), ...size };
}

export const twoFaced = (layout, front, back) => ({
  name: `${front.name} // ${back.name}`,
  layout,
  card_faces: [front, back],
});

/** A game with made-up cards. */
export const playWith = (cards, alice, bob = {}, more = {}) => play({ cards: [cards].flat(), alice, bob, ...more });

export const tappedCount = (game, player = 'alice') => game.player(player).battlefield.filter((it) => it.tapped).length;
