import type { StaticEffect } from '../../model/continuous.js';
import type { Filter } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { capitalised, inQuotes, nameOf, quotation, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { unlockedOf } from '../layers/doors.js';
import { activeEffects, current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { placesOf } from '../query/select.js';
import { permanents } from '../query/traits.js';
import { ruleOfKeyword } from '../reasons/keyword-rules.js';
import { flawOf } from '../stack/misfit.js';
import { type ActiveOf, effectsOn } from './effects-on.js';
import { hasUsesLeft } from './permissions.js';
import type { Obstacle } from './proposal.js';
import { notSorceryTime } from './timing.js';
import { factsAgainst } from './unmet-condition.js';
import { namesOf, type Way } from './ways.js';

// A permission that a player may have counted on, and why it does not reach this card. Each sentence follows a space.

function onlyThis(game: Game, { frame: { source, ability } }: { frame: Frame }): string {
  return ` ${nameOf(game, source)} allows only this: ${inQuotes(spelt(game, ability?.text, source))}`;
}

const unmetBy = (
  game: Game,
  card: GameObject,
  { effect, frame }: Pick<ActiveOf<'mayPlay'>, 'effect' | 'frame'>,
): Filter | undefined => [effect.cards, effect.spell].find((filter) => filter && !matches(game, card, filter, frame));

export const isOutOfTurn = (game: Game, player: Player, { ability }: Frame): boolean =>
  !isActive(game, player) && /\bduring (?:each of )?your turns?\b/i.test(ability?.text ?? '');

/** Why a permission that covers a card cannot be used now, if it cannot. */
export function whyNotNow(
  game: Game,
  player: Player,
  effect: ActiveOf<'mayPlay' | 'alternativeCost'>['effect'],
  frame: Frame,
): string | undefined {
  return hasUsesLeft(game, { permit: { plays: 'spells', limit: effect.limit }, frame }, player)
    ? undefined
    : 'that has been used this turn';
}

function shortOf(game: Game, player: Player, card: GameObject, near: ActiveOf<'mayPlay'>): string | undefined {
  if (card.zone === 'library' && card.owner.library[0] !== card) return 'it is not on top';
  const unmet = unmetBy(game, card, near);
  return unmet ? flawOf(game, card, unmet, near.frame) : whyNotNow(game, player, near.effect, near.frame);
}

/** A card that a permanent has exiled may be playable only as that permanent's ability resolves. */
function throughExiler(game: Game, player: Player, { exiledWith: source }: GameObject): string {
  const { abilities = [], controller } = source && !source.gone ? current(game, source) : {};
  const held = abilities.find(({ ability }) =>
    /\bmay (?:play|cast) (?:[^.]*\bexiled|that card|those cards|it|them)\b/.test(ability.text),
  );
  if (source && controller && controller !== player && held && /\byou may (?:play|cast)\b/i.test(held.ability.text))
    return ` ${nameOf(game, source)} exiled it, and allows that only to ${controller.id}.`;
  return source && controller && held ? onlyThis(game, { frame: newFrame(source, controller, held.ability) }) : '';
}

/** A Room of the player's whose locked half would let lands be played from where the card is (709.5). */
function behindLockedDoor(game: Game, player: Player, { card, zone }: GameObject): string {
  const givesIt = (effect: StaticEffect): boolean =>
    effect.kind === 'mayPlay' && effect.plays !== 'spells' && placesOf(effect.cards).includes(zone);
  for (const room of card?.whole.types.includes('Land') ? permanents(game) : []) {
    const door = room.card?.whole.doors?.find(
      ({ abilities }, half) =>
        !(unlockedOf(room) & (1 << half)) && abilities.some((it) => it.kind === 'static' && it.effects.some(givesIt)),
    );
    if (door && current(game, room).controller === player)
      return ` ${door.name} is locked, so it has no rules text (rule 709.5).`;
  }
  return '';
}

/** A permanent of the player's that would allow it, if the condition of its ability were met. */
function dormantPermission(game: Game, player: Player, card: GameObject, useless: 'spells' | 'lands'): string {
  for (const source of permanents(game)) {
    const { abilities, controller } = current(game, source);
    for (const { ability, grant } of controller === player ? abilities : []) {
      if (ability.kind !== 'static' || !ability.condition || !ability.zones.includes('battlefield')) continue;
      const frame = newFrame(source, player, ability, grant);
      const covers = (effect: StaticEffect): boolean =>
        effect.kind === 'mayPlay' &&
        effect.plays !== useless &&
        placesOf(effect.cards).includes(card.zone) &&
        !unmetBy(game, card, { effect, frame });
      if (!ability.effects.some(covers) || holds(game, ability.condition, frame)) continue;
      const text = quotation(game, ability.text, source);
      return ` ${nameOf(game, source)} says ${text}, and that condition is not met${factsAgainst(game, ability.condition, frame)}.`;
    }
  }
  return '';
}

/** One of the player's for cards in that zone, or one to cast this very card where it is a land. */
export function nearestPermission(game: Game, player: Player, card: GameObject): string {
  const locked = behindLockedDoor(game, player, card);
  if (locked) return locked;
  const all = activeEffects(game, 'mayPlay');
  const toCast = all.find(
    ({ effect, frame, lasting }) => lasting && effect.plays === 'spells' && matches(game, card, effect.cards, frame),
  );
  if (toCast && card.card?.whole.types.includes('Land')) {
    const { source, controller } = toCast.frame;
    return ` ${capitalised(nameOf(game, source))} only lets ${controller.id} cast it, and a land is played and not cast (rule 305.9).`;
  }
  const nears = all.filter(
    ({ effect, frame, lasting }) =>
      !lasting &&
      frame.source.zone !== card.zone &&
      frame.controller === player &&
      placesOf(effect.cards).includes(card.zone) &&
      frame.ability?.text.includes(card.zone),
  );
  const useless = card.card?.whole.types.includes('Land') ? 'spells' : 'lands';
  const covering = nears.find((it) => it.effect.plays !== useless && !unmetBy(game, card, it));
  const dormant = !covering && dormantPermission(game, player, card, useless);
  if (dormant) return dormant;
  const near = covering ?? nears[0];
  if (!near) return throughExiler(game, player, card);
  const [giver, name] = [near.frame.source, card].map((it) => nameOf(game, it));
  if (isOutOfTurn(game, player, near.frame)) return ` What ${giver} allows is only for ${player.id}'s own turns.`;
  const short = shortOf(game, player, card, near);
  // "Only this" would be untrue of a card that has another permission, whose condition is not met now.
  const hasMore = current(game, near.frame.source).abilities.some(
    ({ ability }) =>
      ability.kind === 'static' &&
      ability.condition &&
      ability.text !== near.frame.ability?.text &&
      ability.effects.some(({ kind }) => kind === 'mayPlay'),
  );
  // One sentence of a card may stand for a permission for each type, with words that the card does not print.
  if (
    hasMore ||
    new Set(nears.flatMap(({ frame }) => (frame.source === near.frame.source ? frame.ability?.text : []))).size > 1
  )
    return covering
      ? ` ${giver} would allow it, but ${short ?? 'not now'}.`
      : ` What ${giver} allows does not cover ${name}.`;
  return `${onlyThis(game, near)}${short ? ` ${name} is not covered: ${short}.` : ''}`;
}

/** One of the player's to cast other spells as though they had flash, or a keyword that leaves the timing as it is. */
export function nearestFlash(game: Game, player: Player, way: Way, { rule }: Obstacle): string {
  if (namesOf(way).includes('plot') && notSorceryTime(game, player))
    return ' That holds for any plotted card, even an instant (rule 702.170d).';
  if (rule !== '117.1a') return '';
  const near = effectsOn(game, 'timing', way.spell).find(
    ({ effect, frame, lasting }) =>
      !lasting && effect.timing === 'instant' && frame.controller === player && frame.ability?.text.includes('flash'),
  );
  if (near) return onlyThis(game, near);
  const keyword = namesOf(way).find(ruleOfKeyword);
  if (keyword) return ` Casting it with ${keyword} does not change that (rule ${ruleOfKeyword(keyword)}).`;
  const giver = way.leaves.findLast(({ frame }) => frame && frame.source.id !== way.card.id)?.frame?.source;
  return giver ? ` What ${nameOf(game, giver)} allows does not change that (rule 601.3).` : '';
}
