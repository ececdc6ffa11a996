import { and, count, matches, SELF, sequence, slot, unless, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import { type Filter, isCommonSlot, type Selector } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { eitherOf } from '../../binding/alternatives.js';
import type { Noun } from '../../binding/noun.js';
import { isNewToken, mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  given,
  later,
  many,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  type Unbound,
  withText,
  wrap,
} from '../../parse/combinators.js';
import { Refusal } from '../../parse/refusal.js';
import { comparison, times } from '../amounts.js';
import { SPELL } from '../casting/spells.js';
import { condition } from '../conditions.js';
import { duration, UNSTATED } from '../durations.js';
import { subjects, together } from '../nouns/objects.js';
import { everyPlayer, playerDescription, players } from '../nouns/players.js';
import { timesOver } from '../numbers.js';
import { sizeClauses } from '../statics/characteristics.js';
import {
  continuousClause,
  continuousPlayerPredicate,
  continuousPredicate,
  objectVerb,
  playerVerb,
  wholeClause,
} from '../tables.js';
import { lifeClauses } from '../verbs/life.js';
import { lasting, merged, timed } from './continuous.js';
import { byEachOwner } from './linked-owners.js';
import { forSuchSpells, provided } from './provided.js';

/** One thing done, which "if you do" can ask about. */
export const step = (inner: Phrase<Effect>): Phrase<Effect> => wrap(inner, (bind, scope) => scope.clause(bind));

/** Keeps what the nouns of a phrase need noted, without making it something done. */
export const withPrelude = (inner: Phrase<Effect>): Phrase<Effect> =>
  wrap(inner, (bind, scope) => {
    const outer = scope.state.prelude;
    scope.state.prelude = [];
    scope.state.clause++;
    const effect = bind(scope);
    const { prelude } = scope.state;
    scope.state.prelude = outer;
    return inOrder([...prelude, effect]);
  });

export const stepsOf = (effect: Effect): Effect[] =>
  effect.kind === 'sequence' && !effect.as ? effect.effects : [effect];
export const inOrder = (effects: Effect[]): Effect => sequence(...effects.flatMap(stepsOf));

/** In "gets +1/+1 and gains flying until end of turn", the duration serves both, and they are one effect. */
function shareDurations(effects: Effect[]): Effect[] {
  const result: Effect[] = [];
  for (const effect of effects.flatMap(stepsOf).toReversed()) {
    // A choice that the next effect needs stands before it: "the color of your choice".
    const at = result.findIndex(({ kind }) => kind !== 'chooseWord' && kind !== 'note');
    const next = result[at];
    const joins =
      effect.kind === 'lasting' &&
      next?.kind === 'lasting' &&
      (effect.duration === UNSTATED || effect.duration === next.duration);
    const offered = next?.kind === 'either' ? next.options[0]?.effect : undefined;
    if (effect.kind === 'lasting' && effect.duration === UNSTATED && offered?.kind === 'lasting')
      result.unshift({ ...effect, duration: offered.duration });
    else if (!joins) result.unshift(effect);
    else if (effect.as || at > 0) result.unshift({ ...effect, duration: next.duration });
    else
      result[0] = {
        ...next,
        text: `${effect.text} and ${next.text}`,
        effects: merged([...effect.effects, ...next.effects]),
      };
  }
  return result;
}

const THEN = '(, then|and then|, and then|then)';

/** Joined by commas and "and". */
const listed = (item: Phrase<Effect>): Phrase<Effect> =>
  map(many(item, '(,|, and|and)'), (effects) => sequence(...shareDurations(effects)));

/** The same, and "then". */
const joined = (item: Phrase<Effect>): Phrase<Effect> => rule(() => [map(many(listed(item), THEN), inOrder)]);

export const continuous = (inner: Phrase<StaticEffect[]>): Phrase<Effect> =>
  phrase`${withText(phrase`${timed(inner)} ${optional(duration)}`((first, after) => ({ ...first, after })))}`(
    ({ value, text }, scope) => {
      if (value.duration && value.after) refuse('It has two durations.');
      return lasting(scope, text, value.effects, value.duration ?? value.after);
    },
  );

/** The player picks which: "tap or untap", "discards a card or sacrifices a creature". */
export const choiceOf = (options: { text: string; value: Effect }[], scope: Scope): Effect =>
  eitherOf(
    options.map(({ text, value }) => ({ text, effect: value })),
    scope,
  );

export function may(effect: Effect, text: string, scope: Scope): Effect {
  if (/, then (put|exile) the rest\b/.test(text)) refuse('The rest go there whatever is chosen.');
  // To decline is to take none, and the rest still go.
  if (/^put any number of .* and the rest\b/.test(text)) return effect;
  return { kind: 'may', player: scope.actor, effect, text };
}

/** X has its value before the player chooses, and keeps it if they decline. */
export function withXFirst(effect: Effect, scope: Scope): Effect {
  const [first, ...rest] = stepsOf(effect);
  if (first?.kind !== 'note' || !first.as || !isCommonSlot(first.as)) return effect;
  scope.first(first);
  return sequence(...rest);
}

/** In "target player discards a card, then draw a card", the form of "draw" says that it is not that player's. */
const agreeing = (verb: Phrase<Effect>): Phrase<Effect> =>
  wrap(verb, (bind, scope) => {
    const { verbForm } = scope.context;
    if (verbForm && /^\S*[^s ]s\b/.test(scope.text) !== (verbForm === 'third'))
      refuse('The verb is another subject’s.');
    return scope.with({ verbForm: undefined }, bind);
  });

const oneVerb: Phrase<Effect> = rule<Effect>(() => [
  playerVerb,
  phrase`${step(playerVerb)} ${timesOver}`((effect, times) => ({ kind: 'repeat', times, effect })),
]);

const simpleAction: Phrase<Effect> = rule(() => [
  agreeing(step(oneVerb)),
  agreeing(step(map(series(withText(step(playerVerb)), 'or'), choiceOf))),
  agreeing(phrase`have|has ${causedClause}`((effect) => effect)),
]);

/** "Have target creature get +1/+1", "have that player lose 1 life". */
const causedClause: Phrase<Effect> = rule(() => [
  objectClause,
  withPrelude(phrase`${players} ${later(actions)}`(byPlayers)),
  step(lifeClauses),
  step(continuous(sizeClauses)),
]);

/** One or more things that the actor does. */
export const actions: Phrase<Effect> = rule(() => [joined(simpleAction)]);

const playerPredicates: Phrase<Effect> = rule(() => {
  const optionalActions = step(
    phrase`may [each] ${withText(given({ verbForm: 'plain' }, actions))}`(({ value, text }, scope) =>
      may(withXFirst(value, scope), text, scope),
    ),
  );
  const plain = joined(either(simpleAction, step(continuous(continuousPlayerPredicate))));
  return [
    plain,
    optionalActions,
    phrase`${plain} (and|, then) ${optionalActions}`((first, second) => inOrder([first, second])),
  ];
});

/** Binds once for every one of a noun, which the words then call "that player" or "it". */
export function forEachOf(noun: Noun, scope: Scope, bind: (one: Noun) => Effect): Effect {
  const name = scope.loopSlot();
  scope.state.mentions = scope.state.mentions.filter((found) => found.plural || found.selector !== noun.selector);
  const one = mention(scope, { selector: slot(name), sort: noun.sort, plural: false, filter: noun.filter });
  const before = scope.state.mentions.length;
  if (noun.sort === 'player' && /other than that player/.test(scope.text))
    scope.state.mentions = scope.state.mentions.map((it) =>
      it.selector === one.selector ? { ...it, onlyThey: true } : it,
    );
  const effect = bind(one);
  // Afterwards there are several of whatever each had one of.
  scope.state.mentions = scope.state.mentions.map((found, index) =>
    index >= before - 1 && found.by !== 'self' && (found.by === 'outcome' || found.selector === one.selector)
      ? { ...found, plural: true }
      : found,
  );
  return multiplied(effect, name, noun.selector) ?? { kind: 'forEach', of: noun.selector, slot: name, effect };
}

/** "For each Forest, you gain 1 life" is one gain, since nothing in it depends on which Forest (608.2f). */
function multiplied(effect: Effect, loopSlot: string, of: Selector): Effect | undefined {
  const varies = (node: object): boolean =>
    ('slot' in node && node.slot === loopSlot) || ('kind' in node && node.kind === 'choose');
  if (someNode(effect, varies)) return undefined;
  if (effect.kind === 'sequence' && !effect.as) {
    const steps = effect.effects.flatMap((part) => multiplied(part, loopSlot, of) ?? []);
    const isStill = of.kind !== 'all' || steps.slice(0, -1).every(({ kind }) => kind === 'addMana');
    return steps.length === effect.effects.length && isStill ? sequence(...steps) : undefined;
  }
  if (effect.kind === 'addMana' && effect.mana.kind === 'listed' && effect.mana.options.length === 1)
    return { ...effect, mana: { ...effect.mana, times: times(effect.mana.times, count(of)) } };
  if (effect.kind === 'create' || effect.kind === 'draw') return { ...effect, count: times(effect.count, count(of)) };
  const isMeasured = effect.kind === 'gainLife' || effect.kind === 'loseLife' || effect.kind === 'addCounters';
  return isMeasured && effect.amount !== 'divided' ? { ...effect, amount: times(effect.amount, count(of)) } : undefined;
}

/** Binds what these players do. */
export function byPlayers(who: Noun, predicate: Unbound<Effect>, scope: Scope): Effect {
  const act = (subject: Noun): Effect => scope.with({ actor: subject.selector, subject }, predicate);
  return who.each || who.plural ? forEachOf(who, scope, act) : byEachOwner(who, scope, act);
}

function bySubject(
  { value: who, text }: { value: Noun; text: string },
  predicate: Unbound<Effect>,
  scope: Scope,
): Effect {
  const verbForm = who.plural || /^(you|they)$/i.test(text) ? undefined : 'third';
  return scope.with({ verbForm }, (inner) => byPlayers(who, predicate, inner));
}

/** "Any player may": in turn order until one does, though all may sacrifice. */
export function byAnyOf(filter: Filter, offered: Unbound<{ value: Effect; text: string }>, scope: Scope): Effect {
  const offer = (inner: Scope): Effect =>
    inner.clause(() => {
      const { value, text } = offered(inner);
      return may(value, text, inner);
    });
  const loop = byPlayers(everyPlayer(filter, true), offer, scope);
  const isForAll = someEffect(loop, (part) => part.kind === 'move' && part.how === 'sacrifice');
  return loop.kind === 'forEach' && !isForAll ? { ...loop, untilDone: true } : loop;
}

/** After "it becomes a copy of this creature", "it" is still the subject. */
const aboutSubject = <T>(inner: Phrase<T>): Phrase<T> =>
  wrap(inner, (bind, scope) => {
    const before = scope.state.mentions.length;
    const result = bind(scope);
    scope.state.mentions = scope.state.mentions.map((one, index) =>
      index >= before && one.sort === 'object' ? { ...one, weak: true } : one,
    );
    return result;
  });

const objectPredicates: Phrase<Effect> = rule(() => [
  joined(either(step(continuous(aboutSubject(continuousPredicate))), step(objectVerb))),
]);

const objectClause: Phrase<Effect> = rule(() => [
  withPrelude(
    phrase`${subjects} [each|both|all|also] ${later(objectPredicates)}`((subject, predicate, scope) => {
      scope.state.lastSubject = subject;
      const start = scope.attempt((inner) => inner.with({ subject }, predicate));
      if (!(start instanceof Refusal)) return start;
      // The words may speak of each one by itself: "deals damage to its controller".
      if (!subject.each && !subject.plural) throw start;
      return forEachOf(subject, scope, (one) => scope.with({ subject: one }, predicate));
    }),
  ),
]);

const playerClause: Phrase<Effect> = rule(() => [
  withPrelude(phrase`${withText(players)} [each|also] ${later(playerPredicates)}`(bySubject)),
  withPrelude(phrase`any ${playerDescription} may ${later(withText(actions))}`(byAnyOf)),
  withPrelude(
    phrase`${series(players, 'and')} each ${later(playerPredicates)}`((nouns, predicate, scope) =>
      byPlayers(together(nouns, scope), predicate, scope),
    ),
  ),
]);

export const bareClause: Phrase<Effect> = rule(() => [
  objectClause,
  playerClause,
  given({ actor: YOU, subject: undefined, verbForm: 'plain' }, simpleAction),
  step(wholeClause),
  step(continuous(continuousClause)),
]);

/** "Unless that player pays {2}": the player may, and if not, the effect happens (118.12a). */
function unlessDone(effect: Effect, who: Noun, cost: Unbound<{ value: Effect; text: string }>, scope: Scope): Effect {
  if (who.each || who.plural) refuse('Several players could pay.');
  const threatened = effect.kind === 'damage' && effect.amount !== 'divided' ? effect.amount : undefined;
  if (threatened !== undefined) scope.state.thatMuch = { amount: () => threatened };
  const memo = scope.memo();
  const offer = scope.with({ actor: who.selector, verbForm: undefined }, (inner) => {
    const { value, text } = cost(inner);
    return may(value, text, inner);
  });
  return sequence({ ...offer, as: memo.as }, { kind: 'if', condition: { kind: 'done', slot: memo.use() }, no: effect });
}

/** Binds words that hold when the effect is not done, and so cannot mean the tokens that it would create. */
export function apartFrom<T>(effect: Effect, bind: Unbound<T>, scope: Scope): T {
  const { mentions } = scope.state;
  const token = someEffect(effect, ({ kind }) => kind === 'create') && mentions.findLast(isNewToken);
  if (!token) return bind(scope);
  scope.state.mentions = mentions.filter((one) => one.refer !== token.refer);
  const result = bind(scope);
  scope.state.mentions = [token, ...scope.state.mentions];
  return result;
}

const withoutThen = (plain: Phrase<Effect>): Phrase<Effect> =>
  wrap(plain, (bind, scope) =>
    scope.text.includes(', then ') ? refuse('“Unless” governs only the last step.') : bind(scope),
  );

/** After ", and you …", or where it asks what something was, "if" does not reach back over "and". */
const isForLastClause = (governed: string, scope: Scope): boolean =>
  /^[^,"]*, and you [^"]*$/.test(governed) ||
  (/^(?:destroy|exile|return|counter) [^"]* and you [^"]*$/i.test(governed) &&
    / if (?:it|that \w+) (?:was|had)\b/.test(scope.text));

/** "Unless …" and "if …" after what they govern, which reaches back to the last "then". */
const guarded = (plain: Phrase<Effect>): Phrase<Effect> =>
  rule<Effect>(() => [
    plain,
    phrase`${withoutThen(plain)} unless ${later(players)} ${later(withText(actions))}`((effect, who, cost, scope) =>
      unlessDone(effect, apartFrom(effect, who, scope), cost, scope),
    ),
    phrase`${plain} unless any ${playerDescription} ${later(withText(actions))}`((no, who, cost, scope) => {
      const memo = scope.memo();
      const offers = scope.with({ verbForm: undefined }, (inner) => byAnyOf(who, cost, inner));
      return sequence({ ...offers, as: memo.as }, { kind: 'if', condition: { kind: 'done', slot: memo.use() }, no });
    }),
    phrase`${plain} if that|the spell 's mana value is ${aside(comparison)}`((yes, test, scope) =>
      scope.follows(/(?<!\bthis )\bspell\b/) || scope.precedes(/^\. Otherwise/)
        ? refuse('It is not clear what the condition is about.')
        : (forSuchSpells(
            matches(SELF, { kind: 'or', filters: [and(SPELL, { kind: 'stat', stat: 'manaValue', ...test })] }),
            yes,
          ) ?? refuse('Nothing is cast.')),
    ),
    phrase`${plain} unless ${condition}`((yes, held) => ({ kind: 'if', condition: unless(held), yes })),
    phrase`${withText(plain)} if ${condition}`(({ value: yes, text }, held, scope) =>
      isForLastClause(text, scope)
        ? refuse('It is not clear how far the condition reaches.')
        : scope.context.duration && someNode(yes, (node) => 'kind' in node && node.kind === 'mayPlay')
          ? (forSuchSpells(held, yes) ?? refuse('The condition is for whenever the card is played.'))
          : provided(held, yes, scope),
    ),
  ]);

/** Clauses with no "if" after them. */
export const plainClauses: Phrase<Effect> = rule(() => [joined(bareClause)]);

export const clauses: Phrase<Effect> = rule(() => [
  plainClauses,
  // "Each opponent loses 2 life unless they discard a card" is decided for each by itself.
  withPrelude(
    phrase`${withText(players)} ${later(map(many(guarded(listed(simpleAction)), THEN), inOrder))}`(bySubject),
  ),
  map(many(guarded(listed(bareClause)), THEN), inOrder),
]);

/** "Unless you pay {B}, …" governs the whole sentence. */
export const leadingUnless: Phrase<Effect> = rule(() => [
  withPrelude(
    phrase`unless ${players} ${later(withText(actions))} , ${plainClauses}`((who, cost, effect, scope) =>
      unlessDone(effect, who, cost, scope),
    ),
  ),
]);
