import {
  ANYTHING,
  and,
  compare,
  has,
  IS_SELF,
  IS_YOU,
  not,
  or,
  status,
  whose,
  within,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { Filter } from '../../../model/query.js';
import { its } from '../../binding/it.js';
import { asFilter } from '../../binding/noun.js';
import { self, them } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  list,
  many,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  words,
} from '../../parse/combinators.js';
import { history } from '../events/history.js';
import { statIs } from '../nouns/adjectives.js';
import { anyOne, bareDescription, type Description, description, refine } from '../nouns/descriptions.js';
import { objectFilter, objectPossessive, selfWords } from '../nouns/objects.js';
import { playerFilter } from '../nouns/players.js';
import { party, qualifier } from '../nouns/qualifiers.js';
import { castElsewhere, castOutOf, namedZone, OWN_HAND } from '../nouns/zones.js';
import { ordinal } from '../numbers.js';

// Spells and abilities as they are being cast and activated.

export const SPELL: Filter = and(within('stack'), status('spell'));
export const ACTIVATED: Filter = and(within('stack'), status('activatedAbility'));
export const MANA_ABILITY: Filter = has('keyword', 'mana');

/** "From your graveyard or from exile", "from anywhere other than your hand". */
export const castFrom: Phrase<Filter> = rule<Filter>(() => {
  const one = map(namedZone, castOutOf);
  return [
    phrase`from ${list(one, 'or [from]')}`((filters) => or(...filters)),
    word('from graveyards or libraries', castOutOf({ zones: ['graveyard', 'library'] })),
    phrase`from anywhere other than ${namedZone}`(castElsewhere),
    phrase`from anywhere other than their hand(s)`(() => castElsewhere(OWN_HAND)),
  ];
});

export function asSpell(described: Description): Filter {
  return described.head === 'spell' ? described.filter : refuse('That is no spell.');
}

/** A spell's own words for itself. They work while it is on the stack (113.6d). */
export const thisSpell: Phrase<Filter> = rule(() => [
  map(selfWords, (_, scope) => {
    if (scope.context.resolving) refuse('That is said of a spell before it resolves.');
    scope.worksFrom('stack');
    self(scope);
    return IS_SELF;
  }),
]);

/** A description of spells, which may go on after where they are cast from. */
export const describedSpell: Phrase<Filter> = rule(() => [
  map(description, asSpell),
  phrase`${description} ${castFrom} ${orDefault(many(qualifier), [])}`((it, from, more) =>
    and(asSpell(it), from, ...more),
  ),
]);

/** "The second spell you cast each turn": that many less one have been cast before it. */
function nthSpell(place: number, it: Description, onOwnTurn: boolean, scope: Scope): Filter {
  if (!/ you cast /.test(scope.text)) refuse('It is not clear whose spells are counted.');
  const before = compare(history({ type: 'spellCast', player: IS_YOU, subject: it.quality }), '=', place - 1);
  // Once it has been cast, it is among those counted.
  const isCast: Filter = {
    kind: 'did',
    role: 'subject',
    event: { type: 'spellCast', player: IS_YOU, subject: it.quality, nth: { op: '=', to: place } },
    period: 'thisTurn',
  };
  const isAnyCast: Filter = { kind: 'did', role: 'subject', event: { type: 'spellCast' }, period: 'thisTurn' };
  const turn: Filter[] = onOwnTurn ? [{ kind: 'where', condition: { kind: 'during', turnOf: IS_YOU } }] : [];
  return and(asSpell(it), or(isCast, and(not(isAnyCast), { kind: 'where', condition: before })), ...turn);
}

export const nthSpellEachTurn: Phrase<Filter> = rule(() => [
  phrase`the ${ordinal} ${bareDescription} each turn that mana from ${anyOne} was spent to cast`(
    (place, it, { quality }, scope) =>
      nthSpell(place, refine(it, statIs({ spentFrom: quality }, '>=', 1)), false, scope),
  ),
  phrase`the ${ordinal} ${bareDescription} ${words({ 'each turn': false, 'during each of your turns': true })}`(
    nthSpell,
  ),
]);

/** Spells as a test: "creature spells you cast", "each spell", "red spells and green spells you cast". */
export const spells: Phrase<Filter> = rule(() => [
  aside(
    either(
      phrase`[a|an|each|all] ${describedSpell}`((filter) => filter),
      nthSpellEachTurn,
    ),
  ),
]);

const NAMED_ABILITIES = [
  ...['mana', 'loyalty', 'equip', 'cycling', 'crew', 'ninjutsu', 'exhaust', 'boast', 'power-up'],
  ...['outlast', 'embalm', 'eternalize', 'unearth'],
];

const abilityKind: Phrase<Filter> = rule<Filter>(() => [
  word('[activated]', ANYTHING),
  word('nonmana', not(MANA_ABILITY)),
  map(list(either(...NAMED_ABILITIES.map((name) => word(name, name))), 'or'), (names) => has('keyword', ...names)),
]);

/** The source of an ability: a "creature" is a permanent, and a "creature source" is anywhere. */
const abilitySource: Phrase<Filter> = rule(() => [
  map(
    either(
      objectFilter,
      map(series(objectFilter, 'and|or'), (filters) => or(...filters)),
    ),
    (source, scope) =>
      /\bthat targets?\b/.test(scope.text) ? refuse('It is the ability that targets.') : whose('source', source),
  ),
]);

const abilityQualifier: Phrase<Filter> = rule<Filter>(() => [
  phrase`of ${abilitySource}`((filter) => filter),
  phrase`${playerFilter} activate(s)`((player) => whose('controller', player)),
  phrase`that target(s) ${objectFilter}`((target) => whose('targets', target)),
  phrase`that target(s) ${party}`((target) => whose('targets', target)),
  word("that (aren't mana abilities|isn't a mana ability)", not(MANA_ABILITY)),
]);

/** Activated abilities as a test: "activated abilities of creatures you control", "equip abilities you activate". */
export const activatedAbilities: Phrase<Filter> = rule(() => {
  const qualifiers = orDefault(many(abilityQualifier), []);
  const owner = either<Filter>(
    map(objectPossessive, (noun) => whose('source', asFilter(noun))),
    phrase`${description} '`((it) => whose('source', it.filter)),
    phrase`its`((scope) => whose('source', asFilter(its(scope)))),
    phrase`their`((scope) => whose('source', asFilter(them(scope)))),
  );
  return [
    phrase`[a|an|each] ${abilityKind} ability|abilities ${aside(qualifiers)}`((kind, more) =>
      and(ACTIVATED, kind, ...more),
    ),
    phrase`${owner} ${abilityKind} ability|abilities`((source, kind) => and(ACTIVATED, kind, source)),
    phrase`${abilityKind} costs you pay`((kind) =>
      kind === ANYTHING ? refuse('Which costs?') : and(ACTIVATED, kind, YOU_CONTROL),
    ),
  ];
});

/** "Unless they're mana abilities", or nothing. */
export const butForMana: Phrase<Filter> = rule(() => [
  orDefault(word("unless they're mana abilities", not(MANA_ABILITY)), ANYTHING),
]);
