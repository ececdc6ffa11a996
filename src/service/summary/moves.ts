import type { WireEvent } from '../../state/schema/index.js';
import type { Beat } from './beats.js';
import { isCastWithKeyword } from './casts.js';
import type { LogIndex } from './log-index.js';
import { RULING } from './weights.js';

// Moves whose words depend on other entries of the log: a shuffle, a search, an earlier move.

/** A card that an effect puts into a library is on top, unless the library is then shuffled or arranged. */
function ofLibraryTop(index: LogIndex, beat: Beat): void {
  const { event, phrase } = beat;
  if (!phrase.rest.endsWith("'s library") || phrase.rest.includes(' the bottom of ')) return;
  const next = index.siblingsOf(event).find(({ type, seq }) => seq > event.seq && type !== 'found');
  if (next?.type === 'libraryArranged') return;
  if (next && beat.weight < RULING) beat.rules = ['701.24a'];
  if (next && phrase.verb === ' puts ') phrase.verb = ' shuffles ';
  else if (next) phrase.rest = phrase.rest.replace(/^ goes .*to /, ' is shuffled into ');
  else
    phrase.rest = phrase.rest
      .replace(/ into (?=\S+ library)/, ' on top of ')
      .replace(/ to (?=\S+ library)/, ' to the top of ');
}

/** A card "returns" from exile only to where it was. */
function ofExiledCard(index: LogIndex, { event, phrase }: Beat): void {
  const { to } = event;
  const exiled = phrase.verb === ' returns ' && index.pastOf(event).findLast((it) => it.to === 'exile');
  if (!exiled || exiled.from === to || exiled.from === 'battlefield') return;
  Object.assign(phrase, { verb: ' puts ', rest: phrase.rest.replace(' to ', to === 'hand' ? ' into ' : ' onto ') });
}

function ofFoundCard(index: LogIndex, beat: Beat): void {
  const { event, phrase } = beat;
  const isFinding = ({ type, seq, text }: WireEvent): boolean =>
    type === 'found' && seq < event.seq && text.includes(phrase.party);
  const findings =
    phrase.verb === ' puts ' || phrase.verb === ' exiles ' ? index.siblingsOf(event).filter(isFinding) : [];
  // Several players may each have found a card of this name.
  const found = findings.find(({ player }) => player === event.player) ?? findings[0];
  if (!found) return;
  const isPut = phrase.verb === ' puts ';
  const rest = phrase.rest.replace(` under ${found.player}'s control`, '').replace(` ${found.player}'s `, ' their ');
  Object.assign(phrase, {
    doer: found.player,
    doerId: found.player,
    verb: isPut ? ' searches for ' : ' searches for and exiles ',
    rest: isPut ? ` and puts it${rest}` : rest,
  });
  if (beat.weight < RULING) beat.rules = ['701.23a'];
}

export function ofMove(index: LogIndex, beat: Beat): void {
  if (beat.event.to === 'library') ofLibraryTop(index, beat);
  else if (beat.event.from === 'library') ofFoundCard(index, beat);
  else if (beat.event.from === 'exile') ofExiledCard(index, beat);
}

/** In entries: how far back an earlier spell of the same name is looked for. */
const MOST_SEARCHED = 200;

const isPayment = ({ type, how }: WireEvent): boolean =>
  type === 'manaPaid' || type === 'tapped' || type === 'zoneChanged' || how === 'pay';

/** The log has no entry for a payment that is not made. */
export function ofCastByEffect(log: readonly WireEvent[], index: LogIndex, beat: Beat): void {
  const { event, phrase } = beat;
  const { cause = 0, seq, rule, object, from, text } = event;
  if (log[cause - 1]?.cause === undefined) return;
  const isCopy = index.pastOf(event).some(({ type }) => type === 'copied');
  const isSecond = log
    .slice(Math.max(0, seq - MOST_SEARCHED), seq)
    .some((it) => it.text === text && it.object !== object);
  if (isCopy || isSecond)
    phrase.rest = phrase.rest.replace(' casts ', isCopy ? ' casts the copy of ' : ' casts another ');
  if (isCastWithKeyword(event)) return;
  if (!isCopy && from === 'graveyard') phrase.rest += ' from the graveyard';
  if (!log.slice(cause, seq).some(isPayment)) phrase.rest += ' without paying mana';
  if (rule === '601.2i') beat.rules = ['608.2g'];
}
