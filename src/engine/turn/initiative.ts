import type { TriggeredAbility } from '../../model/ability.js';
import { role, YOU } from '../../model/build.js';
import { eventSlot } from '../../model/query.js';
import { happen } from '../events/happen.js';
import { changed } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { because } from '../game/log.js';
import { isActive } from '../game/players.js';
import { controllerOf } from '../layers/index.js';
import { trigger } from '../triggers/index.js';
import { inherentTrigger, sourcelessFrame } from './inherent.js';

// The three abilities of rule 726.2.

const VENTURE = { kind: 'venture', player: YOU, into: 'Undercity' } as const;

const AT_UPKEEP = inherentTrigger(
  'initiativeUpkeep',
  'At the beginning of the upkeep of the player who has the initiative, that player ventures into Undercity.',
  VENTURE,
);

const WHEN_TAKEN = inherentTrigger(
  'initiativeTaken',
  'Whenever a player takes the initiative, that player ventures into Undercity.',
  VENTURE,
);

const WHEN_HIT = inherentTrigger(
  'initiativeSeized',
  'Whenever one or more creatures a player controls deal combat damage to the player who has the initiative, the controller of those creatures takes the initiative.',
  { kind: 'takeInitiative', player: role('player') },
);

function triggerFor(game: Game, holder: Player, ability: TriggeredAbility, player = holder): void {
  const frame = sourcelessFrame(game, holder, 'The Initiative', ability);
  frame.slots.set(eventSlot('player'), { entities: [player] });
  trigger(game, ability, frame, '726.2');
}

export function ventureForInitiative(game: Game): void {
  if (game.initiative && isActive(game, game.initiative)) triggerFor(game, game.initiative, AT_UPKEEP);
}

/** After combat damage is dealt. */
export function contestInitiative(game: Game, events: readonly GameEvent[]): void {
  const { initiative: holder } = game;
  if (!holder) return;
  const hitters = events.flatMap(({ type, combat, subject, source }) =>
    type === 'damageDealt' && combat && subject === holder && source ? [controllerOf(game, source)] : [],
  );
  for (const player of new Set(hitters)) triggerFor(game, holder, WHEN_HIT, player);
}

/** A player who has it can take it again (726.5). */
export function takeInitiative(game: Game, player: Player, rule = game.initiative ? '726.3' : '726.1'): void {
  if (player.lost) return;
  game.initiative = player;
  changed(game);
  const text = `${player.id} takes the initiative.`;
  const [taken] = happen(game, [{ type: 'performed', how: 'takeInitiative', player, rule, text }]);
  because(game, taken?.seq, () => triggerFor(game, player, WHEN_TAKEN));
}
