import type { CardMatch, Catalog } from '../../catalog/catalog.js';
import { usualDungeon } from '../../catalog/dungeons.js';
import { isWholeCard } from '../../catalog/name-lookup.js';
import type { CardData } from '../../model/card-data.js';
import { Problem, quote } from '../problem.js';

/** Why a name means no one card, with suggestions. */
export function unknownCardProblem(catalog: Catalog, name: string, pointer?: string): Problem {
  const lookup = catalog.find(name);
  const suggestions = lookup.status === 'found' ? [] : [...lookup.suggestions];
  const sentences = [
    lookup.status === 'ambiguous'
      ? `Several cards have a face named ${quote(name)}.`
      : `No card is named ${quote(name)}.`,
  ];
  if (suggestions.length > 0) sentences.push(`Did you mean ${suggestions.slice(0, 3).map(quote).join(' or ')}?`);
  if (catalog.source === 'starter' && lookup.status === 'unknown') {
    sentences.push('Only the starter cards are loaded: run "arbiter cards sync", or give the card in state.cards.');
  }
  return new Problem('unknown_card', sentences.join(' '), { pointer, suggestions });
}

/** The one card that a name means, if there is one. */
export function onlyMatch(catalog: Catalog, name: string): CardMatch | undefined {
  const matches = catalog.matches(name);
  const dungeon = matches.some(isWholeCard) ? undefined : usualDungeon(name);
  if (dungeon) return { card: dungeon };
  return matches.length === 1 ? matches[0] : undefined;
}

/** The name that is meant, as it is printed. Faces of several cards may have it. */
export function printedName(catalog: Catalog, typed: string): string | undefined {
  const match = onlyMatch(catalog, typed) ?? catalog.matches(typed)[0];
  return match && (match.card.card_faces?.[match.face ?? 0]?.name ?? match.card.name);
}

export function requireCard(catalog: Catalog, name: string, pointer: string): CardMatch {
  const match = onlyMatch(catalog, name);
  if (!match) throw unknownCardProblem(catalog, name, pointer);
  return match;
}

/**
 * What states call a card: its front face's name, as players do (712.8a, 715.4), unless it is a split card (709.4)
 * or that name would mean another card.
 */
export function wireName(catalog: Catalog, card: CardData): string {
  const front = card.card_faces?.[0]?.name;
  if (front === undefined || card.layout === 'split') return card.name;
  return onlyMatch(catalog, front)?.card === card ? front : card.name;
}
