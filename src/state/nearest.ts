import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 100;

/** The known words, nearest to `word` first. One that contains it, or that it contains, counts as near. */
export function byNearness(word: string, known: Iterable<string>): string[] {
  const typed = word.slice(0, LONGEST_COMPARED).toLowerCase();
  const score = (candidate: string): number => {
    const lower = candidate.slice(0, LONGEST_COMPARED).toLowerCase();
    const edits = distance(typed, lower);
    const overlaps = Math.min(typed.length, lower.length) > 2 && (lower.includes(typed) || typed.includes(lower));
    return overlaps ? Math.min(edits, 1 + edits / LONGEST_COMPARED) : edits;
  };
  return [...new Set(known)]
    .map((candidate) => ({ candidate, score: score(candidate) }))
    .sort((a, b) => a.score - b.score)
    .map(({ candidate }) => candidate);
}
