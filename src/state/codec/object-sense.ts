import type { GameObject } from '../../engine/game/object.js';

type Link = (object: GameObject) => GameObject | undefined;

/** The links that the engine follows to their end. */
const LINKS: readonly Link[] = [
  ({ gone }) => gone?.became,
  (object) =>
    object.kind === 'ability' && object.item?.frame.source !== object ? object.item?.frame.source : undefined,
];

function goesInCircles(objects: readonly GameObject[], link: Link): boolean {
  const firstReachedFrom = new Map<GameObject, GameObject>();
  return objects.some((start) => {
    let object = link(start);
    for (; object && !firstReachedFrom.has(object); object = link(object)) firstReachedFrom.set(object, start);
    return object !== undefined && firstReachedFrom.get(object) === start;
  });
}

function makesSense({ card, face, merged }: GameObject): boolean {
  if (face !== undefined && card && face >= card.faces.length) return false;
  return merged?.every((part) => part.merged === undefined) ?? true;
}

/** What no check of one field can see of the objects that `internal` has restored. */
export const makeSense = (objects: readonly GameObject[]): boolean =>
  objects.every(makesSense) && !LINKS.some((link) => goesInCircles(objects, link));
