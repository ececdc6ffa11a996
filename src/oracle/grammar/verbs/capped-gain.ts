import { CREATURE, has, matches, PLAYER, SELF, sequence, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter, Stat } from '../../../model/query.js';
import { flag, later, map, type Phrase, phrase, refuse, rule, series, words } from '../../parse/combinators.js';
import { amount, statOf } from '../amounts.js';
import { oneMana } from '../casting/mana.js';
import { plainClauses } from '../sentences/clauses.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';

// "You gain life equal to the damage dealt, but not more than …".

/** A number, or one of whatever was dealt the damage, which is a limit only if that is of this kind. */
type Cap = { amount: Amount } | { of: Filter; stat: Stat; isEarlier: boolean };

const cap: Phrase<Cap> = rule<Cap>(() => [
  phrase`the ${words<{ of: Filter; stat: Stat }>({
    "player 's life total": { of: PLAYER, stat: 'life' },
    "planeswalker 's loyalty": { of: has('type', 'Planeswalker'), stat: { counters: 'loyalty' } },
    "creature 's toughness": { of: CREATURE, stat: 'toughness' },
  })} ${flag('before the damage was dealt')}`((measure, isEarlier) => ({ ...measure, isEarlier })),
  phrase`the amount of ${oneMana} spent on x`((spentOnX, scope) =>
    scope.isSpell ? { amount: statOf({ spentOnX }, SELF) } : refuse('It is no spell.'),
  ),
  map(amount, (most) => ({ amount: most })),
]);

export const cappedGain: Phrase<Amendment> = rule(() => [
  phrase`${later(plainClauses)} , but not more [life] than ${series(cap, 'or')}`((bind, caps, scope) => {
    const gain = bind(scope);
    if (gain.kind !== 'gainLife') refuse('No life is gained.');
    const named = caps.map((one) => ({ one, as: scope.loopSlot() }));
    return (previous) => {
      const terms = [gain.amount];
      const noting = amendLast('damage', (damage) => {
        const { to } = damage;
        if (to.kind !== 'slot') refuse('It is not clear what was dealt the damage.');
        const notes: Effect[] = [];
        for (const { one, as } of named) {
          if ('amount' in one) {
            terms.push(one.amount);
            continue;
          }
          const now = statOf(one.stat, to);
          if (one.isEarlier) notes.push({ kind: 'note', amount: now, as });
          terms.push({
            kind: 'if',
            condition: matches(to, one.of),
            yes: one.isEarlier ? slot(as) : now,
            no: gain.amount,
          });
        }
        return sequence(...notes, damage);
      });
      return [...noting(previous), { ...gain, amount: { kind: 'min', terms } }];
    };
  }),
]);
