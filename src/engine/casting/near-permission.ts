import type { StaticEffect } from '../../model/continuous.js';
import type { Frame } from '../game/frame.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { placesOf } from '../query/select.js';
import { permanents } from '../query/traits.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { flawOf } from '../stack/misfit.js';
import { type ActiveOf, effectsOn } from './effects-on.js';
import { hasUsesLeft } from './permissions.js';
import { factsAgainst } from './unmet-condition.js';
import { namesOf, type Way } from './ways.js';

// A permission that a player may have counted on, and why it does not reach this card. Each sentence follows a space.

function onlyThis(game: Game, { frame: { source, ability } }: { frame: Frame }): string {
  return ` ${nameOf(game, source)} allows only this: ${inQuotes(spelt(game, ability?.text, source))}`;
}

function shortOf(game: Game, player: Player, card: GameObject, { effect, frame }: ActiveOf<'mayPlay'>): string {
  if (card.zone === 'library' && card.owner.library[0] !== card) return 'it is not on top';
  const unmet = [effect.cards, effect.spell].find((filter) => filter && !matches(game, card, filter, frame));
  if (unmet) return flawOf(game, card, unmet, frame) ?? '';
  return hasUsesLeft(game, { permit: effect, frame }, player) ? '' : 'that has been used this turn';
}

/** A card that a permanent has exiled may be playable only as that permanent's ability resolves. */
function throughExiler(game: Game, { exiledWith: source }: GameObject): string {
  const { abilities = [], controller } = source && !source.gone ? current(game, source) : {};
  const held = abilities.find(({ ability }) => /\bmay (?:play|cast) [^.]*\bexiled\b/.test(ability.text));
  return source && controller && held ? onlyThis(game, { frame: newFrame(source, controller, held.ability) }) : '';
}

/** One of the player's for cards in that zone, or one to cast this very card where it is a land. */
export function nearestPermission(game: Game, player: Player, card: GameObject): string {
  const all = activeEffects(game, 'mayPlay');
  const toCast = all.find(
    ({ effect, frame, lasting }) => lasting && effect.plays === 'spells' && matches(game, card, effect.cards, frame),
  );
  if (toCast && card.card?.whole.types.includes('Land')) {
    const { source, controller } = toCast.frame;
    return ` ${nameOf(game, source)} only lets ${controller.id} cast it, and a land is played and not cast (rule 305.9).`;
  }
  const near = all.find(
    ({ effect, frame, lasting }) =>
      !lasting &&
      frame.source !== card &&
      frame.controller === player &&
      placesOf(effect.cards).includes(card.zone) &&
      frame.ability?.text.includes(card.zone),
  );
  if (!near) return throughExiler(game, card);
  const short = shortOf(game, player, card, near);
  return `${onlyThis(game, near)}${short && ` ${nameOf(game, card)} is not covered: ${short}.`}`;
}

/** One of the player's to cast other spells as though they had flash, or a keyword that leaves the timing as it is. */
export function nearestFlash(game: Game, player: Player, way: Way): string {
  const near = effectsOn(game, 'timing', way.spell).find(
    ({ effect, frame, lasting }) =>
      !lasting && effect.timing === 'instant' && frame.controller === player && frame.ability?.text.includes('flash'),
  );
  if (near) return onlyThis(game, near);
  const keyword = namesOf(way).find(ruleOfKeyword);
  return keyword ? ` Casting it with ${keyword} does not change that.` : '';
}

const lowersCost = (effect: StaticEffect): boolean =>
  effect.kind === 'alternativeCost' ||
  (effect.kind === 'costChange' && effect.direction === 'less') ||
  (effect.kind === 'mayPlay' && effect.terms?.cost !== undefined);

/** Why such an effect leaves the spell's cost alone: nothing if it does not, and empty if that takes too many words. */
function whyNoLess(game: Game, spell: GameObject, effect: StaticEffect, frame: Frame): string | undefined {
  const { ability, controller } = frame;
  if (ability?.kind === 'static' && ability.condition && !holds(game, ability.condition, frame))
    return `its condition is not met${factsAgainst(game, ability.condition, frame).replace(':', ', as')}`;
  const filter =
    'of' in effect && (effect.kind === 'alternativeCost' || effect.kind === 'costChange') ? effect.of : undefined;
  if (filter && !matches(game, spell, filter, frame)) return flawOf(game, spell, filter, frame) ?? '';
  const limit = effect.kind === 'alternativeCost' || effect.kind === 'mayPlay' ? effect.limit : undefined;
  return hasUsesLeft(game, { permit: { plays: 'spells', limit }, frame }, controller)
    ? undefined
    : 'that has been used this turn';
}

/** One of the player's permanents that lowers or replaces the cost of other spells. */
export function nearestDiscount(game: Game, player: Player, spell: GameObject): string {
  for (const source of permanents(game)) {
    const { abilities, controller } = current(game, source);
    for (const { ability, grant } of controller === player ? abilities : []) {
      if (ability.kind !== 'static' || !ability.zones.includes('battlefield') || !/\bspell/.test(ability.text))
        continue;
      const frame = newFrame(source, player, ability, grant);
      const whys = ability.effects.filter(lowersCost).map((effect) => whyNoLess(game, spell, effect, frame));
      if (whys.length === 0 || whys.includes(undefined)) continue;
      const text = inQuotes(spelt(game, ability.text, source).replace(/\.$/, ''));
      return ` ${nameOf(game, source)} (${text}) does not apply to ${nameOf(game, spell)}${whys[0] ? `: ${whys[0]}` : ''}.`;
    }
  }
  return '';
}
