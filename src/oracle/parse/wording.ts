import { splitWords } from '../text/tokens.js';

const PIECE = /\[[^\]]*\]|\([^)]*\)|[^\s[(]+/g;

/**
 * Every run of words that a pattern allows. `a|an` is either word, `card(s)` has an optional ending,
 * `(is put|are put)` is either run, and `[up to]` or `[a|an]` may be left out. Brackets do not nest.
 */
export function wordingsOf(pattern: string): string[][] {
  let runs: string[][] = [[]];
  for (const piece of pattern
    .toLowerCase()
    .replace(/(\w+)\((e?s)\)/g, '$1<$2>')
    .match(PIECE) ?? []) {
    const options = optionsOf(piece);
    runs = runs.flatMap((run) => options.map((option) => [...run, ...option]));
  }
  return runs;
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
