import type { Body, Instruction } from './ability.js';
import type { Effect } from './effect.js';
import type { Filter } from './query.js';

/** Whether only the ability's own object can match. */
export const isSelf = (filter: Filter | undefined): boolean =>
  filter?.kind === 'and' ? filter.filters.some(isSelf) : filter?.kind === 'is' && filter.what.kind === 'self';

export const instructionsOf = (body: Body): readonly Instruction[] => (body.kind === 'modal' ? body.modes : [body]);

/** The effects that run as a part of this one; not those that it leaves behind for later. */
function partsOf(effect: Effect): (Effect | undefined)[] {
  switch (effect.kind) {
    case 'sequence':
    case 'together':
      return effect.effects;
    case 'if':
      return [effect.yes, effect.no];
    case 'either':
      return effect.options.map((option) => option.effect);
    case 'may':
    case 'forEach':
    case 'repeat':
      return [effect.effect];
    default:
      return [];
  }
}

/** Whether the effect, or one that runs as a part of it, passes the test. */
export function someEffect(effect: Effect, test: (part: Effect) => boolean): boolean {
  return test(effect) || partsOf(effect).some((part) => part !== undefined && someEffect(part, test));
}

/** Whether any node under this one, of whatever sort, passes the test. */
export function someNode(node: unknown, test: (node: object) => boolean): boolean {
  if (typeof node !== 'object' || node === null) return false;
  if (test(node)) return true;
  for (const child of Array.isArray(node) ? node : Object.values(node)) {
    if (typeof child === 'object' && someNode(child, test)) return true;
  }
  return false;
}

/**
 * Remembers a fact about a node, which never changes, for as long as the node lives. What is known of one request
 * belongs on its `Run`: here the fact, and all that it leads to, would outlive the collections of young objects.
 */
export function perNode<Node extends object, Fact>(find: (node: Node) => Fact): (node: Node) => Fact {
  const known = new WeakMap<Node, Fact>();
  // A fact that is undefined cannot be told from none, so it is boxed.
  const boxed = new WeakMap<Node, { fact: Fact }>();
  return (node) => {
    const remembered = known.get(node);
    if (remembered !== undefined) return remembered;
    const box = boxed.get(node);
    if (box) return box.fact;
    const fact = find(node);
    if (fact === undefined) boxed.set(node, { fact });
    else known.set(node, fact);
    return fact;
  };
}
