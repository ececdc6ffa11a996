import type { Ability } from '../../model/ability.js';
import type { Card, Characteristics } from '../../model/characteristics.js';
import { NO_CHARACTERISTICS } from '../../model/characteristics.js';
import { manaValueOf } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import type { Player } from '../game/game.js';
import type { Current, GameObject, Held } from '../game/object.js';
import { meldedCards } from '../game/object.js';
import { behindDoors } from './doors.js';
import { withLandAbilities } from './intrinsic.js';

export function keywordsOf(abilities: readonly Held[]): string[] {
  const keywords: string[] = [];
  for (const { ability } of abilities) {
    if (ability.keyword !== undefined && !keywords.includes(ability.keyword)) keywords.push(ability.keyword);
  }
  return keywords;
}

export const modifies = (ability: Ability): boolean =>
  ability.kind === 'static' && ability.effects.some((effect) => effect.kind === 'modify');

/** What is the same for every object with these values, so that all of them share it. */
export const sharedBy = perNode((values: Characteristics) => {
  const abilities = withLandAbilities(
    values.abilities.map((ability) => ({ ability })),
    values.subtypes,
  );
  // Characteristics come in too many shapes to be read quickly, so what every object needs of them is copied here.
  const { name, manaCost, colors, supertypes, types, subtypes, power, toughness } = values;
  return {
    values,
    name,
    manaCost,
    colors,
    supertypes,
    types,
    subtypes,
    power,
    toughness,
    /** Whether `behindDoors` can give other values. */
    hasForms: values.flipped !== undefined || values.doors !== undefined,
    abilities,
    keywords: keywordsOf(abilities),
    modifying: abilities.filter(({ ability }) => modifies(ability)),
    manaValue: manaValueOf(values.manaCost),
    isCreature: values.types.includes('Creature'),
  };
});

type Shared = ReturnType<typeof sharedBy>;

/** The same, of the values that the object's status leaves it. */
export function sharedAs(object: GameObject, copiable: Characteristics): Shared {
  const shared = sharedBy(copiable);
  return shared.hasForms ? sharedBy(behindDoors(object, copiable)) : shared;
}

/** Flipping leaves the colour and the mana cost as they were (710.1c). */
const flipped = perNode(({ faces: [upright, other = upright] }: Card): Characteristics => {
  return { ...other, manaCost: upright.manaCost, colors: upright.colors };
});

/** What the card, or the effect that made the object, says on the face that is up (613.1). */
export function faceOf(object: GameObject): Characteristics {
  const { card, made, face } = object;
  if (!card) return made ?? NO_CHARACTERISTICS;
  if (card.whole.doors && object.zone === 'battlefield') return made?.doors ? made : card.whole;
  if (face === undefined) return made ?? card.whole;
  if (face === 0) return made ?? card.faces[0];
  return card.layout === 'flip' ? flipped(card) : (made?.back ?? card.faces[face] ?? card.whole);
}

/** Its copiable values, but for copy effects that began after it entered (613.2). */
export const printedOf = (object: GameObject): Characteristics => object.faceDown ?? object.copyOf ?? faceOf(object);

/** The value of each {X} in its mana cost (202.3e). */
export const xOf = (object: GameObject): number => (object.zone === 'stack' ? (object.cast?.x ?? 0) : 0);

/** An object with these copiable values, before layer 2. */
export function startingValues(
  object: GameObject,
  copiable: Characteristics,
  controller: Player,
  shared: Shared = sharedAs(object, copiable),
): Current {
  const { values } = shared;
  const { card } = object;
  const isBackFace = card?.layout === 'transform' && object.face === 1 && values === faceOf(object);
  // Its mana value is that of its front face or faces (712.8e, 712.8g).
  const fronts = isBackFace && !object.copyOf ? [object] : values === card?.whole ? meldedCards(object) : undefined;
  // A noncreature permanent has no power or toughness (208.3).
  const hasPT = shared.isCreature || object.zone !== 'battlefield';
  const x = xOf(object);
  const absent = shared.isCreature ? 0 : undefined;
  return {
    name: shared.name,
    manaCost: shared.manaCost,
    manaValue: fronts
      ? fronts.reduce((sum, front) => sum + manaValueOf(front.card?.faces[0].manaCost), 0)
      : shared.manaValue + (x && x * (shared.manaCost?.x ?? 0)),
    colors: shared.colors,
    supertypes: shared.supertypes,
    types: shared.types,
    subtypes: shared.subtypes,
    everyCreatureType: false,
    abilities: shared.abilities,
    keywords: shared.keywords,
    power: hasPT ? (shared.power ?? absent) : undefined,
    toughness: hasPT ? (shared.toughness ?? absent) : undefined,
    base: undefined,
    controller,
    copiable,
    attachments: undefined,
    inCombat: undefined,
    wasAlone: undefined,
  };
}
