import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { listWords, nameOf, spelt, speltAbility } from '../../engine/game/names.js';
import type { Current, GameObject } from '../../engine/game/object.js';
import { passOf } from '../../engine/layers/board.js';
import type { Why } from '../../engine/layers/explain.js';
import { current, explainLayers } from '../../engine/layers/index.js';
import { isAppliedTo } from '../../engine/layers/pass.js';
import { holds } from '../../engine/query/condition.js';
import { counterCount } from '../../engine/query/traits.js';
import { factsOfCondition, factsOfMana } from '../../engine/reasons/facts.js';
import { layerReasons, type Reason } from '../../engine/reasons/on-layers.js';
import { termsOfStatics } from '../../engine/reasons/on-terms.js';
import { reprieves } from '../../engine/state-based/players.js';
import type { Ability } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import type { WireEvent } from '../../state/schema/index.js';
import { changedBystanders, lossOf } from './bystanders.js';
import { distinctName, isTwin } from './namesakes.js';
import { newPoint, type Point, partyOf } from './points.js';
import { REASON, RESULT, RULING } from './weights.js';

// What a few permanents are at the end, if not as printed, and why; and why a player is still in the game.

export interface Standing {
  described: readonly Point[];
  why: readonly Point[];
}

const MOST_TOLD = { afterEvents: 2, alone: 3, survivors: 4 };
const MOST_LOOKED_AT = 40;
const LONGEST_QUOTE = 60;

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

/** Whether the log or the card itself has said all that these effects do. */
const isEvident = (reasons: readonly Why[], name: string): boolean =>
  reasons.every(
    ({ layer, source, text }) =>
      layer === '1' ||
      layer === '1b' ||
      (layer === '7c' && !source) ||
      ((layer === '5' || layer === '6') && source === name && !/\bas long as\b/i.test(text)),
  );

function kindOf(now: Current, reasons: readonly Why[]): string {
  const { colors, supertypes, types, subtypes, power, toughness, everyCreatureType } = now;
  const isChangedIn = (layer: string): boolean => reasons.some((reason) => reason.layer === layer);
  const isCreature = types.includes('Creature');
  const words = isCreature ? [`${power}/${toughness}`] : [];
  if (isChangedIn('5')) words.push(listWords(colors.filter(isColor).map((color) => COLOR_NAMES[color])) || 'colorless');
  if (isChangedIn('4') || !isCreature) for (const type of supertypes) words.push(type.toLowerCase());
  // A changeling's subtypes would fill a page.
  const told = everyCreatureType ? subtypes.filter((type) => BASIC_LAND_TYPES.has(type)) : subtypes;
  if (isChangedIn('4') && told.length < 5) words.push(...told);
  if (isChangedIn('4') || isChangedIn('5') || !isCreature) {
    for (const type of types) if (type !== 'Creature') words.push(type.toLowerCase());
    if (isCreature) words.push('creature');
  }
  const kind = words.join(' ');
  return `${/^(?:[aeio]|8|1[18]\/)/i.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** They have done their work by the time that it is a permanent. */
const CASTING_KEYWORDS: ReadonlySet<string> = new Set([
  ...'enchant kicker multikicker flash dash evoke morph megamorph disguise madness convoke delve cycling'.split(' '),
  ...'bestow suspend disturb escape foretell blitz emerge ninjutsu unearth embalm eternalize scavenge'.split(' '),
  ...'encore affinity improvise plot warp offspring squad prototype mutate'.split(' '),
  'to solve',
]);

/** What it has gained, or all that it has left if it has lost any. */
function abilityWords(game: Game, permanent: GameObject, { abilities, keywords, copiable }: Current): string[] {
  if (abilities.length === 0) return ['no abilities'];
  const hasLost = copiable.abilities.some((printed) => !abilities.some(({ ability }) => ability === printed));
  const isNews = (keyword: string): boolean =>
    hasLost ||
    !copiable.abilities.some((it) => it.keyword === keyword) ||
    abilities.some(({ ability, grant }) => grant && ability.keyword === keyword);
  const quoted = flatMap(abilities, ({ ability, grant }) => {
    const text =
      grant && !ability.keyword && (ability.kind !== 'static' || grant.frame.source !== permanent)
        ? speltAbility(game, ability, permanent, grant).replace(/\.$/, '')
        : '';
    return text ? [text.length > LONGEST_QUOTE ? 'an added ability' : `"${text}"`] : [];
  });
  const inFull = (keyword: string): string =>
    abilities.findLast(({ ability }) => ability.keyword === keyword && ability.text.startsWith(`${keyword} from `))
      ?.ability.text ?? keyword;
  return distinct(
    keywords
      .filter((keyword) => !CASTING_KEYWORDS.has(keyword) && isNews(keyword))
      .map(inFull)
      .concat(quoted),
  );
}

/** The effects on it leave nothing to tell of its kind or its size. */
function isAsBefore({ types, subtypes, copiable }: Current, reasons: readonly Why[]): boolean {
  const hasItsTypes =
    types.length === copiable.types.length &&
    types.every((it) => copiable.types.includes(it)) &&
    subtypes.join() === copiable.subtypes.join();
  return reasons.every(({ layer }) => layer === '6' || (layer === '4' && hasItsTypes));
}

function describe(game: Game, permanent: GameObject, touch: WireEvent | undefined): Point | undefined {
  const { damage, faceDown } = permanent;
  // What counters do needs no telling.
  if (touch?.type === 'countersAdded' && touch.counter !== 'level' && !damage) return undefined;
  const isHit = damage > 0 || touch?.type === 'damageDealt';
  const isAsPrinted = !faceDown && !passOf(game, permanent).steps.some(({ effect }) => isAppliedTo(effect, permanent));
  if (!isHit && isAsPrinted && (touch || (permanent.counters.size === 0 && !permanent.copyOf))) return undefined;
  const now = current(game, permanent);
  const name = nameOf(game, permanent);
  const at = touch?.seq ?? 0;
  const isCreature = now.types.includes('Creature');
  if (isHit && now.types.includes('Planeswalker'))
    return newPoint(`${name} ends with ${counterCount(permanent, 'loyalty')} loyalty`, [], RESULT, at);
  // A changeling is as it always is.
  const reasons = (isAsPrinted && touch ? [] : explainLayers(game, permanent)).filter(
    ({ layer, text }) => layer !== '2' && !/^changeling$/i.test(text),
  );
  if (!(isHit && isCreature) && (touch ? isEvident(reasons, name) : reasons.length === 0)) return undefined;
  // The story has told of an effect that only gives abilities.
  if (touch?.type === 'effectBegan' && !isHit && reasons.every(({ layer }) => layer === '6')) return undefined;
  const isSpared = isCreature && now.keywords.includes('indestructible') && damage >= (now.toughness ?? 0);
  const notes = !isSpared && reasons.some(({ layer }) => layer === '6') ? abilityWords(game, permanent, now) : [];
  if (now.everyCreatureType && !now.keywords.includes('changeling')) notes.unshift('every creature type');
  if (!isHit && touch && notes.length === 0 && !now.everyCreatureType && isAsBefore(now, reasons)) return undefined;
  // Damage does not belong in a list of abilities.
  const isApart = damage > 0 && isCreature && notes.length > 0;
  if (damage && !isApart) notes.push(`${damage} damage`);
  const verb = isApart ? `survives ${damage} damage as` : isHit && isCreature ? 'survives as' : touch ? 'is now' : 'is';
  const subject = distinctName(game, permanent);
  const text = `${subject} ${verb} ${kindOf(now, reasons)}${notes.length > 0 ? ` with ${listWords(notes)}` : ''}`;
  if (isSpared) return newPoint(`${text}, because it is indestructible`, ['702.12b'], RULING, at);
  // The story tells of a bonus that began in this request.
  const isTold = (source: string): boolean =>
    game.run.log.some(
      ({ type, text }) =>
        type === 'effectBegan' && text.endsWith(`, because of ${source}.`) && / gets? [+-]/.test(text),
    );
  const others = distinct(mapDefined(reasons, ({ source }) => source)).filter((it) => it !== name);
  const sources = others.every(isTold) ? [] : others;
  const rules = distinct(reasons.map(({ rule }) => (rule === '613.4a' && !touch ? '604.3' : rule)));
  // An effect that takes abilities away, or that a later one overrides, is not why it is what it is.
  const isDespite =
    isHit ||
    (sources.length > 1 && layerReasons(game, [permanent]).some(({ rules }) => rules[0] === '613.7')) ||
    reasons.some(({ source, layer }) => source === name && layer === '4') ||
    (now.abilities.length > 0 && reasons.some(({ text }) => /\bloses? (?!all )/.test(text)));
  const own = reasons.some(({ source }) => source === name) && !isDespite ? ['its own ability'] : [];
  const counters = reasons.some(({ source, layer }) => !source && layer === '7c') ? ['its counters'] : [];
  const causes = listWords(own.concat(counters, sources));
  const because = sources.length > 0 ? (isDespite ? `, taking ${causes} into account` : `, because of ${causes}`) : '';
  const sizing = reasons.find(({ source, layer }) => source === name && layer.startsWith('7'));
  const isPrinted =
    sizing && !isTold(name) && !game.run.log.some((it) => it.type === 'effectBegan' && it.source === permanent.id);
  const quote =
    !because && isPrinted && !sizing.text.startsWith('LEVEL') && sizing.text.length <= 2 * LONGEST_QUOTE
      ? `${counters.length > 0 ? ', counting its counters, and' : ':'} it says "${spelt(game, sizing.text, permanent).replace(/\.$/, '')}"`
      : '';
  const isPlain = touch && !quote && rules.every((rule) => rule === '613.4c' || rule === '613.1f');
  return newPoint(text + because + quote, rules.length > 3 ? ['613.1'] : rules, isPlain ? RESULT : RULING, at);
}

/** For one that an effect no longer applies to. */
function reversion(game: Game, permanent: GameObject, touch: WireEvent | undefined): Point | undefined {
  const loss = touch?.type === 'changed' && lossOf(game, permanent);
  const isStatic = !game.run.log.some(({ type }) => type === 'effectEnded' || type === 'countersRemoved');
  return loss && isStatic ? newPoint(loss, ['611.3'], RULING, touch.seq) : undefined;
}

/** What the permanent's "as long as" and its mana abilities come to. */
function readings(game: Game, permanent: GameObject, touch: WireEvent | undefined): Reason[] {
  const { abilities, controller } = current(game, permanent);
  return mapDefined(abilities, ({ ability, grant }) => {
    if (ability.kind !== 'static' || !ability.condition || !ability.zones.includes('battlefield')) return undefined;
    const frame = newFrame(permanent, controller, ability, grant);
    const facts = factsOfCondition(game, ability.condition, frame);
    const rules = distinct(mapDefined(facts, ({ rule }) => rule));
    const isCounting =
      touch?.type === 'countersAdded' && facts.some(({ text }) => text.includes(`${touch.counter} counter`));
    if (touch && !isCounting && (rules.length === 0 || touch.type === 'countersAdded')) return undefined;
    const clause = /\b(?:as long as|during|while|if) [^,.]+/i.exec(spelt(game, ability.text, permanent))?.[0];
    const values = listWords(facts.map(({ text }) => text));
    const isMet = holds(game, ability.condition, frame);
    const cited = rules.length > 0 ? rules : ['611.3a'];
    const striation = values.includes(' charge counter') ? '721.2a' : '711.2a';
    // A station or a level has a number for its condition. Which levels are not reached is no news.
    if (!clause)
      return isMet && facts.length === 1 && / counters?$/.test(values)
        ? { text: `${values}, and so has the abilities for that many`, rules: [striation, ...cited] }
        : undefined;
    const condition = `"${clause.charAt(0).toLowerCase()}${clause.slice(1)}"`;
    const verdict = `For ${distinctName(game, permanent)}, ${condition} is ${isMet ? 'met' : 'not met'}`;
    const result = ability.text.includes("isn't a creature") ? `, so it is ${isMet ? 'not ' : ''}a creature` : '';
    return { text: (values ? `${verdict}: ${values}` : verdict) + result, rules: cited };
  });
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
  )
    return [{ text: `The new types of ${name} replace its old ones, but not its supertypes`, rules: ['205.1a'] }];
  if (permanent.commanderCasts !== undefined && controller !== permanent.owner)
    return [{ text: `${name} is a commander whoever controls it`, rules: ['903.3'] }];
  return [];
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
        .filter(({ rule }) => !isPaid || rule === '106.7')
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
  const bystanders = last ? changedBystanders(game, (id) => touches.has(id)).slice(-MOST_TOLD.survivors) : [];
  for (const other of last ? bystanders : []) {
    if (last) touches.set(other.id, { ...last, type: 'changed' });
    asked.unshift(other);
  }
  const why: Reason[] = [];
  const add = (reasons: readonly Reason[]): void => {
    for (const it of reasons) if (why.length < most && !why.some(({ text }) => text === it.text)) why.push(it);
  };
  for (const reason of asked.length > 0 ? layerReasons(game, asked) : [])
    if (!why.some(({ rules }) => rules[0] === reason.rules[0])) add([reason]);
  for (const permanent of asked) add(readings(game, permanent, touches.get(permanent.id)));
  add(manaReadings(game, events));
  for (const permanent of isAlone ? asked : []) add(termsOfStatics(game, permanent));
  const enough = isAlone ? why.length + 1 : 1;
  for (const permanent of asked)
    if (why.length < enough && touches.get(permanent.id)?.type !== 'countersAdded') add(oddities(game, permanent));
  for (const reason of reprieves(game)) why.push(reason);
  const described: Point[] = [];
  let previous: GameObject | undefined;
  for (const permanent of isAlone ? asked : asked.reverse()) {
    if (previous?.kind === 'token' && isTwin(game, permanent, previous)) continue;
    previous = permanent;
    // A survivor that is left out would seem to have died.
    const room = permanent.damage > 0 ? Math.max(most, MOST_TOLD.survivors) : most;
    const touch = touches.get(permanent.id);
    const point = described.length < room && (describe(game, permanent, touch) ?? reversion(game, permanent, touch));
    if (!point || described.some(({ text }) => text === point.text)) continue;
    const name = point.text.slice(0, point.text.search(/ (?:is|survives|ends with|goes from|no longer) /));
    if (point.text.includes(' is now ') && hasOutlasted(game, events, permanent))
      Object.assign(point, { when: 'once that turn is over', text: point.text.replace(' is now ', ' is ') });
    else if (!name.startsWith('each ')) point.subject = partyOf(name, permanent.id);
    described.push(point);
  }
  return { described, why: why.map(({ text, rules }) => newPoint(text, rules, REASON, events.length + 1)) };
}
