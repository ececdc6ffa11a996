import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import type { Entry } from './entry.js';
import type { Fixed } from './fixed.js';
import { affectedBy, applyTo, type Layered, type Scope, valuesOf } from './layered.js';
import { type Layer, layerBit, zoneBit } from './plan.js';

/** What an effect would do if it were applied now. */
interface Outcome {
  affected: readonly Entry[] | undefined;
  values: Fixed[];
}

const sameList = (first: readonly unknown[] = [], second: readonly unknown[] = []): boolean =>
  first.length === second.length && first.every((item, at) => item === second[at]);

const sameValue = (first: Fixed, second: Fixed = {}): boolean =>
  first.power === second.power &&
  first.toughness === second.toughness &&
  first.player === second.player &&
  sameList(first.words, second.words) &&
  sameList(first.abilities, second.abilities);

const sameOutcome = (first: Outcome, second: Outcome): boolean =>
  (first.affected === undefined) === (second.affected === undefined) &&
  sameList(first.affected, second.affected) &&
  first.values.every((value, at) => sameValue(value, second.values[at]));

function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? find(key);
    known.set(key, value);
    return value;
  };
}

export const reachesOtherZones = ({ zones }: Layered): boolean => (zones & ~zoneBit('battlefield')) !== 0;

/** Cards in other zones are worked out one by one, with the effects that have begun to apply. So those are forgotten. */
export function forgetOtherZones({ run: { board } }: Game, pass: Scope): void {
  if (board?.pass === pass) board.singles = undefined;
}

function supposingElsewhere<Result>(game: Game, scope: Scope, effect: Layered, work: () => Result): Result {
  effect.affected = [];
  forgetOtherZones(game, scope);
  const result = work();
  effect.affected = undefined;
  forgetOtherZones(game, scope);
  return result;
}

/** Whether an effect could depend on any other in a layer where these can take abilities away or not. */
export function canDepend(effect: Layered, layer: Layer, hasRemover: boolean): boolean {
  return (effect.reads & layerBit(layer)) !== 0 || (hasRemover && effect.origin !== undefined && !effect.affected);
}

/**
 * Which of the waiting effects, given in timestamp order, applies next (613.8). Dependency is found
 * by trial: apply the other effect, see whether this one would then do something else, and undo it.
 */
export function nextToApply(game: Game, scope: Scope, layer: Layer, waiting: readonly Layered[]): Layered | undefined {
  const bit = layerBit(layer);

  const outcomeOf = (effect: Layered): Outcome => {
    const affected = affectedBy(game, scope, effect);
    const parts = effect.plan.parts.get(layer) ?? [];
    return { affected, values: affected ? parts.flatMap((part) => valuesOf(game, effect, part, affected)) : [] };
  };
  const outcomeNow = remembered(outcomeOf);

  const dependsOn = (effect: Layered, other: Layered): boolean => {
    if (other === effect || other.defining !== effect.defining || other.modification === effect.modification) {
      return false;
    }
    if (!canDepend(effect, layer, (other.plan.removes & bit) !== 0)) return false;
    const touched = outcomeNow(other).affected;
    if (touched && effect.reads & bit && reachesOtherZones(other) && !other.affected) {
      const before = outcomeNow(effect);
      if (
        !sameOutcome(
          before,
          supposingElsewhere(game, scope, other, () => outcomeOf(effect)),
        )
      )
        return true;
    }
    if (!touched?.length) return false;
    // One that reads nothing here can change only by losing its ability.
    if (!(effect.reads & bit) && !touched.some((entry) => entry === effect.origin?.entry)) return false;
    spend(game);
    const before = outcomeNow(effect);
    const saved = touched.map((entry) => ({ entry, now: entry.now }));
    applyTo(game, other, layer, touched);
    const after = outcomeOf(effect);
    for (const { entry, now } of saved) entry.now = now;
    return !sameOutcome(before, after);
  };
  const awaitedBy = remembered((effect: Layered) => waiting.filter((other) => dependsOn(effect, other)));

  const leadsTo = (from: Layered, to: Layered, seen = new Set<Layered>()): boolean =>
    from === to || (!seen.has(from) && awaitedBy(from).some((next) => leadsTo(next, to, seen.add(from))));

  // Dependency within a loop is ignored (613.8b).
  return waiting.find((effect) => awaitedBy(effect).every((other) => leadsTo(other, effect)));
}
