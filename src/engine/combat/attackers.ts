import { amended } from '../../model/amended.js';
import { sickness } from '../casting/ability-rules.js';
import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import type { ActionOf } from '../game/action.js';
import { type Proposal, proposal } from '../game/event.js';
import { copyFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { activeEffects, controllerOf, current } from '../layers/index.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, permanents } from '../query/traits.js';
import { remarkOnTolls } from '../reasons/on-attacks.js';
import { remarkOnExcusedAttackers } from '../reasons/on-demands.js';
import { remarkOnDeclaration } from '../reasons/on-legality.js';
import { declareBands } from './bands.js';
import { billsFor, constraintsOn, eventOf, forbiddenPairing, payBills } from './constraints.js';
import type { Choices, Objection, Pairing } from './declaration.js';
import { ATTACKING, checkDeclaration, chooseDeclaration, type Unstated } from './declare.js';
import { addAttack, canFight, defendersOf } from './index.js';
import { namedPairing, repeatsOf } from './named.js';
import { tappedObjection, whyAbsent, whyNoDefender, whyNoFighter } from './unfit.js';

export type StatedAttack = ActionOf<'attack'>['attackers'];

/** Rule 508.1a, and defender. */
function whyNoAttacker(game: Game, creature: GameObject): Objection | undefined {
  const no = (rule: string, reason: string): Objection => ({
    rule,
    text: `${nameOf(game, creature)} can't attack: ${reason}.`,
  });
  if (creature.zone !== 'battlefield' || creature.phasedOut) return no('508.1a', whyAbsent(creature));
  if (!canFight(game, creature)) return no('506.3', whyNoFighter(game, creature));
  if (!isActive(game, controllerOf(game, creature)))
    return no('508.1a', `${controllerOf(game, creature).id} controls it, and it is ${game.turn.active.id}'s turn`);
  if (creature.tapped) return tappedObjection(game, creature, 'attack');
  const isReady = !creature.summoningSick || hasKeyword(game, creature, 'haste');
  if (!isReady && rulesFor(game, 'attackAsThoughHaste', creature).length === 0) {
    return no('302.6', `it ${sickness(game, creature)}`);
  }
  if (hasKeyword(game, creature, 'defender') && rulesFor(game, 'attackDespiteDefender', creature).length === 0) {
    return no('702.3b', 'it has defender');
  }
  return undefined;
}

export function whyNoAttack(game: Game, pairing: Pairing): Objection | undefined {
  if (!defendersOf(game, game.turn.active).includes(pairing.against)) {
    return { rule: '508.1b', text: whyNoDefender(game, pairing.against) };
  }
  return whyNoAttacker(game, pairing.creature) ?? forbiddenPairing(game, ATTACKING, pairing);
}

export function attackChoices(game: Game): Choices {
  const defenders = defendersOf(game, game.turn.active);
  const pairings = permanents(game)
    .filter((permanent) => canFight(game, permanent) && !whyNoAttacker(game, permanent))
    .flatMap((creature) => defenders.map((against): Pairing => ({ creature, against })))
    .filter((pairing) => !forbiddenPairing(game, ATTACKING, pairing));
  return { pairings, capacity: () => 1, ...constraintsOn(game, ATTACKING, pairings) };
}

function statedAttacks(game: Game, stated: StatedAttack): Pairing[] {
  const choices = attackChoices(game);
  const declared: Pairing[] = [];
  const named = stated.map((entry) =>
    typeof entry === 'string' ? ([entry, undefined] as const) : ([entry.attacker, entry.defender] as const),
  );
  const repeats = repeatsOf(named);
  for (const [index, one] of named.entries()) {
    declared.push(namedPairing(game, ATTACKING, choices.pairings, declared, one, repeats[index] ?? 0, whyNoAttack));
  }
  checkDeclaration(game, ATTACKING, choices, declared);
  return declared;
}

/** Rule 508.1. */
export function declareAttackers(game: Game, how: StatedAttack | Unstated): void {
  if (how === 'least' && activeEffects(game, 'require').length === 0) return;
  const declared =
    typeof how === 'string'
      ? chooseDeclaration(game, ATTACKING, game.turn.active, attackChoices(game), how)
      : statedAttacks(game, how);
  remarkOnExcusedAttackers(game, declared);
  if (declared.length === 0) return;
  const bills = billsFor(game, ATTACKING, declared);
  const tapping = declared.filter(({ creature }) => !hasKeyword(game, creature, 'vigilance'));
  happen(
    game,
    tapping.map(({ creature }): Proposal => {
      return proposal({ type: 'tapped', subject: creature, player: controllerOf(game, creature), rule: '508.1f' });
    }),
  );
  payBills(game, ATTACKING, bills);
  remarkOnTolls(game, ATTACKING, declared, bills);
  const attacking = declared.filter(
    ({ creature, against }) =>
      !creature.gone && isActive(game, controllerOf(game, creature)) && addAttack(game, creature, against),
  );
  declareBands(game, game.combat?.attacks ?? []);
  for (const { effect, frame } of activeEffects(game, 'asItAttacks')) {
    if (attacking.some(({ creature }) => creature === frame.source)) perform(game, effect.effect, copyFrame(frame));
  }
  happen(
    game,
    attacking.map((pairing) =>
      amended(eventOf(game, ATTACKING, pairing), { power: current(game, pairing.creature).power }),
    ),
  );
  remarkOnDeclaration(game, ATTACKING, attacking);
}
