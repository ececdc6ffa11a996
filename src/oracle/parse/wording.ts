import { splitWords } from '../text/tokens.js';

const PIECE = /\[[^\]]*\]|\([^)]*\)|[^\s[(]+/g;

/**
 * Every run of words that a pattern allows. `a|an` is either word, `card(s)` has an optional ending,
 * `(is put|are put)` is either run, and `[up to]` or `[a|an]` may be left out. Brackets do not nest.
 */
export function wordingsOf(pattern: string): string[][] {
  let runs: string[][] = [[]];
  for (const piece of piecesOf(pattern)) {
    const options = optionsOf(piece);
    runs = runs.flatMap((run) => options.map((option) => [...run, ...option]));
  }
  return runs;
}

/** The first word of each of those runs; `undefined` for a run of no words. */
export function firstWordsOf(pattern: string): (string | undefined)[] {
  const plain = /^[a-z]+(?= |$)/.exec(pattern);
  if (plain) return [plain[0]];
  const words: (string | undefined)[] = [];
  for (const piece of piecesOf(pattern)) {
    const firsts = optionsOf(piece).map((option) => option[0]);
    words.push(...firsts.filter((word) => word !== undefined));
    if (!firsts.includes(undefined)) return words;
  }
  return [...words, undefined];
}

function piecesOf(pattern: string): string[] {
  return (
    pattern
      .toLowerCase()
      .replace(/(\w+)\((e?s)\)/g, '$1<$2>')
      .match(PIECE) ?? []
  );
}

function optionsOf(piece: string): string[][] {
  const inside = /^[[(]/.test(piece) ? piece.slice(1, -1) : piece;
  const options = inside.split('|').flatMap(withEndings).map(splitWords);
  return piece.startsWith('[') ? [...options, []] : options;
}

function withEndings(text: string): string[] {
  const ending = /<(e?s)>/;
  return ending.test(text) ? [text.replace(ending, ''), text.replace(ending, '$1')].flatMap(withEndings) : [text];
}
