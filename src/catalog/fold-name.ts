const ALREADY_PLAIN = /^[a-z0-9,'-]+(?: [a-z0-9,'-]+)*$/;

/**
 * The form in which names are compared: without letter case, accents, stray spaces, or the kind of quote, dash or
 * slash. Stored catalogs are indexed by it, so a change here needs a new catalog format.
 */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  if (ALREADY_PLAIN.test(lower)) return lower;
  return lower
    .replace(/[®™]/g, '')
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/æ/g, 'ae')
    .replace(/œ/g, 'oe')
    .replace(/꞉/g, ':')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?\/+ ?/g, ' // ')
    .replace(/ ?, ?/g, ', ')
    .trim();
}
