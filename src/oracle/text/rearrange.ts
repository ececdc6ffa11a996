const RESTRICTED_MODES = /^([^\n]*: Choose [^.\n]*\.) (Activate only [^\n]*\.)(\n•.*)$/s;
const NAMED_TOKEN = /\b[Cc]reates? (\p{Lu}[^,."]*), a legendary [^"]*token (?:with [^"]*)?"[^"]*"/gu;

/** Says the same in the order, and with the nouns, that the grammar reads. */
export function rearranged(text: string): string {
  if (!text.includes(', a legendary ')) return text.includes('\n•') ? text.replace(RESTRICTED_MODES, '$1$3 $2') : text;
  // In a token's own abilities, its name means itself (201.5).
  return text.replace(NAMED_TOKEN, (words, name: string) =>
    words.replace(/"[^"]*"/, (quoted) => quoted.replaceAll(name, 'this token')),
  );
}
