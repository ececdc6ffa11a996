import type { Complete } from '../../engine/game/create.js';
import type { Player } from '../../engine/game/game.js';
import type { Current } from '../../engine/game/object.js';
import { sameItems } from '../../engine/layers/carriers.js';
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
    keywords: abilities.map(({ keyword }) => keyword).filter((keyword) => keyword !== undefined),
    power,
    toughness,
    base: undefined,
    controller,
    copiable,
    attachments: undefined,
    inCombat: undefined,
    wasAlone: undefined,
  } satisfies Complete<Current>;
}

const isSame = (first: unknown, second: unknown): boolean =>
  first === second || (Array.isArray(first) && Array.isArray(second) && sameItems(first, second));

function hasOnlyPrintedAbilities({ abilities, copiable }: Current): boolean {
  if (abilities.length !== copiable.abilities.length) return false;
  return abilities.every(({ ability, grant }, index) => !grant && ability === copiable.abilities[index]);
}

/** The fields in which last known information departs from `unaffected`. One that it lacks is null. */
export function departures(was: Current): Record<string, unknown> {
  const { copiable, controller } = was;
  const usual = unaffected(copiable, controller);
  if (hasOnlyPrintedAbilities(was)) usual.abilities = was.abilities;
  const fields: Record<string, unknown> = { copiable, controller };
  let field: keyof Current;
  for (field in usual) {
    const value = was[field];
    if (!isSame(value, usual[field])) fields[field] = value ?? null;
  }
  return fields;
}
