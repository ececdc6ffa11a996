import type { Game } from './game.js';
import type { GameObject } from './object.js';

/** ", as it entered tapped", with the effect behind that, if this request's log tells of it. */
export function sinceEntering({ run: { log } }: Game, { id }: GameObject): string {
  const at = log.findLastIndex(({ type, object }) => object === id && (type === 'zoneChanged' || type === 'untapped'));
  const [name, rest] = log[at]?.text.split(' enters the battlefield tapped') ?? [];
  if (rest === undefined) return '';
  const lead = `${name} will enter tapped`;
  const cause = log.slice(Math.max(at - 4, 0), at).findLast(({ text }) => text.startsWith(lead));
  return `, as it entered tapped${cause ? `${cause.text.slice(lead.length, -1)} (rule ${cause.rule})` : ''}`;
}
