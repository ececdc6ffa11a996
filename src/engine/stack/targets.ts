import type { TargetSpec } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import type { Reference, TargetReferences } from '../game/action.js';
import { type Asking, askDivide, askYesNo, entityChoice, pickEntities } from '../game/ask.js';
import { pickAtRandom } from '../game/chance.js';
import { dividedWords } from '../game/choice-words.js';
import { changed } from '../game/create.js';
import { withSlot } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { warn } from '../game/log.js';
import { listNames, nameOf, plural, quotation, spelt } from '../game/names.js';
import type { Entity, GameObject, Part } from '../game/object.js';
import { findReferenced, pickReferenced, referencedAmong } from '../game/references.js';
import { illegal, invalidChoice } from '../game/refusal.js';
import { controllerOf } from '../layers/index.js';
import { partsAsTheyRead } from '../layers/text.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { targetsOf } from '../query/relations.js';
import { placesOf, selectPlayers } from '../query/select.js';
import { remarkOnTargetCount } from '../reasons/on-counts.js';
import { type Filling, fillingFor } from './filling.js';
import { isMutating, MUTATE } from './mutate.js';
import { whyNoTargets } from './no-targets.js';
import { isStillTheirs, noteHolders } from './per-player.js';
import { targetDemanders, targetRequirement } from './required-targets.js';
import {
  bindTargets,
  canTarget,
  ENCHANT,
  isAuraSpell,
  legalTargets,
  someCompletion,
  targetRange,
} from './targeting.js';
import { lackOfTargets, needOf, notLegal, shortage, whyNotTarget } from './wrong-target.js';

function askingFor(filling: Filling, prompt?: string): Asking {
  const { game, by, frame, spec, holder } = filling;
  const [chooser] = holder ? [holder] : spec.chooser ? selectPlayers(game, spec.chooser, frame) : [];
  const wanted = spelt(game, spec.text, frame.source).replace(/^(?:Target|Any|Up|Another|One|Two|Three)\b/, (word) =>
    word.toLowerCase(),
  );
  return {
    player: chooser ?? frame.controller,
    kind: 'target',
    rule: frame.ability?.kind === 'triggered' ? '603.3d' : '601.2c',
    prompt: prompt ?? `Choose ${wanted} for ${nameOf(game, by)}.`,
    source: frame.source,
    whyNot: (named) => whyNotTarget(filling, named),
  };
}

function warnOfNamesakes({ game, by, spec, pool }: Filling, reference: Reference): void {
  const places = placesOf(spec.filter);
  const passedOver = (entity: Entity): boolean =>
    entity.is === 'object' && entity !== by && places.includes(entity.zone) && !pool.includes(entity);
  if (!findReferenced(game, reference).some(passedOver)) return;
  const detail = `More than one object is named "${reference}"; one that ${nameOf(game, by)} cannot target was passed over.`;
  warn(game, { code: 'illegal_namesake', detail });
}

function takeReferenced(filling: Filling, reference: Reference, chosen: Entity[]): void {
  const { game, pool } = filling;
  const free = pool.filter((entity) => !chosen.includes(entity));
  const target = pickReferenced(game, reference, free, askingFor(filling, `Which ${reference} is the target?`));
  if (!target) {
    const [again] = referencedAmong(game, reference, chosen);
    if (!again) throw notLegal(filling, reference);
    const twice = `${nameOf(game, again)} cannot be chosen twice for one use of the word "target"`;
    throw illegal('115.3', `${twice}: ${nameOf(game, filling.by)} needs a different one each time.`, 'targets');
  }
  if (target.id !== reference) warnOfNamesakes(filling, reference);
  chosen.push(target);
}

/** Takes this spec's targets off the front of what the action gave, leaving `reserved` for later specs. */
function takeGiven(filling: Filling, given: TargetReferences, reserved: number, isLast: boolean): Entity[] {
  const { game, pool, min, max } = filling;
  const chosen: Entity[] = [];
  const [first] = given;
  if (Array.isArray(first)) {
    given.shift();
    for (const reference of first) takeReferenced(filling, reference, chosen);
    return chosen;
  }
  for (let next = given[0]; typeof next === 'string' && chosen.length < max; next = given[0]) {
    const optional = chosen.length >= min && !isLast;
    const free = pool.filter((entity) => !chosen.includes(entity));
    if (optional && (given.length <= reserved || referencedAmong(game, next, free).length === 0)) break;
    takeReferenced(filling, next, chosen);
    given.shift();
  }
  return chosen;
}

/** Asks for the targets that are missing, offering none that would leave a later target impossible. */
function askRest(filling: Filling, chosen: Entity[], later: readonly TargetSpec[], upTo: number): Entity[] {
  const { game, by, frame, spec, pool, min, max } = filling;
  const leavesRoom = (entity: Entity): boolean =>
    withSlot(frame, spec.slot, { entities: [entity] }, () => canTarget(game, later, by, frame));
  const free = pool.filter(
    (entity) => !chosen.includes(entity) && (max > 1 || later.length === 0 || leavesRoom(entity)),
  );
  const needed = Math.max(0, min - chosen.length);
  if (free.length < needed) {
    const lack = lackOfTargets(game, [spec, ...later], by, frame) ?? `${needOf(filling)}, and ${shortage(filling)}`;
    throw illegal('601.2c', `${nameOf(game, by)} ${lack}.`, 'targets');
  }
  // The default has to be legal as a whole, and to leave room too.
  const isTied = needed > 0 && (spec.together !== undefined || (max > 1 && later.length > 0));
  const usual = isTied ? someCompletion(game, [spec, ...later], { chosen, pool: free, needed }, by, frame) : undefined;
  return [...chosen, ...pickEntities(game, askingFor(filling), free, needed, upTo - chosen.length, usual)];
}

function checkChosen(
  { game, by, frame, spec, max }: Filling,
  part: Part,
  chosen: readonly Entity[],
  wasAsked: boolean,
): void {
  const name = nameOf(game, by);
  if (chosen.length > max)
    throw illegal(
      '601.2c',
      `${name} takes at most ${plural(max, 'target')} for "${spelt(game, spec.text, frame.source)}", and was given ${chosen.length}.`,
      'targets',
    );
  if (spec.together && chosen.length > 0 && !holds(game, spec.together, frame)) {
    const sentence = part.instruction.text.split(/(?<=\.) /).find((it) => it.includes(spec.text)) ?? spec.text;
    const detail = `${name} says ${quotation(game, sentence, frame.source)}, and ${listNames(game, chosen)} together do not fit that.`;
    throw wasAsked ? invalidChoice('601.2c', detail) : illegal('601.2c', detail, 'targets');
  }
}

function divide({ game, by, frame, spec }: Filling, part: Part, chosen: readonly Entity[]): void {
  if (spec.divide === undefined) return;
  const total = countOf(game, spec.divide, frame);
  const prompt = `Divide ${dividedWords(total, part.instruction.text)} among the targets of ${nameOf(game, by)}.`;
  const asking = { player: frame.controller, kind: 'divide', rule: '601.2d', prompt, source: frame.source };
  const choices = chosen.map((entity) => entityChoice(game, entity));
  part.shares = new Map([...(part.shares ?? []), [spec.slot, askDivide(game, asking, choices, total, 1)]]);
}

/** The controller picks a player who has a legal target, and only that one's are left (601.7). */
function keepOnePlayers(filling: Filling): void {
  const { game, by, frame, pool } = filling;
  const holderOf = (entity: Entity): Player | undefined =>
    entity.is === 'object' ? controllerOf(game, entity) : undefined;
  const holders = game.players.filter((player) => pool.some((entity) => holderOf(entity) === player));
  if (holders.length === 0) return;
  const prompt = `Choose the opponent who chooses a target for ${nameOf(game, by)}.`;
  const asking = { player: frame.controller, kind: 'choose', rule: '601.7', prompt, source: frame.source };
  [filling.holder] = pickEntities(game, asking, holders, 1, 1);
  filling.pool = pool.filter((entity) => holderOf(entity) === filling.holder);
}

/** Leaves out the targets with which the cost could not be paid (601.2f-h), unless that is all of them. */
function keepAffordable(filling: Filling, part: Part, affords: () => boolean): void {
  const { frame, spec, pool } = filling;
  const affordable = pool.filter((entity) => {
    part.targets.set(spec.slot, [entity]);
    return withSlot(frame, spec.slot, { entities: [entity] }, affords);
  });
  part.targets.delete(spec.slot);
  if (affordable.length > 0) filling.pool = affordable;
}

/**
 * Fills in the targets of a spell or an ability, and divides what it divides (601.2c-d). `affords` is for a cost that
 * depends on them: whether it can be paid with the targets as they stand.
 */
export function chooseTargets(game: Game, by: GameObject, given?: TargetReferences, affords?: () => boolean): void {
  if (!by.item) return;
  const { frame, parts } = by.item;
  if (isMutating(by)) parts.unshift({ instruction: MUTATE, targets: new Map() });
  if (isAuraSpell(game, by)) parts.unshift({ instruction: ENCHANT, targets: new Map() });
  const rest = given && [...given];
  const jobs = flatMap(parts, (part) => part.instruction.targets.map((spec, index) => ({ part, spec, index })));
  const isRequired = jobs.length > 0 ? targetRequirement(game, by) : undefined;
  let passedOver: Entity | undefined;
  for (const [position, { part, spec, index }] of jobs.entries()) {
    const filling = fillingFor(game, by, frame, spec);
    if (spec.ofChooser) keepOnePlayers(filling);
    if (spec.atRandom) filling.pool = pickAtRandom(game, filling.pool, 1, frame.source);
    if (isRequired && !spec.chooser && !targetsOf(by).some(isRequired)) {
      const required = filling.pool.filter(isRequired);
      passedOver ??= required[0];
      // With no later chance to choose one, nothing else is offered.
      if (!rest && required.length > 0 && filling.max === 1 && position === jobs.length - 1) filling.pool = required;
      else filling.pool.sort((first, second) => Number(isRequired(second)) - Number(isRequired(first)));
    }
    if (affords && !rest && filling.max === 1 && position === jobs.length - 1) keepAffordable(filling, part, affords);
    let chosen: Entity[] = [];
    if (rest && filling.max > 0 && !spec.atRandom) {
      const later = jobs.slice(position + 1).map((job) => targetRange(game, job.spec, frame));
      const reserved = later.reduce((sum, { min }) => sum + min, 0);
      chosen = takeGiven(
        filling,
        rest,
        reserved,
        later.every(({ max }) => max === 0),
      );
    }
    const { asked } = game.run;
    if (!rest || chosen.length < filling.min) {
      chosen = askRest(filling, chosen, part.instruction.targets.slice(index + 1), filling.max);
    }
    part.targets.set(spec.slot, chosen);
    frame.slots.set(spec.slot, { entities: chosen });
    noteHolders(game, spec, chosen, frame);
    checkChosen(filling, part, chosen, game.run.asked !== asked);
    if (chosen.length > 1 && position === jobs.length - 1 && game.run.asked !== asked && affords?.() === false) {
      throw invalidChoice('601.2f', `The cost of ${nameOf(game, by)} cannot be paid with all those targets.`);
    }
    divide(filling, part, chosen);
    remarkOnTargetCount(game, spec, filling.max, frame);
  }
  if (isRequired && passedOver && targetsOf(by).length > 0 && !targetsOf(by).some(isRequired)) {
    throw illegal(
      '601.2c',
      `${nameOf(game, by)} can target ${nameOf(game, passedOver)}, so it must, because of ${listNames(game, targetDemanders(game))}.`,
      'targets',
    );
  }
  if (rest?.some((given) => given.length > 0)) {
    const detail =
      jobs.length > 0
        ? `takes no more than ${plural(targetsOf(by).length, 'target')} here${frame.x ? ` (X is ${frame.x})` : ''}, and was given ${targetsOf(by).length + rest.flat().length}`
        : `has no targets. ${whyNoTargets(game, by).slice(0, -1)}`;
    throw illegal('601.2c', `${nameOf(game, by)} ${detail}.`, 'targets');
  }
  if (jobs.length > 0) changed(game);
}

/**
 * Lets a player choose new targets, each of which may stay as it is (115.7d). With `must`, each is changed
 * if it can be (115.7a). Gives the new ones.
 */
export function chooseNewTargets(game: Game, by: GameObject, player = by.baseController, must = false): Entity[] {
  if (!by.item) return [];
  const { frame, parts } = by.item;
  const fresh: Entity[] = [];
  frame.controller = controllerOf(game, by);
  for (const part of partsAsTheyRead(game, by, parts)) {
    bindTargets(part, frame);
    for (const spec of part.instruction.targets) {
      const targets = [...(part.targets.get(spec.slot) ?? [])];
      for (const [index, old] of targets.entries()) {
        const others = legalTargets(game, spec, by, frame).filter(
          (entity) => !targets.includes(entity) && isStillTheirs(game, spec, entity, index, frame),
        );
        const asking = {
          player,
          kind: 'target',
          rule: must ? '115.7a' : by.kind === 'copy' ? '707.10c' : '115.7d',
          source: frame.source,
        };
        const change = `Change the target of ${by.kind === 'copy' ? 'the copy of ' : ''}${nameOf(game, by)} from ${nameOf(game, old)}`;
        if (others.length === 0) continue;
        if (!must && !askYesNo(game, { ...asking, kind: 'newTargets', prompt: `${change}?` }, false)) continue;
        const [next = old] = pickEntities(game, { ...asking, prompt: `${change} to what?` }, others, 1, 1);
        targets[index] = next;
        fresh.push(next);
      }
      part.targets.set(spec.slot, targets);
      frame.slots.set(spec.slot, { entities: targets });
    }
  }
  changed(game);
  return fresh;
}
