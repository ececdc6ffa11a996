import { current } from '../layers/index.js';
import type { Game } from './game.js';
import { quotation } from './names.js';
import type { GameObject } from './object.js';

const IF_TAPPED = /\benters tapped (?:unless|if)\b|\bIf [^.]*, [^.,]* enters tapped/;

/** ': it says "…"', if whether it enters tapped depends on something. */
function ownCondition(game: Game, permanent: GameObject): string {
  const text = current(game, permanent).abilities.find(({ ability }) => IF_TAPPED.test(ability.text))?.ability.text;
  return text ? `: it says ${quotation(game, text, permanent)}` : '';
}

/** ", as it entered tapped", with the effect behind that, if this request's log tells of it. */
export function sinceEntering(game: Game, permanent: GameObject): string {
  const { log } = game.run;
  const { id } = permanent;
  const at = log.findLastIndex(({ type, object }) => object === id && (type === 'zoneChanged' || type === 'untapped'));
  const [name, rest] = log[at]?.text.split(' enters the battlefield tapped') ?? [];
  if (rest === undefined) return '';
  const lead = `${name} will enter tapped`;
  const cause = log.slice(Math.max(at - 4, 0), at).findLast(({ text }) => text.startsWith(lead));
  if (!cause) return ', as it entered tapped';
  const why = (cause.source === id && ownCondition(game, permanent)) || cause.text.slice(lead.length, -1);
  return `, as it entered tapped${why} (rule ${cause.rule})`;
}
