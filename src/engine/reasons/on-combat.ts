import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { activeEffects, controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, isType } from '../query/traits.js';
import { howItWorks, loggedAfter, MOST_READ } from './hindsight.js';
import { watchAttack, watchBlock } from './on-declarations.js';
import { remarkOnCompany } from './on-quiet-triggers.js';
import { aside, footnote, remark, takesAsides } from './remark.js';

// Attacking, blocking and tapping.

/** Says why a creature that must attack stays at home, if one does. */
export function remarkOnAttackStep(game: Game): void {
  const demand = activeEffects(game, 'require').find(({ effect }) => effect.event.type === 'attacked');
  const filter = demand?.effect.event.subject;
  if (!filter || !takesAsides(game)) return;
  const bound = game.battlefield
    .slice(0, MOST_READ)
    .filter((it) => isType(game, it, 'Creature') && isActive(game, controllerOf(game, it)))
    .filter((it) => matches(game, it, filter, demand.frame))
    .map((it) => ({ it, isReady: !it.tapped && (!it.summoningSick || hasKeyword(game, it, 'haste')) }));
  const hasToll = activeEffects(game, 'toll').some(({ effect }) => effect.event.type === 'attacked');
  const start = game.run.log.length;
  (hasToll ? aside : footnote)(game, '508.1d', () => {
    const later = loggedAfter(game, start);
    const isDeclared = later.some(({ type }) => type === 'attacked' || type === 'stepBegan');
    const idle = bound.find(({ it }) => !later.some(({ type, object }) => type === 'attacked' && object === it.id));
    if (!idle || !isDeclared || bound.length > MOST_READ / 4) return undefined;
    const name = nameOf(game, idle.it);
    return idle.isReady && hasToll
      ? `${name} does not have to attack, as nobody is made to pay a cost to attack`
      : `${name} must attack only if it is able to, and here it is not`;
  });
}

const tapsAsCost = ({ run }: Game): boolean =>
  run.resolving?.item?.parts.some(({ instruction }) => /\bmay tap [^.]*\buntapped\b/.test(instruction.text)) === true;

function onStillAttacking(game: Game, creature: GameObject): void {
  if (game.run.resolving?.item?.parts.some(({ instruction }) => /\battacking\b/.test(instruction.text)))
    aside(game, '511.3', `${nameOf(game, creature)} is an attacking creature until the end of combat step is over`);
}

export function remarkOnTapping(game: Game, { type, player, rule }: Proposal, permanent: GameObject): void {
  const { combat } = game;
  if (
    type === 'tapped' &&
    (game.run.paying || tapsAsCost(game)) &&
    rule !== '107.5' &&
    isSummoningSick(game, permanent)
  )
    aside(
      game,
      '302.6',
      `${nameOf(game, permanent)} can be tapped for this cost while summoning sick, as the cost is not {T}`,
    );
  if (rule === '502.3' && player && !isActive(game, player))
    aside(game, '502.3', `${nameOf(game, permanent)} untaps at the same time as the active player's permanents`);
  const isBlocking = type === 'tapped' && combat?.blockers.includes(permanent);
  if (!isBlocking && !combat?.attacks.some(({ attacker }) => attacker === permanent)) return;
  if (game.turn.step === 'combatDamage' || game.turn.step === 'endCombat') {
    if (!isBlocking) onStillAttacking(game, permanent);
    return;
  }
  const start = game.run.log.length;
  // To regenerate is to tap it and to remove it too.
  if (game.run.log.at(-2)?.rule.startsWith('701.19')) return;
  aside(game, '506.4b', () =>
    loggedAfter(game, start).some(
      (it) => it.object === permanent.id && (it.type === 'removedFromCombat' || it.from === 'battlefield'),
    )
      ? undefined
      : `${nameOf(game, permanent)} stays in combat though it becomes ${type}`,
  );
}

/** Called as a permanent leaves the battlefield. */
export function remarkOnLateAttacker(game: Game, permanent: GameObject): void {
  const { step } = game.turn;
  if ((step !== 'combatDamage' && step !== 'endCombat') || current(game, permanent).inCombat !== 'attacking') return;
  onStillAttacking(game, permanent);
}

/** It matters if it goes on to attack. */
export function remarkOnPhasingIn(game: Game, permanent: GameObject): void {
  if (!isType(game, permanent, 'Creature')) return;
  const start = game.run.log.length;
  aside(game, ['702.26d', '302.6'], () =>
    loggedAfter(game, start).some(({ type, object }) => type === 'attacked' && object === permanent.id)
      ? `${nameOf(game, permanent)} never left the battlefield, so it can attack in the turn that it phases in`
      : undefined,
  );
}

function onBlock(game: Game, { other }: Proposal, blocker: GameObject, events: readonly Proposal[]): void {
  const blocked = events.filter(({ type, subject }) => type === 'blocked' && subject === blocker).length;
  const [giver] = blocked > 1 ? rulesFor(game, 'additionalBlocks', blocker).map(({ frame }) => frame.source) : [];
  if (giver)
    remark(
      game,
      '509.1a',
      `${nameOf(game, blocker)} can block ${blocked} creatures, because of ${giver === blocker ? 'its own ability' : nameOf(game, giver)}`,
    );
  if (other?.is === 'object') watchBlock(game, blocker, other);
}

const canStopBeingCreature = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.condition !== undefined &&
    someNode(ability.effects, (it) => 'quality' in it && it.quality === 'type' && 'kind' in it && it.kind !== 'has'),
);

export function remarkOnDeclared(game: Game, event: Proposal, creature: GameObject, events: readonly Proposal[]): void {
  const isAttack = event.type === 'attacked';
  if (!isAttack) onBlock(game, event, creature, events);
  else watchAttack(game, creature);
  if (isAttack && event === events[1]) remarkOnCompany(game, creature);
  const name = (): string => nameOf(game, creature);
  if (isAttack && creature.summoningSick && hasKeyword(game, creature, 'haste'))
    footnote(game, '702.10b', () => `${name()} has haste, so it can attack at once`);
  else if (isAttack && !creature.summoningSick) {
    const { types, abilities } = current(game, creature).copiable;
    if (!types.includes('Creature') || abilities.some(canStopBeingCreature))
      howItWorks(
        game,
        '302.6',
        () => `${name()} can attack: it has been under the same control all turn, creature or not`,
      );
  }
  const demand = activeEffects(game, 'require').find(({ effect, frame }) =>
    eventMatches(game, event, effect.event, frame),
  );
  if (!demand) return;
  const [rule, verb] = isAttack ? ['508.1d', 'attack'] : ['509.1c', 'block'];
  const { source } = demand.frame;
  const begun = game.lasting.find(({ frame }) => frame === demand.frame);
  if (begun && begun.timestamp < creature.timestamp)
    remark(
      game,
      '611.2c',
      `${nameOf(game, source)} covers ${name()}, which came later, as it changes no characteristics`,
    );
  remark(
    game,
    isAttack && rulesFor(game, 'goaded', creature).length > 0 ? ['701.15b', rule] : rule,
    `${name()} must ${verb} if able${source === creature ? '' : `, because of ${nameOf(game, source)}`}`,
  );
}
