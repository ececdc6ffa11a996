export const isList = <Item, Other>(value: Other | readonly Item[]): value is readonly Item[] => Array.isArray(value);

/** `list.flatMap(make)`, for code that runs often: on Node 20 the built-in one is several times slower. */
export function flatMap<Item, Made>(
  list: readonly Item[],
  make: (item: Item, index: number) => Made | readonly Made[],
): Made[] {
  const all: Made[] = [];
  let index = 0;
  for (const item of list) {
    const made = make(item, index++);
    if (isList(made)) for (const one of made) all.push(one);
    else all.push(made);
  }
  return all;
}

/** What `make` gives for each item, where it gives anything. */
export function mapDefined<Item, Made>(
  list: readonly Item[],
  make: (item: Item, index: number) => Made | undefined,
): Made[] {
  const all: Made[] = [];
  let index = 0;
  for (const item of list) {
    const made = make(item, index++);
    if (made !== undefined) all.push(made);
  }
  return all;
}

/** Each item once, in the order of its first place. */
export function distinct<Item>(list: readonly Item[]): Item[] {
  // A set costs more to make than a short list does to search.
  return list.length > 8 ? [...new Set(list)] : list.filter((item, index) => list.indexOf(item) === index);
}
