import { hash } from 'node:crypto';
import type { StaticEffect } from '../../model/continuous.js';
import { perNode, someNode } from '../../model/walk.js';
import { nodesBeside, type Origin, originOf, type StoredNode } from '../../oracle/index.js';
import { isRecord } from '../json.js';
import { checkLimit } from '../limits.js';
import { Problem, quote } from '../problem.js';
import { damagedInternal } from './envelope.js';

// A state names a compiled node by its text and its place there. A later grammar may order or build that text's nodes
// otherwise, so the name also has the node's shape: all of it that the state's own data is matched with.

const POINTER = '/state/internal';
const SHAPE_LENGTH = 6;

/** The slots that the node reads and does not fill, which a stored frame must hold. */
function slotsTakenBy(node: StoredNode): string[] {
  const read = new Set<unknown>();
  const filled = new Set<unknown>();
  someNode(node, (part) => {
    if ('as' in part) filled.add(part.as);
    if ('slot' in part) ('kind' in part && Object.keys(part).length === 2 ? read : filled).add(part.slot);
    return false;
  });
  return [...read].flatMap((slot) => (filled.has(slot) ? [] : String(slot))).sort();
}

/** A lasting effect is stored as the number of one of these, with what each of its changes came to. */
const layoutOf = (effect: StaticEffect): string[] =>
  effect.kind === 'modify' ? effect.changes.map(({ kind }) => kind) : [effect.kind];

function placesIn(node: StoredNode): unknown[] {
  if (node.kind === 'lasting') return node.effects.map(layoutOf);
  if (node.kind === 'instruction') return node.targets.map(({ slot }) => slot);
  return node.kind === 'triggered' ? node.on.map(({ type }) => type) : [];
}

/** Equal for two nodes of one text if either can take the other's place in a game. It is part of the stored format. */
export const shapeOf = perNode((node: StoredNode): string => shapeWith(node, slotsTakenBy(node)));

function shapeWith(node: StoredNode, slots: readonly string[]): string {
  const words = node.text.toLowerCase().replace(/[\s.,]/g, '');
  const shape = JSON.stringify([node.kind, words, placesIn(node), slots]);
  return hash('sha1', shape, 'base64url').slice(0, SHAPE_LENGTH);
}

/** A static ability takes nothing from a stored frame, so it may have come to read the event that it is about. */
const hasShape = (node: StoredNode, shape: unknown): boolean =>
  shapeOf(node) === shape || (node.kind === 'static' && shapeWith(node, []) === shape);

export interface NodeName extends Origin {
  /** Absent from the earliest states, and from a line that did not compile, which a later release may read. */
  shape?: string;
}

const isCompiled = (value: object): value is StoredNode => originOf(value) !== undefined;

/** What a state calls a value, if the compiler made it. */
export function nameOfNode(value: object): NodeName | undefined {
  return isCompiled(value) ? nameOf(value) : undefined;
}

const nameOf = perNode((node: StoredNode): NodeName | undefined => {
  const origin = originOf(node);
  return origin && { ...origin, shape: node.kind === 'unsupported' ? undefined : shapeOf(node) };
});

function pick(nodes: readonly StoredNode[], { text, index = 0, shape }: Record<string, unknown>): StoredNode {
  const inPlace = nodes[Number(index)];
  if (inPlace && (shape === undefined || hasShape(inPlace, shape))) return inPlace;
  const moved = nodes.find((node) => hasShape(node, shape));
  if (moved) return moved;
  const detail = `The state holds an ability or effect that this release does not read as it was stored: ${quote(String(text))}.`;
  throw new Problem('unsupported_card', detail, { pointer: POINTER });
}

/** The nodes with these names. One that its text no longer gives is refused, never replaced by another. */
export function nodesNamed(names: readonly unknown[]): StoredNode[] {
  if (!names.every(isRecord) || names.some(({ text }) => typeof text !== 'string')) throw damagedInternal();
  // The same text is compiled again for each thing that bears it.
  const sources = new Map(
    names.map(({ text, as, types, part, granted }) => [JSON.stringify([as, types, part, granted, text]), text]),
  );
  checkLimit('paragraphs', sources.size, POINTER);
  checkLimit('storedTextLength', [...sources.values()].join('').length, POINTER);
  return names.map((name) => {
    const nodes = nodesBeside(name);
    if (!nodes) throw damagedInternal();
    return pick(nodes, name);
  });
}
