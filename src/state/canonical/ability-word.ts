import type { Catalog } from '../../catalog/catalog.js';
import type { CardData } from '../../model/card-data.js';
import { withoutAbilityWords } from '../../oracle/index.js';
import type { WireAction } from '../schema/index.js';
import { onlyMatch } from './card-names.js';

/**
 * An ability word is no part of the compiled text (207.2c), so an action's "Channel" is changed, in place, to the cost
 * that follows it on the card. `own` are the state's cards.
 */
export function spellAbilityWord(catalog: Catalog, own: readonly CardData[], action: WireAction): void {
  if (action.type !== 'activate' || typeof action.ability !== 'string' || /[{:\d]/.test(action.ability)) return;
  const label = `${action.ability.toLowerCase()} — `;
  const card = own.find(({ name }) => name === action.source) ?? onlyMatch(catalog, action.source)?.card;
  const [line, another] = (card?.card_faces ?? (card ? [card] : []))
    .flatMap(({ oracle_text = '' }) => oracle_text.split('\n'))
    .filter((text) => text.toLowerCase().startsWith(label) && withoutAbilityWords(text) !== text);
  const cost = line && !another && /^[^:"]+:/.exec(withoutAbilityWords(line))?.[0];
  if (cost) action.ability = cost;
}
