import {
  ANYTHING,
  and,
  compare,
  has,
  IS_SELF,
  IS_YOU,
  is,
  matches,
  or,
  PERMANENT,
  SELF,
  unless,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Condition, Filter } from '../../../model/query.js';
import { BEGAN_TAPPED, type RuleName } from '../../../model/rule-change.js';
import { asFilter } from '../../binding/noun.js';
import type { Phrase } from '../../parse/combinators.js';
import { optional, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { thisSpell } from '../casting/spells.js';
import type { Happening } from '../events/happening.js';
import { anyParty, happening } from '../events/happening.js';
import { selfNoun, selfWords, subjects } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import { counterKind, subtype } from '../nouns/vocabulary.js';
import { numeral, timesOver } from '../numbers.js';

// Statements that set a rule aside for some objects or players.

const ruleFor = (name: RuleName, affected: Filter): StaticEffect[] => [{ kind: 'rule', rule: name, affected }];

export const ruleExceptions: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`all damage is dealt ${optional(phrase`to ${players}`(asFilter))} as though its source had ${words<RuleName>({ infect: 'takesAsInfect', wither: 'takesAsWither' })}`(
    (to, name) => ruleFor(name, to ?? ANYTHING),
  ),
  phrase`damage isn't removed from ${subjects} during cleanup steps`((what) => ruleFor('keepsDamage', asFilter(what))),
  phrase`counters remain on ${selfWords} as it moves to any zone other than a player's hand or library`(() =>
    ruleFor('keepsCounters', IS_SELF),
  ),
  phrase`while an opponent is choosing targets as part of casting a spell they control or activating an ability they control , that player must choose at least one ${subtype} on the battlefield if able`(
    ({ word: type }) => ruleFor('drawsTargets', and(PERMANENT, has('subtype', type))),
  ),
  phrase`${selfWords} can't have more than ${numeral} ${counterKind} counters on it`((_, amount, keyword) => [
    { kind: 'rule', rule: 'counterLimit', affected: IS_SELF, amount, keyword },
  ]),
  phrase`you can't spend mana to cast ${thisSpell}`((of) => [{ kind: 'spendOnly', of, from: or() }]),
  phrase`you may activate [the] loyalty abilities of ${subjects} ${timesOver} ${words({ 'each turn': false, 'this turn': true })} rather than only once`(
    (what, amount, isBrief, scope) => {
      if (isBrief) scope.state.duration = { kind: 'endOfTurn' };
      return [
        {
          kind: 'rule',
          rule: 'activationsPerTurn',
          keyword: 'loyalty',
          affected: and(asFilter(what), YOU_CONTROL),
          amount,
        },
      ];
    },
  ),
  phrase`${subjects} can boast ${timesOver} during each of your turns rather than once`((what, amount) => [
    {
      kind: 'rule',
      rule: 'activationsPerTurn',
      keyword: 'boast',
      affected: and(asFilter(what), { kind: 'where', condition: { kind: 'during', turnOf: IS_YOU } }),
      amount,
    },
  ]),
]);

export const preventionEvents: Phrase<Happening> = rule(() => [
  // Once for each effect that prevents some of what is dealt at once (615.13).
  phrase`damage that would be dealt to ${anyParty} is prevented`((party) => ({
    ...happening({ type: 'damagePrevented' }, ['subject', party]),
    per: ['subject', 'other'],
  })),
]);

export const turnStartConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`${selfNoun} started the turn untapped`((_, scope) => {
    if (!scope.says(/^(at|when)/i)) refuse('Only a triggered ability keeps track of that.');
    const event = { type: 'zoneChanged', to: ['battlefield'] } as const;
    const isNew = matches(SELF, is({ kind: 'past', event, role: 'result', period: 'thisTurn' }));
    const wasUntapped = compare({ kind: 'stat', stat: { mark: BEGAN_TAPPED }, of: SELF }, '=', 0);
    return { kind: 'and', conditions: [wasUntapped, unless(isNew)] };
  }),
]);
