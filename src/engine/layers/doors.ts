import type { Characteristics } from '../../model/characteristics.js';
import { perNode } from '../../model/walk.js';
import type { GameObject } from '../game/object.js';

/** Which halves of a split permanent are unlocked (709.5c): 1 for the left, 2 for the right. One that was cast is. */
export function unlockedOf({ card, face, marks }: GameObject): number {
  const cast = face !== undefined && card?.whole.doors ? 1 << face : 0;
  return cast | (marks?.get('unlocked') ?? 0);
}

function withUnlocked(
  values: Characteristics,
  doors: readonly Characteristics[],
  open?: Characteristics,
): Characteristics {
  const locked = doors.filter((door) => door !== open).flatMap(({ abilities }) => abilities);
  // A copy effect may have given it another name, which is no half's.
  const isOwnName = values.name === doors.map(({ name }) => name).join(' // ');
  return {
    ...values,
    name: isOwnName ? (open?.name ?? '') : values.name,
    manaCost: open?.manaCost,
    colors: open?.colors ?? [],
    abilities: values.abilities.filter((ability) => !locked.includes(ability)),
  };
}

const byUnlocked = perNode((values: Characteristics) => {
  const { doors = [] } = values;
  return [undefined, ...doors].map((open) => withUnlocked(values, doors, open));
});

/** A flip card shows that by its face. Any other permanent, which may be a copy of one, has a mark. */
export const isFlipped = ({ card, face, marks }: GameObject): boolean =>
  card?.layout === 'flip' ? face === 1 : marks?.has('flipped') === true;

/** Copiable values as its status leaves them: flipped (710.2), or without what each locked half has (709.5). */
export function behindDoors(object: GameObject, values: Characteristics): Characteristics {
  if (values.flipped && isFlipped(object)) return values.flipped;
  return values.doors && object.zone === 'battlefield' ? (byUnlocked(values)[unlockedOf(object)] ?? values) : values;
}
