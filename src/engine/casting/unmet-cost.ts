import type { Effect } from '../../model/effect.js';
import type { Selector } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import type { GameEvent } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames, nameOf, placeWords, plural, spelt } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { forbiddenBy } from '../query/rules.js';
import { candidates, placesOf, select } from '../query/select.js';
import { counterCount } from '../query/traits.js';

// Why a part of a cost other than mana cannot be paid. Each reason follows "alice cannot pay for Fling: ".

/** What it could be paid with. Nobody is asked. */
function poolOf(game: Game, what: Selector, frame: Frame): readonly Entity[] {
  if (what.kind === 'choose') return candidates(game, what.filter, frame);
  return what.kind === 'self' ? select(game, what, frame) : [];
}

function banOn(game: Game, events: readonly GameEvent[], deed: string): string | undefined {
  for (const event of events) {
    const ban = forbiddenBy(game, event);
    const who = event.subject ?? event.player;
    if (ban && who) return `${nameOf(game, who)} can't ${deed}, because of ${nameOf(game, ban.frame.source)}`;
  }
  return undefined;
}

function tooFew(game: Game, what: Selector, frame: Frame, deed: string, usable?: (entity: Entity) => boolean): string {
  const lack = `they do not have enough to ${deed}`;
  if (what.kind !== 'choose') return lack;
  const pool = poolOf(game, what, frame).filter((entity) => usable?.(entity) ?? true);
  const needed = countOf(game, what.min, frame);
  if (pool.length >= needed)
    return what.together ? `${lack} that go together as the cost asks` : `${lack} for the whole cost`;
  const [zone] = placesOf(what.filter);
  const where = zone && zone !== 'players' ? ` ${placeWords(zone)}` : '';
  // What fits in a library is not theirs to know.
  const have =
    pool.length === 0
      ? `nothing${where} fits`
      : `only ${zone === 'library' ? pool.length : listNames(game, pool)} will do`;
  return `${lack}. It takes ${needed}, and ${have}`;
}

function reasonFor(game: Game, action: Effect, frame: Frame): string | undefined {
  const { controller: player, source } = frame;
  switch (action.kind) {
    case 'payLife': {
      const amount = countOf(game, action.amount, frame);
      const ban = banOn(game, [{ type: 'lifeLost', player, amount }], 'lose life');
      return ban ?? `they do not have enough life. It takes ${amount}, and they have ${player.life}`;
    }
    case 'addCounters': {
      const { counter } = action;
      const pool = poolOf(game, action.on, frame);
      const events = pool.map(
        (subject): GameEvent => ({ type: 'countersAdded', subject, player, source, counter, amount: 1 }),
      );
      return (
        banOn(game, events, `get ${counter} counters`) ?? tooFew(game, action.on, frame, `put ${counter} counters on`)
      );
    }
    case 'removeCounters': {
      const { from, counter, amount } = action;
      const lack = 'they do not have enough counters to remove';
      const holder = from.kind === 'self' ? source : from.kind === 'you' ? player : undefined;
      if (!holder || counter === 'any' || amount === 'all') return lack;
      const wanted = plural(countOf(game, amount, frame), `${counter} counter`);
      return `${lack}. It takes ${wanted}, and ${nameOf(game, holder)} has ${counterCount(holder, counter)}`;
    }
    case 'tap':
    case 'untap': {
      const isReady = (entity: Entity): boolean =>
        entity.is === 'object' && entity.tapped === (action.kind === 'untap');
      return tooFew(game, action.what, frame, action.kind, isReady);
    }
    case 'move': {
      const { what, how, to } = action;
      const events = poolOf(game, what, frame).flatMap((subject): GameEvent[] =>
        subject.is === 'object'
          ? [{ type: 'zoneChanged', subject, player, source, from: subject.zone, to: to.zone, how }]
          : [],
      );
      const deed = how ?? (to.zone === 'exile' ? 'exile' : `put into a ${to.zone}`);
      return banOn(game, events, how === 'sacrifice' ? 'be sacrificed' : 'be moved') ?? tooFew(game, what, frame, deed);
    }
    case 'reveal':
      return tooFew(game, action.what, frame, 'reveal');
    case 'unattach':
      return 'there is nothing attached to unattach';
    default:
      return undefined;
  }
}

/** The cost that this is a part of, as its card words it. */
function costText(game: Game, action: Effect, { ability, source }: Frame): string | undefined {
  if (ability?.kind === 'activated') return /^([^:"]+):/.exec(ability.text)?.[1];
  const own = current(game, source).abilities.find((held) => someNode(held.ability, (node) => node === action));
  return own?.ability.text.replace(/^As an additional cost to cast [^,]+, |\.$/g, '');
}

export function whyUnmet(game: Game, action: Effect, frame: Frame): string {
  const reason = reasonFor(game, action, frame) ?? 'a part of it cannot be done';
  const cost = costText(game, action, frame);
  return cost ? `${reason}. The cost is "${spelt(game, cost, frame.source)}"` : reason;
}
