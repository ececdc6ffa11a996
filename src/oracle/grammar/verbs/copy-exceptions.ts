import type { Change } from '../../../model/continuous.js';
import { list, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { grantedAbilities } from '../keywords/expand.js';

const exception: Phrase<Change> = rule<Change>(() => [
  phrase`(it has|they have|the token has) ${grantedAbilities}`((abilities) => ({ kind: 'gain', abilities })),
  word("(it isn't|it's not|the token isn't|the copy isn't) legendary", {
    kind: 'remove',
    quality: 'supertype',
    words: ['Legendary'],
  }),
]);

/** Rule 707.9. */
export const copyExceptions: Phrase<Change[]> = rule(() => [
  phrase`[,] except ${list(exception, 'and')}`((changes) => changes),
]);
