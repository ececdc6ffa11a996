import type { Frame } from './frame.js';
import type { Game, Lasting } from './game.js';
import { nameOf, spelt } from './names.js';
import type { Entity } from './object.js';

/** For a refusal: the source of the effect that is in the way of what `about` would do, and the words that say so. */
export function blameOn(game: Game, { frame, lasting }: { frame: Frame; lasting?: Lasting }, about?: Entity): string {
  const { source, ability } = frame;
  const words = spelt(game, lasting ? lasting.node.text : ability?.text, source).replace(/\.$/, '');
  return `because of ${source === about ? 'its own ability' : nameOf(game, source)}${words && ` ("${words}")`}`;
}
