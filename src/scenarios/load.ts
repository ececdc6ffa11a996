import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { packagePath } from '../package-root.js';
import { type WireState, ZONE_NAMES } from '../state/schema/index.js';
import { type Scenario, scenarioFileSchema } from './schema.js';

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function scenarioFiles(directory: string = packagePath('scenarios')): string[] {
  return readdirSync(directory)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => join(directory, file));
}

export function loadScenarios(directory?: string): Scenario[] {
  return scenarioFiles(directory).map(loadScenario);
}

export function loadScenario(path: string): Scenario {
  try {
    const slug = basename(path, '.yaml');
    if (!SLUG.test(slug)) throw new Error('Its name must be lower-case words joined by hyphens.');
    const file = scenarioFileSchema.safeParse(parse(readFileSync(path, 'utf8')));
    if (!file.success) throw new Error(z.prettifyError(file.error));
    return { slug, ...file.data, cards: cardsIn(file.data.request.state) };
  } catch (cause) {
    throw new Error(`${path} is not a scenario.\n${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** `"3 Forest"` and `"3x Forest"` are three of `"Forest"`. */
export function readCounted(entry: string): { count: number; name: string } {
  const [, count = '1', name = entry] = /^(\d+)x? (.+)$/.exec(entry) ?? [];
  return { count: Number(count), name };
}

function cardsIn(state: WireState): string[] {
  const zones = state.players.flatMap((player) => ZONE_NAMES.map((zone) => player[zone]));
  const entries = [...zones.filter((zone) => typeof zone === 'object').flat(), ...(state.stack ?? [])];
  return [
    ...new Set(entries.flatMap((entry) => (typeof entry === 'string' ? readCounted(entry).name : (entry.card ?? [])))),
  ];
}
