import type { EventPattern } from '../../model/event.js';
import { perNode, someNode } from '../../model/walk.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Entity, GameObject } from '../game/object.js';

// An Aura or Equipment changes hosts as a part of other events. Triggers see that as an event of its own (701.3d).

const hostOf = (entity: Entity | undefined): Entity | undefined =>
  entity?.is === 'object' ? entity.attachedTo : undefined;

function leavesItsHost({ type, from, subject, other }: Proposal): boolean {
  const host = from === 'battlefield' || type === 'attached' ? hostOf(subject) : undefined;
  return host !== undefined && host !== other;
}

const entersAttached = ({ type, result }: Proposal): boolean => type === 'zoneChanged' && hostOf(result) !== undefined;

const unattaching = (within: Proposal): Proposal =>
  proposal({ type: 'unattached', subject: within.subject, other: hostOf(within.subject), within });

const attaching = (within: Proposal): Proposal =>
  proposal({ type: 'attached', subject: within.result, other: hostOf(within.result), within });

/** For a batch that is about to happen. */
export const withUnattachings = (events: readonly Proposal[]): readonly Proposal[] =>
  events.some(leavesItsHost) ? events.concat(events.filter(leavesItsHost).map(unattaching)) : events;

/** For a batch that has happened. */
export const withAttachings = (events: readonly Proposal[]): readonly Proposal[] =>
  events.some(entersAttached) ? events.concat(events.filter(entersAttached).map(attaching)) : events;

const namesHost = perNode((pattern: EventPattern) =>
  someNode(pattern, (node) => 'relation' in node && node.relation === 'host'),
);

/**
 * What has left is no longer the "equipped creature" (701.3d), though it stays on record as the host until state-based
 * actions are checked. So an ability whose cost it was, or its damage, triggers nothing of that kind.
 */
export const isOfFormerHost = (
  { type, source }: Proposal,
  pattern: EventPattern,
  { attachedTo }: GameObject,
): boolean =>
  source?.gone !== undefined &&
  source === attachedTo &&
  (type === 'abilityActivated' || type === 'damageDealt') &&
  namesHost(pattern);
