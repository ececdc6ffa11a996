import type { ActivatedAbility } from '../../model/ability.js';
import { blameOn } from '../game/blame.js';
import { newObject } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import { newFrame, underControlOf } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { abilityName, listWords, nameOf, placeWords } from '../game/names.js';
import type { GameObject, Held } from '../game/object.js';
import { isActive } from '../game/players.js';
import { timesUsedThisTurn, useOf } from '../game/uses.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { isLoyaltyAbility, isManaAbility } from './ability-kinds.js';
import { effectsFor } from './effects-on.js';
import type { Obstacle, Proposed } from './proposal.js';
import { newProposed } from './proposal.js';
import { notSorceryTime } from './timing.js';
import { limitIn, unmetCondition } from './unmet-condition.js';

// Who may activate an ability, and when (602.2, 602.5, 606.3).

export type HeldActivated = Held & { ability: ActivatedAbility };
export type ProposedAbility = Proposed & { on: GameObject };

/** Rule 302.6: it is a creature that can use neither {T} nor {Q}. */
export function isSummoningSick(game: Game, object: GameObject): boolean {
  if (!object.summoningSick) return false;
  const { types, keywords } = current(game, object);
  return (
    types.includes('Creature') &&
    !keywords.includes('haste') &&
    rulesFor(game, 'activateAsThoughHaste', object).length === 0
  );
}

/** Why it is summoning sick, to follow its name. */
export function sickness(game: Game, object: GameObject): string {
  const { controller } = current(game, object);
  const when = isActive(game, controller) ? 'this turn' : 'after their last turn began';
  return `came under ${controller.id}'s control ${when} and has no haste`;
}

/** The ability as it would be activated, in no zone and with no id yet. */
export function supposeAbility(player: Player, source: GameObject, { ability, grant }: HeldActivated): ProposedAbility {
  const frame = newFrame(source, player, ability, grant);
  const on = newObject({ id: '', kind: 'ability', owner: player }, 'stack');
  on.item = { frame, parts: [] };
  return newProposed(player, frame, on, [{ cost: ability.cost, frame }]);
}

export function activationEvent({ player, frame, on }: ProposedAbility, ability: ActivatedAbility): GameEvent {
  const how = isManaAbility(ability) ? 'mana' : isLoyaltyAbility(ability) ? 'loyalty' : ability.keyword;
  return { type: 'abilityActivated', subject: on, source: frame.source, player, how };
}

/** "Twice rather than only once" is no more often for being said twice. */
function allowedPerTurn(game: Game, source: GameObject, keyword: string): number {
  return rulesFor(game, 'activationsPerTurn', source).reduce(
    (most, { effect, frame }) =>
      effect.keyword === keyword ? Math.max(most, countOf(game, effect.amount ?? 1, frame)) : most,
    1,
  );
}

/** How many more times it may be activated this turn. An object may have the same ability more than once (602.5c). */
export function usesLeft(game: Game, source: GameObject, ability: ActivatedAbility): number {
  if (ability.once) return useOf({ source }, ability) ? 0 : 1;
  if (ability.perTurn === undefined) return Infinity;
  const instances = current(game, source).abilities.filter((held) => held.ability === ability).length;
  const perTurn = ability.keyword === 'boast' ? allowedPerTurn(game, source, 'boast') : ability.perTurn;
  return perTurn * instances - timesUsedThisTurn(game, { source }, ability);
}

function loyaltyUses(game: Game, { uses = [] }: GameObject): number {
  return uses.reduce(
    (sum, { ability, turn, count }) =>
      sum + (turn === game.turn.number && ability.kind === 'activated' && isLoyaltyAbility(ability) ? count : 0),
    0,
  );
}

function timingObstacle(
  game: Game,
  { player, on, frame }: ProposedAbility,
  ability: ActivatedAbility,
): Obstacle | undefined {
  const timings = effectsFor(game, 'timing', on).map(({ effect }) => effect.timing);
  const isSlow = (ability.sorcerySpeed || isLoyaltyAbility(ability)) && !timings.includes('instant');
  const reason = isSlow || timings.includes('sorcery') ? notSorceryTime(game, player) : undefined;
  if (!reason) return undefined;
  const detail = `${abilityName(game, frame.source, ability)} can be activated only when a sorcery could be cast, and ${reason}.`;
  return { rule: isLoyaltyAbility(ability) ? '606.3' : '602.5d', detail };
}

/** Why the player may not begin to activate it, if they may not. Costs and targets are not looked at. */
export function abilityObstacle(
  game: Game,
  proposed: ProposedAbility,
  ability: ActivatedAbility,
  whilePaying = false,
): Obstacle | undefined {
  const { player, frame, on } = proposed;
  const { source } = frame;
  const stop = (rule: string, reason: string): Obstacle => ({
    rule,
    detail: `${abilityName(game, source, ability)} ${reason}.`,
  });
  if (!ability.zones.includes(source.zone))
    return stop(
      '113.6',
      `does not work ${placeWords(source.zone)}, only ${listWords(ability.zones.map(placeWords), 'or')}`,
    );
  const { controller } = current(game, source);
  const isAllowed = ability.activator
    ? matches(game, player, ability.activator, underControlOf(controller, frame))
    : player === controller;
  if (!isAllowed)
    return stop(
      '602.2',
      `cannot be activated by ${player.id}: ${ability.activator ? 'its text says who may' : `${controller.id} ${source.zone === 'battlefield' ? 'controls' : 'owns'} ${nameOf(game, source)}`}`,
    );
  if (usesLeft(game, source, ability) <= 0) {
    const limit = limitIn(ability.text);
    const often = `has already been activated as often as it may be${ability.once ? ', which is once' : ' this turn'}`;
    return stop('602.5b', limit ? `${often} ("${limit}")` : often);
  }
  if (isLoyaltyAbility(ability) && loyaltyUses(game, source) >= allowedPerTurn(game, source, 'loyalty')) {
    return stop('606.3', 'cannot be activated: one of its loyalty abilities has already been activated this turn');
  }
  if (ability.condition && !holds(game, ability.condition, frame)) {
    const { condition } = ability;
    // Most obstacles only rule an ability out, so the words are found when they are read.
    return {
      rule: '602.5',
      get detail() {
        return `${nameOf(game, on)} cannot be activated now${unmetCondition(game, condition, frame)}.`;
      },
    };
  }
  const ban = forbiddenBy(game, activationEvent(proposed, ability));
  const banRule = ban?.frame.ability?.keyword === 'split second' ? '702.61a' : '602.5';
  if (ban) return stop(banRule, `can't be activated, ${blameOn(game, ban)}`);
  if (whilePaying && (ability.sorcerySpeed || ability.instantSpeed))
    return stop(
      ability.sorcerySpeed ? '602.5d' : '602.5e',
      'needs priority, so it has to be activated beforehand, and not while a cost is paid',
    );
  return timingObstacle(game, proposed, ability);
}
