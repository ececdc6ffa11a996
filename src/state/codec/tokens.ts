import type { GameObject } from '../../engine/game/object.js';
import type { Characteristics } from '../../model/characteristics.js';
import { COLOR_NAMES } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import { onlyMatch } from '../canonical/card-names.js';
import { LIMITS } from '../limits.js';
import type { Cards } from './cards.js';
import type { Listed } from './loaded-game.js';
import { emblemOf, tokenOf } from './texts.js';

const COPY = /^(?:a )?(?:token )?(?:that's a )?copy of (.+)$/i;

type Identity = Pick<GameObject, 'card' | 'face' | 'made'>;

function readToken(cards: Cards, text: string, pointer: string): Identity {
  const copied = COPY.exec(text)?.[1];
  if (copied !== undefined)
    return { card: cards.named(copied, pointer), face: onlyMatch(cards.catalog, copied)?.face || undefined };
  // The catalog is read only for a text that describes no token.
  const made =
    tokenOf(cards, text, pointer, true) ?? tokenOf(cards, text, pointer, onlyMatch(cards.catalog, text) !== undefined);
  // A token that is given only by a card's name has that card's characteristics (111.11).
  return made ? { made } : { card: cards.named(text, pointer) };
}

/** A request may have thousands of one token, and a search loads them for each of its runs. */
const tokensRead = perNode((_: Cards) => new Map<string, Identity>());

/** Gives a token or an emblem that was written by hand its characteristics. */
export function makeFromText(cards: Cards, { object, entry, pointer }: Listed): void {
  if (entry.emblem !== undefined) Object.assign(object, { made: emblemOf(cards, entry.emblem, `${pointer}/emblem`) });
  if (entry.token === undefined) return;
  const known = tokensRead(cards);
  const identity = known.get(entry.token) ?? readToken(cards, entry.token, `${pointer}/token`);
  known.set(entry.token, identity);
  Object.assign(object, identity);
}

const describe = perNode((made: Characteristics): string => {
  const { name, power, toughness, colors, supertypes, types, subtypes, abilities } = made;
  const hasOwnName = name !== '' && name.replace(/ Token$/, '') !== subtypes.join(' ');
  if (!hasOwnName && !types.includes('Creature') && subtypes.length === 1) return subtypes.join('');
  const texts = [
    ...new Set(
      abilities.map(({ text, keyword }) => (keyword ? text.toLowerCase() : `"${text.replaceAll('~', 'this token')}"`)),
    ),
  ];
  const words = [
    power === undefined ? '' : `${power}/${toughness}`,
    colors.map((color) => COLOR_NAMES[color]).join(' and ') || 'colorless',
    supertypes.join(' ').toLowerCase(),
    subtypes.join(' '),
    types.join(' ').toLowerCase(),
    'token',
    hasOwnName ? `named ${name}` : '',
    texts.length > 0 ? `with ${texts.join(' and ')}` : '',
  ];
  return words.filter(Boolean).join(' ').slice(0, LIMITS.textLength.max);
});

/** A token in the words that would create it. */
export function describeToken({ made, card, face }: GameObject): string {
  const printed = card?.faces[face ?? 0];
  if (printed && (!made || made.name === printed.name)) return `copy of ${printed.name}`;
  if (!made) return 'token';
  return made.manaCost ? `copy of ${made.name}` : describe(made);
}

export function describeEmblem({ made }: GameObject): string {
  const texts = new Set(made?.abilities.map(({ text }) => text));
  return [...texts].join('\n').slice(0, LIMITS.textLength.max) || 'emblem';
}
