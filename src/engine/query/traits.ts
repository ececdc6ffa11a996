import type { KeywordAbility } from '../../model/ability.js';
import { subtypeSetOf } from '../../model/card-types.js';
import { type Frame, newFrame, underControlOf } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Entity, GameObject } from '../game/object.js';
import { activeEffects, current, mayHaveKeyword, permanentsWhere } from '../layers/index.js';
import { matches } from './filter.js';

/** Without those that are phased out (702.26b). */
export const permanents = (game: Game): GameObject[] => game.battlefield.filter((object) => !object.phasedOut);

export const permanentsWith = (game: Game, keyword: string): GameObject[] =>
  mayHaveKeyword(game, keyword) ? permanentsWhere(game, ({ keywords }) => keywords.includes(keyword)) : [];

/** It is still there to be acted on. */
export const isPresent = (entity: Entity): boolean =>
  entity.is === 'player' ? !entity.lost : !entity.gone && !entity.phasedOut;

export const isType = (game: Game, entity: Entity, type: string): boolean =>
  entity.is === 'object' && current(game, entity).types.includes(type);

export function hasSubtype(game: Game, entity: Entity, subtype: string): boolean {
  if (entity.is === 'player') return false;
  const { subtypes, everyCreatureType } = current(game, entity);
  return subtypes.includes(subtype) || (everyCreatureType && subtypeSetOf(subtype) === 'creature');
}

export const counterCount = (entity: Entity, kind: string): number => entity.counters.get(kind) ?? 0;

export function hasKeyword(game: Game, entity: Entity, keyword: string): boolean {
  if (entity.is === 'object') return current(game, entity).keywords.includes(keyword);
  return keywordAbilities(game, entity, keyword).length > 0;
}

export interface HeldKeyword {
  ability: KeywordAbility;
  /** In which its `quality` is read. */
  frame: Frame;
}

const isFromPlayers = ({ keyword, quality }: KeywordAbility): boolean =>
  keyword === 'protection' && quality?.kind === 'related' && quality.relation === 'controller';

/** Each instance of a built-in keyword that an object or a player has. */
export function keywordAbilities(game: Game, entity: Entity, keyword: string): HeldKeyword[] {
  const found: HeldKeyword[] = [];
  if (entity.is === 'player') {
    for (const { effect, frame } of activeEffects(game, 'playerKeyword')) {
      for (const ability of effect.abilities) {
        if (ability.kind !== 'keyword' || ability.keyword !== keyword) continue;
        if (matches(game, entity, effect.players, frame)) found.push({ ability, frame });
      }
    }
    return found;
  }
  const { abilities, keywords, controller } = current(game, entity);
  if (!keywords.includes(keyword)) return found;
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'keyword' || ability.keyword !== keyword) continue;
    // A granted quality such as "the chosen color" is the granting effect's.
    // Protection from "each of your opponents" is from those players, whoever controls the permanent later (702.16i).
    const you = grant && isFromPlayers(ability) ? grant.frame.controller : controller;
    found.push({ ability, frame: grant ? underControlOf(you, grant.frame) : newFrame(entity, you, ability) });
  }
  return found;
}

/** Whether it has the keyword against that source: with no quality, against everything. */
export function hasKeywordAgainst(game: Game, entity: Entity, keyword: string, source: GameObject): boolean {
  return keywordAbilities(game, entity, keyword).some(
    ({ ability, frame }) => !ability.quality || matches(game, source, ability.quality, frame),
  );
}

export const isProtectedFrom = (game: Game, entity: Entity, source: GameObject): boolean =>
  hasKeywordAgainst(game, entity, 'protection', source);
