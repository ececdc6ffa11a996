import type { Catalog } from '../../catalog/catalog.js';
import type { Binding } from '../../engine/game/frame.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { CARD_TYPES, SUBTYPES } from '../../model/card-types.js';
import { COLOR_NAMES, COLORS, isColor } from '../../model/mana.js';
import { someNode } from '../../model/walk.js';
import { printedName } from '../canonical/card-names.js';
import { byNearness } from '../nearest.js';
import { Problem, quote } from '../problem.js';
import type { WireObject } from '../schema/index.js';
import type { LoadedGame } from './loaded-game.js';

const TYPES = [...CARD_TYPES, ...Object.values(SUBTYPES).flat()];
const WORDS: ReadonlyMap<string, string> = new Map([
  ...TYPES.map((word) => [word.toLowerCase(), word] as const),
  ...COLORS.flatMap((color) => [[COLOR_NAMES[color], color] as const, [color.toLowerCase(), color] as const]),
]);

/** A word that the object's own text offers, such as "Khans", wins over a type or a card of that name. */
function wordMeant(catalog: Catalog, { card, made, copyOf }: GameObject, typed: string, pointer: string): string {
  const offered: string[] = [];
  someNode([copyOf ?? made ?? card?.faces], (node) => {
    if ('set' in node && node.set === 'option' && 'from' in node && Array.isArray(node.from))
      offered.push(...node.from);
    return false;
  });
  const lower = typed.toLowerCase();
  const word = offered.find((each) => each.toLowerCase() === lower) ?? WORDS.get(lower) ?? printedName(catalog, typed);
  if (word !== undefined) return word;
  const lookup = catalog.find(typed);
  const cardNames = lookup.status === 'found' ? [] : lookup.suggestions;
  const suggestions = byNearness(typed, [...offered, ...Object.values(COLOR_NAMES), ...TYPES, ...cardNames]).slice(
    0,
    3,
  );
  const detail = `${quote(typed)} is no colour, type, card name, number, id or option of this card.`;
  throw new Problem('invalid_state', detail, { pointer, rule: '607.2d', suggestions });
}

/** What was chosen for an object (607.2d): colours, types, names, a number, players and objects. */
export function readChosen(
  { cards }: LoadedGame,
  object: GameObject,
  chosen: string | string[],
  withId: (id: string) => Entity | undefined,
  pointer: string,
): Binding {
  const binding: Binding = {};
  for (const typed of [chosen].flat()) {
    const entity = withId(typed);
    if (entity) binding.entities = [...(binding.entities ?? []), entity];
    else if (/^\d{1,15}$/.test(typed)) binding.amount = Number(typed);
    else binding.words = [...(binding.words ?? []), wordMeant(cards.catalog, object, typed, pointer)];
  }
  return binding;
}

export function writeChosen({ words = [], amount, entities = [] }: Binding): WireObject['chosen'] {
  const all = [
    ...words.map((word) => (isColor(word) ? COLOR_NAMES[word] : word)),
    ...(amount === undefined ? [] : [String(amount)]),
    ...entities.flatMap(({ id }) => id || []),
  ];
  return all.length > 1 ? all : all[0];
}
