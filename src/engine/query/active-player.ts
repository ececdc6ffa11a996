import type { Filter, Slot } from '../../model/query.js';
import { pickEntities } from '../game/ask.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { headsOf } from '../game/players.js';

// "The active player" and "the attacking player" are one player of the active team (805.9, 805.10c).

const MEANT: Slot = 'activePlayer';

export function isTheActivePlayer(filter: Filter): boolean {
  const [place, test, ...more] = filter.kind === 'and' ? filter.filters : [];
  return place?.kind === 'in' && test?.kind === 'status' && test.status === 'activePlayer' && more.length === 0;
}

/** Where the effect has already said which of them it is about, nobody chooses. */
export function meanActivePlayer({ slots }: Frame, player: Entity): void {
  slots.set(MEANT, { entities: [player] });
}

/** The controller of what is resolving chooses, once. Until then it may be either. */
export function oneActivePlayer(game: Game, frame: Frame): Entity[] {
  const team = headsOf(game, game.turn.active);
  if (!game.run.resolving || frame.ability?.kind === 'static') return team;
  const { controller: player, source, slots } = frame;
  const prompt = `Choose which of the active players ${nameOf(game, source)} refers to.`;
  const asking = { player, kind: 'choose', rule: '805.9', prompt, source };
  const entities = slots.get(MEANT)?.entities ?? pickEntities(game, asking, team, 1, 1);
  slots.set(MEANT, { entities });
  return entities;
}
