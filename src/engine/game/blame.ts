import type { EventPattern } from '../../model/event.js';
import type { Stat } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { settingOf } from '../effects/lasting-clause.js';
import { statOf } from '../query/amount.js';
import type { Frame } from './frame.js';
import type { Game, Lasting } from './game.js';
import { inQuotes, listWords, nameOf, spelt, withoutStop } from './names.js';
import type { Entity } from './object.js';
import { wordsInPlain } from './plain-words.js';

/** An effect's words may begin after their subject: "can't cast spells this turn". */
function sentenceWith(part: string, { source, ability }: Frame): string {
  if (!/^[a-z']/.test(part)) return part;
  const texts = ability ? [ability] : (source.card?.faces.flatMap(({ abilities }) => abilities) ?? []);
  return texts.flatMap(({ text }) => text.split(/(?<=\.) |\n/)).find((sentence) => sentence.includes(part)) ?? part;
}

const STATS = new Map<unknown, string>([
  ['power', 'power'],
  ['toughness', 'toughness'],
  ['manaValue', 'mana value'],
]);

/** "power", "mana value": the numbers that a refusal gives. */
export const statWords = (stat: Stat): string | undefined => STATS.get(stat);

/** A sentence, after a space, on the number for which a ban covers its subject. Nothing if it asks for none. */
export function bannedFor(
  game: Game,
  { effect, frame }: { effect: { event: EventPattern }; frame: Frame },
  subject: Entity,
): string {
  const filter = effect.event.subject;
  const stat = (['manaValue', 'power', 'toughness'] as const).find(
    (it) => filter && someNode(filter, (node) => 'stat' in node && node.stat === it),
  );
  const value = stat && statOf(game, subject, stat, frame);
  return stat && value !== undefined ? ` The ${statWords(stat)} of ${nameOf(game, subject)} is ${value}.` : '';
}

/** ", and Elf was chosen", to follow a text that speaks of what was chosen. */
export function chosenFor(game: Game, { source }: Frame, text: string): string {
  const { words = [], entities = [] } = (/\bchosen\b/.test(text) && source.chosen) || {};
  const chosen = [...words.map((word) => wordsInPlain([word])), ...entities.map((entity) => nameOf(game, entity))];
  return chosen.length > 0 ? `, and ${listWords(chosen)} ${chosen.length > 1 ? 'were' : 'was'} chosen` : '';
}

/** The words of a continuous effect, with no full stop. */
export function effectWords(game: Game, { frame, lasting }: { frame: Frame; lasting?: Lasting }): string {
  const own = lasting && (settingOf(game, lasting.node, frame).clauses ?? sentenceWith(lasting.node.text, frame));
  return withoutStop(spelt(game, own ?? frame.ability?.text, frame.source));
}

/** For a refusal: the source of the effect that is in the way of what `about` would do, and the words that say so. */
export function blameOn(game: Game, { frame, lasting }: { frame: Frame; lasting?: Lasting }, about?: Entity): string {
  const { source, ability } = frame;
  if (ability?.keyword === 'split second')
    return `because ${nameOf(game, source)} has split second and is still on the stack`;
  const words = effectWords(game, { frame, lasting });
  return `because of ${(source.id === about?.id && about.id !== '') || source === about ? 'its own ability' : nameOf(game, source)}${words && ` (${inQuotes(words)}${chosenFor(game, frame, words)})`}`;
}
