import { flatMap } from '../../model/lists.js';
import type { Relation } from '../../model/query.js';
import type { Game, Player } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { opponentsOf, sameTeam } from '../game/players.js';
import type { Attack } from '../game/turn.js';
import { controllerOf } from '../layers/index.js';
import { isType } from './traits.js';

export const attackOf = (game: Game, creature: Entity): Attack | undefined =>
  game.combat?.attacks.find(({ attacker }) => attacker === creature);

/** Rule 508.5: the player that it attacks or last attacked; for anything else, those who defend in this combat. */
function defendingPlayers(game: Game, object: GameObject): Player[] {
  const creature = object.attachedTo ?? object;
  const attack = attackOf(game, creature);
  if (attack) return [attack.defendingPlayer];
  const declared = game.history.thisTurn.findLast(({ type, subject }) => type === 'attacked' && subject === creature);
  if (declared?.other) return [declared.other.is === 'player' ? declared.other : controllerOf(game, declared.other)];
  const attacked = new Set(game.combat?.attacks.map(({ defendingPlayer }) => defendingPlayer));
  return attacked.size > 0 ? [...attacked] : opponentsOf(game, game.turn.active);
}

export function targetsOf(object: GameObject): Entity[] {
  const all: Entity[] = [];
  for (const { targets } of object.item?.parts ?? []) for (const chosen of targets.values()) all.push(...chosen);
  return all;
}

function relativesOfPlayer(game: Game, player: Player, relation: Relation): readonly Entity[] {
  switch (relation) {
    case 'opponents':
      return opponentsOf(game, player);
    case 'teammates':
      return game.players.filter((other) => other !== player && !other.lost && sameTeam(player, other));
    // "That player or that permanent's controller".
    case 'controller':
    case 'defendingPlayer':
      return [player];
    default:
      return [];
  }
}

/** A permanent that is entering is linked to the cards that paid for its spell (607.2q). */
const isOrWas = (object: GameObject, other: GameObject | undefined): boolean =>
  other === object || (object.entering === true && other?.zone === 'stack' && !other.gone && other.id === object.id);

export function relativesOf(game: Game, entity: Entity, relation: Relation): readonly Entity[] {
  if (relation === 'attachments') {
    if (entity.is === 'object' && entity.gone) return entity.gone.was.attachments ?? [];
    return game.battlefield.filter((object) => object.attachedTo === entity && !object.phasedOut);
  }
  if (entity.is === 'player') return relativesOfPlayer(game, entity, relation);
  switch (relation) {
    case 'controller':
      return [controllerOf(game, entity)];
    case 'owner':
      return [entity.owner];
    case 'host':
      return entity.attachedTo ? [entity.attachedTo] : [];
    case 'attacked': {
      const attack = attackOf(game, entity);
      if (entity.gone?.was.inCombat !== 'attacking') return attack && !attack.defenderRemoved ? [attack.defender] : [];
      // As it last was (608.2h).
      const declared = game.history.thisTurn.findLast(({ type, subject }) => type === 'attacked' && subject === entity);
      return declared?.other ? [declared.other] : [];
    }
    case 'defendingPlayer':
      return defendingPlayers(game, entity);
    case 'protector':
      return entity.protector ? [entity.protector] : [];
    case 'partner':
      return entity.partner && !entity.partner.gone ? [entity.partner] : [];
    case 'blockers':
      return [
        ...(attackOf(game, entity)?.blockers ?? []),
        ...flatMap(game.combat?.ended ?? [], ({ attacker, blocker }) => (attacker === entity ? [blocker] : [])),
      ];
    case 'blockedAttackers':
      return [
        ...(game.combat?.attacks ?? []).filter(({ blockers }) => blockers.includes(entity)),
        ...(game.combat?.ended ?? []).filter(({ blocker }) => blocker === entity),
      ].map(({ attacker }) => attacker);
    case 'targets':
      return targetsOf(entity);
    case 'source':
      return entity.item ? [entity.item.frame.source] : [];
    case 'exiled':
      return flatMap(game.players, ({ exile }) => exile.filter(({ exiledWith }) => isOrWas(entity, exiledWith)));
    case 'convokers':
      return entity.cast?.helpers?.filter((it) => it.zone === 'battlefield' && isType(game, it, 'Creature')) ?? [];
    case 'creator':
      return entity.createdBy ? [entity.createdBy] : [];
    case 'chosen':
      return entity.chosen?.entities ?? [];
    case 'opponents':
    case 'teammates':
      return [];
  }
}

/** Rule 506.5. */
export function isAloneInCombat(game: Game, creature: GameObject): boolean {
  if (!game.combat) return false;
  const { attacks, blockers } = game.combat;
  return (
    (attacks.length === 1 && attacks[0]?.attacker === creature) || (blockers.length === 1 && blockers[0] === creature)
  );
}
