/** A number, perhaps with a range of letters ("608.2a-b"), that is no part of an address, a version or a measure. */
const CITATION = /(?<![\w.,$])([1-9]\d\d\.\d+)(?:([a-z])(?:[-–]([a-z]))?)?(?!\w|\.\d| ?(?:ms|s|[kKM]B|%)(?!\w))/g;

/** The numbers of the rules and subrules in the text of the Comprehensive Rules. */
export function definedRules(text: string): Set<string> {
  return new Set(text.match(/^\d{3}\.\d+[a-z]{0,2}(?=\.? )/gm));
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
