import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { placesOf } from '../query/select.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { flawOf } from '../stack/misfit.js';
import { type ActiveOf, effectsOn } from './effects-on.js';
import { hasUsesLeft } from './permissions.js';
import { namesOf, type Way } from './ways.js';

// A permission that a player may have counted on, and why it does not reach this card. Each sentence follows a space.

function onlyThis(game: Game, { frame: { source, ability } }: ActiveOf<'mayPlay' | 'timing'>): string {
  return ` ${nameOf(game, source)} allows only this: ${inQuotes(spelt(game, ability?.text, source))}`;
}

function shortOf(game: Game, player: Player, card: GameObject, { effect, frame }: ActiveOf<'mayPlay'>): string {
  if (card.zone === 'library' && card.owner.library[0] !== card) return 'it is not on top';
  const unmet = [effect.cards, effect.spell].find((filter) => filter && !matches(game, card, filter, frame));
  if (unmet) return flawOf(game, card, unmet, frame) ?? '';
  return hasUsesLeft(game, { permit: effect, frame }, player) ? '' : 'that has been used this turn';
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
  if (!near) return '';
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
