import { alter, compare, IS_YOU, is, negate, sequence, slot } from '../../../model/build.js';
import type { Duration, StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Filter } from '../../../model/query.js';
import { BEGINNING_STEPS, COMBAT_STEPS, type Step } from '../../../model/steps.js';
import { MOST_TURNS_COUNTED } from '../../../model/turn.js';
import { asFilter } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { aside, flag, later, list, type Phrase, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { UNSTATED } from '../durations.js';
import { anyPlayer, playerFilterPossessive } from '../nouns/players.js';
import { number, numeral, ordinal } from '../numbers.js';
import { lasting } from '../sentences/continuous.js';
import { triggered } from '../sentences/delayed.js';
import { type Amendment, amendLast, instructionOf, sentence } from '../sentences/sentences.js';
import { changesRule } from './combat-rules.js';

// Extra and skipped turns, phases and steps (500.7-500.11), and the size of a hand.

type Beginning = Pick<EventPattern, 'type' | 'steps'>;

const skippable: Phrase<Beginning> = words<Beginning>({
  'turn(s)': { type: 'turnBegan' },
  'untap step(s)': { type: 'stepBegan', steps: ['untap'] },
  'upkeep [step|steps]': { type: 'stepBegan', steps: ['upkeep'] },
  'draw step(s)': { type: 'stepBegan', steps: ['draw'] },
  'combat phase(s)': { type: 'stepBegan', steps: ['beginCombat'] },
});

/** Skipping is a replacement effect (614.10). */
const skip = (what: Partial<EventPattern> & Beginning, player: Filter, once?: true): StaticEffect => ({
  kind: 'replace',
  event: { ...what, player },
  effect: alter({ kind: 'cancel' }),
  ...(once && { once }),
});

function skipNext(count: number, what: Beginning, duration: Duration, scope: Scope): Effect {
  if (count > 10) refuse('That is too many.');
  const effects = new Array<StaticEffect>(count).fill(skip(what, is(scope.actor), true));
  return lasting(scope, scope.text, effects, duration);
}

const aNumberOf: Phrase<Amount> = rule(() => [word('an', 1), number]);

export const turnVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`take(s) ${aNumberOf} extra turn(s) after this one`((count, scope) => ({
    kind: 'extraTurn',
    player: scope.actor,
    count,
  })),
  phrase`skip(s) your|their next ${skippable} ${flag('this turn')}`((what, isBrief, scope) =>
    skipNext(1, what, isBrief ? { kind: 'endOfTurn' } : UNSTATED, scope),
  ),
  phrase`skip(s) your|their next ${numeral} ${skippable}`((count, what, scope) =>
    skipNext(count, what, UNSTATED, scope),
  ),
  phrase`skip(s) all ${skippable} of your|their next turn`((what, scope) =>
    lasting(scope, scope.text, [skip(what, is(scope.actor))], {
      kind: 'duringNext',
      period: 'turn',
      player: scope.actor,
    }),
  ),
  phrase`reverse the game 's turn order`(() => ({ kind: 'reverseTurnOrder' })),
  phrase`end(s) the turn`(() => ({ kind: 'endTurn' })),
  // Only in a player's own turn does that player get a step (500.10a).
  phrase`get(s) an additional ${words({ upkeep: 'upkeep', end: 'end' })} step after this step`((step, { actor }) => ({
    kind: 'if',
    condition: { kind: 'during', turnOf: is(actor) },
    yes: { kind: 'extraSteps', steps: [step], after: 'step' },
  })),
  phrase`end(s) the combat phase`(() => ({ kind: 'endCombat' })),
]);

const addedPhases: Phrase<readonly Step[]> = words<readonly Step[]>({
  'an additional combat phase': COMBAT_STEPS,
  'two additional combat phases': [...COMBAT_STEPS, ...COMBAT_STEPS],
  'an additional combat phase [,] followed by an additional main phase': [...COMBAT_STEPS, 'main2'],
  'an additional beginning phase': BEGINNING_STEPS,
});

export const turnClauses: Phrase<Effect> = rule<Effect>(() => {
  const point = words({ 'after this phase': 'phase', 'after this main phase': 'mainPhase' });
  return [
    phrase`${point} , there is|are|'s ${addedPhases}`((after, steps) => ({ kind: 'extraSteps', steps, after })),
    phrase`there is|are|'s ${addedPhases} ${point}`((steps, after) => ({ kind: 'extraSteps', steps, after })),
    phrase`there is|'s an additional combat phase ${point} [,] followed by an additional main phase`((after) => ({
      kind: 'extraSteps',
      steps: [...COMBAT_STEPS, 'main2'],
      after,
    })),
    phrase`there is|'s an additional ${words({ upkeep: 'upkeep', end: 'end' })} step after this step`((step) => ({
      kind: 'extraSteps',
      steps: [step],
      after: 'step',
    })),
  ];
});

export const turnPlayerPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`skip(s) your|their ${skippable}`((what, scope) => [skip(what, asFilter(scope.subject))]),
  phrase`has|have no maximum hand size`((scope) => changesRule(scope, 'maximumHandSize')),
]);

export const turnStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const holder = aside(playerFilterPossessive);
  return [
    phrase`skip your ${skippable}`((what) => [skip(what, IS_YOU)]),
    phrase`if ${anyPlayer} would begin an extra turn , that player skips that turn instead`((player) => [
      skip({ type: 'turnBegan', how: 'extra' }, player),
    ]),
    phrase`${holder} maximum hand size is ${number}`((affected, amount) => [
      { kind: 'rule', rule: 'maximumHandSize', affected, amount },
    ]),
    phrase`${holder} maximum hand size is ${words({ increased: true, reduced: false })} by ${number}`(
      (affected, isMore, by) => [{ kind: 'rule', rule: 'handSizeChange', affected, amount: isMore ? by : negate(by) }],
    ),
    phrase`${holder} maximum hand size is equal to ${amount}`((affected, size) => [
      { kind: 'rule', rule: 'maximumHandSize', affected, amount: size },
    ]),
  ];
});

/** Sentences about the extra turn that was just made. */
export const extraTurnAmendments: Phrase<Amendment> = rule<Amendment>(() => [
  phrase`at the beginning of that turn 's end step , ${later(sentence)}`((bind, scope) => {
    const { text } = scope;
    const on: EventPattern[] = [{ type: 'stepBegan', steps: ['end'] }];
    const during = triggered(text, on, instructionOf(text, bind, scope), { per: [] });
    return amendLast('extraTurn', (effect) => ({ ...effect, during }));
  }),
  phrase`skip the untap step of that turn`(() => amendLast('extraTurn', (effect) => ({ ...effect, skipsUntap: true }))),
  // Phases that are added later come before it, so it is known by how many combats follow it (500.8).
  phrase`at the beginning of that combat , ${later(sentence)}`((bind, scope) => {
    const { text } = scope;
    if (/\b(it|they|them|those)\b|\bthat (?!combat|attacked)/.test(text))
      refuse('It is not clear what is meant by then.');
    const following = slot(scope.loopSlot());
    const toCome: Amount = { kind: 'combatsToCome' };
    const on: EventPattern[] = [{ type: 'stepBegan', steps: ['beginCombat'], while: compare(toCome, '=', following) }];
    const ability = triggered(text, on, instructionOf(text, bind, scope), { per: [] });
    return amendLast('extraSteps', (added) =>
      added.after === 'phase' && added.steps.filter((step) => step === 'beginCombat').length === 1
        ? sequence({ kind: 'note', amount: toCome, as: following.slot }, added, {
            kind: 'delayed',
            ability,
            duration: { kind: 'endOfTurn' },
            once: true,
          })
        : refuse('It is not clear which combat is meant.'),
    );
  }),
]);

/** "Your first, second, or third turn of the game". */
export const earlyTurns: Phrase<Condition> = rule<Condition>(() => [
  phrase`your ${list(ordinal, 'or')} turn(s) of the game`((places) =>
    places.some((place) => place > MOST_TURNS_COUNTED)
      ? refuse('Later turns are not counted.')
      : {
          kind: 'and',
          conditions: [
            { kind: 'during', turnOf: IS_YOU },
            { kind: 'or', conditions: places.map((place) => compare({ kind: 'ownTurn' }, '=', place)) },
          ],
        },
  ),
]);
