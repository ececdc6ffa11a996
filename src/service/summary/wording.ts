import { withoutStop } from '../../engine/game/names.js';
import { interveningIf } from '../../engine/reasons/facts.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Setting } from './beats.js';
import type { Passage } from './passages.js';
import { IDLE, upTo } from './phrases.js';
import { newPoint, type Point } from './points.js';
import { abilityIn, triggerName } from './triggers.js';
import { RULING } from './weights.js';

// Glosses that the log itself gives: the words of an ability that its events do not show, and a permanent's return.

export function glossPoint(text: string, rules: readonly string[], after: number): Point {
  return Object.assign(newPoint(text, rules, RULING, after + 0.5), { isMinor: true });
}

const quotedIn = ({ text }: WireEvent): string => /: "(.*)"$/s.exec(text)?.[1] ?? '';

/** It ends at a comma that is in no name and no list. */
const TRIGGER_CONDITION =
  /\b(?:When|Whenever) .+?(?=, (?![A-Z]|the [A-Z]|or |and\/or |non|(?:an? )?[\w-]+(?: [\w-]+)?, (?:or|and) ))/s;

/** The event that an ability triggers on does not show that it met such a condition. */
const QUALIFIER =
  /\b(?:first|second|third|fourth|fifth|at least|excess|exactly|while|during|other than|without|same name|chosen|greater|or more (?:life|damage|mana)|or less|not|isn't|alone|from (?:exile|anywhere other|a graveyard|your graveyard)|Ring-bearer|haunts|(?:enchanted|equipped) \w+ is dealt)\b/;

/** Abilities of these rules trigger on a state or on mana, of which a summary tells nothing. */
const UNSHOWN: ReadonlySet<string> = new Set(['603.8', '106.6', '603.11', '605.4a']);

const LONGEST_QUOTE = 130;

/** "whenever you cast a spell", if it is short enough to quote. */
export function triggerConditionIn(text: string): string | undefined {
  const condition = TRIGGER_CONDITION.exec(text)?.[0];
  return condition && condition.length <= LONGEST_QUOTE ? `w${condition.slice(1)}` : undefined;
}

function ofCondition(entry: WireEvent | undefined, isShown: boolean): Point | undefined {
  const condition = entry && triggerConditionIn(quotedIn(entry));
  if (!condition || /^when \w+ do$/.test(condition)) return undefined;
  const { rule, seq } = entry;
  if (isShown && /^whenever this creature attacks and isn't blocked$/.test(condition)) return undefined;
  if (rule.startsWith('702') || ((isShown || !UNSHOWN.has(rule)) && !QUALIFIER.test(condition))) return undefined;
  const cited = rule.startsWith('603.2') || rule === '601.2i' ? '603.2' : rule;
  return glossPoint(`${triggerName(entry)} says "${condition}"`, [cited], seq);
}

function ofTrigger({ trigger, scene }: Passage): Point | undefined {
  if (trigger) return ofCondition(trigger.entries[0], trigger.occasion !== undefined);
  return ofCondition(
    (scene.announcement ?? scene).events.find(({ rule }) => rule === '605.4a'),
    false,
  );
}

function ofInterveningIf({ trigger, points }: Passage): Point | undefined {
  const [entry] = trigger?.entries ?? [];
  if (!entry?.text.includes(', if ') || entry.rule.startsWith('702')) return undefined;
  const text = upTo(quotedIn(entry), '. ');
  const clause = interveningIf(text);
  const start = triggerConditionIn(text) ?? /[Aa]t the beginning [^,]*/.exec(text)?.[0] ?? '';
  const isIntervening = clause && text.toLowerCase().includes(`${start}, ${clause}`.toLowerCase());
  if (!start || !isIntervening || points.some(({ rules }) => rules.includes('603.4'))) return undefined;
  return glossPoint(`For ${abilityIn(entry)}, "${clause}" is true as it triggers`, ['603.4'], entry.seq);
}

/** Something that looks like a target may be there, and not fit. */
function ofMissingTarget({ trigger, points }: Passage): Point | undefined {
  const [entry] = trigger?.entries ?? [];
  const missed = points.find(({ text }) => text.includes('has no legal target'));
  const wanted = entry && missed && /[^.,]*\btarget [^.]+/.exec(quotedIn(entry))?.[0].trim();
  return entry && wanted && missed ? glossPoint(`${abilityIn(entry)} says "${wanted}"`, [], missed.at) : undefined;
}

function ofActivation({ scene }: Passage): Point | undefined {
  const [entry] = (scene.announcement ?? scene).heads;
  const condition = entry?.type === 'abilityActivated' && /Activate only (if [^."]+)/.exec(quotedIn(entry))?.[1];
  if (!condition || condition.length > LONGEST_QUOTE) return undefined;
  return glossPoint(
    `${abilityIn(entry)} can be activated, as "${upTo(condition, ' and only ')}" is true`,
    ['602.5'],
    entry.seq,
  );
}

/** These reasons say little without the ability's words. */
const isUnexplained = ({ text, isOmission }: Point): boolean =>
  isOmission ? / (?:choose that fits|fits its description|comes to 0)$/.test(text) : text.endsWith(IDLE);

/** "Changes nothing" leaves a reader asking what it would have done. */
function ofIdleAbility({ scene, points, remarks, glosses }: Passage): Point | undefined {
  const [origin] = scene.origins;
  const idle = points.find(isUnexplained);
  const words = origin && idle && remarks.length + glosses.length === 0 ? withoutStop(quotedIn(origin)) : '';
  const isSentence = /[,:] /.test(words) && words.length <= 2 * LONGEST_QUOTE;
  return origin && idle && isSentence ? glossPoint(`${abilityIn(origin)} says "${words}"`, [], idle.at) : undefined;
}

const OR_ELSE = /[^.]* unless [^.]*|[^.]*\. If (?:you|they|that player) (?:can't|don't|doesn't),[^.]*/;

/** The story has told that a player does not pay, and then what comes of that. */
function isPlainlyUnpaid(points: readonly Point[]): boolean {
  const refusal = points.find(({ first }) => first?.event.type === 'declined' && first.event.rule === '118.12a');
  return !!refusal && points.some(({ at, first }) => at > refusal.at && first?.isInstructed);
}

/** What happens for want of a payment, or is spared by one, has no cause in the log. */
function ofUnless({ scene, points, glosses, remarks }: Passage): Point | undefined {
  const [origin] = scene.origins;
  if (
    !origin ||
    glosses.length > 0 ||
    isPlainlyUnpaid(points) ||
    remarks.some(({ rules }) => rules[0] === '701.17c') ||
    points.some(({ isOmission }) => isOmission) ||
    !/ unless |\. If /.test(origin.text)
  )
    return undefined;
  const text = quotedIn(origin);
  const condition = triggerConditionIn(text);
  const rest = condition
    ? text.slice(text.indexOf(condition.slice(1)) + condition.length + 1)
    : text.replace(/^At the beginning [^,]*, |^[^:]*: /, '');
  const sentence = OR_ELSE.exec(rest)?.[0].replace(/^, /, '').trim();
  const last = points.at(-1);
  // It may be the words of a delayed ability, which the passage has just quoted.
  const isQuoted = points.some(
    ({ first, text }) => first?.event.type === 'delayedTriggerCreated' && OR_ELSE.test(text),
  );
  if (!sentence || !last || isQuoted || sentence.length > LONGEST_QUOTE) return undefined;
  return glossPoint(
    `${abilityIn(origin)} says "${sentence}"`,
    / unless .*\b(?:pay|sacrifice|discard|exile|return|remove|tap)/.test(sentence) ? ['118.12a'] : [],
    last.at,
  );
}

const sayingOf = (name: string, text: string): string =>
  `${name} says "${withoutStop(text.replaceAll('~', () => name))}"`;

/** A creature with no printed toughness dies of what its text makes that. */
function ofDefinedToughness({ cardOf }: Setting, { points, remarks }: Passage): Point | undefined {
  // It has lost that text.
  if (remarks.some(({ rules }) => rules[0] === '208.5')) return undefined;
  const death = points.find(({ first, beats }) => first?.event.rule === '704.5f' && beats.length === 1)?.first;
  const face = death && cardOf(death.event.object)?.card?.faces[0];
  const text = face?.abilities.find((it) => /toughness (?:is|are each) equal to/.test(it.text))?.text;
  if (!death || !text || !death.event.text.startsWith(face.name)) return undefined;
  return glossPoint(sayingOf(face.name, text), ['604.3'], death.at);
}

/** It has an amount or a condition, of which the log gives only the result. */
const OPEN_ENTERING =
  /\benters (?:tapped )?with [^.]*\b(?:for each|equal to|where X is)\b|\. If you don't, [^.]*enters tapped/;

function ofEntering({ cardOf }: Setting, { scene, remarks, glosses }: Passage): Point | undefined {
  const arrival = scene.events.find(({ how, to }) => to === 'battlefield' && (how === 'resolve' || how === 'play'));
  const face = arrival && remarks.length + glosses.length === 0 ? cardOf(arrival.object)?.card?.faces[0] : undefined;
  const text = face?.abilities.find((it) => it.kind === 'static' && !it.keyword && OPEN_ENTERING.test(it.text))?.text;
  if (!face || !arrival?.text.startsWith(face.name) || !text || text.length > 2 * LONGEST_QUOTE) return undefined;
  // The story has told what its player chose.
  if (scene.events.some(({ type }) => type === 'declined' || type === 'revealed' || type === 'lifeLost'))
    return undefined;
  return glossPoint(sayingOf(face.name, text), ['614.1c'], arrival.seq);
}

function ofClash({ scene }: Passage): Point | undefined {
  const clashes = scene.events.filter(({ how }) => how === 'clash');
  const last = clashes.at(-1);
  if (!last) return undefined;
  const winner = clashes.slice(-2).find(({ amount }) => Number(amount) > 0)?.player;
  const clash = clashes.length > 2 ? 'the last clash' : 'the clash';
  const text = winner ? `${winner} wins ${clash}, with the higher mana value` : `Neither player wins ${clash}`;
  return glossPoint(text, ['701.30d'], last.seq);
}

/** A return matters if the permanent does anything else before it or after it. */
function ofReturn({ log }: Setting, { points }: Passage): Point | undefined {
  for (const { first, beats } of points) {
    if (!first) continue;
    const { to, object, seq } = first.event;
    const name = first.phrase.party;
    if (to !== 'battlefield' || beats.length > 1 || !name || name.startsWith('a ')) continue;
    const left = log.findLast((it) => it.seq < seq && it.object === object && it.from === 'battlefield');
    if (!left) continue;
    const goesOn = log.some(
      (it) => it.seq > seq && it.cause === undefined && (it.to === 'stack' || it.type === 'attacked'),
    );
    const isNamedAgain = log.some(
      (it) => it.seq > seq && it.type === 'triggered' && it.source === object && it.cause !== seq,
    );
    const wasAffected = log.some((it) => it.seq < left.seq && it.type === 'effectBegan' && it.text.includes(name));
    if (goesOn || isNamedAgain || wasAffected)
      return glossPoint(`${name} is a new object now, with no link to what it was before`, ['400.7'], seq);
  }
  return undefined;
}

export const glossesFromLog = (setting: Setting, passage: Passage): Point[] =>
  [
    ofTrigger(passage),
    ofInterveningIf(passage),
    ofMissingTarget(passage),
    ofActivation(passage),
    ofUnless(passage) ?? ofIdleAbility(passage),
    ofClash(passage),
    ofReturn(setting, passage),
    ofDefinedToughness(setting, passage) ?? ofEntering(setting, passage),
  ].filter((it) => it !== undefined);
