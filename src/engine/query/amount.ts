import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { COLORS } from '../../model/mana.js';
import { type Amount, EACH, type Stat, type Take } from '../../model/query.js';
import type { RuleName } from '../../model/rule-change.js';
import { STICKER_KICKER } from '../../model/stickers.js';
import { castsInGame } from '../casting/casts-in-game.js';
import { spentOnX } from '../casting/x.js';
import { countResults } from '../effects/stored-results.js';
import { givenCostName } from '../game/acquired.js';
import { type Frame, withSlot } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { exact } from '../game/log.js';
import type { Grant } from '../game/object.js';
import { type Entity, furtherCommanders, type GameObject, isObject } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { resolver } from '../game/resolving.js';
import { timesResolvedThisTurn } from '../game/uses.js';
import { baseOf } from '../layers/change.js';
import { current } from '../layers/index.js';
import { printedOf } from '../layers/printed.js';
import { remarkOnStat, remarkOnToughnessAtWork } from '../reasons/facts.js';
import { glossAmount, remarkOnRounding } from '../reasons/gloss-amounts.js';
import { glossBranch } from '../reasons/gloss-conditions.js';
import { remarkOnNegative } from '../reasons/on-negative.js';
import { remarkOnNumber, remarkOnSpent } from '../reasons/on-traits.js';
import { finalChapterOf } from '../turn/sagas.js';
import { stepsToCome } from '../turn/schedule.js';
import { turnsTaken } from '../turn/turns-taken.js';
import { holds } from './condition.js';
import { examineUnknown, hasWord, isUnknown, matches } from './filter.js';
import { eventsIn } from './history.js';
import { eventMatches } from './pattern.js';
import { rulesFor } from './rules.js';
import { select } from './select.js';
import { stickerStat, uniqueVowels } from './stickers.js';
import { counterCount } from './traits.js';
import { wordsOf, wordsOfObject } from './words.js';

const sum = (values: Iterable<number>): number => exact([...values].reduce((total, value) => total + value, 0));

function combine(values: number[], take?: Take): number {
  if (take === 'distinct') return new Set(values).size;
  if (!take || values.length === 0) return sum(values);
  return values.reduce((best, value) => (take === 'greatest' ? Math.max(best, value) : Math.min(best, value)));
}

function manaSpent({ cast }: GameObject, what: string): number {
  const spent = cast?.spent ?? [];
  if (what === 'colors') return new Set(spent.filter((type) => type !== 'C')).size;
  if (what === 'oneColor') return Math.max(...COLORS.map((color) => spent.filter((type) => type === color).length));
  return what === 'any' ? spent.length : spent.filter((type) => type === what).length;
}

function dungeonsCompleted({ completed = [] }: Player, which: string): number {
  if (which === 'different') return new Set(completed).size;
  return completed.filter((name) => which === 'any' || name === which).length;
}

function effortOf(game: Game, creature: Entity, keyword: string, frame: Frame): number {
  const changes = (rule: RuleName) => rulesFor(game, rule, creature).filter(({ effect }) => effect.keyword === keyword);
  const [byToughness] = changes('toughnessAtWork');
  if (byToughness) {
    remarkOnToughnessAtWork(game, creature, keyword, byToughness.frame, frame);
    return statOf(game, creature, 'toughness', frame) ?? 0;
  }
  const bonuses = changes('strongerAtWork').map((each) => amountOf(game, each.effect.amount ?? 0, each.frame));
  return (statOf(game, creature, 'power', frame) ?? 0) + sum(bonuses);
}

/** Each instance of a keyword counts its own payments (702.157b, 702.175b). */
function timesPaidFor(object: GameObject, paid: ReadonlyMap<string, number>, name: string, grant?: Grant): number {
  const given = sum([...paid].map(([key, times]) => (key.startsWith(`${name} from `) ? times : 0)));
  const rest = (paid.get(name) ?? 0) - given;
  if (!grant) return rest;
  const isPrinted = printedOf(object).abilities.some(({ keyword }) => keyword === name);
  return paid.get(givenCostName(name, grant)) ?? (isPrinted ? 0 : rest);
}

/** Sticker kicker kicks a spell, but the spell's own abilities are linked to its own kicker (702.33e, 702.33h). */
function timesPaid(object: GameObject, name: string, { source, ability, grant }: Frame): number {
  const { cast, id } = object;
  if (cast && id === source.id && ability?.keyword === name) return timesPaidFor(object, cast.paid, name, grant);
  const others = name === 'kicker' && id !== source.id ? cast?.paid.get(STICKER_KICKER) : 0;
  return (cast?.paid.get(name) ?? 0) + (others ?? 0);
}

/** Undefined if it has no such number, as a land has no power. */
export function statOf(game: Game, entity: Entity, stat: Stat, frame: Frame, isQuiet = false): number | undefined {
  if (typeof stat === 'object') {
    if ('counters' in stat) {
      return stat.counters === 'any' ? sum(entity.counters.values()) : counterCount(entity, stat.counters);
    }
    if ('mark' in stat) return entity.marks?.get(stat.mark) ?? 0;
    if ('completed' in stat) return entity.is === 'player' ? dungeonsCompleted(entity, stat.completed) : undefined;
    if ('votes' in stat) {
      const { entities = [], shares = [] } = frame.slots.get(stat.votes) ?? {};
      return shares[entities.indexOf(entity)] ?? 0;
    }
    if ('castInGame' in stat) return castsInGame(game, entity, stat.castInGame, frame.source);
    if ('effort' in stat) return effortOf(game, entity, stat.effort, frame);
    if ('unspent' in stat) {
      const pool = entity.is === 'player' ? entity.pool : [];
      return pool.filter(({ type }) => stat.unspent === 'any' || type === stat.unspent).length;
    }
    if (entity.is === 'player') return undefined;
    if ('castBefore' in stat || 'castAs' in stat) {
      const spells = flatMap(game.history.thisTurn, ({ type, subject }) =>
        type === 'spellCast' && subject ? [subject] : [],
      );
      // A permanent stands for the spell that it was.
      const place = spells.findIndex(
        (spell) => spell === entity || (spell.is === 'object' && spell.gone?.became === entity),
      );
      const own = spells[place];
      if (!own) return undefined;
      const filter = 'castAs' in stat ? stat.castAs : stat.castBefore;
      const before = spells.slice(0, place).filter((spell) => matches(game, spell, filter, frame)).length;
      if ('castBefore' in stat) return before;
      return matches(game, own, filter, frame) ? before + 1 : undefined;
    }
    if ('spentFrom' in stat)
      return entity.cast?.manaFrom?.filter((it) => matches(game, it, stat.spentFrom, frame)).length ?? 0;
    if ('spentOnX' in stat) return spentOnX(game, entity, stat.spentOnX);
    if ('paid' in stat) return timesPaid(entity, stat.paid, frame);
    if ('stickers' in stat) return stickerStat(game, entity, stat, frame);
    if ('spent' in stat) {
      remarkOnSpent(game, entity, stat.spent);
      return manaSpent(entity, stat.spent);
    }
    const colors = wordsOf(game, stat.symbols, frame);
    const symbols = current(game, entity).manaCost?.symbols ?? [];
    return symbols.filter(({ types }) => types.some((type) => colors.includes(type))).length;
  }
  if (stat === 'life' || stat === 'startingLife') return entity.is === 'player' ? entity[stat] : undefined;
  if (entity.is === 'player') return undefined;
  if (stat === 'commanderCasts') return sum([entity, ...furtherCommanders(entity)].map((it) => it.commanderCasts ?? 0));
  if (stat === 'damage') return entity.damage;
  if (stat === 'chosenNumber') return entity.chosen?.amount;
  if (stat === 'timestamp') return entity.timestamp;
  if (stat === 'x') return entity.cast?.x ?? entity.item?.frame.x ?? 0;
  if (stat === 'finalChapter') return finalChapterOf(game, entity);
  if (isUnknown(entity)) examineUnknown(game, entity);
  const now = current(game, entity);
  if (stat === 'genericCost')
    return now.manaCost?.x === 0 && now.manaCost.symbols.length === 0 ? now.manaCost.generic : undefined;
  if (stat === 'colors') return now.colors.length;
  // A permanent that is no creature has no power or toughness (208.3).
  if (stat !== 'manaValue' && entity.zone === 'battlefield' && !now.types.includes('Creature')) return undefined;
  if (!isQuiet) remarkOnNumber(game, entity, stat, now);
  if (stat === 'basePower' || stat === 'baseToughness')
    return baseOf(now)[stat === 'basePower' ? 'power' : 'toughness'];
  return now[stat];
}

/** The X that it was cast with, for one of its own abilities; 0 for one that it gained by copying (107.3j). */
export function castX({ cast, copyOf, card, made }: GameObject, ability: Ability | undefined): number | undefined {
  const isPrinted =
    !copyOf || !ability || [made, ...(card?.faces ?? [])].some((face) => face?.abilities.includes(ability));
  return isPrinted || !copyOf?.abilities.includes(ability) ? cast?.x : 0;
}

/** A spell's X is known on the stack and as it enters; a permanent's is 0 (107.3m). */
function xOf({ x, source }: Frame): number {
  return x ?? (source.entering || source.zone === 'stack' ? (source.cast?.x ?? 0) : 0);
}

function tally(game: Game, amount: Extract<Amount, { kind: 'history' }>, frame: Frame): number {
  const events = eventsIn(game, amount.period).filter((event) => eventMatches(game, event, amount.event, frame));
  const { tally: what } = amount;
  if (what === 'events') return events.length;
  if (what === 'amount' || what === 'power' || what === 'excess') return sum(events.map((event) => event[what] ?? 0));
  return new Set(events.map((event) => event[what])).size;
}

function kindsOn(game: Game, entity: Entity, what: 'counters' | 'manaCost'): string[] {
  if (what === 'counters') return [...entity.counters].flatMap(([kind, size]) => (size > 0 ? kind : []));
  const cost = entity.is === 'object' ? current(game, entity).manaCost : undefined;
  return cost
    ? [JSON.stringify([cost.generic, cost.x, cost.symbols.map((symbol) => JSON.stringify(symbol)).sort()])]
    : [];
}

/** The largest matching of creatures to subtypes, by trying each creature for the first subtype. */
function rosterSize(game: Game, members: readonly Entity[], subtypes: readonly string[]): number {
  const [first, ...rest] = subtypes;
  if (first === undefined) return 0;
  // More candidates than places cannot help.
  const able = members.filter((member) => hasWord(game, member, 'subtype', first)).slice(0, subtypes.length);
  const sizes = able.map(
    (taken) =>
      1 +
      rosterSize(
        game,
        members.filter((member) => member !== taken),
        rest,
      ),
  );
  return sizes.length > 0 ? Math.max(...sizes) : rosterSize(game, members, rest);
}

/** May be negative. A number that cannot be determined is 0 (107.2). */
/** A team's poison counters count once, however many of its players are asked about (810.10a). */
const isShared = (stat: Stat): boolean => typeof stat === 'object' && 'counters' in stat && stat.counters === 'poison';

const oneOfEachTeam = (entities: readonly Entity[]): Entity[] =>
  entities.filter(
    (one) => one.is === 'object' || entities.find((other) => other.is === 'player' && sameTeam(one, other)) === one,
  );

export function amountOf(game: Game, amount: Amount, frame: Frame): number {
  if (typeof amount === 'number') return amount;
  const value = workedOut(game, amount, frame);
  if (resolver(game)) glossAmount(game, amount, value, frame);
  return value;
}

function workedOut(game: Game, amount: Amount & object, frame: Frame): number {
  switch (amount.kind) {
    case 'x':
      return xOf(frame);
    case 'slot': {
      const binding = frame.slots.get(amount.slot);
      return binding?.amount ?? binding?.entities?.length ?? 0;
    }
    case 'asCast':
      return frame.source.cast?.from ? (frame.source.cast.paid.get(amount.name) ?? 0) : 0;
    case 'noted':
      return frame.slots.get(amount.name)?.amount ?? amountOf(game, amount.amount, frame);
    case 'count':
      return select(game, amount.of, frame).length;
    case 'stat': {
      const all = select(game, amount.of, frame);
      const entities = game.format === 'twoHeadedGiant' && isShared(amount.stat) ? oneOfEachTeam(all) : all;
      // A remark on one that is not the greatest would be taken for the reason.
      const isQuiet = amount.take === 'greatest' && entities.length > 1;
      const value = combine(
        flatMap(entities, (entity) => statOf(game, entity, amount.stat, frame, isQuiet) ?? []),
        amount.take,
      );
      if (resolver(game)) remarkOnStat(game, amount, entities, value, frame);
      return value;
    }
    case 'total': {
      const values = select(game, amount.of, frame).map((entity) =>
        withSlot(frame, EACH, { entities: [entity] }, () => amountOf(game, amount.each, frame)),
      );
      return combine(values, amount.take);
    }
    case 'words':
      return wordsOf(game, amount.words, frame).length;
    case 'results':
      return countResults(game, amount, frame);
    case 'vowels':
      return uniqueVowels(wordsOf(game, amount.words, frame));
    case 'variety':
      return new Set(flatMap(select(game, amount.of, frame), (one) => kindsOn(game, one, amount.in))).size;
    case 'commonest': {
      const sizes = new Map<string, number>();
      for (const one of select(game, amount.of, frame).filter(isObject))
        for (const word of wordsOfObject(game, one, amount.set)) sizes.set(word, (sizes.get(word) ?? 0) + 1);
      return combine([...sizes.values()], 'greatest');
    }
    case 'roster':
      return rosterSize(game, select(game, amount.of, frame), amount.subtypes);
    case 'ownTurn':
      return turnsTaken(game, game.turn.active);
    case 'combatsToCome':
      return stepsToCome(game).filter((step) => step === 'beginCombat').length;
    case 'resolutions':
      return frame.ability ? timesResolvedThisTurn(game, frame, frame.ability) : 0;
    case 'history':
      return tally(game, amount, frame);
    case 'sum':
      return sum(amount.terms.map((term) => amountOf(game, term, frame)));
    case 'product':
      // Adding 0 turns -0 into 0.
      return amount.terms.reduce<number>((product, term) => exact(product * amountOf(game, term, frame)), 1) + 0;
    case 'max':
    case 'min': {
      const values = amount.terms.map((term) => amountOf(game, term, frame));
      return combine(values, amount.kind === 'max' ? 'greatest' : 'least');
    }
    case 'divide': {
      const whole = amountOf(game, amount.amount, frame);
      const share = Math[amount.round === 'up' ? 'ceil' : 'floor'](whole / amount.by) + 0;
      if (whole % amount.by > 0) remarkOnRounding(game, whole, amount.by, share);
      return share;
    }
    case 'if': {
      const isMet = holds(game, amount.condition, frame);
      glossBranch(game, amount, frame, isMet);
      return amountOf(game, isMet ? amount.yes : amount.no, frame);
    }
  }
}

/** As an effect's result, a negative number is 0 (107.1b). */
export function countOf(game: Game, amount: Amount, frame: Frame): number {
  const value = amountOf(game, amount, frame);
  if (value <= 0 && resolver(game) && typeof amount !== 'number') {
    game.run.zero = { amount, value, frame };
    remarkOnNegative(game, value, frame);
  }
  return Math.max(0, value);
}
