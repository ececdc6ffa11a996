import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Amount } from '../../model/query.js';
import { perNode, someEffect } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import { resolvingInstructions } from '../game/resolving.js';
import { foundInResolving, unquotedText } from './gloss.js';
import { actor, clause, lastOmission, omit, own, type Undone } from './omission.js';
import { hasLikeStep, stepsOf, undoneBy } from './undone.js';

// What does not happen because an "if" is false, or an "unless" true.

/** An effect or an amount with two branches. */
export type Branching = Extract<Effect | Amount, { kind: 'if' }>;

export const isNothing = (branch: Effect | Amount | undefined): boolean =>
  branch === undefined || (typeof branch === 'object' && branch.kind === 'sequence' && branch.effects.length === 0);

/** The branch that is not taken, unless the "if" only chooses a number. */
function untaken(game: Game, node: Branching, isMet: boolean): Effect | undefined {
  let branch: Effect | undefined;
  const isIt = (it: Effect): boolean => {
    if (it === node && it.kind === 'if') branch = isMet ? it.no : it.yes;
    return it === node;
  };
  resolvingInstructions(game).some(({ effect }) => someEffect(effect, isIt));
  return branch;
}

const MOST_STEPS = 2;
const LONGEST_QUOTE = 110;

/** In words of our own, if it has few steps and nothing else in the resolution is like them. */
function inOwnWords(game: Game, branch: Effect | undefined, frame: Frame): Undone[] | undefined {
  const steps = branch ? stepsOf(branch) : [];
  if (steps.length === 0 || steps.length > MOST_STEPS || hasLikeStep(game, steps)) return undefined;
  // What it names may have met that fate by another step.
  if (steps.some((it) => it.kind === 'move' && it.what.kind === 'self') && frame.source.gone) return undefined;
  // "Does not affect it" would not say what it goes without.
  const undone = steps.map((step) => (step.kind === 'lasting' ? undefined : undoneBy(game, step, frame)));
  return undone.every((it) => it !== undefined) ? undone : undefined;
}

/** The rest of the sentence that has this condition. */
function governedBy(text: string, condition: string): string | undefined {
  const at = text.toLowerCase().indexOf(condition.toLowerCase());
  if (at < 0) return undefined;
  const before = /[^.]*$/.exec(text.slice(0, at))?.[0].trim() ?? '';
  const after = /^(?:[^."]|"[^"]*[^."]")*(?:"[^"]*")?/.exec(text.slice(at + condition.length))?.[0] ?? '';
  const lead = before.replace(/^.*, (?:and|then) /, '');
  if (/(?:^|\b[Tt]hen|[,:—])$/.test(lead)) return after.startsWith(', ') ? after.slice(2) : undefined;
  // Of several steps before it, it may govern only the last.
  return /^(?: instead)?$|^, and /.test(after) && !/[,:"]| and /.test(lead)
    ? lead + after.replace(/^, and .*/, '')
    : undefined;
}

function inItsWords(game: Game, frame: Frame, condition: string): Undone[] | undefined {
  const words = foundInResolving(game, frame, ({ text }) => governedBy(text, condition));
  const start = words && words.length > LONGEST_QUOTE ? `${/^.*?(?=, [a-z]| and )|/.exec(words)?.[0]} …` : words;
  if (!start || start.length > LONGEST_QUOTE || start === ' …') return undefined;
  const whose = game.run.resolving?.kind === 'copy' ? ' to the copy' : '';
  return [clause(`the words ${inQuotes(spelt(game, start, frame.source))} do not apply${whose}`)];
}

/** What the branch that is not taken would have done. `condition` is the text's words for the "if". */
export function skippedBranch(
  game: Game,
  node: Branching,
  frame: Frame,
  isMet: boolean,
  condition: string,
): Undone[] | undefined {
  // An earlier round may have gone the other way.
  const isInLoop = (it: Effect): boolean =>
    (it.kind === 'repeat' || it.kind === 'forEach') && someEffect(it.effect, (part) => part === node);
  if (!actor(game) || resolvingInstructions(game).some(({ effect }) => someEffect(effect, isInLoop))) return undefined;
  return inOwnWords(game, untaken(game, node, isMet), frame) ?? inItsWords(game, frame, condition);
}

/** It has an "if" that the card does not print (701.46a). */
const adapts = perNode(({ text }: Ability) => /: Adapt \w+(?:, where [^.]*)?\.(?:$| This ability costs )/.test(text));

/** Called for an "if" that is false. */
export function remarkOnIdleAction(game: Game, { ability, source }: Frame): void {
  if (ability?.kind !== 'activated' || !adapts(ability) || source.gone || source.phasedOut) return;
  const undone = own(`puts no counters on ${nameOf(game, source)}`);
  omit(game, 'deciding', '701.46a', [undone], 'it already has a +1/+1 counter');
}

const IF_DONE = /\b(?:If|When) (?:you do|they do|(?:that|the) player does)\b(?=,)/g;
const UNLESS_DONE = /\bunless [^.,]+/g;

const onlyMatch = (game: Game, frame: Frame, pattern: RegExp): string | undefined =>
  foundInResolving(game, frame, (instruction) => {
    const [match, another] = unquotedText(instruction).match(pattern) ?? [];
    return another ? undefined : match;
  });

/** Called for an "if" that asks whether an earlier step was done (118.12). */
export function remarkOnSequel(game: Game, node: Branching, frame: Frame, isMet: boolean): void {
  const { condition } = node;
  const { log, remarks, resolving } = game.run;
  const asked = condition.kind === 'not' ? condition.condition : condition;
  // Who has just declined expects nothing to follow.
  if (asked.kind !== 'done' || !isNothing(isMet ? node.yes : node.no) || log.at(-1)?.type === 'declined') return;
  const isDone = isMet === (asked === condition);
  const words = onlyMatch(game, frame, isDone ? UNLESS_DONE : IF_DONE);
  const undone = words && skippedBranch(game, node, frame, isMet, words);
  if (!undone) return;
  const quote = inQuotes(
    spelt(
      game,
      words.replace(/^./, (it) => it.toLowerCase()),
      frame.source,
    ),
  );
  const rule = isDone ? '118.12a' : words.startsWith('When') ? '603.12' : '118.12';
  const last = lastOmission(game);
  if (isDone) {
    // A payment of mana has its own remark.
    if (!remarks?.some((it) => it.rules[0] === rule && it.during === resolving?.id))
      omit(game, 'step', rule, undone, `the text says ${quote}`);
  } else if (last) {
    // What a false "if" has skipped is not expected to have a sequel.
    if (last.rules[0] !== '608.2c') last.sequel ??= { undone, rule };
  } else omit(game, 'step', rule, undone, `the step before ${quote} was not done`);
}
