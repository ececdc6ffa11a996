import { happen } from '../events/happen.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { controllerOf, current, permanentsWhere } from '../layers/index.js';

/** Rule 714.2d; 0 for what is no Saga. */
export function finalChapterOf(game: Game, permanent: GameObject): number {
  const { subtypes, abilities } = current(game, permanent);
  if (!subtypes.includes('Saga')) return 0;
  return Math.max(0, ...abilities.map(({ ability }) => (ability.kind === 'triggered' && ability.chapter) || 0));
}

/** Rule 714.3c. */
export function addLoreCounters(game: Game): void {
  const sagas = permanentsWhere(
    game,
    ({ subtypes, controller }) => subtypes.includes('Saga') && isActive(game, controller),
  );
  const events = sagas
    .filter((saga) => finalChapterOf(game, saga) > 0)
    .map((subject): Proposal => {
      const player = controllerOf(game, subject);
      return proposal({
        type: 'countersAdded',
        subject,
        player,
        counter: 'lore',
        amount: 1,
        byRule: true,
        rule: '714.3c',
      });
    });
  if (events.length > 0) happen(game, events);
}
