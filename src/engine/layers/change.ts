import { BASIC_LAND_TYPES, canHaveSubtype, SUBTYPES, subtypeSetOf } from '../../model/card-types.js';
import type { Change } from '../../model/continuous.js';
import { COLORS } from '../../model/mana.js';
import type { Complete } from '../game/create.js';
import { exact } from '../game/log.js';
import type { Current, GameObject, Grant, Held } from '../game/object.js';
import { nameWith } from '../game/stickers.js';
import type { Fixed } from './fixed.js';
import { withLandAbilities } from './intrinsic.js';
import { keywordsOf, startingValues } from './printed.js';

type Edit = 'set' | 'add' | 'remove';

/** Named field by field, as this is several times faster than a spread and keeps all values in one shape. */
export function changedTo(values: Current, changes: Partial<Current>): Current {
  const copy: Current = {
    name: values.name,
    manaCost: values.manaCost,
    manaValue: values.manaValue,
    colors: values.colors,
    supertypes: values.supertypes,
    types: values.types,
    subtypes: values.subtypes,
    everyCreatureType: values.everyCreatureType,
    abilities: values.abilities,
    keywords: values.keywords,
    power: values.power,
    toughness: values.toughness,
    base: values.base,
    controller: values.controller,
    copiable: values.copiable,
    attachments: values.attachments,
    inCombat: values.inCombat,
    wasAlone: values.wasAlone,
  } satisfies Complete<Current>;
  return Object.assign(copy, changes);
}

function edited(list: readonly string[], edit: Edit, words: readonly string[]): readonly string[] {
  if (edit === 'set') return words;
  if (edit === 'remove') return list.filter((word) => !words.includes(word));
  return [...list, ...words.filter((word) => !list.includes(word))];
}

export function withAbilities(values: Current, abilities: readonly Held[]): Current {
  return abilities === values.abilities ? values : changedTo(values, { abilities, keywords: keywordsOf(abilities) });
}

/** Keeps the subtypes that fit its card types (205.3d), and the mana abilities that go with them (305.6). */
export function withSubtypes(values: Current, list: readonly string[], everyCreatureType: boolean): Current {
  const { types } = values;
  const subtypes = list.filter((subtype) => canHaveSubtype(types, subtype));
  return withAbilities(
    changedTo(values, {
      subtypes,
      everyCreatureType: everyCreatureType && (types.includes('Creature') || types.includes('Kindred')),
    }),
    withLandAbilities(values.abilities, subtypes),
  );
}

function editTypes(values: Current, edit: Edit, words: readonly string[], object: GameObject): Current {
  // An instant or a sorcery stays one (205.1a).
  const kept = edit === 'set' ? values.types.filter((type) => type === 'Instant' || type === 'Sorcery') : [];
  const types = edited(edited(values.types, edit, words), 'add', kept);
  const isCreature = types.includes('Creature');
  const next = changedTo(values, { types });
  if (isCreature || object.zone === 'battlefield') {
    next.power = isCreature ? (values.power ?? values.copiable.power ?? 0) : undefined;
    next.toughness = isCreature ? (values.toughness ?? values.copiable.toughness ?? 0) : undefined;
  }
  return withSubtypes(next, values.subtypes, values.everyCreatureType);
}

function editSubtypes(values: Current, edit: Edit, words: readonly string[]): Current {
  const sets = words.map(subtypeSetOf);
  const keepsEvery = values.everyCreatureType && (edit === 'add' || !sets.includes('creature'));
  if (edit !== 'set') {
    const had = values.everyCreatureType && !keepsEvery ? SUBTYPES.creature : [];
    return withSubtypes(values, edited(edited(values.subtypes, 'add', had), edit, words), keepsEvery);
  }
  const others = values.subtypes.filter((subtype) => !sets.includes(subtypeSetOf(subtype)));
  const losesText = values.types.includes('Land') && words.some((word) => BASIC_LAND_TYPES.has(word)); // 305.7
  return withSubtypes(losesText ? withAbilities(values, []) : values, [...others, ...words], keepsEvery);
}

function editWords(
  values: Current,
  { kind, quality, after }: Extract<Change, { quality: string }>,
  words: readonly string[],
  object: GameObject,
): Current {
  switch (quality) {
    case 'name':
      if (after !== undefined) return changedTo(values, { name: nameWith(values.name, words.join(' '), after) });
      return changedTo(values, { name: kind === 'remove' ? '' : (words[0] ?? values.name) });
    case 'color': {
      const colors = edited(values.colors, kind, words);
      return changedTo(values, { colors: COLORS.filter((color) => colors.includes(color)) });
    }
    case 'supertype':
      return changedTo(values, { supertypes: edited(values.supertypes, kind, words) });
    case 'type':
      return editTypes(values, kind, words, object);
    case 'subtype':
      return editSubtypes(values, kind, words);
  }
}

/** Losing hexproof is also losing "hexproof from" (702.11e). */
function isAmong(keyword: string | undefined, keywords: readonly string[]): boolean {
  return keyword !== undefined && keywords.some((word) => keyword === word || keyword === `${word} from`);
}

const isSameGiver = (first: Grant | undefined, second: Grant | undefined): boolean =>
  first !== undefined && first.frame.source === second?.frame.source && first.frame.ability === second.frame.ability;

export const baseOf = ({ base, power, toughness }: Current): NonNullable<Current['base']> =>
  base ?? { power, toughness };

export function boosted(values: Current, power: number, toughness: number): Current {
  if (values.power === undefined || values.toughness === undefined) return values;
  return changedTo(values, {
    base: baseOf(values),
    power: exact(values.power + power),
    toughness: exact(values.toughness + toughness),
  });
}

/** An object's values after one change. */
export function afterChange(values: Current, change: Change, fixed: Fixed, object: GameObject, grant?: Grant): Current {
  switch (change.kind) {
    case 'copy':
      // Being face down applies after copy effects (613.2b).
      return fixed.copied && !object.faceDown ? startingValues(object, fixed.copied, values.controller) : values;
    case 'control':
      return fixed.player && !fixed.player.lost ? changedTo(values, { controller: fixed.player }) : values;
    case 'set':
    case 'add':
    case 'remove': {
      // What refers to a choice that was never made does nothing (607.5a).
      const isUndefined = !fixed.words?.length && 'kind' in change.words && change.words.kind !== 'of';
      return isUndefined ? values : editWords(values, change, fixed.words ?? [], object);
    }
    // These are for `afterTextChange`.
    case 'replaceWord':
    case 'exchangeText':
    case 'fullText':
      return values;
    case 'everyCreatureType':
      return withSubtypes(values, values.subtypes, true);
    case 'loseSubtypes': {
      const others = values.subtypes.filter((subtype) => subtypeSetOf(subtype) !== change.set);
      return withSubtypes(values, others, values.everyCreatureType && change.set !== 'creature');
    }
    case 'loseManaCost':
      return changedTo(values, { manaCost: undefined, manaValue: 0 });
    case 'gain':
    case 'gainThis':
    case 'gainFrom': {
      const gained = change.kind === 'gain' ? change.abilities : (fixed.abilities ?? []);
      return withAbilities(values, [...values.abilities, ...gained.map((ability) => ({ ability, grant }))]);
    }
    case 'loseThis':
      return withAbilities(
        values,
        values.abilities.filter(({ ability }) => !fixed.abilities?.includes(ability)),
      );
    case 'lose': {
      const { keywords, others } = change;
      if (others)
        return withAbilities(
          values,
          values.abilities.filter((held) => isSameGiver(held.grant, grant)),
        );
      return withAbilities(
        values,
        keywords ? values.abilities.filter(({ ability }) => !isAmong(ability.keyword, keywords)) : [],
      );
    }
    case 'basePT':
      if (values.power === undefined) return values;
      return changedTo(values, { power: fixed.power ?? values.power, toughness: fixed.toughness ?? values.toughness });
    case 'boost':
      return boosted(values, fixed.power ?? 0, fixed.toughness ?? 0);
    case 'switchPT':
      return changedTo(values, { base: baseOf(values), power: values.toughness, toughness: values.power });
  }
}
