import { sequence } from '../../../model/build.js';
import { later, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { triggered } from '../sentences/delayed.js';
import { type Amendment, amendLast, instructionOf, sentence } from '../sentences/sentences.js';

/** The ability triggers when the shield is used, and not when it is made (701.19a). */
export const regenerationAmendments: Phrase<Amendment> = rule(() => [
  phrase`when it regenerates this way , ${later(sentence)}`((bind, scope) => {
    const { text } = scope;
    const ability = triggered(text, [], instructionOf(text, bind, scope));
    return amendLast('lasting', (shield) => {
      const [used, ...more] = shield.effects;
      if (used?.kind !== 'replace' || used.event.type !== 'destroyed' || more.length > 0)
        refuse('Nothing regenerates.');
      return { ...shield, effects: [{ ...used, effect: sequence(used.effect, { kind: 'reflexive', ability }) }] };
    });
  }),
]);
