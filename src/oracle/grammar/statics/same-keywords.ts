import type { Ability } from '../../../model/ability.js';
import { someNode } from '../../../model/walk.js';
import { list, map, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import type { Amendment } from '../sentences/sentences.js';
import { keyword } from '../tables.js';

/** The one keyword that a node gives. */
function keywordGiven(node: object): string {
  const names = new Set<unknown>();
  someNode(node, (part) => {
    if ('keyword' in part) names.add(part.keyword);
    return false;
  });
  const [name] = names;
  return names.size === 1 && typeof name === 'string' ? name : refuse('It is not clear what is true of them.');
}

/** A copy of the node that asks about, and gives, another keyword. */
function withKeyword<Node extends object>(node: Node, from: string, abilities: Ability[]): Node {
  const to = keywordGiven(abilities);
  const swap = (key: string, value: unknown): unknown => {
    if (key === 'abilities') return [];
    if (key === 'text' && typeof value === 'string') return value.replaceAll(from, to);
    return value === from ? to : value;
  };
  const copy: Node = JSON.parse(JSON.stringify(node, swap));
  someNode(copy, (part) => {
    if ('abilities' in part && Array.isArray(part.abilities) && part.abilities.length === 0) part.abilities = abilities;
    return false;
  });
  return to === 'hexproof' ? withVariants(copy, to) : copy;
}

/** The selector of the objects whose keyword a node asks about. */
function holdersIn(node: object): unknown {
  let of: unknown;
  someNode(node, (part) => {
    if ('kind' in part && part.kind === 'count' && 'of' in part) of ??= part.of;
    if ('what' in part && 'filter' in part) of ??= { kind: 'among', of: part.what, filter: part.filter };
    return false;
  });
  return of;
}

/** What has "hexproof from white" gives that, and not hexproof (702.1c). */
function withVariants<Node extends object>(node: Node, keyword: string): Node {
  const of = holdersIn(node);
  someNode(node, (part) => {
    if (of && 'kind' in part && part.kind === 'gain')
      Object.assign(part, { kind: 'gainFrom', abilities: undefined, of, keyword });
    return false;
  });
  return node;
}

/** "It enters with a hexproof counter if such a card has hexproof", said through "the same is true" (702.1c). */
export function withVariantCounters(abilities: readonly Ability[]): void {
  someNode(abilities, (node) => {
    if (!('yes' in node && 'condition' in node)) return false;
    const of = holdersIn({ condition: node.condition });
    return someNode(node.yes, (part) => {
      if (of && 'counter' in part && part.counter === 'hexproof' && !('kind' in part))
        Object.assign(part, { variantsOf: of });
      return false;
    });
  });
}

/** "The same is true for first strike, trample, and vigilance": what was said of one keyword, for each of these. */
export const sameForKeywords: Phrase<<Node extends object>(node: Node) => Node[]> = rule(() => [
  phrase`the same is true for ${list(keyword, 'and')}`(
    (others) =>
      <Node extends object>(node: Node): Node[] =>
        others.map((abilities) => withKeyword(node, keywordGiven(node), abilities)),
  ),
]);

export const sameKeywordAmendments: Phrase<Amendment> = rule(() => [
  map(sameForKeywords, (again) => (previous) => [
    ...previous,
    ...again(previous.at(-1) ?? refuse('Nothing was said.')),
  ]),
]);
