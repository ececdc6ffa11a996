import { perform } from '../../engine/effects/perform.js';
import { suits } from '../../engine/events/attach.js';
import { changed, newCast } from '../../engine/game/create.js';
import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { current } from '../../engine/layers/board.js';
import type { Effect } from '../../model/effect.js';

// A permanent that is written as attached, though only its own ability can have made it an Aura of that kind.

const makesAura = (effect: Effect): boolean =>
  effect.kind === 'lasting' &&
  effect.effects.some(
    (one) =>
      one.kind === 'modify' &&
      one.affected.kind === 'self' &&
      one.changes.some(
        (change) => change.kind === 'gain' && change.abilities.some(({ keyword }) => keyword === 'enchant'),
      ),
  );

/** Begins what that ability left behind when it resolved: the effect on its own object, and any delayed trigger. */
export function settleAttachment(game: Game, object: GameObject): void {
  const { attachedTo: host } = object;
  if (host?.is !== 'object' || host.zone !== 'battlefield' || suits(game, object, host)) return;
  const { abilities, controller, keywords } = current(game, object);
  if (keywords.includes('bestow')) {
    object.cast = newCast({ paid: new Map([['bestow', 1]]) });
    changed(game);
  }
  for (const { ability } of abilities) {
    const body = 'body' in ability && ability.body.kind === 'instruction' ? ability.body : undefined;
    const steps = body?.effect.kind === 'sequence' ? body.effect.effects : [];
    if (!body || !steps.some(makesAura)) continue;
    const frame = newFrame(object, controller, ability);
    for (const { slot } of body.targets) frame.slots.set(slot, { entities: [host] });
    if (steps.some(({ kind }) => kind === 'move')) host.createdBy = object;
    for (const step of steps) if (makesAura(step) || step.kind === 'delayed') perform(game, step, frame);
    return;
  }
}
