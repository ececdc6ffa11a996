import { flatMap } from '../../model/lists.js';
import { eventSlot, type Filter, type Selector } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import { type Place, ZONES } from '../../model/zones.js';
import { borrows } from '../game/acquired.js';
import { askNumber, pickEntities } from '../game/ask.js';
import { pickAtRandom } from '../game/chance.js';
import { choiceWords, withRuleOfVerb } from '../game/choice-words.js';
import { type Frame, PAID_WITH_ITSELF } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { spend, warn } from '../game/log.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import { type Entity, type GameObject, isObject, isPlayer } from '../game/object.js';
import { outsideCards } from '../game/outside.js';
import { inApnapOrder, opponentsOf, sameTeam } from '../game/players.js';
import { Refusal } from '../game/refusal.js';
import { current } from '../layers/index.js';
import { remarkOnChosen, remarkOnNoRest, remarkOnShortfall, remarkOnShortPile } from '../reasons/on-choices.js';
import { noteChoice } from '../reasons/procedures.js';
import { chooseSource } from '../replacement/source.js';
import { whyNotAmong } from '../stack/misfit.js';
import { isTheActivePlayer, oneActivePlayer } from './active-player.js';
import { countOf } from './amount.js';
import { matches } from './filter.js';
import { eventsIn } from './history.js';
import { pickJointly, someJointChoice } from './jointly.js';
import { isLinkedTo, linkedChoice } from './links.js';
import { withFormerPlayers } from './looking-back.js';
import { eventMatches } from './pattern.js';
import { relativesOf } from './relations.js';
import { isPresent } from './traits.js';

type Choose = Extract<Selector, { kind: 'choose' }>;

/** What an object has become through the moves that the ability may follow (400.7). */
export function followed(frame: Frame, entity: Entity): Entity {
  let now = entity;
  while (now.is === 'object' && now.gone?.became && frame.followed?.includes(now)) now = now.gone.became;
  return now;
}

/** What an ability has put onto the battlefield or cast is read there; all else as it last was (608.2h). */
function seen(frame: Frame, entity: Entity): Entity {
  const now = followed(frame, entity);
  return now.is === 'object' && (now.zone === 'battlefield' || now.zone === 'stack') ? now : entity;
}

const EVERYWHERE: readonly Place[] = ['players', ...ZONES];

/** The only places where a filter can match. */
export const placesOf: (filter: Filter) => readonly Place[] = perNode((filter: Filter): readonly Place[] => {
  if (filter.kind === 'in') return filter.places;
  if (filter.kind !== 'and' && filter.kind !== 'or') return EVERYWHERE;
  const parts = filter.filters.map(placesOf);
  const places = EVERYWHERE.filter((place) =>
    filter.kind === 'and' ? parts.every((part) => part.includes(place)) : parts.some((part) => part.includes(place)),
  );
  // Only a filter that names it looks outside the game (400.11c).
  return parts.some((part) => part.includes('outside')) ? [...places, 'outside'] : places;
});

/** Everything that matches now. */
export function candidates(game: Game, filter: Filter, frame: Frame): Entity[] {
  const found: Entity[] = [];
  const search = (list: readonly Entity[]): void => {
    spend(game, list.length >> 6);
    for (const entity of list) if (isPresent(entity) && matches(game, entity, filter, frame)) found.push(entity);
  };
  for (const place of placesOf(filter)) {
    if (place === 'players') search(inApnapOrder(game));
    else if (place === 'battlefield' || place === 'stack') search(game[place]);
    else if (place === 'outside') for (const player of game.players) search(outsideCards(game, player));
    else for (const player of game.players) search(player[place]);
  }
  return found;
}

function choose(game: Game, selector: Choose, frame: Frame): Entity[] {
  const pool = candidates(game, selector.filter, frame);
  const { spared } = game.run;
  if (spared) pool.sort((first, second) => Number(spared.has(first)) - Number(spared.has(second)));
  const min = countOf(game, selector.min, frame);
  const max = selector.max === undefined ? pool.length : countOf(game, selector.max, frame);
  const { source } = frame;
  if (selector.by === 'random') {
    if (pool.length < min) remarkOnShortfall(game, frame, selector.filter, [pool.length, min]);
    const prompt = `How many does ${nameOf(game, source)} take at random?`;
    const asking = { player: frame.controller, kind: 'number', rule: '608.2d', prompt, source };
    const most = Math.min(max, pool.length);

    const drawn = pickAtRandom(game, pool, askNumber(game, asking, Math.min(min, most), most, most), source);
    noteChoice(game, frame, undefined, drawn, pool.length);
    return drawn;
  }
  const { what, rule, isPlain } = choiceWords(game, frame, selector.filter, pool, min, max);
  const choosers = (pool.length > 0 ? selectChoosers : selectPlayers)(game, selector.by, frame);
  if (pool.length < min) remarkOnShortfall(game, frame, selector.filter, [pool.length, min], choosers[0]);
  const picks = choosers.flatMap((player) => {
    const prompt = `Choose ${what} for ${nameOf(game, source)}${isPlain ? '.' : quotedText(game, frame)}`;
    const whyNot = (named: string) => withRuleOfVerb(whyNotAmong(game, named, selector.filter, frame), what, frame);
    const asking = { player, kind: 'choose', rule, prompt, source, whyNot };
    const picked = pickJointly(game, asking, pool, { min, max, together: selector.together }, frame);
    if (pool.length > 0 && max > 0) remarkOnChosen(game, frame, player, picked, min);
    if (min > 0 && pool.length === min && player !== frame.controller) remarkOnNoRest(game, frame, player, picked);
    if (min > 0) noteChoice(game, frame, player, picked, pool.length);
    return picked;
  });
  return [...new Set(picks)];
}

function pileOf(
  game: Game,
  { zone, filter }: Extract<Selector, { kind: 'top' }>,
  player: Player,
  frame: Frame,
): GameObject[] {
  return filter ? player[zone].filter((card) => matches(game, card, filter, frame)) : player[zone];
}

function topCards(game: Game, selector: Extract<Selector, { kind: 'top' }>, frame: Frame): GameObject[] {
  const count = countOf(game, selector.count, frame);
  if (count === 0) return [];
  return selectPlayers(game, selector.of, frame).flatMap((player) => {
    const pile = pileOf(game, selector, player, frame);
    if (pile.length < count) remarkOnShortPile(game, frame, player, selector.zone, pile.length);
    const fromStart = (selector.zone === 'library') !== (selector.bottom === true);
    const cards = fromStart ? pile.slice(0, count) : pile.slice(-count).reverse();
    if (selector.zone === 'library') noteLibraryOrderUsed(game, player, cards);
    return cards;
  });
}

/** A result is about to depend on the order of a library, or on these cards' places in it: warns if a shuffle fixed that. */
export function noteLibraryOrderUsed(game: Game, player: Player, cards?: readonly GameObject[]): void {
  const shuffled = game.run.fixedShuffles?.get(player);
  if (!shuffled || cards?.every((card) => !shuffled.includes(card))) return;
  if (player.library.every(({ card }) => card === player.library[0]?.card)) return;
  const detail = `${player.id}'s library was shuffled with no seed, so it kept its order, and the result depends on it.`;
  warn(game, { code: 'shuffle_order', detail });
}

/** The card that the ability has put onto the battlefield, as it was before that. */
function beforeEntering(frame: Frame, entity: Entity): Entity {
  if (entity.is !== 'object' || !frame.followed?.includes(entity)) return entity;
  const next = entity.gone?.became;
  return next && next.zone !== 'battlefield' ? beforeEntering(frame, next) : entity;
}

function among(game: Game, { of, filter }: Extract<Selector, { kind: 'among' }>, frame: Frame): Entity[] {
  const places = placesOf(filter);
  const asItWas = places.every((place) => place === 'battlefield' || place === 'stack');
  const fits = (entity: Entity): boolean => matches(game, entity, filter, frame);
  const result = frame.followed && of.kind === 'slot' ? frame.slots.get(of.slot) : undefined;
  // What was done "this way" stays done to that permanent or card, whatever it has since entered as.
  if (result?.done !== undefined && result.entities) {
    if (asItWas)
      return result.entities
        .map((entity) => (entity.is === 'object' && entity.zone === 'battlefield' ? entity : seen(frame, entity)))
        .filter(fits);
    if (places.length === EVERYWHERE.length)
      return result.entities.flatMap((entity) => (fits(beforeEntering(frame, entity)) ? followed(frame, entity) : []));
  }
  const entities = select(game, of, frame);
  return (asItWas ? entities : entities.map((entity) => followed(frame, entity))).filter(fits);
}

/** To read from. An object that has left its zone is there as its last known information. Asks for a `choose`. */
export function select(game: Game, selector: Selector, frame: Frame): readonly Entity[] {
  switch (selector.kind) {
    case 'self':
      return [seen(frame, frame.source)];
    case 'you':
      return [frame.controller];
    case 'slot': {
      const entities = frame.slots.get(selector.slot)?.entities ?? [];
      return frame.followed ? entities.map((it) => (selector.asCard ? beforeEntering : seen)(frame, it)) : entities;
    }
    case 'grantor':
      if (frame.grant?.frame.ability && borrows(frame.grant.frame.ability)) {
        const detail = 'An ability that names the object which granted it cannot be gained by a third object.';
        throw new Refusal('unsupported_card', detail);
      }
      return [frame.grant?.frame.source ?? frame.source.createdBy ?? []].flat();
    case 'all':
      if (game.format === 'twoHeadedGiant' && isTheActivePlayer(selector.filter)) return oneActivePlayer(game, frame);
      return withFormerPlayers(game, candidates(game, selector.filter, frame), selector.filter, frame);
    case 'choose':
      return choose(game, selector, frame);
    case 'damageSource':
      return chooseSource(game, selector, frame);
    case 'top':
      return topCards(game, selector, frame);
    case 'related': {
      const from = select(game, selector.of, frame);
      if (from.length === 1 && from[0]) {
        const relatives = relativesOf(game, from[0], selector.relation);
        if (selector.relation === 'chosen' && from[0] === frame.source)
          return linkedChoice(game, frame)?.entities ?? [];
        if (selector.relation === 'exiled') return relatives.filter((card) => isLinkedTo(game, frame, card));
        return frame.followed && selector.relation === 'host' ? relatives.map((host) => seen(frame, host)) : relatives;
      }
      return [...new Set(from.flatMap((entity) => relativesOf(game, entity, selector.relation)))];
    }
    case 'hostInBlock':
      // A trigger that was written by hand, or stored without the slot, has only the present host to go by.
      return frame.slots.get(eventSlot('host'))?.entities ?? relativesOf(game, frame.source, 'host');
    case 'among':
      return among(game, selector, frame);
    case 'past': {
      const history = eventsIn(game, selector.period);
      const [last] = selector.before ? select(game, selector.before, frame) : [];
      const end = history.findIndex(
        (event) => last && event.type === selector.event.type && event[selector.role] === last,
      );
      const events = history
        .slice(0, end < 0 ? undefined : end)
        .filter((event) => eventMatches(game, event, selector.event, frame));
      return [...new Set(events.flatMap((event) => event[selector.role] ?? []))];
    }
    case 'union':
      return [...new Set(selector.of.flatMap((part) => select(game, part, frame)))];
  }
}

/** To act on: only what is still there. */
export function selectLive(game: Game, selector: Selector, frame: Frame): Entity[] {
  const entities = select(game, selector, frame);
  // It finds "the sacrificed creature" (400.7j), but its own name still means the permanent, which is gone (201.5).
  const follows = frame.followed && !(selector.kind === 'self' && frame.slots.has(PAID_WITH_ITSELF));
  return (follows ? flatMap(entities, (entity) => allFollowed(frame, entity)) : entities).filter(isPresent);
}

export const selectObjects = (game: Game, selector: Selector, frame: Frame): GameObject[] =>
  selectLive(game, selector, frame).filter(isObject);

/** In APNAP order. */
export function selectPlayers(game: Game, selector: Selector, frame: Frame): Player[] {
  const players = selectLive(game, selector, frame).filter(isPlayer);
  return players.length < 2 ? players : inApnapOrder(game).filter((player) => players.includes(player));
}

/** Who makes a choice. For a player who has left, the controller names another, an opponent if that one was (800.4g). */
export function selectChoosers(game: Game, selector: Selector, frame: Frame): Player[] {
  const present = selectPlayers(game, selector, frame);
  if (present.length > 0 || selector.kind === 'choose') return present;
  const { controller: player, source } = frame;
  const absent = select(game, selector, frame).find(isPlayer);
  if (!absent || player.lost) return [];
  const opponents = sameTeam(player, absent) ? [] : opponentsOf(game, player);
  const prompt = `Choose who chooses for ${nameOf(game, source)} in place of ${absent.id}, who has left the game.`;
  const asking = { player, kind: 'chooser', rule: '800.4g', prompt, source };
  return pickEntities(game, asking, opponents.length > 0 ? opponents : inApnapOrder(game), 1, 1);
}

/** Whether it finds as many as it asks for, counting only those that are `usable`. It asks nothing. */
export function canSelect(
  game: Game,
  selector: Selector,
  frame: Frame,
  usable: (entity: Entity) => boolean = () => true,
): boolean {
  switch (selector.kind) {
    case 'choose': {
      const { filter, together } = selector;
      const pool = candidates(game, filter, frame).filter(usable);
      const min = countOf(game, selector.min, frame);
      if (!together) return pool.length >= min;
      const max = countOf(game, selector.max ?? pool.length, frame);
      return (someJointChoice(game, pool, { min, max, together }, frame)?.length ?? -1) >= min;
    }
    case 'top': {
      const count = countOf(game, selector.count, frame);
      return selectPlayers(game, selector.of, frame).every(
        (player) => pileOf(game, selector, player, frame).length >= count,
      );
    }
    case 'union':
      return selector.of.every((part) => canSelect(game, part, frame, usable));
    case 'all':
    case 'damageSource':
    case 'among':
    case 'past':
      return true;
    default:
      return selectLive(game, selector, frame).some(usable);
  }
}

/** What follows a merged permanent finds each of its cards (730.3c). */
export function allFollowed(frame: Frame, entity: Entity): Entity[] {
  const now = followed(frame, entity);
  const others = now !== entity && entity.is === 'object' ? (entity.gone?.alsoBecame ?? []) : [];
  return [now, ...others.map((other) => followed(frame, other))];
}

/** The text that asks for a choice, to end a prompt with. */
export function quotedText(game: Game, { ability, source }: Frame): string {
  const spellText = (): string =>
    current(game, source)
      .abilities.flatMap((held) => (held.ability.kind === 'spell' ? held.ability.text : []))
      .join(' ');
  const text = spelt(game, ability?.text ?? spellText(), source);
  return text ? `: ${inQuotes(text)}` : '.';
}
