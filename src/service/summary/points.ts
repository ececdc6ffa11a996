import { counted, listCounted, often } from '../../engine/game/names.js';
import { distinct, flatMap } from '../../model/lists.js';
import type { Beat } from './beats.js';
import { REASON, RULING } from './weights.js';

/** One statement that a summary could hold. */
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
  /** It decided nothing, as far as the engine can tell. */
  isMinor: boolean;
  /** How it compares with the others among which it is chosen. */
  worth: number;
}

const NO_BEATS: readonly Beat[] = [];

export function newPoint(text: string, rules: readonly string[], weight: number, at: number, beats = NO_BEATS): Point {
  return { text, rules, weight, at, beats, first: beats[0], isMinor: false, worth: 0 };
}

/** Adds to a list that holds the worthiest few, of which the later come first. */
export function rankAmong(best: Point[], point: Point, most: number): void {
  let place = best.length;
  for (let other = best[place - 1]; other; other = place > 0 ? best[place - 1] : undefined) {
    if (other.worth > point.worth || (other.worth === point.worth && other.at >= point.at)) break;
    best[place--] = other;
  }
  best[place] = point;
  if (best.length > most) best.pop();
}

export const inOrder = (points: Point[]): Point[] =>
  points.length < 2 ? points : points.sort((first, second) => first.at - second.at);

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
const total = (beats: readonly Beat[]): number => beats.reduce((sum, { event }) => sum + Number(event.amount ?? 1), 0);

/** All that follows the party. */
function predicateOf({ first, beats }: Repeats): string {
  const { lead, rest, unit, tail } = first.phrase;
  if (beats.length === 1 && !unit) return rest + tail;
  if (tail.startsWith(', but ')) return `${rest}${tail} each time`;
  // What does not happen needs no count, unless it has an amount.
  const isAbsent =
    first.weight === REASON &&
    first.event.type !== 'damagePrevented' &&
    (first.event.type !== 'replaced' || lead.includes(' does not '));
  // Nor does a price, or an effect that adds nothing to its like.
  const isRedundant =
    first.event.type === 'costDetermined' || (first.event.type === 'effectBegan' && !/ gets? [+-]/.test(lead));
  const times = isAbsent || isRedundant ? '' : often(beats.length);
  if (!unit) return rest + times + tail;
  return isCombat(first)
    ? `${rest}${first.event.amount} ${unit}${tail}${times}`
    : rest + counted(total(beats), unit) + tail;
}

function inPlural(predicate: string): string {
  const agreed = predicate.replace(
    /^ (?:(is)|([dg]o)es|(\w+)s)\b/,
    (_, is, short, stem) => ` ${is ? 'are' : (short ?? stem)}`,
  );
  if (!agreed.includes(' it')) return agreed;
  return agreed
    .replace(/\bit (has|is|helps)\b/, (_, verb) => `they ${verb === 'has' ? 'have' : verb === 'is' ? 'are' : 'help'}`)
    .replace(/\bits /g, 'their ');
}

/** Two namesakes that strike each other. */
const isExchange = ([one, other, third]: readonly Beat[]): boolean =>
  !third && one?.event.source === other?.event.target && one?.event.target === other?.event.source;

/** Namesakes that each strike once, which a count of times would make one. */
const isVolley = (beats: readonly Beat[]): boolean =>
  beats.length > 1 &&
  beats.every(({ scene }) => scene === beats[0]?.scene) &&
  new Set(beats.map(({ event }) => event.source)).size === beats.length;

const withArticle = (name: string): string =>
  name.startsWith('a ') ? name : `${'AEIOU'.includes(name.charAt(0)) ? 'an' : 'a'} ${name}`;

function wordsOf({ first, predicate, parties }: Alike, beats: readonly Beat[]): string {
  const { lead, party, unit, tail } = first.phrase;
  const { type, from, rule } = first.event;
  const isCreated = type === 'zoneChanged' && from === undefined;
  if (parties.length === 1) {
    if (rule === '603.2d' && beats.length > 1)
      return lead.replace('an additional time', `${beats.length} additional times`);
    if (rule === '701.19a' && lead.includes(' instead '))
      return lead.replace(' instead ', `${often(beats.length)} instead `) + tail;
    if (lead && type === 'damageDealt' && isVolley(beats)) {
      const at = lead.lastIndexOf(' deals ');
      const strikers = listCounted(beats.map(() => lead.slice(0, at)));
      return `${strikers} each deal${lead.slice(at + ' deals'.length)}${party}`;
    }
    return lead + (isCreated ? withArticle(party) : party) + predicate;
  }
  const names = parties.map((it) => it.first.phrase.party);
  const isOnly = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const list = listCounted(isCreated ? names.map((name) => (isOnly(name) ? withArticle(name) : name)) : names);
  if (lead && type === 'damageDealt' && isExchange(beats))
    return `${list} each deal${lead.slice(lead.lastIndexOf(' deals ') + ' deals'.length)}the other`;
  if (lead && type === 'damageDealt')
    return list === `${party} ×${parties.length}` || names.includes('itself')
      ? `${lead.slice(0, -'to '.length)}each to ${list}${predicate}`
      : `${lead}each of ${list}${predicate}`;
  if (lead) return lead + list + predicate;
  if (isCombat(first) && beats.length === parties.length) return `${list} deal ${total(beats)} ${unit}${tail}`;
  return `${list}${unit || /^ \w+ \d/.test(predicate) ? ' each' : ''}${inPlural(predicate)}`;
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
  return newPoint(wordsOf(alike, beats), rules, weight, first.at, beats);
}

/** What a beat happened to or came from, which a repeat must share. */
function partyOf({ event, phrase }: Beat): unknown {
  if (phrase.unit === 'combat damage') return event.source;
  return phrase.party ? (event.object ?? event.target ?? event.player) : event.type;
}

function isRepeat({ phrase, event }: Beat, { phrase: other, event: earlier }: Beat): boolean {
  if (phrase === other && event.type !== 'triggered') return true;
  if (phrase.lead !== other.lead || phrase.rest !== other.rest || phrase.tail !== other.tail) return false;
  if (phrase.party !== other.party || phrase.unit !== other.unit) return false;
  if (event.type === 'triggered') return event.text === earlier.text || event.rule.startsWith('702');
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
  const byParty = beats.length > MOST_COMPARED ? new Map<unknown, Repeats[]>() : undefined;
  for (const beat of beats) {
    const party = partyOf(beat);
    const known = byParty ? (byParty.get(party) ?? []) : all;
    const same = latest(known, ({ first }) => partyOf(first) === party && isRepeat(beat, first));
    if (same) {
      same.beats.push(beat);
      continue;
    }
    const repeats = { first: beat, beats: [beat] };
    all.push(repeats);
    if (byParty && known.push(repeats) === 1) byParty.set(party, known);
  }
  return all;
}

function isAlike({ first, predicate, parties }: Alike, own: Repeats, words: string, isTimeless: boolean): boolean {
  const { phrase, scene } = own.first;
  if (!first.phrase.party || first.phrase.lead !== phrase.lead || (!isTimeless && first.scene !== scene)) return false;
  // The combat damage of several creatures adds up.
  const isSingle = isCombat(first) && isCombat(own.first) && own.beats.length === 1 && parties[0]?.beats.length === 1;
  return isSingle ? first.phrase.tail === phrase.tail : predicate === words;
}

/** What a second blow of the same moment adds to the sentence of the first, if they share a party. */
function furtherBlow(last: Point, { event, phrase, scene }: Beat): string | undefined {
  const { first, beats, text } = last;
  if (!first?.phrase.lead || !phrase.lead || first.scene !== scene) return undefined;
  const { source, target } = first.event;
  if (source === event.target && target === event.source && beats.length === 1)
    return `${text} and takes ${event.amount} from it`;
  if (beats.length > 1) return undefined;
  if (source === event.source) return `${text} and ${event.amount} to ${phrase.party}`;
  return target === event.target ? `${text}, and ${phrase.lead.replace(/ (?:combat )?damage to $/, '')}` : undefined;
}

const DEEDS = / (create|sacrifice|discard|mill)s $/;

/** "alice and bob each sacrifice Memnite". */
function furtherDoer(last: Point, { phrase: { lead } }: Beat, text: string): string | undefined {
  const deed = lead !== last.first?.phrase.lead && DEEDS.exec(lead);
  if (!deed) return undefined;
  const what = text.slice(lead.length);
  const shared = ` each ${deed[1]} ${what}`;
  const ending = [deed[0] + what, shared].find((it) => last.text.endsWith(it));
  return (
    ending && `${last.text.slice(0, -ending.length).replace(' and ', ', ')} and ${lead.slice(0, deed.index)}${shared}`
  );
}

/** Makes one sentence of two points, if they go together. */
function absorbs(last: Point, { first, beats, text, rules }: Point): boolean {
  const type = first?.event.type;
  if (!first || type !== last.first?.event.type) return false;
  const isBlow = type === 'damageDealt' && beats.length === 1;
  const both = isBlow ? furtherBlow(last, first) : type === 'zoneChanged' && furtherDoer(last, first, text);
  if (!both) return false;
  last.text = both;
  last.rules = distinct(last.rules.concat(rules));
  last.beats = last.beats.concat(beats);
  return true;
}

/** Beats that repeat each other make one point, as do like ones of one scene, or of any if the order is of no account. */
export function pointsOf(beats: readonly Beat[], isTimeless: boolean): Point[] {
  const groups: Alike[] = [];
  for (const own of repeatsIn(beats)) {
    const predicate = predicateOf(own);
    const alike = own.first.phrase.party && latest(groups, (group) => isAlike(group, own, predicate, isTimeless));
    if (alike) alike.parties.push(own);
    else groups.push({ first: own.first, predicate, parties: [own] });
  }
  const points: Point[] = [];
  let last: Point | undefined;
  for (const group of groups) {
    const point = pointOf(group);
    if (last && absorbs(last, point)) continue;
    points.push(point);
    last = point;
  }
  return points;
}
