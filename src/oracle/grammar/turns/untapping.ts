import type { Ability } from '../../../model/ability.js';
import { and, IS_SELF, is, related, SELF, sequence, whose, YOU, YOU_CONTROL } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { self } from '../../binding/references.js';
import { aside, either, later, optional, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import { description, located } from '../nouns/descriptions.js';
import { selfNoun, subjects } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';
import { number } from '../numbers.js';
import { instructionOf, sentences } from '../sentences/sentences.js';
import { fixedSet, subjectOf } from './combat-rules.js';

// What untaps in the untap step, and exerting (502.3, 701.43).

const staysTapped = (subject: Filter): StaticEffect[] => [
  { kind: 'forbid', event: { type: 'untapped', subject, how: 'untapStep' } },
];

const CONTROLLERS = "(its controller 's|their controller 's|their controllers ')";

export const untapPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const controllers = word(CONTROLLERS, undefined);
  return [
    phrase`doesn't|don't untap during ${controllers} untap step(s)`((_, scope) => staysTapped(subjectOf(scope))),
    phrase`doesn't|don't untap during your untap step(s)`((scope) =>
      staysTapped(and(asFilter(scope.subject), YOU_CONTROL)),
    ),
    phrase`doesn't|don't untap during ${controllers} next untap step(s)`((_, scope) => {
      // "Each attacking creature" is no longer attacking by then.
      const what = fixedSet(scope.subject.selector, scope);
      scope.state.duration = { kind: 'duringNext', period: 'untap', player: related('controller', what) };
      return staysTapped(is(what));
    }),
    phrase`doesn't|don't untap during ${aside(playerPossessive)} next untap step`(({ selector: player }, scope) => {
      scope.state.duration = { kind: 'duringNext', period: 'untap', player };
      return staysTapped(subjectOf(scope));
    }),
    phrase`untap(s) during each other player's untap step`((scope) => [
      { kind: 'rule', rule: 'untapWithOthers', affected: asFilter(scope.subject) },
    ]),
  ];
});

export const untapPlayerPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`can't untap more than ${number} ${description} during your|their untap step(s)`((amount, described, scope) => {
    const affected = and(located(described, scope), whose('controller', asFilter(scope.subject)));
    return [{ kind: 'rule', rule: 'untapLimit', affected, amount }];
  }),
]);

export const untapClauses: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`untap ${subjects} during each other player's untap step`((what) => [
    { kind: 'rule', rule: 'untapWithOthers', affected: asFilter(what) },
  ]),
  phrase`you may choose not to untap ${selfNoun} during your untap step`(() => [
    { kind: 'rule', rule: 'mayStayTapped', affected: IS_SELF },
  ]),
]);

/** Rule 701.43a. */
const exertSelf = (text: string): Effect[] => [
  {
    kind: 'lasting',
    text,
    effects: staysTapped(IS_SELF),
    duration: { kind: 'duringNext', period: 'untap', player: YOU },
  },
  { kind: 'performed', how: 'exert', rule: '701.43a', player: YOU, subject: SELF },
];

export const exertCost: Phrase<Cost> = rule<Cost>(() => [
  phrase`exert ${selfNoun}`((_, scope) => ({ actions: exertSelf(scope.text) })),
]);

/** Rule 701.43d. */
export const exertParagraph: Phrase<Ability[]> = rule<Ability[]>(() => {
  const onlyIf = optional(phrase`if ${condition} ,`((held) => held));
  const whenYouDo = optional(phrase`when you do , ${later(sentences)}`((bind, { text }) => ({ bind, text })));
  return [
    phrase`${onlyIf} you may exert ${either(selfNoun, phrase`it`(self))} as it|he|she attacks . ${whenYouDo}`(
      (held, _, linked, scope) => {
        const { text } = scope;
        const steps = exertSelf('It is exerted.');
        if (linked) {
          scope.state.clause++;
          const body = instructionOf(linked.text, linked.bind, scope);
          steps.push({ kind: 'reflexive', ability: { kind: 'triggered', text: linked.text, zones: [], on: [], body } });
        }
        const effect: Effect = { kind: 'may', player: YOU, text: 'exert it as it attacks', effect: sequence(...steps) };
        const effects: StaticEffect[] = [{ kind: 'asItAttacks', effect }];
        return [{ kind: 'static', text, zones: ['battlefield'], effects, ...(held && { condition: held }) }];
      },
    ),
  ];
});
