import type { Ability } from '../../../model/ability.js';
import { alter, compare, IS_SELF, matches, PERMANENT, SELF, sequence, YOU } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { ManaCost } from '../../../model/mana.js';
import type { Amount } from '../../../model/query.js';
import { map, optional, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { times } from '../amounts.js';
import { cost } from '../casting/costs.js';
import { marked } from '../nouns/adjectives.js';
import { manaCost, numeral } from '../numbers.js';
import { plain, taking } from './building.js';
import {
  arriveWith,
  ENTERS,
  ifDone,
  type Keyword,
  may,
  own,
  putCounters,
  SACRIFICE_SELF,
  YOUR_UPKEEP,
} from './parts.js';

// Keywords that act as a turn begins.

const price: Phrase<Cost> = rule<Cost>(() => [map(manaCost, (mana) => ({ mana })), phrase`— ${cost}`((it) => it)]);

/** "{G} or {W}" is chosen for each payment by itself (702.24a), as a hybrid symbol is. */
const eitherMana: Phrase<Cost> = rule(() => [
  phrase`${manaCost} or ${manaCost}`((first, second) => {
    const isOneSymbol = ({ generic, x, symbols }: ManaCost): boolean => generic + x === 0 && symbols.length === 1;
    if (!isOneSymbol(first) || !isOneSymbol(second)) refuse('Each must be one symbol.');
    const types = [...first.symbols, ...second.symbols].flatMap((symbol) => symbol.types);
    return { mana: { ...first, symbols: [{ types }] } };
  }),
]);

const payOrSacrifice = (total: Cost): Effect =>
  ifDone(may('pay its cost', { kind: 'pay', player: YOU, cost: total }), undefined, SACRIFICE_SELF);

/** The action done that many times over, as one action, so that it is paid in full or not at all (702.24a). */
function multiplied(action: Effect, by: Amount): Effect {
  if ('amount' in action && typeof action.amount === 'number') {
    const isSingle = action.kind === 'payLife' || (action.kind === 'addCounters' && action.on.kind === 'self');
    if (isSingle) return { ...action, amount: times(action.amount, by) };
  }
  if (
    action.kind === 'move' &&
    action.what.kind === 'choose' &&
    action.what.min === action.what.max &&
    !action.what.together
  ) {
    const size = times(action.what.min, by);
    return { ...action, what: { ...action.what, min: size, max: size } };
  }
  if (action.kind === 'move' && action.what.kind === 'top') {
    return { ...action, what: { ...action.what, count: times(action.what.count, by) } };
  }
  if (action.kind === 'draw') return { ...action, count: times(action.count, by) };
  // These can always be done.
  if (['addMana', 'flipCoin'].includes(action.kind)) return { kind: 'repeat', times: by, effect: action };
  return refuse('That cost cannot be paid several times over.');
}

function cumulativeUpkeep(keyword: Keyword, { mana, manaTimes = 1, actions }: Cost): Ability[] {
  const age = own({ counters: 'age' });
  const total: Cost = {
    ...(mana && { mana, manaTimes: times(manaTimes, age) }),
    ...(actions && { actions: actions.map((action) => multiplied(action, age)) }),
  };
  const effect = sequence(putCounters('age', 1), payOrSacrifice(total));
  return [keyword.triggers(YOUR_UPKEEP, effect, { condition: matches(SELF, PERMANENT) })];
}

const removeOne = (counter: string): Effect => ({ kind: 'removeCounters', from: SELF, counter, amount: 1 });

/** Rule 702.63. */
function vanishing(keyword: Keyword, size: number | undefined): Ability[] {
  const left = own({ counters: 'time' });
  return [
    ...(size === undefined ? [] : [keyword.asItEnters(arriveWith('time', size))]),
    keyword.triggers(YOUR_UPKEEP, removeOne('time'), { condition: compare(left, '>', 0) }),
    keyword.triggers(
      { type: 'countersRemoved', counter: 'time', subject: IS_SELF, while: compare(left, '=', 0) },
      SACRIFICE_SELF,
    ),
  ];
}

export const upkeepKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  plain('phasing', ({ bare }) => [bare]),
  taking('echo', price, (keyword, total) => [
    keyword.triggers(YOUR_UPKEEP, payOrSacrifice(total), { condition: matches(SELF, marked('echo')) }),
  ]),
  taking('cumulative upkeep', price, cumulativeUpkeep),
  taking('cumulative upkeep', eitherMana, cumulativeUpkeep),
  taking('fading', numeral, (keyword, size) => [
    keyword.asItEnters(arriveWith('fade', size)),
    keyword.triggers(YOUR_UPKEEP, {
      kind: 'if',
      condition: compare(own({ counters: 'fade' }), '>', 0),
      yes: removeOne('fade'),
      no: SACRIFICE_SELF,
    }),
  ]),
  taking('vanishing', optional(numeral), vanishing),
  // Rule 702.145b, e. The engine turns them over as day and night change.
  plain('daybound', (keyword) => [
    keyword.holds({ kind: 'forbid', event: { type: 'transformed', subject: IS_SELF, notHow: 'dayNight' } }),
    keyword.holds({
      kind: 'replace',
      event: { ...ENTERS, while: { kind: 'dayNight', is: 'night' } },
      effect: alter({ kind: 'arrival', arrival: { transformed: true } }),
    }),
  ]),
  plain('nightbound', (keyword) => [
    keyword.holds({ kind: 'forbid', event: { type: 'transformed', subject: IS_SELF, notHow: 'dayNight' } }),
  ]),
]);
