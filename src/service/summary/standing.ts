import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { listWords, nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { withArticle } from '../../engine/game/plain-words.js';
import type { LogEntry } from '../../engine/game/run.js';
import { passOf } from '../../engine/layers/board.js';
import { current } from '../../engine/layers/index.js';
import { isAppliedTo } from '../../engine/layers/pass.js';
import { factsOfMana } from '../../engine/reasons/facts.js';
import { layerReasons, type Reason } from '../../engine/reasons/on-layers.js';
import { termsOfStatics } from '../../engine/reasons/on-terms.js';
import { reprieves } from '../../engine/state-based/players.js';
import type { Ability } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { flatMap } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { changedBystanders, isIncidental, lapsedCondition, lossOf } from './bystanders.js';
import { cardFinder } from './cards.js';
import { describe } from './description.js';
import { sized } from './kinds.js';
import { distinctName, isTwin } from './namesakes.js';
import { newPoint, type Point, partyOf } from './points.js';
import { readings } from './readings.js';
import { REASON, RESULT, RULING } from './weights.js';

// What a few permanents are at the end, if not as printed, and why; and why a player is still in the game.

export interface Standing {
  described: readonly Point[];
  /** Of the permanents that those tell of. */
  ids: ReadonlySet<string>;
  why: readonly Point[];
}

const MOST_TOLD = { afterEvents: 2, alone: 3, survivors: 4 };
const MOST_LOOKED_AT = 40;

/** Stands for the event that changed a bystander, which the log does not have. */
const CHANGED_UNSEEN = 'changed';

/** The latest event that changed each object or dealt it damage. */
function touchesIn(game: Game, events: readonly WireEvent[]): Map<unknown, WireEvent> {
  const touches = new Map<unknown, WireEvent>();
  const begun = new Map<unknown, WireEvent>();
  for (const event of events) {
    const { type } = event;
    if (type === 'damageDealt') touches.set(event.target, event);
    else if (type === 'effectBegan') begun.set(event.source, event);
    else if (type === 'countersAdded' && !touches.has(event.object)) touches.set(event.object, event);
    else if (type === 'transformed' && touches.has(event.object)) touches.set(event.object, event);
    else if (type === 'turnedFaceDown') touches.set(event.object, event);
    else if (type === 'paired') touches.set(event.object, event).set(event.other, event);
    else if (type === 'attached') touches.set(event.other, event).set(event.object, touches.get(event.object) ?? event);
    else if (type === 'zoneChanged' && event.to === 'battlefield') touches.set(event.object, event);
  }
  for (const { frame, affected = [] } of begun.size > 0 ? game.lasting : []) {
    const event = begun.get(frame.source.id);
    for (const { id } of event ? affected : [])
      if (event && (touches.get(id)?.type ?? 'countersAdded') === 'countersAdded') touches.set(id, event);
  }
  return touches;
}

const isBonus = (ability: Ability): boolean =>
  ability.kind === 'static' &&
  ability.effects.some(
    (it) =>
      it.kind === 'modify' &&
      it.changes.some(({ kind }) => kind === 'boost') &&
      /\b(?:equipped|enchanted|paired) /i.test(ability.text),
  );

/** For a creature that was paired or had something attached, and is by itself again. */
function lostBonus(game: Game, permanent: GameObject, { type, object, other, seq }: WireEvent): string | undefined {
  const now = current(game, permanent);
  if ((type !== 'paired' && type !== 'attached') || now.power === undefined || now.base) return undefined;
  const giver = object === permanent.id ? other : object;
  const face = cardFinder(game)(giver)?.card?.faces[0];
  const isParting = (it: LogEntry): boolean =>
    it.seq > seq &&
    (it.type === 'unattached' || it.from === 'battlefield' ? it.object === giver : it.rule === '702.95e');
  if ((type === 'attached' && object === permanent.id) || !face?.abilities.some(isBonus)) return undefined;
  return game.run.log.some(isParting)
    ? `${distinctName(game, permanent)} ends up as ${sized(now)}, with no bonus from ${face.name}`
    : undefined;
}

/** For one that an effect no longer applies to. */
function reversion(game: Game, permanent: GameObject, touch: WireEvent | undefined): Point | undefined {
  if (!touch) return undefined;
  const alone = lostBonus(game, permanent, touch);
  if (alone) return newPoint(alone, ['611.3a'], RESULT, touch.seq);
  const isStatic = !game.run.log.some(({ type }) => type === 'effectEnded' || type === 'countersRemoved');
  const loss = isStatic && (touch.type === CHANGED_UNSEEN || touch.type === 'effectBegan') && lossOf(game, permanent);
  if (!loss) return undefined;
  if (touch.type === CHANGED_UNSEEN) {
    const condition = lapsedCondition(game, permanent);
    const text = condition ? `${loss}, as ${condition} is no longer met` : loss;
    return newPoint(text, [condition ? '611.3a' : '611.3'], RULING, touch.seq);
  }
  // The story tells what the effect takes away, but not the size that came with it.
  const isShrunk = loss.includes(' goes from ') && permanent.counters.size === 0 && !permanent.faceDown;
  const { abilities, copiable } = current(game, permanent);
  const isOwn = abilities.length === 0 && copiable === game.run.opening?.get(permanent)?.copiable;
  return isShrunk && isOwn ? newPoint(loss, [], RESULT, touch.seq) : undefined;
}

/** What its being no creature, or another's commander, means for a permanent. */
function oddities(game: Game, permanent: GameObject): Reason[] {
  const { types, subtypes, copiable, controller } = current(game, permanent);
  if (types === copiable.types && subtypes === copiable.subtypes && controller === permanent.owner) return [];
  const name = nameOf(game, permanent);
  if (copiable.types.includes('Creature') && !types.includes('Creature') && !permanent.attachedTo)
    return [
      {
        text: `While ${name} is no creature, it has no creature types, power or toughness`,
        rules: ['205.1a', '208.3'],
      },
    ];
  if (
    types.includes('Land') &&
    subtypes !== copiable.subtypes &&
    copiable.subtypes.every((it) => subtypes.includes(it)) &&
    subtypes.some((it) => BASIC_LAND_TYPES.has(it) && !copiable.subtypes.includes(it)) &&
    !permanent.attachedTo
  )
    return [
      copiable.supertypes.includes('Basic')
        ? { text: 'A basic land type brings its mana ability', rules: ['305.6'] }
        : {
            text: 'A basic land type brings its mana ability, and does not make a land basic',
            rules: ['305.6', '305.8'],
          },
    ];
  const isLost = (type: string): boolean => !types.includes(type) && !subtypes.includes(type);
  if (
    (types !== copiable.types || subtypes !== copiable.subtypes) &&
    !permanent.attachedTo &&
    !types.includes('Land') &&
    [...copiable.types, ...copiable.subtypes].some(isLost) &&
    [...types, ...subtypes].some((type) => !copiable.types.includes(type) && !copiable.subtypes.includes(type))
  ) {
    const lostTypes = copiable.types.filter(isLost).map((type) => type.toLowerCase());
    const lost = lostTypes.length > 0 ? lostTypes : copiable.subtypes.filter(isLost);
    const kept = listWords(current(game, permanent).supertypes.map((type) => type.toLowerCase()));
    const rule = `The new ${lostTypes.length > 0 ? '' : 'sub'}types of ${name} replace its old ones`;
    const text = `${rule}, so it is no longer ${withArticle(listWords(lost, 'or'))}${kept && `, though it is still ${kept}`}`;
    return [{ text, rules: ['205.1a'] }];
  }
  if (permanent.commanderCasts !== undefined && controller !== permanent.owner)
    return [{ text: `${name} is a commander whoever controls it`, rules: ['903.3'] }];
  return [];
}

/** Counters outlast a permanent's being a creature. */
function idleCounters(game: Game, permanent: GameObject): Reason[] {
  if (!permanent.counters.has('+1/+1') || current(game, permanent).types.includes('Creature')) return [];
  const wasCreature =
    game.run.opening?.get(permanent)?.types.includes('Creature') ||
    game.run.log.some(({ type, source }) => type === 'effectEnded' && source === permanent.id);
  const text = `${nameOf(game, permanent)} keeps its +1/+1 counters even when it is no creature`;
  return wasCreature ? [{ text, rules: ['122.1', '208.3'] }] : [];
}

/** An equip ability that does not resolve leaves its Equipment where it was. */
function unmovedEquipment(game: Game, events: readonly WireEvent[]): Reason[] {
  const failed = events.findLast(({ type }) => type === 'removedFromStack' || type === 'countered');
  const equip = failed && events.find(({ rule, object }) => rule === '702.6a' && object === failed.object);
  const equipment = equip && game.battlefield.find(({ id }) => id === equip.source);
  const hasMoved = ({ seq, type, object }: WireEvent): boolean =>
    type === 'attached' && object === equipment?.id && seq > (equip?.seq ?? 0);
  if (!equipment?.attachedTo || events.some(hasMoved)) return [];
  const text = `${nameOf(game, equipment)} stays attached to ${nameOf(game, equipment.attachedTo)}`;
  return [{ text, rules: ['301.5b'] }];
}

const isOfMana = ({ type }: WireEvent): boolean => type === 'manaAdded' || type === 'noMana';

/** In entries of the log. */
const ONE_PAYMENT = 40;

function manaReadings(game: Game, events: readonly WireEvent[]): Reason[] {
  const isPaid = events.some(({ type }) => type === 'manaPaid');
  if (isPaid ? events.length > ONE_PAYMENT : events.length > 0 && !events.some(isOfMana)) return [];
  const tapped = new Set(events.filter(isOfMana).map((it) => it.source));
  const asked = game.battlefield.filter(({ id }) => events.length === 0 || tapped.has(id)).slice(0, MOST_LOOKED_AT);
  return flatMap(asked, (permanent) => {
    const { abilities, controller } = current(game, permanent);
    return (
      flatMap(abilities, ({ ability, grant }) =>
        factsOfMana(game, ability, newFrame(permanent, controller, ability, grant)),
      )
        // A commander's colors would be told of every payment in that format.
        .filter(({ rule }) => !isPaid || rule === '106.7' || events.at(-1)?.source === permanent.id)
        .map(({ text, rule }) => ({ text, rules: rule ? [rule] : [] }))
    );
  });
}

/** The first few permanents that the static abilities of a newcomer change. It marks them as touched by its arrival. */
function reachedBy(game: Game, asked: readonly GameObject[], touches: Map<unknown, WireEvent>): GameObject[] {
  const newcomer = asked.findLast(({ id }) => touches.get(id)?.to === 'battlefield');
  const arrival = newcomer && touches.get(newcomer.id);
  if (!arrival || !current(game, newcomer).abilities.some(({ ability }) => changesOthers(ability))) return [];
  const isReached = (it: GameObject): boolean =>
    !touches.has(it.id) &&
    !isIncidental(game, it) &&
    passOf(game, it).steps.some(({ effect }) => effect.frame.source === newcomer && isAppliedTo(effect, it));
  const reached = game.battlefield.slice(0, MOST_LOOKED_AT).filter(isReached).slice(-MOST_TOLD.afterEvents);
  for (const { id } of reached) touches.set(id, arrival);
  return reached;
}

const changesOthers = (ability: Ability): boolean =>
  ability.kind === 'static' && ability.effects.some((it) => it.kind === 'modify' && it.affected.kind === 'all');

/** What it is now would seem to deny what it was said to be until end of turn. */
function hasOutlasted(game: Game, events: readonly WireEvent[], permanent: GameObject): boolean {
  const ended = events.findLast(({ type, rule }) => type === 'effectEnded' && rule === '514.2');
  if (!ended || (ended.source !== permanent.id && !ended.text.includes(nameOf(game, permanent)))) return false;
  return !events.some(
    ({ seq, type, how }) => seq > ended.seq && (type === 'resolved' || type === 'damageDealt' || how === 'play'),
  );
}

/** With no events the question is what the permanents are. Otherwise only those that the events touched are news. */
export function standing(game: Game, events: readonly WireEvent[]): Standing {
  const isAlone = events.length === 0;
  const most = isAlone ? MOST_TOLD.alone : MOST_TOLD.afterEvents;
  const touches = touchesIn(game, events);
  const asked = isAlone || touches.size > 0 ? game.battlefield.filter(({ id }) => isAlone || touches.has(id)) : [];
  if (asked.length > MOST_LOOKED_AT) asked.length = MOST_LOOKED_AT;
  for (const { id, attachedTo: host } of asked) {
    const touch = host && touches.get(id);
    if (!touch || host.is !== 'object' || touches.has(host.id)) continue;
    touches.set(host.id, touch);
    asked.push(host);
  }
  if (!isAlone) for (const other of reachedBy(game, asked, touches)) asked.unshift(other);
  const last = events.at(-1);
  if (last)
    for (const other of changedBystanders(game, (id) => touches.has(id)).slice(-MOST_TOLD.survivors)) {
      touches.set(other.id, { ...last, type: CHANGED_UNSEEN });
      asked.unshift(other);
    }
  const why: Reason[] = [];
  const add = (reasons: readonly Reason[]): void => {
    for (const it of reasons) if (why.length < most && !why.some(({ text }) => text === it.text)) why.push(it);
  };
  const read = flatMap(asked, (permanent) => readings(game, permanent, touches.get(permanent.id)));
  // Devotion decides whether there is a creature at all, which comes before the order of effects on it.
  add(read.filter(({ rules }) => rules[0] === '700.5').slice(0, 1));
  for (const reason of asked.length > 0 ? layerReasons(game, asked) : [])
    if (!why.some(({ rules }) => rules[0] === reason.rules[0])) add([reason]);
  add(read);
  for (const permanent of asked) add(idleCounters(game, permanent));
  add(unmovedEquipment(game, events));
  add(manaReadings(game, events));
  for (const permanent of isAlone ? asked : []) add(termsOfStatics(game, permanent));
  const enough = isAlone ? why.length + 1 : 1;
  for (const permanent of asked)
    if (why.length < enough && touches.get(permanent.id)?.type !== 'countersAdded') add(oddities(game, permanent));
  for (const reason of reprieves(game)) why.push(reason);
  const described: Point[] = [];
  const ids = new Set<string>();
  let previous: GameObject | undefined;
  for (const permanent of isAlone ? asked : asked.reverse()) {
    if (previous?.kind === 'token' && isTwin(game, permanent, previous)) {
      if (ids.has(previous.id)) ids.add(permanent.id);
      continue;
    }
    previous = permanent;
    // A survivor that is left out would seem to have died.
    const room = permanent.damage > 0 ? Math.max(most, MOST_TOLD.survivors) : most;
    const touch = touches.get(permanent.id);
    const point = described.length < room && (describe(game, permanent, touch) ?? reversion(game, permanent, touch));
    if (point) ids.add(permanent.id);
    if (!point || described.some(({ text }) => text === point.text)) continue;
    const name = point.text.slice(0, point.text.search(/ (?:is|survives|ends with|ends up|goes from|no longer) /));
    if (point.text.includes(' is now ') && hasOutlasted(game, events, permanent))
      Object.assign(point, { when: 'once that turn is over', text: point.text.replace(' is now ', ' is ') });
    else if (!name.startsWith('each ')) point.subject = partyOf(name, permanent.id);
    described.push(point);
  }
  return { described, ids, why: why.map(({ text, rules }) => newPoint(text, rules, REASON, events.length + 1)) };
}
