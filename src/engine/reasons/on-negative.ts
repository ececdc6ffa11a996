import { distinct, flatMap } from '../../model/lists.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import { isOfResolving } from './facts.js';
import { resolvingSays } from './gloss.js';
import { aside } from './remark.js';

// An effect's amount that comes to less than nothing (107.1b).

/** Only what is done for each player has a number for each. */
function whoseAmount(game: Game, { slots }: Frame): string | undefined {
  if (!resolvingSays(game, /\b[Ee]ach (?:player|opponent)\b/)) return undefined;
  const lone = flatMap([...slots.values()], ({ entities = [] }) => (entities.length === 1 ? entities : []));
  const [player, other] = distinct(lone.filter(({ is }) => is === 'player'));
  return other ? undefined : player?.id;
}

/** For each resolution, the players whose amount is just 0. */
const AT_ZERO = new WeakMap<object, Set<string>>();

/** Called when an amount that is worked out comes to 0 or less. */
export function remarkOnNegative(game: Game, value: number, frame: Frame): void {
  if (!isOfResolving(game, frame)) return;
  const named = game.run.resolving ?? frame.source;
  const player = whoseAmount(game, frame);
  if (value === 0) {
    if (player) AT_ZERO.set(named, (AT_ZERO.get(named) ?? new Set<string>()).add(player));
    return;
  }
  aside(game, '107.1b', () => {
    const others = listWords([...(AT_ZERO.get(named) ?? [])].filter((it) => it !== player));
    const whose = player ? ` for ${player}` : '';
    const zeros = player && others ? `is 0 for ${others}, and ` : '';
    return `The amount for ${nameOf(game, named)} ${zeros}comes to ${value}${whose}, so 0 is used instead`;
  });
}
