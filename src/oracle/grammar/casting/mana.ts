import type { ManaRider } from '../../../model/casting.js';
import type { Effect } from '../../../model/effect.js';
import { COLORS, isManaType, type ManaType } from '../../../model/mana.js';
import { list, type Phrase, phrase, rule, token } from '../../parse/combinators.js';
import { perEach } from '../amounts.js';
import { number } from '../numbers.js';

/** "{G}{G}". */
export const manaRun: Phrase<ManaType[]> = token(({ raw }) => {
  const symbols = raw.slice(1, -1).toUpperCase().split('}{');
  return raw.startsWith('{') && symbols.every(isManaType) ? symbols : undefined;
});

export const manaVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`add(s) ${list(manaRun, 'or')} ${perEach}`((options, times, scope) => ({
    kind: 'addMana',
    player: scope.actor,
    mana: { kind: 'listed', options, times },
  })),
  phrase`add(s) ${number} mana of any [one] color`((amount, scope) => ({
    kind: 'addMana',
    player: scope.actor,
    mana: { kind: 'chosen', types: COLORS, amount },
  })),
]);

/** A sentence that travels with mana (106.6), without its full stop. */
export const manaRider: Phrase<ManaRider> = rule(() => []);
