import { COMBAT_STEPS } from '../../model/steps.js';
import { pickEntity } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { EventFields } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type Entity, type GameObject, isPlayer } from '../game/object.js';
import { headsOf, isActive, opponentsOf } from '../game/players.js';
import type { Attack } from '../game/turn.js';
import { controllerOf } from '../layers/index.js';
import { isType, permanents } from '../query/traits.js';
import { glossDevotion } from '../reasons/on-designations.js';
import { glossRegeneration } from '../reasons/on-keyword-events.js';
import { bandOf } from './bands.js';

/** Rule 506.3f: a battle never attacks or blocks. */
export const canFight = (game: Game, permanent: GameObject): boolean =>
  isType(game, permanent, 'Creature') && !isType(game, permanent, 'Battle');

/** The player who is attacked, or who controls the planeswalker or protects the battle (508.5). */
export function defendingPlayerOf(game: Game, defender: Entity): Player | undefined {
  if (isPlayer(defender)) return defender;
  if (defender.gone || defender.phasedOut) return undefined;
  if (isType(game, defender, 'Battle')) return defender.protector;
  return isType(game, defender, 'Planeswalker') ? controllerOf(game, defender) : undefined;
}

/** The players, planeswalkers and battles that this player's creatures can attack (508.1b). */
export function defendersOf(game: Game, attacker: Player): Entity[] {
  const opponents = opponentsOf(game, attacker);
  const isDefended = (permanent: GameObject): boolean => {
    const player = defendingPlayerOf(game, permanent);
    return player !== undefined && opponents.includes(player);
  };
  return [...opponents, ...permanents(game).filter(isDefended)];
}

/** Rule 506.4. */
export function removeFromCombat(game: Game, permanent: GameObject): void {
  glossRegeneration(game, permanent);
  for (const attack of game.combat?.attacks ?? []) if (attack.defender === permanent) attack.defenderRemoved = true;
  stopFighting(game, permanent);
}

function stopFighting(game: Game, creature: GameObject): void {
  const { combat } = game;
  if (!combat) return;
  const blocks = combat.attacks.flatMap(({ attacker, blockers }) => blockers.map((blocker) => ({ attacker, blocker })));
  const ended = creature.gone
    ? blocks.filter(({ attacker, blocker }) => attacker === creature || blocker === creature)
    : [];
  if (ended.length > 0) combat.ended = [...(combat.ended ?? []), ...ended];
  combat.attacks = combat.attacks.filter(({ attacker }) => attacker !== creature);
  combat.blockers = combat.blockers.filter((blocker) => blocker !== creature);
  for (const attack of combat.attacks) attack.blockers = attack.blockers.filter((blocker) => blocker !== creature);
  changed(game);
}

export const creaturesInCombat = (game: Game): GameObject[] =>
  game.combat ? [...game.combat.attacks.map((attack) => attack.attacker), ...game.combat.blockers] : [];

/** Removes from combat whatever has stopped being a creature, or being something that can be attacked (506.4). */
export function reviewCombat(game: Game): void {
  if (!game.combat) return;
  for (const creature of creaturesInCombat(game)) {
    if (canFight(game, creature)) continue;
    stopFighting(game, creature);
    const why = isType(game, creature, 'Creature') ? 'can no longer attack or block' : 'is no longer a creature';
    const text = `${nameOf(game, creature)} ${why}, and is removed from combat.`;
    log(game, 'removedFromCombat', '506.4', text, { object: creature.id });
    glossDevotion(game, creature);
  }
  for (const attack of game.combat.attacks) {
    if (attack.defenderRemoved || defendingPlayerOf(game, attack.defender) === attack.defendingPlayer) continue;
    attack.defenderRemoved = true;
    changed(game);
  }
}

/** Asks whom a creature that this player puts onto the battlefield attacking will attack; nobody if it cannot (508.4). */
export function chooseDefender(
  game: Game,
  player: Player,
  creature: GameObject,
  among: true | readonly Entity[] = true,
): Entity | undefined {
  if (!isActive(game, player) || !COMBAT_STEPS.includes(game.turn.step)) return undefined;
  const defenders = defendersOf(game, player).filter((defender) => among === true || among.includes(defender));
  const prompt = `Choose what ${nameOf(game, creature)} is attacking.`;
  return pickEntity(game, { player, kind: 'defender', rule: '508.4', prompt }, defenders);
}

export function addAttack(game: Game, attacker: GameObject, defender: Entity): Attack | undefined {
  const defendingPlayer = defendingPlayerOf(game, defender);
  if (!defendingPlayer || defendingPlayer.lost) return undefined;
  const attack: Attack = { attacker, defender, defendingPlayer, blockers: [] };
  game.combat ??= { attacks: [], blockers: [] };
  game.combat.attacks.push(attack);
  changed(game);
  return attack;
}

/** Makes a permanent that has just entered an attacking creature, if it is a creature of an attacking player (506.3). */
export function joinAttack(game: Game, creature: GameObject, defender: Entity): void {
  const stage = COMBAT_STEPS.indexOf(game.turn.step);
  if (stage < 0 || !canFight(game, creature) || !isActive(game, controllerOf(game, creature))) return;
  const attack = addAttack(game, creature, defender);
  // Once blockers are declared, it enters unblocked (508.4d).
  if (attack && stage >= COMBAT_STEPS.indexOf('declareBlockers')) attack.blocked = false;
}

/** Makes a permanent that has just entered a blocking creature, if it can be one (509.4a). Gives the events to tell. */
export function joinBlock(game: Game, creature: GameObject, attacker: Entity): EventFields[] {
  const { combat } = game;
  const attack = combat?.attacks.find((each) => each.attacker === attacker);
  const player = controllerOf(game, creature);
  if (!combat || !attack || !canFight(game, creature) || !headsOf(game, player).includes(attack.defendingPlayer))
    return [];
  combat.blockers = [...combat.blockers, creature];
  const events = bandOf(game, attack).flatMap((each): EventFields[] => {
    const { attacker: other, defender, blocked } = each;
    each.blockers = [...each.blockers, creature];
    each.blocked = true;
    const text = `${nameOf(game, creature)} is blocking ${nameOf(game, other)}.`;
    const block: EventFields = { type: 'blocked', how: 'enter', subject: creature, player, other, rule: '509.4', text };
    return blocked
      ? [block]
      : [block, { type: 'becameBlocked', subject: other, player: controllerOf(game, other), other: defender }];
  });
  changed(game);
  return events;
}

/** Rule 508.7. No restriction or cost applies, and the creature has not attacked again. */
export function reselectDefender(game: Game, player: Player, creature: GameObject, playersOnly = false): void {
  const attack = game.combat?.attacks.find(({ attacker }) => attacker === creature);
  if (!attack) return;
  const options = defendersOf(game, controllerOf(game, creature)).filter((one) => !playersOnly || isPlayer(one));
  const prompt = `Choose what ${nameOf(game, creature)} is attacking now.`;
  const defender = pickEntity(game, { player, kind: 'defender', rule: '508.7', prompt }, options);
  const defendingPlayer = defender && defendingPlayerOf(game, defender);
  if (!defender || !defendingPlayer) return;
  Object.assign(attack, { defender, defendingPlayer, defenderRemoved: undefined });
  changed(game);
  const text = `${nameOf(game, creature)} is now attacking ${nameOf(game, defender)}.`;
  log(game, 'reselected', '508.7a', text, { object: creature.id, other: defender.id });
}
