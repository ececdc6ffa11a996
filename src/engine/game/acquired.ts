import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from './frame.js';
import type { GameObject, Grant } from './object.js';

/** Whether it gives abilities that it finds on other objects. */
export const borrows = perNode((ability: Ability) =>
  someNode(ability, (node) => 'kind' in node && node.kind === 'gainFrom'),
);

/** The timestamp of the effect that gave an ability. Nothing for one that is printed on its object, if only within another (607.1a). */
export function acquiredAt({ grant, source }: Pick<Frame, 'grant' | 'source'>): number | undefined {
  if (!grant) return undefined;
  const { ability, source: giver } = grant.frame;
  return giver.id === source.id && ability && !borrows(ability) ? undefined : grant.timestamp;
}

/** The name under which a spell counts the payments of a cost that this effect gave it. */
export const givenCostName = (name: string, { frame }: Pick<Grant, 'frame'>): string =>
  `${name} from ${frame.source.id}`;

/** The object to credit with an ability's effect: the one that gave the ability, or else the one that has it. */
export const creditedWith = ({ grant, source }: Pick<Frame, 'grant' | 'source'>): GameObject =>
  grant && grant.frame.source.id !== source.id && grant.frame.source.card ? grant.frame.source : source;
