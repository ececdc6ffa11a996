import { builtInBody, builtInName } from '../../engine/game/built-in.js';
import type { Sticker } from '../../engine/game/stickers.js';
import type { Ability, TriggeredAbility } from '../../model/ability.js';
import type { Card, Characteristics, Dungeon, DungeonRoom } from '../../model/characteristics.js';
import { COLORS, MANA_TYPES, type ManaCost, type ManaSymbol } from '../../model/mana.js';
import { STICKER_KINDS } from '../../model/stickers.js';
import { originOf } from '../../oracle/index.js';
import { isRecord } from '../json.js';
import { type Check, count, flag, listOf, maybe, once, oneOf, recordOf, text, whole } from './checks.js';

// What the cards, abilities and stickers in `internal` must be like.

const words = listOf(text);
const manaType = oneOf(MANA_TYPES);

/** What the compiler or the rules made, and no record that looks like it. */
export function node<Node extends { kind: string }>(...kinds: Node['kind'][]): Check<Node> {
  const known: readonly unknown[] = kinds;
  return (value) =>
    isRecord(value) &&
    known.includes(value.kind) &&
    (originOf(value) !== undefined || builtInName(value) !== undefined || builtInBody(value.text) === Object(value));
}

export const ability = node<Ability>('keyword', 'static', 'triggered', 'activated', 'spell', 'unsupported');
export const triggered = node<TriggeredAbility>('triggered');

export const manaCost = recordOf<ManaCost>({
  generic: count,
  x: count,
  symbols: listOf(
    recordOf<ManaSymbol>({ types: listOf(manaType), generic: maybe(count), phyrexian: maybe(flag), snow: maybe(flag) }),
  ),
});

export const characteristics: Check<Characteristics> = once(
  recordOf<Characteristics>({
    name: text,
    manaCost: maybe(manaCost),
    colors: listOf(oneOf(COLORS)),
    supertypes: words,
    types: words,
    subtypes: words,
    abilities: listOf(ability),
    power: maybe(whole),
    toughness: maybe(whole),
    loyalty: maybe(whole),
    defense: maybe(whole),
    doors: maybe(listOf((value) => characteristics(value))),
    flipped: maybe((value) => characteristics(value)),
    back: maybe((value) => characteristics(value)),
    insetOf: maybe((value) => card(value)),
  }),
);

/** A card of the catalog, or the faces of a double-faced token. */
export const card: Check<Card> = once(
  recordOf<Card>(
    {
      name: text,
      layout: text,
      faces: listOf(characteristics),
      whole: characteristics,
      colorIdentity: listOf(oneOf(COLORS)),
      dungeon: maybe(
        recordOf<Dungeon>({
          rooms: listOf(recordOf<DungeonRoom>({ name: text, ability, exits: listOf(count) })),
          isGuarded: flag,
        }),
      ),
    },
    ({ faces }) => faces.length > 0,
  ),
);

export const sticker = recordOf<Sticker>({
  kind: oneOf(STICKER_KINDS),
  text,
  abilities: maybe(listOf(ability)),
  power: maybe(whole),
  toughness: maybe(whole),
  tickets: count,
});
