import type { Ability, Instruction, StaticAbility, TriggeredAbility } from '../../../../model/ability.js';
import { IS_SELF, SELF, YOU } from '../../../../model/build.js';
import type { AdditionalCost, CastingTerms } from '../../../../model/casting.js';
import type { StaticEffect } from '../../../../model/continuous.js';
import type { Cost } from '../../../../model/cost.js';
import type { Effect } from '../../../../model/effect.js';
import type { EventPattern } from '../../../../model/event.js';
import type { Condition, Selector } from '../../../../model/query.js';
import type { Zone } from '../../../../model/zones.js';
import type { Scope } from '../../../binding/scope.js';
import { either, flag, map, optional, type Phrase, phrase, rule, word, wrap } from '../../../parse/combinators.js';
import { innerDuration } from '../../durations.js';
import { manaCost } from '../../numbers.js';
import { addCosts, cost } from '../costs.js';

// What the keywords of casting are made of.

/** A keyword as it is printed. Each ability that it stands for carries this. */
export interface Printed {
  keyword: string;
  text: string;
}

export const printed = (keyword: string, { text }: Scope): Printed => ({ keyword, text });

export function staticIn(
  zones: readonly Zone[],
  as: Printed,
  effects: StaticEffect[],
  condition?: Condition,
): StaticAbility {
  return { kind: 'static', ...as, zones, effects, ...(condition && { condition }) };
}

export const instruction = (text: string, effect: Effect): Instruction => ({
  kind: 'instruction',
  text,
  targets: [],
  effect,
});

export function triggered(
  zones: readonly Zone[],
  as: Printed,
  on: EventPattern,
  effect: Effect,
  condition?: Condition,
): TriggeredAbility {
  return {
    kind: 'triggered',
    ...as,
    zones,
    on: [on],
    body: instruction(as.text, effect),
    ...(condition && { condition }),
  };
}

/** "At the beginning of the next …" (603.7). */
export function atNext(on: Omit<EventPattern, 'type'>, text: string, effect: Effect): Effect {
  const body = instruction(text, effect);
  return {
    kind: 'delayed',
    ability: { kind: 'triggered', text, zones: [], on: [{ type: 'stepBegan', ...on }], per: [], body },
  };
}

export const WHEN_CAST: EventPattern = { type: 'spellCast', subject: IS_SELF };

/** "You may cast this spell by paying … rather than paying its mana cost." */
export function alternatively(as: Printed, terms: CastingTerms, condition?: Condition): Ability {
  return staticIn(
    ['stack'],
    as,
    [{ kind: 'alternativeCost', of: IS_SELF, terms: { name: as.keyword, ...terms } }],
    condition,
  );
}

/** "As an additional cost to cast this spell, you may …". */
export function optionally(as: Printed, price: Cost, more: Partial<AdditionalCost> = {}): Ability {
  const effect: AdditionalCost = {
    kind: 'additionalCost',
    of: IS_SELF,
    cost: price,
    text: as.text,
    names: [as.keyword],
    when: 'once',
  };
  return staticIn(['stack'], as, [{ ...effect, ...more }]);
}

export function mayCast(what: Selector, terms: CastingTerms, text: string): Effect {
  return { kind: 'may', player: YOU, text, effect: { kind: 'cast', player: YOU, what, plays: 'spells', terms } };
}

export const moveTo = (zone: Zone, what: Selector, how?: string): Effect => ({
  kind: 'move',
  what,
  to: { zone },
  player: YOU,
  ...(how && { how }),
});

/** "{2}{R}", or a dash and any cost. */
export const keywordCost: Phrase<Cost> = rule(() => [
  phrase`${either<Cost>(
    map(manaCost, (mana) => ({ mana })),
    phrase`— ${cost}`((price) => price),
  )} ${flag(". x can't be 0")}`((price, isPositive) => (isPositive ? { ...price, leastX: 1 } : price)),
]);

/** A cost as the card that gets it will read it: "other cards" are other than that one. */
const ownCost: Phrase<Cost> = rule(() => [
  wrap(cost, (bind, scope) => {
    const { mentions } = scope.state;
    scope.state.mentions = [];
    const price = bind(scope);
    scope.state.mentions = mentions;
    return price;
  }),
]);

/** For a keyword that is granted: ". The flashback cost is equal to its mana cost". */
const costByWords = (name: string): Phrase<Cost> =>
  phrase`${innerDuration} . the|its ${word(name, name)} cost is equal to (its|that card's|the card's|their) mana cost ${optional(
    phrase`reduced by ${manaCost}`((less) => less),
  )} ${optional(phrase`plus ${ownCost}`((more) => more))}`((_duration, _name, less, more) =>
    addCosts({ manaOf: { what: SELF, ...(less && { less }) } }, more ?? {}),
  );

export type CostKeywords = Record<string, (price: Cost, as: Printed, scope: Scope) => Ability[]>;

/** Keywords that are a name and a cost. */
export const withCosts = (table: CostKeywords): Phrase<Ability[]>[] =>
  Object.entries(table).map(([name, abilities]) =>
    phrase`${word(name, name)} ${either(keywordCost, costByWords(name))}`((_, price, scope) =>
      abilities(price, printed(name, scope), scope),
    ),
  );

/** Keywords that are only a name. */
export const plain = (table: Record<string, (as: Printed, scope: Scope) => Ability[]>): Phrase<Ability[]>[] =>
  Object.entries(table).map(([name, abilities]) =>
    map(word(name, name), (_, scope) => abilities(printed(name, scope), scope)),
  );
