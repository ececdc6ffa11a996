import { CARD_TYPES, SUBTYPES } from '../../model/card-types.js';

/** A type as a noun. `plural` is absent where the word is the same either way, as "Merfolk" is. */
export interface TypeWord {
  word: string;
  plural?: boolean;
}

const UNCHANGED = new Set(
  `Aetherborn Astartes Aurochs Bison Caribou Custodes Dauthi Djinn Drix Efreet Eldrazi Elk Equipment Fish Gith Graveborn
  Jellyfish Kavu Kirin Kithkin Kor Kree Merfolk Metathran Moonfolk Myr Nephilim Ninja Pegasus Plains Samurai Sheep Soltari
  Spacecraft Squid Starfish Surrakar Thalakos Treefolk Vedalken Zubera Spawn Food Junk Naga`.split(/\s+/),
);

const IRREGULAR: Record<string, string> = {
  Child: 'Children',
  Cyberman: 'Cybermen',
  Cyclops: 'Cyclopes',
  Fungus: 'Fungi',
  Hero: 'Heroes',
  Homunculus: 'Homunculi',
  Locus: 'Loci',
  Mouse: 'Mice',
  Ox: 'Oxen',
};

function pluralOf(singular: string): string {
  if (/(s|x|ch|sh)$/.test(singular)) return IRREGULAR[singular] ?? `${singular}es`;
  return IRREGULAR[singular] ?? `${singular.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=[lr])f$/, 've')}s`;
}

/** How several of a type are written. */
export const severalOf = (singular: string): string => (UNCHANGED.has(singular) ? singular : pluralOf(singular));

function formsOf(singulars: readonly string[]): Map<string, TypeWord> {
  const forms = new Map<string, TypeWord>();
  for (const singular of singulars) {
    forms.set(pluralOf(singular), { word: singular, plural: true });
    forms.set(singular, UNCHANGED.has(singular) ? { word: singular } : { word: singular, plural: false });
  }
  return forms;
}

const TYPE_FORMS = new Map([...formsOf(CARD_TYPES)].map(([form, type]) => [form.toLowerCase(), type]));
let subtypeForms: Map<string, TypeWord> | undefined;

export const typeNamed = (text: string): TypeWord | undefined => TYPE_FORMS.get(text);

/** Subtypes are written with a capital. */
export function subtypeNamed(raw: string): TypeWord | undefined {
  if (raw[0] === raw[0]?.toLowerCase()) return undefined;
  subtypeForms ??= formsOf(Object.values(SUBTYPES).flat());
  return subtypeForms.get(raw);
}
