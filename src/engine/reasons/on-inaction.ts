import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import type { Amount, Filter, Selector } from '../../model/query.js';
import type { Verb } from '../../model/verbs.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, listNames, nameOf, spelt } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, controllerOf, current } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { countOf } from '../query/amount.js';
import { allFollowed, select, selectLive } from '../query/select.js';
import { isAwaited } from '../triggers/match.js';
import { gloss, resolvingSays } from './gloss.js';
import { isDelayed, loggedAfter, watchResolution } from './hindsight.js';
import { glossFitting } from './on-alterations.js';
import { aloof, aside, type Rules, remark, takesAsides } from './remark.js';
import { zoneWords } from './words.js';

// An instruction finds nothing to act on, and so is skipped (101.3).

/** What is resolving, unless what happens now is a cost or a replacement effect. */
export const actor = (game: Game): GameObject | undefined =>
  game.run.paying || game.run.replacing || !takesAsides(game) ? undefined : (game.run.resolving ?? game.run.whatIf);

/** It is always told if the whole resolution does nothing. Otherwise it is told, if there is room, only if `isOfNote`. */
export function remarkOnSkipped(game: Game, rules: Rules, words: string, isOfNote = true): void {
  const didSomething = watchResolution(game, game.run.cause);
  gloss(game, rules, () => (didSomething() ? undefined : words));
  if (isOfNote) aside(game, rules, () => (didSomething() ? words : undefined));
}

/** A card may be in the graveyard that the text names, and yet have got there by another way than the text expects. */
function departureOf(game: Game, object: GameObject): string {
  let now = object;
  while (now.gone?.became) now = now.gone.became;
  return now.zone === 'graveyard' &&
    object.zone !== 'graveyard' &&
    resolvingSays(game, /\bthat card from \w+ graveyard/)
    ? `has reached the graveyard only as a new object, by way of ${zoneWords(object.zone)}`
    : `has left ${zoneWords(object.zone)}`;
}

function onGone(game: Game, object: GameObject, outcome: string): void {
  const name = nameOf(game, object);
  const isBack = object.zone === 'battlefield' && game.battlefield.some(({ id }) => id === object.id);
  const { resolving } = game.run;
  // A delayed ability has its own remark, for rule 603.7c.
  if (resolving && isDelayed(game, resolving)) return;
  const fate = isBack ? 'has come back as a new object' : departureOf(game, object);
  if (object.phasedOut) remarkOnSkipped(game, '702.26b', `${name} is phased out, so ${outcome}`);
  else remarkOnSkipped(game, '400.7', `${name} ${fate}, so ${outcome}`);
}

/** These ask no question. */
const isDefinite = (what: Selector): boolean =>
  what.kind === 'self' || what.kind === 'slot' || (what.kind === 'related' && what.of.kind === 'self');

/** The certain objects that a description is confined to: "creature cards exiled with it". */
function confinedTo(filter: Filter): Selector | undefined {
  if (filter.kind === 'and') return mapDefined(filter.filters, confinedTo)[0];
  return filter.kind === 'is' && isDefinite(filter.what) ? filter.what : undefined;
}

/** Says why a selector gives nothing, for a deed such as "destroy" or "put counters on". True if it does give nothing. */
export function remarkOnNothingTo(game: Game, deed: string, what: Selector, frame: Frame): boolean {
  const resolving = actor(game);
  const live = (selector: Selector): Entity[] => aloof(game, () => selectLive(game, selector, frame));
  if (!resolving || !(isDefinite(what) || what.kind === 'all') || live(what).length > 0) return false;
  const source = nameOf(game, frame.source);
  const outcome = `there is nothing to ${deed}`;
  const meant = what.kind === 'all' ? confinedTo(what.filter) : what;
  if (!meant || live(meant).length > 0) {
    remarkOnSkipped(game, '101.3', `As it resolves, ${nameOf(game, resolving)} finds nothing to ${deed}`, false);
    return true;
  }
  const [gone, another] = aloof(game, () => select(game, meant, frame)).filter(isObject);
  const relation = meant.kind === 'related' ? meant.relation : undefined;
  if (gone && !another) onGone(game, allFollowed(frame, gone).find(isObject) ?? gone, outcome);
  else if (!gone && relation === 'host')
    remarkOnSkipped(game, ['608.2h', '101.3'], `${source} is attached to nothing at this point, so ${outcome}`);
  else if (!gone && relation === 'exiled')
    remarkOnSkipped(game, '607.2a', `No card is exiled with this ${source}, so ${outcome}`);
  return true;
}

/** Whom a verb acts on, and the words for that. */
export function objectOf(verb: Effect): [what: Selector, deed: string] | undefined {
  switch (verb.kind) {
    case 'destroy':
    case 'counter':
    case 'tap':
    case 'untap':
    case 'transform':
    case 'attach':
      return [verb.what, verb.kind];
    case 'cast':
      return [verb.what, 'cast'];
    case 'move':
      return [verb.what, moveWords(verb)];
    case 'damage':
      return [verb.to, 'deal damage to'];
    case 'addCounters':
    case 'matchCounters':
      return [verb.on, 'put counters on'];
    case 'removeCounters':
    case 'moveCounters':
      return [verb.from, 'take counters from'];
    case 'create':
      return verb.token.kind === 'tokenCopy' && verb.token.of.kind === 'related' ? [verb.token.of, 'copy'] : undefined;
    default:
      return undefined;
  }
}

function moveWords({ how, to: { zone } }: Verb & { kind: 'move' }): string {
  if (how === 'sacrifice' || how === 'discard' || how === 'mill') return how;
  return zone === 'exile' ? zone : zone === 'battlefield' ? 'put onto the battlefield' : `put into a ${zone}`;
}

const isZero = (game: Game, amount: Amount | 'divided', frame: Frame): boolean =>
  amount !== 'divided' && aloof(game, () => countOf(game, amount, frame)) === 0;

function onNoGain(game: Game, amount: Amount, frame: Frame): void {
  const mayMatter =
    isAwaited(abilitiesInForce(game, 'triggered'), 'lifeGained') ||
    activeEffects(game, 'replace').some(({ effect }) => effect.event.type === 'lifeGained');
  if (mayMatter && isZero(game, amount, frame))
    remark(game, '119.9', 'Gaining 0 life is not gaining life, so nothing triggers on it or replaces it');
}

/** Other amounts are explained where they are counted. */
function onNoAmount(game: Game, verb: Verb, frame: Frame): void {
  if (verb.kind === 'gainLife') onNoGain(game, verb.amount, frame);
  const amount =
    verb.kind === 'create' || verb.kind === 'draw' ? verb.count : 'amount' in verb ? verb.amount : undefined;
  if (typeof amount === 'object' && amount.kind === 'x' && verb.kind !== 'damage' && isZero(game, amount, frame)) {
    const { source } = frame;
    // The original, which has the same name, may have had another X.
    const isCopy =
      source.kind === 'card'
        ? source.copyOf && source.copyOf.name !== faceOf(source).name
        : current(game, source).manaCost;
    const name = `${isCopy ? 'this copy of ' : ''}${nameOf(game, source)}`;
    remarkOnSkipped(game, '107.3', `X is 0 for ${name}, so nothing comes of it`, false);
  }
}

/** The objects are there, but are already as the verb would leave them. */
function onNeedless(game: Game, verb: Verb, objects: readonly GameObject[], frame: Frame): void {
  const [object, another] = objects;
  if (!object || another || object.zone !== 'battlefield') return;
  const name = nameOf(game, object);
  if (verb.kind === 'tap' || verb.kind === 'untap') {
    const state = verb.kind === 'tap' ? 'tapped' : 'untapped';
    const isWatched = isAwaited(abilitiesInForce(game, 'triggered'), state);
    const words = `${name} is already ${state}, so it does not become ${state}`;
    remarkOnSkipped(game, verb.kind === 'tap' ? '701.26a' : '701.26b', words, isWatched);
  } else if (verb.kind === 'removeCounters' || verb.kind === 'moveCounters') {
    const kind = verb.counter === 'any' ? '' : `${verb.counter} `;
    const has = [...object.counters].some(([it, count]) => count > 0 && (!kind || it === verb.counter));
    if (!has) remarkOnSkipped(game, '101.3', `${name} has no ${kind}counter to take off`, false);
  } else if (verb.kind === 'attach' && !remarkOnNothingTo(game, `attach ${name} to`, verb.to, frame)) {
    const host = object.attachedTo;
    if (host && verb.to.kind === 'slot' && selectLive(game, verb.to, frame).includes(host))
      remarkOnSkipped(game, '701.3b', `${name} is already attached to ${nameOf(game, host)}, so nothing changes`);
  }
}

/** Called with the events that a verb proposes. */
export function remarkOnPlan(game: Game, verb: Verb, frame: Frame, events: readonly Proposal[]): void {
  if (events.length === 0 && actor(game)) onNoAmount(game, verb, frame);
  const [what, deed] = (actor(game) && objectOf(verb)) || [];
  if (!what || !deed) return;
  if (events.length > 0) {
    if (what.kind === 'all' || what.kind === 'choose') glossFitting(game, subjectsOf(events), what.filter);
    return;
  }
  // A move that looks for a certain object has `remarkOnLost`.
  if (verb.kind === 'move' && (what.kind === 'slot' || what.kind === 'self')) return;
  if (!remarkOnNothingTo(game, deed, what, frame)) {
    if (verb.kind === 'damage' && isZero(game, verb.amount, frame))
      remarkOnSkipped(game, '120.8', 'The damage comes to 0, so none is dealt at all');
    else if (what.kind === 'self' || what.kind === 'slot')
      onNeedless(game, verb, selectLive(game, what, frame).filter(isObject), frame);
  }
}

const subjectsOf = (events: readonly Proposal[]): Entity[] =>
  events.slice(0, 8).flatMap(({ subject }) => subject ?? []);

/** Called when these players are to sacrifice what is `meant`, and none of it is theirs to sacrifice. */
export function remarkOnUnsacrificed(game: Game, what: Selector, meant: GameObject[], players: Player[]): void {
  const [permanent] = meant;
  const [player, another] = players;
  if (permanent?.zone !== 'battlefield' || !player || another || !isDefinite(what) || !actor(game)) return;
  const { cause, log } = game.run;
  const { length } = log;
  const holder =
    meant.length === 1 ? `${controllerOf(game, permanent).id} controls it` : 'another player controls them';
  const words = `${player.id} can't sacrifice ${listNames(game, meant)}, as ${holder}`;
  // Where each player is told to in turn, its controller does.
  const isSacrificed = (): boolean =>
    log
      .slice(cause, length)
      .concat(loggedAfter(game, length))
      .some((it) => it.cause === cause && it.object === permanent.id && it.how === 'sacrifice');
  remark(game, '701.21a', () => (isSacrificed() ? undefined : words));
}

/** Called with the two objects whose controllers are to be exchanged, or with as many as are left of them. */
export function remarkOnExchange(game: Game, objects: readonly GameObject[]): void {
  if (objects.length < 2)
    remark(game, '701.12a', 'An exchange takes both objects, so with one missing no control changes');
  else if (new Set(objects.map((it) => controllerOf(game, it))).size < 2)
    remark(game, '701.12b', `${listNames(game, objects)} have the same controller, so the exchange does nothing`);
}

/** Called for a continuous effect that turns out to affect nothing. */
export function remarkOnUnaffected(game: Game, { effects }: Effect & { kind: 'lasting' }, frame: Frame): void {
  const [effect] = effects;
  if (effect?.kind === 'modify') remarkOnNothingTo(game, 'affect', effect.affected, frame);
}

/** The log's words for an effect whose duration is over before it starts (611.2b). */
export function neverBegins(
  game: Game,
  { effects: [effect], text }: Effect & { kind: 'lasting' },
  frame: Frame,
): string {
  const { source } = frame;
  const isOfSlot = effect?.kind === 'modify' && effect.affected.kind === 'slot';
  const affected = isOfSlot ? selectLive(game, effect.affected, frame) : [];
  const isControl = isOfSlot && effect.changes.some(({ kind }) => kind === 'control');
  const clause = /\b(?:for as long as|until) [^,.]+/i.exec(text)?.[0];
  const over = clause ? `The duration ${inQuotes(spelt(game, clause, source))}` : 'The duration';
  const on = affected.length > 0 ? listNames(game, affected) : undefined;
  const result =
    isControl && on
      ? `control of ${on} does not change`
      : `${nameOf(game, source)}'s effect does nothing${on ? ` to ${on}` : ''}`;
  return `${over} is over before it starts, so ${result}.`;
}
