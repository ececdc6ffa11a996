import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { credit } from './credit.js';
import { MOST_READ } from './hindsight.js';

// What a prevention effect does besides preventing would seem to come of the damage, or from nowhere.

const STOPPED: ReadonlySet<unknown> = new Set(['damagePrevented', 'replaced', 'forbidden']);

/** Does the rest of a prevention effect that was applied to this damage (615.5, 615.12). */
export function doRestOfPrevention(game: Game, { subject }: Proposal, work: () => void): void {
  const { log } = game.run;
  const applied = log
    .slice(-MOST_READ)
    .findLast(({ type, target }) => target === subject?.id && (type === 'damagePrevented' || type === 'notPrevented'));
  const from = log.length + 1;
  work();
  // A shield counter has a rule of its own, and what is itself stopped is no part of anything.
  if (!applied || applied.rule === '122.1c' || !log[from - 1] || STOPPED.has(log[from - 1]?.type)) return;
  const [rule, words] =
    applied.type === 'notPrevented'
      ? ['615.12', ' all the same, as the rest of a prevention effect still happens']
      : ['615.5', ' as part of the prevention effect'];
  credit(game, from, { to: log.length, name: words, rules: [rule], form: 'ending', words });
}
