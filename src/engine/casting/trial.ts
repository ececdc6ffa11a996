import type { Body } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import { instructionsOf } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import type { Question } from '../game/run.js';
import { activeEffects } from '../layers/index.js';
import { hasLegalTargets } from '../stack/announce.js';
import { targetRequirement } from '../stack/required-targets.js';
import { isAuraSpell, legalTargets } from '../stack/targeting.js';
import { discounting, supposing } from './announce.js';
import { effectsFor, effectsOn } from './effects-on.js';
import { canPay } from './payment.js';
import type { Owed, Proposed } from './proposal.js';
import { dependsOnTargets } from './total-cost.js';
import { hasX, isChoosy, leastX, MOST_X_TRIED, setX } from './x.js';

// Whether a proposal could be carried through, for the list of legal actions and for casting on resolution.

const targetsChangeCost = (game: Game, on: GameObject): boolean =>
  effectsOn(game, 'costChange', on).some(({ effect }) => dependsOnTargets(effect));

/** A test of whether it can be paid for with the targets that it then has, if those change what it costs. */
export function affordsTargets(game: Game, proposed: Proposed): (() => boolean) | undefined {
  if (!proposed.on || !targetsChangeCost(game, proposed.on)) return undefined;
  return () => canPay(game, amended(proposed, { beforeTargets: false }));
}

/** Whether some answers to the open question may let what is proposed be completed, and others not. */
export function bearsOnProposal(game: Game, { kind }: Question): boolean {
  const { proposed } = game.run;
  const on = proposed?.on;
  if (kind !== 'target' || !on?.item) return proposed !== undefined;
  // The most common question of all: one target is as good as another, unless something looks at it.
  const specs = on.item.parts.flatMap(({ instruction }) => instruction.targets);
  return (
    specs.length > 1 ||
    specs.some(({ together }) => together) ||
    targetsChangeCost(game, on) ||
    effectsOn(game, 'additionalCost', on).some(({ effect }) => dependsOnTargets(effect.of)) ||
    activeEffects(game, 'forbid').some(({ effect }) => dependsOnTargets(effect.event)) ||
    targetRequirement(game, on) !== undefined
  );
}

/** Whether it can be paid for with some first target, for when that changes what it costs. */
function canPayWithSomeTarget(game: Game, proposed: Proposed, bodies: readonly Body[], more: Owed[]): boolean {
  const { on, frame } = proposed;
  const instruction = bodies.flatMap(instructionsOf).find(({ targets }) => targets.length > 0);
  const [spec] = instruction?.targets ?? [];
  const item = on?.item;
  if (!on) return true;
  if (!item || !instruction || !spec)
    return canPay(game, amended(proposed, { beforeTargets: isAuraSpell(game, on) }), more);
  const pool = legalTargets(game, spec, on, frame).map((target) => [target]);
  return (spec.min === 0 ? [[], ...pool] : pool).some((targets) => {
    item.parts = [{ instruction, targets: new Map([[spec.slot, targets]]) }];
    return canPay(game, amended(proposed, { beforeTargets: false }), more);
  });
}

/** If every mode has a cost, those of the modes that have legal targets (700.2a, 700.2h). One of them must be paid. */
function costsOfModes(game: Game, { frame }: Proposed, on: GameObject, bodies: readonly Body[]): Owed[][] {
  const modes = bodies.flatMap(instructionsOf);
  if (modes.some(({ cost }) => !cost)) return [[]];
  const open = modes.filter((mode) => hasLegalTargets(game, [mode], frame, on));
  return open.length === 0 ? [[]] : open.map(({ cost }) => (cost ? [{ cost, frame }] : []));
}

/** Whether the proposal could be completed: some X, modes and targets are legal, and can be paid for. */
function canCompleteAsItIs(game: Game, proposed: Proposed, bodies: readonly Body[], isLegal: () => boolean): boolean {
  const { on, frame } = proposed;
  if (!on) return canPay(game, proposed);
  const targetsMatter = targetsChangeCost(game, on);
  const least = leastX(proposed);
  for (let x = least; x <= (hasX(game, proposed) ? MOST_X_TRIED : least); x++) {
    if (x > 0) setX(game, proposed, x);
    const extras = costsOfModes(game, proposed, on, bodies);
    if (!extras.some((more) => canPay(game, proposed, more))) {
      if (isChoosy(proposed)) continue;
      return false;
    }
    if (!isLegal() || !hasLegalTargets(game, bodies, frame, on)) continue;
    return !targetsMatter || extras.some((more) => canPayWithSomeTarget(game, proposed, bodies, more));
  }
  return false;
}

/** The same, with or without one of its optional costs. */
export function canComplete(
  game: Game,
  proposed: Proposed,
  bodies: readonly Body[],
  isLegal = (): boolean => true,
): boolean {
  const works = (one: Proposed): boolean => canCompleteAsItIs(game, one, bodies, isLegal);
  if (works(proposed)) return true;
  const optional = proposed.on ? effectsFor(game, 'additionalCost', proposed.on) : [];
  const discounts = discounting(proposed, optional);
  if (discounts.length > 1 && works({ ...proposed, costs: [...proposed.costs, ...discounts] })) return true;
  return optional.some((taken) => taken.effect.when === 'once' && supposing(game, proposed, taken, 1, works));
}
