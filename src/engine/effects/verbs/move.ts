import { and, has, not, slot } from '../../../model/build.js';
import { NO_CHARACTERISTICS } from '../../../model/characteristics.js';
import { flatMap } from '../../../model/lists.js';
import type { Selector, Slot } from '../../../model/query.js';
import type { Destination } from '../../../model/verbs.js';
import { proposeMove } from '../../events/move.js';
import { shuffleList } from '../../game/chance.js';
import { type Proposal, proposal } from '../../game/event.js';
import { type Frame, withSlot } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log } from '../../game/log.js';
import { listNames, nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { activeEffects, controllerOf, current } from '../../layers/index.js';
import { countOf } from '../../query/amount.js';
import { canSelectApart, listsChoices, selectApart } from '../../query/apart.js';
import { amongChoosable } from '../../query/choosable.js';
import { linkExiled } from '../../query/links.js';
import { forbiddenBy } from '../../query/rules.js';
import { candidates, canSelect, selectObjects, selectPlayers } from '../../query/select.js';
import { isType } from '../../query/traits.js';
import { remarkOnExiledInstead } from '../../reasons/elsewhere.js';
import { remarkOnUnchoosable } from '../../reasons/on-choices.js';
import { remarkOnUnsacrificed } from '../../reasons/on-inaction.js';
import { whyUnattachable } from '../../reasons/on-obstacles.js';
import { anchorOf, isUntilMonarch } from '../returns.js';
import { addArrivalCounters, couldEnter, isPermanentFace, prepareEntering, type Terms, termsOf } from './arrival.js';
import { instruct } from './instruct.js';
import { seersOf } from './library.js';
import { depthOf, noteRandomOrder, orderForLibrary, rearrange } from './library-order.js';
import { eventsOf, inSteps, permanentsOf, type VerbOf, type VerbRules } from './plan.js';
import { sparingEntrants, withoutThoseLeftToDie } from './simultaneous.js';
import { asksForItsTokens } from './tokens.js';

/** The verbs that move an object only from one zone, and only for the player who has it there. */
const OWN_ZONE: Partial<Record<string, GameObject['zone']>> = {
  sacrifice: 'battlefield',
  discard: 'hand',
  mill: 'library',
};

/** Which of the players moves the object; none if the verb does not let them (701.21a). */
function moverOf(game: Game, object: GameObject, players: Player[], how?: string): Player | undefined {
  const holder = controllerOf(game, object);
  const zone = OWN_ZONE[how ?? ''];
  if (zone) return object.zone === zone && players.includes(holder) ? holder : undefined;
  return players.includes(holder) ? holder : players[0];
}

/** Why the rules keep an object from going there, if they do. */
function obstacle(game: Game, object: GameObject, to: Destination): [rule: string, reason: string] | undefined {
  if (object.kind === 'token' && object.zone !== 'battlefield')
    return ['111.8', 'it is a token that has left the battlefield'];
  if (to.zone !== 'battlefield' || to.faceDown) return undefined;
  const { card } = object;
  if (to.transformed) {
    const back = card?.layout === 'transform' || card?.layout === 'modal' ? card.faces[1] : undefined;
    if (!back) return ['712.14a', 'it is not a double-faced card'];
    return isPermanentFace(back) ? undefined : ['400.4a', 'its back face is an instant or a sorcery'];
  }
  return isPermanentFace(card?.whole ?? current(game, object).copiable)
    ? undefined
    : ['400.4a', 'it is an instant or a sorcery'];
}

function stays(game: Game, object: GameObject, rule: string, reason: string): undefined {
  // After "exiles it", "stays where it is" would read as if it had not been exiled.
  const where = object.zone === 'exile' ? 'in exile' : 'where it is';
  // A token is about to cease to exist (704.5d).
  const outcome = object.kind === 'token' ? 'cannot move again' : `stays ${where}`;
  log(game, 'notMoved', rule, `${nameOf(game, object)} ${outcome}: ${reason}.`);
}

interface Going {
  to: Destination;
  terms: Terms;
  controller?: Player | 'owner';
  depth?: number | 'bottom';
}

function going(game: Game, to: Destination, frame: Frame): Going {
  const controller =
    to.controller === 'owner' ? 'owner' : to.controller && selectPlayers(game, to.controller, frame)[0];
  return { to, terms: termsOf(game, to, frame), controller, depth: depthOf(game, to, frame) };
}

function proposeGoing(game: Game, object: GameObject, way: Going, fields: Partial<Proposal>): Proposal | undefined {
  const { to, terms, depth } = way;
  const blocked = obstacle(game, object, to);
  if (blocked) return stays(game, object, ...blocked);
  const controller = way.controller === 'owner' ? object.owner : (way.controller ?? fields.player);
  const event = proposeMove(game, object, to.zone, fields, controller);
  if (to.zone === 'battlefield') {
    const { source } = fields;
    if (source && current(game, source).abilities.some(({ ability }) => asksForItsTokens(ability)))
      event.result.createdBy = source;
    if (prepareEntering(game, event, terms)) return event;
    if (terms.host === undefined) return stays(game, object, '303.4g', 'it has nothing to enchant');
    const reason = terms.host
      ? whyUnattachable(game, event.result, terms.host)[0]
      : 'what it would enchant is not there';
    return stays(game, object, '303.4i', reason);
  }
  if (depth !== undefined) event.arrival = { ...event.arrival, depth };
  if (object.merged && (to.order === 'random' || to.order === 'shuffled'))
    event.arrival = { ...event.arrival, order: to.order };
  if (to.faceDown) Object.assign(event.result, { faceDown: NO_CHARACTERISTICS, seenBy: seersOf(game, object) }); // 406.3
  addArrivalCounters(event, terms);
  return event;
}

/** What arrived by a move: of a melded or merged permanent, each of its cards (712.21c, 730.3c). */
function arrivalsOf({ subject, result }: Proposal): GameObject[] {
  const others = subject?.is === 'object' ? subject.gone?.alsoBecame : undefined;
  return result ? [result, ...(others ?? [])] : [];
}

function awaitReturn(game: Game, moves: readonly Proposal[], until: GameObject, untilRivalOf?: Player): void {
  for (const to of new Set(moves.flatMap(({ from }) => from ?? []))) {
    const objects = moves.filter(({ from }) => from === to).flatMap(arrivalsOf);
    game.returns.push({ objects, to, until, untilRivalOf });
  }
}

/** What causes a move. Nothing does if a player pays with it for a special action or an ability of another's permanent. */
function causeOf(game: Game, { source, controller, ability }: Frame): GameObject | undefined {
  const isUnforced = ability !== undefined && !game.run.resolving && !game.run.replacing;
  return isUnforced && controllerOf(game, source) !== controller ? undefined : source;
}

function canMove(game: Game, entity: Entity, verb: VerbOf<'move'>, players: Player[], frame: Frame): boolean {
  if (!isObject(entity) || obstacle(game, entity, verb.to)) return false;
  const player = moverOf(game, entity, players, verb.how);
  const event = {
    subject: entity,
    player,
    source: causeOf(game, frame),
    from: entity.zone,
    to: verb.to.zone,
    how: verb.how,
  };
  if (!player) return false;
  if (verb.to.zone === 'battlefield') return couldEnter(game, entity, verb.to, player, frame);
  return !forbiddenBy(game, { type: 'zoneChanged', ...event });
}

/** What is to move, once replacement effects have had their say in how many cards are milled. */
function asInstructed(game: Game, { what, how }: VerbOf<'move'>, player: Player | undefined, frame: Frame): Selector {
  if (how !== 'mill' || what.kind !== 'top' || !player) return what;
  return { ...what, count: instruct(game, how, { player, source: frame.source }, countOf(game, what.count, frame)) };
}

/** How many must move for "if you do": all that were asked for, and none of an empty hand (118.12). */
function neededToCount(game: Game, what: Selector, found: number, frame: Frame): number {
  if (what.kind === 'all') return Math.min(found, 1);
  if (what.kind === 'top') return Math.max(countOf(game, what.count, frame), 1);
  return what.kind === 'choose' ? Math.max(countOf(game, what.min, frame), 1) : 1;
}

const PICKED: Slot = 'picked';

function objectsToMove(game: Game, what: Selector, frame: Frame, usable?: (entity: Entity) => boolean): GameObject[] {
  if (!listsChoices(what)) return amongChoosable(game, what, frame, usable, (it) => selectObjects(game, it, frame));
  const entities = selectApart(game, what.of, frame, usable);
  return withSlot(frame, PICKED, { entities }, () => selectObjects(game, slot(PICKED), frame));
}

const neverEntered = (entity: Entity): boolean => isObject(entity) && entity.entering === true;

export const move: VerbRules<'move'> = {
  plan(game, verb, frame) {
    const { to, how } = verb;
    const anchor = verb.until && anchorOf(game, verb.until, frame);
    if (anchor === null) {
      const rule = frame.ability?.kind === 'triggered' ? '610.3b' : '610.3a';
      const spared = verb.what.kind === 'slot' ? permanentsOf(game, verb.what, frame) : [];
      const stay = spared.length > 0 ? `, so ${listNames(game, spared)} ${spared.length > 1 ? 'stay' : 'stays'}` : '';
      log(
        game,
        'notMoved',
        rule,
        `Nothing moves: ${nameOf(game, frame.source)} has already left the battlefield${stay}.`,
      );
      return inSteps(() => ({ entities: [], done: false }));
    }
    const players = selectPlayers(game, verb.player, frame);
    const mayBeBarred = to.zone === 'battlefield' || activeEffects(game, 'forbid').length > 0;
    const meant = objectsToMove(
      game,
      sparingEntrants(game, asInstructed(game, verb, players[0], frame), frame),
      frame,
      mayBeBarred ? (entity) => canMove(game, entity, verb, players, frame) : undefined,
    );
    let objects = meant.filter((object) => moverOf(game, object, players, how));
    if (objects.length === 0 && how === 'sacrifice') remarkOnUnsacrificed(game, verb.what, meant, players);
    if (meant.length === 0) remarkOnExiledInstead(game, verb.what, frame);
    objects = withoutThoseLeftToDie(game, objects, frame);
    if (to.zone === 'library') objects = orderForLibrary(game, objects, to, players[0], frame);
    else if (to.order === 'random') shuffleList(game, objects);
    const needed = neededToCount(game, verb.what, objects.length, frame);
    const way = going(game, to, frame);
    const within = to.zone === 'library' ? objects.filter((object) => object.zone === 'library') : [];
    // Only a card in exile can be put into the zone that it is in (400.8).
    const moving = objects.filter((object) => object.zone !== to.zone || to.zone === 'exile');
    // Each card put on top covers the one before it.
    if (to.zone === 'library' && way.depth !== 'bottom') moving.reverse();
    // Nothing else in the log says that the search itself did not move what it found.
    const because = game.run.replacing?.event.how === 'find' ? `of ${nameOf(game, frame.source)}` : undefined;
    const events = flatMap(moving, (object) => {
      const player = moverOf(game, object, players, how);
      return proposeGoing(game, object, way, { player, source: causeOf(game, frame), how, because }) ?? [];
    });
    return {
      events,
      finish(happened) {
        const moves = happened.filter(
          ({ type, subject }) => type === 'zoneChanged' && moving.some((each) => each === subject),
        );
        // A card is sacrificed, discarded or milled wherever it ends up.
        // One that is exiled in place of going to a graveyard is still found (400.7j).
        const isFound = (zone?: string): boolean => zone === to.zone || (to.zone === 'graveyard' && zone === 'exile');
        const arrived = OWN_ZONE[how ?? ''] ? moves : moves.filter((event) => isFound(event.to));
        if (to.being)
          game.lasting = game.lasting.filter(
            ({ node, affected }) => node !== to.being || !affected?.some(neverEntered),
          );
        rearrange(
          game,
          within,
          way.depth ?? 0,
          to.order === 'random' || to.order === 'shuffled' ? '608.2c' : undefined,
        );
        if (to.zone === 'library' && to.order === 'random' && way.depth !== 'bottom')
          noteRandomOrder(game, [...within, ...flatMap(arrived, ({ result }) => result ?? [])]);
        for (const card of flatMap(arrived, arrivalsOf))
          if (card.zone === 'exile' && !card.exiledWith) linkExiled(game, card, frame);
        if (anchor)
          awaitReturn(game, arrived, anchor, verb.until && isUntilMonarch(verb.until) ? frame.controller : undefined);
        const entities = [...flatMap(arrived, ({ subject }) => subject ?? []), ...within];
        return {
          entities,
          done: moves.length + within.length >= needed,
        };
      },
    };
  },
  can(game, verb, frame) {
    const players = selectPlayers(game, verb.player, frame);
    const usable = (entity: Entity): boolean => canMove(game, entity, verb, players, frame);
    const { what } = verb;
    return listsChoices(what) ? canSelectApart(game, what.of, frame, usable) : canSelect(game, what, frame, usable);
  },
};

const DESTRUCTIBLE = not(has('keyword', 'indestructible'));

/** A player cannot choose to destroy what cannot be destroyed (608.2d). */
function destructible(game: Game, what: Selector, frame: Frame): Selector {
  if (what.kind !== 'choose' || what.by === 'random') return what;
  const filter = and(what.filter, DESTRUCTIBLE);
  remarkOnUnchoosable(game, frame, candidates(game, what.filter, frame), candidates(game, filter, frame));
  return { ...what, filter };
}

export const destroy: VerbRules<'destroy'> = {
  plan(game, { what, noRegeneration: barred }, frame) {
    // What is destroyed in another's place is destroyed by whatever would have destroyed that one (614.6, 702.89a).
    const replaced = game.run.replacing?.event;
    const { source, player } =
      replaced?.type === 'destroyed' ? replaced : { source: frame.source, player: frame.controller };
    const doomed = permanentsOf(game, destructible(game, what, frame), frame);
    return eventsOf(
      'destroyed',
      doomed.map((subject) => {
        const noRegeneration = barred === 'creatures' ? isType(game, subject, 'Creature') || undefined : barred;
        return proposal({ type: 'destroyed', subject, source, player, noRegeneration });
      }),
    );
  },
};

export const counter: VerbRules<'counter'> = {
  plan(game, { what, to }, frame) {
    const { source, controller: player } = frame;
    const way = to && going(game, to, frame);
    const events = selectObjects(game, what, frame)
      .filter((object) => object.zone === 'stack')
      .map((subject): Proposal => {
        const fields = { player, source, how: 'counter' };
        const elsewhere = way && subject.kind !== 'ability' ? proposeGoing(game, subject, way, fields) : undefined;
        return proposal({ type: 'countered', subject, source, player, move: elsewhere });
      });
    return eventsOf('countered', events);
  },
};
