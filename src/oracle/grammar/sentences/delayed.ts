import type { Body, TriggeredAbility } from '../../../model/ability.js';
import { IS_YOU, is, PERMANENT, related, sequence, slot, YOU } from '../../../model/build.js';
import type { Duration } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import { MAIN_STEPS } from '../../../model/steps.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { its } from '../../binding/it.js';
import { nounsOf } from '../../binding/noun.js';
import { isSame, thatPlayer } from '../../binding/references.js';
import type { Mention, Scope } from '../../binding/scope.js';
import {
  either,
  given,
  later,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  type Unbound,
  word,
  words,
  wrap,
} from '../../parse/combinators.js';
import { paidAtAll } from '../casting/payments.js';
import { condition, outcomeCondition, steps } from '../conditions.js';
import { event } from '../events/events.js';
import type { Happening } from '../events/happening.js';
import { noteQuantity } from '../features.js';
import { preventionConditions } from '../statics/replacing.js';
import { outcomeConditions } from '../this-way.js';

import { excessConditions } from '../verbs/damage.js';
import { libraryConditions } from '../verbs/library.js';
import { zoneConditions } from '../verbs/zones.js';
import { plainClauses, step } from './clauses.js';
import { didIt } from './did-it.js';
import { modalBody } from './modes.js';
import { uses } from './provided.js';
import { instructionOf, sentence, sentencesToLast } from './sentences.js';

/** "The next end step", "your next upkeep". */
const nextStep: Phrase<EventPattern> = rule<EventPattern>(() => [
  word('at [the] end of combat', { type: 'stepBegan', steps: ['endCombat'] }),
  phrase`at the beginning of ${words<Omit<EventPattern, 'type'>>({
    'the next end step': { steps: ['end'] },
    'your next end step': { steps: ['end'], player: IS_YOU },
    'the next combat': { steps: ['beginCombat'] },
    'the next cleanup step': { steps: ['cleanup'] },
    'your next upkeep': { steps: ['upkeep'], player: IS_YOU },
    "the next [turn's] upkeep": { steps: ['upkeep'] },
    'your next main phase': { steps: ['main1', 'main2'], player: IS_YOU },
    'your next first|precombat main phase': { steps: ['main1'], player: IS_YOU },
    'your next draw step': { steps: ['draw'], player: IS_YOU },
  })}`((fields) => ({ type: 'stepBegan', ...fields })),
  phrase`at the beginning of (that player 's|their) next ${steps}`((which, scope) => {
    const player = scope.follows(/\bits owner's control$/)
      ? related('owner', its(scope).selector)
      : thatPlayer(scope).selector;
    return someNode(player, (node) => 'slot' in node && String(node.slot).startsWith('event.')) || which.length > 1
      ? refuse('That player is not remembered.')
      : { type: 'stepBegan', steps: which, player: is(player) };
  }),
]);

const stepOfThisTurn: Phrase<EventPattern> = words<EventPattern>({
  "at this turn's next end of combat": { type: 'stepBegan', steps: ['endCombat'] },
  'at the beginning of the next main phase this turn': { type: 'stepBegan', steps: MAIN_STEPS },
  'at the beginning of your next main phase this turn': { type: 'stepBegan', steps: MAIN_STEPS, player: IS_YOU },
  'at the beginning of the next combat [phase] this turn': { type: 'stepBegan', steps: ['beginCombat'] },
});

const stepOfNextTurn: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`at the beginning of the ${steps} on|of your next turn`((which) =>
    which.length > 1 ? refuse('That is several steps.') : { type: 'stepBegan', steps: which, player: IS_YOU },
  ),
]);

export const triggered = (
  text: string,
  on: EventPattern[],
  body: Body,
  more?: Partial<TriggeredAbility>,
): TriggeredAbility => ({
  kind: 'triggered',
  text,
  zones: [],
  on,
  body,
  ...more,
});

/** The event that a delayed ability waits for takes over the event's slots, so what they hold now is noted first. */
function keepEventParts(scope: Scope, isOverwritten: (slotName: string) => boolean): void {
  const isAtRisk = (node: object): boolean =>
    'slot' in node && String(node.slot).startsWith('event.') && isOverwritten(String(node.slot));
  scope.state.mentions = scope.state.mentions.map((found) => {
    const { selector } = found;
    if (!selector || !someNode(selector, isAtRisk)) return found;
    const memo = scope.memo();
    if (memo.as) scope.first({ kind: 'note', what: found.refer(), as: memo.as });
    return { ...found, refer: () => slot(memo.use()) };
  });
  const { thatMuch } = scope.state;
  if (!thatMuch?.ofEvent) return;
  const memo = scope.memo();
  if (memo.as) scope.first({ kind: 'note', amount: thatMuch.amount(), as: memo.as });
  scope.state.thatMuch = { amount: () => slot(memo.use()) };
}

/** Before the words of an ability that waits for a step. A card that did not enter after all is not "it" (603.7c). */
function awaitStep(scope: Scope): void {
  keepEventParts(scope, (name) => name === 'event.player');
  if (/\bsacrifice/i.test(scope.text)) return;
  scope.state.mentions = scope.state.mentions.map((one) =>
    one.by === 'target' && one.movedTo === 'battlefield' && nounsOf(one.filter).includes('card')
      ? { ...one, refer: () => ({ kind: 'among', of: one.refer(), filter: PERMANENT }) }
      : one,
  );
}

/** Its targets, if any, are chosen for the ability that makes it. */
function atStep(text: string, pattern: EventPattern, bind: Unbound<Effect>, scope: Scope): Effect {
  awaitStep(scope);
  const body: Body = { kind: 'instruction', text, targets: [], effect: bind(scope) };
  return { kind: 'delayed', ability: triggered(text, [pattern], body, { per: [] }) };
}

const THIS_TURN: Duration = { kind: 'endOfTurn' };

function inYourNextTurn(pattern: EventPattern, bind: Unbound<Effect>, scope: Scope): Effect {
  const { text } = scope;
  awaitStep(scope);
  const ability = triggered(text, [pattern], instructionOf(text, bind, scope), { per: [], inLaterTurn: true });
  return { kind: 'delayed', ability, duration: { kind: 'endOfNextTurn', player: YOU }, once: true };
}

function onEvent(
  happens: Unbound<Happening>,
  held: Unbound<Condition | undefined>,
  bind: Unbound<Effect>,
  scope: Scope,
  duration?: Duration,
): Effect {
  const { text } = scope;
  const isFollowUp = scope.follows(/\."?$/);
  keepEventParts(scope, () => true);
  const { patterns, per, parties, perUnit } = scope.with({ duration: undefined }, happens);
  if (perUnit || parties.some(([, party]) => (party.atLeast ?? 1) > 1)) refuse('It counts several things.');
  const hasEntered = scope.state.outcomes.some(
    ({ effect }) => effect.kind === 'move' && effect.to.zone === 'battlefield',
  );
  if (hasEntered && patterns.some(({ to }) => to?.includes('battlefield')) && parties.some(([, party]) => party.named))
    refuse('It has entered already.');
  const more = { per, condition: held(scope) };
  // "When you next cast" and "when it dies" happen once (603.7b).
  const once = /^when |^(?!whenever )[^,]* when [^,]*$/i.test(text) || undefined;
  // With no duration it waits for one thing to happen to something that was just spoken of.
  const isAboutOne = parties.some(([, party]) => party.named && party.sort === 'object') && isFollowUp;
  if (!duration && !(once && isAboutOne)) refuse('It does not say for how long.');
  if (
    duration &&
    duration.kind !== 'endOfTurn' &&
    duration.kind !== 'endOfCombat' &&
    !(duration.kind === 'endOfNextTurn' && duration.player.kind === 'you') &&
    !(duration.kind === 'until' && duration.event.type === 'turnBegan')
  )
    refuse('A delayed ability cannot last that long.');
  return {
    kind: 'delayed',
    ability: triggered(text, patterns, instructionOf(text, bind, scope), more),
    duration,
    once,
  };
}

/** What a delayed ability does is not yet done when the next sentence is. */
const closed = (inner: Phrase<Effect>): Phrase<Effect> =>
  wrap(inner, (bind, scope) => {
    const { mentions, outcomes } = scope.state;
    const effect = bind(scope);
    const unborn = (one: Mention): Mention => ({ ...one, refer: () => refuse('That belongs to the delayed ability.') });
    const inside = scope.state.mentions
      .slice(mentions.length)
      .filter(({ by, firstClause }) => by !== 'self' && firstClause > (mentions.at(-1)?.clause ?? 0));
    scope.state.mentions = [...mentions.map((one) => (one.by === 'event' ? unborn(one) : one)), ...inside.map(unborn)];
    scope.state.outcomes = outcomes;
    return effect;
  });

/** Puts a sentence in the delayed ability before it, if it needs that one's result or changes what that one returns. */
export function withinDelayed(last: Effect, next: Effect): Effect | undefined {
  if (last.kind === 'if' && last.yes && !last.no) {
    const yes = withinDelayed(last.yes, next);
    return yes && { ...last, yes };
  }
  if (last.kind !== 'delayed' || last.ability.body.kind !== 'instruction') return undefined;
  const { body } = last.ability;
  const changed = next.kind === 'lasting' && next.effects[0]?.kind === 'modify' ? next.effects[0].affected : undefined;
  const isNeeded = (part: Effect): boolean =>
    (part.as !== undefined && uses(next, part.as)) ||
    (part.kind === 'move' && part.to.zone === 'battlefield' && isSame(changed, part.what));
  if (!someEffect(body.effect, isNeeded)) return undefined;
  return { ...last, ability: { ...last.ability, body: { ...body, effect: sequence(body.effect, next) } } };
}

/** Rule 603.7. */
export const delayedTrigger: Phrase<Effect> = rule(() => {
  const intervening = later(optional(phrase`if ${condition} ,`((held) => held)));
  const rest = later(either(given({ delayed: true }, sentencesToLast), closed(sentence)));
  const postponed = step(
    phrase`${later(plainClauses)} ${nextStep}`((bind, pattern, scope) =>
      / then |\. If /.test(scope.text)
        ? refuse('It is not clear what is delayed.')
        : atStep(scope.text, pattern, bind, scope),
    ),
  );
  return [
    // What is exiled "and" returned later is exiled now.
    phrase`${plainClauses} and ${postponed}`((first, second) =>
      first.kind === 'move' && first.to.zone === 'exile' ? sequence(first, second) : refuse('All of it is delayed.'),
    ),
    // A clause with a subject of its own is delayed by itself.
    phrase`${plainClauses} , and ${postponed}`((first, second, { text }) =>
      /^[^,]*, and you /.test(text) ? sequence(first, second) : refuse('All of it is delayed.'),
    ),
    postponed,
    step(
      phrase`${later(plainClauses)} ${nextStep} , then ${later(plainClauses)}`((first, pattern, second, scope) =>
        atStep(scope.text, pattern, (inner) => sequence(first(inner), second(inner)), scope),
      ),
    ),
    phrase`${plainClauses} , then ${postponed}`((first, second) => sequence(first, second)),
    step(
      phrase`${nextStep} , ${intervening} ${rest}`((pattern, held, bind, scope) => {
        const { text } = scope;
        awaitStep(scope);
        const test = held(scope);
        if (test && scope.precedes(/^\. (?:Otherwise|If)/)) refuse('Later words answer the “if”.');
        return {
          kind: 'delayed',
          ability: triggered(text, [pattern], instructionOf(text, bind, scope), {
            per: [],
            ...(test && { condition: test }),
          }),
        };
      }),
    ),
    step(
      phrase`at the beginning of each combat this turn , ${rest}`((bind, scope) => {
        const { text } = scope;
        keepEventParts(scope, (name) => name === 'event.player');
        const ability = triggered(
          text,
          [{ type: 'stepBegan', steps: ['beginCombat'] }],
          instructionOf(text, bind, scope),
          { per: [] },
        );
        return { kind: 'delayed', ability, duration: THIS_TURN };
      }),
    ),
    step(
      phrase`when|whenever ${later(event)} this turn , ${intervening} ${rest}`((happens, held, bind, scope) =>
        onEvent(happens, held, bind, scope, THIS_TURN),
      ),
    ),
    step(
      phrase`when|whenever ${later(event)} , ${intervening} ${rest}`((happens, held, bind, scope) =>
        onEvent(happens, held, bind, scope, scope.context.duration),
      ),
    ),
    step(
      phrase`${later(plainClauses)} when ${later(event)}`((bind, happens, scope) =>
        /,|\bit\b/.test(scope.text) || scope.follows(/ at the beginning of .*\.$/)
          ? refuse('It is not clear what is delayed.')
          : onEvent(happens, () => undefined, bind, scope),
      ),
    ),
    // The condition is a part of what is delayed.
    step(
      phrase`${later(plainClauses)} ${nextStep} if ${later(condition)}`((bind, pattern, held, scope) =>
        / then |, and /.test(scope.text)
          ? refuse('It is not clear what is delayed.')
          : atStep(
              scope.text,
              pattern,
              (inner) => {
                const yes = bind(inner);
                return { kind: 'if', condition: held(inner), yes };
              },
              scope,
            ),
      ),
    ),
    step(
      phrase`${nextStep} , ${later(modalBody)}`((pattern, bind, scope) => {
        const { text } = scope;
        awaitStep(scope);
        return { kind: 'delayed', ability: triggered(text, [pattern], bind(scope), { per: [] }) };
      }),
    ),
    step(
      phrase`${stepOfThisTurn} , ${rest}`((pattern, bind, scope) => {
        const { text } = scope;
        awaitStep(scope);
        const ability = triggered(text, [pattern], instructionOf(text, bind, scope), { per: [] });
        return { kind: 'delayed', ability, duration: THIS_TURN, once: true };
      }),
    ),
    step(phrase`${stepOfNextTurn} , ${rest}`((pattern, bind, scope) => inYourNextTurn(pattern, bind, scope))),
    step(
      phrase`${later(plainClauses)} ${stepOfNextTurn}`((bind, pattern, scope) =>
        / then |\btarget\b/.test(scope.text)
          ? refuse('It is not clear what is delayed.')
          : inYourNextTurn(pattern, bind, scope),
      ),
    ),
  ];
});

/** "When you discard a card this way" would trigger for each of several, so it is read only where there is one (603.12a). */
const reflexiveOutcome: Phrase<Condition> = rule(() => [
  map(either(outcomeCondition, libraryConditions, zoneConditions, outcomeConditions), (held, scope) => {
    const { outcomes } = scope.state;
    const last = outcomes.findLast(({ verb }) => verb);
    const named = outcomes.findLast(({ verb }) => verb && scope.text.includes(`you ${verb.replace(/e?d$/, '')}`));
    if (scope.text.startsWith('one or more')) noteQuantity(held, scope);
    return /one or more|search/.test(scope.text) || (named ?? last)?.kind?.plural === false
      ? held
      : refuse('It may trigger several times.');
  }),
]);

/** Rule 603.12. */
export const reflexiveTrigger: Phrase<Effect> = rule<Effect>(() => [
  phrase`when ${didIt} , ${modalBody}`((done, body, { text }) => ({
    kind: 'if',
    condition: done,
    yes: { kind: 'reflexive', ability: triggered(text, [], body) },
  })),
  phrase`when ${either(didIt, preventionConditions, reflexiveOutcome, paidAtAll, excessConditions)} , ${later(optional(phrase`if ${condition} ,`((held) => held)))} ${later(sentencesToLast)}`(
    (done, held, bind, scope) => {
      const { text } = scope;
      const intervening = held(scope);
      const ability = triggered(text, [], instructionOf(text, bind, scope), intervening && { condition: intervening });
      return { kind: 'if', condition: done, yes: { kind: 'reflexive', ability } };
    },
  ),
]);
