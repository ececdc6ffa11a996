import type { Ability, Instruction } from '../../model/ability.js';

const nodes = new Map<string, object>();
const names = new Map<object, string>();

/** Registers a model node that the rules themselves supply. Stored states refer to it by this name for good. */
export function builtIn<Node extends object>(name: string, node: Node): Node {
  nodes.set(name, node);
  names.set(node, name);
  return node;
}

export const builtInNamed = (name: string): object | undefined => nodes.get(name);
export const builtInName = (node: object): string | undefined => names.get(node);

/** The body of a built-in ability has no name, so a state knows it by its words. */
export function builtInBody(text: unknown): Instruction | undefined {
  const all: Iterable<Partial<Ability>> = nodes.values();
  for (const node of all)
    if ('body' in node && node.body?.kind === 'instruction' && node.body.text === text) return node.body;
  return undefined;
}
