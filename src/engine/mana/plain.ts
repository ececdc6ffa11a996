import type { ActivatedAbility } from '../../model/ability.js';
import type { ManaType } from '../../model/mana.js';
import { happen } from '../events/happen.js';
import type { Game, Player } from '../game/game.js';
import { because } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import { requireSupport } from '../game/support.js';

// Nearly all mana comes from "{T}: Add …" on a board where nothing changes what that costs or gives.

/** The runs of mana that the ability offers, if "{T}: Add …" is all there is to it. */
export function plainRuns({ cost, body, condition, perTurn, once, zones }: ActivatedAbility) {
  if (!cost.tap || Object.keys(cost).length > 1 || condition || perTurn || once || body.kind !== 'instruction') return;
  const { effect } = body;
  if (effect.kind !== 'addMana' || effect.riders || effect.player.kind !== 'you' || zones[0] !== 'battlefield') return;
  return effect.mana.kind === 'listed' && effect.mana.times === 1 ? effect.mana.options : undefined;
}

/** The activation of any mana ability, which is no object on the stack (605.3b). Gives its log entry. */
export const announceManaAbility = (game: Game, player: Player, source: GameObject): number | undefined =>
  happen(game, [{ type: 'abilityActivated', source, player, how: 'mana', rule: '605.3a' }])[0]?.seq;

/** Activates a plain ability in the middle of a payment, for a run that is already chosen (605.3a). */
export function tapForMana(game: Game, player: Player, source: GameObject, run: readonly ManaType[]): void {
  // An earlier part of the payment may have used it up.
  if (source.gone || source.tapped) return;
  requireSupport(game, source, true);
  happen(game, [{ type: 'tapped', subject: source, player, rule: '107.5' }]);
  because(game, announceManaAbility(game, player, source), () =>
    happen(game, [{ type: 'manaAdded', player, source, mana: [...run], amount: run.length, how: 'tap' }]),
  );
}
