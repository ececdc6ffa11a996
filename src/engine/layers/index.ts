import type { Game, Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { current } from './board.js';

export { changesControl, current, losesAllAbilities, mayHaveKeyword, permanentsWhere } from './board.js';
export { copiedValues } from './copy.js';
export { explainLayers, type Why } from './explain.js';
export { type Active, abilitiesInForce, activeEffects, type InForce, triggersInForce } from './in-force.js';

export const controllerOf = (game: Game, object: GameObject): Player => current(game, object).controller;
