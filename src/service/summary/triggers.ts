import { often } from '../../engine/game/names.js';
import { CHAPTER_NUMERALS } from '../../model/ability.js';
import { distinct, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { newBeat, type Setting } from './beats.js';
import { spellOf } from './casts.js';
import { nameLoneNamesakes } from './owners.js';
import { AGENT, bare, upTo } from './phrases.js';
import { newPoint, type Point, partyOf, pointsOf } from './points.js';
import { uncapitalised } from './prose.js';
import { abilityOf, causeOf } from './scenes.js';
import { RULING, SETTING, weightOf } from './weights.js';

// How a summary says that an ability triggers, and what on.

export interface Trigger {
  /** "Kitchen Finks's persist ability". */
  name: string;
  /** " twice". */
  times: string;
  /** What it resolves before, if that is worth saying. */
  before?: string;
  /** What makes it trigger besides its event, as a clause. */
  condition?: string;
  entries: readonly WireEvent[];
  causes: readonly WireEvent[];
  /** What it triggers on, as a clause or as a step of the turn. */
  occasion: Point | string | undefined;
}

export const occasionWords = (trigger: Trigger | undefined): string =>
  typeof trigger?.occasion === 'object' ? trigger.occasion.text : (trigger?.occasion ?? '');

/** The rules of abilities that wait for a part of another ability to be done. */
const WHEN_DONE: readonly string[] = ['603.11', '603.12', '701.43d', '106.6'];

/** Its kind is why its rule is cited. */
function kindOf({ rule, text, chapter }: WireEvent): string {
  if (rule === '714.2b') return `chapter ${CHAPTER_NUMERALS[Number(chapter) - 1]}`;
  if (WHEN_DONE.includes(rule) && /when you do\b/i.test(text)) return '"when you do"';
  if (rule === '603.12') return 'reflexive';
  return rule === '603.7' ? 'delayed' : '';
}

export function triggerName(entry: WireEvent): string {
  const name = upTo(bare(entry.text), ' triggers');
  const kind = kindOf(entry);
  return kind ? name.replace(/'s ability$/, `'s ${kind} ability`) : name;
}

/** The name of the ability that an entry triggers or activates. */
export const abilityIn = (entry: WireEvent): string =>
  entry.type === 'triggered' ? triggerName(entry) : upTo(entry.text, ': "').replace(/^.*? activates /s, '');

/** These say nothing of what the ability was waiting for. */
const NO_OCCASION: ReadonlySet<string> = new Set([...WHEN_DONE, '603.8', '714.2b']);
/** Suspend and vanishing wait for the last counter to go. */
const ON_LAST = /^702\.6[23]|When the last /;
const NTH_COUNTER = /"When(?:ever)? the ((?:\w+th|second|third) \S+ counter) is put on /;
const MOST_CAUSES = 200;
const LONGEST_OCCASION = 90;

/** The log gives one cause for an ability that triggers once on several events (603.2c). */
function withBatch({ log }: Setting, { text }: WireEvent, cause: WireEvent): WireEvent[] {
  if (cause.type === 'stepBegan' || !/ (?:one|two|three) or more | is dealt |Whenever you attack/.test(text))
    return [cause];
  const isSibling = (seq: number): boolean => {
    const other = log[seq - 1];
    return other?.type === cause.type && other.to === cause.to && other.target === cause.target;
  };
  let [first, last] = [cause.seq, cause.seq];
  while (isSibling(first - 1)) first--;
  while (isSibling(last + 1)) last++;
  return log.slice(first - 1, last);
}

function occasionOf(
  setting: Setting,
  [entry]: readonly WireEvent[],
  causes: readonly WireEvent[],
): Trigger['occasion'] {
  const [cause] = causes;
  // Said of one chapter after another, it would only be in the way.
  const isTurnsLore = cause?.rule === '714.3c' && !setting.log.some((it) => it.rule === cause.rule && it !== cause);
  if (!entry || !cause || (NO_OCCASION.has(entry.rule) && !isTurnsLore) || causes.length > MOST_CAUSES)
    return undefined;
  if (cause.type === 'stepBegan') return causes.length === 1 ? upTo(cause.text, ' begins') : undefined;
  if (cause.type === 'resolved') return undefined;
  if (cause.type === 'triggered')
    return causes.length === 1 ? newPoint(`${triggerName(cause)} triggers`, [], SETTING, cause.seq) : undefined;
  const beats = causes.map((event) => newBeat(setting, event, SETTING));
  for (const { event, phrase } of beats) {
    if (phrase.tail.startsWith(',')) phrase.tail = '';
    if (event.how === 'meld') phrase.party = bare(event.text).replace(/^.* melded into /s, '');
    if (event.to === 'battlefield') Object.assign(phrase, { doer: '', verb: '', rest: ' enters' });
    if (event.type === 'countersRemoved' && ON_LAST.test(`${entry.rule} ${entry.text}`))
      Object.assign(phrase, { rest: ` loses its last ${phrase.unit}`, unit: undefined });
    const nth = event.type === 'countersAdded' && NTH_COUNTER.exec(entry.text)?.[1];
    if (nth) Object.assign(phrase, { rest: ` gets its ${nth}`, unit: undefined });
    if (isTurnsLore) Object.assign(phrase, { rest: ' gets its lore counter for the turn', unit: undefined });
    if (event.to !== 'stack') continue;
    // The move names the card, of which another face may be cast.
    const cast = setting.log
      .slice(event.seq, event.seq + MOST_CAUSES)
      .find((it) => it.type === 'spellCast' && it.object === event.object);
    Object.assign(phrase, { doer: event.player, verb: ' casts ', party: spellOf(cast) ?? phrase.party, rest: '' });
  }
  nameLoneNamesakes(setting, beats);
  const [point, other] = pointsOf(beats);
  if (point) point.text = point.text.replace(/ in all$/, '');
  return other || !point || point.text.length > LONGEST_OCCASION ? undefined : point;
}

function timesOf(entries: readonly WireEvent[], sources: number): string {
  const added = entries.filter(({ rule }) => rule === '603.2d').length;
  if (added < entries.length) return often(entries.length) + (sources > 1 ? ' in all' : '');
  return added === 1 ? ' an additional time' : ` ${added} additional times`;
}

/** "The older Memnite's ability", where it triggers on what another of its name does. */
function labelledName({ log, namesakes }: Setting, entry: WireEvent, sources: number): string {
  const name = triggerName(entry);
  const own = sources === 1 ? namesakes.get(entry.source) : undefined;
  const other = own && namesakes.get(causeOf(log, entry)?.object);
  const isConfusing = other && other !== own && other.name === own.name && name.startsWith(`${own.name}'s `);
  return isConfusing ? own.label + name.slice(own.name.length) : name;
}

export function triggerOf(setting: Setting, unordered: readonly WireEvent[]): Trigger {
  const entries = unordered.toSorted((first, second) => first.seq - second.seq);
  const given = [...new Set(mapDefined(entries, (entry) => causeOf(setting.log, entry)))];
  const causes = entries[0] && given[0] && given.length === 1 ? withBatch(setting, entries[0], given[0]) : given;
  const sources = new Set(entries.map(({ source }) => source)).size;
  const name = entries[0] ? labelledName(setting, entries[0], sources) : '';
  const occasion = occasionOf(setting, entries, causes);
  const isOnceEach = sources > 1 && sources === entries.length;
  return {
    name: isOnceEach ? `each ${name}` : name,
    times: isOnceEach ? '' : timesOf(entries, sources),
    entries,
    causes,
    occasion,
  };
}

/** The clause for a trigger, until it is known what comes before it. */
export function triggerPoint({ name, times, entries, causes, occasion }: Trigger): Point {
  const weight = entries.reduce((most, entry) => Math.max(most, weightOf(entry, undefined)), SETTING);
  const rules = distinct(entries.map(({ rule }) => (rule === '601.2i' ? '603.2' : rule)));
  if (occasion && causes[0]?.rule === '714.3c') rules.unshift('714.3c');
  if (NTH_COUNTER.test(entries[0]?.text ?? '')) rules.unshift('122.7');
  const point = newPoint(
    `${name} triggers${times}`,
    rules,
    rules[0] === '122.7' ? RULING : weight,
    entries[0]?.seq ?? 0,
  );
  return Object.assign(point, { subject: partyOf(name, AGENT), isOpening: true });
}

function tells({ beats, text }: Point, { type, seq, cause, object }: WireEvent): boolean {
  // With several targets, "that" would not say which one it triggers on.
  const isOnlyTarget = type === 'targeted' && /, targeting (?!.* and |.*×)/.test(text);
  return beats.some(
    ({ event }) => event.seq === seq || (event.seq === cause && (isOnlyTarget || event.object === object)),
  );
}

export const isSameAbility = ({ entries: [one] }: Trigger, { entries: [other] }: Trigger): boolean =>
  (one && abilityOf(one)) === (other && abilityOf(other));

/** The story has said that it triggers an additional time (603.2d), which counts this one too. */
const isCounted = ({ entries }: Trigger, earlier: Trigger): boolean =>
  earlier.entries.every(({ rule, source }) => rule === '603.2d' && entries.every((it) => it.source === source));

export const hasSameCauses = (one: Trigger, other: Trigger): boolean =>
  one.causes.length === other.causes.length && one.causes.every((it) => other.causes.includes(it));

/**
 * Ties the clause to what the ability triggers on: by "that", if the clause before it has just told as much. Gives
 * whether it now says when.
 */
export function withOccasion(
  point: Point,
  trigger: Trigger,
  before: Point | undefined,
  earlier: Trigger | undefined,
): boolean {
  const { name, times, entries, causes, occasion } = trigger;
  const reason = trigger.condition ? `, because ${trigger.condition}` : '';
  const first = trigger.before ? ` and resolves before ${trigger.before}` : reason;
  if (first) point.subject = undefined;
  if (earlier && occasion && hasSameCauses(trigger, earlier)) {
    const other = name === earlier.name ? name.replace(/'s (?!.*'s )/, "'s other ") : name;
    const isSame = name === earlier.name && isSameAbility(trigger, earlier);
    const verb = isCounted(trigger, earlier) ? 'resolves' : 'triggers';
    const more = entries.length > 1 ? `${entries.length} more times` : 'once more';
    point.text = `${isSame ? `${name} ${verb} ${more}` : `${other} also triggers${times}`}${first}`;
    return false;
  }
  point.text += first;
  if (typeof occasion === 'string') {
    point.text = `in ${occasion}, ${point.text}`;
    return true;
  }
  const isTold = before && causes.length > 0 && causes.every((cause) => tells(before, cause));
  if (isTold && !NO_OCCASION.has(entries[0]?.rule ?? '')) {
    point.text = `that triggers ${name}${times}${first.replace(/^ and/, ', which')}`;
    Object.assign(point, { subject: undefined, object: reason ? undefined : partyOf(name, AGENT) });
  } else if (occasion) {
    const owner = name.slice(0, name.lastIndexOf("'s "));
    const [cause, other] = causes;
    const isNamed = cause?.type === 'spellCast' || cause?.type === 'zoneChanged' || occasion.text.startsWith(owner);
    const id = cause?.type === 'damageDealt' ? cause.source : cause?.object;
    const isOwn = !other && isNamed && occasion.text.includes(owner) && entries.every(({ source }) => source === id);
    point.text = `when ${uncapitalised(occasion.text)}, ${isOwn ? `its${point.text.slice(owner.length + "'s".length)}` : point.text}`;
  }
  return false;
}
