import type { Effect } from '../../model/effect.js';
import { someEffect } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf, nameSeen, spelt } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { selectLive } from '../query/select.js';

const POINTING =
  /^(cast|play|put|exile|return|sacrifice|copy) (?:it|(?:that|the exiled|the revealed) (?:card|creature|spell|permanent))\b(?!')/;

/**
 * An option's text as words to follow "chooses to". After "unless that player", the card's verbs are in another form,
 * and a second "may" is a question of its own.
 */
export const deedOf = (text: string): string =>
  text
    .replace(/(?<=^| or )(pay|sacrifice|discard|exile|return|reveal|put|mill|tap)s\b/g, '$1')
    .replace(/^has /, 'have ')
    .replace(/ and may choose (?:a )?new targets? for th(?:e|at) copy(?: they control)?/, '');

/** What a "may" offers, with the name of the card that it is about: "cast Grizzly Bears without paying its mana cost". */
export function offerWords(game: Game, player: Player, deed: string, effect: Effect, frame: Frame): string {
  const words = spelt(game, deed, frame.source);
  if (!POINTING.test(words)) return words;
  let meant: Entity[] = [];
  someEffect(effect, (part) => {
    const what = 'what' in part ? part.what : undefined;
    if (typeof what === 'object' && ['self', 'slot', 'related'].includes(what.kind))
      meant = selectLive(game, what, frame);
    return what !== undefined;
  });
  const [only, other] = meant;
  if (only?.is !== 'object' || other || (isHiddenZone(only.zone) && !only.seenBy?.includes(player))) return words;
  const name = only.faceDown ? nameSeen(only, player) : nameOf(game, only);
  return name ? words.replace(POINTING, (_, verb) => `${verb} ${name}`) : words;
}
