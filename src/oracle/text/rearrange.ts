const RESTRICTED_MODES = /^([^\n]*: Choose [^.\n]*\.) (Activate only [^\n]*\.)(\n•.*)$/s;
const NAMED_TOKEN = /\b[Cc]reates? (\p{Lu}[^,."]*), a legendary [^"]*token (?:with [^"]*)?"[^"]*"/gu;

const SAME_FOR =
  /\b([Rr]eturns?|[Pp]uts?) all [^.]*? cards ((?:from|revealed) [^.,]*), then do(?:es)? the same for ([^.,]*?) cards(?=[.,])/g;
const CHOSEN_ABILITY = /\b[Cc]hoose ([a-z0-9 ,]+ or [a-z0-9 ]+)\. ([^.]+ gains?) that ability(?= until)/g;

/** Writes out what "the same" and "that ability" stand for. */
const writtenOut = (text: string): string =>
  text
    .replace(SAME_FOR, (words, verb: string, rest: string, kind: string) =>
      words.replace(/do(?:es)? the same for .*$/, () => `${verb.toLowerCase()} all ${kind} cards ${rest}`),
    )
    .replace(
      CHOSEN_ABILITY,
      (words, abilities: string, gains: string) =>
        `${words.startsWith('c') ? gains.charAt(0).toLowerCase() + gains.slice(1) : gains} your choice of ${abilities}`,
    );

const INDICATED = /For each other result, ([^.]*) the indicated ability([^.]*\.)([^\n]*)((?:\n• \d+ — [^\n]+)+)/;

/** A table of results and abilities becomes a sentence for each row. */
const withRowsWrittenOut = (text: string): string =>
  text.replace(INDICATED, (_, gains: string, duration: string, rest: string, table: string) => {
    const rows = [...table.matchAll(/• (\d+) — ([^\n]+)/g)];
    return (
      rows.map(([, result, ability]) => `For each result of ${result}, ${gains} ${ability}${duration}`).join(' ') + rest
    );
  });

/** Says the same in the order, and with the nouns, that the grammar reads. */
export function rearranged(printed: string): string {
  if (printed.includes(' the indicated ability')) return withRowsWrittenOut(printed);
  const text = / the same for | that ability until/.test(printed) ? writtenOut(printed) : printed;
  if (!text.includes(', a legendary ')) return text.includes('\n•') ? text.replace(RESTRICTED_MODES, '$1$3 $2') : text;
  // In a token's own abilities, its name means itself (201.5).
  return text.replace(NAMED_TOKEN, (words, name: string) =>
    words.replace(/"[^"]*"/, (quoted) => quoted.replaceAll(name, 'this token')),
  );
}
