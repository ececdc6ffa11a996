import { SPENT_ON } from '../../../model/casting.js';
import type { Selector } from '../../../model/query.js';
import { requireRoom } from '../../events/contained.js';
import { happen } from '../../events/happen.js';
import { askOne, askOrder, entityChoice, pickEntities } from '../../game/ask.js';
import { changed, newCast, newId, newObject, newTimestamp, zoneList } from '../../game/create.js';
import { copyFrame, type Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log, spend } from '../../game/log.js';
import { listNames, nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject, type StackItem } from '../../game/object.js';
import { current } from '../../layers/index.js';
import { countOf } from '../../query/amount.js';
import { targetsOf } from '../../query/relations.js';
import { followed, select, selectLive, selectObjects, selectPlayers } from '../../query/select.js';
import { remarkOnNoCopy } from '../../reasons/on-obstacles.js';
import { creditCopies } from '../../reasons/on-stack-copies.js';
import { remarkOnKeptTargets } from '../../reasons/on-targets.js';
import { remarkOnZero } from '../../reasons/on-zero.js';
import { remark } from '../../reasons/remark.js';
import { announceTargets, chooseNewTargets, newStackAbility } from '../../stack/announce.js';
import { bindTargets, isLegalTarget } from '../../stack/targeting.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';
import { moldOfCopy } from './tokens.js';

/** All that was decided for a spell or an ability, for a copy under this player's control (707.10). */
function copyItem({ frame, parts }: StackItem, controller: Player): StackItem {
  return {
    frame: { ...copyFrame(frame), controller },
    parts: parts.map((part) => ({ ...part, targets: new Map(part.targets) })),
  };
}

function makeCopy(game: Game, original: GameObject, owner: Player, verb: VerbOf<'copy'>, frame: Frame): GameObject {
  const item = original.item && !verb.intoExile ? copyItem(original.item, owner) : undefined;
  if (item && original.kind === 'ability') return Object.assign(newStackAbility(game, item.frame), { item });
  const values = (): ReturnType<typeof moldOfCopy> => moldOfCopy(game, original, verb.except, frame);
  // The copy of a card may be cast with any of its faces (707.12).
  const { card, made, face } = item || verb.except || !original.card ? values() : { ...original, face: undefined };
  const zone = original.zone === 'battlefield' || verb.intoExile ? 'exile' : original.zone;
  const copy = newObject({ id: newId(game), kind: 'copy', owner, card, made }, zone);
  Object.assign(copy, { face, item, timestamp: newTimestamp(game) });
  if (item) {
    item.frame.source = copy;
    // No mana was spent on it, and it was not cast.
    copy.cast = newCast({ x: original.cast?.x ?? 0, paid: new Map(original.cast?.paid) });
    // It has the same choices, such as who was promised a gift, and the same objects paid for it (707.10).
    copy.chosen = original.chosen && { ...original.chosen };
    copy.cast.helpers = original.cast?.helpers;
  }
  return copy;
}

/** Each use of the word "target" for which the newcomer could stand in for a target. */
function replaceable(game: Game, object: GameObject, newcomer: Entity): { old: Entity; replace: () => void }[] {
  const { item } = object;
  return (item?.parts ?? []).flatMap((part) =>
    part.instruction.targets.flatMap((spec) => {
      const targets = part.targets.get(spec.slot) ?? [];
      if (!item || targets.includes(newcomer)) return [];
      bindTargets(part, item.frame);
      if (!isLegalTarget(game, newcomer, spec, object, item.frame)) return [];
      const replacing = (old: Entity): Entity[] => targets.map((target) => (target === old ? newcomer : target));
      return targets.map((old) => ({ old, replace: () => void part.targets.set(spec.slot, replacing(old)) }));
    }),
  );
}

/** Makes every target the one given; false if it is not legal for all of them (707.10e). */
function aimAt(game: Game, object: GameObject, target: Entity): boolean {
  for (const { replace } of replaceable(game, object, target)) replace();
  return targetsOf(object).every((each) => each === target);
}

function putCopy(game: Game, copy: GameObject, original: GameObject, verb: VerbOf<'copy'>, frame: Frame): void {
  zoneList(game, copy.zone, copy.owner).push(copy);
  changed(game);
  // What the cost that was chosen brings, such as the sacrifice of blitz, comes with the copy too (707.10).
  for (const delayed of game.delayed.filter(({ frame }) => frame.source === original && frame.slots.has(SPENT_ON))) {
    game.delayed.push({
      ...delayed,
      frame: { ...copyFrame(delayed.frame), source: copy, controller: copy.owner, followed: [copy] },
    });
  }
  if (verb.newTargets) chooseNewTargets(game, copy);
  const rule = copy.item ? '707.10' : '707.12';
  happen(game, [{ type: 'copied', subject: copy, player: copy.owner, other: original, source: frame.source, rule }]);
  announceTargets(game, copy);
}

/** Its own ability counts even if it has left the stack (608.2h). */
const isUncopiable = (game: Game, spell: GameObject): boolean =>
  spell.zone === 'stack' &&
  current(game, spell).abilities.some(
    ({ ability }) =>
      ability.kind === 'static' && ability.effects.some((it) => it.kind === 'forbid' && it.event.type === 'copied'),
  );

const couldTarget = (game: Game, spell: GameObject, aim: Entity): boolean =>
  targetsOf(spell).length > 0 && replaceable(game, spell, aim).length === targetsOf(spell).length;

/** What the copies will target, in the order in which they go on the stack. */
function aimsOf(game: Game, targeting: Selector, originals: readonly GameObject[], frame: Frame): Entity[] {
  const aims = selectLive(game, targeting, frame);
  const { controller: player, source } = frame;
  if (targeting.kind !== 'all') {
    // "The copy targets that token" is one copy, even if a replacement effect made several tokens.
    const prompt = "Choose the copy's target.";
    return pickEntities(game, { player, kind: 'target', rule: '707.10e', prompt, source }, aims, 1, 1);
  }
  const legal = aims.filter((aim) => originals.some((spell) => couldTarget(game, spell, aim)));
  const prompt = 'In what order do the copies that target these go on the stack? The last resolves first.';
  const choices = legal.map((aim) => entityChoice(game, aim));
  const ordered = askOrder(game, { player, kind: 'actionOrder', rule: '707.10d', prompt, source }, choices);
  return [...ordered, ...aims.filter((aim) => !legal.includes(aim))];
}

export const copy: VerbRules<'copy'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      // A spell that has left the stack is copied as it last was (608.2h).
      const named = select(game, verb.what, frame)
        .map((entity) => (isObject(entity) && entity.item ? entity : followed(frame, entity)))
        .filter(isObject)
        .filter(({ kind }) => kind !== 'unknown');
      const originals = named.filter((original) => !isUncopiable(game, original));
      const barred = named.find((original) => !originals.includes(original));
      if (barred)
        remark(game, ['101.2', '113.6g'], `${nameOf(game, barred)} can't be copied, so no copy of it is made`);
      const count = countOf(game, verb.count, frame);
      if (count === 0) remarkOnZero(game, verb, frame);
      const aims = verb.targeting && aimsOf(game, verb.targeting, originals, frame);
      requireRoom(game, count * originals.length);
      const entities: GameObject[] = [];
      for (const player of selectPlayers(game, verb.player, frame)) {
        for (const original of originals) {
          const [from, first] = [game.run.log.length + 1, entities.length];
          for (const aim of aims ?? Array.from({ length: count }, () => undefined)) {
            spend(game);
            const made = makeCopy(game, original, player, verb, frame);
            if (aim && !aimAt(game, made, aim)) {
              remarkOnNoCopy(game, made, aim);
              continue;
            }
            putCopy(game, made, original, verb, frame);
            entities.push(made);
          }
          creditCopies(game, from, original, entities.slice(first), verb.targeting?.kind === 'all');
        }
      }
      return { entities, done: entities.length > 0 };
    }),
};

/** Changes one target to the one given, if that is legal (115.7a-b). */
function redirect(
  game: Game,
  object: GameObject,
  player: Player,
  verb: VerbOf<'changeTargets'>,
  frame: Frame,
): Entity[] {
  const [to] = verb.to ? selectLive(game, verb.to, frame) : [];
  if (!to) return [];
  const uses = replaceable(game, object, to);
  // "The target" of a spell that targets one thing several times is all of them.
  if (verb.sole && new Set(targetsOf(object)).size === 1) {
    if (uses.length === 0 || uses.length < targetsOf(object).length) return [];
    aimAt(game, object, to);
    changed(game);
    return [to];
  }
  const choices = uses.map(({ old, replace }, index) => {
    const choice = entityChoice(game, old);
    return { ...choice, value: `${choice.value}:${index}`, like: undefined, item: replace };
  });
  const prompt = `Choose the target of ${nameOf(game, object)} to change.`;
  const replace = askOne(game, { player, kind: 'target', rule: '115.7b', prompt, source: frame.source }, choices);
  replace?.();
  changed(game);
  return replace ? [to] : [];
}

export const changeTargets: VerbRules<'changeTargets'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const [player] = selectPlayers(game, verb.player, frame);
      if (!player) return { done: false };
      const entities = selectObjects(game, verb.of, frame).filter((object) => {
        const fresh = verb.to
          ? redirect(game, object, player, verb, frame)
          : chooseNewTargets(game, object, player, !verb.optional);
        if (fresh.length === 0) {
          if (!verb.optional) remarkOnKeptTargets(game, object, verb.to && selectLive(game, verb.to, frame));
          return false;
        }
        const text = `${nameOf(game, object)} now targets ${listNames(game, targetsOf(object))}.`;
        log(game, 'targetsChanged', verb.optional ? '115.7d' : verb.to ? '115.7b' : '115.7a', text, {
          object: object.id,
        });
        announceTargets(game, object, fresh);
        return true;
      });
      return { entities, done: entities.length > 0 };
    }),
};
