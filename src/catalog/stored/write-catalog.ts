import { closeSync, openSync } from 'node:fs';
import type { CardData } from '../../model/card-data.js';
import type { Rule, Ruling } from '../catalog.js';
import { foldName } from '../fold-name.js';
import { indexNames } from '../name-lookup.js';
import { contentVersion } from '../version.js';
import { BlockWriter } from './block-writer.js';
import type { Manifest, TableValues } from './format.js';

/** All of a catalog, keyed as `TableValues` says. */
export interface CatalogContents {
  cards: Map<string, CardData>;
  rulings: Map<string, Ruling[]>;
  rules: Map<string, Rule>;
}

/** Writes a new catalog file through to the disk. The same contents always give the same bytes. */
export function writeCatalog(path: string, contents: CatalogContents): Manifest {
  const cards = sorted(contents.cards);
  const rulings = sorted(contents.rulings);
  const rules = sorted(contents.rules);
  const descriptor = openSync(path, 'wx');
  try {
    const out = new BlockWriter(descriptor);
    const manifest: Manifest = {
      versions: { cards: contentVersion(cards), rulings: contentVersion(rulings), rules: contentVersion(rules) },
      size: cards.length,
      names: out.block(cards.map(([, card]) => card.name)),
      tables: {
        cards: out.table(cards),
        faces: out.table(faceEntries(cards.map(([, card]) => card))),
        rulings: out.table(rulings),
        rules: out.table(rules),
      },
    };
    out.finish(out.block(manifest));
    return manifest;
  } finally {
    closeSync(descriptor);
  }
}

function sorted<Value>(map: Map<string, Value>): [string, Value][] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

function faceEntries(cards: CardData[]): [string, TableValues['faces']][] {
  const entries: [string, TableValues['faces']][] = [];
  for (const [key, matches] of indexNames(cards)) {
    const faces = matches.flatMap(({ card, face }) => (face === undefined ? [] : { card: foldName(card.name), face }));
    if (faces.length > 0) entries.push([key, faces]);
  }
  return entries;
}
