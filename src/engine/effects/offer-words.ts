import type { Effect } from '../../model/effect.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { spelt } from '../game/names.js';
import { inPlainWords } from '../game/plain-words.js';

const POINTING = /\b(?:it|them|(?:that|those|the exiled|the revealed|target) [a-z]+)\b/;

/** What a "may" offers, with the names of what its words point to: "cast Grizzly Bears without paying its mana cost". */
export function offerWords(game: Game, player: Player, deed: string, effect: Effect, frame: Frame): string {
  if (!POINTING.test(deed) || game.run.replacing) return spelt(game, deed, frame.source);
  return inPlainWords(game, player === frame.controller ? deed.replaceAll('your', 'their') : deed, effect, frame);
}
