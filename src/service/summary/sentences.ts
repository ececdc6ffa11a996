import { AGENT, IDLE } from './phrases.js';
import type { Party, Point } from './points.js';
import { uncapitalised, withRules } from './prose.js';
import { REASON, RULING } from './weights.js';

// Clauses joined into sentences, which name no one twice where "and", "which" or "it" will do.

export interface Sentence {
  /** With no capital of its own and no full stop. */
  words: string;
  /** The rules that are to be cited after what has been said so far. */
  rules: readonly string[];
  first: Point;
  last: Point;
  /** Since its colon, if it has one. */
  clauses: number;
  /** Where it starts afresh, after a full stop of its own. */
  start: number;
  hasRelative: boolean;
  /** Where the "and" stands that joins the last clause to one of the same subject. */
  andAt: number | undefined;
}

/** How a clause goes on from the one before it. */
interface Link {
  kind: 'which' | 'and' | 'colon' | 'comma';
  words: string;
}

/** In characters, and in clauses: a sentence that has reached either takes no more. */
const LONGEST = 130;
const MOST_CLAUSES = 4;

function isSame(one: Party | undefined, other: Party | undefined): boolean {
  if (!one || !other) return false;
  if (one.ids.length === 0 || other.ids.length === 0) return one.words === other.words;
  return one.ids.length === other.ids.length && one.ids.every((id) => other.ids.includes(id));
}

const isPlayer = ({ words, ids }: Party): boolean => words === ids[0];
const isOnly = (party: Party | undefined, id: unknown): boolean => party?.ids.length === 1 && party.ids[0] === id;
const predicateOf = ({ text, subject }: Point): string => text.slice(subject?.words.length);

/** It says that something does not happen. */
const isFailure = ({ first, weight, text, isOmission }: Point): boolean =>
  first ? weight === REASON && first.event.type !== 'replaced' : isOmission || text.endsWith(IDLE);

/** It ends in a reason or a quotation, of which more words would seem a part. */
const isClosed = ({ text }: Point): boolean => /, (?:because|but|so|taking|as|after|then|which|one for) |: /.test(text);

/** It has nothing to do with what is told before it. */
const isApart = ({ isOpening, first, subject, object }: Point): boolean =>
  isOpening ||
  (isOnly(subject, AGENT) &&
    !object &&
    (first?.event.from === 'stack' ? first.event.to !== 'battlefield' : first?.event.event === 'zoneChanged'));

function withPronoun(words: string, party: Party): string {
  const at = words.indexOf(` ${party.words}`);
  const end = at + 1 + party.words.length;
  if (at < 0 || isPlayer(party) || words.charAt(end) === "'") return words;
  return `${words.slice(0, at)} ${party.ids.length > 1 ? 'them' : 'it'}${words.slice(end)}`;
}

function relative({ last, hasRelative }: Sentence, point: Point): Link | undefined {
  const { object, text } = last;
  if (
    hasRelative ||
    !object ||
    object.words === 'itself' ||
    !isSame(object, point.subject) ||
    !text.endsWith(object.words) ||
    text.endsWith(`because of ${object.words}`)
  )
    return undefined;
  // "Which" would seem to be the last of a list.
  if (object.ids.length > 1 && object.words.includes(' and ')) return undefined;
  if (isPlayer(object) && point.first && point.first.event.type !== 'gameLost') return undefined;
  return { kind: 'which', words: `, ${isPlayer(object) ? 'who' : 'which'}${predicateOf(point)}` };
}

function sameSubject({ last, words }: Sentence, point: Point, topic: unknown): Link | undefined {
  const { object, first, subject } = point;
  // A rule's reason would seem to be that of all that the player has done.
  const isForced =
    first?.event.to !== undefined && first.event.rule.startsWith('704') && !!subject && isPlayer(subject);
  // What its ability does once it has died is no further deed of its own.
  const isPosthumous = !!first?.isInstructed && !!last.first?.event.rule.startsWith('704');
  if (isForced || isPosthumous || !isSame(last.subject, subject)) return undefined;
  const isTopic = last.isOpening && isOnly(object, topic) && words.includes(', its ');
  const isSameObject = isSame(last.object, object) && last.object?.words === object?.words;
  const named =
    isTopic || isSameObject
      ? object
      : first?.event.rule === '614.12a' || first?.event.type === 'chose'
        ? last.object
        : undefined;
  const predicate = named ? withPronoun(predicateOf(point), named) : predicateOf(point);
  if (isFailure(point)) return { kind: 'comma', words: `, but${predicate}` };
  if (last.isOpening && /^ searches for .* and puts /.test(predicate) && !last.text.includes(','))
    return { kind: 'comma', words: `,${predicate}` };
  const isList = last.isOpening
    ? /, (?:paying|choosing) /.test(last.text)
    : / and |,/.test(predicateOf(last).replace(last.object?.words ?? '', ''));
  return isList ? { kind: 'comma', words: `, and${predicate}` } : { kind: 'and', words: ` and${predicate}` };
}

/** What the spell or ability that has just been named does. */
function consequence({ words }: Sentence, point: Point, topic: unknown): Link | undefined {
  const { subject, first, text } = point;
  if (point.isOmission || (isFailure(point) && !/, (?:so|but) /.test(text)))
    return { kind: 'comma', words: `, but ${uncapitalised(text)}` };
  if (isOnly(subject, AGENT)) return { kind: 'colon', words: `. It${predicateOf(point)}` };
  if (!first?.isInstructed || /^[^"]*: [^"]/.test(text)) return undefined;
  // "It" must not be able to mean what the ability triggered on, or what was given up for it.
  const isAfterCost = / to activate (?!its )/.test(words) && !/ pays [^,]* to activate /.test(words);
  const isTopic =
    isOnly(subject, topic) &&
    !isAfterCost &&
    !words.includes(', because ') &&
    (!words.startsWith('when ') || words.includes(', its '));
  return { kind: 'colon', words: `: ${isTopic ? `it${predicateOf(point)}` : uncapitalised(text)}` };
}

function nextStep({ last, hasRelative, words }: Sentence, point: Point): Link | undefined {
  if (!last.first?.isInstructed || !point.first?.isInstructed || point.weight === REASON) return undefined;
  if (hasRelative || words.includes(', and ')) return undefined;
  if (isSame(last.object, point.subject) && point.text.startsWith('a face-down '))
    return { kind: 'comma', words: `, and it${predicateOf(point)}` };
  if (
    isSame(last.object, point.subject) &&
    last.object?.words.includes(' and ') &&
    last.text.endsWith(last.object.words)
  )
    return { kind: 'comma', words: `, and they${predicateOf(point)}` };
  // What has been cast, and chosen for, then enters.
  if (isOnly(point.subject, AGENT) && point.first.event.how === 'resolve' && words.endsWith(' for it'))
    return { kind: 'comma', words: `, and it${predicateOf(point)}` };
  const isNamed =
    isOnly(point.subject, AGENT) && point.subject?.words.endsWith(' ability') && words.includes(' ability');
  return { kind: 'comma', words: `, and ${isNamed ? `the ability${predicateOf(point)}` : uncapitalised(point.text)}` };
}

function linkOf(sentence: Sentence, point: Point, next: Point | undefined, topic: unknown): Link | undefined {
  const { last, clauses, words } = sentence;
  if (last.isOpening && !point.isOpening) {
    // In "alice casts it and loses 3 life, and bob loses 2", bob's loss would seem to have another cause.
    const isOthers = !isSame(next?.subject, point.subject) && next?.first?.event.how !== 'resolve';
    const isShared = next?.first?.isInstructed && isOthers && !isOnly(point.subject, AGENT);
    // What is paid as it resolves would seem to be its cost.
    const isPayment = point.first?.event.type === 'manaPaid' && last.first?.event.type === 'spellCast';
    const own =
      isShared || isPayment || last.text.includes(', because of ') ? undefined : sameSubject(sentence, point, topic);
    return relative(sentence, point) ?? own ?? consequence(sentence, point, topic);
  }
  if (words.startsWith('instead, ') && point.first?.event.cause !== last.first?.event.cause) return undefined;
  if (
    point.isConditional ||
    isApart(point) ||
    clauses >= MOST_CLAUSES ||
    words.length - sentence.start > LONGEST ||
    isClosed(last)
  )
    return undefined;
  return relative(sentence, point) ?? sameSubject(sentence, point, topic) ?? nextStep(sentence, point);
}

function extend(sentence: Sentence, point: Point, { kind, words }: Link): void {
  const { andAt, last } = sentence;
  // Of three things that one subject does, only the last has an "and".
  if (kind === 'and' && andAt !== undefined)
    sentence.words = `${sentence.words.slice(0, andAt)},${sentence.words.slice(andAt + ' and'.length)}`;
  // An everyday rule is not worth parting "which" from its noun.
  if (
    kind !== 'which' ||
    last.weight >= RULING ||
    (last.isOpening && last.first?.event.type !== 'spellCast') ||
    (point.first && !last.isOpening && last.first?.event.type !== 'damageDealt')
  ) {
    sentence.words = withRules(sentence.words, sentence.rules);
    sentence.rules = [];
  }
  sentence.andAt = kind === 'and' ? sentence.words.length : undefined;
  if (words.startsWith('. ') || (kind === 'colon' && sentence.words.includes(', because ')))
    sentence.start = sentence.words.length;
  sentence.words += words;
  sentence.rules = sentence.rules.concat(point.rules);
  sentence.last = point;
  sentence.clauses = kind === 'colon' ? 1 : sentence.clauses + 1;
  sentence.hasRelative ||= kind === 'which';
}

/** The words of a sentence whose several subjects the one before it has just listed. */
export function withThey({ words, first: { subject, when } }: Sentence, { last }: Sentence): string {
  if (!subject || when || !subject.words.includes(' and ') || !words.startsWith(`${subject.words} `)) return words;
  if (subject.ids.length < 2 || subject.ids.some((id) => subject.words.startsWith(`${id} `))) return words;
  const { object, text, first } = last;
  const isListed = object ? isSame(object, subject) && text.endsWith(object.words) : isSame(last.subject, subject);
  const isExchange =
    subject.ids.length === 2 &&
    / and tak(?:es|ing) \d+(?: from it)?$/.test(text) &&
    subject.ids.every((id) => id === first?.event.source || id === first?.event.target);
  return isListed || isExchange ? (isExchange ? 'both' : 'they') + words.slice(subject.words.length) : words;
}

/** It is what a replacement effect does in place of the event that the clause before has told. */
const isInstead = ({ beats }: Point, before: Point | undefined): boolean =>
  / replaces (?:that|each draw)/.test(before?.text ?? '') &&
  beats.length > 0 &&
  beats.every(({ event: { cause, how, source } }) =>
    // A token's cause is its creation, which is not told.
    before?.beats.some(({ at, event }) => at === cause || (how === 'create' && source === event.source)),
  );

export function sentencesOf(points: readonly Point[], topic: unknown): Sentence[] {
  const sentences: Sentence[] = [];
  for (const [at, point] of points.entries()) {
    const sentence = sentences.at(-1);
    const link = sentence && linkOf(sentence, point, points[at + 1], topic);
    if (link) {
      extend(sentence, point, link);
      continue;
    }
    const when = isInstead(point, sentence?.last) ? 'instead' : point.when;
    const words = when ? `${when}, ${uncapitalised(point.text)}` : point.text;
    sentences.push({
      words,
      rules: point.rules,
      first: point,
      last: point,
      clauses: 1,
      start: 0,
      hasRelative: false,
      andAt: undefined,
    });
  }
  return sentences;
}
