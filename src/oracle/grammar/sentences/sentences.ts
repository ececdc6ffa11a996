import type { Instruction } from '../../../model/ability.js';
import { all, count, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { type Amount, definedSlot } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { forEachAffected } from '../../binding/each.js';
import { type Noun, setOf } from '../../binding/noun.js';
import { isNewToken } from '../../binding/references.js';
import type { Mention, Scope } from '../../binding/scope.js';
import { fold, later, map, type Phrase, phrase, refuse, rule, type Unbound, wrap } from '../../parse/combinators.js';
import { amount, forEach } from '../amounts.js';
import { duringAnyTurn } from '../casting/any-turn.js';
import { duration } from '../durations.js';
import { description, located } from '../nouns/descriptions.js';
import { definiteObjects } from '../nouns/objects.js';
import { everyPlayer, playerDescription, playersDescription } from '../nouns/players.js';
import { targetObjects } from '../nouns/targets.js';
import { amendment } from '../tables.js';
import { clauses, forEachOf, inOrder, leadingUnless, plainClauses } from './clauses.js';
import { conjoined, severallyGuarded } from './conjoined.js';
import { delayedTrigger, reflexiveTrigger, withinDelayed } from './delayed.js';
import { anyCondition } from './did-it.js';
import { forEachWord } from './for-each-word.js';
import { replacing } from './instead.js';
import { limiting } from './limiting.js';
import { allOrNothing, evenForNone, otherwise } from './otherwise.js';
import { provided, uses } from './provided.js';
import { isToBeSettled, withSettledX } from './settled-x.js';
import { targetForEach } from './target-for-each.js';

/** A sentence's effect on those before it: it takes what they do, and gives what they all do together. */
export type Amendment = (previous: Effect[]) => Effect[];

/** Changes the last effect of a kind, wherever it is nested: for "They can't be regenerated". */
export function amendLast<Kind extends Effect['kind']>(
  kind: Kind,
  change: (effect: Effect & { kind: Kind }) => Effect,
): Amendment {
  const isIt = (effect: Effect): effect is Effect & { kind: Kind } => effect.kind === kind;
  const holdsIt = (effect: Effect): boolean =>
    someEffect(
      effect,
      (part) =>
        isIt(part) ||
        (part.kind === 'delayed' && part.ability.body.kind === 'instruction' && holdsIt(part.ability.body.effect)),
    );
  const inList = (effects: Effect[]): Effect[] => {
    const index = effects.findLastIndex(holdsIt);
    const found = effects[index] ?? refuse('It speaks of something that was not done.');
    return effects.with(index, inOne(found));
  };
  const inOne = (effect: Effect): Effect => {
    if (isIt(effect)) return change(effect);
    if (effect.kind === 'sequence' || effect.kind === 'together') return { ...effect, effects: inList(effect.effects) };
    if (effect.kind === 'may' || effect.kind === 'forEach' || effect.kind === 'repeat')
      return { ...effect, effect: inOne(effect.effect) };
    if (effect.kind === 'delayed' && effect.ability.body.kind === 'instruction') {
      const body = { ...effect.ability.body, effect: inOne(effect.ability.body.effect) };
      return { ...effect, ability: { ...effect.ability, body } };
    }
    if (effect.kind === 'either')
      return { ...effect, options: effect.options.map((it) => ({ ...it, effect: inOne(it.effect) })) };
    return effect.kind === 'if'
      ? { ...effect, yes: effect.yes && inOne(effect.yes), no: effect.no && inOne(effect.no) }
      : effect;
  };
  return inList;
}

type Settle<T> = (result: T, terms: Amount[], scope: Scope) => T;

/** Binds words that use an X which later words define (107.3c). */
export function whereX<T>(body: Unbound<T>, definition: Unbound<Amount>, scope: Scope, settle?: Settle<T>): T {
  const terms: Amount[] = [];
  // A negative X is 0 (107.1b).
  const value: Amount = { kind: 'max', terms };
  const memo = scope.memo();
  let firstClause: number | undefined;
  scope.state.x = ({ context, state }) => {
    if (context.targeting || !context.resolving) return value;
    firstClause ??= state.clause;
    // Used twice, it is worked out once, before the first use can change it.
    if (state.clause === firstClause && !memo.as) return value;
    if (memo.as && state.notedX !== value) scope.first({ kind: 'note', amount: value, as: definedSlot(memo.as) });
    state.notedX = value;
    return slot(definedSlot(memo.use()));
  };
  scope.state.lastSubject = undefined;
  const namesTarget = /\btargets?\b/i.test(scope.text);
  const { targetCount } = scope.state;
  const known = scope.state.mentions.length;
  const result = body(scope);
  const { x } = scope.state;
  scope.state.x = undefined;
  // X is known before the tokens that it measures exist, so its words do not speak of them.
  const { mentions } = scope.state;
  // Nor do they speak of a keyword action's own target.
  const hasUnnamedTarget = !namesTarget && scope.state.targetCount > targetCount;
  const isLater = (one: Mention): boolean =>
    (hasUnnamedTarget && mentions.indexOf(one) >= known) ||
    (one.by === 'outcome' && one.firstClause >= (firstClause ?? Number.POSITIVE_INFINITY));
  scope.state.mentions = mentions.filter((one) => !isLater(one));
  // In "where X is its power", that is the subject's.
  const subject = scope.state.lastSubject ?? scope.context.subject;
  const isOfEach = !scope.context.resolving && scope.says(/^Each [^.]*\bgets [+-]/);
  const group = isOfEach && mentions.find((one) => one.selector?.kind === 'all');
  terms.push(group ? forEachAffected(group, definition, scope) : scope.with({ subject }, definition));
  scope.state.mentions = [...scope.state.mentions, ...mentions.filter(isLater)];
  // The reading in which X belongs to the whole sentence settles it (611.2d).
  if (scope.context.inLastingReplacement && isToBeSettled(terms[0])) refuse('It is not clear when X is worked out.');
  terms.push(0);
  scope.state.x = x;
  return settle ? settle(result, terms, scope) : result;
}

/** A sentence, without its full stop and without "where X is". */
export const bareSentence: Phrase<Effect> = rule<Effect>(() => [
  delayedTrigger,
  clauses,
  phrase`if ${anyCondition} , [then] ${bareSentence}`(provided),
  phrase`${duration} , ${later(bareSentence)}`((lasts, bind, scope) => {
    const effect = scope.with({ duration: lasts }, bind);
    return someNode(effect, (node) => node === lasts) ? effect : refuse('Nothing lasts that long.');
  }),
  phrase`for each ${description} , ${later(bareSentence)}`((described, bind, scope) => {
    const filter = located(described, scope);
    return forEachUntargeted({ selector: setOf(filter), sort: 'object', plural: true, filter }, bind, scope);
  }),
  phrase`for each of ${definiteObjects} , ${later(bareSentence)}`((noun, bind, scope) =>
    noun.plural ? forEachUntargeted(noun, bind, scope) : refuse('There is only one.'),
  ),
  // A tempting offer's effect happens again, as a new event, for each who accepts.
  phrase`for each ${playerDescription} , ${later(bareSentence)}`((filter, bind, scope) =>
    /^For each opponent who does, (put|create) /.test(scope.text)
      ? { kind: 'repeat', times: count(all(filter)), effect: untargeted(scope, () => bind(scope)) }
      : forEachUntargeted(everyPlayer(filter), bind, scope),
  ),
  phrase`for each ${playerDescription} , ${later(bareSentence)}`(targetForEach),
  phrase`for each of ${targetObjects} , ${later(bareSentence)}`((noun, bind, scope) =>
    noun.plural ? forEachUntargeted(noun, bind, scope) : refuse('There is only one.'),
  ),
  phrase`for any number of ${playersDescription} , ${later(bareSentence)}`(targetForEach),
  phrase`also ${clauses}`((effect) => effect),
  phrase`${forEach} , ${later(plainClauses)}`((times, bind, scope) => {
    const effect = untargeted(scope, () => bind(scope));
    // Tokens are made, and life gained, all at once.
    if (effect.kind === 'create' && scope.says(/\. Those tokens /))
      scope.state.mentions = scope.state.mentions.map((one) => (isNewToken(one) ? { ...one, plural: true } : one));
    if (effect.kind === 'create') return { ...effect, count: product(effect.count, times) };
    return effect.kind === 'gainLife' || effect.kind === 'loseLife'
      ? { ...effect, amount: product(effect.amount, times) }
      : { kind: 'repeat', times, effect };
  }),
  reflexiveTrigger,
  forEachWord,
  leadingUnless,
  phrase`${forEach} , ${later(clauses)}`((times, bind, scope) =>
    / unless /.test(scope.text)
      ? { kind: 'repeat', times, effect: untargeted(scope, () => bind(scope)) }
      : refuse('It has no “unless”.'),
  ),
  phrase`${later(plainClauses)} , where x is ${later(amount)} , and ${later(plainClauses)}`(
    (body, definition, rest, scope) => inOrder([whereX(body, definition, scope, withSettledX), rest(scope)]),
  ),
  duringAnyTurn,
  conjoined,
  severallyGuarded,
]);

const product = (first: Amount, second: Amount): Amount => ({ kind: 'product', terms: [first, second] });

const forEachUntargeted = (noun: Noun, bind: Unbound<Effect>, scope: Scope): Effect =>
  untargeted(scope, () => forEachOf(noun, scope, () => bind(scope)));

function untargeted<T>(scope: Scope, bind: () => T): T {
  const before = scope.state.targets.length;
  const result = bind();
  return scope.state.targets.length === before ? result : refuse('Its targets depend on the game.');
}

/** In "where X is the exiled card's power and Y is its toughness", both are that card's. */
const ofTheSame = (y: Amount, x: Amount | undefined): Amount =>
  typeof x === 'object' && typeof y === 'object' && x.kind === 'stat' && y.kind === 'stat' && y.of.kind === 'self'
    ? { ...x, stat: y.stat }
    : y;

/** The phrase, with or without ", where X is …". */
export const withX = <T>(inner: Phrase<T>, settle?: Settle<T>): Phrase<T> =>
  rule(() => [
    inner,
    phrase`${later(inner)} , where x is ${later(amount)} and y is ${later(amount)}`((body, x, y, scope) => {
      const terms: Amount[] = [];
      scope.state.y = { kind: 'sum', terms };
      let first: Amount | undefined;
      const defineX: Unbound<Amount> = (within) => {
        first = x(within);
        return first;
      };
      const result = whereX(body, defineX, scope);
      terms.push(ofTheSame(y(scope), first));
      return result;
    }),
    phrase`${later(inner)} , where x is ${later(amount)}`((body, definition, scope) =>
      whereX(body, definition, scope, settle),
    ),
  ]);

const sentenceWithX: Phrase<Effect> = rule(() => [withX(bareSentence, withSettledX)]);

/** One sentence that does something, without its full stop. */
export const sentence: Phrase<Effect> = rule(() => [
  sentenceWithX,
  phrase`${sentenceWithX} , [and] then ${bareSentence}`((first, second) => inOrder([first, second])),
  phrase`${sentenceWithX} , ${plainClauses}`((first, second, { text }) =>
    /^search [^.]*, where X is [^,]*, (put|reveal) /i.test(text)
      ? inOrder([first, second])
      : refuse('It is no list of steps.'),
  ),
]);

const ASKS_IF_DONE = /^(If|When) (you|they|that player) (do|does|don't|doesn't|can't),/;

/** A sentence that speaks of what only an earlier "if" brought about is a part of that "if". */
function following(bind: Unbound<Effect>, scope: Scope): Amendment {
  const { referred, sentenceStart = 0 } = scope.state;
  // What a sentence brings up before its first clause, as "for each opponent" does, is its own.
  const start = ++scope.state.clause;
  const isNextStep = /^then /i.test(scope.text);
  const followsTrailingIf = scope.follows(/[^.,] if [^.,]*\.?$/);
  scope.state.sentenceStart = start;
  scope.state.targetsBeforeSentence = scope.state.targets.length;
  const { usedMemos, targetCount } = scope.state;
  const { text } = scope;
  const effect = bind(scope);
  const goesOn = scope.state.referred.length > referred.length || scope.state.usedMemos.length > usedMemos.length;
  const hasOwnTarget = scope.state.targetCount > targetCount && !ASKS_IF_DONE.test(text);
  const standsAlone =
    scope.context.delayed && (!goesOn || /(?:^When|, when) [^,]* this turn,/.test(text) || hasOwnTarget);
  const recalled = scope.state.referred.slice(referred.length).filter(({ by }) => by !== 'self');
  return (previous) => {
    const last = previous.at(-1);
    if (last && standsAlone) refuse('It is no part of the delayed ability.');
    const whole = last && /^If you (?:can't|do),/.test(text) && allOrNothing(last);
    if (whole) return [...previous.with(-1, whole), effect];
    const certain = last && text.startsWith('When you do,') && evenForNone(last, effect);
    if (certain) return [...previous, certain];
    const postponed = last && withinDelayed(last, effect);
    if (postponed && scope.state.targetCount > targetCount) refuse('Its target would be chosen too early.');
    if (postponed) return previous.with(-1, postponed);
    if (last?.kind !== 'if' || !last.yes || last.no) return [...previous, effect];
    const branch = last.yes;
    const asksAboutBranch =
      last.condition.kind === 'done' && someEffect(branch, ({ as }) => as !== undefined && uses(effect, as));
    // A target is there whether or not the condition held, unless the branch has moved it.
    const isThereAnyway = ({ by, selector, movedTo }: Mention): boolean =>
      by === 'target' &&
      ((followsTrailingIf && !movedTo) || (isNextStep && someNode(last.condition, (node) => node === selector)));
    const isInside =
      asksAboutBranch ||
      someEffect(branch, ({ kind, as }) => kind === 'chooseWord' && as !== undefined && uses(effect, as)) ||
      (/\bpiles?\b/.test(text) && someEffect(branch, ({ kind }) => kind === 'pile')) ||
      (effect.kind === 'delayed' && recalled.some((one) => isPutThereBy(branch, one))) ||
      (/^You may (cast|play) that card/.test(text) && branch.kind === 'move' && branch.to.zone === 'exile') ||
      recalled.some(
        (one) =>
          one.clause >= sentenceStart &&
          one.clause < start &&
          !isThereAnyway(one) &&
          (last.condition.kind === 'done' || (one.firstClause >= sentenceStart && isMadeIn(branch, one.selector))),
      );
    const isAlternative =
      !(asksAboutBranch && branch.kind === 'may') &&
      effect.kind === 'if' &&
      someNode(effect.condition, (node) => 'kind' in node && node.kind === 'done') &&
      last.condition.kind === 'done';
    // "If you don't put it there" holds too where the "if" gave no chance to.
    if (
      !isInside ||
      isAlternative ||
      isOtherCase(last, effect) ||
      /^If (you|they) (don't (put|cast)|didn't create) /.test(text)
    )
      return [...previous, effect];
    scope.state.sentenceStart = sentenceStart;
    return previous.with(-1, { ...last, yes: inOrder([branch, effect]) });
  };
}

/** "If it comes up tails" after "if it comes up heads". */
function isOtherCase(first: Effect & { kind: 'if' }, second: Effect): boolean {
  if (second.kind !== 'if') return false;
  // A flip is also asked whether it was made at all.
  const [one, other] = [first.condition, second.condition].map((it) => (it.kind === 'and' ? it.conditions.at(-1) : it));
  return (
    one?.kind === 'compare' &&
    other?.kind === 'compare' &&
    one.op !== other.op &&
    JSON.stringify(one.amount) === JSON.stringify(other.amount)
  );
}

const isPutThereBy = (branch: Effect, { selector }: Mention): boolean =>
  someEffect(branch, (step) => step.kind === 'move' && step.to.zone === 'battlefield' && step.what === selector);

const isMadeIn = (effect: Effect, selector: object | undefined): boolean =>
  !selector || someNode(effect, (node) => node === selector);

const nextSentence: Phrase<Amendment> = rule(() => [
  amendment,
  replacing,
  limiting,
  otherwise,
  phrase`[then] ${later(sentence)}`(following),
]);

/** Sentences, without the last one's full stop. */
export const someSentences: Phrase<Effect> = rule(() => [
  map(
    fold(nextSentence, '.', (effects: Effect[], amend) => amend(effects)),
    inOrder,
  ),
]);

/** The same, up to the end of the ability or mode: all that follows "When you do," is a part of that ability. */
export const sentencesToLast: Phrase<Effect> = {
  opens: (token) => someSentences.opens(token),
  match(input, start) {
    const matches = someSentences.match(input, start);
    const end = Math.max(...matches.map((match) => match.end));
    return matches.filter((match) => match.end === end);
  },
};

/** Sentences, each with its full stop. */
export const sentences: Phrase<Effect> = rule(() => [phrase`${someSentences} .`((effect) => effect)]);

/** Binds text that resolves, with the targets that it declares. */
export function instructionOf(text: string, bind: Unbound<Effect>, scope: Scope): Instruction {
  const outer = scope.state.targets;
  scope.state.targets = [];
  const effect = scope.with(
    {
      resolving: true,
      actor: { kind: 'you' },
      subject: undefined,
      duration: undefined,
      aside: false,
      verbForm: undefined,
      tense: undefined,
    },
    bind,
  );
  const { targets } = scope.state;
  scope.state.targets = outer;
  const isSetLater = (node: object): boolean =>
    ('slot' in node && someEffect(effect, ({ as }) => as !== undefined && as === node.slot)) ||
    ('kind' in node && node.kind === 'x' && someEffect(effect, (step) => step.kind === 'pay' && !!step.choosesX));
  if (targets.some(({ filter, chooser }) => someNode([filter, chooser], isSetLater)))
    refuse('Its targets depend on what it does.');
  return { kind: 'instruction', text, targets: [...targets], effect };
}

export const instruction: Phrase<Instruction> = rule(() => [
  wrap(sentences, (bind, scope) => instructionOf(scope.text, bind, scope)),
]);
