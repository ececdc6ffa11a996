import type { Ability } from '../../model/ability.js';
import { YOU } from '../../model/build.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { Color } from '../../model/mana.js';
import { builtIn } from '../game/built-in.js';
import type { Held } from '../game/object.js';

function manaAbility(landType: string, color: Color): Held {
  const text = `Add {${color}}.`;
  const ability: Ability = {
    kind: 'activated',
    text: `{T}: ${text}`,
    zones: ['battlefield'],
    cost: { tap: true },
    body: {
      kind: 'instruction',
      text,
      targets: [],
      effect: { kind: 'addMana', player: YOU, mana: { kind: 'listed', options: [[color]], times: 1 } },
    },
  };
  return { ability: builtIn(`landType.${landType}`, ability) };
}

const MANA_ABILITIES = new Map([...BASIC_LAND_TYPES].map(([type, color]) => [type, manaAbility(type, color)]));
const INTRINSIC = new Set(MANA_ABILITIES.values());

export const withoutLandAbilities = (abilities: readonly Held[]): Held[] =>
  abilities.filter((held) => !INTRINSIC.has(held));

/** These abilities, with the mana abilities of just these land types (305.6). */
export function withLandAbilities(abilities: readonly Held[], subtypes: readonly string[]): readonly Held[] {
  const all = [...subtypes.flatMap((subtype) => MANA_ABILITIES.get(subtype) ?? []), ...withoutLandAbilities(abilities)];
  return all.length === abilities.length && all.every((held, at) => held === abilities[at]) ? abilities : all;
}
