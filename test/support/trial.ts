import { card, creature, enchantment } from './made-up.js';
import { play } from './play.js';

// Games around one made-up card, Trial, with three plain creatures to try it on.

const RESOLVING = { decisions: 'default', until: 'stackEmpty' };
const CARDS = [
  creature('Small', '1/1', '', { mana_cost: '{R}' }),
  creature('Bird', '3/3', 'Flying', { mana_cost: '{U}' }),
  creature('Large', '5/5', '', { mana_cost: '{R}{G}' }),
];

/** Alice has a sorcery with this text in her hand. */
export const withSpell = (text, { alice = {}, cards = [], ...rest } = {}) =>
  play(
    {
      cards: [card('Trial', 'Sorcery', text), ...CARDS, ...cards],
      alice: { ...alice, hand: ['Trial', ...(alice.hand ?? [])] },
      ...rest,
    },
    RESOLVING,
  );
export const withCards = (cards, setup) => play({ cards: [...cards, ...CARDS], ...setup }, RESOLVING);
export const under = (text, { alice = {}, cards = [], ...rest } = {}) =>
  withCards([enchantment('Trial', text), ...cards], {
    alice: { ...alice, battlefield: ['Trial', ...(alice.battlefield ?? [])] },
    ...rest,
  });
