import { isHiddenZone } from '../../model/zones.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { listNames } from '../game/names.js';
import { type Entity, isObject } from '../game/object.js';
import { isHidden } from '../game/plain-words.js';
import { resolvingSays } from './gloss.js';
import { actor } from './omission.js';

// The steps of a resolution that leave no event: a keyword action's name, a choice, a count of votes. The summary
// tells each among the events that it brings about.

/** A step, and the part of the log that it accounts for. */
export type Procedure = Step & {
  /** The `seq` of the entry by which the spell or ability resolves. */
  cause: number;
  /** Its events come after the entry with the first `seq`, up to that with the second. */
  after: number;
  end: number;
};

export type Step =
  /** A clause of its own, told before its events. With no player, the words are all of it. */
  | { kind: 'clause'; player: string | undefined; words: string; rules: readonly string[] }
  /** Words that end the clause of each of its events of this type. */
  | { kind: 'ending'; type: string; words: string; rules: readonly string[] }
  /** With no player, it is at random. The names are left out if they are hidden. */
  | {
      kind: 'choice';
      player: string | undefined;
      ids: readonly string[];
      names: string | undefined;
      isExpected: boolean;
      /** The rest are to be sacrificed. */
      isKept: boolean;
    }
  /** The log names the keyword action only once these events are over. */
  | { kind: 'namedLate'; how: string }
  | { kind: 'tokenSize'; name: string; size: string }
  | { kind: 'counterMove' };

/** Notes a step of what is resolving. With `after` it is over, and without it its events are still to come. */
export function noteStep(game: Game, step: Step, after?: number): void {
  const { run } = game;
  const { cause, log } = run;
  if (cause === undefined || run.board?.busy || !actor(game)) return;
  const span = { cause, after: after ?? log.length, end: after === undefined ? Number.POSITIVE_INFINITY : log.length };
  run.procedures ??= [];
  run.procedures.push(Object.assign(span, step));
}

export const noteClause = (game: Game, player: Player | undefined, words: string, ...rules: string[]): void =>
  noteStep(game, { kind: 'clause', player: player?.id, words, rules });

/** Called with what a player, or chance, has picked among so many options. */
export function noteChoice(
  game: Game,
  { controller }: Frame,
  player: Player | undefined,
  picks: readonly Entity[],
  options: number,
): void {
  if (!actor(game) || picks.length === 0 || !picks.every(isObject)) return;
  const isOfOthersHand = picks.some(({ zone, owner }) => player && zone === 'hand' && owner !== player);
  if (options === picks.length && player && !isOfOthersHand) return;
  // It goes without saying that its controller chooses, and that a player picks from their own hand or library.
  const isOwn = picks.every(({ zone, owner }) => isHiddenZone(zone) && owner === player);
  const isExpected = isOwn || (player === controller && !isOfOthersHand);
  if (isExpected && picks.some(({ zone }) => zone !== 'battlefield')) return;
  const isKept = resolvingSays(game, /\bsacrifices? (?:the rest|all other)/);
  const names = picks.some(isHidden) ? undefined : listNames(game, picks);
  noteStep(game, { kind: 'choice', player: player?.id, ids: picks.map(({ id }) => id), names, isExpected, isKept });
}
