import type { Ability, Instruction } from '../model/ability.js';
import { COLOR_NAMES, isColor } from '../model/mana.js';
import { perNode } from '../model/walk.js';
import { nodeAt } from './fragments.js';
import { originOf } from './origin.js';
import { Remembered } from './remembered.js';
import { severalOf } from './text/type-words.js';

// A text-changing effect (612.2) changes the words of a paragraph, which is then compiled like any other. So a word that
// only a keyword's definition has, as "black" is for fear, stays as it is, and a state stores the result as it does any text.

/** Names, in which no word is used as a colour or a type: "named Goblin Guide", "Marit Lage, a legendary", "Sorcerer Role". */
const NAME =
  /((?:\bnamed|[Pp]artner with|meld them into) \p{Lu}[\p{L}'-]*(?:,?(?: (?:of|the|to|in|for|from))* \p{Lu}[\p{L}'-]*)*|(?<=[Cc]reates? )\p{Lu}[^.]*?(?=, an? legendary)|(?:\p{Lu}\w+ )+Role\b)/u;

const inCaseOf = (model: string, word: string): string =>
  (/^\p{Lu}/u.test(model) ? word.charAt(0).toUpperCase() : word.charAt(0).toLowerCase()) + word.slice(1);

function withColor(text: string, from: string, to: string): string {
  return text.replace(new RegExp(String.raw`(?<=\b|\bnon)${from}\b`, 'gi'), (found) => inCaseOf(found, to));
}

const BEFORE_ONE = /(?:\b(?:an?|target|each|another|that|this|enchant|enchanted|any) (?:[a-z]+ )?|non-)$/i;
const BEFORE_NOUN = /^ (?:\p{Lu}|(?:artifact|card|creature|land|permanent|spell|token|source)s?\b)/u;

/** With `contrary`, a word such as "Merfolk" is taken to have the other number than its neighbours suggest. */
function withSubtype(text: string, from: string, to: string, contrary: boolean): string {
  const several = severalOf(from);
  const numbered = (found: string, at: number, whole: string): string => {
    const looksSingular = BEFORE_ONE.test(whole.slice(0, at)) || BEFORE_NOUN.test(whole.slice(at + found.length));
    return (several === from ? looksSingular !== contrary : found === from) ? to : severalOf(to);
  };
  return text
    .replace(new RegExp(String.raw`\b(?:${several}|${from})\b(?![-']\p{Lu})`, 'gu'), numbered)
    .replace(new RegExp(String.raw`\b${from}(?=walk\b|cycling\b)`, 'gi'), (found) => inCaseOf(found, to));
}

function withWord(text: string, from: string, to: string, contrary: boolean): string {
  const [old, next] = isColor(from) && isColor(to) ? [COLOR_NAMES[from], COLOR_NAMES[to]] : [from, to];
  const article = /^(?:[AEIO]|Ur)/.test(next) ? 'n' : '';
  const change = (words: string): string =>
    isColor(from)
      ? withColor(words, old, next)
      : withSubtype(words, old, next, contrary).replace(
          new RegExp(String.raw`\b([Aa])n? (?=${next}\b)`, 'g'),
          `$1${article} `,
        );
  return text
    .split(NAME)
    .map((piece, at) => (at % 2 === 0 ? change(piece) : piece))
    .join('');
}

type Worded = Ability | Instruction;

function compileReworded(node: Worded, from: string, to: string): Worded | undefined {
  const origin = originOf(node);
  if (!origin || node.kind === 'unsupported') return node;
  for (const contrary of [false, true]) {
    const text = withWord(origin.text, from, to, contrary);
    if (text === origin.text) return node;
    const result = nodeAt({ ...origin, text });
    if (result?.kind === node.kind) return result;
  }
  return undefined;
}

// A node may live as long as the process, and there are some 90,000 pairs of creature types.
const rewordings = perNode((_: Worded) => new Remembered<{ node: Worded | undefined }>(16));

/** The node as it is with one colour (by its letter) or subtype in place of another. Undefined if that does not compile. */
export function reword(node: Worded, from: string, to: string): Worded | undefined {
  return rewordings(node).get(`${from}>${to}`, () => ({ node: compileReworded(node, from, to) })).node;
}
