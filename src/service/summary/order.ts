import type { GameObject } from '../../engine/game/object.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Beat } from './beats.js';
import type { CardFinder } from './cards.js';
import { RULING } from './weights.js';

// Where the order of a story is not that of the log.

const MOST_MOVED = 12;

/** For each keyword action that the log names only once it is done, what tells the events that make it up. */
const PARTS: Readonly<Record<string, (event: WireEvent) => boolean>> = {
  surveil: ({ how }) => how === 'surveil',
  exert: ({ type }) => type === 'effectBegan',
  discover: ({ from, type }) => from === 'library' || from === 'exile' || type === 'declined',
  clash: ({ type, how }) => type === 'revealed' || type === 'declined' || how === 'clash',
  amass: ({ how, type }) => how === 'create' || type === 'countersAdded' || type === 'effectBegan',
  earthbend: ({ type }) => type === 'effectBegan' || type === 'countersAdded' || type === 'delayedTriggerCreated',
  explore: ({ type, from }) =>
    type === 'revealed' || type === 'declined' || type === 'countersAdded' || from === 'library',
  proliferate: ({ type }) => type === 'countersAdded',
  connive: ({ type, how }) => type === 'cardDrawn' || how === 'discard' || type === 'countersAdded',
  forage: ({ from, how }) => from === 'graveyard' || how === 'sacrifice',
  'collect evidence': ({ from }) => from === 'graveyard',
  'manifest dread': ({ from }) => from === 'library',
  airbend: ({ to, type }) => to === 'exile' || type === 'effectBegan',
  tempt: ({ rule }) => rule === '114.2' || rule === '701.54a',
};

/** "alice surveils 2" comes before the card that she puts into her graveyard. */
export function nameActionFirst(earlier: readonly Beat[], action: Beat): void {
  const isPart = PARTS[String(action.event.how)];
  if (!isPart) return;
  const recent = earlier.slice(-MOST_MOVED);
  const first = recent[recent.findLastIndex(({ event }) => !isPart(event)) + 1];
  if (first) action.at = first.event.seq - 1 + action.event.seq / (action.event.seq + 1);
}

const isPrice = ({ type, how }: WireEvent): boolean => type === 'revealed' || how === 'pay';

const hasText = (object: GameObject | undefined, words: RegExp): boolean =>
  object?.card?.faces[object.face ?? 0]?.abilities.some(({ text }) => words.test(text)) ?? false;

const asksAsItEnters = (object: GameObject | undefined): boolean =>
  hasText(object, /^As [^,]* enters, you may (?:pay|reveal) /);

/** Whether its price has kept it from entering tapped. */
const staysUntapped = ({ event }: Beat, object: GameObject | undefined): boolean =>
  !event.text.includes(' battlefield tapped') && hasText(object, /^As [^,]* enters, you may .* enters tapped\.$/);

/** What is chosen for a permanent as it enters, or given to it, is told once the story has put it there. */
export function tellArrivalFirst(earlier: readonly Beat[], arrival: Beat, cardOf: CardFinder): void {
  const { object, seq, how } = arrival.event;
  const last = earlier.at(-1);
  // Before an effect puts it there, its price would seem to be the effect's.
  if (last && how !== 'resolve' && how !== 'play' && isPrice(last.event) && asksAsItEnters(cardOf(object))) {
    Object.assign(last, { at: seq + 0.25, isInstructed: false });
    last.phrase.rest += ` as ${arrival.phrase.party} enters`;
  }
  if (last && isPrice(last.event) && staysUntapped(arrival, cardOf(object))) {
    last.phrase = { ...last.phrase, tail: ', so it enters untapped' };
    Object.assign(last, { rules: ['614.1c', '614.12a'], weight: RULING });
  }
  for (const beat of earlier.slice(-MOST_MOVED)) {
    const { type, source } = beat.event;
    const isChoice = (type === 'chose' || type === 'declined') && arrival.phrase.doer !== '' && source === object;
    const isGift = (type === 'effectBegan' || type === 'forbidden') && beat.phrase.party === arrival.phrase.party;
    if (isGift) beat.phrase.rest = beat.phrase.rest.replace(/^ becomes a copy of /, ' does so as a copy of ');
    if (isChoice || isGift) Object.assign(beat, { at: seq + beat.at / (beat.at + 1) / 2, isInstructed: false });
  }
}

/** A commander's owner decides where it goes before the log tells what moves it (903.9b). */
export function tellMoveFirst(earlier: readonly Beat[], move: WireEvent): void {
  const choice = earlier
    .slice(-MOST_MOVED)
    .findLast(({ event }) => event.rule === '903.9b' && event.type === 'declined');
  if (choice && choice.event.source === move.object && choice.isInstructed)
    Object.assign(choice, { at: move.seq + 0.25, isInstructed: false });
}
