import type { Ability } from '../../../../model/ability.js';
import { IS_YOU, sequence, within, YOU } from '../../../../model/build.js';
import type { StaticEffect } from '../../../../model/continuous.js';
import type { Effect } from '../../../../model/effect.js';
import type { Selector } from '../../../../model/query.js';
import type { Scope } from '../../../binding/scope.js';
import { flag, type Phrase, phrase, refuse, rule, words, written } from '../../../parse/combinators.js';
import { quantity } from '../../amounts.js';
import { does, type EventPredicate, happening } from '../../events/happening.js';
import { abilitiesOf, quotation } from '../../keywords/expand.js';
import { rest } from '../../layouts/sections.js';
import { selfWords } from '../../nouns/objects.js';
import { counterKind } from '../../nouns/vocabulary.js';
import { manaCost } from '../../numbers.js';
import { performed } from '../../verbs/action-parts.js';

// What other text says of escaping, plotting and foretelling.

const counterWords: Phrase<string> = rule(() => [
  written(phrase`${quantity} ${counterKind} counter(s) on it`(() => undefined)),
]);

/** Rules 702.138c-d. */
export const escapeParagraphs: Phrase<Ability[]> = rule<Ability[]>(() => {
  const saying = (scope: Scope, ...texts: string[]): Ability[] =>
    texts.flatMap((text) => abilitiesOf(text)).map((ability) => ({ ...ability, text: scope.text }));
  const ifEscaped = (counters: string): string => `If ~ escaped, ~ enters with ${counters}.`;
  return [
    phrase`${selfWords} escapes with ${counterWords} .`((_, counters, scope) => saying(scope, ifEscaped(counters))),
    phrase`${selfWords} escapes with ${counterWords} . when it enters this way , ${rest}`((_, counters, then, scope) =>
      saying(scope, ifEscaped(counters), `When ~ enters, if ~ escaped, ${then}`),
    ),
    phrase`${selfWords} enters with ${counterWords} . it escapes with ${counterWords} instead .`(
      (_, usual, more, scope) => saying(scope, `~ enters with ${usual} unless ~ escaped.`, ifEscaped(more)),
    ),
    phrase`${selfWords} escapes with ${quotation} .`((_, granted, scope) =>
      saying(scope, `As long as ~ escaped, ~ has "${granted}"`),
    ),
  ];
});

/** Rules 702.143d and 702.170c. */
export const setAsideVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`become(s) ${words({ plotted: 'plotted', foretold: 'foretold' })}`((mark, { subject }) => {
    const what: Selector = { kind: 'among', of: subject.selector, filter: within('exile') };
    const marking: Effect = { kind: 'mark', what, mark, value: 1 };
    return mark === 'plotted' ? sequence(marking, performed('plot', '702.170c', YOU, what)) : marking;
  }),
]);

export const setAsideEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('become(s)', 'became')} plotted`((_, scope) => (card) => {
    if (card.named?.kind === 'self') scope.worksFrom('exile');
    return happening({ type: 'performed', how: 'plot' }, ['subject', card]);
  }),
]);

export const specialActionStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const action = words({
    'plotting cards from your hand costs': 'plot',
    'foretelling cards from your hand costs': 'foretell',
    'unlock costs you pay cost': 'unlock',
  });
  return [
    phrase`${action} ${manaCost} less ${flag("and can be done on any player's turn")}`(
      (keyword, { generic, symbols, x }, isAnyTurn) => {
        if (x + symbols.length > 0 || (isAnyTurn && keyword !== 'foretell'))
          refuse('That action cannot be changed so.');
        const change = { kind: 'rule', affected: IS_YOU, keyword } as const;
        return [
          { ...change, rule: 'specialDiscount', amount: generic },
          ...(isAnyTurn ? [{ ...change, rule: 'specialOnAnyTurn' } as const] : []),
        ];
      },
    ),
  ];
});
