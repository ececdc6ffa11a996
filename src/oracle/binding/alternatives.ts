import type { Effect } from '../../model/effect.js';
import { nounsOf } from './noun.js';
import { slotsOf } from './references.js';
import type { Mention, Scope } from './scope.js';

const nounKey = ({ filter, plural }: Mention): string => String([plural, ...new Set(nounsOf(filter).sort())]);

/** The actor's choice of one option. Where several take the same kind of thing, "that card" is whichever was taken. */
export function eitherOf(options: { text: string; effect: Effect }[], scope: Scope): Effect {
  const { outcomes, mentions } = scope.state;
  const taken = outcomes.flatMap((outcome) => {
    const isOption = options.some(({ effect }) => effect === outcome.effect);
    const mention =
      isOption && mentions.findLast(({ by, filter }) => by === 'outcome' && filter === outcome.kind?.filter);
    return mention ? [{ outcome, mention }] : [];
  });
  scope.state.mentions = mentions.map((mention) => {
    if (!taken.some((one) => one.mention === mention)) return mention;
    const alike = taken.filter((one) => nounKey(one.mention) === nounKey(mention)).map(({ outcome }) => outcome);
    return alike.length > 1 ? { ...mention, refer: () => slotsOf(alike) } : mention;
  });
  return { kind: 'either', player: scope.actor, options };
}
