import type { Game } from '../game/game.js';

/** A card or a keyword that a step rests on. A summary that tells the step names it, unless it already has. */
export interface Credit {
  /** The `seq` of the step's first entry in the log, and of its last. */
  from: number;
  to: number;
  /** A summary that has these words has given the credit. */
  name: string;
  rules: readonly string[];
  /** A sentence, or words for the step's clause: at its end, after its object, or `inPlaceOf` some of its own. */
  form: 'sentence' | 'ending' | 'ofObject';
  words: string;
  /** For a clause that tells several such steps. */
  plural?: string;
  inPlaceOf?: string;
  /** It only made the step possible, which a long story has no room for. */
  isMinor?: boolean;
}

type Particulars = Omit<Credit, 'from' | 'to'> & { to?: number };

/** More than a summary has scenes for. The earliest make way, as a request sets its question up first. */
const MOST_CREDITS = 48;

export function credit({ run }: Game, seq: number | undefined, particulars: Particulars): void {
  if (seq === undefined) return;
  run.credits ??= [];
  if (run.credits.push({ from: seq, to: seq, ...particulars }) > MOST_CREDITS) run.credits.shift();
}
