import type { Game } from '../game/game.js';

/**
 * Why something came out as it did, where the log alone would leave a player asking. It is no event: only the summary
 * tells it.
 */
export interface Remark {
  /** The `seq` of the last log entry before it. */
  after: number;
  rules: readonly string[];
  /** It seldom decides anything, so it is told only if there is little else to tell. */
  isMinor: boolean;
  /** Its sentence, with no full stop. It is asked for when the run is over, and gives nothing if it did not matter. */
  words(): string | undefined;
}

const MOST_REMARKS = 24;

/** False once there are more than a summary could use, so that a long run stops looking for them. */
export const takesRemarks = ({ run }: Game): boolean => (run.remarks?.length ?? 0) < MOST_REMARKS;

export function remark(
  game: Game,
  rules: string | readonly string[],
  words: string | Remark['words'],
  isMinor = false,
): void {
  if (!takesRemarks(game)) return;
  const { run } = game;
  run.remarks ??= [];
  run.remarks.push({
    after: run.log.length,
    isMinor,
    rules: typeof rules === 'string' ? [rules] : rules,
    words: typeof words === 'string' ? () => words : words,
  });
}
