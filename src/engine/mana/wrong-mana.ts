import { COLOR_NAMES, formatMana, isColor, MANA_TYPES, type ManaType } from '../../model/mana.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { inQuotes, listWords, nameOf, spelt } from '../game/names.js';

/** Why an answer that names a type of mana does not fit a source that offers these. */
export function whyNotThatMana(
  game: Game,
  { source, ability }: Frame,
  offered: readonly ManaType[],
  named: string,
): string | undefined {
  const word = named.replace(/[{}]/g, '').toLowerCase();
  const type = MANA_TYPES.find((it) => [it.toLowerCase(), isColor(it) ? COLOR_NAMES[it] : 'colorless'].includes(word));
  if (!type || offered.includes(type)) return undefined;
  const types = listWords(
    [...new Set(offered)].map((it) => formatMana([it])),
    'or',
  );
  const text = spelt(game, ability?.text, source).replace(/\.(?: .*|$)/s, '');
  return `${nameOf(game, source)} can make ${types ? `only ${types}` : 'no mana'}${text && ` (${inQuotes(text)})`}.`;
}
