import type { Instruction } from '../../model/ability.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { resolver, resolvingInstructions } from '../game/resolving.js';
import { newRemark, type Rules, type Words } from './remark.js';

/** More than a summary has scenes for. The earliest make way, as a request sets its question up first. */
const MOST_GLOSSES = 32;
const LONGEST_LOG = 2000;

export const takesGlosses = ({ run }: Game): boolean => run.log.length < LONGEST_LOG;

/**
 * What a step rests on: the condition that chose it, or the count behind its number. Unlike other remarks it competes
 * with none, and is told exactly when its step is.
 */
export function gloss(game: Game, rules: Rules, words: Words): void {
  const { run } = game;
  run.glosses ??= [];
  if (run.glosses.push(newRemark(game, rules, words)) > MOST_GLOSSES) run.glosses.shift();
}

/** What the resolving spell or ability has for this node of its own text, if `find` has anything. */
export function foundInResolving<Found>(
  game: Game,
  frame: Frame,
  find: (instruction: Instruction) => Found | undefined,
): Found | undefined {
  const { replacing, board } = game.run;
  if (!resolver(game) || replacing || board?.busy || frame.ability?.keyword || !takesGlosses(game)) return undefined;
  for (const instruction of resolvingInstructions(game)) {
    const found = find(instruction);
    if (found) return found;
  }
  return undefined;
}

/** The nodes that pass the test, in the order of the text, without those of the abilities that it leaves behind. */
export function ownNodes<Node extends object>(
  root: unknown,
  test: (node: object) => node is Node,
  skipped: readonly string[],
  found: Node[] = [],
): Node[] {
  if (typeof root !== 'object' || root === null) return found;
  if ('kind' in root && ['static', 'triggered', 'activated'].includes(String(root.kind))) return found;
  if (test(root)) found.push(root);
  for (const [key, child] of Object.entries(root)) if (!skipped.includes(key)) ownNodes(child, test, skipped, found);
  return found;
}

/** Whether it has a node of such a kind, outside the abilities that it grants. */
export function hasKind(node: unknown, ...kinds: unknown[]): boolean {
  return ownNodes(node, (it): it is object => 'kind' in it && kinds.includes(it.kind), []).length > 0;
}

/** Whether the text of what is resolving has such words. */
export const resolvingSays = (game: Game, words: RegExp): boolean =>
  resolvingInstructions(game).some(({ text }) => words.test(text));

/** An instruction's words, without the abilities that it quotes. */
export const unquotedText = ({ text }: Instruction): string => text.replace(/"[^"]*"/g, '');
