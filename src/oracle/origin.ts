import type { Ability, Instruction } from '../model/ability.js';
import type { ManaRider } from '../model/casting.js';
import type { LastingEffect } from '../model/effect.js';
import type { Bearer } from './binding/scope.js';

/** The nodes that a game holds on to. */
export type StoredNode = Ability | Instruction | LastingEffect | ManaRider;

export type NodeSort = 'ability' | 'instruction' | 'lasting' | 'manaRider';

/** Text that was compiled by itself, and as what. */
export interface Source extends Partial<Bearer> {
  text: string;
  /** Absent: a paragraph of rules text. */
  as?: 'instruction' | 'token' | 'manaRider';
}

/** How a stored state names a node: compiling the text again finds it. */
export interface Origin extends Source {
  node: NodeSort;
  /** Its place among the text's nodes of that sort, outermost and earliest first. Absent: 0. */
  index?: number;
}

const SORTS: Record<string, NodeSort | undefined> = {
  static: 'ability',
  triggered: 'ability',
  activated: 'ability',
  spell: 'ability',
  keyword: 'ability',
  unsupported: 'ability',
  instruction: 'instruction',
  lasting: 'lasting',
  manaRider: 'manaRider',
};

const sortOf = (node: object): NodeSort | undefined =>
  'kind' in node && 'text' in node ? SORTS[String(node.kind)] : undefined;
const isStored = (node: object): node is StoredNode => sortOf(node) !== undefined;

/** The stored nodes under a root, by sort. */
export function nodesUnder(root: unknown): Record<NodeSort, StoredNode[]> {
  const found: Record<NodeSort, StoredNode[]> = { ability: [], instruction: [], lasting: [], manaRider: [] };
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    if (isStored(node)) found[sortOf(node) ?? 'ability'].push(node);
    for (const child of Object.values(node)) visit(child);
  };
  visit(root);
  return found;
}

/** Holding a node holds its root, which keeps that remembered: compiling its text again gives the same node. */
const origins = new WeakMap<object, { origin: Origin; root: unknown }>();

/** A node that was compiled from a smaller text of its own, such as a quotation, keeps that origin. */
export function recordOrigins(root: unknown, source: Source): void {
  const nodes = nodesUnder(root);
  for (const node of ['ability', 'instruction', 'lasting', 'manaRider'] as const)
    nodes[node].forEach((found, index) => {
      if (!origins.has(found)) origins.set(found, { origin: { ...source, node, ...(index > 0 && { index }) }, root });
    });
}

/** Undefined for anything that the compiler did not make. */
export const originOf = (node: object): Origin | undefined => origins.get(node)?.origin;
