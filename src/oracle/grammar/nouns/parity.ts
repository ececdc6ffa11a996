import { and, or, slot } from '../../../model/build.js';
import { EACH, type Filter } from '../../../model/query.js';
import { type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { statOf } from '../amounts.js';
import { hasParity } from '../count-conditions.js';

export const parity = (rest: number): Filter => ({
  kind: 'where',
  condition: hasParity(statOf('manaValue', slot(EACH)), rest),
});

export const parityQualifiers: Phrase<Filter> = rule(() => [
  phrase`${words({ with: true, without: false })} mana value of the chosen quality`((isWith) => {
    const chose = (word: string): Filter => ({
      kind: 'where',
      condition: { kind: 'overlap', first: [word], second: { kind: 'chosen', set: 'option' } },
    });
    return or(and(chose('odd'), parity(isWith ? 1 : 0)), and(chose('even'), parity(isWith ? 0 : 1)));
  }),
]);
