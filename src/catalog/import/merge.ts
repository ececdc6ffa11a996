import type { Ruling } from '../catalog.js';
import { foldName } from '../fold-name.js';
import type { CatalogContents } from '../stored/write-catalog.js';
import { type Batch, mayReplace } from './batch.js';

const WAITING = '#';

/** A card replaces the card of its name, a card's rulings replace its rulings, and the rules replace all the rules. */
export function merge(contents: CatalogContents, batch: Batch): void {
  for (const [key, { card, rulings }] of batch.cards) {
    const holder = contents.cards.get(key);
    if (holder && !mayReplace(holder, card)) continue;
    contents.cards.set(key, card);
    if (rulings.length > 0) contents.rulings.set(key, rulings);
  }
  mergeRulings(contents, batch);
  if (batch.rules.length > 0) contents.rules = new Map(batch.rules.map((rule) => [rule.number, rule]));
}

function mergeRulings({ cards, rulings }: CatalogContents, batch: Batch): void {
  const keyByOracleId = new Map<string | undefined, string>();
  for (const [key, { oracle_id }] of cards) {
    if (!oracle_id) continue;
    keyByOracleId.set(oracle_id, key);
    const waiting = rulings.get(WAITING + oracle_id);
    if (waiting) rulings.set(key, waiting);
    rulings.delete(WAITING + oracle_id);
  }
  const fresh = new Map<string, Ruling[]>();
  for (const { oracle_id, name, comment, published_at } of batch.rulings) {
    const key = keyByOracleId.get(oracle_id) ?? (name ? foldName(name) : WAITING + oracle_id);
    const ofCard = fresh.get(key) ?? [];
    if (!ofCard.some((other) => other.comment === comment)) ofCard.push({ comment, published_at });
    fresh.set(key, ofCard);
  }
  for (const [key, ofCard] of fresh) rulings.set(key, ofCard);
}
