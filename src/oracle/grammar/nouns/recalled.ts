import { PERMANENT, related, role, SELF } from '../../../model/build.js';
import type { Filter } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import { isSame, mention, outcomeOf, recall, self } from '../../binding/references.js';
import type { Mention, Scope } from '../../binding/scope.js';
import type { Phrase } from '../../parse/combinators.js';
import { phrase, refuse, rule } from '../../parse/combinators.js';
import type { Description } from './descriptions.js';
import { simpleDescription } from './descriptions.js';
import { participle } from './objects.js';

// Definite nouns that find what they mean by describing it: "that nonland card", "the discarded card".

const partsOf = (filter: Filter): string[] =>
  (filter.kind === 'and' ? filter.filters : [filter]).map((part) => JSON.stringify(part));

/** The latest thing of which at least as much was said. */
function described({ quality, plural: isPlural = false, head }: Description, scope: Scope): Noun {
  const wanted = partsOf(quality);
  if (wanted.length < (head === 'permanent' ? 2 : 1)) refuse('A plain noun is read elsewhere.');
  const found = scope.state.mentions.findLast(
    (one) => one.by !== 'self' && one.plural === isPlural && wanted.every((part) => partsOf(one.filter).includes(part)),
  );
  return recall(scope, found ?? refuse(`“${scope.text}” refers to nothing.`));
}

/** What a trigger's own verb, given as its participle, was done to. */
export function ofTrigger(verb: string, isPlural: boolean, scope: Scope): Mention | undefined {
  const stem = /^(discard|sacrific|exploit|cycl|mill)ed$/.exec(verb)?.[1];
  if (
    !stem ||
    outcomeOf(scope, verb) ||
    !scope.says(new RegExp(`^When(?:ever)? [^,]* ${stem}e?s? (?:an?|another|one or more) [^,]*,`))
  )
    return undefined;
  const [found, ...others] = scope.state.mentions.filter(
    ({ by, sort, said }) => by === 'event' && sort === 'object' && !said,
  );
  return found?.plural === isPlural && others.length === 0 ? found : undefined;
}

export const recalledObjects: Phrase<Noun> = rule<Noun>(() => [
  phrase`that|those ${simpleDescription}`(described),
  phrase`the ${participle} ${simpleDescription}`((verb, what, scope) =>
    outcomeOf(scope, verb) ? described(what, scope) : refuse(`Nothing was ${verb}.`),
  ),
  phrase`the ${participle} card|creature|permanent`((verb, scope) =>
    recall(scope, ofTrigger(verb, false, scope) ?? refuse(`Nothing was ${verb}.`)),
  ),
  phrase`the spell you cast`((scope) => {
    const found = scope.state.mentions.find(({ by, selector }) => by === 'event' && isSame(selector, role('subject')));
    return found && scope.says(/^When(?:ever)? you cast [^,]*,(?!.*\bmay cast\b)/)
      ? recall(scope, found)
      : refuse('It does not say which.');
  }),
  phrase`the other creature`((scope) => {
    const found = scope.state.mentions.find(({ by, selector }) => by === 'event' && isSame(selector, role('subject')));
    return found && scope.says(/^Whenever (?:enchanted|equipped|this) creature deals (?:combat )?damage to a creature,/)
      ? recall(scope, found)
      : refuse('It does not say which.');
  }),
  // A name may be that of several: "When Ran and Shaw enter, if you cast them".
  phrase`they|them`((scope) =>
    scope.says(/^When(?:ever)? ~ (?:enter|become|attack|die|deal|leave)\b/) &&
    !scope.state.mentions.some(({ plural, sort }) => plural || sort === 'player')
      ? self(scope)
      : refuse('“Them” refers to nothing.'),
  ),
  // Rule 607.2d. `compileFace` sees that the card has such a choice.
  phrase`the chosen creature|permanent`((scope) =>
    scope.isSpell || scope.bearer.types.length === 0 || scope.says(/\bchooses?\b|\bcopy\b/i)
      ? refuse('Nothing was chosen.')
      : mention(scope, { sort: 'object', plural: false, selector: related('chosen', SELF), filter: PERMANENT }),
  ),
  phrase`that target`((scope) => {
    const found = scope.state.mentions.findLast(({ by }) => by === 'target');
    return found?.sort === 'object' && !found.plural && scope.state.targetCount === 1 && scope.follows(/\bif$/i)
      ? recall(scope, found)
      : refuse('It does not say which.');
  }),
]);
