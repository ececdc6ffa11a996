import type { Delayed, Game, Lasting, Player } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import { Problem, quote } from '../problem.js';
import type { FullState, WireObject } from '../schema/index.js';
import type { Cards } from './cards.js';

/** A game, with what it takes to write it as a state again. */
export interface LoadedGame {
  game: Game;
  cards: Cards;
  /** The state that it was read from. */
  given: FullState;
  /** The ids that the request's author gave to effects. */
  effectIds: Map<Lasting | Delayed, string>;
}

/** An object with the entry that it was read from. */
export interface Listed {
  object: GameObject;
  entry: WireObject;
  /** In whose zones it is listed. */
  holder: Player;
  pointer: string;
}

export const invalidState = (detail: string, pointer: string, rule?: string): Problem =>
  new Problem('invalid_state', detail, { pointer, rule });

export function playerWithId(game: Game, id: string, pointer = '/state/players'): Player {
  const player = game.players.find((each) => each.id === id);
  if (!player) throw invalidState(`The state refers to the player ${quote(id)}, who is not in it.`, pointer);
  return player;
}

const GIVEN_OUT = /^o(\d{1,15})$/;

/** The number in an id of the form that the engine gives out, else 0. */
export const serialOf = (id: string | undefined): number => Number((id && GIVEN_OUT.exec(id)?.[1]) || 0);
