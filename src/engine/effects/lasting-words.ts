import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';

const PREDICATE = /^(?:(?:get|gain|lose|become)s?|has|have|can't) /;
const VERB = /(?<=^|, | and )(?:(get|gain|lose|become)s?|has|have)(?= )/g;

/** The card's predicate was written for its own subject, which may differ in number from what it affects now. */
function agreeing(predicate: string, isPlural: boolean): string {
  const [own = '', ...quoted] = predicate.split('"');
  const agreed = own.replace(VERB, (_, stem) => (stem ? stem + (isPlural ? '' : 's') : isPlural ? 'have' : 'has'));
  return [agreed, ...quoted].join('"');
}

/** What the log says as a continuous effect with this text begins. */
export function beginningWords(game: Game, source: Entity, affected: readonly Entity[], text: string): string {
  const name = nameOf(game, source);
  if (affected.length === 0) return `${name} creates an effect: "${text}".`;
  const subject = listNames(game, affected);
  if (!PREDICATE.test(text)) return `${name} affects ${subject}: "${text}".`;
  return `${subject} ${agreeing(text, affected.length > 1)}${subject === name ? '' : `, because of ${name}`}.`;
}
