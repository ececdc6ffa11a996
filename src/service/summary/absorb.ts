import { listCounted } from '../../engine/game/names.js';
import { distinct } from '../../model/lists.js';
import type { Beat } from './beats.js';
import type { Point } from './points.js';

// Two clauses in a row that differ in one part become one. Each function gives the words for both, if they go together.

/** What a second blow of the same moment adds to the clause of the first, if they share a party. */
function furtherBlow(last: Point, { event, phrase }: Beat): string | undefined {
  const { first, beats, text } = last;
  if (!first?.phrase.doer || first.event.cause !== event.cause || beats.length > 1) return undefined;
  const { source, target } = first.event;
  // Combat damage to a player has the creature for its subject.
  if (!phrase.doer)
    return source === event.source && phrase.unit ? `${text} and ${event.amount}${phrase.tail}` : undefined;
  if (first.isFight && source === event.target)
    return `${first.phrase.doer} fights ${first.phrase.party}, dealing ${first.event.amount} damage and taking ${event.amount}`;
  if (source === event.target && target === event.source) return `${text} and takes ${event.amount} from it`;
  if (source === event.source)
    return `${text} and ${event.amount} to ${phrase.party === first.phrase.party && target !== event.target ? 'the other ' : ''}${phrase.party}`;
  const isAlike = target === event.target && first.phrase.verb === phrase.verb && text.startsWith(first.phrase.doer);
  return isAlike && event.combat && text.endsWith(phrase.verb + phrase.party)
    ? `${listCounted([first.phrase.doer, phrase.doer])} each deal${text.slice(first.phrase.doer.length + ' deals'.length)}`
    : undefined;
}

const DEEDS = /^ (create|sacrifice|discard|mill)s $/;

/** "alice and bob each sacrifice Memnite". */
function furtherDoer(last: Point, { phrase: { doer, verb } }: Beat, text: string): string | undefined {
  const deed = doer !== last.first?.phrase.doer && DEEDS.exec(verb);
  if (!deed) return undefined;
  const what = text.slice(doer.length + verb.length);
  const shared = ` each ${deed[1]} ${what}`;
  const ending = [verb + what, shared].find((it) => last.text.endsWith(it));
  return ending && `${last.text.slice(0, -ending.length).replace(' and ', ', ')} and ${doer}${shared}`;
}

/** "Memnite loses a +1/+1 counter and a -1/-1 counter". */
function furtherCounters(
  { first, beats, text: told }: Point,
  { phrase, event }: Beat,
  text: string,
): string | undefined {
  const lead = phrase.party + phrase.rest;
  const isSameDeed =
    first?.phrase.partyId === phrase.partyId && first?.event.rule.startsWith('704') === event.rule.startsWith('704');
  if (
    !event.counter ||
    !isSameDeed ||
    phrase.tail ||
    first?.phrase.tail ||
    !text.startsWith(lead) ||
    !told.startsWith(lead)
  )
    return undefined;
  const earlier = beats.length > 1 ? told.replace(' and ', ', ') : told;
  return `${earlier} and ${text.slice(lead.length)}${event.rule === '704.5q' ? ', as they cancel out' : ''}`;
}

const GAIN = /^(.+? gains )([a-z ,]+?)((?: until | for as long | this turn).*)?$/s;

/** "Memnite gains flying and haste until end of turn". */
function furtherGain(last: Point, _: Beat, text: string): string | undefined {
  const [, lead, gained = '', duration] = GAIN.exec(last.text) ?? [];
  const [, sameLead, more = '', sameDuration] = GAIN.exec(text) ?? [];
  if (!lead || lead !== sameLead || duration !== sameDuration || / and |, because /.test(more)) return undefined;
  return `${lead}${gained.replace(' and ', ', ')} and ${more}${duration ?? ''}`;
}

const PREVENTED = /^(\d+ damage from .+?)( to .+?) (?:is|are)( prevented .*)$/s;

/** "1 damage from Memnite and 2 from Grizzly Bears to Phantom Wurm are prevented". */
function furtherPrevention(last: Point, _: Beat, text: string): string | undefined {
  const [, earlier, to, by] = PREVENTED.exec(last.text) ?? [];
  const [, later, sameTo, sameBy] = PREVENTED.exec(text) ?? [];
  if (!earlier || !later || to !== sameTo || by !== sameBy) return undefined;
  return `${earlier.replace(/ and (?=\d)/, ', ')} and ${later.replace(' damage', '')}${to} are${by}`;
}

/** "Palace Guard blocks Memnite, Hill Giant and Ornithopter". */
function furtherBlock({ first, beats }: Point, beat: Beat): string | undefined {
  if (!first || beats.some(({ event }) => event.object !== beat.event.object)) return undefined;
  const attackers = beats.concat(beat).map(({ phrase }) => phrase.rest.slice(' blocks '.length));
  return `${first.phrase.party} blocks ${listCounted(attackers)}`;
}

const LIFELINK = /^(.+ gains )(\d+) life(?: in all)?, because (.+) ha(?:s|ve) lifelink$/s;

/** "alice gains 4 life, because Memnite and Hill Giant have lifelink". */
function furtherLifelink({ text: told, beats }: Point, beat: Beat, text: string): string | undefined {
  const [, lead, earlier] = LIFELINK.exec(told) ?? [];
  const [, sameLead, later] = LIFELINK.exec(text) ?? [];
  if (!lead || lead !== sameLead || beats.some(({ event }) => event.source === beat.event.source)) return undefined;
  const sources = beats
    .concat(beat)
    .map(({ phrase }) => phrase.tail.slice(', because '.length, -' has lifelink'.length));
  return `${lead}${Number(earlier) + Number(later)} life in all, because ${listCounted(sources)} have lifelink`;
}

const FURTHER: Readonly<Record<string, (last: Point, beat: Beat, text: string) => string | undefined>> = {
  damageDealt: furtherBlow,
  blocked: furtherBlock,
  zoneChanged: furtherDoer,
  countersAdded: furtherCounters,
  countersRemoved: furtherCounters,
  effectBegan: furtherGain,
  lifeGained: furtherLifelink,
  damagePrevented: furtherPrevention,
};

/** Makes one clause of two, if they go together. */
export function absorbs(last: Point, { first, beats, text, rules }: Point): boolean {
  const type = first?.event.type;
  if (!first || type !== last.first?.event.type) return false;
  const both =
    ((type !== 'damageDealt' && type !== 'blocked') || beats.length === 1) &&
    FURTHER[first.event.type]?.(last, first, text);
  if (!both) return false;
  Object.assign(last, { text: both, rules: distinct(last.rules.concat(rules)), beats: last.beats.concat(beats) });
  last.object = undefined;
  if (type === 'zoneChanged' || (type === 'damageDealt' && both.includes(' each deal '))) last.subject = undefined;
  return true;
}
