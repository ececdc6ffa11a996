import type { Zone } from '../../model/zones.js';

/** "the battlefield", "exile". */
export function zoneWords(zone: Zone): string {
  if (zone === 'outside') return 'outside the game';
  return zone === 'exile' ? zone : `the ${zone === 'command' ? 'command zone' : zone}`;
}

/** "an artifact", "a land". */
export const oneOf = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** A pattern for the rest of a list such as "a Giant, Wizard, or spell", whose commas do not end a clause. */
export const LIST_OF_WORDS = '(?:(?:, (?:an? )?[\\w-]+)+, (?:or|and) [^,.]+)?';
