import type { Ability } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { flatMap, mapDefined } from '../../model/lists.js';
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

/** What was lost when the board last changed. */
export interface KnownLosses {
  steps: readonly Step[];
  at: number;
  all: Lost[] | undefined;
}

const removes = ({ effect, layer }: Step): boolean =>
  effect.plan.removes !== 0 && (effect.plan.removes & layerBit(layer)) !== 0;

/** A land loses its text with its land types (305.7); all else loses abilities in layer 6. */
export const ruleOfLoss = ({ layer }: Step): string => (layer === '4' ? '305.7' : '613.1f');

/** "Loses flying" takes nothing else. */
const takes = ({ effect, layer }: Step, ability: Ability): boolean =>
  layer === '4' ||
  effect.modification.changes.some((change) =>
    change.kind === 'lose'
      ? (change.keywords?.some((word) => ability.keyword === word || ability.keyword === `${word} from`) ?? true)
      : change.kind === 'loseThis' && effect.frame.ability === ability,
  );

/** An effect that sets other subtypes leaves a land its text. */
const setsLandType = ({ effect }: Step): boolean =>
  effect.modification.changes.some(
    (it) =>
      it.kind === 'set' &&
      it.quality === 'subtype' &&
      ('kind' in it.words || it.words.some((word) => BASIC_LAND_TYPES.has(word))),
  );

function stepsTaking(game: Game, object: GameObject): Step[] {
  const isLand = current(game, object).types.includes('Land');
  return passOf(game, object).steps.filter(
    (step) =>
      removes(step) && (step.layer !== '4' || (isLand && setsLandType(step))) && isAppliedTo(step.effect, object),
  );
}

export function abilitiesLostBy(game: Game, object: GameObject): Lost[] {
  const { abilities, copiable } = current(game, object);
  const missing = behindDoors(object, copiable).abilities.filter(
    (it) => !abilities.some((held) => held.ability === it),
  );
  if (missing.length === 0) return [];
  const steps = stepsTaking(game, object);
  return mapDefined(missing, (ability) => {
    const by = steps.find((step) => takes(step, ability));
    return by && { object, ability, by };
  });
}

const MOST_LOOKED_AT = 32;

/** Those of the first few permanents that have lost any. Nothing if no effect takes abilities away. */
export function lostAbilities(game: Game): Lost[] | undefined {
  const board = boardOf(game);
  if (!board.removesAbilities) return undefined;
  const { run } = game;
  if (run.lost?.steps !== board.pass.steps || run.lost.at !== board.changedAt)
    run.lost = { steps: board.pass.steps, at: board.changedAt, all: lostThrough(game, board.pass.steps) };
  return run.lost.all;
}

function lostThrough(game: Game, steps: readonly Step[]): Lost[] | undefined {
  if (!steps.some(removes)) return undefined;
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

/** What has taken one of its abilities away, or would have if it had any. */
export const stepTakingAbilities = (game: Game, object: GameObject): Step | undefined =>
  abilitiesLostBy(game, object)[0]?.by ?? stepsTaking(game, object)[0];
