import { parseCardEntry } from '../catalog/card-entry.js';
import type { Catalog } from '../catalog/catalog.js';
import type { CardData } from '../model/card-data.js';
import type { Card } from '../model/characteristics.js';
import { compileCard, compileWrittenCard, supportOf as linesOf } from '../oracle/index.js';
import { onlyMatch } from '../state/canonical/card-names.js';
import { canonicalCard, WrittenText } from '../state/canonical/custom-cards.js';
import { type CardSupport, type CheckAnswer, checkRequestSchema } from '../state/schema/index.js';
import { validate } from '../state/validate/validate.js';

/** Each search for suggestions reads every name in the catalog. */
const MAX_NAMES_WITH_SUGGESTIONS = 20;

export const supportOf = (card: CardData): CardSupport => supportIn(compileCard(card));

function supportIn(card: Card): CardSupport {
  const lines = linesOf(card);
  return { name: card.name, supported: lines.every(({ supported }) => supported), lines };
}

export function checkCards(catalog: Catalog, body: unknown): CheckAnswer {
  let searches = 0;
  const written = new WrittenText();

  function byName(typed: string): CardSupport {
    const { name } = parseCardEntry(typed, catalog);
    const match = onlyMatch(catalog, name);
    if (match) return supportOf(match.card);
    const lookup = searches++ < MAX_NAMES_WITH_SUGGESTIONS ? catalog.find(name) : undefined;
    const suggestions = lookup && lookup.status !== 'found' ? [...lookup.suggestions] : undefined;
    return { name, supported: false, lines: [], unknown: true, suggestions };
  }

  const cards = validate(checkRequestSchema, body).cards.map((given, index) => {
    if (typeof given === 'string') return byName(given);
    const card = canonicalCard(given, ['cards', index]);
    written.addCard(card, '/cards');
    return supportIn(compileWrittenCard(card));
  });
  return { cards };
}
