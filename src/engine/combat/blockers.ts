import { happen } from '../events/happen.js';
import type { ActionOf, Reference } from '../game/action.js';
import { changed } from '../game/create.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { spend, warn } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { headsOf, inApnapOrder } from '../game/players.js';
import { findReferenced } from '../game/references.js';
import { controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, permanents } from '../query/traits.js';
import { remarkOnBlocks, remarkOnTolls } from '../reasons/on-attacks.js';
import { remarkOnDeclaration } from '../reasons/on-legality.js';
import { bandOf } from './bands.js';
import { billsFor, constraintsOn, eventOf, forbiddenPairing, groupedBy, payBills } from './constraints.js';
import type { Choices, Limit, Objection, Pairing } from './declaration.js';
import { BLOCKING, checkDeclaration, chooseDeclaration, objectionTo, type Unstated } from './declare.js';
import { evasionOf, givenBy } from './evasion.js';
import { canFight } from './index.js';
import { namedPairing, repeatsOf } from './named.js';
import { tappedObjection, whyAbsent, whyNoFighter } from './unfit.js';

export type StatedBlocks = ActionOf<'block'>['blocks'];

/** Rules 509.1a-b, for one creature and one attacker. */
export function whyNoBlock(game: Game, pairing: Pairing): Objection | undefined {
  const { creature, against } = pairing;
  const no = (rule: string, reason: string): Objection => ({
    rule,
    text: `${nameOf(game, creature)} can't block ${nameOf(game, against)}: ${reason}.`,
  });
  const attack = game.combat?.attacks.find(({ attacker }) => attacker === against);
  if (!attack) return no('509.1a', `${nameOf(game, against)} is not attacking`);
  if (creature.zone !== 'battlefield' || creature.phasedOut) return no('509.1a', whyAbsent(creature));
  if (!canFight(game, creature)) return no('506.3', whyNoFighter(game, creature));
  if (!headsOf(game, attack.defendingPlayer).includes(controllerOf(game, creature))) {
    return no(
      '509.1a',
      `${controllerOf(game, creature).id} controls it, and the defending player is ${attack.defendingPlayer.id}`,
    );
  }
  if (creature.tapped && rulesFor(game, 'blockWhileTapped', creature).length === 0)
    return tappedObjection(game, creature, 'block');
  const evasion = evasionOf(game, creature, attack);
  if (!evasion) return forbiddenPairing(game, BLOCKING, pairing);
  return {
    rule: evasion.rule,
    get text() {
      return no(evasion.rule, evasion.why + (evasion.more?.() ?? '')).text;
    },
  };
}

function capacityOf(game: Game, blocker: GameObject): number {
  return rulesFor(game, 'additionalBlocks', blocker).reduce(
    (sum, { effect, frame }) =>
      sum + (effect.amount === undefined ? Number.POSITIVE_INFINITY : countOf(game, effect.amount, frame)),
    1,
  );
}

function menaceLimits(game: Game, pairings: readonly Pairing[]): Limit[] {
  return groupedBy(pairings, 'against').flatMap((blocks) => {
    const attacker = blocks[0]?.against;
    if (!attacker || !hasKeyword(game, attacker, 'menace')) return [];
    return {
      when: blocks,
      among: blocks,
      min: 2,
      max: Number.POSITIVE_INFINITY,
      rule: '702.111b',
      get text() {
        const given = attacker.is === 'object' ? givenBy(game, attacker, 'menace') : '';
        return `${nameOf(game, attacker)} has menace, so it can't be blocked except by two or more creatures${given}.`;
      },
    };
  });
}

/** What a defending player, or a defending team, can block (802.4b, 805.10d). */
export function blockChoices(game: Game, player: Player): Choices {
  const team = headsOf(game, player);
  const attacks = game.combat?.attacks.filter(({ defendingPlayer }) => team.includes(defendingPlayer)) ?? [];
  const creatures = permanents(game).filter((each) => canFight(game, each) && team.includes(controllerOf(game, each)));
  spend(game, (creatures.length * attacks.length) / 4);
  const pairings = creatures
    .flatMap((creature) => attacks.map(({ attacker }): Pairing => ({ creature, against: attacker })))
    .filter((pairing) => !whyNoBlock(game, pairing));
  const capacities = new Map(creatures.map((creature) => [creature, capacityOf(game, creature)]));
  const { limits, demands } = constraintsOn(game, BLOCKING, pairings);
  return {
    pairings,
    capacity: (creature) => capacities.get(creature) ?? 1,
    limits: [...menaceLimits(game, pairings), ...limits],
    demands,
  };
}

/** Those who declare blockers, in order: in Two-Headed Giant, one for the team. */
export function declarers(game: Game): Player[] {
  const attacked = game.combat?.attacks.map(({ defendingPlayer }) => headsOf(game, defendingPlayer)[0]) ?? [];
  return inApnapOrder(game).filter((player) => attacked.includes(player));
}

/** Whether a block that is named follows from one that is declared already (702.22h). */
function blocksThroughBand(
  game: Game,
  { creature, against }: Pairing,
  blocker: Reference,
  attacker: Reference,
): boolean {
  const attack = game.combat?.attacks.find((each) => each.attacker === against);
  if (attack?.band === undefined || findReferenced(game, blocker).some((each) => each !== creature)) return false;
  return bandOf(game, attack).some(
    (other) => other !== attack && findReferenced(game, attacker).includes(other.attacker),
  );
}

function statedBlocks(game: Game, stated: StatedBlocks): Pairing[] {
  const eachSide = declarers(game).map((player) => blockChoices(game, player));
  const pairings = eachSide.flatMap((choices) => choices.pairings);
  const named = stated.map(({ blocker, attacker }) => [blocker, attacker] as const);
  const repeats = repeatsOf(named);
  const read = (spreads: boolean): Pairing[] => {
    const declared: Pairing[] = [];
    for (const [index, block] of named.entries()) {
      if (declared.some((pairing) => blocksThroughBand(game, pairing, ...block))) continue;
      declared.push(namedPairing(game, BLOCKING, pairings, declared, block, repeats[index] ?? 0, whyNoBlock, spreads));
    }
    return declared;
  };
  const ownOf = (choices: Choices, declared: readonly Pairing[]): Pairing[] =>
    declared.filter((pairing) => choices.pairings.includes(pairing));
  const { asked } = game.run;
  const spread = read(true);
  if (!eachSide.some((choices) => objectionTo(game, BLOCKING, choices, ownOf(choices, spread)))) return spread;
  // Two blockers against two like attackers with menace can only mean the same one.
  const declared = game.run.asked === asked ? read(false) : spread;
  for (const choices of eachSide) checkDeclaration(game, BLOCKING, choices, ownOf(choices, declared));
  return declared;
}

function unstatedBlocks(game: Game, how: Unstated): Pairing[] {
  return declarers(game).flatMap((player) => {
    const choices = blockChoices(game, player);
    const declared = chooseDeclaration(game, BLOCKING, player, choices, how);
    const isIdle = ({ creature }: Pairing): boolean => !declared.some((other) => other.creature === creature);
    if (how === 'least' && choices.pairings.some(isIdle)) {
      const detail = `${player.id} could have blocked in turn ${game.turn.number}. Add a "block" action to say how.`;
      warn(game, { code: 'block_passed_over', detail });
    }
    return declared;
  });
}

/** Rule 509.1. */
export function declareBlockers(game: Game, how: StatedBlocks | Unstated): void {
  const { combat } = game;
  if (!combat) return;
  const chosen = typeof how === 'string' ? unstatedBlocks(game, how) : statedBlocks(game, how);
  const bills = billsFor(game, BLOCKING, chosen);
  payBills(game, BLOCKING, bills);
  remarkOnTolls(game, BLOCKING, chosen, bills);
  const declared = chosen.filter(({ creature, against }) => !creature.gone && isObject(against) && !against.gone);
  combat.blockers = [...new Set(declared.map(({ creature }) => creature))];
  for (const attack of combat.attacks) {
    const isOnBand = ({ against }: Pairing): boolean =>
      bandOf(game, attack).some(({ attacker }) => attacker === against);
    attack.blockers = [...new Set(declared.filter(isOnBand).map(({ creature }) => creature))];
    attack.blocked = attack.blockers.length > 0;
  }
  changed(game);
  remarkOnBlocks(game, combat.attacks);
  happen(game, [
    ...combat.attacks.flatMap(({ attacker: against, blockers }) =>
      blockers.map((creature) => eventOf(game, BLOCKING, { creature, against })),
    ),
    ...combat.attacks.map(({ attacker, blocked, defender }): Proposal => {
      const type = blocked ? 'becameBlocked' : 'remainedUnblocked';
      return proposal({ type, subject: attacker, player: controllerOf(game, attacker), other: defender });
    }),
  ]);
  remarkOnDeclaration(game, BLOCKING, declared);
}
