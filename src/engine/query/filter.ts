import type { Role } from '../../model/event.js';
import type { Comparator, Filter, Quality, Selector, Status } from '../../model/query.js';
import { EACH } from '../../model/query.js';
import { isAbilityOfKind, isManaAbility, isManaTrigger } from '../casting/ability-kinds.js';
import { canAttach, suits } from '../events/attach.js';
import type { GameEvent } from '../game/event.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { glance, warn } from '../game/log.js';
import type { Entity, GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { requireSupport } from '../game/support.js';
import { cardWithInset } from '../layers/copy.js';
import { current } from '../layers/index.js';
import { remarkOnLackingSubtype } from '../reasons/on-subtypes.js';
import { remarkOnBeingCommander } from '../reasons/on-terms.js';
import { remarkOnCommander, remarkOnWord } from '../reasons/on-traits.js';
import { remarkOnTokenType } from '../reasons/why-fitting.js';
import { amountOf, statOf } from './amount.js';
import { holds } from './condition.js';
import { eventsIn } from './history.js';
import { eventMatches } from './pattern.js';
import { attackOf, isAloneInCombat, relativesOf } from './relations.js';
import { rulesFor } from './rules.js';
import { allFollowed, followed, select } from './select.js';
import { hasKeyword, hasSubtype, isPresent } from './traits.js';
import { wordsOf } from './words.js';

export function compares(left: number, op: Comparator, right: number): boolean {
  switch (op) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '=':
      return left === right;
    case '>=':
      return left >= right;
    case '>':
      return left > right;
  }
}

function objectHasStatus(game: Game, object: GameObject, status: Status): boolean {
  switch (status) {
    case 'tapped':
      return object.tapped;
    case 'faceDown':
      return object.faceDown !== undefined;
    case 'transformed':
      // A merged permanent never is (701.27g).
      return (
        object.face === 1 && !object.merged && (object.card?.layout === 'transform' || object.card?.layout === 'modal')
      );
    case 'doubleFaced':
      return ['transform', 'modal', 'meld'].includes(object.card?.layout ?? '');
    case 'token':
      return (object.topKind ?? object.kind) === 'token'; // 730.2d
    case 'card':
      // What replaces the move of a card applies to those in a merged token too (730.3e).
      return (
        object.kind === 'card' ||
        object.kind === 'unknown' ||
        object.merged?.some(({ kind }) => kind === 'card') === true
      );
    case 'commander':
      if (object.commanderCasts === undefined) return false;
      remarkOnCommander(game, object);
      remarkOnBeingCommander(game, object);
      return true;
    case 'spell':
      return object.zone === 'stack' && object.kind !== 'ability';
    case 'resolving':
      return game.run.resolving === object || game.run.whatIf === object;
    case 'activatedAbility':
      return object.kind === 'ability' && object.item?.frame.ability?.kind === 'activated';
    case 'triggeredAbility':
      return object.kind === 'ability' && object.item?.frame.ability?.kind === 'triggered';
    case 'attacking':
      return object.gone ? object.gone.was.inCombat === 'attacking' : attackOf(game, object) !== undefined;
    case 'blocking':
      return object.gone ? object.gone.was.inCombat === 'blocking' : (game.combat?.blockers.includes(object) ?? false);
    case 'alone':
      return object.gone ? object.gone.was.wasAlone === true : isAloneInCombat(game, object);
    case 'blocked':
      return attackOf(game, object)?.blocked === true;
    case 'unblocked':
      return attackOf(game, object)?.blocked === false;
    case 'summoningSick':
      return object.summoningSick && !hasKeyword(game, object, 'haste');
    case 'prepared':
      return object.prepared !== undefined;
    case 'goaded':
    case 'unableToCrew':
      return rulesFor(game, status, object).length > 0;
    case 'hasX':
      if (object.item?.frame.ability?.kind === 'activated') {
        const { mana, writtenAsX } = object.item.frame.ability.cost;
        return writtenAsX === true || (mana?.x ?? 0) > 0;
      }
      return (current(game, object).manaCost?.x ?? 0) > 0;
    case 'hasAdventure':
      return cardWithInset(object, current(game, object).copiable)?.faces[1]?.subtypes.includes('Adventure') === true;
    case 'hasAbilities':
      return current(game, object).abilities.length > 0;
    case 'hasManaAbility':
    case 'hasNonmanaAbility':
      requireSupport(game, object, true);
      return current(game, object).abilities.some(
        ({ ability }) => ability.kind === 'activated' && isManaAbility(ability) === (status === 'hasManaAbility'),
      );
    case 'hasManaTrigger':
      requireSupport(game, object, true);
      return current(game, object).abilities.some(
        ({ ability }) => ability.kind === 'triggered' && isManaTrigger(ability),
      );
    case 'activePlayer':
    case 'monarch':
    case 'initiative':
      return false;
  }
}

function hasStatus(game: Game, entity: Entity, status: Status): boolean {
  if (entity.is === 'object') return objectHasStatus(game, entity, status);
  if (status === 'monarch' || status === 'initiative') return game[status] === entity;
  return status === 'activePlayer' && isActive(game, entity);
}

export function hasWord(game: Game, entity: Entity, quality: Quality, word: string): boolean {
  const ability = entity.is === 'object' && entity.kind === 'ability' ? entity.item?.frame.ability : undefined;
  if (quality === 'keyword') return ability ? isAbilityOfKind(ability, word) : hasKeyword(game, entity, word);
  if (entity.is === 'player') return false;
  if (quality !== 'type' || entity.zone !== 'battlefield') remarkOnWord(game, entity, quality, word);
  const now = current(game, entity);
  switch (quality) {
    case 'name':
      // A split card has both its names (709.4a).
      return word !== '' && (now.name === word || now.name.split(' // ').includes(word));
    case 'color':
      return now.colors.includes(word);
    case 'supertype':
      return now.supertypes.includes(word);
    case 'type':
      return now.types.includes(word);
    case 'subtype':
      if (hasSubtype(game, entity, word)) {
        if (entity.kind === 'card' && now.types.includes('Artifact')) remarkOnTokenType(game, entity, word);
        return true;
      }
      if (game.run.resolving || game.run.replacing) remarkOnLackingSubtype(game, entity, word);
      return false;
  }
}

/** A target that has left is ignored (115.9b), unless the question is what else was chosen (115.9c). */
const isLostTarget = (spell: Entity, target: Entity, wanted: Filter): boolean =>
  !isPresent(target) && isPresent(spell) && wanted.kind !== 'not';

function isAmong(game: Game, entity: Entity, what: Selector, frame: Frame): boolean {
  if (what.kind === 'you') return entity === frame.controller;
  if (what.kind === 'all') return matches(game, entity, what.filter, frame);
  if (what.kind === 'self' && !frame.followed && !frame.source.entering) return entity === frame.source;
  const among =
    what.kind === 'self'
      ? [frame.source]
      : what.kind === 'slot'
        ? (frame.slots.get(what.slot)?.entities ?? [])
        : select(game, what, frame);
  if (among.includes(entity)) return true;
  // To a permanent that is entering, the spell that it was is not "another" spell.
  if (
    what.kind === 'self' &&
    frame.source.entering &&
    entity.id === frame.source.id &&
    entity.is === 'object' &&
    entity.zone === 'stack' &&
    !entity.gone
  )
    return true;
  if (!frame.followed) return false;
  const now = followed(frame, entity);
  return among.some((other) => allFollowed(frame, other).includes(now));
}

/** A permanent knows how the spell that it was came to be cast (400.7d). */
function tookPart(entity: Entity, event: GameEvent, role: Role): boolean {
  const part = event[role];
  if (part === entity) return true;
  const wasCast = event.type === 'spellCast' && entity.is === 'object' && entity.zone === 'battlefield';
  return wasCast && part?.is === 'object' && part.gone?.became === entity;
}

/** Whether a filter asks what a card is, and not only where or whose. */
function examines(filter: Filter): boolean {
  if (filter.kind === 'not') return examines(filter.filter);
  if (filter.kind === 'and' || filter.kind === 'or') return filter.filters.some(examines);
  return filter.kind === 'has' || filter.kind === 'stat';
}

/** Face down on the battlefield, a card is a 2/2 creature whatever it is (708.2a). */
export const isUnknown = ({ kind, faceDown, zone }: GameObject): boolean =>
  kind === 'unknown' && !(faceDown && zone === 'battlefield');

/** An unknown card matches no description, positive or negative. */
export function examineUnknown(game: Game, card: GameObject): false {
  const detail = `An unknown card in ${card.owner.id}'s ${card.zone} was examined, and taken to match nothing.`;
  warn(game, { code: 'unknown_card_examined', detail });
  return false;
}

export function matches(game: Game, entity: Entity, filter: Filter, frame: Frame): boolean {
  glance(game);
  const unknown = entity.is === 'object' && isUnknown(entity);
  switch (filter.kind) {
    case 'and':
      // Where and whose come first, so that only the cards that are really looked at warn.
      if (unknown && filter.filters.some((part) => !examines(part) && !matches(game, entity, part, frame)))
        return false;
      for (const part of filter.filters) if (!matches(game, entity, part, frame)) return false;
      return true;
    case 'or':
      for (const part of filter.filters) if (matches(game, entity, part, frame)) return true;
      return false;
    case 'not':
      return unknown && examines(filter) ? examineUnknown(game, entity) : !matches(game, entity, filter.filter, frame);
    case 'in':
      return filter.places.includes(entity.is === 'player' ? 'players' : entity.zone);
    case 'is':
      return isAmong(game, entity, filter.what, frame);
    case 'has':
      if (unknown) return examineUnknown(game, entity);
      for (const word of wordsOf(game, filter.words, frame))
        if (hasWord(game, entity, filter.quality, word)) return true;
      return false;
    case 'status':
      return hasStatus(game, entity, filter.status);
    case 'related':
      // The commonest of all, as in "you control".
      if (filter.relation === 'controller' && entity.is === 'object')
        return matches(game, current(game, entity).controller, filter.filter, frame);
      for (const other of relativesOf(game, entity, filter.relation)) {
        if (filter.relation === 'targets' && isLostTarget(entity, other, filter.filter)) continue;
        if (matches(game, other, filter.filter, frame)) return true;
      }
      return false;
    case 'stat': {
      if (unknown) return examineUnknown(game, entity);
      const value = statOf(game, entity, filter.stat, frame);
      return value !== undefined && compares(value, filter.op, amountOf(game, filter.to, frame));
    }
    case 'did':
      return eventsIn(game, filter.period).some(
        (event) => tookPart(entity, event, filter.role) && eventMatches(game, event, filter.event, frame),
      );
    case 'cast': {
      const from = entity.is === 'object' ? entity.cast?.from : undefined;
      return from !== undefined && (filter.from?.includes(from) ?? true);
    }
    case 'thisAbility': {
      const own = entity.is === 'object' ? entity.item?.frame : undefined;
      return own !== undefined && own.ability === frame.ability && own.source === frame.source;
    }
    case 'canHost':
      return select(game, filter.what, frame).some(
        (it) => it.is === 'object' && (filter.now ? canAttach : suits)(game, it, entity),
      );
    case 'doer':
      return frame.slots.get(filter.slot)?.doers?.includes(entity) ?? false;
    case 'where':
      return withSlot(frame, EACH, { entities: [entity] }, () => holds(game, filter.condition, frame));
  }
}
