import type { Catalog } from '../../../src/catalog/catalog.js';
import { COMBINED } from './combined.js';
import { GAMES, PAYMENTS } from './games.js';
import type { Oversized } from './request.js';
import { SHAPES } from './shapes.js';
import { INTERNALS, realCards, TEXTS } from './texts.js';

export const oversizedRequests = (catalog: Catalog): Oversized[] => [
  ...SHAPES,
  ...GAMES,
  ...PAYMENTS,
  ...TEXTS,
  ...INTERNALS,
  ...realCards(catalog),
  ...COMBINED,
];
