import type { WireEvent } from '../../state/schema/index.js';

// What the log's entry for a cast says.

export const spellOf = (cast: WireEvent | undefined): string | undefined =>
  cast?.type === 'spellCast' ? / casts (.+?)(?: with [a-z ,-]+)?\.$/s.exec(cast.text)?.[1] : undefined;

/** "Casts Firebolt with flashback", which a name such as "Dance with Devils" is not. */
export const isCastWithKeyword = ({ text }: WireEvent): boolean => / with [a-z ,-]+\.$/.test(text);

/** Not "a face-down spell", which has no name to share with another. */
export function namedSpellOf(cast: WireEvent | undefined): string | undefined {
  const name = spellOf(cast);
  return name?.startsWith('a ') ? undefined : name;
}
