import type { LegalAction } from '../game/action.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { headsOf, isActive } from '../game/players.js';
import { lookAheadTo } from '../turn/advance.js';
import { stepsToCome } from '../turn/schedule.js';
import { attackChoices } from './attackers.js';
import { blockChoices, declarers } from './blockers.js';
import { groupedBy } from './constraints.js';
import { bestDeclaration, type Choices } from './declaration.js';

function candidatesOf(game: Game, { pairings }: Choices): NonNullable<LegalAction['candidates']> {
  return groupedBy(pairings, 'creature').flatMap((own) => {
    const creature = own[0]?.creature;
    const against = own.map((pairing) => pairing.against.id);
    return creature ? [{ id: creature.id, name: nameOf(game, creature), against }] : [];
  });
}

function listedAttack(game: Game, player: Player): LegalAction | undefined {
  const choices = attackChoices(game);
  if (choices.pairings.length === 0) return undefined;
  const attackers = [...bestDeclaration(game, choices)].map(({ creature, against }) => ({
    attacker: creature.id,
    defender: against.id,
  }));
  const candidates = candidatesOf(game, choices);
  return { label: 'Declare attackers', action: { type: 'attack', player: player.id, attackers }, candidates };
}

/** One action declares for every defending player, so it has the blocks that the others must make too. */
function listedBlock(game: Game, player: Player): LegalAction | undefined {
  const choices = blockChoices(game, player);
  if (choices.pairings.length === 0) return undefined;
  const others = declarers(game).filter((other) => !headsOf(game, player).includes(other));
  const blocks = [choices, ...others.map((other) => blockChoices(game, other))]
    .flatMap((each) => [...bestDeclaration(game, each)])
    .map(({ creature, against }) => ({ blocker: creature.id, attacker: against.id }));
  const candidates = candidatesOf(game, choices);
  return { label: 'Declare blockers', action: { type: 'block', player: player.id, blocks }, candidates };
}

/**
 * The one `attack` or `block` that is open to a player: the smallest legal declaration, with all the candidates. What
 * resolves first can change both, so this plays on up to the declaration, and uses the game up.
 */
export function legalDeclaration(game: Game, player: Player): LegalAction | undefined {
  if (!game.turn.priority || player.lost) return undefined;
  if (isActive(game, player)) {
    const comes = stepsToCome(game).includes('declareAttackers') && lookAheadTo(game, 'declareAttackers');
    return comes && !player.lost ? listedAttack(game, player) : undefined;
  }
  const comes = game.turn.step === 'declareAttackers' && game.combat && lookAheadTo(game, 'declareBlockers');
  return comes ? listedBlock(game, player) : undefined;
}
