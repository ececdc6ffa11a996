import type { Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import type { Condition } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { holds } from '../query/condition.js';
import { gloss, hasKind, takesGlosses } from './gloss.js';
import { undoneWords } from './omission.js';
import { stepsOf, undoneBy } from './undone.js';

// A spell or an ability that leaves the stack for want of a target does none of what it says.

/** The steps that name no target, and nothing that an earlier step finds. */
function untargetedSteps(game: Game, { effect }: Instruction, frame: Frame): Effect[] {
  const isDue = (condition: Condition): boolean =>
    condition.kind === 'done' || (!hasKind(condition, 'slot', 'done') && holds(game, condition, frame));
  return stepsOf(effect)
    .flatMap((step) => (step.kind === 'if' && step.yes && isDue(step.condition) ? stepsOf(step.yes) : step))
    .filter((step) => !hasKind(step, 'slot'));
}

/** `rule` is the one that removes it. */
export function glossRemoved(
  game: Game,
  object: GameObject,
  instructions: readonly Instruction[],
  frame: Frame,
  rule: string,
): void {
  if (!takesGlosses(game)) return;
  const [undone] = mapDefined(
    instructions.flatMap((it) => untargetedSteps(game, it, frame)),
    (step) => (step.kind === 'lasting' ? undefined : undoneBy(game, step, frame)),
  );
  if (undone)
    gloss(
      game,
      rule,
      `None of it happens, not even the part with no target: ${undoneWords([undone], nameOf(game, object), false)}`,
    );
}
