import type { GameObject } from '../game/object.js';
import type { Draw, Stock } from './supplies.js';

// Sources whose costs tap or use up other permanents compete for them, with each other and with those permanents' own
// abilities (118.10). The search does not know that, so its payments are checked here.

/** One permanent out of these is tapped, or leaves, to pay for a mana ability. */
export interface Taking {
  how: 'tap' | 'move';
  among: readonly GameObject[];
}

/** A tag that keeps payments apart for this check, and that is no difference to the player. */
const HIDDEN = '\0';
export const isShown = (tag: string): boolean => !tag.startsWith(HIDDEN);

export const hasTakers = (stocks: readonly Stock[]): boolean =>
  stocks.some(({ options }) => options.some(({ takes }) => takes !== undefined));

/** Tags the use of each source that another might take, so that payments without it are kept as well. */
export function tagContested(stocks: Stock[]): Stock[] {
  const contested = new Set(
    stocks.flatMap(({ options }) => options.flatMap(({ takes = [] }) => takes.flatMap(({ among }) => among))),
  );
  return stocks.map((stock, index) =>
    stock.objects.some((object) => contested.has(object))
      ? { ...stock, options: stock.options.map((draw) => ({ ...draw, tag: draw.tag ?? HIDDEN + index })) }
      : stock,
  );
}

/** Whether each of the lists can be given an object of its own. */
function canAllHaveOne(lists: readonly (readonly GameObject[])[]): boolean {
  const holders = new Map<GameObject, readonly GameObject[]>();
  const give = (list: readonly GameObject[], tried: Set<GameObject>): boolean =>
    list.some((object) => {
      if (tried.has(object)) return false;
      tried.add(object);
      const holder = holders.get(object);
      if (holder && !give(holder, tried)) return false;
      holders.set(object, list);
      return true;
    });
  return lists.every((list) => give(list, new Set()));
}

export const usesUpItself = ({ held, help }: Draw): boolean =>
  help?.by === 'exile' ||
  (held?.ability.cost.actions?.some((it) => it.kind === 'move' && it.what.kind === 'self') ?? false);

/** Whether there are enough permanents for all these uses together. */
export function canShare(uses: readonly { draw: Draw; object: GameObject | undefined }[]): boolean {
  const listsFor = (how: Taking['how'], isOwn: (draw: Draw) => boolean | undefined) =>
    uses.flatMap(({ draw, object }) => [
      ...(object && isOwn(draw) ? [[object]] : []),
      ...(draw.takes ?? []).flatMap((taking) => (taking.how === how ? [taking.among] : [])),
    ]);
  return (
    canAllHaveOne(listsFor('tap', ({ held, help }) => held?.ability.cost.tap || help?.by === 'tap')) &&
    canAllHaveOne(listsFor('move', usesUpItself))
  );
}
