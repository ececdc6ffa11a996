import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '../src/catalog/open-catalog.js';
import { packagePath } from '../src/package-root.js';
import { buildId } from '../src/service/cache/build-id.js';
import { writeCompiledText } from '../src/service/compiled-text.js';
import { CATALOG_FOLDER, COMPILED_FILE } from './environment.js';

// No function, but a program that is run once before the bundle is deployed: it adds the catalog's compiled text.
// It is part of the bundle so that the code which writes that text is the code which reads it.
// Its argument is a folder in which the latest result is kept for the next time.

/** Fewer cards are compiled in a second or two. */
const WORTH_KEEPING = 2000;
const KEPT_NAME = /^\w+-\w+\.compiled$/;

const catalog = openCatalog(packagePath(CATALOG_FOLDER));
const target = packagePath(COMPILED_FILE);
const [folder] = process.argv.slice(2);

function keep(directory: string, kept: string): void {
  try {
    mkdirSync(directory, { recursive: true });
    for (const name of readdirSync(directory)) if (KEPT_NAME.test(name)) rmSync(join(directory, name));
    copyFileSync(target, `${kept}.${process.pid}`);
    renameSync(`${kept}.${process.pid}`, kept);
  } catch (error) {
    console.error(`The compiled cards could not be kept for the next time. ${error}`);
  }
}

function compileOnce(directory: string): void {
  const kept = join(directory, `${buildId()}-${catalog.versions.cards}.compiled`);
  if (existsSync(kept)) {
    copyFileSync(kept, target);
    return;
  }
  console.error(`Compiling ${catalog.size} cards, once for this release and catalog. It can take a minute.`);
  writeCompiledText(target, catalog);
  keep(directory, kept);
}

rmSync(target, { force: true });
if (folder && catalog.size >= WORTH_KEEPING) compileOnce(folder);
else writeCompiledText(target, catalog);
