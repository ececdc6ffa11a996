import { alter, EVENT_AMOUNT, negate, role, sequence } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern, Role } from '../../../model/event.js';
import type { Amount, Selector } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { ZONES } from '../../../model/zones.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { either, later, type Phrase, phrase, refuse, rule, withText, word, words } from '../../parse/combinators.js';
import { plus, times } from '../amounts.js';
import { innerDuration } from '../durations.js';
import { wouldEvent } from '../events/events.js';
import type { Happening } from '../events/happening.js';
import { players } from '../nouns/players.js';
import { counters } from '../nouns/vocabulary.js';
import { numeral } from '../numbers.js';
import { actions, inOrder, may, plainClauses, step, stepsOf } from '../sentences/clauses.js';
import { withX } from '../sentences/sentences.js';
import { afterwards, followUps, replacementEffect, replacing } from './replacing.js';

const CANCEL = alter({ kind: 'cancel' });

/** Whether the selector means whoever has one of these roles in the event. */
function isParty({ parties }: Happening, selector: Selector, ...roles: Role[]): boolean {
  return parties.some(([name, { named }]) => roles.includes(name) && isSame(named ?? role(name), selector));
}

/** A step that is the event itself with something changed, as that change. */
function asChange(event: Happening, effect: Effect): Effect | undefined {
  const [{ type, to } = refuse('No event.')] = event.patterns;
  if (type === 'zoneChanged' && effect.kind === 'move' && isParty(event, effect.what, 'subject', 'result')) {
    const { zone, ...arrival } = effect.to;
    const isSameZone = zone === 'battlefield' && to?.[0] === zone;
    const change = alter(isSameZone ? { kind: 'arrival', arrival } : { kind: 'destination', to: effect.to });
    return effect.as ? { ...change, as: effect.as } : change;
  }
  const isLife =
    (type === 'lifeGained' && effect.kind === 'gainLife') || (type === 'lifeLost' && effect.kind === 'loseLife');
  if (isLife && 'amount' in effect && isParty(event, effect.player, 'player')) {
    return alter({ kind: 'amount', amount: effect.amount });
  }
  return undefined;
}

const isAlter = (effect: Effect): boolean => someEffect(effect, ({ kind }) => kind === 'alter');

/** The effect with such steps as changes, and what follows them done after the event. */
function withChanges(event: Happening, effect: Effect): Effect {
  const inner = (part: Effect): Effect => withChanges(event, part);
  if (effect.kind === 'may') return { ...effect, effect: inner(effect.effect) };
  if (effect.kind === 'if')
    return { ...effect, yes: effect.yes && inner(effect.yes), no: effect.no && inner(effect.no) };
  if (effect.kind !== 'sequence') return asChange(event, effect) ?? effect;
  const steps = effect.effects.map(inner);
  const next = steps.findLastIndex(isAlter) + 1;
  return { ...effect, effects: next > 0 ? [...steps.slice(0, next), ...afterwards(steps.slice(next))] : steps };
}

/** What is done in place of an event (614.6). If a player declines it, the event happens. */
export function insteadOf(event: Happening, effect: Effect): Effect {
  const changed = withChanges(event, effect);
  if (isAlter(changed)) return changed;
  const [first, ...rest] = stepsOf(effect);
  if (first?.kind !== 'may') return inOrder([CANCEL, effect]);
  return sequence({ ...first, effect: inOrder([CANCEL, first.effect]) }, ...rest);
}

/** What is done "instead", wherever that word stands. */
export const insteadWords: Phrase<Effect> = rule(() => [
  withX(
    either<Effect>(
      phrase`${plainClauses} instead [of putting it anywhere else]`((effect) => effect),
      phrase`instead ${plainClauses}`((effect) => effect),
      step(
        phrase`${players} may instead ${later(withText(actions))}`(({ selector }, bind, scope) =>
          scope.with({ actor: selector }, (inner) => {
            const { value, text } = bind(inner);
            return may(value, text, inner);
          }),
        ),
      ),
    ),
  ),
]);

const thatMany: Phrase<Amount> = rule<Amount>(() => [
  word('twice that many', times(2, EVENT_AMOUNT)),
  phrase`${numeral} times that many`((factor) => times(factor, EVENT_AMOUNT)),
  phrase`that many plus ${numeral}`((more) => plus(EVENT_AMOUNT, more)),
]);

type Rewrite = (event: Happening) => Effect;

function moreOf(type: EventPattern['type'], size: Amount, counter?: string): Rewrite {
  return ({ patterns }) =>
    patterns.every((pattern) => pattern.type === type && (counter ?? 'any') === (pattern.counter ?? 'any'))
      ? alter({ kind: 'amount', amount: size })
      : refuse('It speaks of another event.');
}

/** The event again, with another number. */
const renumbered: Phrase<Rewrite> = rule<Rewrite>(() => {
  const kind = either(counters, word('of (those counters|each of those kinds of counters)', undefined));
  const onIt = word(
    'on (it|them|that creature|that permanent|that permanent or player|that creature or planeswalker|that planeswalker)',
    undefined,
  );
  const sameKind =
    (size: Amount, counter: string | undefined): Rewrite =>
    (event) =>
      moreOf('countersAdded', size, counter ?? event.patterns[0]?.counter)(event);
  return [
    phrase`${thatMany} ${kind} are put ${onIt}`(sameKind),
    phrase`[it|you|they] put(s) ${thatMany} ${kind} ${onIt}`(sameKind),
    phrase`that many ${counters} minus ${numeral} are put ${onIt}`((counter, less) =>
      sameKind(plus(EVENT_AMOUNT, negate(less)), counter),
    ),
    phrase`${thatMany} of those tokens are created`((size) => moreOf('tokensCreated', size)),
    phrase`[it|you] create(s) ${thatMany} of those tokens`((size) => moreOf('tokensCreated', size)),
    phrase`(that player|they|you) skip(s) that draw`(
      () =>
        ({ patterns }) =>
          patterns[0]?.type === 'cardDrawn' ? CANCEL : refuse('It is no draw.'),
    ),
  ];
});

/** The event's filters are tested before it happens, so a card that moves is judged where it is. */
function beforehand(pattern: EventPattern): EventPattern {
  const { type, to, subject, result, ...rest } = pattern;
  if (type === 'cardDrawn') return { type, ...rest };
  if (type !== 'zoneChanged' || !result || to?.includes('battlefield')) return pattern;
  return subject ? refuse('It describes the card twice.') : { type, to, subject: result, ...rest };
}

/** The events that the engine lets an effect replace. */
const REPLACEABLE: readonly EventPattern['type'][] = [
  'zoneChanged',
  'cardDrawn',
  'destroyed',
  'tokensCreated',
  'lifeGained',
  'lifeLost',
  'countersAdded',
  'untapped',
  'gameLost',
];

export function replacementsOf(event: Happening, effect: Effect, once: boolean, scope: Scope): StaticEffect[] {
  const patterns = event.patterns.map(beforehand);
  if (!patterns.every(({ type, how }) => REPLACEABLE.includes(type) && how !== 'create' && how !== 'mill'))
    refuse('Such an event cannot be replaced.');
  if (once && (!scope.context.resolving || patterns.length > 1)) refuse('It cannot be used up.');
  // Its own move "from anywhere" is watched from every zone (113.6k).
  const isFromAnywhere = patterns.some(({ type, from, subject }) => type === 'zoneChanged' && subject && !from);
  const isItself = event.parties.some(([, { named }]) => named?.kind === 'self');
  if (isFromAnywhere && isItself && !scope.context.resolving) scope.state.zones = ZONES;
  return patterns.map((pattern) => ({ kind: 'replace', event: pattern, effect, ...(once && { once }) }));
}

export const insteadClauses: Phrase<StaticEffect[]> = rule(() => {
  const opening = words({ if: false, 'the next time': true });
  const rewritten = either(
    phrase`${renumbered} instead`((it) => it),
    phrase`instead ${renumbered}`((it) => it),
  );
  return [
    replacementEffect(
      either(
        phrase`${opening} ${wouldEvent} ${innerDuration} , ${later(rewritten)}`((once, event, _, bind, scope) =>
          replacementsOf(event, replacing(scope, bind)(event), once, scope),
        ),
        phrase`${opening} ${wouldEvent} ${innerDuration} , ${later(insteadWords)} ${followUps}`(
          (once, event, _, bind, rest, scope) => {
            const effect = inOrder([replacing(scope, bind), ...rest(scope)]);
            return replacementsOf(event, insteadOf(event, effect), once, scope);
          },
        ),
      ),
    ),
  ];
});
