import { counted, listCounted, often } from '../../engine/game/names.js';
import { withArticle } from '../../engine/game/plain-words.js';
import { distinct, flatMap } from '../../model/lists.js';
import { absorbs } from './absorb.js';
import type { Beat } from './beats.js';
import { REASON, RULING } from './weights.js';

// The clauses of a summary. Like events of one scene make one.

/** Someone or something that a clause names. */
export interface Party {
  words: string;
  /** Empty if only the name is known. */
  ids: readonly unknown[];
}

export interface Point {
  /** With no full stop. */
  text: string;
  rules: readonly string[];
  weight: number;
  /** Its place in the log. */
  at: number;
  /** The events that it tells, and the first of them. A remark has none. */
  beats: readonly Beat[];
  first: Beat | undefined;
  /** What the text begins with, and what its verb is done to. */
  subject: Party | undefined;
  object: Party | undefined;
  /** It decided nothing, as far as the engine can tell. */
  isMinor: boolean;
  /** It says what a resolution does not do, where that does nothing else. */
  isOmission: boolean;
  /** It names the spell or ability, and the clauses after it say what that does. */
  isOpening: boolean;
  /** It ends in a condition that must not seem to govern the clauses before it. */
  isConditional: boolean;
  /** Words that go before it and say when. */
  when: string | undefined;
}

const NO_BEATS: readonly Beat[] = [];

export function newPoint(text: string, rules: readonly string[], weight: number, at: number, beats = NO_BEATS): Point {
  const first = beats[0];
  return {
    text,
    rules,
    weight,
    at,
    beats,
    first,
    subject: undefined,
    object: undefined,
    isMinor: false,
    isOmission: false,
    isOpening: false,
    isConditional: false,
    when: undefined,
  };
}

/** Makes it cite these rules in any case. Its own stay only if they were to be cited in any case too. */
export function citeAsRuling(point: Point, rules: readonly string[]): void {
  point.rules = distinct(point.weight < RULING ? rules : point.rules.concat(rules));
  point.weight = Math.max(point.weight, RULING);
}

export const partyOf = (words: string, id: unknown): Party => ({ words, ids: id === undefined ? [] : [id] });

/** The same thing, once or more often, to one party. */
interface Repeats {
  first: Beat;
  beats: Beat[];
}

/** The same thing to several parties. */
interface Alike {
  first: Beat;
  predicate: string;
  parties: Repeats[];
}

const isCombat = ({ phrase }: Beat): boolean => phrase.unit === 'combat damage';
export const total = (beats: readonly Beat[]): number =>
  beats.reduce((sum, { event }) => sum + Number(event.amount ?? 1), 0);

const REPLACES = ' replaces that';
const A_DRAW = ' draw a card';

/** Like events that are replaced. One that comes of another's replacement would not have happened by itself. */
function replacementsOf({ phrase: { rest, tail } }: Beat, beats: readonly Beat[]): string {
  if (!tail.endsWith(REPLACES)) return `${rest}${tail} each time`;
  const seqs = new Set<unknown>(beats.map(({ event }) => event.seq));
  const count = beats.filter(({ event }) => !seqs.has(event.cause)).length;
  const isDraw = rest.endsWith(A_DRAW) && count > 1;
  const would = isDraw ? `${rest.slice(0, -A_DRAW.length)} draw ${count} cards` : rest + often(count);
  if (count < beats.length) return `${would}${tail.replace(', but ', ', but each ')} in turn`;
  return isDraw ? would + tail.replace(/that$/, 'each draw') : `${would}${tail} each time`;
}

/** All that follows the party. */
function predicateOf({ first, beats }: Repeats): string {
  const { rest, unit, tail } = first.phrase;
  const { type, cause } = first.event;
  if (beats.length === 1 && !unit) return rest + tail;
  if (tail.startsWith(', but ')) return replacementsOf(first, beats);
  // What does not happen needs no count, unless it has an amount.
  const isAbsent =
    first.weight === REASON && type !== 'damagePrevented' && (type !== 'replaced' || rest.includes(' does not '));
  // Nor does a price, or an effect that adds nothing to its like.
  const isRedundant =
    type === 'costDetermined' || type === 'triggered' || (type === 'effectBegan' && !/ gets? [+-]/.test(rest));
  // The log names what an effect applies to by no id, so "Memnite ×2" may be another two each time.
  const isVague = type === 'effectBegan' && first.phrase.party.includes('×') && isFromSeveral(beats);
  const times = isAbsent || isRedundant ? '' : isVague ? ' each time' : often(beats.length);
  if (type === 'declined') return `${rest.replace(' chooses not ', ` chooses${times} not `)}${tail}`;
  if (!unit) return rest + times + tail;
  if (isCombat(first)) return `${rest}${first.event.amount} ${unit}${tail}${times}`;
  // Draws that replace others may not be all of that player's.
  const isOneDeed = beats.every(({ event }) => event.cause === cause) || (type === 'cardDrawn' && !first.isInstructed);
  return rest + counted(total(beats), unit) + (isOneDeed ? '' : ' in all') + tail;
}

const PLURALS: ReadonlyMap<string, string> = new Map(
  Object.entries({ is: 'are', has: 'have', does: 'do', goes: 'go', searches: 'search' }),
);

const plural = (verb: string): string =>
  PLURALS.get(verb) ?? verb.replace(/(?<=..)ies$/, 'y').replace(/(?<=[cs]h)es$|s$/, '');

function inPlural(predicate: string): string {
  const agreed = predicate
    .replace(/^ (\w+)/, (_, verb) => ` ${plural(verb)}`)
    .replace(/( and| but|,) (gains|loses|becomes|has|finds|assigns)\b/g, (_, link, verb) => `${link} ${plural(verb)}`)
    .replace(/^ become an? ((?:[\w/]+ )*?creature)\b/, ' become $1s');
  if (!agreed.includes(' it')) return agreed;
  return agreed.replace(/\bit (has|is|helps)\b/, (_, verb) => `they ${plural(verb)}`).replace(/\bits /g, 'their ');
}

/** Two namesakes that strike each other. */
const isExchange = ([one, other, third]: readonly Beat[]): boolean =>
  !third && one?.event.source === other?.event.target && one?.event.target === other?.event.source;

const A_COPY = 'a copy of ';

const isFromSeveral = (beats: readonly Beat[]): boolean =>
  new Set(beats.map(({ event }) => event.source)).size === beats.length;

/** Namesakes that each strike once, which a count of times would make one. */
const isVolley = (beats: readonly Beat[]): boolean =>
  beats.length > 1 && beats.every(({ event }) => event.cause === beats[0]?.event.cause) && isFromSeveral(beats);

const oneOf = (name: string): string =>
  name.startsWith('a ') ? name : /^(?:8|1[18]\/)/.test(name) ? `an ${name}` : withArticle(name);

function namesOf({ first, parties }: Alike): string {
  const names = parties.map((it) => it.first.phrase.party);
  const { whose, party } = first.phrase;
  if (whose && parties.every(({ first: { phrase } }) => phrase.whose === whose && phrase.party === party))
    return names.length > 1
      ? listCounted(names).replace(/^\d+ /, (it) => `${it}of ${whose}'s `)
      : `${whose}'s ${party}`;
  if (first.phrase.verb !== ' creates ') return listCounted(names);
  return listCounted(names.map((name) => (names.indexOf(name) === names.lastIndexOf(name) ? oneOf(name) : name)));
}

/** The words of several blows that are more than one source's to one party. */
function blowsOf({ first, predicate, parties }: Alike, beats: readonly Beat[], list: string): string | undefined {
  const { doer, verb, party } = first.phrase;
  const each = ` each deal${verb.slice(' deals'.length)}`;
  if (parties.length === 1 && beats.length > 1 && doer.startsWith(A_COPY) && isFromSeveral(beats))
    return `${beats.length} copies of ${doer.slice(A_COPY.length)}${each}${party}`;
  if (beats.length === 1 && first.isFight) return `${doer} fights ${party}, dealing ${first.event.amount} damage`;
  if (beats.length === 1 && doer === party) return `${doer}${verb}another ${party}`;
  if (parties.length === 1) return isVolley(beats) ? listCounted(beats.map(() => doer)) + each + party : undefined;
  if (isExchange(beats)) return `${list}${each}the other`;
  const sources = new Set(beats.map(({ event }) => event.source));
  if (sources.size > 1 && beats.length < sources.size * parties.length)
    return `${listCounted([...sources].map(() => doer))}${each}one of ${list}`;
  const lead = sources.size > 1 ? `each ${doer}${verb}` : doer + verb;
  const isCounted = / ×\d+$|^\d|\bitself\b/.test(list);
  return isCounted
    ? `${lead.slice(0, -'to '.length)}each to ${list}${predicate}`
    : `${lead}each of ${list}${predicate}`;
}

function wordsOf(alike: Alike, beats: readonly Beat[], list: string): string {
  const { first, predicate, parties } = alike;
  const { doer, verb, unit, tail } = first.phrase;
  const blows = doer && first.event.type === 'damageDealt' && blowsOf(alike, beats, list);
  if (blows) return blows;
  if (first.event.rule === '701.19a' && parties.length === 1)
    return list + first.phrase.rest.replace(' instead ', `${often(beats.length)} instead `) + tail;
  if (parties.length === 1) return doer + verb + list + predicate;
  if (doer) {
    const rest = predicate
      .replace(' that enters ', ' that enter ')
      .replace(' puts it ', ' puts them ')
      .replace(/ with (?=.* counters?\b)/, ', each with ');
    return doer + verb + list + rest;
  }
  if (isCombat(first) && beats.length === parties.length)
    return `${list} deal a total of ${total(beats)} ${unit}${tail}`;
  return `${list}${unit || /^ \w+ [\d+-]/.test(predicate) ? ' each' : ''}${inPlural(predicate)}`;
}

function pointOf(alike: Alike): Point {
  const { first, parties } = alike;
  const beats = (parties.length === 1 && parties[0]?.beats) || flatMap(parties, (it) => it.beats);
  let { weight, rules } = first;
  for (const beat of beats) {
    if (beat.weight > weight) ({ weight, rules } = beat);
    else if (beat.weight === weight && weight >= RULING && rules.length === 1 && beat.rules[0] !== rules[0])
      rules = distinct(rules.concat(beat.rules));
  }
  const list = namesOf(alike);
  const point = newPoint(wordsOf(alike, beats, list), rules, weight, first.at, beats);
  const { doer, doerId, verb, party, partyId, tail } = first.phrase;
  const named = party
    ? { words: list, ids: partyId === undefined ? [] : parties.map((it) => it.first.phrase.partyId) }
    : undefined;
  if (!doer) point.subject = named;
  else if (point.text.startsWith(doer + verb.slice(0, 6)))
    Object.assign(point, { subject: partyOf(doer, doerId), object: named });
  if (isCombat(first)) point.object = partyOf(tail.slice(' to '.length), first.event.target);
  return point;
}

/** What a beat happened to or came from, which a repeat must share. */
const keyOf = ({ event, phrase }: Beat): unknown => (phrase.party ? (phrase.partyId ?? phrase.party) : event.type);

function isRepeat({ phrase, event, isInstructed }: Beat, before: Beat): boolean {
  const { phrase: other, event: earlier } = before;
  // What a replacement effect does instead is told after what it replaces.
  if (event.type === 'cardDrawn' && isInstructed !== before.isInstructed) return false;
  if (phrase === other) return true;
  if (phrase.doer !== other.doer || phrase.verb !== other.verb || phrase.party !== other.party) return false;
  if (phrase.rest !== other.rest || phrase.tail !== other.tail || phrase.unit !== other.unit) return false;
  return phrase.unit !== 'combat damage' || event.amount === earlier.amount;
}

/** How many of the latest groups a beat is compared with, so that a long log takes no more than its share. */
const MOST_COMPARED = 24;

function latest<Group>(groups: readonly Group[], fits: (group: Group) => boolean): Group | undefined {
  for (let at = groups.length - 1; at >= 0 && at >= groups.length - MOST_COMPARED; at--) {
    const group = groups[at];
    if (group && fits(group)) return group;
  }
  return undefined;
}

function repeatsIn(beats: readonly Beat[]): Repeats[] {
  const all: Repeats[] = [];
  const byKey = beats.length > MOST_COMPARED ? new Map<unknown, Repeats[]>() : undefined;
  for (const beat of beats) {
    const key = keyOf(beat);
    const known = byKey ? (byKey.get(key) ?? []) : all;
    const same = latest(known, ({ first }) => keyOf(first) === key && isRepeat(beat, first));
    if (same) {
      same.beats.push(beat);
      continue;
    }
    const repeats = { first: beat, beats: [beat] };
    all.push(repeats);
    if (byKey && known.push(repeats) === 1) byKey.set(key, known);
  }
  return all;
}

function isAlike({ first, predicate, parties }: Alike, own: Repeats, words: string): boolean {
  const { phrase } = own.first;
  if (!first.phrase.party || first.phrase.doer !== phrase.doer || first.phrase.verb !== phrase.verb) return false;
  if (first.isParting !== own.first.isParting) return false;
  if (first.event.type === 'cardDrawn' && first.isInstructed !== own.first.isInstructed) return false;
  // An effect's text has listed all that it applies to.
  if (own.first.event.type === 'effectBegan' && / and |×|^\d/.test(first.phrase.party + phrase.party)) return false;
  // The combat damage of several creatures adds up.
  const isSingle = isCombat(first) && isCombat(own.first) && own.beats.length === 1 && parties[0]?.beats.length === 1;
  return isSingle ? first.phrase.tail === phrase.tail : predicate === words;
}

/** Whether the story has moved its card since the group began, so that it can't be told as a part of that. */
function hasMovedSince(groups: readonly Alike[], group: Alike, { event, phrase: { partyId } }: Beat): boolean {
  const isMove = ({ first }: Repeats): boolean =>
    first.event.type === 'zoneChanged' && first.event.object === partyId && first.event.seq < event.seq;
  return partyId !== undefined && groups.slice(groups.lastIndexOf(group) + 1).some((it) => it.parties.some(isMove));
}

export function pointsOf(beats: readonly Beat[]): Point[] {
  if (beats.length === 0) return [];
  const groups: Alike[] = [];
  for (const own of repeatsIn(beats)) {
    const predicate = predicateOf(own);
    const alike = own.first.phrase.party && latest(groups, (group) => isAlike(group, own, predicate));
    if (alike && !hasMovedSince(groups, alike, own.first)) alike.parties.push(own);
    else groups.push({ first: own.first, predicate, parties: [own] });
  }
  const points: Point[] = [];
  for (const group of groups) {
    const point = pointOf(group);
    const last = points.at(-1);
    if (!last || !absorbs(last, point)) points.push(point);
  }
  return points;
}
