import type { Game } from './game.js';
import { spelt } from './names.js';
import type { GameObject, Held } from './object.js';

const fold = (text: string): string =>
  text.toLowerCase().replace(/[−–—]/g, '-').replaceAll('’', "'").replace(/\s+/g, '');

const SELF_WORDS =
  /\bthis (?:creature|artifact|enchantment|land|planeswalker|permanent|card|token|equipment|aura|vehicle)\b|\bCARDNAME\b/gi;

/** Without what people leave out, and what newer printings have changed. */
const foldLoosely = (text: string): string =>
  fold(text.replace(SELF_WORDS, '~').replace(/(?<=enters) the battlefield|[{}]/gi, ''));

/** "-1" is the start of "-1: Draw a card", and not of "-10: …". */
const begins = (text: string, start: string): boolean =>
  text.startsWith(start) && !(/\d$/.test(start) && /^\d/.test(text.slice(start.length)));

/** Those of an object's abilities that a request's `ability` can mean by the start of the text. */
export function abilitiesStartingWith<Item extends Held>(
  game: Game,
  source: GameObject,
  abilities: readonly Item[],
  typed: string,
): Item[] {
  // A word and a dash before the cost only label the ability (207.2c).
  const unlabelled = typed.replace(/^[^:{]*? — (?=\S)/, '').replace(/^\[([^\]]+)\]/, '$1');
  // A card may call itself by the first words of its name (201.5c).
  const words = (source.card?.faces ?? []).map(({ name }) => name.split(/,? /));
  const shortNames = words.flatMap((name) => name.map((_, last) => name.slice(0, last + 1).join(' ')));
  const spellings = [typed, unlabelled, ...shortNames.map((name) => unlabelled.replaceAll(name, '~'))];
  const matching = (plain: (text: string) => string): Item[] => {
    const starts = spellings.map(plain);
    return abilities.filter(({ ability: { text, keyword } }) =>
      [text, spelt(game, text, source), text.replace(/^[^:{]*? — /, ''), keyword ?? ''].some((said) =>
        starts.some((start) => begins(plain(said), start)),
      ),
    );
  };
  const exact = matching(fold);
  return exact.length > 0 ? exact : matching(foldLoosely);
}
