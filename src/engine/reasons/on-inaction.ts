import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
import type { Filter, Selector } from '../../model/query.js';
import type { Verb } from '../../model/verbs.js';
import type { Proposal } from '../game/event.js';
import { partsOf, wantedBy } from '../game/filter-words.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, listCounted, listNames, nameOf, spelt } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { resolvingInstructions } from '../game/resolving.js';
import { abilitiesInForce, controllerOf } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { allFollowed, candidates, placesOf, select, selectLive, selectPlayers } from '../query/select.js';
import { isAwaited } from '../triggers/match.js';
import { resolvingSays, unquotedText } from './gloss.js';
import { isDelayed, loggedAfter } from './hindsight.js';
import { actor, actorIn, clause, omit, own, type Rank, type Undone } from './omission.js';
import { glossFitting } from './on-alterations.js';
import { remarkOnIllegalTarget } from './on-illegal-targets.js';
import { remarkOnZero } from './on-zero.js';
import { aloof, type Rules } from './remark.js';
import { isDefinite, objectOf, stepsOf, undoneBy } from './undone.js';
import { nameAsToken, zoneWords } from './words.js';

// An instruction finds nothing to act on, and so is skipped (101.3).

interface Reason {
  rank: Rank;
  rules: Rules;
  why: string | undefined;
  /** The object that "it" in the reason is. */
  meant?: GameObject;
}

function whyGone(game: Game, meant: GameObject, frame: Frame, isOneOfSeveral: boolean): Reason {
  const { zone } = meant;
  const noun =
    meant.kind === 'token' ? 'token' : zone === 'battlefield' ? 'permanent' : zone === 'stack' ? 'spell' : 'card';
  const it = isOneOfSeveral ? 'each' : meant.id === frame.source.id ? 'it' : `that ${noun}`;
  if (meant.phasedOut) return { rank: 'unusual', rules: '702.26b', why: `${it} is phased out`, meant };
  let now = meant;
  while (now.gone?.became) now = now.gone.became;
  const isBack = now !== meant && now.zone === zone;
  const rank = frame.ability && (isBack || zone !== 'battlefield') ? 'deciding' : 'unusual';
  if (meant.kind === 'token' && zone !== 'battlefield')
    return { rank, rules: '111.7', why: `${it} has ceased to exist, as tokens do`, meant };
  const { resolving } = game.run;
  const rules = resolving && isDelayed(game, resolving) ? ['603.7c', '400.7'] : '400.7';
  // A card may be in the graveyard that the text names, and yet have got there by another way than the text expects.
  const isRoundabout =
    now.zone === 'graveyard' && zone !== 'graveyard' && resolvingSays(game, /\bthat card from \w+ graveyard/);
  const why = isRoundabout
    ? `${it} has reached the graveyard only as a new object, by way of ${zoneWords(zone)}`
    : `${it} has left ${zoneWords(zone)}${isBack ? ' and come back as a new object' : ''}`;
  return { rank, rules, why, meant };
}

/** The certain objects that a description is confined to: "creature cards exiled with it". */
function confinedTo(filter: Filter): Selector | undefined {
  if (filter.kind === 'and') return mapDefined(filter.filters, confinedTo)[0];
  return filter.kind === 'is' && isDefinite(filter.what) ? filter.what : undefined;
}

/** "bob's hand is empty", for a description of the cards in one player's zone. */
function emptyZone(game: Game, filter: Filter, frame: Frame): string | undefined {
  const [zone, another] = placesOf(filter);
  if (another || (zone !== 'hand' && zone !== 'graveyard' && zone !== 'library')) return undefined;
  const owners = partsOf(filter).flatMap((it) => (it.kind === 'related' && it.relation === 'owner' ? it.filter : []));
  const players = game.players.filter((player) =>
    owners.every((it) => aloof(game, () => matches(game, player, it, frame))),
  );
  const [only, other] = players;
  return only && !other && only[zone].length === 0 ? `${only.id}'s ${zone} is empty` : undefined;
}

function whyNoTop(game: Game, { of, zone }: Selector & { kind: 'top' }, frame: Frame): Reason | undefined {
  const [player, another] = isDefinite(of) ? selectPlayers(game, of, frame) : [];
  return player && !another && player[zone].length === 0
    ? { rank: 'plain', rules: '609.3', why: `${player.id}'s ${zone} is empty` }
    : undefined;
}

const GROUP =
  /\b(?:[Aa]ll|[Ee]ach)(?! of\b)(?<![Ff]or each) (?:non\w+, )*[^.,]+?(?= (?:gets?|gains?|loses?|deals?|and (?:you|it|put|gain|untap|each|\w+ all)|to (?:its|their|the)|equal|onto|into|until|connives) |,|\.|$)/g;

const PLURAL_SUBJECT = /(?<=^|[,.] )[^.,]+ (?:you|your opponents) control(?= (?:get|gain|lose) )/g;

/** The model does not keep the words of a description, so they are known only if the text has just one. */
function whyNoneFits(game: Game, { source, ability }: Frame): Reason {
  if (ability?.keyword === 'myriad') return { rank: 'plain', rules: '702.116a', why: 'there is no other opponent' };
  const [group, another] = resolvingInstructions(game).flatMap((instruction) => {
    const text = unquotedText(instruction);
    return text.match(GROUP) ?? text.match(PLURAL_SUBJECT) ?? [];
  });
  const words =
    group &&
    !another &&
    inQuotes(
      spelt(
        game,
        group.replace(/^./, (it) => it.toLowerCase()),
        source,
      ),
    );
  return { rank: 'plain', rules: '101.3', why: `nothing fits ${words || 'its description'}` };
}

function whyNoneChosen(
  game: Game,
  { by, filter, min }: Selector & { kind: 'choose' },
  frame: Frame,
): Reason | undefined {
  const [player] = by !== 'random' && isDefinite(by) ? selectPlayers(game, by, frame) : [];
  if (aloof(game, () => candidates(game, filter, frame)).length > 0)
    return player && min === 0 ? { rank: 'plain', rules: '608.2d', why: `${player.id} chooses none` } : undefined;
  const empty = emptyZone(game, filter, frame);
  if (empty) return { rank: 'plain', rules: '609.3', why: empty };
  const { words, isExact } = wantedBy(filter, 1);
  const lack = isExact
    ? `${words.replace(/^an?(other)? /, (_, other) => (other ? 'no other ' : 'no '))} to choose`
    : 'nothing to choose that fits';
  return { rank: 'plain', rules: '609.3', why: `${player ? `${player.id} has` : 'there is'} ${lack}` };
}

/** No target was chosen for the slot. */
const lacksTarget = ({ run }: Game, slot: string): boolean =>
  run.resolving?.item?.parts.some(
    ({ instruction, targets }) =>
      instruction.targets.some((it) => it.slot === slot && !it.onlyIf) && !targets.get(slot)?.length,
  ) === true;

/** Why a selector gives nothing to act on. Nothing, if it does give something or the reason is not known. */
function whyNothing(game: Game, what: Selector, frame: Frame): Reason | undefined {
  if (what.kind === 'choose') return whyNoneChosen(game, what, frame);
  if (what.kind === 'among') return isDefinite(what.of) ? whyNothing(game, what.of, frame) : undefined;
  if (what.kind === 'top') return whyNoTop(game, what, frame);
  const hasLive = (it: Selector): boolean => aloof(game, () => selectLive(game, it, frame)).length > 0;
  if (!(isDefinite(what) || what.kind === 'all') || hasLive(what)) return undefined;
  const meant = what.kind === 'all' ? confinedTo(what.filter) : what;
  const empty = !meant && what.kind === 'all' && emptyZone(game, what.filter, frame);
  if (empty) return { rank: 'plain', rules: '101.3', why: empty };
  if (!meant || hasLive(meant)) return whyNoneFits(game, frame);
  const gone = aloof(game, () => select(game, meant, frame)).filter(isObject);
  const [first] = gone;
  if (first) {
    const reason = whyGone(game, allFollowed(frame, first).find(isObject) ?? first, frame, gone.length > 1);
    return gone.length === 1 ? reason : { ...reason, meant: undefined };
  }
  if (meant.kind === 'slot')
    return lacksTarget(game, meant.slot) ? { rank: 'plain', rules: '115.6', why: 'it has no target' } : undefined;
  if (meant.kind !== 'related' || meant.of.kind !== 'self') return undefined;
  const source = nameOf(game, frame.source);
  if (meant.relation === 'host')
    return { rank: 'unusual', rules: ['608.2h', '101.3'], why: `${source} is attached to nothing at this point` };
  return meant.relation === 'exiled'
    ? { rank: 'unusual', rules: '607.2a', why: `no card is exiled with this ${source}` }
    : undefined;
}

/** Tells why an effect has nothing to act on. True if that is known. */
export function remarkOnNothingTo(game: Game, effect: Effect, frame: Frame, what = objectOf(effect)): boolean {
  const reason = what && actorIn(game, frame) && whyNothing(game, what, frame);
  const undone = reason && undoneBy(game, effect, frame, reason.meant && [reason.meant]);
  if (undone) omit(game, reason.rank, reason.rules, [undone], reason.why);
  else if (what) remarkOnIllegalTarget(game, effect, what, frame);
  return undone !== undefined || (effect.kind === 'attach' && lacksHost(game, effect, frame));
}

/** Called for an effect that is to happen for each of some objects or players, when there are none. */
export function remarkOnNoMembers(game: Game, { of, effect }: Effect & { kind: 'forEach' }, frame: Frame): void {
  const [step] = actorIn(game, frame) ? stepsOf(effect) : [];
  const undone = step && undoneBy(game, step, frame);
  const reason = undone && (whyNothing(game, of, frame) ?? whyNoneFits(game, frame));
  if (undone && reason && !reason.meant) omit(game, 'plain', reason.rules, [undone], reason.why);
}

function lacksHost(game: Game, attach: Effect & { kind: 'attach' }, frame: Frame): boolean {
  const reason = actorIn(game, frame) && whyNothing(game, attach.to, frame);
  const undone = reason && undoneBy(game, attach, frame);
  if (!undone) return false;
  const host = reason.meant ? ` to ${nameAsToken(game, reason.meant)}` : '';
  omit(game, reason.rank, reason.rules, [own(undone.words + host)], reason.why);
  return true;
}

/** The object is there, but is already as the verb would leave it. */
function onNeedless(game: Game, verb: Verb, [object, another]: readonly GameObject[], frame: Frame): void {
  if (!object || another || object.zone !== 'battlefield') return;
  const tell = (rank: Rank, rule: string, why: string): void => {
    const undone = undoneBy(game, verb, frame, [object]);
    if (undone) omit(game, rank, rule, [undone], why);
  };
  if (verb.kind === 'tap' || verb.kind === 'untap') {
    const state = verb.kind === 'tap' ? 'tapped' : 'untapped';
    const rank = isAwaited(abilitiesInForce(game, 'triggered'), state) ? 'unusual' : 'plain';
    if (Boolean(object.tapped) === (verb.kind === 'tap'))
      tell(rank, verb.kind === 'tap' ? '701.26a' : '701.26b', `it is already ${state}`);
  } else if (verb.kind === 'removeCounters' || verb.kind === 'moveCounters') {
    if (![...object.counters].some(([it, count]) => count > 0 && (verb.counter === 'any' || it === verb.counter)))
      tell('plain', '101.3', 'it has none');
  } else if (verb.kind === 'attach' && verb.to.kind === 'slot') {
    const { attachedTo: host } = object;
    if (host && selectLive(game, verb.to, frame).includes(host))
      omit(
        game,
        'unusual',
        '701.3b',
        [own(`does not move ${nameOf(game, object)}`)],
        `it is already attached to ${nameOf(game, host)}`,
      );
  }
}

const subjectsOf = (events: readonly Proposal[]): Entity[] =>
  events.slice(0, 8).flatMap(({ subject }) => subject ?? []);

/** Called with the events that a verb proposes. */
export function remarkOnPlan(game: Game, verb: Verb, frame: Frame, events: readonly Proposal[]): void {
  if (!actor(game)) return;
  const what = objectOf(verb);
  if (what?.kind === 'union')
    for (const part of what.of)
      if (part.kind === 'self' || part.kind === 'slot') remarkOnNothingTo(game, verb, frame, part);
  if (events.length > 0) {
    if (what?.kind === 'all' || what?.kind === 'choose') glossFitting(game, subjectsOf(events), what.filter);
    return;
  }
  if (!actorIn(game, frame) || remarkOnZero(game, verb, frame) || remarkOnNothingTo(game, verb, frame)) return;
  if (what?.kind === 'self' || what?.kind === 'slot')
    onNeedless(game, verb, selectLive(game, what, frame).filter(isObject), frame);
}

/** Called when these players are to sacrifice what is `meant`, and none of it is theirs to sacrifice. */
export function remarkOnUnsacrificed(game: Game, what: Selector, meant: GameObject[], players: Player[]): void {
  const [permanent] = meant;
  const [player, another] = players;
  if (permanent?.zone !== 'battlefield' || !player || another || !isDefinite(what) || !actor(game)) return;
  const { cause, log } = game.run;
  const { length } = log;
  const holder =
    meant.length === 1 ? `${controllerOf(game, permanent).id} controls it` : 'another player controls them';
  const undone = clause(`${player.id} can't sacrifice ${listCounted(meant.map((it) => nameAsToken(game, it)))}`);
  // Where each player is told to in turn, its controller does.
  const isSacrificed = (): boolean =>
    log
      .slice(cause, length)
      .concat(loggedAfter(game, length))
      .some((it) => it.cause === cause && it.object === permanent.id && it.how === 'sacrifice');
  omit(game, 'deciding', '701.21a', [undone], holder, isSacrificed);
}

/** Called with the two objects whose controllers are to be exchanged, or with as many as are left of them. */
export function remarkOnExchange(game: Game, objects: readonly GameObject[]): void {
  const undone: Undone[] = [clause('no control changes')];
  if (objects.length < 2)
    omit(game, 'deciding', '701.12a', undone, 'an exchange takes both objects, and one is missing');
  else if (new Set(objects.map((it) => controllerOf(game, it))).size < 2)
    omit(game, 'deciding', '701.12b', undone, `${listNames(game, objects)} have the same controller`);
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
