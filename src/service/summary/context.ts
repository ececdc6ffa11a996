import type { WireEvent } from '../../state/schema/index.js';
import type { Beat, Setting } from './beats.js';
import { nameActionFirst } from './order.js';
import { bare, upTo } from './phrases.js';
import { RULING } from './weights.js';

// Events whose words depend on what is around them.

/** What has been read so far. */
interface Earlier {
  log: readonly WireEvent[];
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

/** After a draw, "can't draw a card" would seem to deny it. */
function afterDraw({ beats }: Earlier, { phrase }: Beat): void {
  if (!phrase.rest.startsWith(" can't draw a card")) return;
  if (beats.slice(-MOST_RECALLED).some((it) => it.event.type === 'cardDrawn' && it.phrase.party === phrase.party))
    phrase.rest = " can't draw another card";
}

/** After it has triggered, "does not trigger" would seem to deny that. */
function afterTrigger({ log }: Earlier, { event, phrase }: Beat): void {
  const lead = `${upTo(event.text, ' does not trigger')} triggers`;
  const earlier = log.findLast(
    ({ type, seq, text }) => seq < event.seq && (type === 'turnBegan' || text.startsWith(lead)),
  );
  if (earlier?.type !== 'triggered') return;
  const cause = log[(event.cause ?? 0) - 1];
  const entrant = cause?.to === 'battlefield' && event.rule === '603.4' ? upTo(bare(cause.text), ' enters ') : '';
  const isNamed = entrant !== '' && !lead.startsWith(entrant);
  phrase.rest = phrase.rest.replace(
    / does not trigger(?=[,:])/,
    (words) => `${words} ${isNamed ? `for ${entrant}` : 'this time'}`,
  );
}

/** Whether other entries say all that this one does. */
export function isRetold({ log }: Earlier, { type, seq, text }: WireEvent, cause: WireEvent | undefined): boolean {
  if (type === 'lookedAt')
    return log.slice(seq, seq + MOST_RECALLED).some(({ how }) => how === 'scry' || how === 'surveil');
  if (type === 'performed')
    return cause?.type === 'specialAction' && cause.text.endsWith(text.replace(/^\S+ (\w+)s /, ' to $1 '));
  if (type !== 'effectBegan') return false;
  const next = log[seq];
  // What a permanent was to be comes to nothing if it does not enter.
  if (next?.type === 'forbidden' && text.startsWith(`${upTo(next.text, " can't enter ")} is `)) return true;
  if (next?.type === type && next.text.startsWith(`${upTo(text, ', because of ')} and `)) return true;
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

/** An effect names a token that is a copy as if it were the original. */
function ofNewToken({ beats }: Earlier, { phrase }: Beat): void {
  const token = beats
    .slice(-MOST_RECALLED)
    .findLast((it) => it.event.how === 'create' && it.phrase.party === `${phrase.party} Token`);
  if (token) Object.assign(phrase, { party: token.phrase.party, partyId: token.phrase.partyId });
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

const FROM_ZONE = / from the (library|hand|graveyard)$/;

/** "From the library" would be taken for that of whoever controls the effect. */
export function nameOwners({ agent, ownerOf }: Setting, beats: readonly Beat[]): void {
  const taken = agent ? beats.filter(({ event, phrase }) => event.to === 'exile' && FROM_ZONE.test(phrase.rest)) : [];
  const byZone = new Map<unknown, Set<string | undefined>>();
  for (const { event } of taken)
    byZone.set(event.from, (byZone.get(event.from) ?? new Set<string | undefined>()).add(ownerOf(event.object)));
  for (const { event, phrase } of taken) {
    const owners = byZone.get(event.from) ?? new Set();
    const [owner] = owners;
    const zones = event.from === 'library' ? 'libraries' : `${event.from}s`;
    if (owners.size > 1) phrase.rest = ` from the players' ${zones}`;
    else if (owner && owner !== (agent?.controller ?? event.player)) phrase.rest = ` from ${owner}'s ${event.from}`;
  }
}

const FITTINGS: Readonly<Record<string, (earlier: Earlier, beat: Beat) => void>> = {
  controlChanged: withEndedEffect,
  effectBegan: ofNewToken,
  performed: ({ beats }, beat) => nameActionFirst(beats, beat),
  notTriggered: afterTrigger,
  unattached: afterHostLeft,
  forbidden: afterDraw,
  chose: ofChapter,
  damageDealt: ofFight,
};

export const fitToContext = (earlier: Earlier, beat: Beat): void => FITTINGS[beat.event.type]?.(earlier, beat);
