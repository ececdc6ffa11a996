import type { Ability } from '../../model/ability.js';
import { compare, IS_SELF, SELF, sequence, slot, YOU } from '../../model/build.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import type { Effect } from '../../model/effect.js';
import { mapDefined } from '../../model/lists.js';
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

/** Rule 310.12b. */
function defeatOfSiege(): Held {
  const text =
    'When the last defense counter is removed from this permanent, exile it, then you may cast it transformed without paying its mana cost.';
  const isEmpty = compare({ kind: 'stat', stat: { counters: 'defense' }, of: SELF }, '=', 0);
  const cast: Effect = {
    kind: 'cast',
    player: YOU,
    what: slot('exiled'),
    plays: 'spells',
    terms: { cost: {}, shape: 'transformed' },
  };
  const effect = sequence(
    { kind: 'move', what: SELF, to: { zone: 'exile' }, player: YOU, as: 'exiled' },
    { kind: 'may', player: YOU, text: 'cast it transformed', effect: cast },
  );
  const ability: Ability = {
    kind: 'triggered',
    text,
    zones: ['battlefield'],
    on: [{ type: 'countersRemoved', counter: 'defense', subject: IS_SELF, while: isEmpty }],
    per: ['subject'],
    body: { kind: 'instruction', text, targets: [], effect },
  };
  return { ability: builtIn('siegeDefeated', ability) };
}

const BY_SUBTYPE = new Map([...MANA_ABILITIES, ['Siege', defeatOfSiege()]]);
const INTRINSIC = new Set(BY_SUBTYPE.values());

export const withoutLandAbilities = (abilities: readonly Held[]): Held[] =>
  abilities.filter((held) => !INTRINSIC.has(held));

/** These abilities, with the intrinsic ones of just these subtypes (305.6, 310.12b). */
export function withLandAbilities(abilities: readonly Held[], subtypes: readonly string[]): readonly Held[] {
  const all = [...mapDefined(subtypes, (subtype) => BY_SUBTYPE.get(subtype)), ...withoutLandAbilities(abilities)];
  return all.length === abilities.length && all.every((held, at) => held === abilities[at]) ? abilities : all;
}
