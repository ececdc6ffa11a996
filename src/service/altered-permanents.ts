import type { Game } from '../engine/game/game.js';
import { listWords } from '../engine/game/names.js';
import type { GameObject } from '../engine/game/object.js';
import { current, explainLayers } from '../engine/layers/index.js';
import type { WireEvent } from '../state/schema/index.js';

const MOST_TOLD = { afterEvents: 2, alone: 4 };

/** With no events the question is what the permanents are. Otherwise only those that the events touched are news. */
function inQuestion(game: Game, events: readonly WireEvent[]): readonly GameObject[] {
  if (events.length === 0) return game.battlefield;
  const touched = new Set<unknown>();
  const sources = new Set<unknown>();
  for (const { type, source, target, object, to } of events) {
    if (type === 'damageDealt') touched.add(target);
    else if (type === 'effectBegan') sources.add(source);
    else if (type === 'zoneChanged' && to === 'battlefield') touched.add(object);
  }
  for (const { frame, affected = [] } of game.lasting) {
    if (sources.has(frame.source.id)) for (const { id } of affected) touched.add(id);
  }
  return game.battlefield.filter(({ id }) => touched.has(id));
}

function describe(game: Game, permanent: GameObject): string | undefined {
  const reasons = explainLayers(game, permanent).filter(({ layer }) => layer !== '2');
  // Counters alone need no explaining.
  if (!permanent.damage && reasons.every(({ layer, source }) => layer === '7c' && !source)) return undefined;
  const { name, supertypes, types, subtypes, power, toughness, abilities, keywords } = current(game, permanent);
  const isChangedIn = (layer: string): boolean => reasons.some((reason) => reason.layer === layer);
  const isCreature = types.includes('Creature');
  const kind = [
    ...(isCreature ? [`${power}/${toughness}`] : []),
    // A changeling's subtypes would fill a page.
    ...(isChangedIn('4') && subtypes.length < 5 ? subtypes : []),
    ...(isChangedIn('4') || !isCreature ? [...supertypes, ...types].map((type) => type.toLowerCase()) : []),
  ].join(' ');
  const notes = [
    ...(isChangedIn('6') && abilities.length === 0 ? ['no abilities'] : []),
    ...(isChangedIn('6') ? new Set(keywords) : []),
    ...(permanent.damage ? [`${permanent.damage} damage`] : []),
  ];
  const shrugsOff = isCreature && keywords.includes('indestructible') && permanent.damage >= (toughness ?? 0);
  const sources = [...new Set(reasons.flatMap(({ source }) => (source && source !== name ? source : [])))];
  const rules = [...new Set(reasons.map(({ rule }) => rule))];
  return [
    `${name || 'A face-down permanent'} is ${/^(?:[aeio]|8|1[18]\/)/i.test(kind) ? 'an' : 'a'} ${kind}`,
    notes.length > 0 ? ` with ${listWords(notes)}` : '',
    sources.length > 0 ? `, because of ${listWords(sources)}` : '',
    rules.length > 0 ? ` (${rules.length > 1 ? 'rules' : 'rule'} ${listWords(rules)}).` : '.',
    shrugsOff ? ' It survives, because it is indestructible (rule 702.12b).' : '',
  ].join('');
}

/** A sentence for each of a few permanents that are not as printed, with the effects and layers that made them so. */
export function alteredPermanents(game: Game, events: readonly WireEvent[]): string[] {
  const most = events.length === 0 ? MOST_TOLD.alone : MOST_TOLD.afterEvents;
  const told = new Set<string>();
  for (const permanent of inQuestion(game, events)) {
    const sentence = describe(game, permanent);
    if (sentence) told.add(sentence);
    if (told.size === most) break;
  }
  return [...told];
}
