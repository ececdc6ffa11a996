/** A word, a number, a run of mana symbols, "+1/+1", a punctuation mark, or a whole quotation. */
export interface Token {
  /** In lower case. */
  readonly word: string;
  /** As written. */
  readonly raw: string;
  readonly start: number;
  readonly end: number;
  /** By rule, what has been worked out about this word. All tokens of one word share it. */
  readonly starts: (Start | undefined)[];
}

/** Whether a phrase can begin with a token; `skip` if it cannot, but may have no words at all. */
export type Opening = 'yes' | 'no' | 'skip';

/** Which of a rule's alternatives can begin with one word. */
export interface Start {
  opening: Opening;
  candidates: readonly number[];
}

/** Custom cards can bring any number of new words. */
const MAX_WORDS = 3000;
const knownWords = new Map<string, Pick<Token, 'word' | 'starts'>>();

function tokenOf(raw: string, start: number, end: number): Token {
  // Any quotation can begin the same phrases.
  const key = raw.length > 2 && raw.startsWith('"') ? '"…"' : raw;
  let known = knownWords.get(key);
  if (!known) {
    const oldest = knownWords.size >= MAX_WORDS ? knownWords.keys().next().value : undefined;
    if (oldest !== undefined) knownWords.delete(oldest);
    // Filled, so that V8 stores the list in the same way from the start.
    known = { word: key.toLowerCase(), starts: new Array(1).fill(undefined) };
    knownWords.set(key, known);
  }
  return { word: known.word, raw, start, end, starts: known.starts };
}

/** What follows the last token. */
export const END: Token = tokenOf('', 0, 0);

const TOKEN =
  /"[^"]*"|(?:\{[^{}\s]+\})+|[+-]?(?:\d+|[xy*])\/[+-]?(?:\d+|[xy*])|[+-](?:\d+|x\b)|\d{1,3}(?:,\d{3})+|\d+|and\/or|'(?:s|ve|re|d)\b|\p{L}+(?:-\p{L}+)*(?:'(?!(?:s|ve|re|d)\b)\p{L}+)?|\S/giu;

/** The words of a phrase's pattern, split as a card's text is. */
export const splitWords = (text: string): string[] => (/^[a-z]+$/.test(text) ? [text] : (text.match(TOKEN) ?? []));

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: raw, index: start } of text.matchAll(TOKEN)) {
    const end = start + raw.length;
    tokens.push(tokenOf(raw, start, end));
    const mark = raw.length > 2 && raw.startsWith('"') ? markAfterQuotation(raw, text.slice(end, end + 3)) : undefined;
    if (mark) tokens.push(tokenOf(mark, end, end));
  }
  return tokens;
}

/** A sentence's own full stop or comma is printed inside the quotation marks. */
function markAfterQuotation(quotation: string, following: string): string | undefined {
  if (quotation.endsWith(',"')) return ',';
  return /\.'?"$/.test(quotation) && /^(\s*$|\s+[\p{Lu}~•+])/u.test(following) ? '.' : undefined;
}

/** The text between a quotation's marks, ready to be read by itself. */
export function unquote(quotation: string): string {
  return quotation
    .slice(1, -1)
    .replace(/,$/, '')
    .replace(/(?<=\s)'(.+[.,])'/, '"$1"');
}
