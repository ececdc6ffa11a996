/** A number, perhaps with a range of letters ("608.2a-b"), that is no part of an address, a version or a measure. */
const CITATION = /(?<![\w.,$])([1-9]\d\d\.\d+)(?:([a-z]|aa)(?:[-–]([a-z]))?)?(?!\w|\.\d| ?(?:ms|s|[kKM]B|%)(?!\w))/g;

/** The first paragraph of each rule and subrule in the text of the Comprehensive Rules, by its number. */
export function ruleTexts(text: string): Map<string, string> {
  return new Map(
    [...text.matchAll(/^(\d{3}\.\d+[a-z]{0,2})\.? (.*)/gm)].map(([, number = '', words = '']) => [number, words]),
  );
}

export function citedRules(text: string): { rule: string; line: number }[] {
  return text
    .split('\n')
    .flatMap((words, index) =>
      [...words.matchAll(CITATION)]
        .flatMap(([, number, first = '', last]) => [number + first, ...(last ? [number + last] : [])])
        .map((rule) => ({ rule, line: index + 1 })),
    );
}

/** One place or kind of text that cites a rule. */
export interface Use {
  rule: string;
  where: string;
  words: string;
}

const NAME = /\p{Lu}[\p{L}'’-]*(?:,? (?:(?:of|the|and|to|in|from|for|a|with|at|on|\/\/) )*\p{Lu}[\p{L}'’-]*)*/gu;

/** A text without its names, numbers, mana and quotations, so that like texts come out the same. */
export function shapeOf(text: string): string {
  return text
    .replace(/"[^"]*(?:"|$)|\([^)]*\)|(?:\{[^}]*\})+/g, '_')
    .replace(NAME, '_')
    .replace(/\b(?:player)?[a-d]\b|\S*\d\S*/gi, '_')
    .replace(/\S+ counters?/g, 'counters')
    .replace(/_(?:'s|,| and| _)*/g, '_');
}

const byNumber = new Intl.Collator('en', { numeric: true }).compare;

/** Each rule's text, with its uses under it. */
export function listing(uses: readonly Use[], rules: ReadonlyMap<string, string>): string {
  const numbers = [...new Set(uses.map(({ rule }) => rule))].sort(byNumber);
  const blocks = numbers.map((number) => {
    const lines = uses.filter(({ rule }) => rule === number).map(({ where, words }) => `    ${where}: ${words}`);
    return [`${number} ${rules.get(number) ?? '(no such rule)'}`, ...lines.sort()].join('\n');
  });
  return `${blocks.join('\n')}\n${uses.length} uses of ${numbers.length} rules`;
}
