import type { LegalAction } from '../game/action.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { isActive } from '../game/players.js';
import { stepsToCome } from '../turn/schedule.js';
import { attackChoices } from './attackers.js';
import { blockChoices } from './blockers.js';
import { groupedBy } from './constraints.js';
import { bestDeclaration, type Choices } from './declaration.js';

function candidatesOf(game: Game, { pairings }: Choices): NonNullable<LegalAction['candidates']> {
  return groupedBy(pairings, 'creature').flatMap((own) => {
    const creature = own[0]?.creature;
    const against = own.map((pairing) => pairing.against.id);
    return creature ? [{ id: creature.id, name: nameOf(game, creature), against }] : [];
  });
}

/** The one `attack` or `block` that is open to a player: the smallest legal declaration, with all the candidates. */
export function legalCombatActions(game: Game, player: Player): LegalAction[] {
  const isAttacker = isActive(game, player);
  const isOpen = isAttacker
    ? stepsToCome(game).includes('declareAttackers')
    : game.turn.step === 'declareAttackers' && game.combat;
  if (!isOpen) return [];
  const choices = isAttacker ? attackChoices(game) : blockChoices(game, player);
  if (choices.pairings.length === 0) return [];
  const candidates = candidatesOf(game, choices);
  const least = [...bestDeclaration(game, choices)];
  if (isAttacker) {
    const attackers = least.map(({ creature, against }) => ({ attacker: creature.id, defender: against.id }));
    return [{ label: 'Declare attackers', action: { type: 'attack', player: player.id, attackers }, candidates }];
  }
  const blocks = least.map(({ creature, against }) => ({ blocker: creature.id, attacker: against.id }));
  return [{ label: 'Declare blockers', action: { type: 'block', player: player.id, blocks }, candidates }];
}
