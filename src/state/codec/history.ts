import { damageResults } from '../../engine/events/damage.js';
import { changed, newCast } from '../../engine/game/create.js';
import { type GameEvent, proposal } from '../../engine/game/event.js';
import type { Game, Player } from '../../engine/game/game.js';
import { spend } from '../../engine/game/log.js';
import { nameOf } from '../../engine/game/names.js';
import { type Entity, type GameObject, isObject } from '../../engine/game/object.js';
import { opponentsOf } from '../../engine/game/players.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import { isType } from '../../engine/query/traits.js';
import { isPermanentType } from '../../model/card-types.js';
import { LAST_TURN_EVENTS } from '../../model/event.js';
import { isHiddenZone, type Zone } from '../../model/zones.js';
import { onlyMatch } from '../canonical/card-names.js';
import { Problem, quote } from '../problem.js';
import type { WireHistory, WirePastEvent } from '../schema/index.js';
import type { Manners } from './departures.js';
import { invalidState, type Listed, type LoadedGame, playerWithId } from './loaded-game.js';
import { isPermanent, type References } from './references.js';
import { absentObject, LEFT_BY, sourceNamed } from './sources.js';

// The events that a state's `history` tells. They are only remembered: their results are in the state already.

type Field = keyof WirePastEvent;

const FIELDS: Readonly<Record<WirePastEvent['type'], readonly Field[]>> = {
  spellCast: ['object', 'player', 'from'],
  zoneChanged: ['object', 'player', 'from', 'to', 'how'],
  damageDealt: ['source', 'target', 'amount', 'combat', 'player'],
  lifeGained: ['player', 'amount'],
  lifeLost: ['player', 'amount'],
  cardDrawn: ['player', 'object'],
  attacked: ['object', 'target', 'player'],
  countersAdded: ['object', 'counter', 'amount', 'player'],
};

const isInPlay = (entity: Entity): boolean => entity.is === 'player' || ['battlefield', 'stack'].includes(entity.zone);
const isPublic = (entity: Entity): boolean => entity.is === 'player' || !isHiddenZone(entity.zone);

class HistoryReader {
  readonly manners = new Map<GameObject, string | undefined>();
  /** For each kind of event, the objects that have had theirs, so that a repeated name takes the next. */
  private readonly taken = new Map<string, Set<Entity>>();
  private readonly game: Game;

  constructor(
    private readonly loaded: LoadedGame,
    private readonly references: References,
    private readonly leaving: ReadonlyMap<Entity, Zone | undefined>,
    private readonly isOfLastTurn: boolean,
  ) {
    this.game = loaded.game;
  }

  private need<Name extends Field>(told: WirePastEvent, field: Name, at: string): NonNullable<WirePastEvent[Name]> {
    const value = told[field];
    if (value !== undefined) return value;
    throw new Problem('invalid_request', `This "${told.type}" event needs "${field}".`, { pointer: at });
  }

  private stated({ player }: WirePastEvent): Player | undefined {
    return player === undefined ? undefined : playerWithId(this.game, player);
  }

  /** The next listed object with that name that fits. With none, it is a card that the state does not list. */
  private next(kind: string, reference: string, at: string, fits: (it: GameObject) => boolean): GameObject | undefined {
    const taken = this.taken.get(kind) ?? new Set();
    const isFree = (entity: Entity): boolean => isObject(entity) && !taken.has(entity) && fits(entity);
    const all = this.references.all(reference);
    spend(this.game, all.length >> 3);
    if (!all.some(isFree)) return undefined;
    const found = this.references.object(reference, `${at}/object`, isFree);
    this.taken.set(kind, taken.add(found));
    return found;
  }

  private unlisted(reference: string | undefined, zone: Zone, owner: Player, at: string): GameObject {
    const { cards } = this.loaded;
    if (reference === undefined) return absentObject(this.game, undefined, zone, owner);
    if (this.references.all(reference).length > 0 && !onlyMatch(cards.catalog, reference)) {
      throw invalidState(`${quote(reference)} is not where this event would have left it.`, `${at}/object`);
    }
    return absentObject(this.game, cards.named(reference, `${at}/object`), zone, owner, reference);
  }

  /** A player, or an object as it was on the battlefield or the stack. */
  private party(told: WirePastEvent, field: 'object' | 'source' | 'target', at: string): Entity {
    const { game, references } = this;
    const [reference, pointer] = [this.need(told, field, at), `${at}/${field}`];
    const player = field === 'target' ? undefined : this.stated(told);
    const isTheirs = (it: Entity): boolean => isObject(it) && isInPlay(it) && controllerOf(game, it) === player;
    const found =
      references.all(reference).length > 0
        ? references.one(reference, pointer, isTheirs, isPermanent, isInPlay, isPublic)
        : sourceNamed(this.loaded, references, reference, player ?? game.turn.active, pointer);
    if (isObject(found) && found.gone && !references.absent.includes(found)) references.absent.push(found);
    if (found.is === 'player' || isPermanent(found)) return found;
    if (current(game, found).types.some(isPermanentType) && found.zone !== 'stack') {
      return references.formerSelf(found, 'battlefield', player);
    }
    return found.zone === 'stack' ? found : references.formerSelf(found, 'stack', player);
  }

  private objectParty(told: WirePastEvent, field: 'object' | 'source', at: string): GameObject {
    const found = this.party(told, field, at);
    if (isObject(found)) return found;
    throw invalidState(`${quote(found.id)} is a player, not an object.`, `${at}/${field}`);
  }

  private cast(told: WirePastEvent, at: string): GameEvent[] {
    const { game } = this;
    const { object: reference, from = 'hand' } = told;
    const player = playerWithId(game, this.need(told, 'player', at));
    const isTheirCard = (it: GameObject): boolean =>
      it.id === reference || (it.kind === 'card' && it.owner === player && isPublic(it));
    const became = reference && this.next('cast', reference, at, (it) => it.zone !== 'stack' && isTheirCard(it));
    const subject = became
      ? this.references.formerSelf(became, 'stack', player, reference)
      : this.unlisted(reference, 'stack', player, at);
    const { name, types } = current(game, subject);
    if (types.includes('Land')) throw invalidState(`${name} is a land, which is never a spell.`, at, '305.1');
    subject.cast = newCast({ from, by: player });
    const cast: GameEvent = { type: 'spellCast', subject, player, from };
    // A permanent card that is elsewhere now did not go there from the stack.
    if (!became || this.isOfLastTurn || types.some(isPermanentType) !== isPermanent(became)) return [cast];
    if (isPermanent(became)) became.cast ??= subject.cast; // 400.7d
    return [cast, { type: 'zoneChanged', subject, result: became, player, from: 'stack', to: became.zone }];
  }

  private move(told: WirePastEvent, at: string): GameEvent[] {
    const { game, leaving } = this;
    const { to, how } = told;
    const reference = this.need(told, 'object', at);
    const from = told.from ?? (how && (LEFT_BY[how] ?? 'battlefield'));
    const stated = this.stated(told);
    if (from && from === to) throw invalidState('A move is from one zone to another.', `${at}/to`, '400.7');
    const hasLeft = (it: GameObject): boolean => leaving.has(it) && (!to || leaving.get(it) === to);
    const departed = from === 'battlefield' && this.next('left', reference, at, hasLeft);
    if (departed) {
      this.manners.set(departed, how);
      return [];
    }
    const isThere = (it: GameObject): boolean =>
      it.zone !== from &&
      it.zone !== 'stack' &&
      (to ? it.zone === to : it.id === reference || isPublic(it)) &&
      (!stated || from === 'battlefield' || it.id === reference || controllerOf(game, it) === stated);
    const result =
      this.next('moved', reference, at, isThere) ??
      this.unlisted(reference, this.need(told, 'to', at), stated ?? game.turn.active, at);
    if (!from && !isPermanent(result)) this.need(told, 'from', at);
    const subject = from && this.references.formerSelf(result, from, stated);
    const player = stated ?? controllerOf(game, result);
    const isCreated = !from && result.kind === 'token';
    return [{ type: 'zoneChanged', subject, result, player, from, to: result.zone, how: isCreated ? 'create' : how }];
  }

  private damage(told: WirePastEvent, at: string): GameEvent[] {
    const { game } = this;
    const [source, subject] = [this.objectParty(told, 'source', at), this.party(told, 'target', at)];
    const amount = this.need(told, 'amount', at);
    // The damage that is marked on it was known, but not its source.
    const { thisTurn } = game.history;
    spend(game, thisTurn.length >> 4);
    const marked = thisTurn.find((it) => it.type === 'damageDealt' && it.subject === subject && !it.source);
    if (marked?.amount && marked.amount > amount) marked.amount -= amount;
    else if (marked) thisTurn.splice(thisTurn.indexOf(marked), 1);
    const dealt: GameEvent = { type: 'damageDealt', subject, source, amount, combat: told.combat };
    const results = damageResults(game, [proposal(dealt)]); // 120.3
    return [
      dealt,
      ...results.map(({ type, subject, player, amount, counter, how }) => {
        return { type, subject, player, source, amount, counter, how };
      }),
    ];
  }

  private attack(told: WirePastEvent, at: string): GameEvent[] {
    const { game } = this;
    const fits = (it: GameObject): boolean =>
      isPermanent(it) && (!told.player || controllerOf(game, it).id === told.player);
    const subject =
      this.next('attacked', this.need(told, 'object', at), at, fits) ?? this.objectParty(told, 'object', at);
    const player = this.stated(told) ?? controllerOf(game, subject);
    const [only, another] = opponentsOf(game, player);
    const other = told.target === undefined && only && !another ? only : this.party(told, 'target', at);
    if (other.is === 'object' && !isType(game, other, 'Planeswalker') && !isType(game, other, 'Battle')) {
      throw invalidState(`${nameOf(game, other)} cannot be attacked.`, `${at}/target`, '506.2');
    }
    return [{ type: 'attacked', subject, player, other, power: current(game, subject).power, pastCombat: true }];
  }

  private draw(told: WirePastEvent, at: string): GameEvent[] {
    const player = playerWithId(this.game, this.need(told, 'player', at));
    const { object: reference } = told;
    const isInHand = ({ zone, owner }: GameObject): boolean => zone === 'hand' && owner === player;
    const result =
      reference && (this.next('drawn', reference, at, isInHand) ?? this.unlisted(reference, 'hand', player, at));
    return [{ type: 'cardDrawn', player, result: result || undefined }];
  }

  read(told: WirePastEvent, at: string): GameEvent[] {
    const { type } = told;
    switch (type) {
      case 'spellCast':
        return this.cast(told, at);
      case 'zoneChanged':
        return this.move(told, at);
      case 'damageDealt':
        return this.damage(told, at);
      case 'attacked':
        return this.attack(told, at);
      case 'cardDrawn':
        return this.draw(told, at);
      case 'countersAdded': {
        const subject = this.party(told, 'object', at);
        const player = this.stated(told) ?? (isObject(subject) ? controllerOf(this.game, subject) : subject);
        return [{ type, subject, player, counter: this.need(told, 'counter', at), amount: told.amount ?? 1 }];
      }
      case 'lifeGained':
      case 'lifeLost':
        return [
          {
            type,
            player: playerWithId(this.game, this.need(told, 'player', at)),
            amount: this.need(told, 'amount', at),
          },
        ];
    }
  }
}

function checkFields(told: WirePastEvent, at: string): void {
  const fields: readonly string[] = FIELDS[told.type];
  for (const [field, value] of Object.entries(told)) {
    if (value === undefined || field === 'type' || field === 'count' || fields.includes(field)) continue;
    const details = { pointer: `${at}/${field}`, suggestions: [...fields] };
    throw new Problem('invalid_request', `A "${told.type}" event has no "${field}".`, details);
  }
}

function checkLastTurn({ turn }: Game, { type }: WirePastEvent, at: string): void {
  if (turn.number === 1) throw invalidState('No turn came before turn 1.', at);
  if (LAST_TURN_EVENTS.includes(type)) return;
  const details = { pointer: `${at}/type`, suggestions: [...LAST_TURN_EVENTS] };
  throw new Problem('invalid_state', `The game does not remember "${type}" events of the last turn.`, details);
}

/** Adds the told events to the game's history. The permanents that have `left` are still there, and leave afterwards. */
export function loadHistory(
  loaded: LoadedGame,
  history: WireHistory,
  leaving: readonly Listed[],
  references: References,
): Manners {
  const { game } = loaded;
  const destinations = new Map(leaving.map(({ object, entry }) => [object, entry.left]));
  const readPeriod = (period: keyof WireHistory): Manners => {
    const reader = new HistoryReader(loaded, references, destinations, period === 'lastTurn');
    for (const [index, told] of (history[period] ?? []).entries()) {
      const at = `/state/history/${period}/${index}`;
      checkFields(told, at);
      if (period === 'lastTurn') checkLastTurn(game, told, at);
      for (let left = told.count ?? 1; left > 0; left--) {
        spend(game);
        const events = reader.read(told, at);
        game.history[period].push(...events);
      }
    }
    return reader.manners;
  };
  readPeriod('lastTurn');
  const manners = readPeriod('thisTurn');
  changed(game);
  return manners;
}
