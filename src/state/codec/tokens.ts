import type { GameObject } from '../../engine/game/object.js';
import type { Characteristics } from '../../model/characteristics.js';
import { COLOR_NAMES } from '../../model/mana.js';
import { perNode } from '../../model/walk.js';
import { onlyMatch } from '../canonical/card-names.js';
import { LIMITS } from '../limits.js';
import type { Cards } from './cards.js';
import type { Listed, LoadedGame } from './loaded-game.js';
import { emblemOf, partialTokenOf, tokenOf, warnLeftOut } from './texts.js';

const COPY = /^(?:a )?(?:token )?(?:that's a )?copy of (.+)$/i;

type Identity = Pick<GameObject, 'card' | 'face' | 'made'>;

interface Read {
  identity: Identity;
  leftOut?: readonly string[];
}

function readToken({ game, cards }: LoadedGame, text: string, pointer: string): Read {
  const copied = COPY.exec(text)?.[1];
  if (copied !== undefined) {
    return {
      identity: { card: cards.named(copied, pointer), face: onlyMatch(cards.catalog, copied)?.face || undefined },
    };
  }
  const whole = tokenOf(cards, text, pointer, true);
  if (whole) return { identity: { made: whole } };
  // A token that is given only by a card's name has that card's characteristics (111.11).
  if (onlyMatch(cards.catalog, text)) return { identity: { card: cards.named(text, pointer) } };
  const partial = game.run.unsupported === 'ignore' ? partialTokenOf(cards, text, pointer) : undefined;
  return { identity: { made: partial?.made ?? tokenOf(cards, text, pointer, false) }, leftOut: partial?.leftOut };
}

/** A request may have thousands of one token, and a search loads them for each of its runs. */
const tokensRead = perNode((_: Cards) => new Map<string, Read>());

/** Gives a token or an emblem that was written by hand its characteristics. */
export function makeFromText(loaded: LoadedGame, { object, entry, pointer }: Listed): void {
  const { game, cards } = loaded;
  if (entry.emblem !== undefined) Object.assign(object, { made: emblemOf(loaded, entry.emblem, `${pointer}/emblem`) });
  if (entry.token === undefined) return;
  const known = tokensRead(cards);
  let read = known.get(entry.token);
  if (!read || (read.leftOut && game.run.unsupported === 'refuse'))
    read = readToken(loaded, entry.token, `${pointer}/token`);
  known.set(entry.token, read);
  for (const line of read.leftOut ?? []) warnLeftOut(game, 'token', line);
  Object.assign(object, read.identity);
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
