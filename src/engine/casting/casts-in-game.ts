import { perNode, someNode } from '../../model/walk.js';
import type { Game, Player } from '../game/game.js';
import type { Entity, GameObject, Held } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { current } from '../layers/index.js';

// The game remembers for good only the casting of spells that ask about their own name.

const asksAboutCasts = perNode((abilities: readonly Held[]) =>
  abilities.some(({ ability }) => someNode(ability, (node) => 'castInGame' in node)),
);

export function noteCastInGame(game: Game, player: Player, spell: GameObject): void {
  const { name, abilities } = current(game, spell);
  if (asksAboutCasts(abilities)) player.marks.set(`cast ${name}`, (player.marks.get(`cast ${name}`) ?? 0) + 1);
}

export function castsInGame(game: Game, player: Entity, name: string, asker: GameObject): number {
  if (current(game, asker).name === name) return player.marks?.get(`cast ${name}`) ?? 0;
  throw new Refusal('unsupported_card', `The game does not remember how often ${name} has been cast.`);
}
