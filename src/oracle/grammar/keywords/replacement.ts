import type { Ability } from '../../../model/ability.js';
import {
  alter,
  and,
  count,
  has,
  IS_SELF,
  is,
  negate,
  related,
  role,
  SELF,
  sequence,
  slot,
  YOU,
} from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { optional, type Phrase, phrase, rule, written } from '../../parse/combinators.js';
import { bareDescription } from '../nouns/descriptions.js';
import { numeral } from '../numbers.js';
import { expand } from './expand.js';

const entersWith = (size: string | number, kind: string): string => `~ enters with ${size} ${kind} counters on it.`;

/** A keyword whose replacement effect has no wording on any card. */
function replacing(keyword: string, { text }: Scope, event: EventPattern, effect: Effect): Ability[] {
  return [{ kind: 'static', text, keyword, zones: ['battlefield'], effects: [{ kind: 'replace', event, effect }] }];
}

const ENTERS: EventPattern = { type: 'zoneChanged', to: ['battlefield'], result: IS_SELF };
const counters = (counter: string, amount: Amount): Effect =>
  alter({ kind: 'arrival', arrival: { counters: [{ counter, amount }] } });

const COLORS_SPENT: Amount = { kind: 'stat', stat: { spent: 'colors' }, of: SELF };

const entering: Phrase<Ability[]> = rule(() => [
  phrase`sunburst`((scope) => sunburst(scope)),
  phrase`bloodthirst ${numeral}`((size, scope) =>
    expand('bloodthirst', scope, `If an opponent was dealt damage this turn, ${entersWith(size, '+1/+1')}`),
  ),
  phrase`bloodthirst x`((scope) =>
    expand(
      'bloodthirst',
      scope,
      '~ enters with X +1/+1 counters on it, where X is the total damage dealt to your opponents this turn.',
    ),
  ),
  phrase`devour ${optional(written(bareDescription))} ${numeral}`((kind = 'creature', size, scope) =>
    expand(
      'devour',
      scope,
      `As ~ enters, you may sacrifice any number of ${kind === 'Food' ? kind : `${kind}s`}. ~ enters with ${size} +1/+1 counters on it for each ${kind} sacrificed this way.`,
    ).map(countingDevoured),
  ),
  phrase`amplify ${numeral}`((size, scope) =>
    expand(
      'amplify',
      scope,
      `As ~ enters, reveal any number of other cards in your hand that share a creature type with ~. ~ enters with ${size} +1/+1 counters on it for each card revealed this way.`,
    ),
  ),
  phrase`unleash`((scope) =>
    expand(
      'unleash',
      scope,
      'You may have ~ enter with an additional +1/+1 counter on it.',
      "~ can't block as long as it has a +1/+1 counter on it.",
    ),
  ),
  phrase`riot`((scope) =>
    expand(
      'riot',
      scope,
      "As ~ enters, you may have ~ enter with an additional +1/+1 counter on it. If you don't, it gains haste.",
    ),
  ),
  phrase`ravenous`((scope) =>
    expand('ravenous', scope, entersWith('X', '+1/+1'), 'When ~ enters, if X is 5 or more, draw a card.'),
  ),
  phrase`tribute ${numeral}`((size, scope) => replacing('tribute', scope, ENTERS, tribute(size))),
  phrase`compleated`((scope) => {
    const fewer = negate({ kind: 'product', terms: [2, { kind: 'stat', stat: { paid: 'phyrexian' }, of: SELF }] });
    const event: EventPattern = {
      type: 'countersAdded',
      counter: 'loyalty',
      how: 'enter',
      subject: and(IS_SELF, { kind: 'stat', stat: { paid: 'phyrexian' }, op: '>', to: 0 }),
    };
    return replacing(
      'compleated',
      scope,
      event,
      alter({ kind: 'amount', amount: { kind: 'sum', terms: [slot('event.amount'), fewer] } }),
    );
  }),
]);

/** Rule 702.44a. Type-changing effects are ignored, so what counts is what it was as a spell. */
function sunburst(scope: Scope): Ability[] {
  const condition: Condition = { kind: 'matches', what: slot('event.subject'), filter: has('type', 'Creature') };
  return replacing('sunburst', scope, ENTERS, {
    kind: 'if',
    condition,
    yes: counters('+1/+1', COLORS_SPENT),
    no: counters('charge', COLORS_SPENT),
  });
}

/** Rule 702.104a. */
function tribute(size: number): Effect {
  const opponent = and({ kind: 'in', places: ['players'] }, is(related('opponents', YOU)));
  return sequence(
    { kind: 'note', what: { kind: 'choose', by: YOU, filter: opponent, min: 1, max: 1 }, as: 'r1' },
    {
      kind: 'may',
      player: slot('r1'),
      text: 'pay tribute',
      effect: sequence(counters('+1/+1', size), { kind: 'mark', what: SELF, mark: 'tribute', value: 1 }),
    },
  );
}

export const tributeConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`tribute wasn't paid`(() => ({
    kind: 'compare',
    amount: { kind: 'stat', stat: { mark: 'tribute' }, of: SELF },
    op: '=',
    to: 0,
  })),
]);

/** It remembers how many it devoured (702.82b). */
function countingDevoured(ability: Ability): Ability {
  if (ability.kind !== 'static') return ability;
  const value = count(slot('r1'));
  const noting = alter({ kind: 'afterwards', effect: { kind: 'mark', what: role('result'), mark: 'devoured', value } });
  const effects = ability.effects.map((it) =>
    it.kind === 'replace' ? { ...it, effect: sequence(it.effect, noting) } : it,
  );
  return { ...ability, effects };
}

export const replacementKeywords: Phrase<Ability[]> = rule(() => [
  entering,
  phrase`changeling`((scope) => expand('changeling', scope, '~ is every creature type.')),
  phrase`devoid`((scope) => expand('devoid', scope, '~ is colorless.')),
  phrase`absorb ${numeral}`((size, scope) =>
    expand('absorb', scope, `If a source would deal damage to ~, prevent ${size} of that damage.`),
  ),
  phrase`dredge ${numeral}`((size, scope) =>
    expand(
      'dredge',
      scope,
      `As long as there are ${size} or more cards in your library, if you would draw a card, you may instead mill ${size} cards and return this card from your graveyard to your hand.`,
    ),
  ),
  phrase`umbra|totem armor`((scope) =>
    replacing(
      'umbra armor',
      scope,
      { type: 'destroyed', subject: is(related('host', SELF)) },
      sequence(alter({ kind: 'removeDamage' }), alter({ kind: 'afterwards', effect: { kind: 'destroy', what: SELF } })),
    ),
  ),
]);
