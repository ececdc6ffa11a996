import { negate, SELF, YOU } from '../../../model/build.js';
import type { Cost } from '../../../model/cost.js';
import type { Effect } from '../../../model/effect.js';
import { addManaCosts } from '../../../model/mana.js';
import type { Amount } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { many, map, type Phrase, phrase, refuse, rule, token, word, wrap } from '../../parse/combinators.js';
import { perEach } from '../amounts.js';
import { manaCost } from '../numbers.js';
import { step, stepsOf } from '../sentences/clauses.js';
import { costPart, playerVerb } from '../tables.js';

function loyaltyOf(text: string): Amount | undefined {
  if (!/^([+-](\d{1,4}|x)|0)$/.test(text)) return undefined;
  const size: Amount = text.endsWith('x') ? { kind: 'x' } : Math.abs(Number(text));
  return text.startsWith('-') ? negate(size) : size;
}

export const basicCostParts: Phrase<Cost> = rule<Cost>(() => [
  map(manaCost, (mana) => ({ mana })),
  word('{t}', { tap: true }),
  word('{q}', { untap: true }),
  map(
    token(({ word: text }) => loyaltyOf(text)),
    (loyalty) => ({ loyalty }),
  ),
  map(step(playerVerb), (effect) => (effect.kind === 'pay' && !effect.as ? effect.cost : { actions: stepsOf(effect) })),
]);

export function addCosts(first: Cost, second: Cost): Cost {
  const shared = Object.keys(second).filter((key) => key in first && key !== 'actions' && key !== 'mana');
  if (shared.length > 0 || (first.mana && second.mana && (first.manaTimes ?? second.manaTimes)))
    refuse('The parts of the cost do not add up.');
  return {
    ...first,
    ...second,
    ...(first.mana && second.mana && { mana: addManaCosts(first.mana, second.mana) }),
    ...(first.actions && second.actions && { actions: [...first.actions, ...second.actions] }),
  };
}

const movesSelf = (node: object): boolean =>
  'kind' in node && node.kind === 'move' && 'what' in node && someNode(node.what, (it) => it === SELF);

/** "{1}, {T}, Sacrifice a creature". */
export const cost: Phrase<Cost> = rule(() => [
  wrap(many(costPart, '(,|and|, and)'), (bind, scope) => {
    const { targetCount } = scope.state;
    const total = scope.with({ resolving: true, actor: YOU, subject: undefined }, bind).reduce(addCosts);
    if (scope.state.targetCount > targetCount) refuse('A cost has no targets.');
    scope.state.selfMoved ||= someNode(total, movesSelf);
    return total;
  }),
]);

export const payVerbs: Phrase<Effect> = rule(() => [
  phrase`pay(s) ${manaCost} ${perEach}`((mana, each, scope): Effect => {
    if (mana.x > 0 && !scope.isSpell) refuse('Nothing says what X is.');
    return { kind: 'pay', player: scope.actor, cost: each === 1 ? { mana } : { mana, manaTimes: each } };
  }),
]);
