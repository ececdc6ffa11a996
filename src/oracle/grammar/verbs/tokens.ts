import { ANYTHING, and, has, PERMANENT, status } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Filter } from '../../../model/query.js';
import type { TokenSpec } from '../../../model/verbs.js';
import { type Noun, nounsOf } from '../../binding/noun.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  later,
  many,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  withText,
  words,
} from '../../parse/combinators.js';
import { amount, halved, perEach, quantity, times } from '../amounts.js';
import { condition } from '../conditions.js';
import { abilitiesOf, quotation } from '../keywords/expand.js';
import { objects } from '../nouns/objects.js';
import { cardName } from '../nouns/vocabulary.js';
import { apartFrom, choiceOf } from '../sentences/clauses.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';
import { copyExceptions } from '../statics/copies.js';
import { type Arrival, arrival } from './destinations.js';
import { rounding } from './rounding.js';
import {
  predefinedToken,
  type Token,
  tokenAbilities,
  tokenDescription,
  withAbilities,
  withValues,
} from './token-descriptions.js';

/** Some tokens of one kind, and how later words may call them. */
interface Batch {
  count: Amount;
  token: TokenSpec;
  arrival: Arrival;
  filter: Filter;
}

const described = ({ characteristics: { types, subtypes } }: Token): Filter =>
  and(has('type', ...types), has('subtype', ...subtypes));

const leading: Phrase<Arrival> = rule(() => [
  orDefault(
    words<Arrival>({ tapped: { tapped: true }, 'tapped and attacking': { tapped: true, attacking: true } }),
    {},
  ),
]);

const trailing: Phrase<Arrival> = rule(() => [
  orDefault(
    phrase`[that's|that is|that are] ${aside(arrival)}`((how) => how),
    {},
  ),
]);

type Sort = Omit<Batch, 'count'>;

const copyOf = (original: Noun, except: Extract<TokenSpec, { kind: 'tokenCopy' }>['except'], how: Arrival): Sort => ({
  token: { kind: 'tokenCopy', of: original.selector, ...(except && { except }) },
  arrival: how,
  filter: original.filter,
});

/** "That card", of a permanent that has left, is the card that it became and not the permanent as it last was. */
const asSaid = (original: Noun, scope: Scope): Noun =>
  / of that card\b/.test(scope.text) && !nounsOf(original.filter).includes('card')
    ? { ...original, selector: { kind: 'among', of: original.selector, filter: status('card') } }
    : original;

const sort: Phrase<Sort> = rule<Sort>(() => [
  phrase`${leading} ${tokenDescription} ${trailing}`((first, token, last) => ({
    token,
    arrival: { ...first, ...last },
    filter: described(token),
  })),
  phrase`${leading} token(s) (that's a copy|that are copies|that are each a copy|that's each a copy) of ${objects} ${optional(copyExceptions)} ${orDefault(
    phrase`and that 's|are ${arrival}`((how) => how),
    {},
  )}`((first, original, except, last, scope) => copyOf(asSaid(original, scope), except, { ...first, ...last })),
]);

const batch: Phrase<Batch> = rule<Batch>(() => [
  phrase`${quantity} [additional] ${sort} ${perEach}`((size, kind, each) => ({ ...kind, count: times(size, each) })),
  phrase`a number of ${sort} equal to ${amount}`((kind, count) => ({ ...kind, count })),
  phrase`${cardName} , a|an ${sort}`((name, { token, ...kind }) =>
    token.kind === 'token'
      ? { ...kind, count: 1, token: withValues(token, { name }) }
      : refuse('A copy has the name of its original.'),
  ),
  phrase`${halved} ${sort} ${rounding}`((amount, kind, round) => ({
    ...kind,
    count: { kind: 'divide', amount, by: 2, round },
  })),
]);

export const creating = (token: TokenSpec, count: Amount, scope: Scope, how: Arrival = {}): Effect => ({
  kind: 'create',
  player: scope.actor,
  count,
  token,
  ...(Object.keys(how).length > 0 && { arrival: how }),
});

function create(batches: Batch[], scope: Scope): Effect {
  if (batches.some(({ arrival: how }) => how.controller || how.transformed)) refuse('A token does not enter that way.');
  if (batches.length > 1 && / for each /.test(scope.text)) refuse('It is not clear which tokens are counted.');
  const effects = batches.map(({ token, count, arrival: how }) => creating(token, count, scope, how));
  const [only] = batches.length === 1 ? batches : [];
  const filter = and(PERMANENT, status('token'), only?.filter ?? ANYTHING);
  const effect: Effect = (only && effects[0]) ?? { kind: 'together', effects };
  return scope.did(effect, 'created', { sort: 'object', plural: only?.count !== 1, filter });
}

/** In "a Clue, a Food, and a Treasure token", the last word serves all. */
const shortBatch: Phrase<Batch> = rule(() => [
  batch,
  phrase`a|an ${predefinedToken}`((token) => ({ token, count: 1, arrival: {}, filter: described(token) })),
]);

/** "Create three of those tokens instead". */
const moreOfThose: Phrase<Effect> = rule(() => [
  phrase`create(s) ${quantity} of those tokens`((count, scope) => {
    const earlier = outcomeOf(scope, 'created')?.effect;
    if (earlier?.kind !== 'create') refuse('No tokens were described.');
    const { token, arrival: how } = earlier;
    return creating(token, count, scope, how);
  }),
]);

const emblem: Phrase<Effect> = rule(() => [
  phrase`get(s) an emblem with ${many(quotation, '(and|,|, and)')}`(
    (texts, scope): Effect => ({
      kind: 'emblem',
      player: scope.actor,
      abilities: texts.flatMap((text) => abilitiesOf(text, { types: ['Emblem'], granted: true })),
    }),
  ),
]);

/** The tokens alone, for a replacement effect's "… are created instead". */
export const createdTokens: Phrase<Effect> = rule(() => [map(batch, (one, scope) => create([one], scope))]);

export const tokenVerbs: Phrase<Effect> = rule(() => [
  phrase`create(s) ${batch}`((one, scope) => create([one], scope)),
  phrase`create(s) ${series(shortBatch, 'and')}`(create),
  phrase`create(s) [your choice of] ${series(withText(map(shortBatch, (one, scope) => create([one], scope))), 'or')}`(
    choiceOf,
  ),
  moreOfThose,
  emblem,
]);

const THE_TOKENS = '(it|they|the token|the tokens|that token|those tokens)';

/** Only while the tokens are the last thing spoken of. */
function amendTokens(scope: Scope, change: (effect: Extract<Effect, { kind: 'create' }>) => Effect): Amendment {
  if (scope.state.outcomes.findLast(({ verb }) => verb)?.verb !== 'created') refuse('No token was just created.');
  return amendLast('create', change);
}

export const tokenAmendments: Phrase<Amendment> = rule(() => {
  const subject = words({ [THE_TOKENS]: undefined });
  const size = later(aside(amount));
  return [
    // What the effect says that a token has is a part of its copiable values (111.3).
    phrase`${subject} [each] has|have ${tokenAbilities}`((_, abilities, scope) =>
      amendTokens(scope, ({ token, ...effect }) => ({
        ...effect,
        token:
          token.kind === 'token'
            ? withAbilities(token, abilities)
            : { ...token, except: [...(token.except ?? []), { kind: 'gain', abilities }] },
      })),
    ),
    phrase`its power is equal to ${size} and its toughness is equal to ${size}`((first, second, scope) => {
      const made = outcomeOf(scope, 'created')?.effect ?? refuse('No token was created.');
      const [power, toughness] = [first, second].map((bind) => apartFrom(made, bind, scope));
      return amendTokens(scope, ({ token, ...effect }) =>
        token.kind === 'token' ? { ...effect, token: { ...token, power, toughness } } : refuse('A copy has a size.'),
      );
    }),
    phrase`${subject} enter(s) ${aside(arrival)}`((_, how, scope) =>
      amendTokens(scope, (effect) => ({ ...effect, arrival: { ...effect.arrival, ...how } })),
    ),
    phrase`${cardName} enters ${aside(arrival)}`((name, how, scope) =>
      amendTokens(scope, (effect) =>
        effect.token.kind === 'token' && effect.token.characteristics.name === name
          ? { ...effect, arrival: { ...effect.arrival, ...how } }
          : refuse('No token has that name.'),
      ),
    ),
    phrase`if ${condition} , ${subject} enter(s) ${aside(arrival)}`((held, _, how, scope) =>
      amendTokens(scope, (no) =>
        no.as
          ? refuse('Later words could mean either.')
          : { kind: 'if', condition: held, yes: { ...no, arrival: { ...no.arrival, ...how } }, no },
      ),
    ),
  ];
});
