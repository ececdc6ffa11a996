import { objectsOf } from '../engine/game/create.js';
import type { Game } from '../engine/game/game.js';
import type { Question } from '../engine/game/run.js';
import { perNode } from '../model/walk.js';
import { unsealedLength } from '../state/codec/envelope.js';
import type { LoadedGame } from '../state/codec/loaded-game.js';
import type { FullState } from '../state/schema/index.js';

// What a search is charged, beyond the engine's own steps, each time that it runs a request again.

const STEPS_PER_RUN = 40;
const STEPS_PER_OBJECT = 3;
const STEPS_PER_OPTION = 2;
/** Past this many, an object counts three times: a search then spends its few runs on code that is not yet optimised. */
const USUAL_OBJECTS = 300;
/** So much of a state is paid for with the run and with each object. */
const USUAL_LENGTH = { run: 16_000, object: 250 };
const CHARACTERS_PER_STEP = 128;

export function weightOf(game: Game): number {
  const { length } = objectsOf(game, false);
  return length + 2 * Math.max(0, length - USUAL_OBJECTS);
}

/** What each run reads anew. Custom cards are compiled only once. */
const lengthOf = perNode(
  ({ cards: _cards, internal, ...open }: FullState): number => JSON.stringify(open).length + unsealedLength(internal),
);

export function costOfRun({ game, given }: LoadedGame): number {
  const weight = weightOf(game);
  const objects = objectsOf(game, true).length;
  const bulk = Math.max(0, lengthOf(given) - USUAL_LENGTH.run - USUAL_LENGTH.object * weight);
  return STEPS_PER_RUN + STEPS_PER_OBJECT * weight + (objects >> 4) + Math.floor(bulk / CHARACTERS_PER_STEP);
}

/** Each run words the question again, with a label for each option. */
export const costOfAsking = ({ options = [] }: Question): number => STEPS_PER_OPTION * options.length;
