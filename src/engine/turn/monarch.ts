import type { TriggeredAbility } from '../../model/ability.js';
import { related, role, YOU } from '../../model/build.js';
import { NO_CHARACTERISTICS } from '../../model/characteristics.js';
import type { Effect } from '../../model/effect.js';
import { happen } from '../events/happen.js';
import { builtIn } from '../game/built-in.js';
import { changed, newId, newObject } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { isActive } from '../game/players.js';
import { bindEvents } from '../query/pattern.js';
import { trigger } from '../triggers/index.js';

function inherent(name: string, text: string, effect: Effect): TriggeredAbility {
  const body = { kind: 'instruction' as const, text, targets: [], effect };
  return builtIn<TriggeredAbility>(name, { kind: 'triggered', text, zones: [], on: [], body });
}

const DRAW = inherent('monarchDraws', "At the beginning of the monarch's end step, that player draws a card.", {
  kind: 'draw',
  player: YOU,
  count: 1,
});

const USURP = inherent(
  'monarchUsurped',
  'Whenever a creature deals combat damage to the monarch, its controller becomes the monarch.',
  { kind: 'becomeMonarch', player: related('controller', role('source')) },
);

/** These abilities have no source (725.2), so an object in no zone stands for the designation. */
function triggerFor(game: Game, monarch: Player, ability: TriggeredAbility, events: GameEvent[] = []): void {
  const made = { ...NO_CHARACTERISTICS, name: 'The Monarch' };
  const source = newObject({ id: newId(game), kind: 'emblem', owner: monarch, made }, 'command');
  const frame = newFrame(source, monarch, ability);
  bindEvents(frame, events);
  trigger(game, ability, frame);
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

export function becomeMonarch(game: Game, player: Player, rule = '725.3'): void {
  if (game.monarch === player || player.lost) return;
  game.monarch = player;
  changed(game);
  happen(game, [{ type: 'performed', how: 'becomeMonarch', player, rule, text: `${player.id} becomes the monarch.` }]);
}
