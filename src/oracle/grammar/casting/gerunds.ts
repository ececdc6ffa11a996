import type { Cost } from '../../../model/cost.js';
import type { Phrase } from '../../parse/combinators.js';
import { rule, wrap } from '../../parse/combinators.js';
import type { Match } from '../../parse/phrase.js';
import { read } from '../../parse/read.js';
import { Refusal } from '../../parse/refusal.js';
import { cost } from './costs.js';

const PLAIN_FORMS = new Map(
  Object.entries({
    paying: 'pay',
    discarding: 'discard',
    sacrificing: 'sacrifice',
    exiling: 'exile',
    removing: 'remove',
    returning: 'return',
    tapping: 'tap',
    revealing: 'reveal',
  }),
);

/** From a verb in "-ing" up to "rather than" or "in addition". */
const gerundWords: Phrase<undefined> = {
  opens: ({ word }) => (PLAIN_FORMS.has(word) ? 'yes' : 'no'),
  match(input, start): Match<undefined>[] {
    const { tokens } = input;
    const end = tokens.findIndex(
      ({ word }, at) => at > start && (word === 'rather' || (word === 'in' && tokens[at + 1]?.word === 'addition')),
    );
    return end < 0 || !PLAIN_FORMS.has(tokens[start]?.word ?? '') ? [] : [{ end, bind: () => undefined }];
  },
};

/** "Paying {1} and sacrificing a creature": a cost, read with its verbs in their plain forms. */
export const gerundCost: Phrase<Cost> = rule(() => [
  wrap(gerundWords, (_, { text, bearer }) => {
    const found = read(
      cost,
      text.replace(/\b[a-z]+ing\b/g, (verb) => PLAIN_FORMS.get(verb) ?? verb),
      bearer,
    );
    if (found instanceof Refusal) throw found;
    return found;
  }),
]);
