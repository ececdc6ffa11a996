import type { Change } from '../../model/continuous.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { boardOf } from '../layers/board.js';
import { LAYER_RULES } from '../layers/explain.js';
import { controllerOf, current } from '../layers/index.js';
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

const changesOf = ({ effect, layer }: Step): Change[] =>
  (effect.plan.parts.get(layer) ?? []).map(({ change }) => change);

/** Whether one takes away an ability that the other gives. */
function undoes(loser: Step, giver: Step): boolean {
  const gains = changesOf(giver).filter(({ kind }) => kind.startsWith('gain'));
  const isOf = (gain: Change, keywords: readonly unknown[] | undefined): boolean =>
    !keywords || (gain.kind === 'gain' && gain.abilities.some(({ keyword }) => keywords.includes(keyword)));
  return changesOf(loser).some((loss) => loss.kind === 'lose' && gains.some((gain) => isOf(gain, loss.keywords)));
}

function statsSetBy(step: Step): string {
  const sets = (stat: 'power' | 'toughness'): boolean =>
    changesOf(step).some((it) => it.kind === 'basePT' && it[stat] !== undefined);
  return sets('power') === sets('toughness') ? 'power and toughness' : sets('power') ? 'power' : 'toughness';
}

const isForGood = (step: Step): boolean => changesOf(step).some((it) => it.kind === 'lose' && it.forGood);

const qualitiesSet = ({ effect, layer }: Step): string[] =>
  (effect.plan.parts.get(layer) ?? []).flatMap(({ change }) => (change.kind === 'set' ? change.quality : []));

/** Types of different kinds add up, whatever their order, as does a color that is added. Two losses agree. */
function conflict(first: Step, second: Step): boolean {
  if (first.layer === '4') return qualitiesSet(first).some((quality) => qualitiesSet(second).includes(quality));
  return first.layer === '6' ? undoes(first, second) || undoes(second, first) : overwrites(second);
}

const nameOfEffect = (game: Game, { frame, counter }: Layered): string =>
  counter ? `a ${counter} counter` : nameOf(game, frame.source);

/** "Can't have or gain" wins, whichever effect is newer. */
function whyNotGained(game: Game, object: GameObject, { effect: ban }: Step, { effect: gift }: Step): string {
  const [name, banner, giver] = [nameOf(game, object), nameOfEffect(game, ban), nameOfEffect(game, gift)];
  const whose = ({ frame }: Layered): string => (banner === giver ? `${frame.controller.id}'s ` : '');
  const holder = name === giver || name === banner ? `${controllerOf(game, object).id}'s ${name}` : name;
  return `${holder} does not get that ability from ${whose(gift)}${giver}, as ${whose(ban)}${banner} says that it can't have or gain it`;
}

/** Effects from one object raise a question of order only if different abilities made them, and not about its types. */
const isOneWith = ({ effect: first }: Step, { effect: second, layer }: Step): boolean =>
  first.frame.source === second.frame.source &&
  (layer === '4' || first.frame.ability === second.frame.ability || first.timestamp === second.timestamp);

/** Why, of the effects on one permanent, these had the last word. */
function orderOn(game: Game, object: GameObject, all: readonly Step[]): Reason[] {
  const steps = all.filter((step) => !step.effect.defining && isAppliedTo(step.effect, object));
  const reasons: Reason[] = [];
  if (steps.length === 0) return reasons;
  for (const [at, step] of steps.entries()) {
    const { effect, layer } = step;
    const before = steps[at - 1];
    if (!before || steps[at + 1]?.layer === layer || isOneWith(before, step)) continue;
    const [first, second] = [nameOfEffect(game, before.effect), nameOfEffect(game, effect)];
    const [ban, gift] = isForGood(before) && undoes(before, step) ? [before, step] : [step, before];
    if (before.layer === layer && isForGood(ban) && undoes(ban, gift)) {
      reasons.push({ rules: ['113.11'], text: whyNotGained(game, object, ban, gift) });
    } else if (before.layer === layer && !before.early && DECIDED[layer] && conflict(before, step)) {
      const name = nameOf(game, object);
      const decided = layer === '7b' ? `base ${statsSetBy(step)}` : DECIDED[layer];
      const what = name === first || name === second ? `${name}'s ${decided}` : `the ${decided} of ${name}`;
      const { controller } = effect.frame;
      const whose = controller === before.effect.frame.controller ? 'the later' : `${controller.id}'s`;
      const newer =
        before.effect.frame.source === effect.frame.source && !effect.counter && !before.effect.counter
          ? `The second effect of ${second} is newer than the first`
          : first === second
            ? `The effect of ${whose} ${second} is newer than that of the other`
            : `The effect of ${second} is newer than that of ${first}`;
      reasons.push({
        rules: ['613.7'],
        text: `${newer}, so it has the last word on ${what}${layer === '2' ? `: ${controllerOf(game, object).id} controls it` : ''}`,
      });
    } else if (layer === '7d' && before.layer === '7c') {
      reasons.push({
        rules: ['613.4d'],
        text: `${second} switches ${effect.frame.source === object ? 'its own' : `${nameOf(game, object)}'s`} power and toughness last, after the effect of ${first}`,
      });
    }
  }
  const setter = steps.findLast(({ layer }) => layer === '7b');
  const bonus = steps.findLast(({ layer }) => layer === '7c');
  if (setter && (bonus || object.counters.has('+1/+1') || object.counters.has('-1/-1'))) {
    const name = nameOf(game, object);
    const stats = statsSetBy(setter);
    const sets =
      setter.effect.frame.source === object
        ? `${name}'s effect sets its base ${stats}`
        : `${nameOfEffect(game, setter.effect)} sets the base ${stats} of ${name}`;
    const giver =
      bonus && !bonus.effect.counter && bonus.effect.frame.source === object
        ? `${name}'s own ability`
        : bonus && nameOfEffect(game, bonus.effect);
    const applies = giver ? `the effect of ${giver} applies` : 'its counters apply';
    reasons.push({ rules: ['613.4b', '613.4c'], text: `${sets}, so ${applies} on top` });
  }
  return reasons;
}

const SUBJECTS: Readonly<Record<string, string>> = { '4': 'types', '5': 'colors', '6': 'abilities', '7': 'size' };

/** Tells an effect from the others of its source by what it changes first. */
function oneEffectOf(game: Game, { plan }: Layered, source: GameObject): string {
  const subject = SUBJECTS[[...plan.parts.keys()].sort()[0]?.charAt(0) ?? ''];
  return subject ? `${nameOf(game, source)}'s effect on ${subject}` : `One effect of ${nameOf(game, source)}`;
}

/** What became of an effect whose ability is gone. */
function afterLoss(game: Game, effect: Layered, effects: readonly Layered[], steps: readonly Step[]): Reason[] {
  const { origin } = effect;
  if (!origin || origin.entry.now.abilities.includes(origin.held)) return [];
  const { object } = origin.entry;
  const by = abilitiesLostBy(game, object).find(({ ability }) => ability === origin.held.ability)?.by;
  if (!by || (by.effect === effect && by.layer === '4')) return [];
  const hasOthers = effects.some((it) => it !== effect && it.origin?.entry === origin.entry);
  const subject = hasOthers ? oneEffectOf(game, effect, object) : `The effect of ${nameOf(game, object)}`;
  const taker = by.effect.frame.source === object ? 'it' : nameOfEffect(game, by.effect);
  const own = steps.filter((step) => step.effect === effect);
  const last = own.at(-1);
  if (last && steps.indexOf(last) > steps.indexOf(by)) {
    return [
      {
        rules: ['613.6'],
        text: `${subject} starts to apply in an earlier layer than the one in which the ability is lost, so it goes on applying`,
      },
    ];
  }
  // What it defined may be set anew later in the same layer, as a changeling's types are by "becomes a Frog".
  const isOverwritten = (step: Step): boolean =>
    step.layer === last?.layer && overwrites(step) && !step.effect.defining && isAppliedTo(step.effect, object);
  if (last && effect.defining && steps.some(isOverwritten)) return [];
  if (last) {
    const { keyword } = origin.held.ability;
    const whose = keyword ? `${nameOf(game, object)}'s ${keyword}` : subject;
    const text = `${whose} still applies, in layer ${last.layer}, before ${taker} takes the ability away in layer ${by.layer}`;
    return [{ rules: [LAYER_RULES[last.layer], ruleOfLoss(by)], text }];
  }
  if (effect.defining && changesOf({ ...by, layer: '7b' }).some(({ kind }) => kind === 'basePT')) {
    const text = `${taker} sets the base size of ${nameOf(game, object)}, and takes away the ability that defined it`;
    return [{ rules: ['613.4b', ruleOfLoss(by)], text }];
  }
  const isSizing = effect.defining && changesOf({ ...by, effect, layer: '7b' }).length > 0;
  const never = `${isSizing ? `The ability that defines the size of ${nameOf(game, object)}` : subject} does not apply: ${taker} takes the ability away first`;
  const depends = (effect.plan.writes & layerBit(by.layer)) !== 0;
  return [
    depends
      ? { rules: ['613.8a', ruleOfLoss(by)], text: `${never}, whichever is older` }
      : { rules: [ruleOfLoss(by)], text: never },
  ];
}

/** The types and colors that it gives in its layer, where its text names them. */
const wordsGiven = (step: Step): string[] =>
  flatMap(changesOf(step), (it) => ((it.kind === 'add' || it.kind === 'set') && !('kind' in it.words) ? it.words : []));

const MOST_NAMED = 3;

/** What the effect that waited does, or fails to do, to the permanents that the other has changed first. */
function outcomeOfWaiting(game: Game, waited: Step, first: Step): string {
  const firstName = nameOfEffect(game, first.effect);
  if (
    changesOf(waited).some(({ kind }) => kind === 'gainFrom') &&
    changesOf(first).some(({ kind }) => kind === 'lose')
  ) {
    const taker = nameOfEffect(game, waited.effect);
    return `: ${taker} does not get the abilities that ${firstName} has taken away`;
  }
  const given = wordsGiven(first);
  const changed = mapDefined(first.effect.affected ?? [], ({ object, now: { copiable } }) => {
    const printed = [...copiable.types, ...copiable.subtypes, ...copiable.supertypes, ...copiable.colors];
    return given.length === 0 || given.some((word) => !printed.includes(word)) ? object : undefined;
  });
  const { kind } = waited.effect.modification.affected;
  if (kind !== 'all' && kind !== 'union')
    return waited.effect.origin?.condition ? ', and by then its condition is met' : '';
  const reached = changed.filter((it) => isAppliedTo(waited.effect, it));
  const told = reached.length > 0 ? reached : changed;
  const [one, another] = told;
  if (!one) return '';
  const isFew = new Set(told.map((it) => nameOf(game, it))).size <= MOST_NAMED;
  const names = isFew ? listNames(game, told) : `what ${firstName} has changed`;
  if (reached.length === 0) return `, and by then does not cover ${names}`;
  const { types, subtypes } = current(game, one);
  const word = wordsGiven(waited).findLast((it) => types.includes(it) || subtypes.includes(it));
  if (!word || another) return `, and by then covers ${names}`;
  return `, and makes ${names} ${withArticle(types.includes(word) ? word.toLowerCase() : word)} too`;
}

function dependency(game: Game, step: Step, steps: readonly Step[]): Reason[] {
  const { effect, layer } = step;
  // One that waits applies just after the last that it depends on (613.8b). Any before that only went ahead of it.
  const waited = steps[steps.indexOf(step) + 1];
  if (waited?.layer !== layer || waited.effect.timestamp >= effect.timestamp) return [];
  const depends = `The effect of ${nameOfEffect(game, waited.effect)} depends on that of ${nameOfEffect(game, effect)}`;
  const result = outcomeOfWaiting(game, waited, step);
  return [{ rules: ['613.8a'], text: `${depends}, so it applies second although it is older${result}` }];
}

/** An effect that takes the abilities of creatures away finds that one has already made itself no creature. */
function tooLateFor(game: Game, effect: Layered, steps: readonly Step[]): Reason[] {
  const loss = steps.find((it) => it.effect === effect && it.layer === '6' && overwrites(it));
  if (!loss || !effect.origin || !/^(?:All c|C)reatures lose /.test(effect.frame.ability?.text ?? '')) return [];
  const isNoCreatureByItself = ({ layer, effect: { frame } }: Step): boolean => {
    const { types, copiable } = current(game, frame.source);
    return layer === '4' && copiable.types.includes('Creature') && !types.includes('Creature');
  };
  const own = steps.find((it) => isNoCreatureByItself(it) && isAppliedTo(it.effect, it.effect.frame.source));
  if (!own) return [];
  const spared = `${nameOfEffect(game, effect)} does not affect ${nameOfEffect(game, own.effect)}`;
  return [
    { rules: ['613.1d', '613.1f'], text: `${spared}, whose own ability makes it no creature in an earlier layer` },
  ];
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
  const losses = flatMap(effects.filter(matters), (effect) =>
    afterLoss(game, effect, effects, steps).concat(tooLateFor(game, effect, steps)),
  );
  return early.length + losses.length === 0
    ? orders
    : flatMap(early, (step) => dependency(game, step, steps)).concat(orders, losses);
}
