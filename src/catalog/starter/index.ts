import type { CardData } from '../../model/card-data.js';
import { parseCardList } from '../card-list.js';
import type { Catalog } from '../catalog.js';
import { memoryCatalog } from '../memory-catalog.js';
import { contentVersion } from '../version.js';
import { casting } from './casting.js';
import { combat } from './combat.js';
import { common } from './common.js';
import { damage } from './damage.js';
import { effects } from './effects.js';
import { keywords } from './keywords.js';
import { layers } from './layers.js';
import { layouts } from './layouts.js';
import { mana } from './mana.js';
import { multiplayer } from './multiplayer.js';
import { replacement } from './replacement.js';
import { scenarios } from './scenarios.js';
import { scenarioCreatures } from './scenarios-creatures.js';
import { states } from './states.js';
import { triggers } from './triggers.js';
import { turn } from './turn.js';

const TOPICS: readonly string[] = [
  casting,
  combat,
  common,
  damage,
  effects,
  keywords,
  layers,
  layouts,
  mana,
  multiplayer,
  replacement,
  scenarios,
  scenarioCreatures,
  states,
  triggers,
  turn,
];

/** Every starter card as typed: one that two topics have is listed twice. */
export function starterCards(): CardData[] {
  return TOPICS.flatMap(parseCardList);
}

/** Changes whenever a starter card does, and is known without reading them. */
export function starterVersion(): string {
  return contentVersion(TOPICS);
}

let catalog: Catalog | undefined;

/** The cards that the project's own tests and examples name. They stand in for cards that were not imported. */
export function starterCatalog(): Catalog {
  catalog ??= memoryCatalog(starterCards(), { source: 'starter' });
  return catalog;
}
