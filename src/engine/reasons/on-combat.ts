import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import { creaturesInCombat } from '../combat/index.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { current, triggersInForce } from '../layers/index.js';
import { attackOf } from '../query/relations.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword, isType } from '../query/traits.js';
import { resolvingSays } from './gloss.js';
import { howItWorks, isSimpleQuestion, loggedAfter, MOST_READ } from './hindsight.js';
import { watchAttack, watchBlock } from './on-declarations.js';
import { remarkOnDemand } from './on-demands.js';
import { remarkOnFreedAttacker, remarkOnFreedBlock } from './on-freed.js';
import { isBareCombat } from './on-quiet-combat.js';
import { remarkOnCompany } from './on-quiet-triggers.js';
import { aside, footnote, remark } from './remark.js';

// Attacking, blocking and tapping.

const tapsAsCost = (game: Game): boolean => resolvingSays(game, /\bmay tap [^.]*\buntapped\b/);

function onStillAttacking(game: Game, creature: GameObject): void {
  if (resolvingSays(game, /\battacking\b/))
    aside(game, '511.3', `${nameOf(game, creature)} is an attacking creature until the end of combat step is over`);
}

function onUntappingOutOfTurn(game: Game, permanent: GameObject, because: string | undefined): void {
  const words = `${nameOf(game, permanent)} untaps at the same time as the active player's permanents`;
  // An untapping that triggers something is told only as the occasion of that, without its cause.
  const tell = triggersInForce(game).events.has('untapped') ? remark : aside;
  const told = because ? `${words}, because ${because}` : words;
  // The summary has said that it stayed tapped, and must not end on that.
  const wasHeld = game.run.log
    .slice(-MOST_READ)
    .some(({ type, rule, object }) => type !== 'untapped' && rule === '502.3' && object === permanent.id);
  if (wasHeld) remark(game, ['502.3', '611.3a'], told);
  else tell(game, '502.3', told);
}

/** Besides leaving the battlefield (506.4). */
const ENDS_COMBAT: readonly string[] = ['removedFromCombat', 'controlChanged', 'phasedOut'];

/** Called for a permanent whose controller has changed, before it is removed from combat. */
export function remarkOnChangingSides(game: Game, permanent: GameObject): void {
  const { step } = game.turn;
  if (step === 'combatDamage' || step === 'endCombat' || !creaturesInCombat(game).includes(permanent)) return;
  remark(game, '506.4', `The change of control removes ${nameOf(game, permanent)} from combat`);
}

export function remarkOnTapping(game: Game, { type, player, rule, because }: Proposal, permanent: GameObject): void {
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
  if (rule === '502.3' && player && !isActive(game, player)) onUntappingOutOfTurn(game, permanent, because);
  const isBlocking = type === 'tapped' && combat?.blockers.includes(permanent);
  if (!isBlocking && !combat?.attacks.some(({ attacker }) => attacker === permanent)) return;
  if (game.turn.step === 'combatDamage' || game.turn.step === 'endCombat') {
    if (!isBlocking) onStillAttacking(game, permanent);
    return;
  }
  const start = game.run.log.length;
  // To regenerate is to tap it and to remove it too.
  if (game.run.log.at(-2)?.rule.startsWith('701.19')) return;
  // An attacker that pays a cost would seem to have left the attack.
  (type === 'tapped' && rule?.startsWith('702.') ? remark : aside)(game, '506.4b', () =>
    loggedAfter(game, start).some(
      (it) => it.object === permanent.id && (ENDS_COMBAT.includes(it.type) || it.from === 'battlefield'),
    )
      ? undefined
      : `${nameOf(game, permanent)} stays in combat though it becomes ${type}`,
  );
}

/** Called as a permanent leaves the battlefield, or an effect removes it from combat. */
export function remarkOnLateAttacker(game: Game, permanent: GameObject): void {
  const { step } = game.turn;
  if (step !== 'combatDamage' && step !== 'endCombat') return;
  if (attackOf(game, permanent) || current(game, permanent).inCombat === 'attacking') onStillAttacking(game, permanent);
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

function onBlock(game: Game, event: Proposal, blocker: GameObject, events: readonly Proposal[]): void {
  const { other } = event;
  const blocked = events.filter(({ type, subject }) => type === 'blocked' && subject === blocker).length;
  const [giver] = blocked > 1 ? rulesFor(game, 'additionalBlocks', blocker).map(({ frame }) => frame.source) : [];
  if (giver)
    remark(
      game,
      '509.1a',
      `${nameOf(game, blocker)} can block ${blocked} creatures, because of ${giver === blocker ? 'its own ability' : nameOf(game, giver)}`,
    );
  if (blocker.summoningSick)
    aside(game, ['302.6', '509.1a'], () =>
      isBareCombat(game) ? `Summoning sickness does not keep ${nameOf(game, blocker)} from blocking` : undefined,
    );
  if (other?.is !== 'object') return;
  watchBlock(game, blocker, other);
  remarkOnFreedBlock(game, event, blocker, other);
}

const canStopBeingCreature = perNode(
  (ability: Ability) =>
    ability.kind === 'static' &&
    ability.condition !== undefined &&
    someNode(ability.effects, (it) => 'quality' in it && it.quality === 'type' && 'kind' in it && it.kind !== 'has'),
);

export function remarkOnDeclared(game: Game, event: Proposal, creature: GameObject, events: readonly Proposal[]): void {
  const isAttack = event.type === 'attacked';
  if (isAttack) {
    watchAttack(game, creature);
    remarkOnFreedAttacker(game, event, creature);
  } else onBlock(game, event, creature, events);
  if (isAttack && event === events[1]) remarkOnCompany(game, creature);
  const name = (): string => nameOf(game, creature);
  if (isAttack && creature.summoningSick && hasKeyword(game, creature, 'haste'))
    footnote(game, '702.10b', () => `${name()} has haste, so it can attack at once`);
  else if (isAttack && !creature.summoningSick) {
    const { types, abilities } = current(game, creature).copiable;
    const words = (): string => `${name()} can attack: it has been under the same control all turn, creature or not`;
    if (!types.includes('Creature') || abilities.some(canStopBeingCreature)) howItWorks(game, '302.6', words);
    // A request that only animates it and attacks is asking just that.
    if (game.run.opening?.get(creature)?.types.includes('Creature') === false)
      remark(game, '302.6', () => (isSimpleQuestion(game) ? words() : undefined));
  }
  remarkOnDemand(game, event, creature);
}
