import type { ActivatedAbility } from '../../model/ability.js';
import type { Condition, Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { statWords } from '../game/blame.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { inQuotes, listWords, nameOf, spelt, withoutStop } from '../game/names.js';
import { amountOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { placesOf } from '../query/select.js';
import { permanents } from '../query/traits.js';
import { factsOfCondition } from '../reasons/facts.js';
import { flawOf } from '../stack/misfit.js';
import { STEP_NAMES } from '../turn/schedule.js';

// Why "activate only if …" or "cast this spell only …" is in the way.

const MOST_MISSES = 2;

/** A permanent that fails only one test of "a creature with power 4 or greater", besides its type and its controller. */
function nearestMiss(game: Game, filter: Filter, frame: Frame): string[] {
  if (filter.kind !== 'and' || !placesOf(filter).includes('battlefield')) return [];
  const misses = permanents(game).flatMap((object) => {
    const [unmet, another] = filter.filters.filter((part) => !matches(game, object, part, frame));
    const isNear = unmet && !another && (unmet.kind === 'stat' || unmet.kind === 'status');
    const flaw = isNear && flawOf(game, object, unmet, frame);
    return flaw ? [`${nameOf(game, object)} does not count (${flaw})`] : [];
  });
  return [...new Set(misses)].slice(0, MOST_MISSES);
}

/** It asks for nothing but the turn and the step. */
function isOfTime(condition: Condition): boolean {
  if (condition.kind === 'not') return isOfTime(condition.condition);
  return condition.kind === 'or' ? condition.conditions.every(isOfTime) : condition.kind === 'during';
}

function factsOf(game: Game, condition: Condition, frame: Frame): string[] {
  if (condition.kind === 'and' || condition.kind === 'or')
    return condition.conditions.flatMap((part) => (holds(game, part, frame) ? [] : factsOf(game, part, frame)));
  if (isOfTime(condition)) return [`it is ${game.turn.active.id}'s ${STEP_NAMES[game.turn.step]}`];
  if (
    condition.kind === 'matches' &&
    condition.what.kind === 'you' &&
    someNode(condition, (node) => 'mark' in node && node.mark === 'speed')
  )
    return [`${frame.controller.id}'s speed is ${frame.controller.marks.get('speed') ?? 0}`];
  if (condition.kind === 'matches' && condition.what.kind === 'all')
    return nearestMiss(game, condition.what.filter, frame);
  if (condition.kind === 'compare' && someNode(condition, (node) => 'mark' in node && node.mark === 'level'))
    return [`${nameOf(game, frame.source)} is level ${amountOf(game, condition.amount, frame)}`];
  const facts = factsOfCondition(game, condition, frame).map(({ text }) => text);
  if (facts.length > 0 || condition.kind !== 'compare') return facts;
  const { amount, to } = condition;
  const stat =
    typeof amount === 'object' && amount.kind === 'stat' && amount.take === 'distinct' && statWords(amount.stat);
  if (stat)
    return [`the number of different ${stat}${stat.endsWith('s') ? 'es' : 's'} is ${amountOf(game, amount, frame)}`];
  // "If you have cast a spell" is kept as a count too, but that count would tell nothing.
  return typeof to === 'number' && to > 1 ? [`the count is ${amountOf(game, amount, frame)}`] : [];
}

/** ": the count is 2", or nothing if the values that make the condition false take too many words. */
export function factsAgainst(game: Game, condition: Condition, frame: Frame): string {
  const facts = listWords([...new Set(factsOf(game, condition, frame))]);
  return facts && `: ${facts}`;
}

const LIMITING = /(?:^|(?<=\. ))(?:Activate|Cast)\b[^.]* only\b[^.]*/;

/** The sentence of a text that limits its use: "Activate only once each turn". */
export const limitIn = (text: string): string | undefined => LIMITING.exec(text)?.[0];

/** A sentence, after a space, with the words that say who may activate an ability (602.2). */
export function whoMay({ text }: ActivatedAbility): string {
  const sentence = /\bOnly [^.]* may activate this ability[^.]*/.exec(text)?.[0];
  return sentence ? ` It says ${inQuotes(sentence)}.` : '';
}

/** Words to follow "cannot be activated now" or "cannot be cast now". */
export function unmetCondition(game: Game, condition: Condition, frame: Frame): string {
  const { ability, source } = frame;
  const text = spelt(game, ability?.text, source);
  const level = /^[^:]+: Level (\d+)$/.exec(text)?.[1];
  if (level && condition.kind === 'compare') {
    const now = amountOf(game, condition.amount, frame);
    return `. It gains level ${level} only from level ${Number(level) - 1}, and ${nameOf(game, source)} is level ${now} (rule 716.2a)`;
  }
  const limit = limitIn(text) ?? withoutStop(text);
  if (ability?.keyword === 'aftermath') return '. It has aftermath, so it can be cast only from a graveyard';
  if (ability?.keyword === 'boast' && !LIMITING.test(text))
    return `. Boast needs ${nameOf(game, source)} to have attacked this turn`;
  return `. It says ${inQuotes(limit)}${factsAgainst(game, condition, frame).replace(':', ', and')}`;
}
