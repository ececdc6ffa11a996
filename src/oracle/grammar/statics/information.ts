import { and, whose, within, YOU_OWN } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import { asFilter } from '../../binding/noun.js';
import { flag, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { innerDuration } from '../durations.js';
import { subjects } from '../nouns/objects.js';
import { playerFilter } from '../nouns/players.js';
import { numeral } from '../numbers.js';

// Who may see hidden cards, and how much of a library is searched.

export const informationClauses: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`if ${playerFilter} would search a library , (that player searches|they search|you search) the top ${numeral} cards of that library instead`(
    (affected, amount) => [{ kind: 'rule', rule: 'searchesTopCards', affected, amount }],
  ),
  phrase`you may look at ${subjects} ${innerDuration} ${flag('any time')}`((what, _, isAnyTime, scope) =>
    (isAnyTime || !scope.context.resolving) && what.selector.kind !== 'top'
      ? [{ kind: 'rule', rule: 'seenByYou', affected: asFilter(what) }]
      : refuse('That is done once.'),
  ),
  word('play with your hand revealed', [{ kind: 'rule', rule: 'revealed', affected: and(within('hand'), YOU_OWN) }]),
]);

export const informationPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`play(s) with their|your hand(s) revealed`(({ subject }) => [
    { kind: 'rule', rule: 'revealed', affected: and(within('hand'), whose('owner', asFilter(subject))) },
  ]),
]);
