import type { EventPattern } from '../../model/event.js';
import { flatMap } from '../../model/lists.js';
import type { Filter } from '../../model/query.js';
import type { GameEvent } from '../game/event.js';
import { partsOf } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { matches } from '../query/filter.js';
import { flawOf } from '../stack/misfit.js';
import { saidOf } from './changed-fit.js';

// An attack or a block by the very creatures that a text is about, which fails a detail of that text.

/** It says which objects or players are meant, and not what they must be like. */
function isOfIdentity(part: Filter): boolean {
  if (part.kind === 'not') return part.filter.kind !== 'and' && isOfIdentity(part.filter);
  if (part.kind === 'or') return part.filters.some((it) => partsOf(it).some(isOfIdentity) && it.kind !== 'and');
  if (part.kind === 'related') return part.relation === 'controller' || part.relation === 'owner';
  return part.kind === 'is' || part.kind === 'in';
}

function flawWords(game: Game, entity: Entity, part: Filter, frame: Frame): string | undefined {
  if (entity.is !== 'object') return undefined;
  // Of "except by creatures with defender", the last words are what it has been let through for.
  const allowed = part.kind === 'not' ? metBy(game, entity, part.filter, frame) : undefined;
  const flaw = flawOf(game, entity, allowed ? { kind: 'not', filter: allowed } : part, frame);
  const words = flaw?.replace(' and would have to be ', ', not ').replace(/^it is (.+) by nothing$/, 'it is not $1');
  return words && saidOf(nameOf(game, entity), words);
}

function metBy(game: Game, entity: Entity, filter: Filter, frame: Frame): Filter | undefined {
  if (filter.kind === 'has' && !('kind' in filter.words))
    return filter.words.map((word) => ({ ...filter, words: [word] })).find((it) => matches(game, entity, it, frame));
  if (filter.kind !== 'and' && filter.kind !== 'or') return filter;
  const met = filter.filters.findLast((it) => !isOfIdentity(it) && matches(game, entity, it, frame));
  const either = filter.kind === 'or' && filter.filters.find((it) => matches(game, entity, it, frame));
  const part = either || met;
  return part ? metBy(game, entity, part, frame) : undefined;
}

export interface NarrowMiss {
  /** Nothing if only a condition can be what fails. */
  unfit: Entity | undefined;
  /** What does not fit, if that takes a few words. */
  fact: string | undefined;
}

/** Nothing if the pattern is about other objects or players than the event's. */
export function narrowMiss(game: Game, event: GameEvent, pattern: EventPattern, frame: Frame): NarrowMiss | undefined {
  if (pattern.type !== event.type || pattern.how) return undefined;
  const unmet = flatMap(['subject', 'other', 'player'] as const, (role) => {
    const [entity, filter] = [event[role], pattern[role]];
    const parts = entity && filter ? partsOf(filter).filter((it) => !matches(game, entity, it, frame)) : [];
    return entity ? parts.map((part) => ({ entity, part })) : [];
  });
  if (unmet.some(({ part }) => isOfIdentity(part))) return undefined;
  const [first] = unmet;
  return { unfit: first?.entity, fact: first && flawWords(game, first.entity, first.part, frame) };
}
