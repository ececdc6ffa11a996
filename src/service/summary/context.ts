import type { WireEvent } from '../../state/schema/index.js';
import type { Beat, Setting } from './beats.js';
import type { LogIndex } from './log-index.js';
import { ofCastByEffect, ofMove } from './moves.js';
import { nameActionFirst } from './order.js';
import { bare, upTo } from './phrases.js';
import { causeOf } from './scenes.js';
import { RULING } from './weights.js';

// Events whose words depend on what is around them.

/** What has been read so far. */
export interface Earlier {
  log: readonly WireEvent[];
  index: LogIndex;
  setting: Setting;
  beats: readonly Beat[];
}

/** How many entries or beats back one is looked for. */
export const MOST_RECALLED = 6;

/** Control goes back by itself when the effect that changed it ends. */
function withEndedEffect({ log }: Earlier, change: Beat): void {
  const before = log.slice(Math.max(0, change.at - 1 - MOST_RECALLED), change.at - 1);
  const since = before.slice(
    before.findLastIndex(({ type }) => type !== 'effectEnded' && type !== 'controlChanged') + 1,
  );
  const ended = since.findLast(({ type, text }) => type === 'effectEnded' && /control/.test(text));
  if (!ended || change.phrase.tail) return;
  change.phrase.tail = `, because the${ended.text.slice('The'.length, ended.text.indexOf(' ends'))} ends`;
  change.rules = [ended.rule];
  change.weight = RULING;
}

/** The effect that changes control says for how long. */
function withDuration({ log }: Earlier, { event, phrase }: Beat): void {
  const began = log
    .slice(Math.max(0, event.seq - MOST_RECALLED), event.seq)
    .findLast(({ type }) => type !== 'controlChanged');
  const lead = `${event.player} controls `;
  if (began?.type !== 'effectBegan' || !began.text.startsWith(lead) || !phrase.doer) return;
  phrase.rest += / (?:until|for as long as) .*?(?=, because |\.$)/s.exec(began.text)?.[0] ?? '';
}

const ANOTHER_DRAW = " can't draw another card";
const DRAW_LIMIT = /can't draw more than one card/;

/** After a draw, "can't draw a card" would seem to deny it. Under a limit, the turn's first draw may be untold. */
function afterDraw({ beats, setting }: Earlier, beat: Beat): void {
  const { phrase, event } = beat;
  if (!phrase.rest.startsWith(" can't draw a card")) return;
  const isLimit = setting.cardOf(event.source)?.card?.whole.abilities.some(({ text }) => DRAW_LIMIT.test(text));
  if (isLimit) beat.rules = [event.rule, '121.2b'];
  const isOwnDraw = ({ event: { type }, phrase: { party, rest } }: Beat): boolean =>
    party === phrase.party && (type === 'cardDrawn' || rest === ANOTHER_DRAW);
  if (beats.slice(-MOST_RECALLED).some(isOwnDraw)) phrase.rest = ANOTHER_DRAW;
  else if (isLimit) phrase.rest = " has already drawn a card this turn and can't draw another";
}

/** In entries, as far as one is searched. */
const LONGEST_TURN = 200;

/** Only then has the story told of it before that later entry. */
const isStacked = (log: readonly WireEvent[], trigger: WireEvent, later: WireEvent): boolean =>
  log.slice(trigger.seq, later.seq).some(({ type }) => type === 'putOnStack');

/** Where an ability of the same name triggers in the turn, "does not trigger" would seem to deny that. */
function afterTrigger({ log }: Earlier, { event, phrase }: Beat): void {
  const name = upTo(event.text, ' does not trigger');
  const lead = `${name} triggers`;
  const isBound = ({ type, text }: WireEvent): boolean => type === 'turnBegan' || text.startsWith(lead);
  const earlier = log.slice(Math.max(0, event.seq - LONGEST_TURN), event.seq).findLast(isBound);
  const other = earlier?.type === 'triggered' ? earlier : log.slice(event.seq, event.seq + LONGEST_TURN).find(isBound);
  if (other?.type !== 'triggered') return;
  const clause = /because "(.+?)" is false/s.exec(event.text)?.[1];
  if (clause && !other.text.includes(clause)) {
    phrase.rest = phrase.rest.replace(/^(.+?)'s ability\b/s, "one of $1's abilities");
    return;
  }
  // The one that has triggered waits for another kind of event.
  const isOther =
    event.rule === '603.6a' ? other.rule !== '603.6a' : event.rule === '700.4' && !/\bdies?\b/.test(other.text);
  if (isOther && name.endsWith("'s ability")) {
    phrase.rest = phrase.rest.replace("'s ability ", "'s other ability ");
    return;
  }
  const cause = causeOf(log, event);
  const isOfCard = cause?.type === 'zoneChanged' && event.rule === '603.4';
  const card = isOfCard ? /^(.+?) (?:enters|dies)\b/s.exec(bare(cause.text))?.[1] : undefined;
  const first = other === earlier ? causeOf(log, other) : undefined;
  const isNamesake = first?.text.startsWith(`${card} `) && first.object !== cause?.object;
  const when =
    card && !name.startsWith(card)
      ? ` for ${isNamesake ? 'the other ' : ''}${card}`
      : card && other !== earlier && cause?.object === event.source
        ? ' for itself'
        : other === earlier && isStacked(log, other, event)
          ? event.rule === '707.10'
            ? ' for the copy'
            : ' this time'
          : '';
  phrase.rest = phrase.rest.replace(/ does not trigger(?=[,:])/, (words) => words + when);
}

/** Whether other entries say all that this one does. */
export function isRetold(
  { log }: Earlier,
  { type, seq, text, rule }: WireEvent,
  cause: WireEvent | undefined,
): boolean {
  // The loss of that mana tells who gets it.
  if (rule === '106.13') return true;
  if (type === 'lookedAt')
    return log.slice(seq, seq + MOST_RECALLED).some(({ how }) => how === 'scry' || how === 'surveil');
  // A search or a move has named the card.
  if (type === 'revealed')
    return (
      log[seq - 2]?.type === 'found' ||
      (log[seq]?.type === 'zoneChanged' && text.endsWith(` ${upTo(log[seq].text, ' goes ')}.`))
    );
  if (type === 'performed')
    return cause?.type === 'specialAction' && cause.text.endsWith(text.replace(/^\S+ (\w+)s /, ' to $1 '));
  if (type !== 'effectBegan') return false;
  const next = log[seq];
  // What a permanent was to be comes to nothing if it does not enter.
  if (next?.type === 'forbidden' && text.startsWith(`${upTo(next.text, " can't enter ")} is `)) return true;
  if (next?.type === type && next.text.startsWith(`${upTo(text, ', because of ')} and `)) return true;
  // The summary ends with what a permanent is, and the log has no id to say which of two namesakes gains a type.
  const isOfEntrant = log.slice(seq, seq + MOST_RECALLED).some(({ to }) => to === 'battlefield');
  if (isOfEntrant && / is an? [^,]* in addition to its other types(?:, because of .*)?\.$/s.test(text)) return true;
  // An effect that is applied to a spell as it is cast is told as it began, or as the permanent enters.
  return (
    cause?.to === 'stack' &&
    (/ enters (?:tapped|with) /.test(text.replace(/[,.]/, ' ')) || log.some((it) => it.seq < seq && it.text === text))
  );
}

/** What a player asks of an Equipment whose bearer has left is whether it stays (704.5n). */
function afterHostLeft({ log }: Earlier, { event: { seq, other, rule }, phrase }: Beat): void {
  const recent = log.slice(Math.max(0, seq - MOST_RECALLED), seq);
  if (rule === '704.5n' && phrase.party && recent.some((it) => it.object === other && it.from === 'battlefield'))
    Object.assign(phrase, { rest: ' stays on the battlefield, unattached', tail: '' });
}

/** The number that is chosen for a Saga with read ahead is a chapter (702.155b). */
function ofChapter({ log }: Earlier, beat: Beat): void {
  const chapter = /^ chooses (\d+) for (.+)$/s.exec(beat.phrase.rest);
  if (!chapter || log[beat.event.seq]?.rule !== '702.155b') return;
  beat.phrase.rest = ` chooses to start ${chapter[2]} at chapter ${chapter[1]}`;
  beat.rules = ['702.155a'];
}

/** The first blow of a fight says that it is one. */
function ofFight({ log }: Earlier, beat: Beat): void {
  if (log[beat.event.seq - 2]?.how !== 'fight') return;
  Object.assign(beat, { rules: ['701.14a'], isFight: true });
}

/** Words such as "that many" point into the card's text, and make sense only as a quotation. */
function ofUnfilledOption(_: Earlier, { phrase }: Beat): void {
  phrase.rest = phrase.rest.replace(
    /^( chooses not to )([^"]*\b(?:X|that many|that much|any number of)\b[^"]*?)( for [A-Z].*)?$/s,
    '$1"$2"$3',
  );
}

/** Another player adds the mana that is lost (106.13). */
function ofTakenMana({ log }: Earlier, beat: Beat): void {
  const next = log[beat.event.seq];
  if (next?.rule !== '106.13') return;
  beat.phrase.rest = beat.phrase.rest.replace(', which was unspent', `, and ${next.player} adds that same mana`);
  beat.rules = [next.rule];
}

function ofAction({ beats }: Earlier, beat: Beat): void {
  nameActionFirst(beats, beat);
  // Who wins is told once both cards are.
  if (beat.event.how === 'clash') beat.phrase.rest = ' clashes';
}

const FITTINGS: Readonly<Record<string, (earlier: Earlier, beat: Beat) => void>> = {
  controlChanged: (earlier, beat) => {
    withEndedEffect(earlier, beat);
    withDuration(earlier, beat);
  },
  performed: ofAction,
  notTriggered: afterTrigger,
  unattached: afterHostLeft,
  forbidden: afterDraw,
  chose: ofChapter,
  zoneChanged: ({ index }, beat) => ofMove(index, beat),
  spellCast: ({ log, index }, beat) => ofCastByEffect(log, index, beat),
  declined: ofUnfilledOption,
  manaPaid: (_, beat) => {
    if (beat.event.rule === '118.3a') beat.rules = ['118.12'];
  },
  manaLost: ofTakenMana,
  damageDealt: ofFight,
};

export const fitToContext = (earlier: Earlier, beat: Beat): void => FITTINGS[beat.event.type]?.(earlier, beat);
