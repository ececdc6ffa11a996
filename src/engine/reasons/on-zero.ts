import type { Effect } from '../../model/effect.js';
import { distinct } from '../../model/lists.js';
import type { Amount } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { abilitiesInForce, activeEffects, current } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { amountOf } from '../query/amount.js';
import { isAwaited } from '../triggers/match.js';
import { factsOfCondition } from './facts.js';
import { resolvingSays } from './gloss.js';
import { measureOfNothing } from './gloss-amounts.js';
import { actorIn, omit, own, type Rank } from './omission.js';
import { aloof, remark } from './remark.js';
import { hasLikeStep, stepsOf, undoneBy } from './undone.js';

// An instruction does nothing because its number comes to 0, or to less (107.1b).

export interface Zero {
  amount: Amount & object;
  value: number;
  frame: Frame;
}

function whyNoX(game: Game, { source }: Frame): string {
  // The original, which has the same name, may have had another X.
  const isCopy =
    source.kind === 'card'
      ? source.copyOf && source.copyOf.name !== faceOf(source).name
      : current(game, source).manaCost;
  return `X is 0${isCopy ? ` for this copy of ${nameOf(game, source)}` : ''}`;
}

function whyZero(game: Game, { amount, value, frame }: Zero): [rank: Rank, rules: string[], why: string] {
  if (frame.ability?.keyword === 'storm')
    return ['deciding', ['702.40a'], 'no other spell was cast before it this turn'];
  const isOfX = someNode(amount, (node) => 'kind' in node && node.kind === 'x');
  if (isOfX && value === 0 && aloof(game, () => amountOf(game, { kind: 'x' }, frame)) === 0)
    return ['plain', ['107.3'], whyNoX(game, frame)];
  const measure = measureOfNothing(game, frame);
  const [fact] =
    amount.kind === 'stat'
      ? aloof(game, () => factsOfCondition(game, { kind: 'compare', amount, op: '=', to: 0 }, frame))
      : [];
  const unknown = resolvingSays(game, /\bwhere X is\b/) ? `X comes to ${value}` : `the amount comes to ${value}`;
  const why = (fact?.rule ? fact.text : measure) ?? fact?.text ?? unknown;
  const rules = distinct([fact?.rule ?? '608.2h', '608.2h']);
  return value < 0
    ? ['plain', ['107.1b', ...rules], `${why}, so 0 is used`]
    : [measure ? 'step' : amount.kind === 'slot' ? 'plain' : 'unusual', rules, why];
}

const awaitsGain = (game: Game): boolean =>
  isAwaited(abilitiesInForce(game, 'triggered'), 'lifeGained') ||
  activeEffects(game, 'replace').some(({ effect }) => effect.event.type === 'lifeGained');

/** Called for an effect that has nothing to do. True if its number is the reason. */
export function remarkOnZero(game: Game, effect: Effect, frame: Frame): boolean {
  const { zero } = game.run;
  if (zero?.frame !== frame || !actorIn(game, frame) || !someNode(effect, (node) => node === zero.amount)) return false;
  game.run.zero = undefined;
  if (effect.kind === 'gainLife' && awaitsGain(game))
    remark(game, ['119.9', '119.10'], 'Gaining 0 life is not gaining life, so nothing triggers on it or replaces it');
  const [step] = stepsOf(effect);
  const undone =
    (step && undoneBy(game, step, frame)) ?? (effect.kind === 'repeat' && own('does not carry out its process'));
  if (!step || !undone) return false;
  const [rank, rules, why] = whyZero(game, zero);
  if (effect.kind === 'damage') rules.push('120.8');
  omit(game, hasLikeStep(game, [step]) ? 'plain' : rank, rules, [undone], why);
  return true;
}
