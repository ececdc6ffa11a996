import { readFileSync } from 'node:fs';
import type { WireAction, WireState } from '../../src/state/schema/index.js';

/** An answer that the recorded player gave. The recorder asks other questions, so it only says what to try first. */
export interface Hint {
  player?: string;
  pick?: string[];
  yes?: boolean;
  number?: number;
  name?: string;
  mode?: number;
  divide?: [string, number][];
  amounts?: number[];
  mana?: string;
  alternativeCost?: boolean;
  trigger?: string;
  replacement?: string;
  coin?: 'won' | 'lost';
  die?: number;
}

export interface ExpectedPermanent {
  card?: string;
  token?: string | true;
  count?: number;
  counters?: Record<string, number>;
  damage?: number;
  faceDown?: boolean;
  phasedOut?: boolean;
  attachedTo?: string | true;
  owner?: string;
  keywords?: string[];
  tapped?: boolean;
  pt?: [number, number];
  name?: string;
  types?: string[];
  subtypes?: string[];
  colors?: string[];
}

export interface ExpectedPlayer {
  life?: number;
  lost?: boolean;
  counters?: Record<string, number>;
  mana?: string;
  library?: number;
  hand?: string[];
  graveyard?: string[];
  exile?: string[];
  command?: string[];
  battlefield?: ExpectedPermanent[];
}

export interface ExpectedBoard {
  stack?: number;
  gameOver?: boolean;
  players: Record<string, ExpectedPlayer>;
}

export interface ActionPattern {
  type: string;
  player: string;
  card?: string;
  source?: string;
  face?: string;
  using?: string;
  name?: string;
}

export interface Step {
  action?: WireAction;
  hints?: Hint[];
  can?: ActionPattern;
  cannot?: ActionPattern;
  expect?: ExpectedBoard;
}

export interface RecordedGame {
  id: string;
  topic: string;
  state: WireState;
  steps: Step[];
}

/** The games of a file with one on each line. `wanted` sees a line before it is parsed. */
export function readGames(file: string, wanted: (line: string) => boolean = () => true): RecordedGame[] {
  return readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .split('\n')
    .flatMap((line, index): RecordedGame[] => {
      if (line.trim() === '' || !wanted(line)) return [];
      try {
        const game: RecordedGame = JSON.parse(line);
        if (typeof game.id === 'string' && game.state && Array.isArray(game.steps)) return [game];
      } catch {
        // Reported below, with its line.
      }
      throw new Error(`Line ${index + 1} of ${file} is not a recorded game.`);
    });
}
