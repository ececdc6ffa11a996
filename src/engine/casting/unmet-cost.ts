import type { Gathering } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import type { Selector } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import type { GameEvent } from '../game/event.js';
import { wantedBy } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { counted, inQuotes, listNames, listWords, nameOf, placeWords, plural, spelt } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { forbiddenBy } from '../query/rules.js';
import { candidates, placesOf, select } from '../query/select.js';
import { counterCount } from '../query/traits.js';
import { isUndefinedFor } from '../query/words.js';
import { worths } from './gather.js';

// Why a part of a cost other than mana cannot be paid. Each reason follows "alice cannot pay for Fling: ".

/** What it could be paid with. Nobody is asked. */
function poolOf(game: Game, what: Selector, frame: Frame): readonly Entity[] {
  if (what.kind === 'choose') return candidates(game, what.filter, frame);
  return what.kind === 'self' || what.kind === 'all' ? select(game, what, frame) : [];
}

function banOn(game: Game, events: readonly GameEvent[], deed: string): string | undefined {
  for (const event of events) {
    const ban = forbiddenBy(game, event);
    const who = event.subject ?? event.player;
    if (ban && who) return `${nameOf(game, who)} can't ${deed}, because of ${nameOf(game, ban.frame.source)}`;
  }
  return undefined;
}

/** "in their hand". */
const ownPlace = (zone: Zone): string => placeWords(zone).replace('in a ', 'in their ');

function tooFew(game: Game, what: Selector, frame: Frame, deed: string, usable?: (entity: Entity) => boolean): string {
  const lack = `they do not have enough to ${deed}`;
  if (what.kind === 'top' && what.of.kind === 'you' && !what.filter) {
    const wanted = counted(countOf(game, what.count, frame), 'card');
    return `they need ${wanted} ${ownPlace(what.zone)} to ${deed}, and have ${frame.controller[what.zone].length || 'none'}`;
  }
  if (what.kind === 'union' && what.of.every((part) => part.kind === 'choose')) {
    const wanted = what.of.map((part) => wantedBy(part.filter, countOf(game, part.min, frame)).words);
    const have = listNames(game, [...new Set(what.of.flatMap((part) => poolOf(game, part, frame)))]);
    return `they need ${listWords(wanted)} to ${deed}, each a different one, and have ${have ? `only ${have}` : 'none'}`;
  }
  if (what.kind !== 'choose') return lack;
  const pool = poolOf(game, what, frame).filter((entity) => usable?.(entity) ?? true);
  const needed = countOf(game, what.min, frame);
  if (pool.length >= needed)
    return what.together ? `${lack} that go together as the cost asks` : `${lack} for the whole cost`;
  const [zone = 'battlefield'] = placesOf(what.filter);
  const where = zone === 'battlefield' || zone === 'players' ? '' : ` ${ownPlace(zone)}`;
  const { words, isExact } = wantedBy(what.filter, needed);
  const wanted = `they need ${words}${where} to ${deed}`;
  const isPlain = isExact && (!usable || pool.length === poolOf(game, what, frame).length);
  const isAmongSome = someNode(what.filter, (node) => 'kind' in node && node.kind === 'slot');
  if (pool.length === 0 && isAmongSome && !where) return `${wanted}, and there is none that fits`;
  if (pool.length === 0) return `${wanted}, and ${where ? 'have' : 'control'} none${isPlain ? '' : ' that fits'}`;
  // What fits in a library is not theirs to know.
  const have = zone === 'library' ? pool.length : listNames(game, pool);
  return isPlain ? `${wanted}, and have only ${have}` : `${wanted}, and only ${have} can be used`;
}

/** Why objects whose numbers add up cannot pay, as for crew (702.122a). */
export function whyUngathered(game: Game, gathering: Gathering, frame: Frame): string {
  const usable = worths(game, gathering, frame);
  const total = [...usable.values()].reduce((sum, worth) => sum + Math.max(worth, 0), 0);
  const have = usable.size > 0 ? `only ${listNames(game, [...usable.keys()])}, for a total of ${total}` : 'none';
  return `they need ${gathering.text}, and have ${have}`;
}

export const lifeLacking = ({ life }: Player, amount: number): string =>
  `it takes ${amount} life, and they have ${life}`;

const MOVING: Partial<Record<Zone, string>> = {
  exile: 'exile',
  hand: 'return to hand',
  battlefield: 'put onto the battlefield',
};

function whyNoneUnblocked(game: Game): string {
  const blocked = game.combat?.attacks.flatMap(({ attacker, blocked }) => (blocked ? attacker : [])) ?? [];
  return blocked.length > 0
    ? `, as ${listNames(game, blocked)} ${blocked.length > 1 ? 'are' : 'is'} blocked`
    : '. An attacker is unblocked only once blockers are declared (rule 509.1h)';
}

export function reasonFor(game: Game, action: Effect, frame: Frame): string | undefined {
  const { controller: player, source } = frame;
  switch (action.kind) {
    case 'payLife': {
      if (isUndefinedFor(game, action.amount, player))
        return 'they have no commander, so that cost is undefined (rule 903.4f)';
      const amount = countOf(game, action.amount, frame);
      const ban = banOn(game, [{ type: 'lifeLost', player, amount }], 'lose life');
      return ban ?? lifeLacking(player, amount);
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
      if (amount === 'all') return lack;
      const wanted = plural(countOf(game, amount, frame), counter === 'any' ? 'counter' : `${counter} counter`);
      const countOn = (entity: Entity): number =>
        counter === 'any'
          ? [...entity.counters.values()].reduce((sum, count) => sum + count, 0)
          : counterCount(entity, counter);
      if (holder) return `it takes ${wanted}, and ${nameOf(game, holder)} has ${countOn(holder)}`;
      const holders = poolOf(game, from, frame).filter((entity) => countOn(entity) > 0);
      const have = listWords(holders.map((entity) => `${countOn(entity)} on ${nameOf(game, entity)}`));
      return `it takes ${wanted}, and they have ${have ? `only ${have}` : 'none'} to remove`;
    }
    case 'chooseNumber': {
      const { max } = action;
      const stat = typeof max === 'object' && max.kind === 'stat' ? max.stat : undefined;
      if (max === undefined || typeof stat !== 'object' || !('counters' in stat)) return undefined;
      const wanted = plural(
        countOf(game, action.min, frame),
        stat.counters === 'any' ? 'counter' : `${stat.counters} counter`,
      );
      return `it takes at least ${wanted}, and they have ${countOf(game, max, frame) || 'none'} to remove`;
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
      const deed = how ?? MOVING[to.zone] ?? `put into a ${to.zone}`;
      return banOn(game, events, how === 'sacrifice' ? 'be sacrificed' : 'be moved') ?? tooFew(game, what, frame, deed);
    }
    case 'note':
      return someNode(action, (node) => 'status' in node && node.status === 'unblocked')
        ? `they have no unblocked attacker to return to hand${whyNoneUnblocked(game)}`
        : action.what && tooFew(game, action.what, frame, 'choose');
    case 'reveal':
      return tooFew(game, action.what, frame, 'reveal');
    case 'cast':
      return action.what.kind === 'choose' ? tooFew(game, action.what, frame, 'cast') : undefined;
    case 'either':
      return (
        action.options
          .map(({ effect }) => reasonFor(game, effect, frame))
          .filter(Boolean)
          .join(', or else ') || undefined
      );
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
  if (own?.ability.keyword === 'retrace') return 'Retrace: discard a land card'; // 702.81a
  const text = own?.ability.text.replace(/^As an additional cost to cast [^,]+, |\.$/g, '');
  // A permission states its cost in a sentence of its own.
  return text?.replace(/^.*\. If you cast a spell this way, /s, '');
}

export function whyUnmet(game: Game, action: Effect, frame: Frame): string {
  const reason = reasonFor(game, action, frame) ?? 'a part of it cannot be done';
  const cost = costText(game, action, frame);
  return cost
    ? `${reason}. The cost is ${inQuotes(spelt(game, cost, frame.source))}${/\bX\b/.test(cost) && frame.x !== undefined ? `, and X is ${frame.x}` : ''}`
    : reason;
}
