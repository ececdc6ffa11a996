import { ANYTHING, and, is, or, slot, YOU } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Filter } from '../../../model/query.js';
import { isStable } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
} from '../../parse/combinators.js';
import { duration } from '../durations.js';
import {
  anyParty,
  type Happening,
  happening,
  introduce,
  objectParty,
  type Party,
  partyOf,
} from '../events/happening.js';
import { damageKind } from '../events/object-events.js';
import { bareDescription, type Description, singular } from '../nouns/descriptions.js';
import { recipients } from '../nouns/objects.js';
import { qualifier } from '../nouns/qualifiers.js';
import { mixedTargets } from '../nouns/targets.js';
import { wordOfChoice } from './identity.js';

const partyWith = (filter: Filter, sort: Party['sort'] = 'object'): Party => ({
  sort,
  plural: false,
  filter,
  quality: filter,
});

/** It is chosen as the effect begins, and must still fit when it would deal the damage (609.7a-b). */
function chosenSource({ filter }: Description, more: Filter, scope: Scope): Party {
  if (!scope.context.resolving) refuse('Nothing can be chosen here.');
  const memo = scope.memo();
  scope.first({ kind: 'note', what: { kind: 'damageSource', by: YOU, filter: and(filter, more) }, as: memo.as });
  return partyWith(and(is(slot(memo.use())), filter, more));
}

function anyOfThem(parties: Party[]): Party {
  const sorts = new Set(parties.map(({ sort }) => sort));
  return partyWith(or(...parties.map(({ filter }) => filter)), sorts.size === 1 ? parties[0]?.sort : 'either');
}

/** Each source deals damage by itself, however many the words speak of. */
function oneAtATime(party: Party): Party {
  if ((party.atLeast ?? 1) > 1) refuse('A replacement effect cannot count simultaneous events.');
  return { ...party, plural: party.plural && !!party.named, atLeast: undefined };
}

const source: Phrase<Party> = rule(() => [
  phrase`a|an ${bareDescription} of your choice ${orDefault(aside(qualifier), ANYTHING)}`((described, more, scope) =>
    chosenSource(singular(described), more, scope),
  ),
  phrase`sources of the color of your choice`((scope) =>
    partyWith({ kind: 'has', quality: 'color', words: wordOfChoice(scope, 'color') }),
  ),
  phrase`any ${bareDescription}`(({ filter }) => partyWith(filter)),
  map(objectParty, oneAtATime),
  map(series(objectParty, 'and'), anyOfThem),
]);

export const recipient: Phrase<Party> = rule(() => {
  const one = either(
    map(anyParty, oneAtATime),
    map(mixedTargets, partyOf),
    map(recipients, (noun) => (isStable(noun.selector) ? partyOf(noun) : refuse('It is not settled.'))),
  );
  return [one, map(series(one, 'and [to]'), anyOfThem)];
});

/** Who deals damage and who is dealt it, where the words say. */
interface Sides {
  by?: Party;
  to?: Party;
  /** "Dealt to and dealt by". */
  either?: Party;
}

const lasts: Phrase<Sides> = rule(() => [
  map(duration, (found, scope) => {
    scope.state.duration = found;
    return {};
  }),
]);

const sides: Phrase<Sides> = rule(() => {
  const side = either<Sides>(
    phrase`to ${recipient}`((to) => ({ to })),
    phrase`by ${source}`((by) => ({ by })),
    phrase`to and dealt by ${source}`((party) => ({ either: party })),
    lasts,
  );
  return [
    map(orDefault(many(side), []), (found) => {
      const names = found.flatMap(Object.keys);
      return new Set(names).size < names.length ? refuse('It says that twice.') : Object.assign({}, ...found);
    }),
  ];
});

/** What follows "damage": "that would be dealt to you this turn", "a red source of your choice would deal". */
export const damageSides: Phrase<Sides> = rule<Sides>(() => [
  phrase`that would be dealt ${sides}`((found) => found),
  phrase`[that] ${source} would deal ${sides}`((by, found) =>
    found.by ? refuse('It has two sources.') : { by, ...found },
  ),
]);

/** Damage that is about to be dealt. Later words can refer to its source, its recipient and its amount. */
export function damageOf(kind: Partial<EventPattern>, found: Sides, scope: Scope): Happening {
  const pattern: EventPattern = { type: 'damageDealt', ...kind };
  if (found.either) {
    if (found.by || found.to) refuse('It says that twice.');
    const ways = [happening(pattern, ['subject', found.either]), happening(pattern, ['source', found.either])];
    return { patterns: ways.flatMap(({ patterns }) => patterns), parties: [] };
  }
  const described = happening(pattern, ['source', found.by], ['subject', found.to]);
  introduce(described, scope);
  return described;
}

/** What follows "if" or "the next time". */
export const wouldDamage: Phrase<Happening> = rule(() => [
  phrase`${source} would deal ${damageKind} ${sides}`((by, kind, found, scope) =>
    found.by ? refuse('It has two sources.') : damageOf(kind, { by, ...found }, scope),
  ),
  phrase`${damageKind} would be dealt ${sides}`(damageOf),
  phrase`${recipient} would be dealt ${damageKind} ${sides}`((to, kind, found, scope) =>
    found.to ? refuse('It has two recipients.') : damageOf(kind, { to, ...found }, scope),
  ),
]);
