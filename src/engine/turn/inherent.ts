import type { TriggeredAbility } from '../../model/ability.js';
import { NO_CHARACTERISTICS } from '../../model/characteristics.js';
import type { Effect } from '../../model/effect.js';
import { builtIn } from '../game/built-in.js';
import { newId, newObject } from '../game/create.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';

/** A triggered ability that the rules themselves supply, under a name that stored states keep. */
export function inherentTrigger(
  name: string,
  text: string,
  effect: Effect,
  more?: Partial<TriggeredAbility>,
): TriggeredAbility {
  const body = { kind: 'instruction' as const, text, targets: [], effect };
  return builtIn<TriggeredAbility>(name, { kind: 'triggered', text, zones: [], on: [], body, ...more });
}

/** For an ability or an effect with no source: an object in no zone stands in, under this name. */
export function sourcelessFrame(game: Game, player: Player, name: string, ability?: TriggeredAbility): Frame {
  const made = { ...NO_CHARACTERISTICS, name };
  return newFrame(newObject({ id: newId(game), kind: 'emblem', owner: player, made }, 'command'), player, ability);
}
