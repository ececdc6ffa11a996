import { objectsOf } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import type { GameObject } from '../../engine/game/object.js';
import { uncompiledLines } from '../../engine/game/support.js';
import { Problem, type UnsupportedLine } from '../problem.js';
import type { Listed } from './loaded-game.js';

const LINES_IN_DETAIL = 3;

const cardName = ({ card, made }: GameObject): string => card?.name ?? made?.name ?? '';

export function unsupportedProblem(lines: readonly UnsupportedLine[], pointer: string | undefined): Problem {
  const named = lines.slice(0, LINES_IN_DETAIL).map(({ card, line }) => `${card}: "${line}"`);
  const more = lines.length > LINES_IN_DETAIL ? ` and ${lines.length - LINES_IN_DETAIL} more` : '';
  const advice = 'To go on without such lines of cards, set options.unsupported to "ignore".';
  const detail = `This rules text is not supported: ${named.join('; ')}${more}. ${advice}`;
  return new Problem('unsupported_card', detail, { pointer, cards: [...lines] });
}

/** Whoever types a creature card and leaves out its size seldom means a 0/0 (208.5). */
function warnOfMissingSize(game: Game, { card }: GameObject): void {
  for (const { name, types, power, toughness } of card?.faces ?? []) {
    if ((power !== undefined && toughness !== undefined) || !types.includes('Creature')) continue;
    const detail = `${name} is a creature card that lacks "power" or "toughness", so that is 0 (rule 208.5).`;
    warn(game, { code: 'missing_size', detail, card: name });
  }
}

/** Refuses a state in which lines that did not compile may matter, naming them all. Elsewhere they are warnings. */
export function checkSupport(game: Game, listed: readonly Listed[]): void {
  const refused = new Map<string, UnsupportedLine>();
  let first: GameObject | undefined;
  let previous: GameObject | undefined;
  for (const object of objectsOf(game, true)) {
    const isRepeat = object.card === previous?.card && object.zone === previous?.zone && !object.made && !object.copyOf;
    previous = object;
    if (isRepeat) continue;
    warnOfMissingSize(game, object);
    for (const { text: line, reason, zones } of uncompiledLines(object)) {
      const card = cardName(object);
      const matters = object.zone === 'battlefield' || object.zone === 'stack' || zones.includes(object.zone);
      if (matters && game.run.unsupported === 'refuse') {
        refused.set(`${card}\n${line}`, { card, line, reason });
        first ??= object;
      } else {
        warn(game, { code: 'unsupported_line', detail: `${card}: this line was left out: "${line}"`, card, line });
      }
    }
  }
  if (!first) return;
  const pointer = listed.find(({ object }) => object === first)?.pointer;
  const onStack = game.stack.indexOf(first);
  throw unsupportedProblem([...refused.values()], pointer ?? (onStack < 0 ? '/state' : `/state/stack/${onStack}`));
}
