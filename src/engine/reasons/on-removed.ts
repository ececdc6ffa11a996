import type { Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { gloss, takesGlosses } from './gloss.js';
import { undoneWords } from './omission.js';
import { stepsOf, undoneBy } from './undone.js';

// A spell or an ability that leaves the stack for want of a target does none of what it says.

/** The steps that name no target, and nothing that an earlier step finds. */
const untargetedSteps = perNode(({ effect }: Instruction): Effect[] =>
  stepsOf(effect)
    .flatMap((step) => (step.kind === 'if' && step.condition.kind === 'done' && step.yes ? stepsOf(step.yes) : step))
    .filter((step) => !someNode(step, (node) => 'kind' in node && node.kind === 'slot')),
);

/** `rule` is the one that removes it. */
export function glossRemoved(
  game: Game,
  object: GameObject,
  instructions: readonly Instruction[],
  frame: Frame,
  rule: string,
): void {
  if (!takesGlosses(game)) return;
  const [undone] = mapDefined(instructions.flatMap(untargetedSteps), (step) =>
    step.kind === 'lasting' ? undefined : undoneBy(game, step, frame),
  );
  if (undone)
    gloss(
      game,
      rule,
      `None of it happens, not even the part with no target: ${undoneWords([undone], nameOf(game, object), false)}`,
    );
}
