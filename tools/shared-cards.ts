import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Catalog } from '../src/catalog/catalog.js';
import { catalogDirectory, openImported } from '../src/catalog/open-catalog.js';
import { CATALOG_FILE, FORMAT } from '../src/catalog/stored/format.js';
import { contentVersion } from '../src/catalog/version.js';
import { packagePath } from '../src/package-root.js';

const ROOT = packagePath();

/** The data that the project may not hold: `ARBITER_SHARED`, else the folder `shared` beside the checkout. */
export const SHARED_DIRECTORY: string = resolve(process.env.ARBITER_SHARED || join(ROOT, '../shared'));

const CARDS_FILE = join(SHARED_DIRECTORY, 'cards/oracle-cards.jsonl');
const OTHER_FILES = ['rulings.jsonl.gz', 'comprehensive-rules.txt'].map((name) =>
  join(SHARED_DIRECTORY, 'cards', name),
);

export function hasSharedCards(): boolean {
  return existsSync(CARDS_FILE);
}

/** Every real card, with the rulings and the rules, for the tools that measure against them. */
export function sharedCatalog(): Catalog {
  return openImported(sharedCatalogDirectory());
}

/** The folder of that catalog. It is imported on first use, and again when the files change. */
export function sharedCatalogDirectory(): string {
  if (!hasSharedCards())
    throw new Error(`${CARDS_FILE} is missing. Set ARBITER_SHARED to the folder that holds cards/.`);
  const files = [CARDS_FILE, ...OTHER_FILES.filter(existsSync)];
  const stamps = files.map((file) => statSync(file)).map(({ size, mtimeMs }) => [size, mtimeMs]);
  const directory = catalogDirectory(join(ROOT, 'node_modules/.cache/arbiter', contentVersion([FORMAT, stamps])));
  if (!existsSync(join(directory, CATALOG_FILE))) importInto(directory, files);
  return directory;
}

/** Imports elsewhere first, because several tools may start at once. */
function importInto(directory: string, files: readonly string[]): void {
  mkdirSync(directory, { recursive: true });
  const home = mkdtempSync(`${directory}-`);
  try {
    const command = ['--import', 'tsx', 'src/cli/main.ts', 'cards', 'import', ...files];
    execFileSync(process.execPath, command, { cwd: ROOT, env: { ...process.env, ARBITER_HOME: home }, stdio: 'pipe' });
    renameSync(join(catalogDirectory(home), CATALOG_FILE), join(directory, CATALOG_FILE));
  } finally {
    rmSync(home, { recursive: true });
  }
}
