// The checks look at nodes of every sort alike, so they take them untyped.

export type Node = Readonly<Record<string, unknown>>;

export const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

/** The root and all under it, outermost first. A list is no node. */
export function nodesOf(root: unknown, nodes: Node[] = []): Node[] {
  if (Array.isArray(root)) for (const item of root) nodesOf(item, nodes);
  else if (isNode(root)) {
    nodes.push(root);
    for (const field in root) if (typeof root[field] === 'object') nodesOf(root[field], nodes);
  }
  return nodes;
}

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const isKind = (value: unknown, kind: string): value is Node => isNode(value) && value.kind === kind;

export const isPattern = (node: Node): boolean => typeof node.type === 'string' && !('kind' in node);

export const areEqual = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

/** All that a filter requires. */
export const partsOf = (filter: unknown): Node[] =>
  (isKind(filter, 'and') ? listOf(filter.filters) : [filter]).filter(isNode);

/** What a part such as "other than it" leaves out. */
export const leftOutBy = (part: Node): unknown =>
  part.kind === 'not' && isKind(part.filter, 'is') ? part.filter.what : undefined;
