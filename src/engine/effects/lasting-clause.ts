import type { LastingEffect } from '../../model/effect.js';
import { perNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { withoutStop } from '../game/names.js';
import { instructionsOfSpell } from '../game/plain-words.js';

// A lasting effect's text is a part of its card's sentence, which may have left its subject and its duration behind.

/** The keyword actions and keywords that make an effect, as what that effect does. */
const MEANINGS: [RegExp, string][] = [
  [/^\w+ and goad (.+)/i, '$1 is goaded until your next turn'],
  [/^regenerate (.+)/i, '$1 will regenerate the next time it would be destroyed this turn'],
  [/^(goad|detain) (each .+)/i, '$2 is $1ed until your next turn'],
  [/^(goad|detain) ((?:all|up to|those|them)\b.*)/i, '$2 are $1ed until your next turn'],
  [/^(goad|detain) (.+)/i, '$2 is $1ed until your next turn'],
  [/^(?:exert .+|It is exerted)$/i, "~ doesn't untap during your next untap step"],
  [/^have it block (.+)/, 'that creature must block $1'],
  [/^foretell\b.*/i, 'may cast the face-down card for its foretell cost on a later turn'],
  [/^sneak\b.*/i, '~ enters tapped and attacking'],
  [/^airbends? .+/i, 'may cast it for {2} rather than its mana cost for as long as it remains exiled'],
  [/^A suspected permanent (.+)/, '$1 for as long as it is suspected'],
];

/** What a card orders is told as what happens. */
const ORDERS: [RegExp, string][] = [
  [/(^|, )prevent (.+?)(?=$|; |, where | and (?:put|create|draw|exile|remove|you) )/i, '$1$2 is prevented'],
  [/(, (?:rounded|divided) [^,]+)(?= is prevented)/, '$1,'],
  [/(^|, )exile (it|that \w+) instead/i, '$1$2 is exiled instead'],
  [/(?<=is exiled instead of )putting it/, 'being put'],
  [/(?<=, |, instead |is prevented and )(?=(?:put|create|draw|exile|return|pay|sacrifice|destroy|remove) )/, 'you '],
];

const FRAGMENTS: [RegExp, string][] = [
  [/^(?:They|It) (?=(?:get|gain|lose|become)s? )/, ''],
  [/^with (?!base |power |toughness )/, 'gains '],
  [/^as (?=an? .* in addition to)/, 'is '],
  [/^from /, 'gains protection from '],
  [/^'s /, 'is '],
  [/^'re /, 'are '],
  [/^(gains? [^".]+)\. The ([^".]+)$/, '$1 (the $2)'],
  [/\."$/, '"'],
];

const rewritten = (text: string, rules: readonly [RegExp, string][]): string =>
  rules.reduce((said, [pattern, words]) => said.replace(pattern, words), text);

/** Rules text as one sentence that says what happens. */
export function asHappening(words: string): string {
  if (words.includes('"')) return words;
  return rewritten(
    words.replace(/\. ([A-Z])/g, (_, initial: string) => `; ${initial.toLowerCase()}`),
    ORDERS,
  );
}

/** The effect's own words as one sentence or predicate, with no full stop. */
export const ownWords: (node: LastingEffect) => string = perNode(({ text }: LastingEffect) => {
  const words = rewritten(withoutStop(text), FRAGMENTS);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(words));
  if (meaning) return words.replace(...meaning).replace(/\b(Goad|Detain)ed/, (verb) => verb.toLowerCase());
  return asHappening(words);
});

/** Where the effect's words stand in its card's sentence. */
export interface Setting {
  sentence: string;
  /** The words that are its subject, if they stand just before it. */
  subject?: string;
  /** "Until your next turn", from the start of the sentence. */
  duration?: string;
  /** The card's own words for an effect that joins several clauses, if its text has lost their subjects. */
  clauses?: string;
  /** ", where X is …", which follows the effect's words. */
  definition?: string;
}

const SENTENCE_START = /^.*(?:[.:—•] |\." |\n)/s;
const LEADING_DURATION = /(?:^|, )((?:until|for as long as|during|this turn|for the rest of)\b[^,]*), /i;
const DEFINITE = '(?:it|they|that|this|those|you|target|~)(?![a-z])';
const CLAUSE_START = new RegExp(`^.*(?:, (?:then |and (?=${DEFINITE}))?| (?:and|then) (?=${DEFINITE}))`);

const CONDITION = /^(?:(?:When|Whenever|At|If|Then if)\b[^,]*, )+(?:if [^,]*, )?/;
const definitionIn = (rest: string): string | undefined => /^[^.\n]*?(, where X is [^.\n]*)/.exec(rest)?.[1];

/** The text of an effect that was joined from several is their predicates, with "and" between them. */
function joinedSetting(whole: string, text: string): Setting | undefined {
  const parts = text.split(' and ').map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const found = parts.length > 1 && new RegExp(parts.join('([^.\\n]+?)')).exec(whole);
  if (!found) return undefined;
  const [span, ...gaps] = found;
  const before = whole.slice(0, found.index).replace(SENTENCE_START, '');
  const rest = whole.slice(found.index + span.length);
  const hasSubjects = gaps.some((gap) => !/^,? (?:and )?(?:it |they )?$/.test(gap));
  const clauses = hasSubjects ? before.replace(CONDITION, '') + span : undefined;
  return { ...around(before, span, rest), clauses };
}

function settingIn(whole: string, text: string): Setting | undefined {
  const at = whole.indexOf(text);
  if (at < 0) return joinedSetting(whole, text);
  // Words that stand twice may have another subject each time.
  if (whole.includes(text, at + 1)) return { sentence: text };
  return around(whole.slice(0, at).replace(SENTENCE_START, ''), text, whole.slice(at + text.length));
}

function around(before: string, text: string, rest: string): Setting {
  const sentence = before + text + (/^[^.\n]*/.exec(rest)?.[0] ?? '');
  const subject = before.replace(CLAUSE_START, '').trim();
  const duration = LEADING_DURATION.exec(before)?.[1];
  return {
    sentence,
    definition: definitionIn(rest),
    subject: subject === '' || /^(?:and|or) |\b(?:and|or|but|may)$/.test(subject) ? undefined : subject,
    duration: duration && duration.charAt(0).toLowerCase() + duration.slice(1),
  };
}

/** An effect has the same words around it every time, so they are looked for once. */
const settingsOf = perNode((_: LastingEffect) => new Map<string, Setting | undefined>());

/** The words that the effect may come from. */
const textsOf = (game: Game, frame: Frame): string[] =>
  frame.ability ? [frame.ability.text] : instructionsOfSpell(game, frame).map(({ text }) => text);

export function settingOf(game: Game, node: LastingEffect, frame: Frame): Setting {
  const known = settingsOf(node);
  for (const text of textsOf(game, frame)) {
    if (!known.has(text)) known.set(text, settingIn(text, node.text));
    const setting = known.get(text);
    if (setting) return setting;
  }
  return { sentence: node.text };
}
