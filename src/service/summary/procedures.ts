import { entryWith } from '../../engine/game/log.js';
import type { Procedure } from '../../engine/reasons/procedures.js';
import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Beat, Setting } from './beats.js';
import { deedBeat, groupMulligans, groupPiles, groupSearchesToTop, withoutRetoldTurn } from './groupings.js';
import { AGENT } from './phrases.js';
import { causeOf } from './scenes.js';
import { ROUTINE, RULING } from './weights.js';

// The steps of a resolution that leave no event, told among those that do.

type Of<Kind> = Extract<Procedure, { kind: Kind }>;

/** Gives a beat the rules of the procedure that it is a part of, in place of an everyday one. */
function cite(beat: Beat, rules: readonly string[]): void {
  if (rules.every((rule) => beat.rules.includes(rule))) return;
  beat.rules = beat.weight >= RULING ? distinct(beat.rules.concat(rules)) : rules;
  beat.weight = Math.max(beat.weight, RULING);
}

function clauseBeat({ log }: Setting, { cause, after }: Procedure, player: string | undefined, words: string): Beat[] {
  const head = log[cause - 1];
  if (!head) return [];
  const event = entryWith(head, { type: 'performed', seq: after, player, object: undefined, text: words });
  return [Object.assign(deedBeat(event, player, words), { at: after + 0.5 })];
}

function tellEnding(own: readonly Beat[], { type, words, rules }: Of<'ending'>): void {
  for (const beat of own.filter(({ event, phrase }) => event.type === type && !phrase.tail)) {
    // Like changes of life share their phrase.
    const { rest } = beat.phrase;
    beat.phrase = {
      ...beat.phrase,
      ...(rest.includes('; ') ? { rest: rest.replace('; ', `${words}; `) } : { tail: words }),
    };
    cite(beat, rules);
  }
}

/** After more words, "which" would seem to be the last of them. */
const chosenBy = (player: string, { phrase }: Beat): string =>
  phrase.rest ? `, by ${player}'s choice` : `, which ${player} chooses`;

/** Who chooses is told with what is then done to the object, unless they do that themselves. */
function tellChoice(setting: Setting, own: readonly Beat[], choice: Of<'choice'>): Beat[] {
  const { player, ids, names, isExpected, isKept, cause } = choice;
  const isOthers = (it: Procedure): boolean => it.kind === 'choice' && it.cause === cause && !it.isExpected;
  const firsts = ids.flatMap((id) => own.find(({ event }) => event.object === id) ?? []);
  if (firsts.some(({ phrase }) => player && phrase.doer === player)) return [];
  if (names && firsts.length === 0 && isKept) return clauseBeat(setting, choice, player, `chooses to keep ${names}`);
  if (isExpected && !setting.procedures.some(isOthers)) return [];
  const done = firsts.filter(({ phrase }) => phrase.doer && !phrase.tail);
  for (const beat of done) {
    beat.phrase.tail = player ? chosenBy(player, beat) : ', chosen at random';
    if (beat.event.how === 'discard') cite(beat, ['701.9b']);
  }
  if (done.length > 0 || !names || (isExpected && firsts.length > 0)) return [];
  const beats = clauseBeat(setting, choice, player, player ? `chooses ${names}` : `the random choice is ${names}`);
  return beats.map((beat) => Object.assign(beat, { rules: player ? ['608.2d'] : [] }));
}

function tellTokenSize(own: readonly Beat[], { name, size }: Of<'tokenSize'>): void {
  const made = own.filter(({ phrase }) => phrase.verb === ' creates ' && phrase.party === name);
  for (const beat of made.filter(({ event }) => event.cause === made[0]?.event.cause)) {
    beat.phrase.party = `${size} ${name}`;
    cite(beat, ['111.3', '608.2h']);
  }
}

function tellCounterMove({ agent }: Setting, own: readonly Beat[]): void {
  const [lost, gained] = own;
  if (!agent || lost?.event.type !== 'countersRemoved' || gained?.event.type !== 'countersAdded') return;
  const { amount, counter } = lost.event;
  if (gained.event.amount !== amount || gained.event.counter !== counter) return;
  const moved = amount === 1 ? `one ${counter} counter` : `${amount} ${counter} counters`;
  const verb = ` moves ${moved} from ${lost.phrase.party} onto `;
  Object.assign(gained.phrase, { doer: agent.name, doerId: AGENT, verb, rest: '', unit: undefined });
  cite(gained, ['122.5']);
  lost.weight = ROUTINE;
}

function nameFirst(beats: readonly Beat[], { how, after, end }: Of<'namedLate'>): void {
  const action = beats.find(({ event }) => event.how === how && event.seq > end);
  if (action) action.at = after + 0.5;
  // Its results would be added up with like ones of an earlier step.
  const isInside = ({ event }: Beat): boolean => event.seq > after && event.seq <= end;
  const earlier = beats.filter(({ event }) => event.seq <= after);
  if (earlier.some(({ event }) => event.how === how)) return;
  for (const beat of beats.filter(isInside))
    if (earlier.some(({ event }) => event.type === beat.event.type && event.object === beat.event.object))
      beat.phrase = { ...beat.phrase, tail: beat.phrase.tail || ' from that' };
}

/** Gives the beats that it adds. `own` are those of its events. */
function tell(setting: Setting, own: readonly Beat[], procedure: Procedure): Beat[] {
  if (procedure.kind === 'choice') return tellChoice(setting, own, procedure);
  if (procedure.kind === 'clause') {
    const { player, words, rules } = procedure;
    return clauseBeat(setting, procedure, player, words).map((beat) => Object.assign(beat, { rules }));
  }
  if (procedure.kind === 'ending') tellEnding(own, procedure);
  else if (procedure.kind === 'tokenSize') tellTokenSize(own, procedure);
  else if (procedure.kind === 'counterMove') tellCounterMove(setting, own);
  return [];
}

/** A token's arrival follows from its creation, and that from the resolution. */
function resolutionOf(log: readonly WireEvent[], event: WireEvent): number | undefined {
  return event.how === 'create' ? causeOf(log, event)?.cause : event.cause;
}

export function tellProcedures(setting: Setting, events: readonly WireEvent[], beats: Beat[]): void {
  const { log, procedures } = setting;
  groupPiles(beats);
  groupSearchesToTop(events, beats);
  withoutRetoldTurn(beats);
  groupMulligans(events, beats);
  const added: Beat[] = [];
  for (const procedure of procedures) {
    const { cause, after, end } = procedure;
    if (!events.some((it) => it.cause === cause)) continue;
    if (procedure.kind === 'namedLate') nameFirst(beats, procedure);
    const isOwn = ({ event, weight }: Beat): boolean =>
      weight > ROUTINE && event.seq > after && event.seq <= end && resolutionOf(log, event) === cause;
    added.push(...tell(setting, beats.filter(isOwn), procedure));
  }
  beats.push(...added);
}
