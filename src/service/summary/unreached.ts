import { type Frame, newFrame, withSlot } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf, spelt } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { passOf } from '../../engine/layers/board.js';
import type { Why } from '../../engine/layers/explain.js';
import { fixChange } from '../../engine/layers/fixed.js';
import { current } from '../../engine/layers/index.js';
import { isAppliedTo } from '../../engine/layers/pass.js';
import { matches } from '../../engine/query/filter.js';
import { placesOf, select } from '../../engine/query/select.js';
import { isType } from '../../engine/query/traits.js';
import { wordsOfObject } from '../../engine/query/words.js';
import { hasPart, isNotable, isShortRequest, isSmallBoard } from '../../engine/reasons/changed-fit.js';
import { countedAs } from '../../engine/reasons/on-counts.js';
import { type Spared, sparedBy } from '../../engine/reasons/spared.js';
import { unmetWords } from '../../engine/reasons/unmet-conditions.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { EACH } from '../../model/query.js';
import type { Passage } from './passages.js';
import { newPoint, type Point } from './points.js';
import { REASON } from './weights.js';

// A permanent that changes a whole group, is in no sentence, and leaves out the one that the story is about.

/** Those that it reaches have been described, or have nothing to be asked about. */
function leftOutBy(game: Game, lord: GameObject, actors: readonly GameObject[]): Spared | undefined {
  const { abilities, controller } = current(game, lord);
  const groups = flatMap(abilities, ({ ability, grant }) => {
    if (ability.kind !== 'static' || ability.keyword || ability.condition) return [];
    const frame = newFrame(lord, controller, ability, grant);
    return mapDefined(ability.effects, (it) =>
      it.kind === 'modify' && it.affected.kind === 'all' && placesOf(it.affected.filter).includes('battlefield')
        ? { filter: it.affected.filter, frame }
        : undefined,
    );
  });
  const [group, another] = groups;
  if (!group || another) return undefined;
  // Nobody expects what is for attackers to apply outside combat.
  const spared = mapDefined(actors, (it) => sparedBy(game, it, group.filter, group.frame)).filter(
    ({ flaw }) => !/ not (?:attacking|blocking)$/.test(flaw),
  );
  const isReached = actors.some((it) => matches(game, it, group.filter, group.frame));
  return spared.find(({ isSurprise }) => isSurprise) ?? (isReached ? undefined : spared[0]);
}

/** A bonus that is a count, and comes to nothing for this permanent. */
function emptyBonuses(game: Game, permanent: GameObject): Frame[] {
  return mapDefined(passOf(game, permanent).steps, ({ effect }) => {
    const { frame, lasting, modification } = effect;
    const [change, another] = modification.changes;
    if (lasting || another || change?.kind !== 'boost' || frame.source === permanent || !isAppliedTo(effect, permanent))
      return undefined;
    const { power, toughness } = withSlot(frame, EACH, { entities: [permanent] }, () => fixChange(game, change, frame));
    return !power && !toughness ? frame : undefined;
  });
}

/** Such an effect applies to the permanent, but is no cause of its size. */
export const isEmptyBonus = (game: Game, permanent: GameObject, { layer, source, text }: Why): boolean =>
  layer === '7c' &&
  !permanent.gone &&
  emptyBonuses(game, permanent).some(
    (it) => nameOf(game, it.source) === source && spelt(game, it.ability?.text, it.source) === text,
  );

/** That it has no creature type to share is a surprise on any board. Another count of 0 needs an idle source. */
function ofEmptyBonus(game: Game, permanent: GameObject, idle: readonly GameObject[]): Point | undefined {
  const [frame] = permanent.gone || !isType(game, permanent, 'Creature') ? [] : emptyBonuses(game, permanent);
  const count = frame && countedAs(spelt(game, frame.ability?.text, frame.source), 0);
  if (!frame || !count) return undefined;
  const { power, toughness } = current(game, permanent);
  const lead = `${nameOf(game, permanent)} is ${power}/${toughness}, and gets nothing from ${nameOf(game, frame.source)}`;
  const at = game.run.log.length + 1;
  if (count.includes('creature type') && wordsOfObject(game, permanent, 'creatureType').length === 0)
    return newPoint(`${lead}, as it has no creature type`, ['205.3m', '613.4c'], REASON, at);
  return idle.includes(frame.source) ? newPoint(`${lead}: ${count}`, ['613.4c'], REASON, at) : undefined;
}

function ofLord(game: Game, lord: GameObject, actors: readonly GameObject[], isBare: boolean): Point | undefined {
  const spared = leftOutBy(game, lord, actors);
  // Beside another reason, only a surprise is worth a sentence.
  if (!spared || (!spared.isSurprise && !isBare)) return undefined;
  const words = `${nameOf(game, lord)} does not apply to ${nameOf(game, spared.object)}: ${spared.flaw}`;
  return newPoint(words, ['611.3a', spared.rule], REASON, game.run.log.length + 1);
}

/** It would change one of these permanents, but its "as long as" is false. */
function ofDormant(game: Game, source: GameObject, actors: readonly GameObject[]): Point | undefined {
  const { abilities, controller } = current(game, source);
  return mapDefined(abilities, ({ ability, grant }) => {
    if (ability.kind !== 'static' || !ability.condition || !ability.zones.includes('battlefield')) return undefined;
    const frame = newFrame(source, controller, ability, grant);
    const meant = flatMap(ability.effects, (it) => (it.kind === 'modify' ? select(game, it.affected, frame) : []));
    const actor = actors.find((it) => !it.gone && meant.includes(it));
    // An effect that applies may itself make its condition false.
    const isAtWork = (it: GameObject): boolean =>
      passOf(game, it).steps.some(({ effect }) => effect.frame.source === source && isAppliedTo(effect, it));
    const unmet = actor && !isAtWork(actor) && unmetWords(game, ability, frame);
    if (!unmet) return undefined;
    const { power, toughness } = current(game, actor);
    const size = power === undefined ? '' : ` is ${power}/${toughness}, and`;
    const words = `${nameOf(game, actor)}${size} gets nothing from ${nameOf(game, source)}, because ${unmet.words}`;
    return newPoint(words, [...unmet.rules, '611.3a'], REASON, game.run.log.length + 1);
  })[0];
}

/** With more, a story is about none of them in particular. */
const MOST_PERMANENTS = 60;

export function tellUnreached(game: Game, passages: readonly Passage[], closing: readonly Point[]): void {
  if (game.battlefield.length > MOST_PERMANENTS || !isShortRequest(game)) return;
  const told = flatMap(passages, ({ points, remarks }) => points.concat(remarks)).concat(closing);
  const isNamed = (it: GameObject): boolean => told.some(({ text }) => text.includes(nameOf(game, it)));
  const permanents = distinct([...(game.run.opening?.keys() ?? []), ...game.battlefield]).filter((it) =>
    isNotable(game, it),
  );
  const actors = permanents.filter((it) => hasPart(game, it) && isNamed(it));
  const idle = isSmallBoard(game) ? permanents.filter((it) => !it.gone && !hasPart(game, it) && !isNamed(it)) : [];
  const isBare = told.every(({ weight }) => weight < REASON);
  const [point] = mapDefined(actors, (it) => ofEmptyBonus(game, it, idle)).concat(
    mapDefined(idle, (lord) => ofLord(game, lord, actors, isBare) ?? ofDormant(game, lord, actors)),
  );
  if (point) passages.at(-1)?.remarks.push(Object.assign(point, { isMinor: true }));
}
