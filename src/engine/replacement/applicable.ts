import { amended } from '../../model/amended.js';
import type { Filter } from '../../model/query.js';
import type { Replacement } from '../../model/replacement.js';
import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { activeEffects, current } from '../layers/index.js';
import { castX } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { eventMatches } from '../query/pattern.js';
import { forbiddenBy } from '../query/rules.js';
import { remarkOnNoRegeneration, remarkOnNotReplaced } from '../reasons/on-obstacles.js';
import { remarkOnLapsed, remarkOnUncovered } from '../reasons/on-unused.js';
import { builtInReplacers } from './built-in.js';
import { natureOf } from './nature.js';
import { isSameReplacer, type Replacer } from './replacing.js';

export function isOnlySelf(filter: Filter | undefined): boolean {
  if (filter?.kind === 'and') return filter.filters.some(isOnlySelf);
  return filter?.kind === 'is' && filter.what.kind === 'self';
}

/** The effects that an object that is entering, or is in a library, has on what happens to it alone (614.12). */
function ownReplacers(game: Game, object: GameObject, event: Proposal, seen = object): Replacer[] {
  const found: Replacer[] = [];
  const { abilities, controller } = current(game, seen);
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'static' || !ability.zones.includes(object.zone)) continue;
    for (const effect of ability.effects) {
      if (effect.kind !== 'replace' || effect.event.type !== event.type) continue;
      if (!isOnlySelf(object === event.result ? effect.event.result : effect.event.subject)) continue;
      const frame = newFrame(object, controller, ability, grant);
      frame.x = castX(object, ability); // 107.3m
      if (!ability.condition || holds(game, ability.condition, frame)) found.push({ effect, frame });
    }
  }
  return found;
}

/** "Can't be regenerated" keeps the shield from being applied (701.19c). */
function isBarred(game: Game, effect: Replacement, { subject, noRegeneration }: Proposal): boolean {
  if (!natureOf(effect).regenerates) return false;
  return noRegeneration || forbiddenBy(game, { type: 'performed', how: 'regenerate', subject }) !== undefined;
}

/** What keeps a player from losing, or their life total from falling, does so for their team (810.8a, 810.9). */
function isAbout(game: Game, event: Proposal, { effect, frame }: Replacer): boolean {
  const { player } = event;
  const isShared = game.format === 'twoHeadedGiant' && (event.type === 'gameLost' || natureOf(effect).keepsLife);
  if (!isShared || !player) return eventMatches(game, event, effect.event, frame);
  return headsOf(game, player).some((head) => eventMatches(game, { ...event, player: head }, effect.event, frame));
}

/** False for the many events, such as a land's being tapped, that nothing could replace. */
export function mayBeReplaced(game: Game, { type, subject, how }: Proposal): boolean {
  if (type === 'zoneChanged' || type === 'damageDealt' || type === 'turnedFaceUp') return true;
  // A player who concedes has left the game by the time they lose it (104.3a).
  if (how === 'concede') return false;
  if (subject?.is === 'object' && (subject.counters.size > 0 || subject.entering || subject.zone === 'library'))
    return true;
  for (const { effect } of activeEffects(game, 'replace')) if (effect.event.type === type) return true;
  // A regeneration shield that has ended gets a remark.
  return type === 'destroyed' && game.run.lapsed !== undefined;
}

/** The effects that would apply to the event as it now is, but for those that have had their chance (614.5). */
export function applicableTo(game: Game, event: Proposal): Replacer[] {
  const { type, subject, result, applied } = event;
  const found = builtInReplacers(game, event);
  const consider = (replacer: Replacer): void => {
    const { effect, frame, lasting } = replacer;
    if (lasting?.shield === 0) return;
    if (!isAbout(game, event, replacer)) (lasting ? remarkOnUncovered : remarkOnNotReplaced)(game, event, replacer);
    else if (isBarred(game, effect, event)) remarkOnNoRegeneration(game, event);
    else {
      const twins = lasting ? [] : found.filter((it) => it.effect === effect && it.frame.source === frame.source);
      found.push(twins.length > 0 ? amended(replacer, { instance: twins.length }) : replacer);
    }
  };
  if (type === 'zoneChanged' && result?.entering) ownReplacers(game, result, event).forEach(consider);
  if (subject?.is === 'object' && (subject.entering || subject.zone === 'library')) {
    ownReplacers(game, subject, event).forEach(consider);
  }
  if (type === 'turnedFaceUp' && subject?.is === 'object' && subject.faceDown) {
    ownReplacers(game, subject, event, { ...subject, faceDown: undefined }).forEach(consider); // 708.11
  }
  for (const active of activeEffects(game, 'replace')) if (active.effect.event.type === type) consider(active);
  if (game.run.lapsed && found.length === 0 && !applied) remarkOnLapsed(game, event, game.run.lapsed);
  if (!applied || found.length === 0) return found;
  return found.filter((replacer) => !applied.some((earlier) => isSameReplacer(earlier, replacer)));
}
