import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { importCards } from '../../src/catalog/import/import-cards.js';
import { fileSource } from '../../src/catalog/import/source.js';
import { openImported } from '../../src/catalog/open-catalog.js';

// Every card, ruling and rule here is made up.
export const otter = {
  name: 'Æther Otter, Séance’s Host',
  oracle_id: 'otter-id',
  layout: 'normal',
  mana_cost: '{1}{U}',
  type_line: 'Creature — Otter',
  oracle_text: 'Flying\nVigilance',
  power: '2',
  toughness: '1',
  colors: ['U'],
  legalities: { commander: 'legal' },
  edhrec_rank: 7,
};

export const ebbFlow = {
  name: 'Ebb // Flood',
  oracle_id: 'ebb-id',
  layout: 'split',
  type_line: 'Instant // Sorcery',
  card_faces: [
    { name: 'Ebb', mana_cost: '{U}', type_line: 'Instant', oracle_text: 'Tap target creature.' },
    { name: 'Flood', mana_cost: '{2}{U}', type_line: 'Sorcery', oracle_text: 'Draw two cards.' },
  ],
};

export const rulesText = `Made-up Rules

Contents
1. Basics
100. Playing
101. Winning
Glossary
Credits

1. Basics

100. Playing

100.1. Players take turns.

100.1a It’s polite to wait.
     Nobody has to.
Example: Ann waits.

100.1b. Turns end.

101. Winning

101.1 Somebody wins.

Glossary

Turn
100.9. This is no rule.
`;

export const jsonLines = (...records) => `${records.map((record) => JSON.stringify(record)).join('\n')}\n`;

/** A folder that lasts for one test, to write files in and to import them into. */
export function scratch() {
  const home = mkdtempSync(join(tmpdir(), 'arbiter-test-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const directory = join(home, 'catalog');
  let files = 0;
  const file = (content, name = `file-${++files}`) => {
    writeFileSync(join(home, name), content);
    return join(home, name);
  };
  return {
    home,
    directory,
    file,
    import: (contents, options = {}) =>
      importCards(
        contents.map((content) => fileSource(file(content))),
        { directory, ...options },
      ),
    open: () => openImported(directory),
  };
}
