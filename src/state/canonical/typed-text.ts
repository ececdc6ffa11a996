import { CARD_TYPES, isKnownSubtype, SUPERTYPES } from '../../model/card-types.js';

// Rules text as people type it for a card of their own. Printed text comes through unchanged.

/** People leave out a cost's braces, as in `2RR`. Anything else stays as typed, for the compiler to judge. */
export function withBraces(cost: string): string {
  return /^[\dWUBRGCXS ]+$/.test(cost) ? cost.replace(/ *(\d+|\w) */g, '{$1}').trim() : cost;
}

/** `2G, T: Add GG.` A lone number before the colon is a loyalty cost. */
function withSymbols(line: string): string {
  const braced = line.replace(/(?<=\b[Aa]dd )[WUBRGC]+(?=\.|$| to your)/g, withBraces);
  const cost = /^[^:"]+(?=: )/.exec(braced)?.[0];
  if (!cost || /^[\dX]+$/.test(cost)) return braced;
  const parts = cost.split(', ').map((part) => (part === 'T' || part === 'Tap' ? '{T}' : withBraces(part)));
  return parts.join(', ') + braced.slice(cost.length);
}

/** A mana cost may also have spaces, round brackets, or one pair of braces for all: `(1) (R)`, `{1R}`. */
export function asManaCost(typed: string): string {
  const symbols = typed
    .toUpperCase()
    .replace(/\(([^()]*)\)/g, '{$1}')
    .replace(/(?<=\})\s+(?=\{)/g, '');
  return withBraces(symbols.replace(/^\{(\d*[WUBRGC]+)\}$/, (whole, inner) => (inner.length > 1 ? inner : whole)));
}

const byLowerCase = (words: readonly string[]) => new Map(words.map((word) => [word.toLowerCase(), word]));
const TYPE_WORDS = byLowerCase([...SUPERTYPES, ...CARD_TYPES]);

/** Types in any letter case, and subtypes after a colon, with commas or with no dash before them. */
export function asTypeLine(typed: string): string {
  const words = typed.replace(/[,:]/g, ' ').split(/\s+/).filter(Boolean);
  const spelt = words.map((word) => {
    const title = word.toLowerCase().replace(/^./, (first) => first.toUpperCase());
    return TYPE_WORDS.get(word.toLowerCase()) ?? (isKnownSubtype(title) ? title : word);
  });
  const first = spelt.findIndex((word) => !TYPE_WORDS.has(word.toLowerCase()));
  if (first > 0 && spelt.slice(first).every(isKnownSubtype)) spelt.splice(first, 0, '—');
  return spelt.join(' ');
}

const SENTENCE_STARTS = `when whenever at if as until target each you creatures other all this destroy exile draw counter
create put return search choose prevent gain tap untap sacrifice discard look reveal copy add remove cast`;
const STARTS_A_SENTENCE = new RegExp(
  `^(?:• (?!\\d)|~|CARDNAME|(?:${SENTENCE_STARTS.replace(/\s/g, '|')}) |[^"]*: (?!Level))`,
  'i',
);

const HAS_A_VERB =
  / (?:gets?|has|have|is|are|can|can.t|(?:do|does|is|are)n.t|attacks|blocks|may|must|would|costs?|deals?|enters?|gains?|loses?|you|your) /;

const WORDY_KEYWORD = /^(?:Enchant |Choose a Background$|(?:[\w ]{1,20}, )?[Pp]rotection from )/;

/** A keyword has no full stop, so only what reads as a sentence gets one. */
function withFullStop(line: string, name: string): string {
  if (!/[\p{L}\d}]$/u.test(line) || WORDY_KEYWORD.test(line)) return line;
  return STARTS_A_SENTENCE.test(line) || HAS_A_VERB.test(line) || line.startsWith(`${name} `) ? `${line}.` : line;
}

const DEEDS = '(?= (?:enters|dies|deals|attacks|blocks|leaves|gets|gains|has|can.t)\\b)';

/** The card as the subject of a clause: "this", or its name in another letter case. */
function withOwnName(line: string, name: string): string {
  const [title = name] = name.split(', ');
  const spelt = new Map([['this', '~'], ...[title, name].map((it) => [it.toLowerCase(), it] as const)]);
  const names = [...spelt.keys()].map((it) => it.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  const subject = new RegExp(`(?<=^|\\bwhen(?:ever)? |[,.:] )(?:${names})${DEEDS}(?<!\\(.*)`, 'gi');
  return line.replace(/\b[Cc]ardname\b/g, '~').replace(subject, (typed) => spelt.get(typed.toLowerCase()) ?? typed);
}

/** Single spaces, and capitals for the first letter and in symbols. */
function tidied(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=^(?:[•*·-] )?)[a-z]|\{[\w/]{1,5}\}/g, (letters) => letters.toUpperCase());
}

export function asPrinted(text: string, name: string): string {
  const lines = text.trim().split(/\r\n?|\n|\\n/);
  return lines.map((line) => withFullStop(withOwnName(withSymbols(tidied(line)), name), name)).join('\n');
}
