const SAME_FOR = /^(.*\.) The same is true for ([a-z, ]+)\.(.*)$/s;

/**
 * "… gain flying if a creature has flying. The same is true for haste and reach." says the sentence again for each
 * of the other keywords.
 */
export function withRepeatsWrittenOut(text: string, isKeyword: (words: string) => boolean): string {
  const [, before = '', list = '', after = ''] = SAME_FOR.exec(text) ?? [];
  const keywords = list.split(/, and |, | and /);
  if (!keywords.every(isKeyword)) return text;
  const sentence = before.replace(/^.*\. /s, '').replace(/^(?:When|Whenever|At) [^,]*, /, '');
  const first = /\b(?:with|has) ([a-z]+(?: strike)?)\b(?!.*\b(?:with|has) (?!\1))/.exec(sentence)?.[1];
  // The keyword is both asked about and given.
  if (!first || !isKeyword(first) || sentence.split(first).length !== 3) return text;
  // Giving hexproof's variants takes more than the same words again (702.1c).
  if (keywords.includes('hexproof') && !/\bcounters?\b/.test(sentence)) return text;
  const repeats = keywords.map((keyword) =>
    sentence.replaceAll(first, keyword).replace(/^./, (letter) => letter.toUpperCase()),
  );
  return `${before} ${repeats.join(' ')}${after}`;
}
