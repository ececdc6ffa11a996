import { and, compare, IS_YOU } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { aside, given, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { history } from '../events/history.js';
import { objectFilter } from '../nouns/objects.js';
import { plainClauses } from '../sentences/clauses.js';

/** "During any turn you attacked with a Rogue, you may cast that card": for as long as the card stays where it is. */
export const duringAnyTurn: Phrase<Effect> = rule(() => [
  phrase`during any turn you attacked with ${aside(objectFilter)} , ${given({ duration: { kind: 'forever' } }, plainClauses)}`(
    (subject, effect) => {
      if (effect.kind !== 'lasting') refuse('Only a permission comes and goes.');
      const condition = compare(history({ type: 'attacked', player: IS_YOU, subject }), '>=', 1);
      const effects = effect.effects.map((one) =>
        one.kind === 'mayPlay'
          ? { ...one, cards: and(one.cards, { kind: 'where', condition }) }
          : refuse('Only a permission comes and goes.'),
      );
      return { ...effect, effects };
    },
  ),
]);
