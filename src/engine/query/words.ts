import {
  BASIC_LAND_TYPES,
  CARD_TYPES,
  isKnownSubtype,
  SUBTYPES,
  SUPERTYPES,
  subtypeSetOf,
} from '../../model/card-types.js';
import { flatMap, isList } from '../../model/lists.js';
import { COLORS, isColor, MANA_TYPES } from '../../model/mana.js';
import type { Amount, WordSet, Words } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { objectsOf } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { commanderWithin, furtherCommanders, type GameObject, isObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { couldProduce } from '../mana/could-produce.js';
import { remarkOnColorsOf } from '../reasons/on-alterations.js';
import { remarkOnSharedTypes } from '../reasons/why-fitting.js';
import { examineUnknown, isUnknown } from './filter.js';
import { linkedChoice } from './links.js';
import { select } from './select.js';

/** All the words of a set, where they can be listed. */
export const WORD_SETS: Record<WordSet, readonly string[] | undefined> = {
  color: COLORS,
  supertype: SUPERTYPES,
  type: CARD_TYPES,
  creatureType: SUBTYPES.creature,
  landType: SUBTYPES.land,
  basicLandType: [...BASIC_LAND_TYPES.keys()],
  subtype: undefined,
  keyword: undefined,
  name: undefined,
};

function belongsTo(set: WordSet, word: string): boolean {
  if (set === 'subtype') return isKnownSubtype(word);
  return WORD_SETS[set]?.includes(word) ?? !isColor(word);
}

export function wordsOfObject(game: Game, object: GameObject, set: WordSet): readonly string[] {
  const now = current(game, object);
  switch (set) {
    case 'name':
      return now.name ? now.name.split(' // ') : [];
    case 'color':
      if (game.run.resolving && !game.run.board?.busy) remarkOnColorsOf(game, object);
      return now.colors;
    case 'supertype':
      return now.supertypes;
    case 'type':
      return now.types;
    case 'keyword':
      return now.keywords;
    case 'subtype':
      return now.everyCreatureType ? [...now.subtypes, ...SUBTYPES.creature] : now.subtypes;
    case 'creatureType':
      return now.everyCreatureType ? SUBTYPES.creature : now.subtypes.filter((it) => subtypeSetOf(it) === 'creature');
    case 'landType':
    case 'basicLandType':
      return now.subtypes.filter((subtype) => belongsTo(set, subtype));
  }
}

export const commandersOf = (game: Game, player: Player): GameObject[] =>
  objectsOf(game, true).filter(({ owner, commanderCasts }) => owner === player && commanderCasts !== undefined);

const readsIdentity = (amount: Amount): boolean =>
  someNode(amount, (node) => 'kind' in node && node.kind === 'commanderIdentity');

/** With no commander there is no color identity, and a cost that counts its colors cannot be paid (903.4f). */
export const isUndefinedFor = (game: Game, amount: Amount, player: Player): boolean =>
  readsIdentity(amount) && commandersOf(game, player).length === 0;

function commanderIdentity(game: Game, player: Player): string[] {
  const commanders = commandersOf(game, player).flatMap((one) => [
    commanderWithin(one) ?? one,
    ...furtherCommanders(one),
  ]);
  return COLORS.filter((color) => commanders.some(({ card }) => card?.colorIdentity.includes(color)));
}

/** The slot in which a lasting effect keeps what had been chosen for its source when it began. */
export const CHOSEN = 'chosen';

const chosenIn = (game: Game, frame: Frame): Binding | undefined =>
  frame.slots.get(CHOSEN) ?? linkedChoice(game, frame);

export function wordsOf(game: Game, words: Words, frame: Frame): readonly string[] {
  if (isList(words)) return words;
  switch (words.kind) {
    case 'chosen': {
      const chosen = chosenIn(game, frame) ?? (frame.grant && chosenIn(game, frame.grant.frame));
      return chosen?.words?.filter((word) => words.set === 'option' || belongsTo(words.set, word)) ?? [];
    }
    case 'slot':
      return (frame.slots.get(words.slot) ?? frame.grant?.frame.slots.get(words.slot))?.words ?? [];
    case 'of': {
      const objects = select(game, words.what, frame).filter(isObject);
      for (const object of objects) if (isUnknown(object)) examineUnknown(game, object);
      if (words.set === 'type' && objects[0] && !objects[1]) remarkOnSharedTypes(game, objects[0]);
      return [...new Set(flatMap(objects, (object) => wordsOfObject(game, object, words.set)))];
    }
    case 'printedTypes':
      return select(game, words.what, frame).flatMap((it) => (isObject(it) && it.card?.whole.types) || []);
    case 'couldProduce': {
      const sources = select(game, words.what, frame).filter(isObject);
      const types = new Set(sources.flatMap((source) => couldProduce(game, source)));
      return (words.coloredOnly ? COLORS : MANA_TYPES).filter((type) => types.has(type));
    }
    case 'commanderIdentity':
      return commanderIdentity(game, frame.controller);
  }
}
