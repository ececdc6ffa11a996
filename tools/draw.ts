import { createHash } from 'node:crypto';

// Random draws that a seed repeats.

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

/** True of a quarter of all ids, which are kept for measuring. */
export const isHeldOut = (id: string): boolean => hashOf(`split|${id}`) >= 'c';

export function shuffled<Item>(items: readonly Item[], seed: string, idOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: hashOf(`${seed}|${idOf(item)}`) }))
    .sort((first, second) => (first.key < second.key ? -1 : 1))
    .map(({ item }) => item);
}
