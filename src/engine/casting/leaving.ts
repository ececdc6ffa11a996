import type { Departure } from '../../model/casting.js';
import type { Zone } from '../../model/zones.js';
import type { GameObject } from '../game/object.js';

const ON_AN_ADVENTURE: Departure = { zone: 'exile', when: 'resolves', rule: '715.3d' };
const SHUFFLED_IN: Departure = { zone: 'library', when: 'resolves', rule: '720.3d' };

function departureOf({ card, face, cast }: GameObject, how: string | undefined): Departure | undefined {
  if (cast?.leavesTo?.when === 'always') {
    // Both effects exile it, and its controller would apply the Adventure's.
    if (how !== 'resolve' || card?.layout !== 'adventure') return cast.leavesTo;
  }
  if (card?.layout !== 'adventure' || face !== 1 || how !== 'resolve') return cast?.leavesTo;
  return card.faces[1]?.subtypes.includes('Omen') ? SHUFFLED_IN : ON_AN_ADVENTURE;
}

/** Where a spell goes instead, because of how it was cast. */
export function departure(spell: GameObject, to: Zone, how: string | undefined): Departure | undefined {
  const found = departureOf(spell, how);
  if (!found || found.zone === to || to === 'battlefield') return undefined;
  return found.when === 'always' || (to === 'graveyard' && (found.when === 'graveyard' || how === 'resolve'))
    ? found
    : undefined;
}

export const isAdventuring = (found: Departure): boolean => found === ON_AN_ADVENTURE;
export const isShuffledIn = (found: Departure): boolean => found === SHUFFLED_IN;
