import { distinct, mapDefined } from '../../../model/lists.js';
import type { Selector } from '../../../model/query.js';
import type { Verb } from '../../../model/verbs.js';
import type { Proposal } from '../../game/event.js';
import type { Binding, Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import type { GameObject } from '../../game/object.js';
import { selectObjects } from '../../query/select.js';

/** A verb whose choices are made, and whose events are ready to happen together with those of others (608.2e). */
export interface Plan {
  events: Proposal[];
  /** Given those of its events that happened, with the events that they hold: does the rest, and says what it did. */
  finish(happened: readonly Proposal[]): Binding;
}

export type VerbOf<Kind extends Verb['kind']> = Verb & { kind: Kind };

export interface VerbRules<Kind extends Verb['kind']> {
  plan: (game: Game, verb: VerbOf<Kind>, frame: Frame) => Plan;
  /** Absent: it is always possible. */
  can?: (game: Game, verb: VerbOf<Kind>, frame: Frame) => boolean;
}

/** The plan of a verb that takes several steps, none of which is simultaneous with another verb's. */
export const inSteps = (steps: () => Binding): Plan => ({ events: [], finish: steps });

/** A plan whose slot gets whatever its events of that type happened to, and their amounts summed. */
export function eventsOf(type: Proposal['type'], events: Proposal[]): Plan {
  return {
    events,
    finish(happened) {
      const own = happened.filter((event) => event.type === type);
      const entities = distinct(mapDefined(own, (event) => event.subject ?? event.player));
      const hasAmounts = events.some((event) => event.amount !== undefined);
      const amount = hasAmounts ? own.reduce((sum, event) => sum + (event.amount ?? 0), 0) : undefined;
      return { entities, amount, done: own.length > 0 };
    },
  };
}

export const permanentsOf = (game: Game, selector: Selector, frame: Frame): GameObject[] =>
  selectObjects(game, selector, frame).filter((object) => object.zone === 'battlefield');
