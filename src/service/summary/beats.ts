import { counted } from '../../engine/game/names.js';
import type { WireEvent } from '../../state/schema/index.js';
import { type Copies, noteCopy, tellApart } from './namesakes.js';
import { type Agent, agentOf, type Phrase, phraseOf } from './phrases.js';
import { ASIDE, DETAIL, isHeldBy, RESULT, ROUTINE, RULING, SETTING, weightOf } from './weights.js';

// One reading of the log, which finds the events worth telling and which of them still stand at the end.

/** An event worth telling, with the events that only add to it. */
export interface Beat {
  event: WireEvent;
  at: number;
  /** Beats of one resolution or step share it. */
  scene: number;
  weight: number;
  rules: readonly string[];
  phrase: Phrase;
  agent: Agent | undefined;
  /** A later event has moved its object, or reversed it. */
  isUndone: boolean;
  isInOutcome: boolean;
  /** The card or ability that it only brings onto the scene. */
  introduces: string | undefined;
  /** For an arrival, what the one effect that it credits said that it would enter with. */
  promise?: string;
}

/** For a type of event, the type that it reverses or takes the place of. */
const UNDOES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    tapped: 'untapped',
    untapped: 'tapped',
    phasedOut: 'phasedIn',
    phasedIn: 'phasedOut',
    attached: 'attached',
    unattached: 'attached',
    controlChanged: 'controlChanged',
    transformed: 'transformed',
  }),
);

const NO_BEATS: readonly Beat[] = [];

interface Reading {
  events: readonly WireEvent[];
  beats: Beat[];
  /** What has been told of each object since it last moved. */
  ofObject: Map<unknown, Beat[]>;
  scene: number;
  copies: Copies;
  /** Changes of life, by their text. A board wipe repeats a few of these hundreds of times. */
  ofLife: Map<unknown, Beat>;
}

const newReading = (events: readonly WireEvent[]): Reading => ({
  events,
  beats: [],
  ofObject: new Map(),
  scene: 0,
  copies: new Map(),
  ofLife: new Map(),
});

function introducedBy({ type, player }: WireEvent, { lead, party }: Phrase, weight: number): string | undefined {
  const deed = (verb: string): string => lead.slice(String(player).length + verb.length);
  switch (type) {
    case 'spellCast':
    case 'landPlayed':
      return deed(' casts ');
    case 'abilityActivated':
      return deed(' activates ').slice(0, -"'s ability".length);
    case 'triggered':
      return lead.slice(0, -' triggers'.length);
    case 'delayedTriggerCreated':
      return lead.slice(0, lead.indexOf(' sets up '));
    case 'effectBegan':
      return weight === ASIDE ? lead.slice(0, lead.search(/ (?:creates|affects) /)) : undefined;
    case 'zoneChanged':
    case 'attacked':
    case 'blocked':
      return party;
    default:
      return undefined;
  }
}

function lifeBeat(reading: Reading, event: WireEvent, weight: number): Beat {
  const { events, beats, ofLife, scene } = reading;
  const like = ofLife.get(event.text);
  const last = beats[beats.length - 1];
  if (like?.event.rule === event.rule && like.weight === weight && !event.seeAlso) {
    const isOfOneDeed =
      last?.event.cause === event.cause && last?.event.rule === event.rule && !last.event.how && !event.how;
    const agent = isOfOneDeed ? last.agent : agentOf(event, events);
    if (agent?.name === like.agent?.name) return { ...like, event, at: event.seq, scene, agent };
  }
  const beat = newBeat(reading, event, weight);
  ofLife.set(event.text, beat);
  return beat;
}

function newBeat({ events, scene, copies }: Reading, event: WireEvent, weight: number): Beat {
  const { seq, rule, seeAlso } = event;
  const agent = event.type === 'spellCast' || rule === '608.3a' ? undefined : agentOf(event, events);
  const rules = typeof seeAlso === 'string' ? [rule, seeAlso] : [event.how === 'indirectly' ? '702.26g' : rule];
  const phrase = phraseOf(event, agent);
  const maker = event.how === 'create' ? events[(event.cause ?? 0) - 1]?.player : undefined;
  // An effect may give another player what is created.
  if (typeof maker === 'string' && phrase.lead.endsWith(' creates ') && phrase.lead !== `${maker} creates `) {
    phrase.rest += ` under ${phrase.lead.slice(0, -' creates '.length)}'s control`;
    phrase.lead = `${maker} creates `;
  }
  if (copies.size > 0) tellApart(copies, event, phrase);
  const introduces = weight <= SETTING ? introducedBy(event, phrase, weight) : undefined;
  return { event, at: seq, scene, weight, rules, phrase, agent, isUndone: false, isInOutcome: false, introduces };
}

/** "Will enter tapped" and "will enter as a copy" become part of the entering. */
function enterAs(arrival: Beat, replaced: Beat): void {
  const { party, rest, tail } = replaced.phrase;
  const isOwn = replaced.event.source === arrival.event.object;
  const isCopy = rest.startsWith(' will enter as a copy');
  if (!isCopy && !isOwn && arrival.phrase.tail) return;
  if (!isCopy && !/^ will enter (?:tapped|with .* counters?)$/.test(rest)) return;
  if (isCopy)
    arrival.phrase = { ...arrival.phrase, party, rest: arrival.phrase.rest + rest.slice(' will enter'.length) };
  if (!isOwn && !arrival.phrase.tail) {
    arrival.phrase.tail = tail;
    arrival.promise = rest;
  }
  arrival.rules = arrival.weight >= RULING ? arrival.rules.concat(replaced.rules) : replaced.rules;
  arrival.weight = Math.max(arrival.weight, isOwn && replaced.rules[0]?.startsWith('614') ? RESULT : RULING);
  replaced.weight = ROUTINE;
}

function isCastByEffect({ events }: Reading, resolved: WireEvent | undefined): boolean {
  const causeOf = (event: WireEvent | undefined): WireEvent | undefined =>
    event?.cause ? events[event.cause - 1] : undefined;
  return causeOf(causeOf(causeOf(resolved)))?.type === 'resolved';
}

/** What was told of the object is over, but for the destruction or the replacement effect that tells this very move. */
function readMove(reading: Reading, move: WireEvent, cause: WireEvent | undefined, beat: Beat | undefined): void {
  const earlier = reading.ofObject.get(move.object) ?? NO_BEATS;
  let diverted: Beat | undefined;
  let holder: Beat | undefined;
  for (const it of earlier) {
    it.isUndone = true;
    // That a spell exiled itself matters once it is cast from there.
    if (move.to === 'stack' && it.event.type === 'replaced' && it.weight === SETTING) it.weight = RULING;
    if (it.event === cause && isHeldBy(move, cause)) holder = it;
    // One that has told an earlier move has been given that move's place.
    if (it.event.type !== 'replaced' || it.at !== it.event.seq) continue;
    if (move.to !== 'battlefield') diverted = it;
    else if (beat) enterAs(beat, it);
  }
  const teller = diverted ?? holder;
  if (teller) teller.isUndone = false;
  if (earlier.length > 0) reading.ofObject.set(move.object, teller ? [teller] : []);
  if (diverted) {
    diverted.at = move.seq + 0.25;
    // That a spell exiles itself as it resolves is seldom the point, if its keyword says as much.
    if (diverted.phrase.tail.endsWith('it was cast') && move.how === 'resolve')
      diverted.weight = move.to === 'exile' && diverted.event.rule.startsWith('702') ? ASIDE : RESULT;
    else if (move.how === 'resolve' && move.to !== 'battlefield' && diverted.event.source === move.object)
      diverted.weight = SETTING;
    if (beat && beat.weight < RULING && !beat.phrase.lead) beat.weight = ROUTINE;
    else if (beat) beat.isUndone = true;
  } else if (beat && move.to === 'exile' && move.from === 'stack' && beat.agent?.origin?.object === move.object)
    beat.weight = ASIDE;
  // A permanent spell is more than expected if it is a copy, its card has a story, or an effect cast it.
  if (beat?.weight === SETTING && move.from === 'stack')
    if (move.rule === '608.3f' || earlier !== NO_BEATS || isCastByEffect(reading, cause)) beat.weight = RESULT;
  // That the land is played says as much.
  if (move.how !== 'play' || beat?.weight !== SETTING) return;
  beat.weight = ROUTINE;
  for (const it of earlier) if (it.event.type === 'landPlayed') it.isUndone = false;
}

const TWO_KINDS = / with (?:.* counters? and .* counters?|several kinds of counter)$/;

/** The counters that a permanent enters with are told with its entering. */
function enterWith(reading: Reading, counters: WireEvent, move: WireEvent): boolean {
  const arrival = reading.ofObject.get(counters.object)?.find(({ event }) => event === move);
  if (!arrival) return false;
  const { phrase } = arrival;
  const added = counted(Number(counters.amount), `${counters.counter} counter`);
  // One effect among several is not why it has so many.
  const { promise } = arrival;
  if (promise?.includes(` ${counters.counter} `) && !promise.includes(` ${added}`))
    phrase.tail = phrase.tail.replace(', because of ', ', counting ');
  // What creates a token need not be what gives it counters.
  if (phrase.tail.startsWith(' with '))
    phrase.rest = phrase.rest.endsWith(')')
      ? `${phrase.rest.slice(0, -1)}, with ${added})`
      : `${phrase.rest} (with ${added})`;
  else if (TWO_KINDS.test(phrase.rest)) phrase.rest = phrase.rest.replace(TWO_KINDS, ' with several kinds of counter');
  else phrase.rest += ` ${/ counters?$/.test(phrase.rest) ? 'and' : 'with'} ${added}`;
  if (arrival.weight === SETTING) arrival.rules = [counters.rule];
  return true;
}

const MOST_CHANGES = 3;

const shapeOf = (text: string): string => text.replace(/\b(?:\d+|an?) |s\b/g, '');

const amountAfter = ({ event, phrase }: Beat): string | undefined =>
  event.type === 'replaced' ? /makes that (\d+)$/.exec(phrase.tail)?.[1] : undefined;

/** Several changes to one amount make one sentence. */
function continues({ beats }: Reading, { phrase }: Beat): boolean {
  const last = beats[beats.length - 1];
  const amount = last && amountAfter(last);
  if (!last || !amount || !phrase.lead.includes(` ${amount} `)) return false;
  if (shapeOf(phrase.lead) !== shapeOf(last.phrase.lead)) return false;
  const steps = last.phrase.tail.split(', then ').slice(0, MOST_CHANGES);
  const link = steps.length < MOST_CHANGES ? ', then ' : ', then in the end ';
  last.phrase.tail = steps.join(', then ') + phrase.tail.replace(', but ', link);
  return true;
}

const MOST_RECALLED = 6;

/** The change to an amount of damage has told that damage. */
function isForetold({ beats, scene }: Reading, { text, amount }: WireEvent): boolean {
  for (let at = beats.length - 1; at >= 0 && at >= beats.length - MOST_RECALLED; at--) {
    const beat = beats[at];
    if (beat?.scene !== scene || amountAfter(beat) !== String(amount)) continue;
    if (`${shapeOf(beat.phrase.lead.replace(' would deal ', ' deals '))}.` === shapeOf(text)) return true;
  }
  return false;
}

/** A spell that was cast with an optional additional cost is told with its total cost. */
function withTotalCost({ events }: Reading, cast: Beat): void {
  const steps = events.slice(cast.event.cause, cast.at).filter(({ cause }) => cause === cast.event.cause);
  const paid = steps.find(({ type }) => type === 'manaPaid')?.text.match(/\{/g)?.length;
  if (
    !paid ||
    !steps.some(({ type, text }) => type === 'additionalCost' && text.includes('{')) ||
    steps.some(({ rule }) => rule === '601.2f')
  )
    return;
  cast.phrase.tail = `, paying ${paid} mana in all`;
  cast.rules = cast.rules.concat('601.2f');
}

/** Control goes back by itself when the effect that changed it ends. */
function withEndedEffect({ events }: Reading, change: Beat): void {
  const before = events.slice(Math.max(0, change.at - 1 - MOST_RECALLED), change.at - 1);
  const since = before.slice(
    before.findLastIndex(({ type }) => type !== 'effectEnded' && type !== 'controlChanged') + 1,
  );
  const ended = since.findLast(({ type, text }) => type === 'effectEnded' && /control/.test(text));
  if (!ended || change.phrase.tail) return;
  change.phrase.tail = `, because the${ended.text.slice('The'.length, ended.text.indexOf(': "'))}`;
  change.rules = [ended.rule];
  change.weight = RULING;
}

/** After a draw, "can't draw a card" would seem to deny it. */
function afterDraw({ beats }: Reading, { phrase }: Beat): void {
  if (!phrase.rest.startsWith(" can't draw a card")) return;
  if (beats.slice(-MOST_RECALLED).some((it) => it.event.type === 'cardDrawn' && it.phrase.party === phrase.party))
    phrase.rest = " can't draw another card";
}

/** An effect that ran out before anything else happened would seem to bear on what is told next. */
function dateExpired({ beats }: Reading, expired: readonly WireEvent[]): void {
  const last = beats[beats.length - 1];
  if (last?.event.type !== 'effectBegan' || last.weight !== SETTING) return;
  if (expired.some(({ source }) => source === last.event.source))
    last.phrase.lead = `in an earlier turn, ${last.phrase.lead}`;
}

/** Once a summary has told of a permanent's counters, it would leave the wrong count if it passed over this cost. */
function spendsToldCounters({ ofObject }: Reading, { type, rule, cause, object, counter }: WireEvent): boolean {
  if (type !== 'countersRemoved' || cause !== undefined || !rule.startsWith('122')) return false;
  const kind = `${counter} counter`;
  return ofObject.get(object)?.some(({ phrase }) => phrase.unit === kind || phrase.rest.includes(kind)) ?? false;
}

function undo({ ofObject }: Reading, { type, object }: WireEvent): void {
  const undone = UNDOES.get(type);
  for (const beat of (undone && ofObject.get(object)) || NO_BEATS) if (beat.event.type === undone) beat.isUndone = true;
}

function keep({ beats, ofObject }: Reading, beat: Beat): void {
  beats.push(beat);
  const { object, type } = beat.event;
  if (object === undefined || type === 'spellCast' || type === 'costDetermined') return;
  const known = ofObject.get(object);
  if (known) known.push(beat);
  else ofObject.set(object, [beat]);
}

/** Mana that was made after the last payment was made for its own sake. */
function lastUseOfMana(events: readonly WireEvent[]): number {
  let seq = events.length;
  while (seq > 0 && events[seq - 1]?.type !== 'manaPaid' && events[seq - 1]?.type !== 'manaLost') seq--;
  return seq;
}

export function beatsOf(events: readonly WireEvent[]): Beat[] {
  const reading = newReading(events);
  const spentAt = lastUseOfMana(events);
  const expired: WireEvent[] = [];
  for (const event of events) {
    const { type, seq } = event;
    if (type === 'resolved' || type === 'stepBegan') reading.scene++;
    // Most of a log is the steps of a turn and the paying of mana.
    if (type === 'stepBegan' || event.rule === '107.5' || event.how === 'mana') continue;
    if (type === 'manaAdded' && seq < spentAt) continue;
    const cause = event.cause === undefined ? undefined : events[event.cause - 1];
    const weight = type === 'manaAdded' || spendsToldCounters(reading, event) ? RESULT : weightOf(event, cause);
    if (type === 'countersAdded' && cause?.to === 'battlefield' && enterWith(reading, event, cause)) continue;
    const word = type === 'lifeLost' || type === 'lifeGained' ? lifeBeat : newBeat;
    const beat = weight >= ASIDE ? word(reading, event, weight) : undefined;
    if (type === 'spellCast' && beat?.weight === RULING) withTotalCost(reading, beat);
    else if (type === 'controlChanged' && beat) withEndedEffect(reading, beat);
    else if (type === 'forbidden' && beat) afterDraw(reading, beat);
    else if (type === 'effectEnded' && event.rule === '514.2') expired.push(event);
    noteCopy(reading.copies, event);
    if (type === 'zoneChanged') readMove(reading, event, cause, beat);
    else if (weight > ROUTINE) undo(reading, event);
    if (!beat || (type === 'replaced' && continues(reading, beat))) continue;
    if (type === 'damageDealt' && isForetold(reading, event)) continue;
    if (expired.length > 0) dateExpired(reading, expired.splice(0));
    keep(reading, beat);
  }
  return reading.beats.filter(({ weight }) => weight > ROUTINE);
}

const MOST_DETAILS = 32;

/** The small events, for a request in which nothing else happened. */
export function detailsOf(events: readonly WireEvent[]): Beat[] {
  const reading = newReading(events);
  return events
    .filter((event) => weightOf(event, events[(event.cause ?? 0) - 1]) === DETAIL && event.type !== 'manaAdded')
    .slice(-MOST_DETAILS)
    .map((event) => newBeat(reading, event, DETAIL));
}
