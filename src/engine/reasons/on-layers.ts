import { flatMap } from '../../model/lists.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { boardOf } from '../layers/board.js';
import { LAYER_RULES } from '../layers/explain.js';
import type { Layered } from '../layers/layered.js';
import type { Step } from '../layers/pass.js';
import { isAppliedTo } from '../layers/pass.js';
import { type Layer, layerBit } from '../layers/plan.js';
import { abilitiesLostBy, ruleOfLoss } from './lost-abilities.js';

export interface Reason {
  rules: readonly string[];
  text: string;
}

/** What a later effect decides, in the layers where it can undo an earlier one. */
const DECIDED: Partial<Record<Layer, string>> = {
  '2': 'controller',
  '4': 'types',
  '5': 'color',
  '6': 'abilities',
  '7b': 'base power and toughness',
};

const OVERWRITING: readonly unknown[] = ['control', 'set', 'lose', 'basePT'];

const overwrites = ({ effect, layer }: Step): boolean =>
  effect.plan.parts.get(layer)?.some(({ change }) => OVERWRITING.includes(change.kind)) === true;

const qualitiesSet = ({ effect, layer }: Step): string[] =>
  (effect.plan.parts.get(layer) ?? []).flatMap(({ change }) => (change.kind === 'set' ? change.quality : []));

/** Types of different kinds add up, whatever their order. */
const conflict = (first: Step, second: Step): boolean =>
  first.layer === '4'
    ? qualitiesSet(first).some((quality) => qualitiesSet(second).includes(quality))
    : overwrites(first) || overwrites(second);

const nameOfEffect = (game: Game, { frame, counter }: Layered): string =>
  counter ? `a ${counter} counter` : nameOf(game, frame.source);

/** Why, of the effects on one permanent, these had the last word. */
function orderOn(game: Game, object: GameObject, all: readonly Step[]): Reason[] {
  const steps = all.filter((step) => !step.effect.defining && isAppliedTo(step.effect, object));
  const reasons: Reason[] = [];
  if (steps.length === 0) return reasons;
  for (const [at, step] of steps.entries()) {
    const { effect, layer } = step;
    const before = steps[at - 1];
    if (!before || steps[at + 1]?.layer === layer || before.effect.frame.source === effect.frame.source) continue;
    const [first, second] = [nameOfEffect(game, before.effect), nameOfEffect(game, effect)];
    if (before.layer === layer && !before.early && DECIDED[layer] && conflict(before, step)) {
      const both = `The effects of ${first} and ${second} both change the ${DECIDED[layer]} of ${nameOf(game, object)}`;
      reasons.push({ rules: ['613.7'], text: `${both}, and the later one, from ${second}, has the last word` });
    } else if (layer === '7d' && before.layer === '7c') {
      reasons.push({ rules: ['613.4d'], text: 'A switch of power and toughness applies last, after all bonuses' });
    }
  }
  const setter = steps.findLast(({ layer }) => layer === '7b');
  const hasBonus =
    steps.some(({ layer }) => layer === '7c') || object.counters.has('+1/+1') || object.counters.has('-1/-1');
  if (setter && hasBonus) {
    const who = setter.effect.frame.source === object ? 'The effect' : nameOfEffect(game, setter.effect);
    const sets = `${who} sets only the base power and toughness of ${nameOf(game, object)}`;
    reasons.push({ rules: ['613.4b', '613.4c'], text: `${sets}: counters and bonuses apply after that, however old` });
  }
  return reasons;
}

/** What became of an effect whose ability is gone. */
function afterLoss(game: Game, effect: Layered, effects: readonly Layered[], steps: readonly Step[]): Reason[] {
  const { origin } = effect;
  if (!origin || origin.entry.now.abilities.includes(origin.held)) return [];
  const { object } = origin.entry;
  const by = abilitiesLostBy(game, object).find(({ ability }) => ability === origin.held.ability)?.by;
  if (!by || (by.effect === effect && by.layer === '4')) return [];
  const hasOthers = effects.some((it) => it !== effect && it.origin?.entry === origin.entry);
  const subject = `${hasOthers ? 'One' : 'The'} effect of ${nameOf(game, object)}`;
  const taker = by.effect.frame.source === object ? 'it' : nameOfEffect(game, by.effect);
  const own = steps.filter((step) => step.effect === effect);
  const last = own.at(-1);
  if (last && steps.indexOf(last) > steps.indexOf(by)) {
    return [
      {
        rules: ['613.6'],
        text: `${subject} has begun to apply before ${taker} takes the ability away, so it goes on`,
      },
    ];
  }
  if (last) {
    const text = `${subject} applies in layer ${last.layer}, before ${taker} takes the ability away in layer ${by.layer}`;
    return [{ rules: [LAYER_RULES[last.layer], ruleOfLoss(by)], text }];
  }
  const never = `${subject} never applies: ${taker} takes the ability away first`;
  const depends = (effect.plan.writes & layerBit(by.layer)) !== 0;
  return [
    depends
      ? { rules: ['613.8a', ruleOfLoss(by)], text: `${never}, whichever is older` }
      : { rules: [ruleOfLoss(by)], text: never },
  ];
}

function dependency(game: Game, step: Step, steps: readonly Step[]): Reason[] {
  const { effect, layer } = step;
  const waited = steps
    .slice(steps.indexOf(step) + 1)
    .find((it) => it.layer === layer && it.effect.timestamp < effect.timestamp);
  if (!waited) return [];
  const depends = `The effect of ${nameOfEffect(game, waited.effect)} depends on that of ${nameOfEffect(game, effect)}`;
  return [{ rules: ['613.8a'], text: `${depends}, so it applies second although it is older` }];
}

const MOST_EFFECTS = 24;

/** Where the order of continuous effects decided what these permanents are, or what their effects do. */
export function layerReasons(game: Game, permanents: readonly GameObject[], only?: Layer): Reason[] {
  const { effects, steps } = boardOf(game).pass;
  if (effects.length === 0 || effects.length > MOST_EFFECTS) return [];
  const told = only ? steps.filter(({ layer }) => layer === only) : steps;
  const orders = flatMap(permanents, (permanent) => orderOn(game, permanent, told));
  if (only) return orders;
  const matters = (effect: Layered): boolean =>
    permanents.includes(effect.frame.source) ||
    effect.affected?.some(({ object }) => permanents.includes(object)) === true;
  const early = steps.filter((step) => step.early && matters(step.effect));
  const losses = flatMap(effects.filter(matters), (effect) => afterLoss(game, effect, effects, steps));
  return early.length + losses.length === 0
    ? orders
    : flatMap(early, (step) => dependency(game, step, steps)).concat(orders, losses);
}
