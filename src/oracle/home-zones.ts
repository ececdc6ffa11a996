import type { Ability, TriggeredAbility } from '../model/ability.js';
import type { Condition, Filter } from '../model/query.js';
import { isSelf, someNode } from '../model/walk.js';
import { ZONES, type Zone } from '../model/zones.js';

const mentionsSelf = (node: unknown): boolean => someNode(node, (part) => 'kind' in part && part.kind === 'self');

const isYourZone = ([place, owner, ...rest]: Filter[]): boolean =>
  place?.kind === 'in' && owner?.kind === 'related' && owner.relation === 'owner' && rest.length === 0;

/** The zones that a filter names, if it says nothing else. */
function zonesNamed(filter: Filter): Zone[] {
  if (filter.kind === 'in') return ZONES.filter((zone) => filter.places.includes(zone));
  if (filter.kind === 'and' && isYourZone(filter.filters)) return filter.filters.flatMap(zonesNamed);
  const parts = filter.kind === 'or' ? filter.filters.map(zonesNamed) : [];
  return parts.every((part) => part.length > 0) ? parts.flat() : [];
}

/** Where a condition needs the ability's own object to be. */
function zonesNeeded(condition: Condition | undefined): Zone[] {
  if (condition?.kind === 'and') return condition.conditions.flatMap(zonesNeeded);
  return condition?.kind === 'matches' && condition.what.kind === 'self' ? zonesNamed(condition.filter) : [];
}

function zonesOfTrigger({ on, condition }: TriggeredAbility): Zone[] {
  // After its own move, "if it's in your graveyard" speaks of where it went.
  if (on.some(({ type, subject, result }) => type === 'zoneChanged' && !isOthers(subject ?? result))) return [];
  return [condition, ...on.map((pattern) => pattern.while)].flatMap(zonesNeeded);
}

function isOthers(filter: Filter | undefined): boolean {
  if (filter?.kind === 'and') return filter.filters.every(isOthers);
  return filter?.kind === 'not' || !mentionsSelf(filter);
}

/** An ability that says where its object is, or that lets it be cast, works there (113.6b, 113.6e). */
export function inHomeZones(ability: Ability): Ability {
  if (ability.kind !== 'triggered' && ability.kind !== 'static' && ability.kind !== 'activated') return ability;
  if (ability.zones.length !== 1 || ability.zones[0] !== 'battlefield') return ability;
  if (ability.kind !== 'static') {
    const zones = ability.kind === 'triggered' ? zonesOfTrigger(ability) : zonesNeeded(ability.condition);
    return zones.length > 0 ? { ...ability, zones } : ability;
  }
  const castsItself = ability.effects.some(
    (effect) => effect.kind === 'mayPlay' && effect.cards.kind === 'and' && isSelf(effect.cards),
  );
  const zones: Zone[] = castsItself ? ['hand'] : zonesNeeded(ability.condition);
  return zones.length > 0 ? { ...ability, zones } : ability;
}
