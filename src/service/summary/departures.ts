import type { Game } from '../../engine/game/game.js';
import { inQuotes, withoutStop } from '../../engine/game/names.js';
import { current } from '../../engine/layers/index.js';
import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import { distinct, flatMap } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Setting } from './beats.js';
import type { Passage } from './passages.js';
import type { Point } from './points.js';
import type { Scene } from './scenes.js';
import { glossPoint } from './wording.js';

// A static ability stops working when its permanent leaves (604.2). No event says so, and what follows may rest on it.

const LONGEST_QUOTE = 130;

/** What speaks of its own permanent, or of the one that it is attached to, has plainly gone with it. */
const OF_ITS_OWN = /[~:]|\bthis (?!turn\b)|\b(?:enchanted|equipped|fortified) /i;

const isOfOthers = (ability: Ability): boolean =>
  ability.kind === 'static' &&
  !ability.keyword &&
  ability.zones.length === 1 &&
  ability.zones[0] === 'battlefield' &&
  ability.text.length <= LONGEST_QUOTE &&
  !OF_ITS_OWN.test(ability.text);

function faceOf(game: Game, { log, cardOf }: Setting, left: WireEvent): Characteristics | undefined {
  const face = cardOf(left.object)?.card?.faces[0];
  // The log would give another name for a copy, a back face or a face-down permanent.
  if (!face?.abilities.some(isOfOthers) || !left.text.includes(face.name)) return undefined;
  const isBack = log.some(({ seq, text, to }) => seq > left.seq && to === 'battlefield' && text.includes(face.name));
  const isEmptied = log.some(({ text }) => text.startsWith(`${face.name} loses all abilities`));
  return isBack || isEmptied || game.battlefield.some((it) => current(game, it).name === face.name) ? undefined : face;
}

function wordsOf({ name, abilities }: Characteristics): string {
  const [text, another] = distinct(abilities.filter(isOfOthers).map((it) => it.text));
  const quote = text && !another && inQuotes(withoutStop(text));
  return `With ${name} gone, ${quote ? `${quote} no longer applies` : 'its static abilities no longer apply'}`;
}

/** The permanent that leaves first and by itself. Its abilities would still apply to any that left with it (603.10a). */
function loneLeaver({ events }: Scene): WireEvent | undefined {
  const [left, next] = events.filter(({ from }) => from === 'battlefield');
  const isChecked = ({ seq, rule }: WireEvent): boolean =>
    !!left && !!next && seq > left.seq && seq < next.seq && rule.startsWith('704');
  return !next || events.some(isChecked) ? left : undefined;
}

/** Tells of the last such permanent, unless the story names it afterwards, or ends there with reasons of its own. */
export function tellDeparture(
  game: Game,
  setting: Setting,
  passages: readonly Passage[],
  closing: readonly Point[],
): void {
  for (let at = passages.length - 1; at >= 0; at--) {
    const passage = passages[at];
    const left = passage && !passage.isRepeat && loneLeaver(passage.scene);
    const face = left && faceOf(game, setting, left);
    if (!face) continue;
    const later = flatMap(passages.slice(at), ({ remarks }) => remarks).concat(closing);
    const isSettled = at === passages.length - 1 && later.some((it) => it.rules.length > 0 && it.at < left.seq + 1);
    if (!isSettled && !later.some(({ text }) => text.includes(face.name)))
      passage.remarks.push(glossPoint(wordsOf(face), ['604.2'], left.seq));
    return;
  }
}
