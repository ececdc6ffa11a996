import type { Effect, LastingEffect } from '../../model/effect.js';
import type { Slot } from '../../model/query.js';
import { perNode, someEffect } from '../../model/walk.js';
import { perform } from '../effects/perform.js';
import { changed } from '../game/create.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

// A delayed trigger that counts what a shield prevents. It is made with the shield, and told of each prevention.

/** In the frames of both: the shield's timestamp. */
const SHIELD: Slot = 'shield';

const tallyOf = perNode((followUp: Effect): Slot | undefined => {
  let tally: Slot | undefined;
  someEffect(followUp, (part) => {
    if (part.kind === 'delayed') tally = part.tally;
    return tally !== undefined;
  });
  return tally;
});

const talliesIn = perNode(({ effects }: LastingEffect) => {
  const found: { followUp: Effect; tally: Slot }[] = [];
  for (const effect of effects) {
    if (effect.kind !== 'replace') continue;
    someEffect(effect.effect, (part) => {
      const followUp = part.kind === 'alter' && part.change.kind === 'afterwards' ? part.change.effect : undefined;
      const tally = followUp && tallyOf(followUp);
      if (followUp && tally) found.push({ followUp, tally });
      return false;
    });
  }
  return found;
});

/** As a shield begins with this frame, creates the delayed trigger that counts for it, if it has one (603.7a). */
export function beginTallies(game: Game, node: LastingEffect, frame: Frame, timestamp: number): void {
  for (const { followUp, tally } of talliesIn(node)) {
    frame.slots.set(SHIELD, { amount: timestamp });
    const own = copyFrame(frame);
    own.slots.set(tally, { amount: 0 });
    perform(game, followUp, own);
  }
}

/** Tells the shield's trigger what was just prevented, until that has resolved. False if the follow-up is no such thing. */
export function addToTally(game: Game, followUp: Effect, { slots }: Frame): boolean {
  const tally = tallyOf(followUp);
  const shield = slots.get(SHIELD)?.amount;
  if (!tally || shield === undefined) return false;
  for (const { frame } of [...game.delayed, ...game.waiting, ...game.stack.flatMap(({ item }) => item ?? [])]) {
    if (frame.slots.get(SHIELD)?.amount !== shield) continue;
    frame.slots.set(tally, { amount: (frame.slots.get(tally)?.amount ?? 0) + (slots.get(tally)?.amount ?? 0) });
  }
  changed(game);
  return true;
}
