import { distinct } from '../../model/lists.js';
import { whyNoAttack } from '../combat/attackers.js';
import { whyNoBlock } from '../combat/blockers.js';
import { eventOf, tollsOn } from '../combat/constraints.js';
import type { Objection, Pairing } from '../combat/declaration.js';
import { ATTACKING, BLOCKING, type Side } from '../combat/declare.js';
import { defendersOf } from '../combat/index.js';
import type { Proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { isActive, sameTeam } from '../game/players.js';
import type { Attack } from '../game/turn.js';
import { activeEffects, controllerOf, permanentsWhere } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { rulesFor } from '../query/rules.js';
import { cameAfter } from './hindsight.js';
import { footnote, remark, takesAsides } from './remark.js';

// What must attack or block, and why it need not (508.1d, 509.1c).

/** Called for a creature that is declared. */
export function remarkOnDemand(game: Game, event: Proposal, creature: GameObject): void {
  const demand = activeEffects(game, 'require').find((it) => eventMatches(game, event, it.effect.event, it.frame));
  if (!demand) return;
  const { verb, rules, event: done } = event.type === 'attacked' ? ATTACKING : BLOCKING;
  const { source } = demand.frame;
  // "Must be blocked" asks for any one blocker.
  const bound = demand.effect.each && event.other ? event.other : creature;
  const must = `${nameOf(game, bound)} must ${bound === creature ? verb : `be ${done}`} if able`;
  if (bound === creature && demand.lasting && cameAfter(game, creature, demand.lasting.timestamp)) {
    const covers = `${nameOf(game, source)} covers ${nameOf(game, creature)}, which came later`;
    remark(game, '611.2c', `${covers}, as it changes no characteristics`);
  }
  const goads = verb === 'attack' ? rulesFor(game, 'goaded', creature) : [];
  const isOpponent = (player: Player): boolean => !player.lost && !sameTeam(player, controllerOf(game, creature));
  const goaders = distinct(goads.map((it) => it.frame.controller)).filter(isOpponent);
  if (goaders.length > 1) {
    const goaded = `${listWords(goaders.map(({ id }) => id))} have each goaded ${nameOf(game, creature)}`;
    const isByAll = game.players.every((it) => !isOpponent(it) || goaders.includes(it));
    const whom = isByAll ? 'and with no other opponent it may attack any of them' : 'and another player if it can';
    remark(game, ['701.15c', '701.15b', rules.requirement], `${goaded}: it must attack if able, ${whom}`);
    return;
  }
  remark(
    game,
    goads.length > 0 ? ['701.15b', rules.requirement] : rules.requirement,
    source === bound ? must : `${must}, because of ${nameOf(game, source)}`,
  );
}

/** Among more creatures or more to choose from, no one of them is what the question is about. */
const MOST_LOOKED_AT = 8;

const creaturesOf = (game: Game, isMeant: (player: Player) => boolean): GameObject[] =>
  permanentsWhere(game, ({ types, controller }) => types.includes('Creature') && isMeant(controller));

const isDemanded = (game: Game, { event }: Side): boolean =>
  activeEffects(game, 'require').some(({ effect }) => effect.event.type === event) && takesAsides(game);

function onIdle(
  game: Game,
  side: Side,
  idle: readonly GameObject[],
  others: readonly Entity[],
  whyNot: (game: Game, pairing: Pairing) => Objection | undefined,
): void {
  if (idle.length > MOST_LOOKED_AT || others.length > MOST_LOOKED_AT) return;
  const { verb, rules } = side;
  const demands = activeEffects(game, 'require');
  for (const creature of idle) {
    const asks = ({ effect, frame }: (typeof demands)[number], pairing: Pairing): boolean =>
      eventMatches(game, eventOf(game, side, pairing), effect.event, frame);
    const asked = others.map((against) => ({ creature, against })).filter((it) => demands.some((one) => asks(one, it)));
    const able = asked.filter((pairing) => !whyNot(game, pairing));
    const name = nameOf(game, creature);
    const [toll] =
      able[0] && able.every((it) => tollsOn(game, side, it).length > 0) ? tollsOn(game, side, able[0]) : [];
    if (toll) {
      const whom =
        side === BLOCKING
          ? ` ${listWords(
              able.map(({ against }) => nameOf(game, against)),
              'or',
            )}`
          : '';
      const cost = `the cost that ${nameOf(game, toll.frame.source)} asks for`;
      remark(game, rules.requirement, `${name} does not have to ${verb}${whom}, as nobody is made to pay ${cost}`);
      return;
    }
    if (able.length > 0 || !asked.some((it) => demands.some((one) => !one.effect.each && asks(one, it)))) continue;
    if (creature.tapped && side === BLOCKING && rulesFor(game, 'blockWhileTapped', creature).length === 0)
      remark(game, [rules.requirement, '509.1a'], `${name} is tapped, so it can't block, and does not have to`);
    else footnote(game, rules.requirement, `${name} must ${verb} only if it is able to, and here it is not`);
  }
}

/** Called with the attacks that are declared, before they are paid for. */
export function remarkOnExcusedAttackers(game: Game, declared: readonly Pairing[]): void {
  if (!isDemanded(game, ATTACKING)) return;
  const creatures = creaturesOf(game, (player) => isActive(game, player));
  const idle = creatures.filter((it) => !declared.some(({ creature }) => creature === it));
  onIdle(game, ATTACKING, idle, defendersOf(game, game.turn.active), whyNoAttack);
}

/** Called once blockers are declared. */
export function remarkOnExcusedBlockers(game: Game, attacks: readonly Attack[]): void {
  if (!isDemanded(game, BLOCKING)) return;
  const creatures = creaturesOf(game, (player) => attacks.some(({ defendingPlayer }) => defendingPlayer === player));
  const idle = creatures.filter((it) => !game.combat?.blockers.includes(it));
  onIdle(
    game,
    BLOCKING,
    idle,
    attacks.map(({ attacker }) => attacker),
    whyNoBlock,
  );
}
