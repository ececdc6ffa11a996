import type { Frame } from './frame.js';
import type { Game, Lasting } from './game.js';
import { nameOf, spelt } from './names.js';
import type { Entity } from './object.js';

/** An effect's words may begin after their subject: "can't cast spells this turn". */
function sentenceWith(part: string, { source, ability }: Frame): string {
  if (!/^[a-z]/.test(part)) return part;
  const texts = ability ? [ability] : (source.card?.faces.flatMap(({ abilities }) => abilities) ?? []);
  return texts.flatMap(({ text }) => text.split(/(?<=\.) |\n/)).find((sentence) => sentence.includes(part)) ?? part;
}

/** For a refusal: the source of the effect that is in the way of what `about` would do, and the words that say so. */
export function blameOn(game: Game, { frame, lasting }: { frame: Frame; lasting?: Lasting }, about?: Entity): string {
  const { source, ability } = frame;
  const words = spelt(game, lasting ? sentenceWith(lasting.node.text, frame) : ability?.text, source).replace(
    /\.$/,
    '',
  );
  return `because of ${source === about ? 'its own ability' : nameOf(game, source)}${words && ` ("${words}")`}`;
}
