import { and, not, sequence, slot, status } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { aside, type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { amount, countable, forEach } from '../amounts.js';
import { anyOne, located } from '../nouns/descriptions.js';
import { pick } from './action-parts.js';
import { actorsZone } from './cards.js';
import { destination } from './destinations.js';
import { moving } from './zones.js';

// Verbs whose size comes after them, or is shared with another verb.

type Sized = (size: Amount, scope: Scope) => Effect;

const sized: Phrase<Sized> = rule(() => [
  words<Sized>({
    'gain(s) life': (size, { actor }) => ({ kind: 'gainLife', player: actor, amount: size }),
    'lose(s) life': (size, { actor }) => ({ kind: 'loseLife', player: actor, amount: size }),
    'draw(s) cards': (size, { actor }) => ({ kind: 'draw', player: actor, count: size }),
    'discard(s) cards': (size, scope) =>
      moving(pick(scope.actor, actorsZone('hand', scope), size), { zone: 'graveyard' }, scope.actor, 'discard'),
  }),
]);

export const measuredVerbs: Phrase<Effect> = rule<Effect>(() => [
  // The number is worked out once, before the first verb can change it (608.2h).
  phrase`${sized} and ${sized} equal to ${amount}`((first, second, size, scope) => {
    const noted = slot(scope.loopSlot());
    return sequence({ kind: 'note', amount: size, as: noted.slot }, first(noted, scope), second(noted, scope));
  }),
  phrase`return(s) ${anyOne} ${destination} ${forEach}`((described, to, size, scope) => {
    const filter = located(described, scope);
    return scope.did(moving(pick(scope.actor, filter, size), to, scope.actor), 'returned', {
      sort: 'object',
      plural: true,
      filter,
    });
  }),
  phrase`tap(s) ${anyOne} ${forEach}`((described, size, scope) => {
    const filter = and(located(described, scope), not(status('tapped')));
    return { kind: 'tap', what: pick(scope.actor, filter, size), player: scope.actor };
  }),
  phrase`take(s) an extra turn after this one ${forEach}`((size, { actor }) => ({
    kind: 'extraTurn',
    player: actor,
    count: size,
  })),
  phrase`${words({ 'scry|scries': 'scry', 'surveil(s)': 'surveil' })} a number of cards equal to ${amount}`(
    (kind, size, { actor }) => ({ kind, player: actor, count: size }),
  ),
  phrase`count the number of ${aside(countable)}`((size, scope) => {
    const noted = slot(scope.loopSlot());
    scope.state.thatMuch = { amount: () => noted };
    return { kind: 'note', amount: size, as: noted.slot };
  }),
]);
