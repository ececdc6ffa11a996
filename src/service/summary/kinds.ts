import { listWords } from '../../engine/game/names.js';
import type { Current } from '../../engine/game/object.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';

// What a permanent is, in a few words: "a 2/2 blue Frog creature".

const withAn = (kind: string): string => `${/^(?:[aeio]|8|1[18]\/)/i.test(kind) ? 'an' : 'a'} ${kind}`;

export const sized = ({ power, toughness }: Current): string => withAn(`${power}/${toughness}`);

const colorNames = (colors: readonly string[]): string[] => colors.filter(isColor).map((color) => COLOR_NAMES[color]);

export const colorWords = ({ colors }: Pick<Current, 'colors'>): string => listWords(colorNames(colors)) || 'colorless';

export const isNoLongerCreature = ({ types, copiable }: Current): boolean =>
  copiable.types.includes('Creature') && !types.includes('Creature');

/** Of a creature, the types and colors are told only if an effect is at work in their layer. */
export function kindOf(now: Current, isChangedIn: (layer: string) => boolean): string {
  const { supertypes, types, subtypes, power, toughness, everyCreatureType } = now;
  const isCreature = types.includes('Creature');
  const words = isCreature ? [`${power}/${toughness}`] : [];
  if (isChangedIn('5')) words.push(colorWords(now));
  if (isChangedIn('4') || !isCreature) for (const type of supertypes) words.push(type.toLowerCase());
  // A changeling's subtypes would fill a page.
  const told = everyCreatureType ? subtypes.filter((type) => BASIC_LAND_TYPES.has(type)) : subtypes;
  if (isChangedIn('4') && told.length < 5) words.push(...told);
  if (isChangedIn('4') || isChangedIn('5') || !isCreature) {
    for (const type of types) if (type !== 'Creature' && type !== 'Land') words.push(type.toLowerCase());
    if (types.includes('Land')) words.push('land');
    if (isCreature) words.push('creature');
  }
  return withAn(words.join(' '));
}

const beyond = (words: readonly string[], others: readonly string[]): string[] =>
  words.filter((word) => !others.includes(word));

/** Each word of its size, types and colors that is not as printed. If an effect adds no type, what is left is the news. */
export function alteredWords(now: Current, isResized: boolean, isRetyped: boolean): string[] {
  const { types, subtypes, colors, copiable } = now;
  const added = beyond(types, copiable.types)
    .map((type) => type.toLowerCase())
    .concat(now.everyCreatureType ? [] : beyond(subtypes, copiable.subtypes));
  const hasLost = beyond(copiable.types, types).length + beyond(copiable.subtypes, subtypes).length > 0;
  const isSame = isRetyped && added.length === 0 && !now.everyCreatureType;
  return [
    ...(isResized && now.power !== undefined ? [` ${now.power}/${now.toughness}`] : []),
    ...(hasLost || isSame ? [kindOf(now, () => true)] : added),
    ...(beyond(copiable.colors, colors).length > 0 ? [colorWords(now)] : colorNames(beyond(colors, copiable.colors))),
  ];
}
