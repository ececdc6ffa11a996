import type { Gathering, Picking } from '../../model/cost.js';
import { EACH } from '../../model/query.js';
import { canPerform, perform } from '../effects/perform.js';
import { askPick, entityChoice } from '../game/ask.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { illegal, invalidChoice } from '../game/refusal.js';
import { activeEffects, current } from '../layers/index.js';
import { manaAbilitiesIn } from '../mana/supplies.js';
import { amountOf, countOf } from '../query/amount.js';
import { candidates } from '../query/select.js';

// Costs that take any number of objects whose numbers add up to enough, such as crew (702.122a).

/** What can pay: a permanent that can't be sacrificed cannot (118.3). */
function usable(game: Game, { filter, slot, effect }: Gathering | Picking, frame: Frame): GameObject[] {
  const objects = candidates(game, filter, frame).filter(isObject);
  if (effect.kind !== 'move' || activeEffects(game, 'forbid').length === 0) return objects;
  return objects.filter((object) =>
    withSlot(frame, slot, { entities: [object] }, () => canPerform(game, effect, frame)),
  );
}

export function worths(game: Game, gathering: Gathering, frame: Frame): Map<GameObject, number> {
  const worth = (object: GameObject): number =>
    withSlot(frame, EACH, { entities: [object] }, () => amountOf(game, gathering.each, frame));
  const objects = usable(game, gathering, frame);
  return new Map(objects.map((object) => [object, worth(object)]));
}

/** As few objects as are enough, if there are any such. */
export function canGather(
  game: Game,
  gathering: Gathering,
  frame: Frame,
  spared: readonly GameObject[] = [],
): GameObject[] | undefined {
  let missing = countOf(game, gathering.atLeast, frame);
  const taken: GameObject[] = [];
  for (const [object, worth] of [...worths(game, gathering, frame)].sort(([, first], [, second]) => second - first)) {
    if (missing <= 0) break;
    if (spared.includes(object)) continue;
    taken.push(object);
    missing -= worth;
  }
  return missing <= 0 ? taken : undefined;
}

export function gather(game: Game, gathering: Gathering, frame: Frame): void {
  const { controller: player, source } = frame;
  const worth = worths(game, gathering, frame);
  const fewest = canGather(game, gathering, frame) ?? [];
  const prompt = `Choose ${gathering.text} for ${nameOf(game, source)}.`;
  const choices = [...worth.keys()].map((object) => entityChoice(game, object));
  const asking = { player, source, kind: 'cost', rule: '601.2h', prompt };
  const chosen = askPick(game, asking, choices, fewest.length, choices.length, fewest);
  if (chosen.reduce((sum, object) => sum + (worth.get(object) ?? 0), 0) < countOf(game, gathering.atLeast, frame)) {
    throw invalidChoice('118.3', `Those are not ${gathering.text}.`);
  }
  frame.slots.set(gathering.slot, { entities: chosen });
  perform(game, gathering.effect, frame);
}

const mostOf = (game: Game, { max }: Picking, frame: Frame): number =>
  max === undefined ? Infinity : countOf(game, max, frame);

/** The choices worth trying: none, each by itself, and as many as possible. */
function likelyPicks(game: Game, picking: Picking, frame: Frame): GameObject[][] {
  const { min, effect } = picking;
  const max = mostOf(game, picking, frame);
  const pool = usable(game, picking, frame);
  const picks = [[], ...pool.map((object) => [object])];
  if (effect.kind === 'tap' && max > 1) {
    // What is tapped makes no mana, so mana sources are the last to be used, and as few as will do.
    const makesMana = (object: GameObject): number => manaAbilitiesIn(current(game, object).abilities).list.length;
    pool.sort((first, second) => makesMana(first) - makesMana(second));
    for (let size = 2; size < Math.min(max, pool.length); size++) picks.push(pool.slice(0, size));
  }
  picks.push(pool.slice(0, max));
  return picks.filter(({ length }) => length >= min && length <= max);
}

export function canPick(game: Game, picking: Picking, frame: Frame, isPayable: () => boolean): boolean {
  return likelyPicks(game, picking, frame).some((entities) => withSlot(frame, picking.slot, { entities }, isPayable));
}

export function pick(game: Game, picking: Picking, frame: Frame, isPayable: () => boolean): void {
  const { text, slot, min } = picking;
  const max = mostOf(game, picking, frame);
  const { controller: player, source } = frame;
  const working = likelyPicks(game, picking, frame).filter((entities) =>
    withSlot(frame, slot, { entities }, isPayable),
  );
  const all = usable(game, picking, frame);
  if (all.length < min) throw illegal('118.3', `${player.id} does not have ${text}.`);
  const pool = max === 1 && working.length > 0 ? all.filter((object) => working.some(([one]) => one === object)) : all;
  const asking = {
    player,
    source,
    kind: 'cost',
    rule: '601.2b',
    prompt: `Choose ${text.replace(/^(sacrifice|discard|exile|tap|reveal) (.+)/i, (_, verb, what) => `${what} to ${verb.toLowerCase()}`).replace(/^return /i, 'how to return ')} for ${nameOf(game, source)}.`,
  };
  const choices = pool.map((object) => entityChoice(game, object));
  const least = Math.max(min, Math.min(1, working[0]?.length ?? 0));
  const entities = askPick(game, asking, choices, least, max, working[0]);
  frame.slots.set(slot, { entities });
  if (working.length > 0 && max > 1 && !isPayable()) {
    throw invalidChoice('601.2h', `With those, the rest of the cost of ${nameOf(game, source)} cannot be paid.`);
  }
}
