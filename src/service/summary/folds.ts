import type { Passage } from './passages.js';
import { upTo } from './phrases.js';
import type { Point } from './points.js';
import { RULING } from './weights.js';

// Remarks that are told within the clause that they explain, where a sentence of their own would repeat it.

/** Gives the clause that has taken the remark in. */
type Fold = (passage: Passage, remark: Point) => Point | undefined;

const resolvingFirst: Fold = ({ points: [opening], trigger, scene }, { text, rules }) => {
  const below = / goes on the stack above (.+), so it resolves first$/s.exec(text)?.[1];
  if (!trigger || !below || rules[0] !== '603.3' || scene.kind !== 'resolution') return undefined;
  trigger.before = below;
  return opening;
};

const frequency: Fold = ({ points: [opening], trigger }, { text, rules }) => {
  if (!trigger) return undefined;
  const isCount = trigger.times !== '' && rules[0] === '603.2c' && text.includes(`${trigger.times}, once for each `);
  return isCount || (trigger.name.startsWith('each ') && text.endsWith(' triggers separately')) ? opening : undefined;
};

const EACH_INSTANCE = ', once for each instance';

const instances: Fold = ({ points: [opening], trigger }, { text }) => {
  if (!trigger?.times || !opening?.text.endsWith(trigger.times)) return undefined;
  if (!text.endsWith(`${trigger.times}${EACH_INSTANCE} of it`)) return undefined;
  opening.text += EACH_INSTANCE;
  trigger.times += EACH_INSTANCE;
  return opening;
};

const PERMISSION =
  /^(.+) lets \S+ cast (.+?)((?: from (?:exile|the [a-z ]+?|\S+'s hand))?(?: without paying .*| for an alt.*| as though .*)?)$/s;
const ZONE = /^ from (?:exile|the \w+|\S+'s hand)/;
const AFTER_NAME = /, (?:targeting|paying) | at a cost of |$/;

function withoutLast(text: string, words: string): string {
  const at = text.lastIndexOf(words);
  return at < text.indexOf(' cast') ? text : text.slice(0, at) + text.slice(at + words.length);
}

const permission: Fold = ({ points }, { text }) => {
  const [, giver, name = '', how] = PERMISSION.exec(text) ?? [];
  const cast = points.find(({ isOpening, first }) => isOpening && first?.event.type === 'spellCast');
  if (!giver || !how || /^An effect$|own ability$/.test(giver) || !cast?.text.includes(` ${name}`)) return undefined;
  if (cast.text.startsWith('thanks to ')) return undefined;
  const zone = ZONE.exec(how)?.[0];
  const told = zone ? withoutLast(cast.text, zone) : cast.text;
  const at = told.search(AFTER_NAME);
  const rest = how.endsWith(' cost')
    ? told.slice(at).replace(/^ at a cost of /, ', with a total in mana of ')
    : told.slice(at);
  cast.text = `thanks to ${giver}, ${told.slice(0, at)}${how}${rest}`;
  cast.subject = undefined;
  return cast;
};

const LAND_PERMISSION = /^(.+) lets \S+ play (.+ from (?:exile|the \w+))(, which uses up a land play)$/s;

const landPermission: Fold = ({ points: [play] }, { text }) => {
  const [, giver, land, note] = LAND_PERMISSION.exec(text) ?? [];
  if (!giver || giver.startsWith('Its own ') || !play?.text.endsWith(` plays ${land}`)) return undefined;
  play.text = `thanks to ${giver}, ${play.text}${note}`;
  play.subject = undefined;
  return play;
};

const noDraw: Fold = ({ points }, { rules }) => {
  const put = rules[0] === '121.5' ? points.findLast(({ first }) => first?.event.to === 'hand') : undefined;
  if (!put?.text.endsWith(' hand')) return undefined;
  put.text += ', but not as a draw';
  // The search is what happens, so its rule stays.
  if (put.rules[0] === '701.23a') put.weight = RULING;
  return put;
};

const PAID = ' chooses to pay';

const payment: Fold = ({ points }, { text }) => {
  const at = text.indexOf(`${PAID}, so `);
  const paid = points.at(-1);
  if (at < 0 || paid?.subject?.words !== text.slice(0, at) || paid.text.includes(', so ')) return undefined;
  paid.text = paid.text.replace(' to pay for ward', '') + text.slice(at + PAID.length);
  return paid;
};

const fallingOff: Fold = ({ points }, { text, rules }) => {
  const name = rules[0] === '704.5n' && upTo(text, ' falls off ');
  const clause = points.find(({ first, subject }) => first?.event.type === 'unattached' && subject?.words === name);
  if (clause) clause.text = text;
  return clause;
};

const comingAlive: Fold = ({ points }, { text, rules }) => {
  const name = rules[0] === '704.5p' && upTo(text, ' is a creature');
  const clause = points.find(({ first, subject }) => first?.event.type === 'unattached' && subject?.words === name);
  if (clause) clause.text = `${upTo(clause.text, ', because ')}, because a creature cannot be attached to anything`;
  return clause;
};

/** After the destruction, "would regenerate" would seem to come too late. */
const unregenerated: Fold = ({ points }, { text, rules }) => {
  const name = rules[0] === '701.19c' && upTo(text, ' would regenerate, but ');
  const clause = points.find((it) => it.first?.event.type === 'destroyed' && it.text.endsWith(` destroys ${name}`));
  if (!clause || !text.includes(`, but ${upTo(clause.text, ' destroys ')} says `)) return undefined;
  clause.text += ", which does not regenerate, as the effect says that it can't";
  clause.object = undefined;
  return clause;
};

/** "Replaces each draw" has said that they are separate. Nor do the draws that one replacement makes need it said. */
const separateDraws: Fold = ({ points }, { text, rules }) =>
  rules[0] === '121.2' && text.endsWith(' replaced by itself')
    ? points.find((it) => / replaces (?:each draw|that in turn)$/.test(it.text))
    : undefined;

const ownPermission: Fold = ({ points }, { text }) => {
  const [, name, zone] = /^(.+)'s own ability lets \S+ cast it( from (?:exile|the \w+))$/s.exec(text) ?? [];
  const cast = name ? points.find((it) => it.isOpening && it.text.endsWith(` casts ${name}${zone}`)) : undefined;
  if (cast) Object.assign(cast, { text: `${cast.text}, as its own ability allows`, subject: undefined });
  return cast;
};

const FOLDS: readonly Fold[] = [
  resolvingFirst,
  frequency,
  instances,
  permission,
  landPermission,
  noDraw,
  payment,
  fallingOff,
  comingAlive,
  unregenerated,
  separateDraws,
  ownPermission,
];

export function isFolded(passage: Passage, remark: Point): boolean {
  for (const fold of FOLDS) {
    const clause = fold(passage, remark);
    if (!clause) continue;
    const isEveryday = clause.weight < RULING && !(passage.trigger && clause.isOpening);
    clause.rules = isEveryday ? remark.rules : clause.rules.concat(remark.rules);
    clause.weight = Math.max(clause.weight, RULING);
    return true;
  }
  return false;
}
