import type { Binding } from '../../engine/game/frame.js';
import type { Entity } from '../../engine/game/object.js';
import { CARD_TYPES, SUBTYPES } from '../../model/card-types.js';
import { COLOR_NAMES, COLORS, isColor } from '../../model/mana.js';
import { onlyMatch } from '../canonical/card-names.js';
import type { WireObject } from '../schema/index.js';
import type { LoadedGame } from './loaded-game.js';

const WORDS: ReadonlyMap<string, string> = new Map([
  ...[...CARD_TYPES, ...Object.values(SUBTYPES).flat()].map((word) => [word.toLowerCase(), word] as const),
  ...COLORS.flatMap((color) => [[COLOR_NAMES[color], color] as const, [color.toLowerCase(), color] as const]),
]);

/** What was chosen for an object (607.2d): colours, types, names, a number, players and objects. */
export function readChosen(
  { cards }: LoadedGame,
  chosen: string | string[],
  withId: (id: string) => Entity | undefined,
): Binding {
  const binding: Binding = {};
  for (const typed of [chosen].flat()) {
    const entity = withId(typed);
    if (entity) binding.entities = [...(binding.entities ?? []), entity];
    else if (/^\d{1,15}$/.test(typed)) binding.amount = Number(typed);
    else {
      const match = onlyMatch(cards.catalog, typed);
      const name = match && (match.card.card_faces?.[match.face ?? 0]?.name ?? match.card.name);
      binding.words = [...(binding.words ?? []), WORDS.get(typed.toLowerCase()) ?? name ?? typed];
    }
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
