import type { WireEvent } from '../../state/schema/index.js';
import type { Setting } from './beats.js';
import type { Passage } from './passages.js';
import { IDLE, upTo } from './phrases.js';
import { newPoint, type Point } from './points.js';
import { triggerName } from './triggers.js';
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
  /\b(?:first|second|third|fourth|excess|exactly|while|during|other than|without|same name|chosen|greater|or more (?:life|damage|mana)|or less|not|isn't|alone|from (?:exile|anywhere other|a graveyard|your graveyard)|Ring-bearer|haunts|(?:enchanted|equipped) \w+ is dealt)\b/;

/** Abilities of these rules trigger on a state or on mana, of which a summary tells nothing. */
const UNSHOWN: ReadonlySet<string> = new Set(['603.8', '106.6', '603.11', '605.4a']);

const LONGEST_QUOTE = 130;

function ofCondition(entry: WireEvent | undefined, isShown: boolean): Point | undefined {
  const condition = entry && TRIGGER_CONDITION.exec(quotedIn(entry))?.[0];
  if (!condition || condition.length > LONGEST_QUOTE || /^When \w+ do$/.test(condition)) return undefined;
  const { rule, seq } = entry;
  if (rule.startsWith('702') || ((isShown || !UNSHOWN.has(rule)) && !QUALIFIER.test(condition))) return undefined;
  const cited = rule.startsWith('603.2') || rule === '601.2i' ? '603.2' : rule;
  return glossPoint(`${triggerName(entry)} says "w${condition.slice(1)}"`, [cited], seq);
}

function ofTrigger({ trigger, scene }: Passage): Point | undefined {
  if (trigger) return ofCondition(trigger.entries[0], trigger.occasion !== undefined);
  return ofCondition(
    (scene.announcement ?? scene).events.find(({ rule }) => rule === '605.4a'),
    false,
  );
}

function ofActivation({ scene }: Passage): Point | undefined {
  const [entry] = (scene.announcement ?? scene).heads;
  const condition = entry?.type === 'abilityActivated' && /Activate only (if [^."]+)/.exec(quotedIn(entry))?.[1];
  if (!condition || condition.length > LONGEST_QUOTE) return undefined;
  const name = upTo(entry.text, ': "').replace(/^.*? activates /s, '');
  return glossPoint(`${name} can be activated, as "${upTo(condition, ' and only ')}" is true`, ['602.5'], entry.seq);
}

/** "Changes nothing" leaves a reader asking what it would have done. */
function ofIdleAbility({ scene, points, remarks, glosses }: Passage): Point | undefined {
  const [origin] = scene.origins;
  const idle = points.find(({ text }) => text.endsWith(IDLE));
  const words = origin && idle && remarks.length + glosses.length === 0 ? quotedIn(origin).replace(/\.$/, '') : '';
  const isSentence = /[,:] /.test(words) && words.length <= 2 * LONGEST_QUOTE;
  return idle && isSentence ? glossPoint(`That ability says "${words}"`, [], idle.at) : undefined;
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
    if (goesOn || isNamedAgain)
      return glossPoint(`${name} is a new object now, with no link to what it was before`, ['400.7'], seq);
  }
  return undefined;
}

export const glossesFromLog = (setting: Setting, passage: Passage): Point[] =>
  [ofTrigger(passage), ofActivation(passage), ofIdleAbility(passage), ofReturn(setting, passage)].filter(
    (it) => it !== undefined,
  );
