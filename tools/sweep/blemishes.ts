// What no sentence has, whatever it says: the marks of words that were put together wrongly.

const BLEMISHES: readonly [RegExp, string][] = [
  [/ {2}|^ | $| [,.:;](?: |$)|\(\)/, 'a word missing'],
  [
    /\b(?:undefined(?! \()|null|NaN|Infinity (?:life|damage|cards|counters))\b|\[object |~|[\ue000-\ue0ff]/,
    'a value in place of words',
  ],
  [/[,:;][,.:;]|\.\./, 'two stops together'],
  [/\b([a-z]+) \1\b(?![-'])/, 'a word twice'],
  [/\b(?:the|an?|its) (?:the|an?|its|each|another) /, 'two articles'],
  [/\b(?:because|but|and|of|the)(?:\.(?: |$)| \(rule)/, 'a sentence that stops short'],
  [/, (?:It|The|That|This|When|As) [a-z]+ (?!the [A-Z])[a-z]/, 'a capital in mid-sentence'],
  [/\. (?:the|that|it|they|both|when|as|so|instead)\b/, 'a sentence with no capital'],
  [/(?<![\d/+-])1 (?:[+-]\d\/[+-]\d )?(?:cards|counters|tokens|times|creatures)\b/, 'a plural of one'],
  [/\(rules [^)]*?\b(\d{3}\.\d+[a-z]*)\b[^)]*\b\1(?=[ ,)])/, 'a rule twice'],
];

/** What a card says is not ours to judge, nor are the dots in a name. */
const CARDS_OWN = /"[^"]*"| \. \. \./g;

export function blemishIn(summary: string): string | undefined {
  const own = summary.replace(CARDS_OWN, 'Q');
  return own.includes('"') ? 'a quotation that does not end' : BLEMISHES.find(([mark]) => mark.test(own))?.[1];
}
