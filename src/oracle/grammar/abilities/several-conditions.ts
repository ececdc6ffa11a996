import type { Ability } from '../../../model/ability.js';
import type { Phrase } from '../../parse/combinators.js';
import { either, phrase, refuse, rule, series, written } from '../../parse/combinators.js';
import { castingChange } from '../casting/cost-changes.js';
import { condition } from '../conditions.js';
import { abilitiesOf, grantedAbilities } from '../keywords/expand.js';
import { subjects } from '../nouns/objects.js';
import { boost } from '../numbers.js';
import { continuousPredicate } from '../tables.js';

/** What is so, which may leave out the verb of the part before, and when. */
interface Part {
  said: string;
  hasVerb: boolean;
  when: string;
}

const part: Phrase<Part> = rule<Part>(() => {
  const when = written(phrase`(if|as long as|unless) ${condition}`((held) => held));
  const elided = either<unknown>(grantedAbilities, boost, castingChange);
  return [
    phrase`${written(
      either<unknown>(
        continuousPredicate,
        phrase`cost(s) ${castingChange}`((it) => it),
      ),
    )} ${when}`((said, held) => ({ said, hasVerb: true, when: held })),
    phrase`${written(elided)} ${when}`((said, held) => ({ said, hasVerb: false, when: held })),
  ];
});

/** "It has lifelink if you control a Cleric, and haste if you control a Warrior" says one thing for each condition. */
export const severalConditions: Phrase<Ability[]> = rule(() => [
  phrase`${written(subjects)} ${series(part, '[,] and')} .`((subject, parts, { text, bearer }) => {
    let verb: string | undefined;
    return parts.flatMap(({ said, hasVerb, when }) => {
      if (hasVerb) verb = said.split(' ')[0];
      const sentence = `${subject} ${hasVerb ? '' : `${verb ?? refuse('It has no verb.')} `}${said} ${when}.`;
      return abilitiesOf(sentence, bearer).map((ability) =>
        ability.kind === 'static' ? { ...ability, text } : refuse('That is done once.'),
      );
    });
  }),
]);
