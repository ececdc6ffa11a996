import { and, IS_SELF, negate, not, or, slot, within, YOU, YOU_CONTROL, YOU_OWN } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import { addManaCosts, type ManaCost, NO_MANA } from '../../../model/mana.js';
import { type Amount, EACH, type Filter, type Selector, type Stat } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { its } from '../../binding/it.js';

import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  many,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  withText,
  word,
  wrap,
} from '../../parse/combinators.js';
import { amount, perEach, statOf, times } from '../amounts.js';
import { anyOne } from '../nouns/descriptions.js';
import { objectPossessive } from '../nouns/objects.js';
import { manaCost, number, numeral } from '../numbers.js';
import { step, stepsOf } from '../sentences/clauses.js';
import { costPart, playerVerb } from '../tables.js';

function loyaltyOf(text: string): Amount | undefined {
  if (!/^([+-](\d{1,4}|x)|0)$/.test(text)) return undefined;
  const size: Amount = text.endsWith('x') ? { kind: 'x' } : Math.abs(Number(text));
  return text.startsWith('-') ? negate(size) : size;
}

const asCost = (effect: Effect): Cost =>
  effect.kind === 'pay' && !effect.as ? effect.cost : { actions: stepsOf(effect) };

export const basicCostParts: Phrase<Cost> = rule<Cost>(() => [
  phrase`[pay] ${manaCost}`((mana) => ({ mana })),
  word('{t}', { tap: true }),
  word('{q}', { untap: true }),
  map(
    token(({ word: text }) => loyaltyOf(text)),
    (loyalty) => ({ loyalty }),
  ),
  map(step(playerVerb), asCost),
]);

export function addCosts(first: Cost, second: Cost): Cost {
  const shared = Object.keys(second).filter((key) => key in first && key !== 'actions' && key !== 'mana');
  if (shared.length > 0 || (first.mana && second.mana && (first.manaTimes ?? second.manaTimes)))
    refuse('The parts of the cost do not add up.');
  return {
    ...first,
    ...second,
    ...(first.mana && second.mana && { mana: addManaCosts(first.mana, second.mana) }),
    ...(first.actions && second.actions && { actions: [...first.actions, ...second.actions] }),
  };
}

/** A filter that only mentions it, as "another card" does, is no part of what moves. */
const includesSelf = (what: Selector): boolean =>
  what.kind === 'self' || (what.kind === 'union' && what.of.some(includesSelf));

const movesSelf = (action: Effect): boolean =>
  someEffect(action, (step) => step.kind === 'move' && includesSelf(step.what));

/** In "exile a card and pay its mana cost", the card is chosen before the mana is worked out. */
function withEarlyChoice(total: Cost): Cost {
  const { manaOf, actions = [] } = total;
  const first = actions.find(({ as }) => manaOf?.what.kind === 'slot' && as === manaOf.what.slot);
  if (!first?.as) return total;
  if (first.kind !== 'move' || first.what.kind !== 'choose' || first.what.max !== 1)
    return refuse('It is not clear whose cost is paid.');
  const effect = { ...first, what: slot(first.as) };
  const pick = { text: 'a card for the cost', filter: first.what.filter, slot: first.as, min: 1, max: 1, effect };
  return { ...total, actions: actions.filter((action) => action !== first), pick };
}

/** Binds the parts of a cost, which its payer carries out. */
export const asPayer = (parts: Phrase<Cost[]>): Phrase<Cost> =>
  wrap(parts, (bind, scope) => {
    const { targetCount } = scope.state;
    const total = scope
      .with({ resolving: true, actor: YOU, subject: undefined, duration: undefined, aside: false }, bind)
      .reduce(addCosts);
    if (scope.state.targetCount > targetCount) refuse('A cost has no targets.');
    scope.state.selfMoved ||= total.actions?.some(movesSelf);
    return withEarlyChoice(total);
  });

/** "{1}, {T}, Sacrifice a creature". */
export const cost: Phrase<Cost> = rule(() => {
  const oneOf = (options: { text: string; value: Cost }[]): Cost => ({
    either: options.map(({ text, value }) => ({ text, cost: value })),
  });
  const part = withText(costPart);
  return [
    // Two whole costs, and no choice between the middle parts of one.
    asPayer(phrase`${part} , {t} or ${part} , {t}`((first, second): Cost[] => [oneOf([first, second]), { tap: true }])),
    asPayer(many(either(costPart, map(series(part, 'or'), oneOf)), '(,|and|, and)')),
  ];
});

export const GATHERED = 'gathered';

const hasExiledItself = ({ state }: Scope): boolean =>
  state.mentions.some(({ by, movedTo }) => by === 'self' && movedTo === 'exile');

/** Any number of matching objects whose numbers add up to enough. */
export function gathering(text: string, filter: Filter, stat: Stat, atLeast: Amount, how: 'tap' | 'exile'): Cost {
  const what = slot(GATHERED);
  const effect: Effect =
    how === 'tap'
      ? { kind: 'tap', what, player: YOU }
      : { kind: 'move', what, to: { zone: 'exile' }, player: YOU, how };
  return { gather: { text, filter, each: statOf(stat, slot(EACH)), atLeast, slot: GATHERED, effect } };
}

/** Rule 701.4a. */
function behold(quality: Filter, text: string): Cost {
  const one = (filter: Filter): Selector => ({ kind: 'choose', by: YOU, filter: and(filter, quality), min: 1, max: 1 });
  return {
    either: [
      {
        text: `choose ${text} you control`,
        cost: { actions: [{ kind: 'note', action: 'behold', what: one(and(within('battlefield'), YOU_CONTROL)) }] },
      },
      {
        text: `reveal ${text} card`,
        cost: { actions: [{ kind: 'reveal', action: 'behold', player: YOU, what: one(and(within('hand'), YOU_OWN)) }] },
      },
    ],
  };
}

/** X is what the words have defined, or else the player chooses it as they pay (107.3f). */
function payMana(mana: ManaCost, each: Amount, scope: Scope): Effect {
  const player = scope.actor;
  const mandatory = scope.precedes(/^\. If /) && !scope.follows(/\b(may|unless)\b[^.]*$/i);
  if (mana.x === 0)
    return {
      kind: 'pay',
      player,
      cost: each === 1 ? { mana } : { mana, manaTimes: each },
      ...(mandatory && { mandatory }),
    };
  const x = scope.state.x?.(scope);
  // A permanent's "you may pay {X}" is a new choice, whatever X its spell had.
  if (x === undefined || (typeof x === 'object' && x.kind === 'x' && !scope.isSpell && player.kind === 'you')) {
    if (each !== 1) refuse('Nothing says what X is.');
    scope.state.x = () => ({ kind: 'x' });
    return { kind: 'pay', player, cost: { mana }, choosesX: true };
  }
  if (mana.symbols.length > 0 || mana.generic > 0) refuse('X is mixed with other mana.');
  return {
    kind: 'pay',
    player,
    cost: { mana: { ...NO_MANA, generic: mana.x }, manaTimes: times(x, each), writtenAsX: true },
  };
}

export const payVerbs: Phrase<Effect> = rule<Effect>(() => {
  const pay = (paid: Cost, scope: Scope): Effect => ({ kind: 'pay', player: scope.actor, cost: paid });
  const owner = either(
    aside(objectPossessive),
    phrase`its`((scope) => its(scope)),
  );
  return [
    phrase`pay(s) ${manaCost} ${perEach}`(payMana),
    phrase`pay(s) ${manaCost} and ${number} life`((mana, size, scope) =>
      mana.x > 0
        ? refuse('Nothing says what X is.')
        : pay({ mana, actions: [{ kind: 'payLife', player: YOU, amount: size }] }, scope),
    ),
    phrase`pay(s) ${numeral} ${manaCost}`((size, mana, scope) =>
      mana.x > 0 ? refuse('Nothing says what X is.') : payMana(mana, size, scope),
    ),
    phrase`pay(s) ${withText(manaCost)} or ${withText(phrase`${number} life`((size) => size))}`((mana, life, scope) => {
      const options: Cost['either'] = [
        { text: mana.text, cost: { mana: mana.value.x > 0 ? refuse('Nothing says what X is.') : mana.value } },
        { text: life.text, cost: { actions: [{ kind: 'payLife', player: YOU, amount: life.value }] } },
      ];
      return pay({ either: options }, scope);
    }),
    phrase`pay(s) any amount of mana`((scope) =>
      scope.says(/\bX\b.*any amount of mana|^As an additional/)
        ? refuse('X is in use.')
        : scope.did({ kind: 'pay', player: scope.actor, cost: { mana: { ...NO_MANA, x: 1 } }, choosesX: true }, 'paid'),
    ),
    phrase`pay(s) any amount of ${manaCost}`((mana, scope) =>
      scope.says(/\bX\b.*any amount of|^As an additional/) || mana.symbols.length !== 1 || mana.generic + mana.x > 0
        ? refuse('That cannot be paid so.')
        : scope.did(
            { kind: 'pay', player: scope.actor, cost: { mana, manaTimes: { kind: 'x' } }, choosesX: true },
            'paid',
          ),
    ),
    phrase`pay(s) {x} , where x is less than or equal to ${amount}`((mostX, scope) => {
      scope.state.x = () => ({ kind: 'x' });
      return { kind: 'pay', player: scope.actor, cost: { mana: { ...NO_MANA, x: 1 }, mostX }, choosesX: true };
    }),
    phrase`pay(s) ${owner} mana cost`(({ selector }, scope) => pay({ manaOf: { what: selector } }, scope)),
    phrase`pay(s) [an amount of] mana equal to ${amount}`((manaTimes, scope) =>
      pay({ mana: { ...NO_MANA, generic: 1 }, manaTimes }, scope),
    ),
    // Rule 701.59a.
    phrase`collect(s) evidence ${number}`((size, scope) =>
      pay(
        {
          ...gathering(
            'cards with enough mana value in the graveyard',
            and(within('graveyard'), YOU_OWN, ...(hasExiledItself(scope) ? [not(IS_SELF)] : [])),
            'manaValue',
            size,
            'exile',
          ),
          actions: [{ kind: 'performed', how: 'collect evidence', rule: '701.59a', player: YOU }],
        },
        scope,
      ),
    ),
    phrase`behold(s) ${withText(aside(anyOne))}`(({ value, text }, scope) =>
      scope.precedes(/^and \w+ it\b/)
        ? refuse('What is beheld is not remembered.')
        : pay(behold(value.quality, text), scope),
    ),
    phrase`behold ${aside(anyOne)} and exile it`(({ quality }) => {
      const places = or(and(within('battlefield'), YOU_CONTROL), and(within('hand'), YOU_OWN));
      const what: Selector = { kind: 'choose', by: YOU, filter: and(places, quality), min: 1, max: 1 };
      return { kind: 'move', what, to: { zone: 'exile' }, player: YOU, how: 'exile' };
    }),
  ];
});
