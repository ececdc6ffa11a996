import {
  and,
  exists,
  has,
  IS_SELF,
  not,
  PERMANENT,
  SELF,
  slot,
  status,
  YOU,
  YOU_CONTROL,
  YOU_OWN,
} from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Condition, Filter, Selector } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import type { Phrase } from '../../parse/combinators.js';
import { many, optional, phrase, refuse, rule, written } from '../../parse/combinators.js';
import { selfWords } from '../nouns/objects.js';
import { cardName, cardType } from '../nouns/vocabulary.js';
import { arrival } from '../verbs/destinations.js';

// Melding (701.42, 712.4).

const YOURS: Filter[] = [YOU_OWN, YOU_CONTROL];

/** The condition that this object and another of that description are both so. "Them" then means the two. */
function bothAre(other: Filter, qualities: Filter[], scope: Scope): Condition {
  const filter = and(other, not(IS_SELF), ...qualities);
  const both: Selector = { kind: 'union', of: [SELF, { kind: 'choose', by: YOU, filter, min: 1, max: 1 }] };
  scope.addMention({ sort: 'object', plural: true, filter: PERMANENT, by: 'other', refer: () => both });
  return { kind: 'and', conditions: [exists(and(PERMANENT, IS_SELF, ...qualities)), exists(filter)] };
}

/** "A creature named …". Only one card is named here, so an "and" is a part of its name. */
const counterpart: Phrase<Filter> = rule(() => [
  phrase`a|an ${cardType} named ${written(many(cardName, 'and'))}`(({ word: type }, name) =>
    and(PERMANENT, has('type', type), has('name', name)),
  ),
]);

export const meldConditions: Phrase<Condition> = rule(() => [
  phrase`you both own and control ${selfWords} and ${counterpart}`((_, other, scope) => bothAre(other, YOURS, scope)),
  phrase`${selfWords} and ${counterpart} are attacking , and you both own and control them`((_, other, scope) =>
    bothAre(other, [...YOURS, status('attacking')], scope),
  ),
]);

export const meldVerbs: Phrase<Effect> = rule(() => [
  phrase`meld them into ${cardName} ${optional(phrase`. it enters ${arrival}`((how) => how))}`((into, how, scope) => {
    const exiled = scope.state.outcomes.findLast(({ verb }) => verb === 'exiled') ?? refuse('Nothing was exiled.');
    return { kind: 'meld', what: slot(exiled.memo.use()), into, ...(how && { arrival: how }) };
  }),
]);
