import type { Ability } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { Filter } from '../../model/query.js';
import type { Frame } from '../game/frame.js';
import { newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { flawOf } from '../stack/misfit.js';
import { isManaAbility } from './ability-kinds.js';

// An effect that a player may have counted on for mana or for a keyword, and why it leaves an object out.

/** What the effect covers, if it gives such an ability to all that fit a description. */
function givenTo(effect: StaticEffect | undefined, isWanted: (ability: Ability) => boolean): Filter | undefined {
  if (effect?.kind !== 'modify' || effect.affected.kind !== 'all') return undefined;
  const gives = effect.changes.some((change) => change.kind === 'gain' && change.abilities.some(isWanted));
  return gives ? effect.affected.filter : undefined;
}

function leftOut(game: Game, object: GameObject, filter: Filter, frame: Frame): string | undefined {
  const flaw = !matches(game, object, filter, frame) && flawOf(game, object, filter, frame);
  if (!flaw) return undefined;
  const text = spelt(game, frame.ability?.text, frame.source).replace(/\.("?)\.?$/, '$1');
  return `${nameOf(game, frame.source)} (${inQuotes(text)}) does not apply to ${nameOf(game, object)}: ${flaw}.`;
}

const makesMana = (ability: Ability): boolean => ability.kind === 'activated' && isManaAbility(ability);

const hasTypesOf = (game: Game, object: GameObject, filter: Filter, frame: Frame): boolean =>
  filter.kind === 'and' &&
  filter.filters.every((part) => part.kind !== 'has' || part.quality !== 'type' || matches(game, object, part, frame));

/** One of these permanents gives mana abilities, but not to another of the right type. */
export function withheldMana(game: Game, player: Player, own: readonly GameObject[]): string | undefined {
  for (const source of own) {
    for (const { ability, grant } of current(game, source).abilities) {
      const [filter] = ability.kind === 'static' ? ability.effects.flatMap((it) => givenTo(it, makesMana) ?? []) : [];
      if (!filter) continue;
      const frame = newFrame(source, player, ability, grant);
      const others = [...own.filter((it) => it !== source), source];
      const near = others.find(
        (it) => !it.tapped && hasTypesOf(game, it, filter, frame) && !matches(game, it, filter, frame),
      );
      if (near) return leftOut(game, near, filter, frame);
    }
  }
  return undefined;
}

/** A sentence, after a space, on an effect that untaps others of the player's permanents in this player's turn. */
export function notUntapped(game: Game, player: Player, tapped: GameObject): string {
  const untappers = activeEffects(game, 'rule').filter(
    ({ effect, frame }) => effect.rule === 'untapWithOthers' && frame.controller === player,
  );
  const whys = untappers.map(({ effect, frame }) => leftOut(game, tapped, effect.affected, frame));
  return game.turn.active !== player && whys.length > 0 && whys.every(Boolean) ? ` ${whys[0]}` : '';
}

/** A sentence, after a space, on a resolved effect that would give the card this keyword if it began now (611.2c). */
export function cameTooLate(game: Game, card: GameObject, keyword: string | undefined): string {
  const isMeant = (ability: Ability): boolean =>
    keyword
      ? ability.keyword === keyword
      : ability.kind === 'static' && ability.effects.some(({ kind }) => kind === 'mayPlay');
  const missed = game.lasting.find(({ node, index, frame, affected }) => {
    const filter = givenTo(node.effects[index], isMeant);
    return filter && !affected?.includes(card) && matches(game, card, filter, frame);
  });
  return missed
    ? ` ${nameOf(game, missed.frame.source)} affects only the cards that were there as it resolved, and ${nameOf(game, card)} came later (rule 611.2c).`
    : '';
}
