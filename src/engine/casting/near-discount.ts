import type { StaticAbility } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf, quotation } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { permanents } from '../query/traits.js';
import { flawOf } from '../stack/misfit.js';
import { isOutOfTurn, whyNotNow } from './near-permission.js';
import { dependsOnTargets } from './total-cost.js';
import { factsAgainst } from './unmet-condition.js';

// A lower cost that a player may have counted on, and why a spell or an ability does not have it.

const PAYING = new Set<unknown>(['affinity', 'convoke', 'delve', 'improvise']);

function coveredBy(effect: StaticEffect): Filter | undefined {
  if (effect.kind === 'modify') return effect.affected.kind === 'all' ? effect.affected.filter : undefined;
  return effect.kind === 'alternativeCost' || effect.kind === 'costChange' || effect.kind === 'additionalCost'
    ? effect.of
    : undefined;
}

const lowersCost = (effect: StaticEffect): boolean =>
  (effect.kind === 'modify' && someNode(effect.changes, (node) => 'keyword' in node && PAYING.has(node.keyword))) ||
  effect.kind === 'alternativeCost' ||
  (effect.kind === 'costChange' && effect.direction === 'less') ||
  (effect.kind === 'additionalCost' && effect.cost.lessMana !== undefined) ||
  (effect.kind === 'mayPlay' && effect.terms?.cost !== undefined);

/** Its effects that lower a cost, with those of an ability that it gives its own object, as a Class's level does. */
const discountsOf = ({ effects }: StaticAbility): StaticEffect[] =>
  effects.flatMap((effect) =>
    effect.kind === 'modify' && effect.affected.kind === 'self'
      ? effect.changes
          .flatMap((change) => (change.kind === 'gain' ? change.abilities : []))
          .flatMap((given) => (given.kind === 'static' ? discountsOf(given) : []))
      : [effect].filter(lowersCost),
  );

/** An ability is covered or not by what its source is. */
function flawOfAbility(game: Game, source: GameObject, filter: Filter, frame: Frame): string | undefined {
  const [asked] = (filter.kind === 'and' ? filter.filters : [filter]).flatMap((part) =>
    part.kind === 'related' && part.relation === 'source' ? [part.filter] : [],
  );
  const flaw = asked && !matches(game, source, asked, frame) ? flawOf(game, source, asked, frame) : undefined;
  return flaw?.replace(/^it /, `${nameOf(game, source)} `);
}

/** Why such an effect leaves the cost alone: nothing if it does not, and empty if that takes too many words. */
function whyNoLess(game: Game, on: GameObject, effect: StaticEffect, frame: Frame): string | undefined {
  const { ability, controller } = frame;
  if (ability?.kind === 'static' && ability.condition && !holds(game, ability.condition, frame))
    return `its condition is not met${factsAgainst(game, ability.condition, frame).replace(':', ', as')}`;
  if (isOutOfTurn(game, controller, frame)) return `it is not ${controller.id}'s turn`;
  const filter = coveredBy(effect);
  if (filter && !matches(game, on, filter, frame)) {
    const source = on.kind === 'ability' && on.item?.frame.source;
    if (source) return flawOfAbility(game, source, filter, frame) ?? '';
    // The targets are not known if it was refused before they were chosen.
    if (frame.source === on && dependsOnTargets(filter) && !on.item?.parts.length) return undefined;
    const flaw = flawOf(game, on, filter, frame) ?? '';
    // "From anywhere other than your hand" is met by another zone, or by another owner.
    const isOfPlace = flaw.endsWith(' owns it') && on.cast?.from === 'hand' && ability?.text.includes('your hand');
    return isOfPlace ? `it is cast from ${on.owner.id}'s hand` : flaw;
  }
  return effect.kind === 'alternativeCost' || effect.kind === 'mayPlay'
    ? whyNotNow(game, controller, effect, frame)
    : undefined;
}

/** A sentence, after a space, on the spell's own reduction, or else on that of one of the player's permanents. */
export function nearestDiscount(game: Game, player: Player, on: GameObject): string {
  const isAbility = on.kind === 'ability';
  const topic = isAbility ? /\bto activate\b/ : /\bspell/i;
  for (const source of isAbility ? permanents(game) : [on, ...permanents(game)]) {
    const { abilities, controller } = current(game, source);
    const isOwn = source === on;
    for (const { ability, grant } of controller === player ? abilities : []) {
      if (ability.kind !== 'static' || !ability.zones.includes(source.zone) || !topic.test(ability.text)) continue;
      const frame = newFrame(source, player, ability, grant);
      // Its own alternative costs are other ways to cast it.
      const discounts = discountsOf(ability).filter(({ kind }) => !isOwn || kind === 'costChange');
      const whys = discounts.map((effect) => whyNoLess(game, on, effect, frame));
      if (whys.length === 0 || whys.includes(undefined)) continue;
      const text = quotation(game, ability.text, source);
      const why = whys[0] ? `: ${whys[0]}` : '';
      return isOwn
        ? ` Its own reduction (${text}) does not apply${why}.`
        : ` ${nameOf(game, source)} (${text}) does not apply to ${nameOf(game, on)}${why}.`;
    }
  }
  return '';
}
