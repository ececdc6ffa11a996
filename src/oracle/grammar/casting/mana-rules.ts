import { alter, EVENT_AMOUNT } from '../../../model/build.js';
import type { ManaFreedom } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { EventPattern } from '../../../model/event.js';
import type { ManaType } from '../../../model/mana.js';
import type { Filter } from '../../../model/query.js';
import type { EventChange } from '../../../model/replacement.js';
import { asFilter } from '../../binding/noun.js';
import {
  either,
  given,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { times } from '../amounts.js';
import { innerDuration } from '../durations.js';
import { bareEvent } from '../events/events.js';
import { be, does, type EventPredicate, happening, objectParty } from '../events/happening.js';
import { playerFilter } from '../nouns/players.js';
import { color } from '../nouns/vocabulary.js';
import { howMany, numeral } from '../numbers.js';
import { oneMana } from './mana.js';
import { activatedAbilities, spells } from './spells.js';

// What changes the mana that is produced, spent or lost.

/** What follows "for": "mana", "{C}", "two or more mana" (106.12). */
const tappedFor: Phrase<EventPattern> = rule<EventPattern>(() => {
  const tapped: EventPattern = { type: 'manaAdded', how: 'tap' };
  return [
    word('mana', tapped),
    map(oneMana, (mana) => ({ ...tapped, mana })),
    phrase`${howMany} mana`((amount) => ({ ...tapped, amount })),
  ];
});

export const manaObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${be} tapped for ${tappedFor}`((_, pattern) => (source) => happening(pattern, ['source', source])),
]);

export const manaPlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('tap(s)', 'tapped')} ${objectParty} for ${tappedFor}`(
    (_, source, pattern) => (player) => happening(pattern, ['player', player], ['source', source]),
  ),
]);

const manaType: Phrase<ManaType> = rule<ManaType>(() => [color, word('colorless', 'C')]);

/** What follows "produces". */
const otherMana: Phrase<EventChange> = rule<EventChange>(() => [
  phrase`${either(
    word('twice', 2),
    phrase`${numeral} times`((factor) => factor),
  )} as much of that mana instead`((factor) => ({ kind: 'amount', amount: times(factor, EVENT_AMOUNT) })),
  phrase`${oneMana} instead of any other type and amount`((type) => ({ kind: 'mana', type, amount: 1 })),
  phrase`${oneMana} instead of any other type`((type) => ({ kind: 'mana', type })),
  phrase`${manaType} mana instead [of any other type]`((type) => ({ kind: 'mana', type })),
]);

export const freedom: Phrase<ManaFreedom> = words({ 'mana of any color': 'anyColor', 'mana of any type': 'anyType' });

const spentTo: Phrase<Filter> = rule(() => [
  phrase`to cast ${spells}`((filter) => filter),
  phrase`to (activate|pay the activation costs of) ${activatedAbilities}`((filter) => filter),
]);

export const manaStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`if ${given({ tense: 'present' }, bareEvent)} , (it|that land|that permanent) produces ${otherMana}`(
    ({ patterns }, change) =>
      patterns.map((event) =>
        event.type === 'manaAdded'
          ? { kind: 'replace', event, effect: alter(change) }
          : refuse('That produces no mana.'),
      ),
  ),
  phrase`if ${playerFilter} would lose unspent mana , that mana becomes ${manaType} instead`((players, becomes) => [
    { kind: 'keepMana', players, becomes },
  ]),
]);

export const manaPlayerPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`may spend ${optional(manaType)} mana as though it were ${either<ManaFreedom | ManaType>(
    freedom,
    phrase`${manaType} mana`((type) => type),
  )} ${optional(spentTo)} ${innerDuration}`((from, to, of, _, scope) => [
    { kind: 'manaAs', players: asFilter(scope.subject), to, ...(from && { from }), ...(of && { of }) },
  ]),
  phrase`can spend ${freedom} ${spentTo}`((to, of, scope) => [
    { kind: 'manaAs', players: asFilter(scope.subject), to, of },
  ]),
  phrase`don't|doesn't lose unspent ${optional(list(manaType, 'and|or'))} mana as steps and phases end`(
    (types, scope) => [{ kind: 'keepMana', players: asFilter(scope.subject), ...(types && { types }) }],
  ),
]);
