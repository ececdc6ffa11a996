import type { Instruction } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import { type Condition, eventSlot } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { holds } from '../query/condition.js';
import { interveningIf } from './facts.js';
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

/** Called for an ability whose intervening "if" has become false (603.4), which may be for asking about "another". */
export function glossReturnedEntrant(game: Game, { ability, slots }: Frame): void {
  const [entrant] = slots.get(eventSlot('result'))?.entities ?? [];
  if (entrant?.is !== 'object' || entrant.zone !== 'battlefield' || !entrant.gone) return;
  if (!/\b(?:an)?other\b/.test(interveningIf(ability?.text ?? '') ?? '')) return;
  if (game.battlefield.some(({ id }) => id === entrant.id))
    gloss(
      game,
      '400.7',
      `${nameOf(game, entrant)} has come back as a new object, and is not the one that it triggered on`,
    );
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
