import { happen } from '../events/happen.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { controllerOf, current } from '../layers/index.js';
import { permanents } from '../query/traits.js';

/** Rule 714.2d; 0 for what is no Saga. */
export function finalChapterOf(game: Game, permanent: GameObject): number {
  const { subtypes, abilities } = current(game, permanent);
  if (!subtypes.includes('Saga')) return 0;
  return Math.max(0, ...abilities.map(({ ability }) => (ability.kind === 'triggered' && ability.chapter) || 0));
}

/** Rule 714.3c. */
export function addLoreCounters(game: Game): void {
  const events = permanents(game).flatMap((subject): Proposal[] => {
    const player = controllerOf(game, subject);
    if (finalChapterOf(game, subject) === 0 || !isActive(game, player)) return [];
    return [{ type: 'countersAdded', subject, player, counter: 'lore', amount: 1, byRule: true, rule: '714.3c' }];
  });
  if (events.length > 0) happen(game, events);
}
