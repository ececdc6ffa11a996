import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardData } from '../../src/model/card-data.js';
import { hasSharedCards, SHARED_DIRECTORY } from '../shared-cards.js';

const STAPLE_RANK = 2000;

export const isInPool = (card: CardData): boolean => card.legalities?.commander === 'legal';
export const isStaple = (card: CardData): boolean => isInPool(card) && (card.edhrec_rank ?? Infinity) <= STAPLE_RANK;

const linesOf = (path: string): string[] =>
  readFileSync(join(SHARED_DIRECTORY, path), 'utf8').split('\n').filter(Boolean);

const withoutNulls = (_: string, value: unknown): unknown => value ?? undefined;

/** The real cards whose row passes the test, which saves parsing the rest. */
export function realCards(rowTest: (row: string) => boolean = () => true): CardData[] {
  if (!hasSharedCards()) throw new Error('There are no cards. Set ARBITER_SHARED to the folder that holds cards/.');
  return linesOf('cards/oracle-cards.jsonl')
    .filter(rowTest)
    .map((row) => JSON.parse(row, row.includes(':null') ? withoutNulls : undefined));
}

/** For each recorded game, the strings in it that may be cards' names. */
export function namesByGame(): Set<string>[] {
  if (!existsSync(join(SHARED_DIRECTORY, 'games/games.jsonl'))) return [];
  return linesOf('games/games.jsonl').map(
    (row) => new Set([...row.matchAll(/"(?:\d+ )?(\p{Lu}[^"]*)"/gu)].map((found) => found[1] ?? '')),
  );
}

export const namesOf = (card: CardData): string[] => [card.name, ...(card.card_faces ?? []).map(({ name }) => name)];

export const textOf = (card: CardData): string =>
  (card.card_faces ?? [card]).map(({ oracle_text }) => oracle_text ?? '').join('\n');
