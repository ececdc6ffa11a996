import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED_DIRECTORY, sharedCatalog } from '../shared-cards.js';

/** An untouched record of an ordinary card, with its prices, addresses and translations. */
function sampleIn(file: string): object {
  const lines = readFileSync(join(SHARED_DIRECTORY, 'cards/import-samples', file), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line)).find(({ layout }) => layout === 'normal');
}

/** Every card, padded with a sample's other fields to the size that its records have in the two sites' files. */
export function fullSizeFiles(): { scryfallLines: string[]; atomicCards: string } {
  const cards = [...sharedCatalog().cards()];
  const scryfall = sampleIn('scryfall-cards.jsonl');
  const mtgjson = sampleIn('mtgjson-set-cards.jsonl');
  const atomic = cards.map((card) => [
    card.name,
    (card.card_faces ?? [card]).map((face) => ({
      ...mtgjson,
      name: card.name,
      faceName: face.name,
      layout: card.layout,
      type: face.type_line,
      text: face.oracle_text,
      identifiers: { scryfallOracleId: card.oracle_id },
    })),
  ]);
  return {
    scryfallLines: cards.map((card) => JSON.stringify({ ...scryfall, ...card })),
    atomicCards: JSON.stringify({ data: Object.fromEntries(atomic) }),
  };
}
