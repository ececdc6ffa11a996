import type { Ability } from '../../../model/ability.js';
import { and, has, IS_SELF, is, PLAYER, SELF, slot, status, whose } from '../../../model/build.js';
import { BASIC_LAND_TYPES } from '../../../model/card-types.js';
import type { Effect } from '../../../model/effect.js';
import { type Amount, type Condition, EACH, type Filter } from '../../../model/query.js';
import type { Sought } from '../../../model/verbs.js';
import type { Zone } from '../../../model/zones.js';
import type { Noun } from '../../binding/noun.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  words,
} from '../../parse/combinators.js';
import { perEach, quantity, thatMuch } from '../amounts.js';
import { expand } from '../keywords/expand.js';
import { statIs } from '../nouns/adjectives.js';
import { anyOne, type Description, description, plural, singular } from '../nouns/descriptions.js';
import { definiteObjects, selfWords } from '../nouns/objects.js';
import { playerPossessive, players, YOU_NOUN } from '../nouns/players.js';
import { hasOneOf, possession, wordSet } from '../nouns/qualifiers.js';
import { range } from '../nouns/targets.js';
import { ownedZone } from '../nouns/zones.js';
import { number, numeral } from '../numbers.js';
import { wordOfChoice } from '../statics/identity.js';
import { cardsKind, cardsOrObjects, lastSpread, notYetTaken, stillSpread } from './cards.js';
import { jointly, sharingAWord } from './picks.js';

const cardsOnly = ({ head, filter }: Description): Filter =>
  head === 'card' ? filter : refuse('Only cards are found there.');

const sought: Phrase<Sought> = rule<Sought>(() => [
  map(anyOne, (described) => ({ filter: cardsOnly(described), min: 1, max: 1 })),
  phrase`${range} ${description}`((size, described) => ({
    filter: cardsOnly(size.max === 1 ? singular(described) : plural(described)),
    ...size,
  })),
  phrase`${range} ${description} ${either(jointly, sharingAWord)}`((size, described, together, scope) =>
    / that share /.test(scope.text) && size.max !== 2
      ? refuse('That cannot be said of so many.')
      : { filter: cardsOnly(plural(described)), ...size, together: together(slot(EACH)) },
  ),
  phrase`any card`(() => ({ filter: status('card'), min: 1, max: 1 })),
  phrase`that many ${description}`((described, scope) => ({
    filter: cardsOnly(described),
    min: thatMuch(scope),
    max: thatMuch(scope),
  })),
  phrase`all ${description}`((described) => ({ filter: cardsOnly(plural(described)), min: Number.MAX_SAFE_INTEGER })),
]);

interface Searched {
  zones: Zone[];
  optional?: true;
}

const searched: Phrase<Searched> = rule<Searched>(() => [
  map(list(ownedZone, 'and'), (zones) => ({ zones })),
  map(series(either(ownedZone, word<Zone>('outside the game', 'outside')), 'and/or'), (zones) => ({
    zones,
    optional: true,
  })),
]);

function search(owner: Noun, where: Searched, wanted: Sought[], scope: Scope): Effect {
  const [first] = wanted;
  const kind = wanted.length === 1 && first ? cardsKind(first.max !== 1, first.filter) : cardsKind(true);
  return scope.did(
    {
      kind: 'search',
      player: scope.actor,
      of: owner.selector,
      ...where,
      sought: wanted,
      ...(scope.says(/who searched/) && { searchers: 'searchers' }),
    },
    'found',
    kind,
  );
}

function show(kind: 'reveal' | 'look', what: Noun, scope: Scope): Effect {
  return scope.did(
    { kind, what: notYetTaken(what, scope), player: scope.actor },
    kind === 'look' ? 'looked' : 'revealed',
    what,
  );
}

function dig(how: 'reveal' | 'exile', owner: Noun, count: Amount, until: Description, scope: Scope): Effect {
  const found = scope.loopSlot();
  const effect: Effect = { kind: 'dig', how, player: owner.selector, until: cardsOnly(until), count, found };
  const result = scope.did(effect, how === 'exile' ? 'exiled' : 'revealed', cardsKind(true));
  // With nothing said of any others, "those cards" are all that were turned up.
  if (count !== 1 && scope.says(/those cards/) && !scope.says(/the rest|other cards/)) return result;
  scope.addMention({ ...cardsKind(count !== 1, until.filter), by: 'outcome', refer: () => slot(found) });
  return result;
}

const digging: Phrase<Effect> = rule(() => {
  const how = words({ 'reveal(s)': 'reveal', 'exile(s)': 'exile' });
  const from = either(
    phrase`cards from the top of ${playerPossessive} library until`((owner) => owner),
    phrase`cards from the top of it until`((scope) =>
      scope.follows(/\bshuffle your library, then \w+$/i) ? YOU_NOUN : refuse('It does not say of what.'),
    ),
  );
  const again = word('you|they reveal|exile', undefined);
  return [
    phrase`${how} ${from} ${again} ${aside(anyOne)}`((verb, owner, _, until, scope) =>
      dig(verb, owner, 1, until, scope),
    ),
    phrase`${how} ${from} ${aside(anyOne)} is revealed|exiled`((verb, owner, until, scope) =>
      dig(verb, owner, 1, until, scope),
    ),
    phrase`${how} ${from} ${number} ${aside(description)} are revealed|exiled`((verb, owner, count, until, scope) =>
      dig(verb, owner, count, plural(until), scope),
    ),
    phrase`${how} ${from} ${again} ${quantity} ${aside(description)}`((verb, owner, _, count, until, scope) =>
      dig(verb, owner, count, plural(until), scope),
    ),
    phrase`exile(s) ${from} (you exile|they have exiled|that player has exiled) cards with total mana value ${number} or greater [this way]`(
      (owner, size, scope) => {
        // An unknown card does not match, which warns.
        const until = statIs('manaValue', '>=', 0);
        const effect: Effect = {
          kind: 'dig',
          how: 'exile',
          player: owner.selector,
          until,
          count: size,
          found: scope.loopSlot(),
          byManaValue: true,
        };
        return scope.did(effect, 'exiled', cardsKind(true));
      },
    ),
  ];
});

export const libraryVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`search(es) ${playerPossessive} ${searched} for ${aside(list(sought, 'and|and/or'))}`(search),
  phrase`shuffle(s) [your library|their library]`((scope) => ({ kind: 'shuffle', player: scope.actor })),
  phrase`reveal(s) ${cardsOrObjects}`((what, scope) => show('reveal', what, scope)),
  phrase`look(s) at ${cardsOrObjects}`((what, scope) => show('look', what, scope)),
  digging,
  phrase`${words({ 'scry|scries': 'scry', 'surveil(s)': 'surveil' })} ${either(number, phrase`that many`(thatMuch))} ${perEach}`(
    (kind, size, each, scope) =>
      each === 1
        ? { kind, player: scope.actor, count: size }
        : { kind: 'repeat', times: each, effect: { kind, player: scope.actor, count: size } },
  ),
  phrase`fateseal ${number}`((count, { actor }) => ({
    kind: 'scry',
    player: actor,
    count,
    of: { kind: 'choose', by: actor, filter: and(PLAYER, whose('opponents', is(actor))), min: 1, max: 1 },
  })),
]);

/** "A nonland card from it": from the hand that was revealed. */
export const cardQualifiers: Phrase<Filter> = rule(() => [
  phrase`put onto the battlefield with ${selfWords}`(() => whose('creator', is(SELF))),
  phrase`created with ${definiteObjects}`(({ selector }) =>
    selector.kind === 'self' ? whose('creator', IS_SELF) : refuse('Only its own tokens are known.'),
  ),
  phrase`(each with|that each have) ${possession}`((filter) => filter),
  phrase`with a basic land type`(() => has('subtype', ...BASIC_LAND_TYPES.keys())),
  phrase`of the ${wordSet} of your choice`((set, scope) => hasOneOf(set, wordOfChoice(scope, set))),
  phrase`from it`((scope) => stillSpread(lastSpread(scope) ?? refuse('No hand was shown.'), scope)),
  phrase`in it`((scope) =>
    scope.follows(/\breveals their hand\. [^.]*\bcards?$/)
      ? stillSpread(lastSpread(scope) ?? refuse('No hand was shown.'), scope)
      : refuse('No hand was shown.'),
  ),
]);

export const libraryConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${players} search|searches|searched your|their library this way`((_, scope) => ({
    kind: 'done',
    slot: (outcomeOf(scope, 'found') ?? refuse('Nothing was searched.')).memo.use(),
  })),
]);

/** "Then each player who searched their library this way shuffles." */
export const libraryClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`you may look at ${definiteObjects} for as long as (it remains|they remain) exiled`((cards, scope) =>
    show('look', cards, scope),
  ),
  phrase`each player who searched a|their library this way shuffles`((scope) => {
    const search = outcomeOf(scope, 'found')?.effect;
    if (search?.kind !== 'search' || !search.searchers) refuse('Nothing was searched.');
    return { kind: 'shuffle', player: slot(search.searchers) };
  }),
]);

/** Rule 702.75a. */
export const hideaway: Phrase<Ability[]> = rule(() => [
  phrase`hideaway ${numeral}`((size, scope) =>
    expand(
      'hideaway',
      scope,
      `When this permanent enters, look at the top ${size} cards of your library. Exile one of them face down and put the rest on the bottom of your library in a random order.`,
    ),
  ),
]);
