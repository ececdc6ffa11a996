import { YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import { list, type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { does, type EventPredicate, happening, objectParty } from '../events/happening.js';
import { numeral } from '../numbers.js';
import { changesRule, subjectOf } from '../turns/combat-rules.js';
import { performed } from '../verbs/action-parts.js';

// What other text says of crewing, saddling and stationing (702.122, 702.171, 702.184).

const work: Phrase<string[]> = rule(() => [
  list(words({ 'crew(s) vehicles': 'crew', 'saddle(s) mounts': 'saddle', 'station(s) permanents': 'station' }), 'and'),
]);

export const ridingPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${work} as though its|their power were ${numeral} greater`((keywords, amount, scope) =>
    keywords.map((keyword) => ({ kind: 'rule', rule: 'strongerAtWork', affected: subjectOf(scope), keyword, amount })),
  ),
  phrase`${work} using its|their toughness rather than its|their power`((keywords, scope) =>
    keywords.map((keyword) => ({ kind: 'rule', rule: 'toughnessAtWork', affected: subjectOf(scope), keyword })),
  ),
  phrase`can't crew vehicles`((scope) => changesRule(scope, 'unableToCrew')),
  phrase`can't attack , block , or crew vehicles`((scope) => [
    { kind: 'forbid', event: { type: 'attacked', subject: subjectOf(scope) } },
    { kind: 'forbid', event: { type: 'blocked', subject: subjectOf(scope) } },
    ...changesRule(scope, 'unableToCrew'),
  ]),
]);

export const ridingVerbs: Phrase<Effect> = rule(() => [
  phrase`become(s) saddled [until end of turn]`(({ subject }) =>
    performed('saddle', '702.171b', YOU, subject.selector),
  ),
]);

export const ridingEvents: Phrase<EventPredicate> = rule<EventPredicate>(() =>
  Object.entries({ crewing: does('crew(s)', 'crewed'), saddling: does('saddle(s)', 'saddled') }).map(([how, verb]) =>
    phrase`${verb} ${objectParty}`(
      (_, ridden) => (rider) => happening({ type: 'performed', how }, ['subject', rider], ['source', ridden]),
    ),
  ),
);
