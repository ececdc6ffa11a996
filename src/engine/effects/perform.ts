import { amended } from '../../model/amended.js';
import type { CastingEffect } from '../../model/casting.js';
import type { Effect, FlowEffect } from '../../model/effect.js';
import { distinct, flatMap } from '../../model/lists.js';
import type { Slot } from '../../model/query.js';
import { greatestSlot, isCommonSlot } from '../../model/query.js';
import type { TurnEffect } from '../../model/turn.js';
import type { Verb } from '../../model/verbs.js';
import { perNode, someEffect, someNode } from '../../model/walk.js';
import { canPerformCastingEffect, performCastingEffect } from '../casting/index.js';
import { happen } from '../events/happen.js';
import { askOrder, entityChoice } from '../game/ask.js';
import type { Proposal } from '../game/event.js';
import { type Binding, copyFrame, type Frame, follow } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { spend } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type Entity, isObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { canSelect, select, selectPlayers } from '../query/select.js';
import { glossBranch } from '../reasons/gloss-conditions.js';
import { remarkOnNoMembers } from '../reasons/on-inaction.js';
import { remarkOnKeywordAction } from '../reasons/on-keyword-actions.js';
import { remarkOnZero } from '../reasons/on-zero.js';
import { alterEvent } from '../replacement/index.js';
import { trigger } from '../triggers/index.js';
import { reflexiveRule } from '../triggers/reflexive.js';
import { performTurnEffect } from '../turn/effects.js';
import { canArriveSo, chooseNumber, chooseWord, note } from './choices.js';
import { isCastingEffect, isTurnEffect, isVerb } from './kinds.js';
import { beginDelayed, beginLasting } from './lasting.js';
import { chooseOption, chooses } from './options.js';
import { isDecisive, onlySearches, stepsToCheck, takesTurns } from './steps.js';
import { canPutSticker } from './stickers.js';
import { oneForEachTeam } from './teams.js';
import { choosingTogether, eventsTogether, type Job } from './together.js';
import { withOneSettingEach } from './verbs/life.js';
import { FOUND } from './verbs/search.js';
import { canDoVerb, planVerb } from './verbs.js';

type Flow<Kind> = Extract<FlowEffect, { kind: Kind }>;

const NOT_DONE: Binding = { done: false };

/** Several outcomes as one. */
function merge(bindings: readonly Binding[]): Binding {
  if (bindings.length === 1 && bindings[0]) return bindings[0];
  const entities = distinct(flatMap(bindings, (binding) => binding.entities ?? []));
  const words = distinct(flatMap(bindings, (binding) => binding.words ?? []));
  let amount: number | undefined;
  for (const binding of bindings) if (binding.amount !== undefined) amount = (amount ?? 0) + binding.amount;
  return { entities, words, amount, done: bindings.some(({ done }) => done) };
}

const rootOf = (event: Proposal): Proposal => (event.within ? rootOf(event.within) : event);

/** Makes the verb's choices. */
const planned = (game: Game, verb: Verb & Effect, frame: Frame): Job => ({
  verb,
  frame,
  plan: planVerb(game, verb, frame),
});

/** Has all their events happen at once (608.2e-f). */
function doTogether(game: Game, plans: readonly Job[]): Binding[] {
  const happened = happen(
    game,
    plans.length === 1 && plans[0] ? plans[0].plan.events : withOneSettingEach(game, eventsTogether(game, plans)),
  );
  return plans.map(({ verb, frame, plan }) => {
    const proposed = plans.length > 1 ? new Set(plan.events) : undefined;
    const own = proposed ? happened.filter((event) => proposed.has(rootOf(event))) : happened;
    for (const { type, subject } of own) if (type === 'zoneChanged' && subject?.is === 'object') follow(frame, subject);
    const binding = plan.finish(own);
    if (verb.as) frame.slots.set(verb.as, binding);
    return binding;
  });
}

/** Does an effect in those of the frames that pass the test, and gives a binding for each frame. */
function performWhere(game: Game, effect: Effect | undefined, frames: readonly Frame[], passes: boolean[]): Binding[] {
  const taking = frames.filter((_, index) => passes[index]);
  const done = effect && taking.length > 0 ? performAll(game, effect, taking) : [];
  let next = 0;
  return passes.map((passed) => (passed ? done[next++] : undefined) ?? NOT_DONE);
}

const paysLife = perNode((effect: Effect) => someNode(effect, (node) => 'kind' in node && node.kind === 'payLife'));

function performMay(game: Game, effect: Flow<'may'>, frames: readonly Frame[]): Binding[] {
  // One player's second choice must see what the first has spent, and so must a teammate's, of their life (810.9b).
  const payerIn = (frame: Frame): Player | undefined => {
    const [player] = selectPlayers(game, effect.player, frame);
    return player && paysLife(effect) ? headsOf(game, player)[0] : player;
  };
  const choosers = frames.length > 1 ? frames.map(payerIn) : [];
  if (new Set(choosers).size < choosers.length) return frames.flatMap((frame) => performMay(game, effect, [frame]));
  const willing = frames.map((frame) => chooses(game, effect, frame));
  return performWhere(game, effect.effect, frames, willing).map((binding, index) =>
    // Choosing to pay is enough, whatever then happens (118.12).
    amended(binding, { done: willing[index] === true && (isVerb(effect.effect) || binding.done !== false) }),
  );
}

/** All choose, in APNAP order, and then all that they chose happens at once (608.2e-f). */
function performEither(game: Game, effect: Flow<'either'>, frames: readonly Frame[]): Binding[] {
  const turns = frames.length > 1 ? choosingTogether(game, effect, frames) : undefined;
  if (!turns) {
    return frames.map((frame) => {
      const chosen = chooseOption(game, effect, frame);
      return chosen ? perform(game, chosen, frame) : NOT_DONE;
    });
  }
  const jobs = flatMap(turns, ({ frame, about }) => {
    const verb = chooseOption(game, effect, frame, about);
    return verb && isVerb(verb) ? planned(game, verb, frame) : [];
  });
  const done = doTogether(game, jobs);
  const byFrame = new Map(jobs.map(({ frame }, index) => [frame, done[index]]));
  return frames.map((frame) => byFrame.get(frame) ?? NOT_DONE);
}

/** What each of `frames` remembered is pooled for the sentences that follow. `each` holds whom a frame was for. */
function poolSlots(frame: Frame, frames: readonly Frame[], each: Slot): void {
  const pools = new Map<Slot, { written: Binding[]; doers: Entity[] }>();
  for (const { slots } of frames) {
    slots.forEach((binding, slot) => {
      const isWritten = binding !== frame.slots.get(slot);
      if (!isWritten && !binding.done) return;
      const pool = pools.get(slot) ?? { written: [], doers: [] };
      pools.set(slot, pool);
      if (isWritten) pool.written.push(binding);
      if (binding.done) pool.doers.push(...(slots.get(each)?.entities ?? []));
    });
  }
  for (const [slot, { written, doers }] of pools) {
    if (written.length === 0) continue;
    frame.slots.set(slot, amended(merge(isCommonSlot(slot) ? written.slice(0, 1) : written), { doers }));
  }
}

/** After "starting with you", one player's cards have moved, or their mana is paid, before the next player chooses. */
const movesOrPays = (effect: Effect): boolean => someEffect(effect, ({ kind }) => kind === 'move' || kind === 'pay');

/** Who casts a spell for each of several cards, or has several creatures explore or connive, picks the order (608.2f). */
function inChosenOrder(game: Game, effect: Flow<'forEach'>, frame: Frame): readonly Entity[] {
  const members = select(game, effect.of, frame);
  if (members.length < 2 || !members.every(isObject)) return members;
  const { controller: player, source } = frame;
  const isYours = (step: Effect): boolean =>
    step.kind === 'cast'
      ? step.player.kind === 'you'
      : step.kind === 'instructed' && !!step.subject && members.every((one) => controllerOf(game, one) === player);
  if (!someEffect(effect, isYours)) return members;
  const prompt = `Choose the order in which ${nameOf(game, source)} deals with each of these.`;
  const choices = members.map((member) => entityChoice(game, member));
  return askOrder(game, { player, kind: 'actionOrder', rule: '608.2f', prompt, source }, choices);
}

function performForEach(game: Game, effect: Flow<'forEach'>, frame: Frame): Binding {
  const members = oneForEachTeam(game, effect.effect, inChosenOrder(game, effect, frame), frame);
  if (members.length === 0) remarkOnNoMembers(game, effect, frame);
  const first = effect.youFirst ? Math.max(members.indexOf(frame.controller), 0) : 0;
  const frames = [...members.slice(first), ...members.slice(0, first)].map((entity) => {
    const own = copyFrame(frame);
    own.slots.set(effect.slot, { entities: [entity] });
    return own;
  });
  const inTurn =
    effect.untilDone || (effect.youFirst && movesOrPays(effect)) || (frames.length > 1 && takesTurns(effect, members));
  if (inTurn && onlySearches(effect)) frames[0]?.slots.set(FOUND, { entities: [] });
  const bindings: Binding[] = frames.length > 0 && !inTurn ? performAll(game, effect.effect, frames) : [];
  for (const own of inTurn ? frames : []) {
    if (effect.untilDone && bindings.at(-1)?.done) break;
    bindings.push(perform(game, effect.effect, own));
    const found = own.slots.get(FOUND);
    if (found) for (const other of frames) other.slots.set(FOUND, found);
  }
  for (const own of frames) own.slots.delete(FOUND);
  poolSlots(frame, frames, effect.slot);
  const moved = distinct(flatMap(frames, (own) => own.followed ?? []));
  if (moved.length > 0) frame.followed = moved;
  return merge(bindings);
}

function performRepeat(game: Game, effect: Flow<'repeat'>, frame: Frame): Binding {
  const times = countOf(game, effect.times, frame);
  if (times === 0) remarkOnZero(game, effect, frame);
  spend(game, times);
  const earlier = new Set(frame.slots.keys());
  const results = new Map<Slot, Binding[]>();
  const putAside = (): void => {
    for (const [slot, binding] of frame.slots) {
      if (!binding.done || earlier.has(slot)) continue;
      const known = results.get(slot) ?? [];
      results.set(slot, known);
      known.push(binding);
      frame.slots.delete(slot);
    }
  };
  const round = (): Binding => {
    // "If you do" asks about this round, even where its step is skipped.
    putAside();
    return perform(game, effect.effect, frame);
  };
  const rounds = Array.from({ length: times }, round);
  while (effect.while && !game.result && holds(game, effect.while, frame)) rounds.push(round());
  // Afterwards, "this way" is about all the rounds.
  putAside();
  for (const [slot, bindings] of results) frame.slots.set(slot, merge(bindings));
  return merge(rounds);
}

type Single =
  Exclude<FlowEffect, { kind: 'sequence' | 'if' | 'may' | 'together' | 'either' }> | CastingEffect | TurnEffect;

function performSingle(game: Game, effect: Single, frame: Frame): Binding {
  if (isCastingEffect(effect)) return performCastingEffect(game, effect, frame);
  if (isTurnEffect(effect)) return performTurnEffect(game, effect, frame);
  switch (effect.kind) {
    case 'forEach':
      return performForEach(game, effect, frame);
    case 'repeat':
      return performRepeat(game, effect, frame);
    case 'note':
      return note(game, effect, frame);
    case 'chooseWord':
      return chooseWord(game, effect, frame);
    case 'chooseNumber':
      return chooseNumber(game, effect, frame);
    case 'lasting':
      return beginLasting(game, effect, frame);
    case 'delayed':
      return beginDelayed(game, effect, frame);
    case 'reflexive':
      trigger(
        game,
        effect.ability,
        { ...copyFrame(frame), ability: effect.ability },
        reflexiveRule(game, effect.ability, frame),
      );
      return { done: true };
    case 'alter':
      return alterEvent(game, effect.change, frame);
  }
}

function performSteps(game: Game, effects: readonly Effect[], frames: readonly Frame[]): Binding[] {
  const steps = effects.map((step) => performAll(game, step, frames));
  return frames.map((_, index) => {
    const merged = merge(steps.map((step) => step[index]).filter((it) => it !== undefined));
    // A cost is paid in full or not at all (118.3).
    const isUnpaid = effects.some((step, at) => isDecisive(step) && steps[at]?.[index]?.done === false);
    return isUnpaid ? { ...merged, done: false } : merged;
  });
}

function dispatch(game: Game, effect: Effect, frames: readonly Frame[]): Binding[] {
  if (isVerb(effect))
    return doTogether(
      game,
      frames.map((frame) => planned(game, effect, frame)),
    );
  switch (effect.kind) {
    case 'sequence':
      return performSteps(game, effect.effects, frames);
    case 'together': {
      const verbs = effect.effects.filter(isVerb);
      if (verbs.length < effect.effects.length) return performSteps(game, effect.effects, frames);
      const done = doTogether(
        game,
        frames.flatMap((frame) => verbs.map((verb) => planned(game, verb, frame))),
      );
      return frames.map((_, index) => merge(done.slice(index * verbs.length, (index + 1) * verbs.length)));
    }
    case 'if': {
      const met = frames.map((frame) => holds(game, effect.condition, frame));
      if (frames.length === 1 && frames[0]) glossBranch(game, effect, frames[0], met[0] === true);
      const yes = performWhere(game, effect.yes, frames, met);
      const no = performWhere(
        game,
        effect.no,
        frames,
        met.map((held) => !held),
      );
      return met.map((held, index) => (held ? yes : no)[index] ?? NOT_DONE);
    }
    case 'may':
      return performMay(game, effect, frames);
    case 'either':
      return performEither(game, effect, frames);
    default:
      return frames.map((frame) => performSingle(game, effect, frame));
  }
}

/** Does an effect for several players or objects, each with a frame of its own, step by step together (608.2e). */
function performAll(game: Game, effect: Effect, frames: readonly Frame[]): Binding[] {
  if (game.result) return frames.map(() => NOT_DONE);
  spend(game, frames.length);
  const told = game.run.log.length;
  const bindings = dispatch(game, effect, frames);
  const { as, action } = effect;
  if (action && frames[0])
    remarkOnKeywordAction(action, told, { game, effect, frame: frames[0], entities: bindings[0]?.entities });
  if (as) for (const [index, frame] of frames.entries()) frame.slots.set(as, bindings[index] ?? NOT_DONE);
  if (as && frames.length > 1) {
    const amount = Math.max(...bindings.map((binding) => binding.amount ?? binding.entities?.length ?? 0));
    for (const frame of frames) frame.slots.set(greatestSlot(as), { amount });
  }
  return bindings;
}

/** Does as much of an effect as can be done (609.3), and says what it did. */
export function perform(game: Game, effect: Effect, frame: Frame): Binding {
  return performAll(game, effect, [frame])[0] ?? NOT_DONE;
}

/** Whether a player may choose to do it (608.2d, 118.3). It asks nothing. */
export function canPerform(game: Game, effect: Effect, frame: Frame): boolean {
  if (isVerb(effect)) return canDoVerb(game, effect, frame);
  if (isCastingEffect(effect)) return canPerformCastingEffect(game, effect, frame);
  switch (effect.kind) {
    case 'sequence': {
      return stepsToCheck(effect.effects).every((step) => canPerform(game, step, frame));
    }
    case 'together':
      return effect.effects.every((part) => canPerform(game, part, frame));
    case 'either':
      return effect.options.some((option) => canPerform(game, option.effect, frame));
    case 'chooseNumber':
      return effect.max === undefined || countOf(game, effect.min, frame) <= countOf(game, effect.max, frame);
    case 'alter':
      return canArriveSo(game, effect.change, frame);
    case 'putSticker':
      return canPutSticker(game, effect, frame);
    case 'note':
      // What an attacker attacks is noted for ninjutsu, even if that is nothing (506.4c).
      return (
        !effect.what ||
        (effect.what.kind === 'related' && effect.what.relation === 'attacked') ||
        canSelect(game, effect.what, frame)
      );
    default:
      return true;
  }
}
