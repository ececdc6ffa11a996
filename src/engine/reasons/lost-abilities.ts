import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import type { Obstacle } from '../casting/proposal.js';
import type { Game } from '../game/game.js';
import { nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { boardOf, current, passOf } from '../layers/board.js';
import { behindDoors } from '../layers/doors.js';
import { isAppliedTo, type Step } from '../layers/pass.js';
import { layerBit } from '../layers/plan.js';

/** An ability that an object's text gives it, and that an effect has taken away. */
export interface Lost {
  object: GameObject;
  ability: Ability;
  by: Step;
}

const removes = ({ effect, layer }: Step): boolean =>
  effect.plan.removes !== 0 && (effect.plan.removes & layerBit(layer)) !== 0;

/** A land loses its text with its land types (305.7); all else loses abilities in layer 6. */
export const ruleOfLoss = ({ layer }: Step): string => (layer === '4' ? '305.7' : '613.1f');

export function abilitiesLostBy(game: Game, object: GameObject): Lost[] {
  const { abilities, copiable, types } = current(game, object);
  const missing = behindDoors(object, copiable).abilities.filter(
    (it) => !abilities.some((held) => held.ability === it),
  );
  if (missing.length === 0) return [];
  const by = passOf(game, object).steps.find(
    (step) => removes(step) && (step.layer !== '4' || types.includes('Land')) && isAppliedTo(step.effect, object),
  );
  return by ? missing.map((ability) => ({ object, ability, by })) : [];
}

const MOST_LOOKED_AT = 32;

/** Those of the first few permanents that have lost any. Nothing if no effect takes abilities away. */
export function lostAbilities(game: Game): Lost[] | undefined {
  const { pass, removesAbilities } = boardOf(game);
  const { steps } = pass;
  if (!removesAbilities || !steps.some(removes)) return undefined;
  const entries = flatMap(steps.filter(removes), ({ effect }) => effect.affected?.slice(-MOST_LOOKED_AT) ?? []);
  return flatMap([...new Set(entries)].slice(-MOST_LOOKED_AT), ({ object }) => abilitiesLostBy(game, object));
}

/** A sentence on what has taken away an ability that passes the test, if anything has. */
export function whoTook(game: Game, object: GameObject, test: (ability: Ability) => boolean): Obstacle | undefined {
  const lost = abilitiesLostBy(game, object).find(({ ability }) => test(ability));
  if (!lost) return undefined;
  const detail = `${nameOf(game, lost.by.effect.frame.source)} has taken away "${spelt(game, lost.ability.text, object)}"`;
  return { rule: ruleOfLoss(lost.by), detail };
}

export const stepTakingAbilities = (game: Game, object: GameObject): Step | undefined =>
  passOf(game, object).steps.find((step) => removes(step) && isAppliedTo(step.effect, object));
