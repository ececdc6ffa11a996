import type { Ability } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { Effect } from '../../model/effect.js';
import type { EventPattern, EventType } from '../../model/event.js';
import type { Amount, Selector } from '../../model/query.js';
import type { TokenSpec } from '../../model/verbs.js';
import { isSelf, someNode } from '../../model/walk.js';
import { copyFrame, type Frame, withSlot } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { spend } from '../game/log.js';
import { type GameObject, isPlayer } from '../game/object.js';
import { headsOf } from '../game/players.js';
import { abilitiesInForce } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { select, selectPlayers } from '../query/select.js';
import { hasKeyword } from '../query/traits.js';
import { bindTargets } from '../stack/targeting.js';

// A proof that some triggered abilities end alike in any order: each only adds to or takes from a total, nothing reads
// those totals or watches those events, and no order can end the game on the way. Whatever is not listed here fails it.

const STEADY: Readonly<Record<string, readonly unknown[]>> = {
  kind: [
    ...['self', 'you', 'slot', 'all', 'and', 'or', 'not', 'in', 'is', 'has', 'related', 'status', 'keyword'],
    ...['modify', 'rule', 'playerKeyword', 'boost', 'basePT', 'set', 'add', 'remove', 'gain', 'lose', 'control'],
  ],
  relation: ['controller', 'owner', 'opponents', 'teammates', 'host'],
  status: ['tapped', 'token', 'attacking', 'blocking', 'commander', 'activePlayer'],
  quality: ['color', 'type', 'subtype', 'keyword'],
};

/** Counters that the rules themselves do not look at, or that only keep a creature alive. */
const INERT_COUNTERS: readonly string[] = ['+1/+1', 'charge', 'quest', 'energy', 'experience', 'oil'];

/** Whether a node means the same whatever the life totals, hands, counters and sizes are. */
function isSteady(node: unknown): boolean {
  return !someNode(node, (part) => {
    if ('places' in part && Array.isArray(part.places))
      return part.places.some((place) => place === 'hand' || place === 'library');
    return Object.entries(part).some(
      ([field, value]) => typeof value === 'string' && STEADY[field]?.includes(value) === false,
    );
  });
}

const isPlainToken = (token: TokenSpec): boolean =>
  token.kind === 'token' &&
  isSteady([token.power, token.toughness]) &&
  token.characteristics.supertypes.length === 0 &&
  token.characteristics.abilities.every(({ kind }) => kind === 'keyword' || kind === 'activated');

/** The most that the abilities can do between them. */
class Footprint {
  readonly events = new Set<EventType>();
  readonly lifeLost = new Map<Player, number>();
  readonly drawn = new Map<Player, number>();
  /** It acts on all permanents of a kind, of which a token may be one. */
  sweeps = false;

  constructor(private readonly game: Game) {}

  private tally(totals: Map<Player, number>, players: readonly Player[], amount: Amount, frame: Frame): void {
    const each = Math.max(0, amountOf(this.game, amount, frame));
    for (const player of players) totals.set(player, (totals.get(player) ?? 0) + each);
  }

  private causes(...types: EventType[]): true {
    for (const type of types) this.events.add(type);
    return true;
  }

  private reaches(selector: Selector): void {
    this.sweeps ||= someNode(selector, (node) => 'places' in node && String(node.places) !== 'players');
  }

  /** False if the effect is not one of the plain kinds. */
  add(effect: Effect, frame: Frame): boolean {
    const { game } = this;
    if (effect.as !== undefined) return false;
    if (effect.kind === 'sequence' || effect.kind === 'together')
      return effect.effects.every((part) => this.add(part, frame));
    if (effect.kind === 'may') return !effect.oncePerTurn && isSteady(effect.player) && this.add(effect.effect, frame);
    if (effect.kind !== 'forEach') return this.addVerb(effect, frame);
    if (effect.untilDone || !isSteady(effect.of)) return false;
    this.reaches(effect.of);
    const each = select(game, effect.of, frame);
    return (
      each.length > 0 &&
      each.every((one) => withSlot(frame, effect.slot, { entities: [one] }, () => this.add(effect.effect, frame)))
    );
  }

  private addVerb(effect: Effect, frame: Frame): boolean {
    const { game } = this;
    switch (effect.kind) {
      case 'gainLife':
        this.reaches(effect.player);
        return isSteady([effect.player, effect.amount]) && this.causes('lifeGained');
      case 'loseLife':
        if (!isSteady([effect.player, effect.amount])) return false;
        this.reaches(effect.player);
        this.tally(this.lifeLost, selectPlayers(game, effect.player, frame), effect.amount, frame);
        return this.causes('lifeLost');
      case 'damage': {
        const { source, to, amount } = effect;
        if (amount === 'divided' || effect.excess || source.kind !== 'self' || !isSteady([to, amount])) return false;
        const victims = select(game, to, frame);
        if (!victims.every(isPlayer) || hasKeyword(game, frame.source, 'infect')) return false;
        this.reaches(to);
        this.tally(this.lifeLost, victims, amount, frame);
        if (hasKeyword(game, frame.source, 'lifelink')) this.causes('lifeGained');
        return this.causes('damageDealt', 'damagePrevented', 'lifeLost');
      }
      case 'draw':
        if (!isSteady([effect.player, effect.count])) return false;
        this.reaches(effect.player);
        this.tally(this.drawn, selectPlayers(game, effect.player, frame), effect.count, frame);
        return this.causes('cardDrawn', 'instructed');
      case 'addCounters':
        this.reaches(effect.on);
        if (!INERT_COUNTERS.includes(effect.counter) || !isSteady([effect.on, effect.amount, effect.player]))
          return false;
        return this.causes('countersAdded', 'countersRemoved');
      case 'create':
        this.reaches(effect.player);
        if (effect.arrival || !isPlainToken(effect.token) || !isSteady([effect.player, effect.count])) return false;
        return this.causes('tokensCreated');
      case 'lasting':
        return effect.duration.kind === 'endOfTurn' && effect.effects.every((part) => this.addBoost(part));
      default:
        return false;
    }
  }

  private addBoost(effect: StaticEffect): boolean {
    if (effect.kind !== 'modify' || !isSteady(effect.affected)) return false;
    this.reaches(effect.affected);
    const isGain = (amount: Amount): boolean => typeof amount === 'number' && amount >= 0;
    return effect.changes.every(
      (change) => change.kind === 'boost' && isGain(change.power) && isGain(change.toughness),
    );
  }

  /** Whether an effect or a trigger with this pattern could notice. A token may enter, and may die at once. */
  isHeardBy({ type, from, to, subject, result }: EventPattern): boolean {
    if (type !== 'zoneChanged') return this.events.has(type);
    const isDraw = (to?.includes('hand') ?? true) && (from?.includes('library') ?? true);
    const isOfToken = !isSelf(subject) && !isSelf(result);
    return (isDraw && this.events.has('cardDrawn')) || (isOfToken && this.events.has('tokensCreated'));
  }
}

function isBlindEffect(footprint: Footprint, effect: StaticEffect, isConditional: boolean): boolean {
  if (effect.kind === 'replace' || effect.kind === 'forbid') return !footprint.isHeardBy(effect.event);
  const shapesObjects = effect.kind === 'modify' || effect.kind === 'playerKeyword' || effect.kind === 'rule';
  return !shapesObjects || (!isConditional && isSteady(effect));
}

function isBlindAbility(footprint: Footprint, ability: Ability): boolean {
  if (ability.kind === 'triggered')
    return !ability.state && !ability.on.some((pattern) => footprint.isHeardBy(pattern));
  if (ability.kind !== 'static') return true;
  return ability.effects.every((effect) => isBlindEffect(footprint, effect, ability.condition !== undefined));
}

function nothingNotices(game: Game, footprint: Footprint): boolean {
  const inForce = [...abilitiesInForce(game, 'static'), ...abilitiesInForce(game, 'triggered'), ...game.delayed];
  const toBeDrawn = [...footprint.drawn].flatMap(([{ library }, count]) => library.slice(0, count));
  const arriving = toBeDrawn
    .flatMap(({ card }) => card?.faces.flatMap(({ abilities }) => abilities) ?? [])
    .filter((ability) => 'zones' in ability && ability.zones.some((zone) => zone === 'hand' || zone === 'library'));
  spend(game, inForce.length + game.lasting.length + toBeDrawn.length);
  return (
    [...inForce.map(({ ability }) => ability), ...arriving].every((ability) => isBlindAbility(footprint, ability)) &&
    game.lasting.every(({ node: { duration, effects } }) => {
      if (duration.kind === 'while' || (duration.kind === 'until' && footprint.isHeardBy(duration.event))) return false;
      return effects.every((effect) => isBlindEffect(footprint, effect, false));
    })
  );
}

function nobodyLoses(game: Game, { lifeLost, drawn }: Footprint): boolean {
  const lostBy = (team: readonly Player[]): number => team.reduce((sum, head) => sum + (lifeLost.get(head) ?? 0), 0);
  return (
    [...lifeLost.keys()].every((player) => lostBy(headsOf(game, player)) < player.life) &&
    [...drawn].every(([{ library }, count]) => count <= library.length)
  );
}

/** True only if these triggered abilities, resolving now one after another, end alike in every order. */
export function commute(game: Game, abilities: readonly GameObject[]): boolean {
  const footprint = new Footprint(game);
  const arePlain = abilities.every(({ item }) => {
    spend(game);
    const ability = item?.frame.ability;
    if (!item || ability?.kind !== 'triggered' || ability.condition || ability.body.kind === 'modal') return false;
    return item.parts.every((part) => {
      const { targets, effect } = part.instruction;
      const frame = copyFrame(item.frame);
      bindTargets(part, frame);
      return isSteady(targets) && footprint.add(effect, frame);
    });
  });
  const meetsTokens = footprint.sweeps && footprint.events.has('tokensCreated');
  return arePlain && !meetsTokens && nobodyLoses(game, footprint) && nothingNotices(game, footprint);
}
