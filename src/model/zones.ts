export const ZONES = ['battlefield', 'stack', 'hand', 'library', 'graveyard', 'exile', 'command'] as const;
/** Outside the game is no zone (400.11), so only words that name it reach the cards there. But a card can come from it. */
export const ORIGINS = [...ZONES, 'outside'] as const;
export type Zone = (typeof ORIGINS)[number];

/** Where a noun is looked for: a zone, or among the players. */
export type Place = Zone | 'players';

export const isHiddenZone = (zone: Zone): boolean => zone === 'hand' || zone === 'library' || zone === 'outside';

/** Rule 702.158b. */
export const SECTORS = ['alpha', 'beta', 'gamma'] as const;
