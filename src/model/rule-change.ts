import type { Cost } from './cost.js';
import type { EventPattern } from './event.js';
import type { Amount, Filter } from './query.js';

/** The rules that an effect can change for some objects or players, where "can't" does not say it. */
export type RuleName =
  /** Players: this many more lands each turn (305.2). */
  | 'additionalLands'
  /** Players: their maximum hand size is `amount`, or with none they have none (402.2). */
  | 'maximumHandSize'
  /** Permanents: they untap during each other player's untap step (502.3). */
  | 'untapWithOthers'
  /** Damage from such sources cannot be prevented (615.12). */
  | 'unpreventable';

/** Continuous effects on the rules of turns and combat (613.11). */
export type RuleChange =
  | { kind: 'rule'; rule: RuleName; affected: Filter; amount?: Amount }
  /** An attack or a block that must be made if able (508.1d, 509.1c). */
  | { kind: 'require'; event: EventPattern }
  /** An attack or a block that has a cost (508.1h, 509.1d). */
  | { kind: 'toll'; event: EventPattern; cost: Cost };
