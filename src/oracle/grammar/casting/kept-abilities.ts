import type { Ability } from '../../../model/ability.js';
import { SELF, sequence, slot } from '../../../model/build.js';
import { SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter, Selector } from '../../../model/query.js';

// What a static ability gives to a spell for when it is a permanent, the permanent keeps (400.7b, 611.3d).

/** Keywords that also do something for a spell. */
const OF_SPELLS = ['flash', 'split second', 'deathtouch', 'lifelink', 'wither', 'infect'];

const isForPermanent = (ability: Ability): boolean =>
  ability.kind === 'keyword'
    ? !OF_SPELLS.includes(ability.keyword)
    : 'zones' in ability && ability.zones.length === 1 && ability.zones[0] === 'battlefield';

const isPrice = (ability: Ability): boolean =>
  ability.kind === 'static' && ability.effects.some(({ kind }) => kind === 'alternativeCost');

const isOfSpells = (filter: Filter): boolean =>
  filter.kind === 'and'
    ? filter.filters.some(isOfSpells)
    : filter.kind === 'in' && filter.places.every((place) => place === 'stack');

const forGood = (text: string, affected: Selector, abilities: Ability[]): Effect => ({
  kind: 'lasting',
  text,
  effects: [{ kind: 'modify', affected, changes: [{ kind: 'gain', abilities }] }],
  duration: { kind: 'forever' },
});

/** The same ability, whose alternative cost now brings that effect too. */
function bringing(ability: Ability, more: Effect): Ability {
  if (ability.kind !== 'static') return ability;
  const effects = ability.effects.map((effect) => {
    if (effect.kind !== 'alternativeCost') return effect;
    const { onCast } = effect.terms;
    return { ...effect, terms: { ...effect.terms, onCast: onCast ? sequence(onCast, more) : more } };
  });
  return { ...ability, effects };
}

/** The effect, with what it takes for the permanent to keep those abilities. */
export function withKeptAbilities(effect: StaticEffect, text: string): StaticEffect[] {
  if (effect.kind !== 'modify' || effect.affected.kind !== 'all') return [effect];
  const [change, ...others] = effect.changes;
  if (change?.kind !== 'gain') return [effect];
  const kept = change.abilities.filter(isForPermanent);
  if (kept.length === 0) return [effect];
  if (change.abilities.some(isPrice)) {
    const abilities = change.abilities.map((ability) => bringing(ability, forGood(text, SELF, kept)));
    return [{ ...effect, changes: [{ ...change, abilities }, ...others] }];
  }
  const of = effect.affected.filter;
  if (!isOfSpells(of)) return [effect];
  return [effect, { kind: 'nextSpell', of, every: true, onStack: forGood(text, slot(SPENT_ON), kept) }];
}
