import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import type { Change, Modification } from '../../model/continuous.js';
import { isAbilityOfKind } from '../casting/ability-kinds.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { isObject, isPlayer } from '../game/object.js';
import { amountOf } from '../query/amount.js';
import { select, selectObjects } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { current } from './board.js';
import { copiedValues } from './copy.js';
import { faceOf } from './printed.js';
import { exchangedTexts } from './text.js';

/** What one change came to when its effect began (611.2c-d). */
export interface Fixed {
  power?: number;
  toughness?: number;
  words?: readonly string[];
  player?: Player;
  copied?: Characteristics;
  abilities?: Ability[];
  /** The rules text that each object gets. */
  texts?: Map<GameObject, Ability[]>;
}

/** What a change comes to now. */
export function fixChange(game: Game, change: Change, frame: Frame): Fixed {
  switch (change.kind) {
    case 'copy': {
      const original = select(game, change.of, frame).find(isObject);
      return { copied: original && copiedValues(game, original, change.except, frame) };
    }
    case 'control':
      return { player: select(game, change.player, frame).find(isPlayer) };
    case 'set':
    case 'add':
    case 'remove':
      return { words: wordsOf(game, change.words, frame) };
    case 'replaceWord':
      return { words: [...wordsOf(game, change.from, frame), ...wordsOf(game, change.to, frame)] };
    case 'exchangeText':
      return { texts: exchangedTexts(game, selectObjects(game, change.of, frame)) };
    case 'fullText': {
      const card = select(game, change.of, frame).find(isObject);
      return { copied: card && faceOf(card) };
    }
    case 'loseThis':
    case 'gainThis':
      if ('others' in change) {
        const { abilities } = current(game, frame.source).copiable;
        return { abilities: abilities.filter((ability) => ability !== frame.ability) };
      }
      return { abilities: frame.ability ? [frame.ability] : [] };
    case 'gainFrom': {
      const holders = select(game, change.of, frame).filter(isObject);
      if (change.stickers)
        return {
          abilities: holders.flatMap(({ stickers = [] }) => stickers.flatMap((it) => it.sticker.abilities ?? [])),
        };
      const held = holders.flatMap((object) => current(game, object).abilities);
      return {
        abilities: held
          .map(({ ability }) => ability)
          .filter((ability) =>
            change.keyword ? isAbilityOfKind(ability, change.keyword) : ability.kind === 'activated',
          ),
      };
    }
    case 'basePT':
    case 'boost':
      return {
        power: change.power === undefined ? undefined : amountOf(game, change.power, frame),
        toughness: change.toughness === undefined ? undefined : amountOf(game, change.toughness, frame),
      };
    default:
      return {};
  }
}

/** One entry for each of the modification's changes. */
export function fixChanges(game: Game, modification: Modification, frame: Frame): Fixed[] {
  return modification.changes.map((change) => fixChange(game, change, frame));
}
