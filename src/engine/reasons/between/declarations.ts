import { flatMap } from '../../../model/lists.js';
import { whyNoAttack } from '../../combat/attackers.js';
import { whyNoBlock } from '../../combat/blockers.js';
import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { Entity, GameObject } from '../../game/object.js';
import { opponentsOf } from '../../game/players.js';
import type { Attack, Combat } from '../../game/turn.js';
import { controllerOf, permanentsWhere } from '../../layers/index.js';
import { attackOf } from '../../query/relations.js';
import { type Change, type Row, type Ruling, ruling, type Stake, stake } from './change.js';
import { fightsOn, MOST_FIGHTERS, restOfCombat } from './in-combat.js';

// A creature becomes able to attack or block too late, or unable just in time.

const staysTapped = (change: Change): boolean =>
  !restOfCombat(change).some(({ type, object }) => type === 'untapped' && object === change.permanent.id);

/** An attacker that this creature could not block, once blockers have been declared. */
interface Missed {
  blocker: GameObject;
  attack: Attack;
}

function tooLateToBlock(change: Change, { blocker, attack: { attacker } }: Missed): Ruling | false {
  const { game } = change;
  if (blocker.gone || attacker.gone || blocker.tapped || whyNoBlock(game, { creature: blocker, against: attacker }))
    return false;
  const words = `Blockers have already been declared, so it is too late for ${nameOf(game, blocker)} to block ${nameOf(game, attacker)}`;
  return ruling(['509.1h', '509.1a'], words, fightsOn(change, attacker));
}

const TOO_LATE: Row<Missed> = {
  untapped: tooLateToBlock,
  gained: tooLateToBlock,
  lost: tooLateToBlock,
  type: tooLateToBlock,
  color: tooLateToBlock,
  size: tooLateToBlock,
};

/** A creature that could block, before blockers are declared. */
const DEFENDER: Row<Attack> = {
  tapped: (change, { attacker }) => {
    const { game, name, permanent } = change;
    // An effect may let it block while it is tapped.
    if (!whyNoBlock(game, { creature: permanent, against: attacker })) return false;
    const words = `${name} is tapped before blockers are declared, so it can't block`;
    return ruling('509.1a', words, () => staysTapped(change) && fightsOn(change, attacker)());
  },
};

function blockingStakes(game: Game, { attacks, blockers }: Combat, touched: readonly GameObject[]): Stake[] {
  const isDeclared = game.turn.step === 'declareBlockers';
  const attack = attacks.find(({ blocked }) => !blocked);
  if (!attack) return [];
  const idle = permanentsWhere(
    game,
    ({ types, controller }, it) =>
      controller === attack.defendingPlayer &&
      (types.includes('Creature') || touched.includes(it)) &&
      !blockers.includes(it),
  );
  return flatMap(idle.length > MOST_FIGHTERS ? [] : idle, (blocker) => {
    const isAble = !blocker.tapped && !whyNoBlock(game, { creature: blocker, against: attack.attacker });
    if (!isDeclared) return isAble ? [stake(DEFENDER, blocker, attack)] : [];
    return isAble ? [] : [blocker, attack.attacker].map((it) => stake(TOO_LATE, it, { blocker, attack }));
  });
}

function tooLateToAttack({ game, permanent, name, later }: Change, against: Entity): Ruling | false {
  const words = `Attackers have already been declared, so it is too late for ${name} to attack`;
  const attacksLater = (): boolean =>
    later().some(({ type, object }) => type === 'attacked' && object === permanent.id);
  return !whyNoAttack(game, { creature: permanent, against }) && ruling('508.1a', words, () => !attacksLater());
}

/** A permanent of the active player's that could not attack, once attackers have been declared. */
const LEFT_HOME: Row<Entity> = {
  untapped: tooLateToAttack,
  gained: tooLateToAttack,
  lost: tooLateToAttack,
  type: tooLateToAttack,
};

/** A creature that could attack, before attackers are declared. */
const READY: Row<Entity> = {
  tapped: (change) =>
    ruling('508.1a', `${change.name} is tapped before attackers are declared, so it can't attack`, () =>
      staysTapped(change),
    ),
};

function attackingStakes(game: Game, touched: readonly GameObject[]): Stake[] {
  const { active, step } = game.turn;
  const [against] = opponentsOf(game, active);
  const isDeclared = step !== 'beginCombat';
  const own = touched.filter((it) => controllerOf(game, it) === active && !attackOf(game, it));
  return flatMap(own, (creature) => {
    if (!against || isDeclared === !whyNoAttack(game, { creature, against })) return [];
    return [stake(isDeclared ? LEFT_HOME : READY, creature, against)];
  });
}

/** `touched` is the permanents that the response targets, or else the one whose ability it is. */
export function declarationStakes(game: Game, touched: readonly GameObject[]): Stake[] {
  const { combat, turn } = game;
  if (turn.step === 'beginCombat') return attackingStakes(game, touched);
  if (!combat || (turn.step !== 'declareAttackers' && turn.step !== 'declareBlockers')) return [];
  return blockingStakes(game, combat, touched).concat(
    turn.step === 'declareAttackers' ? attackingStakes(game, touched) : [],
  );
}
