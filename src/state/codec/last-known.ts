import type { Player } from '../../engine/game/game.js';
import type { Current } from '../../engine/game/object.js';
import type { Characteristics } from '../../model/characteristics.js';
import { manaValueOf } from '../../model/mana.js';

/** What last known information is when no effect applied. Stored states hold only the difference, so it is fixed. */
export function unaffected(copiable: Characteristics, controller: Player): Current {
  const { name, manaCost, colors, supertypes, types, subtypes, abilities, power, toughness } = copiable;
  return {
    name,
    manaCost,
    manaValue: manaValueOf(manaCost),
    colors,
    supertypes,
    types,
    subtypes,
    everyCreatureType: false,
    abilities: abilities.map((ability) => ({ ability })),
    keywords: abilities.flatMap(({ keyword }) => keyword ?? []),
    power,
    toughness,
    controller,
    copiable,
  };
}

function sameItems<Item>(first: readonly Item[], second: readonly Item[], same = Object.is): boolean {
  return first.length === second.length && first.every((item, index) => same(item, second[index]));
}

/** The fields in which last known information departs from `unaffected`. One that it lacks is null. */
export function departures(was: Current): Record<string, unknown> {
  const { copiable, controller } = was;
  const usual: Record<string, unknown> = { ...unaffected(copiable, controller) };
  const actual: Record<string, unknown> = { ...was };
  const isPrinted = was.abilities.every(({ ability, grant }, index) => !grant && ability === copiable.abilities[index]);
  if (isPrinted && was.abilities.length === copiable.abilities.length) usual.abilities = was.abilities;
  const fields: Record<string, unknown> = { copiable, controller };
  for (const field in { ...usual, ...actual }) {
    const [first, second] = [actual[field], usual[field]];
    const isSame = first === second || (Array.isArray(first) && Array.isArray(second) && sameItems(first, second));
    if (!isSame) fields[field] = first ?? null;
  }
  return fields;
}
