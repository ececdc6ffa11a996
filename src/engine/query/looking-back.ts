import { subtypeSetOf } from '../../model/card-types.js';
import type { Filter, Quality } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import type { GameEvent, Sighting } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { matches } from './filter.js';
import { placesOf } from './select.js';
import { wordsOf } from './words.js';

// A question about an earlier event is about its permanents as they were then, whatever they have become (608.2i).

type Values = Sighting['values'];

export const sightingOf = ({ sightings }: GameEvent, entity: Entity): Sighting | undefined =>
  sightings?.find(({ object }) => object === entity);

function notePart(game: Game, event: GameEvent, object: Entity | undefined): void {
  if (object?.is !== 'object' || object.zone !== 'battlefield' || object.gone || sightingOf(event, object)) return;
  const sighting = { object, values: current(game, object), faceDown: object.faceDown ? true : undefined };
  if (event.sightings) event.sightings.push(sighting);
  else event.sightings = [sighting];
}

/** Takes the permanents in a recorded event to have been as they now are, unless it says otherwise. */
export function noteSightings(game: Game, event: GameEvent): void {
  notePart(game, event, event.subject);
  notePart(game, event, event.source);
  notePart(game, event, event.other);
  notePart(game, event, event.result);
}

const sameWords = (first: readonly string[], second: readonly string[]): boolean =>
  first === second || (first.length === second.length && first.every((word, at) => word === second[at]));

function isAsSeen(game: Game, object: GameObject, { values, faceDown }: Sighting): boolean {
  const now = current(game, object);
  return (
    now.controller === values.controller &&
    now.name === values.name &&
    now.everyCreatureType === values.everyCreatureType &&
    Boolean(object.faceDown) === Boolean(faceDown) &&
    sameWords(now.types, values.types) &&
    sameWords(now.subtypes, values.subtypes) &&
    sameWords(now.supertypes, values.supertypes) &&
    sameWords(now.colors, values.colors)
  );
}

function trimmed({ object, values, faceDown }: Sighting): Sighting {
  const { controller, name, colors, supertypes, types, subtypes, everyCreatureType } = values;
  return { object, values: { controller, name, colors, supertypes, types, subtypes, everyCreatureType }, faceDown };
}

/** Before the game is stored: drops what `noteSightings` will find again. */
export function keepChangedSightings(game: Game, event: GameEvent): void {
  const changed = event.sightings?.filter((sighting) => !isAsSeen(game, sighting.object, sighting));
  event.sightings = changed?.length ? changed.map(trimmed) : undefined;
}

function hadWord(values: Values, quality: Exclude<Quality, 'keyword'>, word: string): boolean {
  switch (quality) {
    case 'name':
      return word !== '' && (values.name === word || values.name.split(' // ').includes(word));
    case 'color':
      return values.colors.includes(word);
    case 'supertype':
      return values.supertypes.includes(word);
    case 'type':
      return values.types.includes(word);
    case 'subtype':
      return values.subtypes.includes(word) || (values.everyCreatureType && subtypeSetOf(word) === 'creature');
  }
}

export function matchedThen(game: Game, sighting: Sighting, filter: Filter, frame: Frame): boolean {
  const { object, values } = sighting;
  const matched = (part: Filter): boolean => matchedThen(game, sighting, part, frame);
  if (filter.kind === 'and') return filter.filters.every(matched);
  if (filter.kind === 'or') return filter.filters.some(matched);
  if (filter.kind === 'not') return !matched(filter.filter);
  if (filter.kind === 'status' && filter.status === 'faceDown') return sighting.faceDown === true;
  if (filter.kind === 'related' && filter.relation === 'controller')
    return matches(game, values.controller, filter.filter, frame);
  if (filter.kind !== 'has' || filter.quality === 'keyword') return matches(game, object, filter, frame);
  const { quality } = filter;
  return wordsOf(game, filter.words, frame).some((word) => hadWord(values, quality, word));
}

function asksForDeed(filter: Filter): boolean {
  if (filter.kind === 'and') return filter.filters.some(asksForDeed);
  if (filter.kind !== 'where') return filter.kind === 'did';
  const { condition } = filter;
  return (
    condition.kind === 'compare' &&
    condition.op.startsWith('>') &&
    typeof condition.amount === 'object' &&
    condition.amount.kind === 'history'
  );
}

const findsPlayersByDeed = perNode((filter: Filter) => asksForDeed(filter) && placesOf(filter).join() === 'players');

/** "An opponent who was dealt damage this turn" may have left the game since (800.4i). */
export function withFormerPlayers(game: Game, found: Entity[], filter: Filter, frame: Frame): Entity[] {
  for (const player of game.players) {
    if (player.lost && findsPlayersByDeed(filter) && matches(game, player, filter, frame)) found.push(player);
  }
  return found;
}
