import type { Instruction } from '../../model/ability.js';
import type { Condition } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf, spelt } from '../game/names.js';
import { resolver, resolvingInstructions } from '../game/resolving.js';
import { select } from '../query/select.js';
import { factsOfCondition } from './facts.js';
import { foundInResolving, gloss, hasKind, ownNodes, unquotedText } from './gloss.js';
import { omit } from './omission.js';
import { illegalTargets } from './on-illegal-targets.js';
import { aloof } from './remark.js';
import { type Branching, isNothing, remarkOnIdleAction, remarkOnSequel, skippedBranch } from './skipped-branches.js';
import { LIST_OF_WORDS, resolvingName } from './words.js';

// Which way each "if" of a resolving spell or ability went.

const isOfAStep = perNode((condition: Condition) => hasKind(condition, 'done'));

/** It asks about the game, and not about whether an earlier step was done. */
const asksOfGame = (node: object): node is Branching =>
  'kind' in node && node.kind === 'if' && 'condition' in node && !hasKind(node.condition, 'done');

const IF_CLAUSE = new RegExp(`\\b(?:[Ii]f|unless) [^,.]+${LIST_OF_WORDS}`, 'g');
const NO_QUESTION = /\b(?:would|able|pays?|do|does|don't|doesn't|can't)$|\b(?:would|able)\b|^unless .*\bpays?\b/;

/** The model does not keep the words of an "if", so they are known only if the text has one for each. */
const clausesOf = perNode((instruction: Instruction) => {
  const nodes = ownNodes(instruction.effect, asksOfGame, ['condition']);
  const clauses = (unquotedText(instruction).match(IF_CLAUSE) ?? []).filter((clause) => !NO_QUESTION.test(clause));
  const isOneToOne = nodes.length === clauses.length && (nodes.length === 1 || !/\binstead\b/.test(instruction.text));
  return new Map(
    isOneToOne ? nodes.map((node, at) => [node, clauses[at]?.replace(/^If/, 'if').replace(/ instead$/, '')]) : [],
  );
});

/** The log has said with what a spell was cast. */
const PAID = /\b(?:kicked|bargained|foretold|[a-z]+ cost was paid)$/;

/** It has just said, too, that the earlier step was done. */
const DONE = /^if (?:an?|that) (?:creature|permanent|spell|card|player)(?: card)? (?:is|was) \w+ this way$/;

/** Called when an "if" has been checked. */
export function glossBranch(game: Game, node: Branching, frame: Frame, isMet: boolean): void {
  const resolving = resolver(game);
  if (resolving && isOfAStep(node.condition)) remarkOnSequel(game, node, frame, isMet);
  else if (resolving && !isMet) remarkOnIdleAction(game, frame);
  const clause = foundInResolving(game, frame, (instruction) => clausesOf(instruction).get(node));
  if (!resolving || !clause || (isMet && PAID.test(clause) && resolving.kind !== 'copy')) return;
  if ((isMet && DONE.test(clause)) || clause.startsWith("if you don't put ")) return;
  const isException = clause.startsWith('unless ');
  if (isException && isNothing(node.yes) === isNothing(node.no)) return;
  // The exception holds if the branch that is taken does nothing.
  const isTrue = isException ? isNothing(isMet ? node.yes : node.no) : isMet;
  const claim = spelt(game, isException ? clause.slice('unless '.length) : clause, frame.source);
  const { condition } = node;
  // It asks about a target that has become illegal, of which the words may well be true (608.2b).
  if (
    condition.kind === 'matches' &&
    condition.what.kind === 'slot' &&
    illegalTargets(game, condition.what.slot, frame).length > 0
  )
    return;
  const skipped = isTrue === isException ? skippedBranch(game, node, frame, isMet, clause) : undefined;
  if (
    condition.kind === 'matches' &&
    aloof(game, () => select(game, condition.what, frame)).length === 0 &&
    /^if it(?:'s| is) /.test(claim)
  ) {
    const isUnattached =
      frame.source.attachedTo === undefined && /\b(?:equipped|enchanted) /.test(frame.ability?.text ?? '');
    const when = isUnattached
      ? `${nameOf(game, frame.source)} is attached to nothing, so`
      : `As ${resolvingName(game, resolving)} resolves,`;
    if (skipped && isUnattached)
      omit(game, 'step', '608.2c', skipped, `${nameOf(game, frame.source)} is attached to nothing`);
    else gloss(game, '608.2c', `${when} there is nothing for "${claim}" to ask about`);
    return;
  }
  const facts = aloof(game, () => factsOfCondition(game, node.condition, frame)).filter(
    ({ text }) => !text.endsWith(' paid') && !/^the count is [01]$/.test(text),
  );
  const values = facts.length > 0 ? `: ${listWords(facts.map(({ text }) => text))}` : '';
  const finding = `"${claim}" is ${isTrue}${values}`;
  // Of a list of cases, nobody asks about those that do not apply.
  const isOneOfMany = resolvingInstructions(game).some((instruction) => clausesOf(instruction).size > 2);
  if (skipped) omit(game, isOneOfMany ? 'plain' : 'step', '608.2c', skipped, finding);
  else gloss(game, '608.2c', `As ${resolvingName(game, resolving)} resolves, ${finding}`);
}
