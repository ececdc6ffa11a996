import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { current } from '../layers/index.js';

/** "White Knight's protection from black does not cover Shock" (702.16a). */
export function uncoveredWords(game: Game, holder: Entity, source: Entity): string {
  const held = holder.is === 'object' ? current(game, holder).abilities : [];
  const [only, another] = held.filter(({ ability }) => ability.keyword === 'protection');
  const quality = (!another && only && /^[Pp]rotection( from .+?)\.?$/.exec(only.ability.text)?.[1]) || '';
  const uncovered = source === holder ? 'its own abilities' : nameOf(game, source);
  return `${nameOf(game, holder)}'s protection${/chosen|choice/.test(quality) ? '' : quality} does not cover ${uncovered}`;
}
