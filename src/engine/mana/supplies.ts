import type { ActivatedAbility } from '../../model/ability.js';
import type { CastingStatic, ManaFreedom } from '../../model/casting.js';
import { distinct, flatMap } from '../../model/lists.js';
import type { ManaSymbol } from '../../model/mana.js';
import { isManaType, MANA_TYPES, type ManaType } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import { isManaAbility } from '../casting/ability-kinds.js';
import { isSummoningSick } from '../casting/ability-rules.js';
import { effectsFor, effectsOn } from '../casting/effects-on.js';
import type { Game, Player, PooledMana } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import { nameOf } from '../game/names.js';
import { type GameObject, type Held, isObject } from '../game/object.js';
import type { Answer } from '../game/run.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { candidates } from '../query/select.js';
import { hasTakers, type Taking, tagContested } from './conflicts.js';
import { GENERIC, NEEDS, needOf, SNOW } from './demand.js';
import { readsPool } from './enablers.js';
import { isPlainBoard, manaAbilityUses } from './mana-abilities.js';
import { plainRuns } from './plain.js';
import { paysNoGeneric, riderEffects, ridersAllow } from './pool.js';
import { isTagged, MOST_WEIGHED, type Supply, type Unit, type Yield } from './search.js';

// Describes a player's pool, mana sources and helpers (convoke and the like) to the search.

/** What mana is wanted for, and what the rest of the cost has a claim on. */
export interface Purpose {
  player: Player;
  source: GameObject;
  /** The spell or ability, if it is for one. */
  on?: GameObject;
  freedom?: ManaFreedom;
  /** These must stay untapped, and these must stay where they are. */
  untapped: ReadonlySet<GameObject>;
  kept: ReadonlySet<GameObject>;
  /** The most life that mana may cost. */
  life: number;
  /** The life that the rest of the cost takes. */
  lifeOwed: number;
  /** The spell asks which mana was spent on it. */
  typesMatter: boolean;
  /** The types in the cost, as often as they are. */
  wanted: readonly ManaType[];
  /** Which of {X} and {C} the cost contains. */
  symbols: readonly string[];
  /** Its X is generic mana that only some types may pay, and is wanted as those. */
  hasTypedX?: boolean;
  /** The most mana that the cost can take. */
  total: number;
  /** Only these sources may be used, the earlier first. */
  given?: readonly GameObject[];
  /** For an upper bound: mana that may be spent only on some abilities counts for all mana abilities. */
  isHopeful?: true;
}

/** Whether its mana abilities are among those that the action names, and that an effect leaves the player (723.7). */
export function mayUse({ run: { manaSources } }: Game, { player, given }: Purpose, source: GameObject): boolean {
  return (!given || given.includes(source)) && (manaSources?.player !== player || manaSources.allows(source));
}

export interface Draw extends Yield {
  /** The mana ability, with the answers that make it yield this. */
  held?: Held & { ability: ActivatedAbility };
  answers?: readonly Answer[];
  /** The mana, if the ability is a plain one on a plain board. */
  run?: readonly ManaType[];
  x?: number;
  takes?: readonly Taking[];
  help?: Extract<CastingStatic, { kind: 'payWith' }>;
}

export interface Stock extends Supply {
  options: readonly Draw[];
  /** One for each copy, or one that can be used again and again. Empty for mana in the pool. */
  objects: GameObject[];
  pooled?: PooledMana[];
}

/** The pool goes first; of sources, the fewest and the least flexible. */
export const WEIGHT = { pool: -1000, source: 100, perType: 10, perAbility: 15, creature: 45, tag: 400, given: 60 };

const COLOR_NEEDS = 0b11111;
const FREEDOMS: Record<ManaFreedom, number> = { anyColor: COLOR_NEEDS, anyType: 0b111111, snowAsAnyColor: 0 };

/** For each type of mana, the needs of a cost that it can meet (609.4b). */
function needsByType(game: Game, { player, freedom }: Purpose, on: GameObject | undefined): number[] {
  const effects = (on ? effectsOn(game, 'manaAs', on) : activeEffects(game, 'manaAs')).filter(
    ({ effect, frame }) =>
      matches(game, player, effect.players, frame) && (!effect.of || (on && matches(game, on, effect.of, frame))),
  );
  return MANA_TYPES.map((type, need) =>
    effects.reduce(
      (needs, { effect: { from, to } }) =>
        from && from !== type ? needs : needs | (isManaType(to) ? 1 << needOf(to) : FREEDOMS[to]),
      (1 << need) | (1 << GENERIC) | (on && freedom ? FREEDOMS[freedom] : 0),
    ),
  );
}

export type UnitMaker = (mana: PooledMana) => Unit;

export function unitMaker(game: Game, purpose: Purpose): UnitMaker {
  const { on, typesMatter } = purpose;
  const main = needsByType(game, purpose, on);
  const side = needsByType(game, purpose, undefined);
  const limits = on ? effectsFor(game, 'spendOnly', on) : [];
  const isFromAllowed = (source: GameObject | undefined): boolean =>
    limits.every(({ effect: { from }, frame }) => !from || (source && matches(game, source, from, frame)));
  return ({ type, source, riders }) => {
    const snow = source && current(game, source).supertypes.includes('Snow') ? 1 << SNOW : 0;
    const asColors = snow && on && purpose.freedom === 'snowAsAnyColor' ? COLOR_NEEDS : 0;
    const forCost =
      ridersAllow(game, riders, on, purpose.symbols) && isFromAllowed(source)
        ? (main[needOf(type)] ?? 0) | snow | asColors
        : 0;
    const isForAny = purpose.isHopeful || ridersAllow(game, riders, undefined);
    const forAbilities = isForAny ? (side[needOf(type)] ?? 0) | snow : 0;
    const rider = source && riderEffects(game, riders, on).length > 0 ? nameOf(game, source) : '';
    const tag = typesMatter ? `${rider} {${type}}`.trim() : rider;
    const open = paysNoGeneric(riders) ? FREEDOMS.anyType : -1;
    return { type, meets: (forCost & open) | ((forAbilities & open) << NEEDS), tag: tag || undefined };
  };
}

type Worth = (type: ManaType | undefined) => number;

/** Between equally flexible sources, keeps the types that the cards in hand call for. */
function typesInHand(game: Game, player: Player): Worth {
  let symbols: ManaSymbol[] | undefined;
  return (type) => {
    symbols ??= flatMap(player.hand, (card) => (card.card ? (current(game, card).manaCost?.symbols ?? []) : []));
    return type ? Math.min(4, symbols.filter(({ types }) => types.includes(type)).length) : 0;
  };
}

function poolStocks({ player }: Purpose, unitOf: UnitMaker, worth: Worth): Stock[] {
  if (player.pool.length === 0) return [];
  const stocks = new Map<string, Stock>();
  for (const mana of player.pool) {
    const unit = unitOf(mana);
    // Restricted and colourless mana is the least worth keeping.
    const weight = WEIGHT.pool + (mana.riders ? -WEIGHT.perType : mana.type === 'C' ? -1 : worth(mana.type));
    const key = `${unit.type}/${unit.meets}/${unit.tag}/${weight}`;
    const stock = stocks.get(key) ?? {
      copies: 0,
      options: [{ units: [unit], life: 0, weight }],
      objects: [],
      pooled: [],
    };
    stocks.set(key, stock);
    stock.copies++;
    stock.pooled?.push(mana);
  }
  return [...stocks.values()];
}

const isHeldManaAbility = (held: Held): held is Held & { ability: ActivatedAbility } =>
  held.ability.kind === 'activated' && isManaAbility(held.ability);

export const manaAbilitiesIn = perNode((abilities: readonly Held[]) => {
  const list = abilities.filter(isHeldManaAbility);
  return {
    list,
    plain: list.flatMap((held) => (plainRuns(held.ability) ?? []).map((run) => ({ held, run }))),
    isPlain:
      list.every(({ ability }) => plainRuns(ability)) && !abilities.some((it) => it.ability.kind === 'triggered'),
    others: abilities.filter(({ ability }) => ability.kind === 'activated').length - list.length,
  };
});

/** The ways to tap or exile an object in place of paying mana. */
function helperDraws(game: Game, purpose: Purpose): Map<GameObject, Draw[]> {
  const { on, untapped, kept } = purpose;
  const draws = new Map<GameObject, Draw[]>();
  for (const { effect: help, frame } of on ? effectsOn(game, 'payWith', on) : []) {
    if (!on || !matches(game, on, help.of, frame)) continue;
    for (const object of candidates(game, help.objects, frame).filter(isObject)) {
      if (help.by === 'tap' ? object.tapped || untapped.has(object) : kept.has(object)) continue;
      const colors = help.colored ? current(game, object).colors.filter(isManaType) : [];
      const meets = colors.reduce((needs, color) => needs | (1 << needOf(color)), 1 << GENERIC);
      const draw = { units: [{ meets }], life: 0, weight: WEIGHT.tag, help };
      draws.set(object, [...(draws.get(object) ?? []), draw]);
    }
  }
  return draws;
}

const signatureOf = (options: readonly Draw[]): string =>
  options
    .map(({ units, costs, life, weight, tag, held, help }) =>
      [
        units.map((unit) => `${unit.type}${unit.meets}${unit.tag}`),
        costs,
        life,
        weight,
        tag,
        held?.ability.text,
        help?.name,
      ].join(),
    )
    .join('|');

/** How much is given up by using this source, with these ways to use it. */
function weightOf(game: Game, source: GameObject, draws: readonly Draw[], worth: Worth): number {
  const { types, abilities } = current(game, source);
  const made = distinct(flatMap(draws, ({ units }) => units.map(({ type }) => type)));
  const flexibility = made.reduce((sum, type) => sum + (type === 'C' ? 5 : WEIGHT.perType + worth(type)), 0);
  const uses = manaAbilitiesIn(abilities).others * WEIGHT.perAbility;
  return WEIGHT.source + flexibility + uses + (types.includes('Creature') ? WEIGHT.creature : 0);
}

const mostUnits = ({ options }: Stock): number => Math.max(...options.map(({ units }) => units.length));

export function stocksOf(game: Game, purpose: Purpose, poolOnly = false): Stock[] {
  const { player, given, untapped } = purpose;
  const unitOf = unitMaker(game, purpose);
  const worth = typesInHand(game, player);
  const pool = poolStocks(purpose, unitOf, worth);
  if (poolOnly) return pool;
  const helpers = helperDraws(game, purpose);
  const plainBoard = isPlainBoard(game);
  const stocks = new Map<unknown, Stock>();

  const weighed = (object: GameObject, draws: Draw[]): Draw[] => {
    // A source that the action names is used rather than not.
    const weight = given ? given.indexOf(object) - WEIGHT.given * given.length : weightOf(game, object, draws, worth);
    for (const draw of draws) draw.weight += weight + (given ? 0 : draw.units.length);
    return draws;
  };
  const add = (key: unknown, object: GameObject, copies: number, options: () => Draw[]): void => {
    const stock = stocks.get(key) ?? { copies: 0, options: options(), objects: [] };
    stocks.set(key, stock);
    stock.copies += copies;
    stock.objects.push(object);
  };

  for (const object of game.battlefield.concat(player.hand, player.graveyard)) {
    const helping = helpers.get(object) ?? [];
    const isOffered = !object.phasedOut && object.kind !== 'unknown' && mayUse(game, purpose, object);
    const now = isOffered ? current(game, object) : undefined;
    const mana = now?.controller === player ? manaAbilitiesIn(now.abilities) : undefined;
    if (!mana?.list.length && helping.length === 0) continue;
    if (now && mana?.isPlain && plainBoard && helping.length === 0) {
      if (object.zone !== 'battlefield' || object.tapped || untapped.has(object) || isSummoningSick(game, object))
        continue;
      const draws = (): Draw[] =>
        mana.plain.map(({ held, run }) => ({
          units: run.map((type) => unitOf({ type, source: object })),
          life: 0,
          weight: 0,
          held,
          run,
        }));
      const isAsPrinted = now.types === now.copiable.types && now.supertypes === now.copiable.supertypes;
      add(isAsPrinted ? now.abilities : object, object, 1, () => weighed(object, draws()));
      continue;
    }
    // What depends on the pool cannot be forecast before the order of the payment is known.
    const uses = (mana?.list ?? [])
      .filter(({ ability }) => !readsPool(ability))
      .map((held) => manaAbilityUses(game, purpose, object, held, unitOf));
    const once = weighed(
      object,
      uses.flatMap(({ draws, repeats }) => (repeats ? [] : draws)),
    );
    const options = [...once, ...helping];
    const key = `${helping.length > 0 ? likeness(game, object) : now?.name}${signatureOf(options)}`;
    if (options.length > 0) add(key, object, 1, () => options);
    for (const use of uses) if (use.repeats) add(use, object, use.repeats, () => weighed(object, use.draws));
  }
  // Large sources come first, so that a payment holds no source that a later one makes needless.
  const usable = [...stocks.values()].filter(({ options }) => options.length > 0);
  const sources = hasTakers(usable) ? tagContested(usable) : usable;
  if (pool.length + sources.length > MOST_WEIGHED) {
    const rank = (stock: Stock): number => (isTagged(stock) ? -Infinity : (stock.options[0]?.weight ?? 0));
    return [...pool, ...sources.sort((first, second) => rank(first) - rank(second) || 0)];
  }
  return [...pool, ...sources.sort((first, second) => mostUnits(second) - mostUnits(first))];
}
