import { counted } from '../../engine/game/names.js';
import type { Procedure } from '../../engine/reasons/procedures.js';
import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { CardFinder } from './cards.js';
import { type Earlier, fitToContext, isRetold, MOST_RECALLED } from './context.js';
import type { LogIndex } from './log-index.js';
import { type Copies, tellApart } from './namesakes.js';
import { tellArrivalFirst, tellMoveFirst } from './order.js';
import type { Namesake } from './ordinals.js';
import { nameOwners } from './owners.js';
import { AGENT, type Agent, costPhraseOf, type Phrase, phraseOf, SETS_UP } from './phrases.js';
import { tellProcedures } from './procedures.js';
import { causeOf } from './scenes.js';
import { ASIDE, DETAIL, RESULT, ROUTINE, RULING, SETTING, weightOf } from './weights.js';

// The events of one scene that are worth telling, each with those that only add to it.

export interface Beat {
  event: WireEvent;
  /** Its place among the log's entries. */
  at: number;
  weight: number;
  rules: readonly string[];
  phrase: Phrase;
  /** It follows an instruction of the spell or ability that is resolving. */
  isInstructed: boolean;
  /** It tells where the spell goes once it has resolved. */
  isParting: boolean;
  /** It is the first blow of a fight. */
  isFight: boolean;
}

/** What the events of a scene are read against. */
export interface Setting {
  log: readonly WireEvent[];
  index: LogIndex;
  copies: Copies;
  procedures: readonly Procedure[];
  /** A decision is awaited, so what resolves last has not finished. */
  isPaused: boolean;
  /** What has this id at the end. */
  cardOf: CardFinder;
  namesakes: ReadonlyMap<unknown, Namesake>;
  agent: Agent | undefined;
  /** The player whose costs they are. */
  payer: unknown;
}

/** Spelt out, as a spread is many times slower. */
export const within = (
  { log, index, copies, procedures, isPaused, cardOf, namesakes }: Setting,
  agent: Agent | undefined,
  payer?: unknown,
): Setting => ({
  log,
  index,
  copies,
  procedures,
  isPaused,
  cardOf,
  namesakes,
  agent,
  payer,
});

interface Reading extends Earlier {
  beats: Beat[];
  /** The replacement effects that have changed a move that is still to come, by its object. */
  foretold: Map<unknown, Beat[]>;
  /** Arrivals by their entry, with what the one effect that each credits said that it would enter with. */
  arrivals: Map<WireEvent, { beat: Beat; promise?: string }>;
  /** Changes of life, by their text. A board wipe repeats a few of these hundreds of times. */
  ofLife: Map<string, Phrase>;
}

function isInstructed({ log, agent }: Setting, event: WireEvent): boolean {
  const { type, seq, rule, source } = event;
  // These happen by a rule or by another effect, whatever is resolving.
  if (!agent || rule.startsWith('704') || rule.startsWith('800') || rule === '610.3') return false;
  if (type === 'controlChanged' && log[seq - 2]?.type !== 'effectBegan') return false;
  const direct = causeOf(log, event);
  const isStep =
    direct?.type === 'tokensCreated' ||
    direct?.type === 'gameWon' ||
    direct?.type === 'countered' ||
    direct?.to === 'stack';
  const resolved = isStep ? causeOf(log, direct) : direct;
  if (resolved?.type !== 'resolved' && resolved?.type !== 'effect') return false;
  // What a prevention effect does besides is its own doing.
  return (
    !type.startsWith('counters') || source === undefined || resolved.type === 'effect' || source === resolved.source
  );
}

/** An effect may give another player what is created. */
function withMaker({ log }: Setting, event: WireEvent, phrase: Phrase): void {
  const maker = causeOf(log, event)?.player;
  if (typeof maker !== 'string' || phrase.verb !== ' creates ' || phrase.doer === maker) return;
  Object.assign(phrase, { doer: maker, doerId: maker, rest: `${phrase.rest} under ${phrase.doer}'s control` });
}

function wordsOf(setting: Setting, event: WireEvent, isByAgent: boolean): Phrase {
  const { agent, payer, copies } = setting;
  const phrase = payer ? costPhraseOf(event, payer) : phraseOf(event, isByAgent ? agent : undefined);
  if (event.how === 'create') withMaker(setting, event, phrase);
  // The log keeps its name from a view, but everyone saw which it was.
  if (event.type === 'turnedFaceDown')
    phrase.party = setting.cardOf(event.object)?.card?.faces[0]?.name ?? phrase.party;
  if (agent?.ids.has(phrase.doerId)) Object.assign(phrase, { doer: agent.name, doerId: AGENT });
  if (copies.size > 0) tellApart(copies, event, phrase);
  return phrase;
}

export function newBeat(setting: Setting, event: WireEvent, weight: number, known?: Phrase): Beat {
  const { seq, rule, seeAlso } = event;
  const rules = typeof seeAlso === 'string' ? [rule, seeAlso] : [event.how === 'indirectly' ? '702.26g' : rule];
  const isByAgent = isInstructed(setting, event);
  return {
    event,
    at: seq,
    weight,
    rules,
    phrase: known ?? wordsOf(setting, event, isByAgent),
    isInstructed: isByAgent,
    isParting: false,
    isFight: false,
  };
}

const putsUntapped = (putter: ReturnType<CardFinder>): boolean =>
  !!putter?.card?.faces.every(({ abilities }) =>
    abilities.every(({ text }) => !/\bbattlefield[^.]* tapped/.test(text)),
  );

/** "Will enter tapped" and "will enter as a copy" become part of the entering. */
function enterAs(arrival: { beat: Beat; promise?: string }, replaced: Beat, cardOf: CardFinder): void {
  const { beat } = arrival;
  const { party, rest, tail } = replaced.phrase;
  const isOwn = replaced.event.source === beat.event.object;
  const isCopy = rest.startsWith(' will enter as a copy');
  if (!isCopy && !isOwn && beat.phrase.tail) {
    if (beat.phrase.tail === tail && / counters?$/.test(rest)) replaced.weight = ROUTINE;
    return;
  }
  if (!isCopy && !/^ will enter (?:tapped|with .* counters?)$/.test(rest)) return;
  if (isCopy) Object.assign(beat.phrase, { party, rest: beat.phrase.rest + rest.slice(' will enter'.length) });
  // "Puts it onto the battlefield tapped" would be the doing of the spell.
  if (
    isOwn &&
    rest === ' will enter tapped' &&
    beat.phrase.doer &&
    !beat.phrase.tail &&
    beat.phrase.rest.includes(' the battlefield tapped') &&
    putsUntapped(cardOf(beat.event.source))
  )
    Object.assign(beat.phrase, { rest: beat.phrase.rest.replace(' tapped', ''), tail: ', tapped by its own ability' });
  // What puts it there is not also given as the reason.
  if (!isOwn && !beat.phrase.tail && tail !== `, because of ${beat.phrase.doer}`) {
    beat.phrase.tail = tail;
    arrival.promise = rest;
  }
  beat.rules = beat.weight >= RULING ? beat.rules.concat(replaced.rules) : replaced.rules;
  beat.weight = Math.max(beat.weight, isOwn && replaced.rules[0]?.startsWith('614') ? RESULT : RULING);
  replaced.weight = ROUTINE;
}

/** The replacement effect that sends a card elsewhere tells its move, after whatever set it moving. */
function divert(replaced: Beat, move: WireEvent, beat: Beat | undefined): void {
  const { phrase, event } = replaced;
  // It was going there anyway.
  if (beat && !event.text.includes(' instead')) {
    replaced.weight = ROUTINE;
    return;
  }
  replaced.at = move.seq + 0.25;
  replaced.isParting = move.how === 'resolve';
  if (beat && beat.weight < RULING && (!beat.phrase.doer || beat.phrase.doerId === AGENT)) beat.weight = ROUTINE;
  if (move.how !== 'resolve' || (event.source !== move.object && !phrase.tail.endsWith('it was cast'))) return;
  // Where a spell goes after it has resolved is seldom the point.
  replaced.weight = RULING;
  if (move.to === 'exile' && event.rule.startsWith('702'))
    Object.assign(phrase, { rest: ` is then exiled${event.rule === '702.88a' ? ' by rebound' : ''}`, tail: '' });
}

const asOneCause = (tail: string): string => tail.replace(/^, because of (.+)$/s, ', taking $1 into account');

/** The counters that a permanent enters with are worked out before it is there. */
function enterWithMore(arrival: Beat, replaced: Beat): void {
  const { rest, tail } = replaced.phrase;
  const lead = `${arrival.phrase.party} would get `;
  if (!rest.startsWith(lead) || !amountAfter(replaced) || replaced.weight === ROUTINE) return;
  const amount = /^\d+/.exec(rest.slice(lead.length))?.[0] ?? 1;
  arrival.phrase.tail = `${asOneCause(arrival.phrase.tail)}: it would get ${amount}${tail}`;
  arrival.rules = arrival.weight > SETTING ? distinct(arrival.rules.concat(replaced.rules)) : replaced.rules;
  arrival.weight = RULING;
  replaced.weight = ROUTINE;
}

function readMove({ setting, beats, foretold, arrivals }: Reading, move: WireEvent, beat: Beat | undefined): void {
  // The log gives no id for a card that is replaced into a hidden zone.
  const key = foretold.has(move.object) || (move.to !== 'library' && move.to !== 'hand') ? move.object : undefined;
  const replacements = foretold.get(key) ?? [];
  foretold.delete(key);
  const last = replacements.at(-1);
  if (move.to !== 'battlefield' || last?.phrase.rest.includes(' instead of ')) {
    if (last) divert(last, move, beat);
    else tellMoveFirst(beats, move);
  } else if (beat) {
    const arrival = { beat };
    arrivals.set(move, arrival);
    tellArrivalFirst(beats, beat, setting.cardOf);
    for (const replaced of replacements) enterAs(arrival, replaced, setting.cardOf);
    for (const it of beats.slice(-MOST_RECALLED)) if (it.event.event === 'countersAdded') enterWithMore(beat, it);
    // A copy of a permanent spell becomes a token.
    if (move.rule === '608.3f') beat.weight = Math.max(beat.weight, RESULT);
  }
}

const TWO_KINDS = / with (?:.* counters? and .* counters?|several kinds of counter)$/;

/** The counters that a permanent enters with are told with its entering. */
function enterWith({ arrivals }: Reading, counters: WireEvent, move: WireEvent): boolean {
  const { beat, promise } = arrivals.get(move) ?? {};
  if (!beat || counters.object !== move.object) return false;
  const { phrase } = beat;
  const added = counted(Number(counters.amount), `${counters.counter} counter`);
  // One effect among several is not why it has so many.
  if (promise?.includes(` ${counters.counter} `) && !promise.includes(` ${added}`))
    phrase.tail = asOneCause(phrase.tail);
  if (TWO_KINDS.test(phrase.rest)) phrase.rest = phrase.rest.replace(TWO_KINDS, ' with several kinds of counter');
  else phrase.rest += ` ${/ counters?$/.test(phrase.rest) ? 'and' : 'with'} ${added}`;
  if (beat.weight === SETTING) Object.assign(beat, { rules: [counters.rule], weight: RESULT });
  return true;
}

const MOST_CHANGES = 3;

const shapeOf = (text: string): string => text.replace(/\b(?:\d+|an?) |s\b/g, '');

const amountAfter = ({ event, phrase }: Beat): string | undefined =>
  event.type === 'replaced' ? /makes that (\d+)$/.exec(phrase.tail)?.[1] : undefined;

/** Several changes to one amount make one sentence. */
function continues({ beats, log }: Reading, { phrase, event }: Beat): boolean {
  const last = beats.at(-1);
  const amount = last && amountAfter(last);
  if (!last || !amount || !phrase.rest.includes(` ${amount} `)) return false;
  if (shapeOf(phrase.rest) !== shapeOf(last.phrase.rest)) return false;
  // Once it has happened, a like amount is that of another event.
  if (log.slice(last.event.seq, event.seq).some(({ type }) => type === event.event)) return false;
  const steps = last.phrase.tail.split(', then ').slice(0, MOST_CHANGES);
  const link = steps.length < MOST_CHANGES ? ', then ' : ', then in the end ';
  last.phrase.tail = steps.join(', then ') + phrase.tail.replace(', but ', link);
  return true;
}

/** The change to an amount has told the event. */
function isForetold({ beats }: Reading, { text, amount }: WireEvent): boolean {
  const isTeller = (beat: Beat): boolean =>
    amountAfter(beat) === String(amount) && `${shapeOf(beat.phrase.rest.replace(' would ', ' '))}.` === shapeOf(text);
  return beats.slice(-MOST_RECALLED).some(isTeller);
}

/** A delayed ability is told when it triggers, if it does. */
const isToldLater = ({ log }: Reading, created: WireEvent): boolean =>
  log.some(({ seq, rule, source }) => rule === '603.7' && seq > created.seq && source === created.source);

const AMOUNTS: ReadonlySet<string> = new Set(['damageDealt', 'lifeGained', 'countersAdded']);

function read(reading: Reading, event: WireEvent, least: number): void {
  const { setting, log, beats, foretold, ofLife } = reading;
  const { type, text, object } = event;
  const cause = causeOf(log, event);
  if (type === 'countersAdded' && cause?.to === 'battlefield' && enterWith(reading, event, cause)) return;
  if (isRetold(reading, event, cause)) return;
  const isBrief = type === 'delayedTriggerCreated' && isToldLater(reading, event);
  // "Chooses not to cast it" needs the card that was looked at.
  const isAntecedent = type === 'lookedAt' && log[event.seq]?.type === 'declined' && !text.includes(' and ');
  const weight = isBrief ? DETAIL : isAntecedent ? RESULT : weightOf(event, cause);
  const isOfLife = type === 'lifeLost' || type === 'lifeGained';
  const beat = weight >= least ? newBeat(setting, event, weight, isOfLife ? ofLife.get(text) : undefined) : undefined;
  if (type === 'zoneChanged') readMove(reading, event, beat);
  if (!beat) return;
  fitToContext(reading, beat);
  if (isBrief) beat.phrase.rest = SETS_UP;
  else if (isOfLife) ofLife.set(text, beat.phrase);
  else if (type === 'replaced' && continues(reading, beat)) return;
  else if (type === 'replaced' && (event.event === 'zoneChanged' || text.includes(' will enter ')))
    foretold.set(object, (foretold.get(object) ?? []).concat(beat));
  if (!(AMOUNTS.has(type) && beats.length > 0 && isForetold(reading, event))) beats.push(beat);
}

function beatsFrom(setting: Setting, events: readonly WireEvent[], least: number): Beat[] {
  if (events.every((event) => weightOf(event, causeOf(setting.log, event)) < least)) return [];
  const beats: Beat[] = [];
  const reading: Reading = {
    setting,
    log: setting.log,
    index: setting.index,
    beats,
    foretold: new Map(),
    arrivals: new Map(),
    ofLife: new Map(),
  };
  for (const event of events) read(reading, event, least);
  nameOwners(setting, beats);
  tellProcedures(setting, events, beats);
  const told = beats.filter(({ weight }) => weight > ROUTINE);
  return told.length > 1 ? told.sort((first, second) => first.at - second.at) : told;
}

export const beatsOf = (setting: Setting, events: readonly WireEvent[]): Beat[] => beatsFrom(setting, events, ASIDE);

/** With the small events too, for a scene in which nothing else happened. */
export const detailsOf = (setting: Setting, events: readonly WireEvent[]): Beat[] => beatsFrom(setting, events, DETAIL);
