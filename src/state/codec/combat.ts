import { firstStrikersIn } from '../../engine/combat/damage.js';
import { changed } from '../../engine/game/create.js';
import type { Game, Player } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { headsOf, isActive, opponentsOf } from '../../engine/game/players.js';
import type { Attack, Combat } from '../../engine/game/turn.js';
import { controllerOf } from '../../engine/layers/index.js';
import { isType } from '../../engine/query/traits.js';
import { STEP_NAMES, type WireAttacker, type WireState } from '../schema/index.js';
import { invalidState, type LoadedGame } from './loaded-game.js';
import { isPermanent, type References } from './references.js';

export function writeCombat(combat: Combat | undefined): WireState['combat'] {
  if (!combat) return undefined;
  return {
    attackers: combat.attacks.map(({ attacker, defender, blockers, blocked }) => ({
      attacker: attacker.id,
      defender: defender.id,
      blockedBy: blockers.length > 0 ? blockers.map(({ id }) => id) : undefined,
      blocked: blocked || undefined,
    })),
  };
}

/** Reads a combat that was written by hand. A name that is repeated takes the next creature. */
class CombatReader {
  readonly combat: Combat = { attacks: [], blockers: [] };
  private readonly fighting = new Set<Entity>();
  private readonly blocksAreDeclared: boolean;

  constructor(
    private readonly game: Game,
    private readonly references: References,
  ) {
    this.blocksAreDeclared = game.turn.step !== 'declareAttackers';
  }

  private creature(reference: string, pointer: string, side: readonly Player[], rule: string): GameObject {
    const { game } = this;
    const fits = (entity: Entity): boolean =>
      entity.is === 'object' && isPermanent(entity) && side.includes(controllerOf(game, entity));
    const isFree = (entity: Entity): boolean => fits(entity) && !this.fighting.has(entity);
    const creature = this.references.object(reference, pointer, isFree, fits);
    if (fits(creature) && isType(game, creature, 'Creature') && !creature.phasedOut) return creature;
    const players = side.map(({ id }) => id).join(' or ');
    throw invalidState(`${nameOf(game, creature)} is not a creature that ${players} controls.`, pointer, rule);
  }

  private defence(given: string | undefined, pointer: string): Pick<Attack, 'defender' | 'defendingPlayer'> {
    const { game } = this;
    const opponents = opponentsOf(game, game.turn.active);
    const isTheirs = (entity: Entity): boolean =>
      entity.is === 'object' && isPermanent(entity) && opponents.includes(controllerOf(game, entity));
    const only = opponents.length === 1 ? opponents[0] : undefined;
    const defender = given === undefined ? only : this.references.one(given, pointer, isTheirs, isPermanent);
    if (!defender) throw invalidState('With several opponents, an attacker needs a "defender".', pointer, '508.1b');
    const defendingPlayer = this.defendingPlayer(defender);
    if (defendingPlayer && opponents.includes(defendingPlayer)) return { defender, defendingPlayer };
    throw invalidState(`${nameOf(game, defender)} cannot be attacked by ${game.turn.active.id}.`, pointer, '506.2');
  }

  private defendingPlayer(defender: Entity): Player | undefined {
    if (defender.is === 'player') return defender;
    if (!isPermanent(defender)) return undefined;
    if (isType(this.game, defender, 'Planeswalker')) return controllerOf(this.game, defender);
    return isType(this.game, defender, 'Battle') ? defender.protector : undefined;
  }

  add({ attacker: reference, defender, blockedBy = [], blocked }: WireAttacker, pointer: string): void {
    const { game, combat } = this;
    const attackingSide = game.players.filter((player) => isActive(game, player));
    const attacker = this.creature(reference, `${pointer}/attacker`, attackingSide, '508.1a');
    if (this.fighting.has(attacker)) throw invalidState(`${reference} is listed as an attacker twice.`, pointer);
    this.fighting.add(attacker);
    if ((blockedBy.length > 0 || blocked) && !this.blocksAreDeclared) {
      throw invalidState('Nothing blocks before the step "declareBlockers".', pointer, '509.1');
    }
    const defence = this.defence(defender, `${pointer}/defender`);
    const blockers = blockedBy.map((name, index) => {
      const at = `${pointer}/blockedBy/${index}`;
      const blocker = this.creature(name, at, headsOf(game, defence.defendingPlayer), '509.1a');
      if (!this.fighting.has(blocker)) combat.blockers.push(blocker);
      this.fighting.add(blocker);
      return blocker;
    });
    if (new Set(blockers).size < blockers.length) throw invalidState('A blocker is listed twice.', pointer);
    const isBlocked = this.blocksAreDeclared ? (blocked ?? blockers.length > 0) : undefined;
    combat.attacks.push({ attacker, ...defence, blockers, blocked: isBlocked });
  }
}

/** Reads the open state's combat, unless the one that `internal` gave still agrees with it. */
export function loadCombat({ game, given }: LoadedGame, references: References): void {
  const isWhole = !game.combat?.attacks.some(({ attacker, blockers }) => attacker.gone || blockers.some((b) => b.gone));
  if (isWhole && JSON.stringify(writeCombat(game.combat)) === JSON.stringify(given.combat)) return;
  game.combat = undefined;
  if (!given.combat?.attackers.length) return;
  const step = STEP_NAMES.indexOf(game.turn.step);
  if (step < STEP_NAMES.indexOf('declareAttackers') || step > STEP_NAMES.indexOf('endCombat')) {
    const detail = `No creature attacks in the step "${game.turn.step}". Set turn.step to a step of combat.`;
    throw invalidState(detail, '/state/combat', '506.4');
  }
  const reader = new CombatReader(game, references);
  for (const [index, attack] of given.combat.attackers.entries())
    reader.add(attack, `/state/combat/attackers/${index}`);
  game.combat = reader.combat;
  if (game.turn.step === 'firstStrikeDamage') game.combat.firstStrikers = firstStrikersIn(game);
  if (given.internal === undefined) rememberDeclarations(game, reader.combat);
  changed(game);
}

/** So that "attacked this turn" and "blocked this turn" hold. */
function rememberDeclarations(game: Game, { attacks }: Combat): void {
  const { thisTurn } = game.history;
  for (const { attacker, defender, blockers, blocked } of attacks) {
    thisTurn.push({ type: 'attacked', subject: attacker, player: controllerOf(game, attacker), other: defender });
    for (const subject of blockers) {
      thisTurn.push({ type: 'blocked', subject, player: controllerOf(game, subject), other: attacker });
    }
    if (blocked || blockers.length > 0) thisTurn.push({ type: 'becameBlocked', subject: attacker });
  }
}
