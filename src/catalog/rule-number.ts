/** A rule's number as catalogs keep it: `"CR 613.8A."` is `"613.8a"`. */
export function foldRuleNumber(number: string): string {
  return number
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/^(?:cr|rule|§)/, '')
    .replace(/\.(?=[a-z]|$)/g, '');
}
