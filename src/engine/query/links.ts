import type { Ability } from '../../model/ability.js';
import type { Cost } from '../../model/cost.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Entity, GameObject } from '../game/object.js';

// An ability that an object has acquired is linked only to those that it acquired with it (607.5).

/** The mark of an exiled card: the timestamp of the effect that gave the ability which exiled it. */
const EXILED_BY_GRANT = 'exiledByGrant';

const borrows = perNode((ability: Ability) => someNode(ability, (node) => 'kind' in node && node.kind === 'gainFrom'));

/** Nothing for an ability that is printed on its object, if only within another (607.1a). */
function acquiredAt({ grant, source }: Frame): number | undefined {
  if (!grant) return undefined;
  const { ability, source: giver } = grant.frame;
  return giver.id === source.id && ability && !borrows(ability) ? undefined : grant.timestamp;
}

/** The frame's ability has just exiled the card (607.2a). */
export function linkExiled(card: GameObject, frame: Frame): void {
  card.exiledWith = frame.source;
  const timestamp = acquiredAt(frame);
  if (timestamp !== undefined) card.marks = new Map(card.marks).set(EXILED_BY_GRANT, timestamp);
}

/** Whether a card that is exiled with some object is one that the frame's ability speaks of. */
export function isLinkedTo(frame: Frame, card: Entity): boolean {
  const timestamp = card.marks?.get(EXILED_BY_GRANT);
  if (timestamp === undefined || card.is !== 'object' || card.exiledWith !== frame.source) return true;
  return timestamp === acquiredAt(frame);
}

const exiles = perNode((cost: Cost) => someNode(cost, (node) => 'how' in node && node.how === 'exile'));

/** What a spell's cost exiles is linked to it only if the ability that gives that cost is printed on it (607.2q). */
export const payingFrame = (cost: Cost, own: Frame, giving: Frame | undefined): Frame =>
  giving?.grant && !own.grant && exiles(cost) ? { ...own, grant: giving.grant } : own;
