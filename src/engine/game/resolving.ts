import type { Instruction } from '../../model/ability.js';
import type { Game } from './game.js';
import type { GameObject } from './object.js';

// A "what if" is explained as a spell or an ability is, though it is never on the stack.

/** The spell or ability that is resolving, or the source of the "what if" that is. */
export const resolver = ({ run }: Game): GameObject | undefined => run.resolving ?? run.whatIf;

export function resolvingInstructions({ run }: Game): Instruction[] {
  if (run.resolving) return run.resolving.item?.parts.map(({ instruction }) => instruction) ?? [];
  const asked = run.whatIf && run.whatIfTexts?.get(run.whatIf);
  return asked ? [asked] : [];
}
