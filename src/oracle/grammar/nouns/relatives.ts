import {
  and,
  has,
  is,
  matches,
  not,
  or,
  PERMANENT,
  PLAYER,
  related,
  role,
  slot,
  whose,
  within,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../model/build.js';
import { PERMANENT_TYPES } from '../../../model/card-types.js';
import type { Filter, Selector } from '../../../model/query.js';
import { EACH } from '../../../model/query.js';
import { ANYWHERE, asFilter, type Kind, type Noun } from '../../binding/noun.js';
import { mention, thatPlayer, them } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { aside, type Phrase, phrase, refuse, rule, withText, word, words } from '../../parse/combinators.js';
import { statName, statOf } from '../amounts.js';
import { oneMana } from '../casting/mana.js';
import { castFrom } from '../casting/spells.js';
import { anyOne, located } from './descriptions.js';
import { definiteObjects, objectFilter } from './objects.js';
import { anyPlayer, playerFilter } from './players.js';
import { qualifier } from './qualifiers.js';
import { counters } from './vocabulary.js';

// Nouns and qualifiers that pick things out by how they stand to something already spoken of.

export const relativeQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`that ${playerFilter} control(s)`((player) => whose('controller', player)),
  word('you own or control', or(YOU_OWN, YOU_CONTROL)),
  word('you neither own nor control', not(or(YOU_OWN, YOU_CONTROL))),
  phrase`they control but don't own`((scope) => {
    const player = asFilter(thatPlayer(scope));
    return and(whose('controller', player), not(whose('owner', player)));
  }),
  phrase`except ${objectFilter}`((filter, scope) =>
    / this way$/.test(scope.text) ? not(filter) : refuse('It is not clear what is left out.'),
  ),
  phrase`cast ${castFrom}`((from, scope) => (scope.follows(/\bspell$/) ? from : refuse('Only a spell is cast.'))),
  word("that wasn't cast", not({ kind: 'cast' })),
  phrase`with the same controller`((scope) => {
    const [first, ...more] = scope.state.mentions.filter(({ by }) => by === 'target');
    if (!first || first.plural || more.length > 0 || scope.follows(/\battached\b/)) refuse('The same as what?');
    return whose('controller', is(related('controller', first.refer())));
  }),
  phrase`that shares a permanent type with ${definiteObjects}`(({ selector }) =>
    or(
      ...PERMANENT_TYPES.map((type) =>
        and(has('type', type), { kind: 'where', condition: matches(selector, has('type', type)) }),
      ),
    ),
  ),
  word("you cast but don't own", and(YOU_CONTROL, { kind: 'cast' }, not(YOU_OWN))),
  // Only a permanent or a spell has a controller (108.4).
  phrase`you didn't control`(({ context }) =>
    context.tense === 'would' ? not(and(within('battlefield', 'stack'), YOU_CONTROL)) : refuse('It does not say when.'),
  ),
  // The host may have left, and what was attached to it too (608.2h).
  phrase`that was|were attached to ${definiteObjects}`((host, scope) =>
    host.plural || scope.follows(/\bcards?$/)
      ? refuse('It is not clear what was attached.')
      : and(ANYWHERE, is(related('attachments', host.selector))),
  ),
  phrase`that could enchant ${definiteObjects}`(({ selector }) => ({
    kind: 'where',
    condition: matches(selector, { kind: 'canHost', what: slot(EACH), now: true }),
  })),
  phrase`enchanting ${objectFilter}`((host) => and(has('subtype', 'Aura'), whose('host', host))),
  phrase`${playerFilter} protect(s)`((player) => whose('protector', player)),
  phrase`that could produce ${oneMana}`((type) => ({
    kind: 'where',
    condition: { kind: 'overlap', first: [type], second: { kind: 'couldProduce', what: slot(EACH) } },
  })),
  phrase`with the same ${statName}`((stat, scope) => {
    const [other, ...more] = scope.state.mentions.filter(
      ({ by, sort, said }) => by === 'event' && sort === 'object' && !said,
    );
    if (!other || other.plural || more.length > 0 || !/\btarget \w+[^,]*$/.test(scope.paragraph))
      refuse('The same as what?');
    return { kind: 'stat', stat, op: '=', to: statOf(stat, other.refer()) };
  }),
  phrase`that had [a|an] ${counters} put on it|them this way`((counter, scope) => {
    const put = scope.state.outcomes.findLast(
      ({ effect }) => effect.kind === 'addCounters' && (counter === 'any' || effect.counter === counter),
    );
    return is(slot((put ?? refuse('No counters were put on anything.')).memo.use()));
  }),
  // What is entering is not there yet.
  phrase`you already control`((scope) =>
    scope.follows(/\benters with\b/) ? YOU_CONTROL : refuse('Already, before what?'),
  ),
]);

/** "Each of those creatures with flying", "any of them that are Walls". */
export const someOfThose: Phrase<Noun> = rule(() => [
  phrase`${words({ each: true, any: false })} of ${definiteObjects} ${withText(aside(qualifier))}`(
    (isEach, noun, { value, text }, scope) => {
      if (!noun.plural || !(isEach ? /^(that|with|without|you) / : /^that /).test(text))
        refuse('It does not say which of them.');
      return mention(scope, { ...noun, selector: { kind: 'among', of: noun.selector, filter: value } });
    },
  ),
  phrase`those ${withText(aside(qualifier))}`(({ value, text }, scope) => {
    if (!/^with(out)? /.test(text)) refuse('It does not say which of them.');
    const noun = them(scope);
    return mention(scope, { ...noun, selector: { kind: 'among', of: noun.selector, filter: value } });
  }),
]);

const oneOf = (by: Selector | 'random', kind: Kind, scope: Scope): Noun =>
  scope.context.resolving
    ? mention(scope, { ...kind, selector: { kind: 'choose', by, filter: kind.filter, min: 1, max: 1 } })
    : refuse('Nothing can be chosen here.');

/** What is dealt damage, where that is settled on resolution. */
export const pickedRecipients: Phrase<Noun> = rule(() => [
  phrase`${anyPlayer} chosen at random`((filter, scope) =>
    oneOf('random', { sort: 'player', plural: false, filter }, scope),
  ),
  phrase`${anyOne} chosen at random`((described, scope) =>
    oneOf('random', { sort: 'object', plural: false, filter: located(described, scope) }, scope),
  ),
  phrase`that player or a planeswalker (that player controls|they control)`((scope) => {
    const player = asFilter(thatPlayer(scope));
    const filter = or(and(PLAYER, player), and(PERMANENT, has('type', 'Planeswalker'), whose('controller', player)));
    return oneOf(YOU, { sort: 'either', plural: false, filter }, scope);
  }),
]);

/** After "whenever you cast a spell that targets one or more creatures", those are "those creatures". */
export function mentionTargets(filter: Filter, scope: Scope): void {
  const isOfTrigger =
    scope.follows(/^Whenever [^,]* casts? an? [^,]*spell(?: that|, if it)$/) &&
    /^targets one or more /.test(scope.text);
  if (!isOfTrigger || !scope.says(/\bthose\b/)) return;
  const refer = (): Selector => ({ kind: 'among', of: related('targets', role('subject')), filter });
  scope.addMention({ sort: 'object', plural: true, filter, by: 'other', refer });
}

/** The same for "a single artifact or creature" and "that artifact or creature". */
export function mentionOnlyTarget(filter: Filter, scope: Scope): void {
  const nouns = /a single (\w+ or \w+)/.exec(scope.text)?.[1];
  if (
    !nouns ||
    !scope.follows(/^Whenever [^,]* casts? an? [^,]*spell that$/) ||
    !scope.paragraph.includes(`that ${nouns}`)
  )
    return;
  scope.addMention({
    sort: 'object',
    plural: false,
    filter,
    by: 'other',
    refer: () => related('targets', role('subject')),
  });
}
