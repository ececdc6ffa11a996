import { counted, listWords } from '../../engine/game/names.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Beat } from './beats.js';
import { RESULT, ROUTINE, RULING } from './weights.js';

// Procedures that take several entries of the log, and one clause of a summary.

/** What a player does as a step of a resolution. With no player, the words are all of the clause. */
export function deedBeat(event: WireEvent, player: string | undefined, words: string): Beat {
  const [party, rest] = player ? [player, ` ${words}`] : ['', words];
  const phrase = {
    doer: '',
    doerId: undefined,
    verb: '',
    party,
    whose: undefined,
    partyId: player,
    rest,
    unit: undefined,
    tail: '',
  };
  return {
    event,
    at: event.seq,
    weight: RESULT,
    rules: [],
    phrase,
    isInstructed: true,
    isParting: false,
    isFight: false,
  };
}

const ON_TOP = /^(.+) (?:is|are) put on top of /s;

/** A card that is searched for and put on top never leaves its library, so no move tells of it. */
export function groupSearchesToTop(events: readonly WireEvent[], beats: Beat[]): void {
  for (const event of events) {
    const names = event.type === 'libraryArranged' && ON_TOP.exec(event.text)?.[1];
    if (!names) continue;
    const { player, cause, seq } = event;
    const earlier = events.filter((it) => it.cause === cause && it.seq < seq && it.player === player);
    const parts = earlier.filter(({ how, type }) => how === 'search' || type === 'found' || type === 'shuffled');
    if (!parts.some(({ text }) => text === `${player} finds ${names}.`)) continue;
    for (const beat of beats) if (beat.event === event || parts.includes(beat.event)) beat.weight = ROUTINE;
    const words = `searches for ${names} and puts ${/ and |×/.test(names) ? 'them' : 'it'} on top of their library`;
    beats.push(Object.assign(deedBeat(event, String(player), words), { rules: ['701.23a'] }));
  }
}

function pileWords({ text, amount }: WireEvent): string {
  const facing = / makes the (face-\w+ )pile: /.exec(text)?.[1] ?? '';
  return amount === 0 ? `an empty ${facing}pile` : `a ${facing}pile of ${amount}`;
}

/** "bob makes a pile of 2 and a pile of 3". What is then done with each tells its cards. */
export function groupPiles(beats: readonly Beat[]): void {
  const piles = beats.filter(({ event }) => event.type === 'pileMade');
  for (const [at, second] of piles.entries()) {
    const first = piles[at - 1];
    if (first?.weight !== RULING || first.rules.includes('700.3a')) continue;
    if (first.event.player !== second.event.player || first.event.cause !== second.event.cause) continue;
    second.phrase.rest = ` makes ${listWords([first.event, second.event].map(pileWords))}`;
    second.rules = first.event.amount && second.event.amount ? ['700.3a'] : ['700.3a', '700.3d'];
    first.weight = ROUTINE;
  }
  // A pile that has no rival is only a way to speak of some cards.
  for (const pile of piles) if (!pile.rules.includes('700.3a')) pile.weight = ROUTINE;
}

/** A mulligan's new hand is no further draw, and what it costs is the size of the hand that is left (103.5). */
export function groupMulligans(events: readonly WireEvent[], beats: readonly Beat[]): void {
  for (const { event: taken, phrase } of beats.filter(({ event }) => event.type === 'mulligan')) {
    const isPart = ({ type, rule, player }: WireEvent): boolean =>
      type !== 'mulligan' && player === taken.player && (rule.startsWith('103') || rule === '121.1');
    const later = events.filter(({ seq, type }) => seq > taken.seq && type !== 'assumed');
    const end = later.findIndex((it) => !isPart(it));
    const parts = end < 0 ? later : later.slice(0, end);
    const drawn = parts.filter(({ type }) => type === 'cardDrawn');
    const back = parts.filter(({ to, seq }) => to === 'library' && seq > (drawn[0]?.seq ?? seq));
    if (drawn.length === 0) continue;
    phrase.rest += `, drawing a new hand of ${drawn.length}`;
    if (back.length > 0) phrase.rest += ` and putting ${counted(back.length, 'card')} on the bottom of their library`;
    for (const beat of beats) if (parts.includes(beat.event)) beat.weight = ROUTINE;
  }
}

/** The effect that gives control of a player may have told of the extra turn that follows. */
export function withoutRetoldTurn(beats: readonly Beat[]): void {
  for (const [at, beat] of beats.entries()) {
    const before = beat.event.type === 'turnsAdded' ? beats[at - 1] : undefined;
    if (before?.event.type !== 'effectBegan' || !before.event.text.includes(' takes an extra turn')) continue;
    Object.assign(before, { rules: beat.rules, weight: RULING });
    beat.weight = ROUTINE;
  }
}
