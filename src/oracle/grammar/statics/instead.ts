import { ANYTHING, alter, compare, EVENT_AMOUNT, IS_YOU, negate, role, sequence } from '../../../model/build.js';
import { SUBTYPES } from '../../../model/card-types.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern, Role } from '../../../model/event.js';
import type { Amount, Condition, Selector } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { ZONES } from '../../../model/zones.js';
import { nounsOf } from '../../binding/noun.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  given,
  later,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  word,
  words,
} from '../../parse/combinators.js';
import { plus, times } from '../amounts.js';
import { condition } from '../conditions.js';
import { innerDuration } from '../durations.js';
import { wouldEvent } from '../events/events.js';
import { type Happening, introduce } from '../events/happening.js';
import { history } from '../events/history.js';
import { players } from '../nouns/players.js';
import { counters } from '../nouns/vocabulary.js';
import { numeral } from '../numbers.js';
import { actions, inOrder, may, plainClauses, step, stepsOf } from '../sentences/clauses.js';
import { allOrNothing } from '../sentences/otherwise.js';
import { withX } from '../sentences/sentences.js';
import { type Arrival, arrival } from '../verbs/destinations.js';
import { renumberedInstruction } from '../verbs/instructions.js';
import { halfOfEvent } from '../verbs/rounding.js';
import { artifactToken } from '../verbs/token-descriptions.js';
import { createdTokens, creating } from '../verbs/tokens.js';
import { afterwards, type Extensible, replacementEffect, replacing } from './replacing.js';
import { madeToDiscard } from './would-events.js';

const CANCEL = alter({ kind: 'cancel' });

/** Whether the selector means whoever has one of these roles in the event. */
function isParty({ parties }: Happening, selector: Selector, ...roles: Role[]): boolean {
  return parties.some(([name, { named }]) => roles.includes(name) && isSame(named ?? role(name), selector));
}

function arrivingSo(how: Arrival): Effect {
  if (how.faceDown || how.blocking || how.being) refuse('A replacement effect cannot do that to it.');
  return alter({ kind: 'arrival', arrival: how });
}

/** A step that is the event itself with something changed, as that change. */
function asChange(event: Happening, effect: Effect): Effect | undefined {
  const [{ type, to } = refuse('No event.')] = event.patterns;
  if (type === 'zoneChanged' && effect.kind === 'move' && isParty(event, effect.what, 'subject', 'result')) {
    const { zone, ...how } = effect.to;
    const arriving = arrivingSo(how);
    const change =
      zone === 'battlefield' && to?.[0] === zone ? arriving : alter({ kind: 'destination', to: effect.to });
    return effect.as ? { ...change, as: effect.as } : change;
  }
  if (type === 'damageDealt' && effect.kind === 'damage' && effect.amount === EVENT_AMOUNT) {
    const isSameDamage = isSame(effect.source, role('source')) && isParty(event, effect.to, 'subject');
    if (isSameDamage) return alter({ kind: 'amount', amount: EVENT_AMOUNT });
  }
  const isLife =
    (type === 'lifeGained' && effect.kind === 'gainLife') || (type === 'lifeLost' && effect.kind === 'loseLife');
  if (isLife && 'amount' in effect && isParty(event, effect.player, 'player')) {
    return alter({ kind: 'amount', amount: effect.amount });
  }
  return undefined;
}

function asksIfDone(rest: Effect[]): boolean {
  const [next] = rest.flatMap(stepsOf);
  return next?.kind === 'if' && next.condition.kind === 'done';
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
  // "If you would create a token" is said of each one.
  if (event.patterns[0]?.type === 'tokensCreated' && !event.per && !someNode(effect, (node) => node === EVENT_AMOUNT))
    return sequence(CANCEL, { kind: 'repeat', times: EVENT_AMOUNT, effect });
  if (first?.kind !== 'may') return inOrder([CANCEL, effect]);
  return sequence({ ...first, effect: inOrder([CANCEL, first.effect]) }, ...rest);
}

/** What is done "instead", wherever that word stands. */
export const insteadWords: Phrase<Effect> = rule(() => [
  withX(
    either<Effect>(
      phrase`${plainClauses} instead [of putting it anywhere else|of putting them anywhere else]`((effect) => effect),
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

const counterKinds: Phrase<string | undefined> = rule(() => [
  counters,
  word('of (those counters|each of those kinds of counters)', undefined),
]);

const ON_IT = word(
  'on (it|them|that creature|that permanent|that permanent or player|that creature or planeswalker|that planeswalker)',
  undefined,
);

const sameKind =
  (size: Amount, counter: string | undefined): Rewrite =>
  (event) =>
    moreOf('countersAdded', size, counter ?? event.patterns[0]?.counter)(event);

/** The event's counters or tokens again, in the number that `many` reads. */
const recounted = (many: Phrase<Amount>): Phrase<Rewrite> =>
  rule(() => [
    phrase`${many} ${counterKinds} are put ${ON_IT}`(sameKind),
    phrase`[it|you|they] put(s) ${many} ${counterKinds} ${ON_IT}`(sameKind),
    phrase`you get ${many} ${either(counterKinds, word('{e}', 'energy'))}`(sameKind),
    phrase`${many} of those tokens are created`((size) => moreOf('tokensCreated', size)),
    phrase`[it|you] create(s) ${many} of those tokens`((size) => moreOf('tokensCreated', size)),
  ]);

/** The event again, with another number. */
const renumbered: Phrase<Rewrite> = rule<Rewrite>(() => [
  renumberedInstruction,
  recounted(thatMany),
  phrase`that many ${counters} minus ${numeral} are put ${ON_IT}`((counter, less) =>
    sameKind(plus(EVENT_AMOUNT, negate(less)), counter),
  ),
  phrase`you gain that much life plus ${numeral}`((more) => moreOf('lifeGained', plus(EVENT_AMOUNT, more))),
  phrase`you|they ${words<EventPattern['type']>({ gain: 'lifeGained', lose: 'lifeLost' })} that much life ${words({ plus: 1, minus: -1 })} ${numeral}`(
    (type, sign, size) => moreOf(type, { kind: 'max', terms: [plus(EVENT_AMOUNT, sign * size), 0] }),
  ),
]);

/** The rounding comes after "instead", and so after the number that it is for. */
const halved = (round: 'up' | 'down'): Phrase<Rewrite> =>
  phrase`${recounted(word('half that many', halfOfEvent(round)))} instead , rounded ${word(round, undefined)}`(
    (rewrite) => rewrite,
  );

/** The event's filters are tested before it happens, so a card that moves is judged where it is. */
function beforehand(described: EventPattern, held: Condition | undefined): EventPattern {
  if (held && described.while) refuse('It has two conditions.');
  const pattern = held ? { ...described, while: held } : described;
  const { type, how, subject, result, ...rest } = pattern;
  if (type === 'cardDrawn') return { type, ...rest };
  if (how === 'create') return { type: 'tokensCreated', result, ...rest };
  if (type !== 'zoneChanged' || !result || pattern.to?.includes('battlefield')) return pattern;
  return subject ? refuse('It describes the card twice.') : { type, subject: result, ...rest };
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
  'instructed',
];

function checkReplaceable(event: Happening, once: boolean, scope: Scope): void {
  const { patterns } = event;
  if (!patterns.every(({ type, how }) => REPLACEABLE.includes(type) && (how !== 'mill' || type === 'instructed')))
    refuse('Such an event cannot be replaced.');
  if (once && (!scope.context.resolving || patterns.length > 1)) refuse('It cannot be used up.');
  // Its own move "from anywhere" is watched from every zone (113.6k).
  const isFromAnywhere = patterns.some(({ type, from, subject }) => type === 'zoneChanged' && subject && !from);
  const isItself = event.parties.some(([, { named }]) => named?.kind === 'self');
  if (isFromAnywhere && isItself && !scope.context.resolving) scope.state.zones = ZONES;
}

const tokensAbout = (event: Happening): Happening =>
  event.patterns.every(({ type }) => type === 'tokensCreated') ? event : refuse('No tokens are created.');

/** "Those tokens plus a Food token", "that many 4/4 Angel tokens": what is created instead. */
const otherTokens: Phrase<Rewrite> = rule<Rewrite>(() => {
  const created = given(
    { actor: role('player') },
    phrase`${createdTokens}`((effect) => effect),
  );
  const more = phrase`those tokens plus ${created}`(
    (effect): Rewrite =>
      (event) =>
        tokensAbout(event) && alter({ kind: 'afterwards', effect }),
  );
  return [
    phrase`[you] create ${more}`((rewrite) => rewrite),
    phrase`${more} are created`((rewrite) => rewrite),
    phrase`${created} are created`((effect) => (event) => tokensAbout(event) && sequence(CANCEL, effect)),
    phrase`create one of each`((scope) => (event) => {
      const named = nounsOf(tokensAbout(event).patterns[0]?.result ?? ANYTHING);
      const kinds = SUBTYPES.artifact.filter((subtype) => named.includes(subtype.toLowerCase()));
      if (kinds.length < 2) refuse('“Each” refers to nothing.');
      const effects = kinds.map((kind) => creating(artifactToken(kind), EVENT_AMOUNT, scope));
      return sequence(CANCEL, { kind: 'together', effects });
    }),
  ];
});

/** Words that only say that the event does not happen. */
export const skippingVerbs: Phrase<Effect> = rule(() => [
  map(words({ 'skip(s) that draw': 'cardDrawn', 'gain(s) no life': 'lifeGained' }), (type, { context }) =>
    context.replaced === type ? { ...CANCEL } : refuse('No such event is about to happen.'),
  ),
]);

const andIf: Phrase<Condition | undefined> = rule(() => [
  optional(phrase`and|while ${aside(condition)}`((held) => held)),
]);

/** Tokens that were created in place of others count too, so it is the first time if none have been. */
const firstCreation: Phrase<Extensible> = rule(() => [
  phrase`the first time ${wouldEvent} ${words({ 'each turn': false, 'during each of your turns': true })} , ${later(insteadWords)}`(
    (described, onlyOwnTurn, bind, scope): Extensible => {
      const conditions = [compare(history({ type: 'tokensCreated', player: IS_YOU }), '=', 0)];
      if (onlyOwnTurn) conditions.push({ kind: 'during', turnOf: IS_YOU });
      if (!/^the first time you would create one or more tokens/i.test(scope.text))
        refuse('What was replaced is not remembered.');
      const patterns = described.patterns.map((pattern) => beforehand(pattern, { kind: 'and', conditions }));
      scope.state.thatMuch = { amount: () => EVENT_AMOUNT, ofEvent: true };
      const body = replacing(scope, bind);
      return (rest) =>
        patterns.map((event) => ({
          kind: 'replace',
          event,
          effect: insteadOf({ ...described, patterns }, inOrder([body, ...rest])),
        }));
    },
  ),
]);

export const insteadClauses: Phrase<StaticEffect[]> = rule(() => {
  const opening = words({ if: false, 'the next time': true });
  const rewrite = either(renumbered, otherTokens);
  const outcome = either<Rewrite | Effect>(
    phrase`${rewrite} instead`((it) => it),
    phrase`instead ${rewrite}`((it) => it),
    halved('down'),
    halved('up'),
    phrase`regenerate it`(({ context }) =>
      context.replaced === 'destroyed' ? alter({ kind: 'regenerate' }) : refuse('It is not destroyed.'),
    ),
    insteadWords,
    phrase`it enters ${arrival} instead`(
      (how): Rewrite =>
        ({ patterns }) =>
          patterns.every(({ to }) => to?.[0] === 'battlefield') ? arrivingSo(how) : refuse('Nothing enters.'),
    ),
  );
  return [
    replacementEffect(
      phrase`if ${madeToDiscard} , ${later(plainClauses)} instead of putting it (into your graveyard|anywhere else)`(
        (event, bind, scope) => {
          introduce(event, scope);
          if (event.parties[0]?.[1].named?.kind === 'self') scope.worksFrom('hand');
          const effect = withChanges(event, replacing(scope, bind));
          if (!isAlter(effect)) refuse('The card goes nowhere.');
          return (rest) =>
            event.patterns.map((pattern) => ({
              kind: 'replace',
              event: pattern,
              effect: sequence(effect, ...afterwards(rest)),
            }));
        },
      ),
    ),
    replacementEffect(
      phrase`${opening} ${wouldEvent} ${innerDuration} ${andIf} , ${later(outcome)}`(
        (once, described, _, held, bind, scope) => {
          const patterns = described.patterns.map((pattern) => beforehand(pattern, held));
          const event = { ...described, patterns };
          // A card that is not drawn is nothing to refer to.
          if (patterns[0]?.type === 'cardDrawn')
            scope.state.mentions = scope.state.mentions.map((one) =>
              one.by === 'event' && one.sort === 'object'
                ? { ...one, refer: () => refuse('No card has been drawn.') }
                : one,
            );
          if (patterns[0]?.type === 'tokensCreated')
            scope.state.thatMuch = { amount: () => EVENT_AMOUNT, ofEvent: true };
          const body = replacing(scope, (inner) => inner.with({ replaced: patterns[0]?.type }, bind));
          checkReplaceable(event, once, scope);
          return (rest) => {
            const effect =
              typeof body === 'function'
                ? sequence(body(event), ...afterwards(rest))
                : insteadOf(event, inOrder([(asksIfDone(rest) && allOrNothing(body)) || body, ...rest]));
            return patterns.map((pattern) => ({ kind: 'replace', event: pattern, effect, ...(once && { once }) }));
          };
        },
      ),
    ),
    replacementEffect(firstCreation),
  ];
});
