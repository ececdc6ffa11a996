import type { LastingEffect } from '../../model/effect.js';
import { perNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

// A lasting effect's text is a part of its card's sentence, which may have left its subject and its duration behind.

/** The keyword actions and keywords that make an effect, as what that effect does. */
const MEANINGS: [RegExp, string][] = [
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
  [/(^|, )prevent (.+?)(?=$|; |, where )/i, '$1$2 is prevented'],
  [/(^|, )exile (it|that \w+) instead/i, '$1$2 is exiled instead'],
  [/(?<=is exiled instead of )putting it/, 'being put'],
  [/(?<=, )(?=(?:put|create|draw|exile|return|pay|sacrifice) )/, 'you '],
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

/** The effect's own words as one sentence or predicate, with no full stop. */
export const ownWords: (node: LastingEffect) => string = perNode(({ text }: LastingEffect) => {
  const words = rewritten(text.replace(/\.$/, ''), FRAGMENTS);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(words));
  if (meaning) return words.replace(...meaning).replace(/\b(Goad|Detain)ed/, (verb) => verb.toLowerCase());
  if (words.includes('"')) return words;
  return rewritten(
    words.replace(/\. ([A-Z])/g, (_, initial: string) => `; ${initial.toLowerCase()}`),
    ORDERS,
  );
});

/** Where the effect's words stand in its card's sentence. */
export interface Setting {
  sentence: string;
  /** The words that are its subject, if they stand just before it. */
  subject?: string;
  /** "Until your next turn", from the start of the sentence. */
  duration?: string;
}

const SENTENCE_START = /^.*(?:[.:—•] |\." |\n)/s;
const LEADING_DURATION = /(?:^|, )((?:until|for as long as|during|this turn|for the rest of)\b[^,]*), /i;
const DEFINITE = '(?:it|they|that|this|those|you|target|~)(?![a-z])';
const CLAUSE_START = new RegExp(`^.*(?:, (?:then |and (?=${DEFINITE}))?| (?:and|then) (?=${DEFINITE}))`);

function settingIn(whole: string, text: string): Setting | undefined {
  const at = whole.indexOf(text);
  if (at < 0) return undefined;
  const before = whole.slice(0, at).replace(SENTENCE_START, '');
  const sentence = before + text + (/^[^.\n]*/.exec(whole.slice(at + text.length))?.[0] ?? '');
  // Words that stand twice may have another subject each time.
  if (whole.includes(text, at + 1)) return { sentence: text };
  const subject = before.replace(CLAUSE_START, '').trim();
  const duration = LEADING_DURATION.exec(before)?.[1];
  return {
    sentence,
    subject: subject === '' || /^(?:and|or) |\b(?:and|or|but|may)$/.test(subject) ? undefined : subject,
    duration: duration && duration.charAt(0).toLowerCase() + duration.slice(1),
  };
}

export function settingOf({ run }: Game, { text }: LastingEffect, { ability }: Frame): Setting {
  const wholes = ability
    ? [ability.text]
    : (run.resolving?.item?.parts.map(({ instruction }) => instruction.text) ?? []);
  for (const whole of wholes) {
    const setting = settingIn(whole, text);
    if (setting) return setting;
  }
  return { sentence: text };
}
