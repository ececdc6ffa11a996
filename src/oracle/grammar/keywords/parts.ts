import type { Ability, StaticAbility, TargetSpec, TriggeredAbility } from '../../../model/ability.js';
import { alter, IS_SELF, IS_YOU, SELF, sequence, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Filter, Selector, Stat } from '../../../model/query.js';

// The parts from which a keyword is built where no ordinary sentence says what it means.

export const ENTERS: EventPattern = { type: 'zoneChanged', to: ['battlefield'], result: IS_SELF };
export const DIES: EventPattern = { type: 'zoneChanged', from: ['battlefield'], to: ['graveyard'], subject: IS_SELF };
export const ATTACKS: EventPattern = { type: 'attacked', subject: IS_SELF };
export const YOUR_UPKEEP: EventPattern = { type: 'stepBegan', steps: ['upkeep'], player: IS_YOU };

export const SACRIFICE_SELF: Effect = {
  kind: 'move',
  what: SELF,
  to: { zone: 'graveyard' },
  player: YOU,
  how: 'sacrifice',
};

export const own = (stat: Stat): Amount => ({ kind: 'stat', stat, of: SELF });

export const putCounters = (counter: string, amount: Amount, on: Selector = SELF): Effect => ({
  kind: 'addCounters',
  on,
  counter,
  amount,
  player: YOU,
});

export const arriveWith = (counter: string, amount: Amount): Effect =>
  alter({ kind: 'arrival', arrival: { counters: [{ counter, amount }] } });

/** Does one thing if the first effect was carried out, and another if not. */
export const ifDone = (first: Effect, yes: Effect | undefined, no?: Effect): Effect =>
  sequence(
    { ...first, as: 'done' },
    { kind: 'if', condition: { kind: 'done', slot: 'done' }, ...(yes && { yes }), ...(no && { no }) },
  );

export const may = (text: string, effect: Effect, player: Selector = YOU): Effect => ({
  kind: 'may',
  player,
  text,
  effect,
});

export const oneTarget = (text: string, filter: Filter): TargetSpec => ({ slot: 't1', text, filter, min: 1, max: 1 });

/** Makes the abilities of one instance of a keyword. */
export class Keyword {
  constructor(
    private readonly keyword: string,
    private readonly text: string,
  ) {}

  triggers(
    on: EventPattern,
    effect: Effect,
    more: { condition?: Condition; target?: TargetSpec } = {},
  ): TriggeredAbility {
    const { keyword, text } = this;
    const { condition, target } = more;
    const body = { kind: 'instruction' as const, text, targets: target ? [target] : [], effect };
    return {
      kind: 'triggered',
      text,
      keyword,
      zones: ['battlefield'],
      on: [on],
      ...(condition && { condition }),
      body,
    };
  }

  holds(effect: StaticEffect, condition?: Condition): StaticAbility {
    const { keyword, text } = this;
    return {
      kind: 'static',
      text,
      keyword,
      zones: ['battlefield'],
      effects: [effect],
      ...(condition && { condition }),
    };
  }

  /** A replacement effect on its own entering. */
  asItEnters(effect: Effect): StaticAbility {
    return this.holds({ kind: 'replace', event: ENTERS, effect });
  }

  /** The keyword by itself, for the engine or for other text to look for. */
  get bare(): Ability {
    return { kind: 'keyword', text: this.text, keyword: this.keyword };
  }
}
