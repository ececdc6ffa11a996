import type { Replacement } from '../../model/replacement.js';
import { isHiddenZone } from '../../model/zones.js';
import { creditedWith } from '../game/acquired.js';
import type { EventFields, Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { keywordRule } from '../reasons/keyword-rules.js';

/** One replacement or prevention effect that exists now. */
export interface Replacer {
  effect: Replacement;
  frame: Frame;
  lasting?: Lasting;
  /** Which of its object's instances of the same effect it is. */
  instance?: number;
  /** Of an effect that the rules themselves supply. */
  rules?: { name: string; rule: string };
}

/** Simultaneous events, while replacement effects are applied to them. */
export interface Batch {
  all: readonly Proposal[];
  /** Those that an effect applies to, in the order in which they are dealt with. One that is split adds its other part. */
  waiting: Proposal[];
  /** How many of those have had all their effects applied. */
  settled: number;
  cancelled: Set<Proposal>;
  /** The rest of each prevention effect, done once for damage that is dealt at once (615.5). */
  followUps: { replacer: Replacer; event: Proposal; frame: Frame; work: () => void; gainsLife: boolean }[];
  /** "The next time" covers all the damage that is dealt at that time (615.8). */
  used: Set<Lasting>;
  /** What was prevented, if an ability waits for that: it is one event for each effect (615.13). */
  prevented?: EventFields[];
}

/** One effect, while it is applied to one event. */
export interface Replacing {
  replacer: Replacer;
  event: Proposal;
  batch: Batch;
  /** The effects that do not apply again to the events that this one proposes (614.5). */
  applied: readonly Replacer[];
  altered?: true;
  /** The entry that says that the event does not happen, and what is yet to happen in its place. */
  cancellation?: { seq: number; deeds: string[] };
  /** The effect whose work led to this event. */
  outer?: Replacing;
}

/** Whether two are the same effect, though the layers may have been worked out again in between. */
export function isSameReplacer(first: Replacer, second: Replacer): boolean {
  if (first.lasting || second.lasting) return first.lasting === second.lasting;
  return (
    first.effect === second.effect &&
    first.frame.source.id === second.frame.source.id &&
    (first.instance ?? 0) === (second.instance ?? 0)
  );
}

export const nameOfReplacer = (game: Game, { rules, frame }: Replacer): string =>
  rules?.name ?? nameOf(game, frame.source);

/** Everyone sees which card makes such a move. */
const isOpenMove = ({ type, from, to }: Proposal): boolean =>
  type === 'zoneChanged' && [from, to].some((zone) => zone && !isHiddenZone(zone));

/** An object's ability may be one that it was given, or one that it had before it became a copy (707.9e). */
function ownCause(game: Game, { frame, lasting }: Replacer): string {
  const { source, ability } = frame;
  // The keyword has resolved and left this effect behind, whatever gave the keyword.
  if (lasting && ability?.keyword) return `its ${ability.keyword} ability`;
  const giver = creditedWith(frame);
  if (giver !== source) return nameOf(game, giver);
  const printed = source.copyOf && source.card?.faces.find(({ abilities }) => ability && abilities.includes(ability));
  return printed && printed.name !== nameOf(game, source) ? printed.name : 'its own ability';
}

/** Logs what the effect changed. What it goes on to do follows from that entry. */
export function tell(game: Game, replacing: Replacing, rule: string, what: string): void {
  const { replacer, event } = replacing;
  replacing.altered = true;
  const name = nameOfReplacer(game, replacer);
  const isOwn = !replacer.rules && [event.subject?.id, event.result?.id].includes(replacer.frame.source.id);
  const text = `${what}, because of ${isOwn && what.startsWith(name) ? ownCause(game, replacer) : name}.`;
  const ofKeyword = keywordRule(replacer.frame.ability);
  const fields = {
    source: replacer.frame.source.id,
    event: event.type,
    object: isOpenMove(event) ? (event.subject ?? event.result)?.id : undefined,
    cause: event.cause,
    seeAlso: ofKeyword && rule,
  };
  game.run.cause = log(game, 'replaced', replacer.rules?.rule ?? ofKeyword ?? rule, text, fields);
}
