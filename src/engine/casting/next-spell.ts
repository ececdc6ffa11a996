import { SPENT_ON } from '../../model/casting.js';
import { perform } from '../effects/perform.js';
import { changed } from '../game/create.js';
import { copyFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { rehearse } from '../game/rehearsal.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import type { ActiveOf } from './effects-on.js';

/** The effects that wait for "the next spell", of which this would be the one (611.2f). */
export function awaiting(game: Game, spell: GameObject): readonly ActiveOf<'nextSpell'>[] {
  const all = activeEffects(game, 'nextSpell');
  return all.length === 0 ? all : all.filter(({ effect, frame }) => matches(game, spell, effect.of, frame));
}

/** As it is put on the stack (601.2a). */
export function beginAwaited(game: Game, spell: GameObject): void {
  for (const { effect, frame } of awaiting(game, spell)) {
    const own = copyFrame(frame);
    own.slots.set(SPENT_ON, { entities: [spell] });
    if (effect.onStack) perform(game, effect.onStack, own);
  }
}

/** As it becomes cast: it was the next one. */
export function endAwaited(game: Game, spell: GameObject): void {
  const used = awaiting(game, spell).flatMap(({ effect, lasting }) => (effect.every ? [] : [lasting]));
  if (used.length === 0) return;
  game.lasting = game.lasting.filter((lasting) => !used.includes(lasting));
  changed(game);
}

/** Tries out a spell that is only being considered, with the abilities that it would be given, such as convoke. */
export function withAwaited(game: Game, spell: GameObject, works: () => boolean): boolean {
  if (!awaiting(game, spell).some(({ effect }) => effect.onStack)) return works();
  return rehearse(game, () => {
    beginAwaited(game, spell);
    return works();
  });
}
