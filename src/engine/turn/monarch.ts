import type { TriggeredAbility } from '../../model/ability.js';
import { related, role, YOU } from '../../model/build.js';
import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { isActive } from '../game/players.js';
import { bindEvents } from '../query/pattern.js';
import { trigger } from '../triggers/index.js';
import { inherentTrigger, sourcelessFrame } from './inherent.js';

const DRAW = inherentTrigger('monarchDraws', "At the beginning of the monarch's end step, that player draws a card.", {
  kind: 'draw',
  player: YOU,
  count: 1,
});

const USURP = inherentTrigger(
  'monarchUsurped',
  'Whenever a creature deals combat damage to the monarch, its controller becomes the monarch.',
  { kind: 'becomeMonarch', player: related('controller', role('source')) },
);

function triggerFor(game: Game, monarch: Player, ability: TriggeredAbility, events: GameEvent[] = []): void {
  const frame = sourcelessFrame(game, monarch, 'The Monarch', ability);
  bindEvents(frame, events);
  trigger(game, ability, frame, '725.2');
}

export function drawForMonarch(game: Game): void {
  if (game.monarch && isActive(game, game.monarch)) triggerFor(game, game.monarch, DRAW);
}

/** After combat damage is dealt. */
export function contestMonarchy(game: Game, events: readonly GameEvent[]): void {
  const { monarch } = game;
  if (!monarch) return;
  for (const event of events) {
    if (event.type === 'damageDealt' && event.combat && event.subject === monarch) {
      triggerFor(game, monarch, USURP, [event]);
    }
  }
}

export function becomeMonarch(game: Game, player: Player, rule = game.monarch ? '725.3' : '725.1'): void {
  if (game.monarch === player || player.lost) return;
  game.monarch = player;
  changed(game);
  happen(game, [{ type: 'performed', how: 'becomeMonarch', player, rule, text: `${player.id} becomes the monarch.` }]);
}
