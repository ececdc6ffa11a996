export const ZONES = ['battlefield', 'stack', 'hand', 'library', 'graveyard', 'exile', 'command'] as const;
export type Zone = (typeof ZONES)[number];

/** Where a noun is looked for: a zone, or among the players. */
export type Place = Zone | 'players';

export const isHiddenZone = (zone: Zone): boolean => zone === 'hand' || zone === 'library';

/** Rule 702.158b. */
export const SECTORS = ['alpha', 'beta', 'gamma'] as const;
