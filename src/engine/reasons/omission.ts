import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { resolver } from '../game/resolving.js';
import { watchResolution } from './hindsight.js';
import { aside, newRemark, type Remark, type Rules, remark, takesAsides } from './remark.js';
import { resolvingName } from './words.js';

// What a resolving spell or ability does not do, and the fact that is the reason.

/** Something that does not happen. */
export interface Undone {
  /** "does not destroy Memnite", "alice draws no card". */
  words: string;
  /** The words have no subject, as that is the spell or ability. */
  isOwn: boolean;
  /** The id that the words begin with, if a player is their subject. */
  player?: string;
  /** What it is not done to, if that is one object. */
  object?: string;
  /** Told by itself, it needs "from Shock", or it would seem to be said of the whole game. */
  needsSource?: boolean;
}

export const own = (words: string): Undone => ({ words, isOwn: true });
export const clause = (words: string): Undone => ({ words, isOwn: false });

/**
 * If the resolution does nothing at all, any omission may be told as its result. Otherwise a `deciding` one is a remark,
 * a `step` is told with its scene, an `unusual` one is an aside, and a `plain` one is not told.
 */
export type Rank = 'deciding' | 'step' | 'unusual' | 'plain';

export interface Omission extends Remark {
  rank: Rank;
  /** What its words call the spell or ability. */
  doer: string;
  undone: Undone[];
  why: string | undefined;
  /** What an "if you do" would have gone on to. */
  sequel: { undone: Undone[]; rule: string } | undefined;
  didSomething(): boolean;
}

/** What is resolving, unless what happens now is a cost or a replacement effect. */
export const actor = (game: Game): GameObject | undefined =>
  game.run.paying || game.run.replacing || !takesAsides(game) ? undefined : resolver(game);

/** The same, if this is its own frame: an effect that it has set off may be at work. */
export function actorIn(game: Game, { source, ability }: Frame): GameObject | undefined {
  const doing = actor(game);
  const frame = doing?.item?.frame;
  return (frame ? frame.source === source && frame.ability === ability : doing === source) ? doing : undefined;
}

const MOST_JOINED = 2;

const DOES_NOT = 'does not ';

/** `isApart`: it is a sentence of its own. */
export function undoneWords([first, second]: readonly Undone[], doer: string, isApart: boolean): string {
  const whole = ({ words, isOwn }: Undone): string => (isOwn ? `${doer} ${words}` : words);
  if (!first) return '';
  const from = isApart && (second ?? first).needsSource ? ` from ${doer}` : '';
  if (!second) return whole(first) + from;
  if (first.player && first.player === second.player)
    return `${first.words} and${second.words.slice(first.player.length)}${from}`;
  if (!first.isOwn || !second.isOwn)
    return `${whole(first)}${first.isOwn === second.isOwn ? '' : ','} and ${whole(second)}${from}`;
  const { object } = second;
  const words = object && object === first.object ? second.words.replace(object, 'it') : second.words;
  const isNor = first.words.startsWith(DOES_NOT) && words.startsWith(DOES_NOT);
  return `${whole(first)} ${isNor ? `or ${words.slice(DOES_NOT.length)}` : `and ${words}`}`;
}

export const omissionWords = ({ undone, why }: Omission, doer: string, isApart: boolean): string =>
  undoneWords(undone, doer, isApart) + (why ? `, because ${why}` : '');

/** The latest omission, if it is of what is resolving and nothing has happened since. */
export function lastOmission({ run }: Game): Omission | undefined {
  const last = run.omissions?.at(-1);
  return last?.after === run.log.length && last.during === run.resolving?.id ? last : undefined;
}

function watchActor(game: Game): () => boolean {
  const { log, resolving } = game.run;
  const head = log.findLast(({ type }) => type === 'resolved' || type === 'effect');
  return watchResolution(game, !resolving || head?.object === resolving.id ? head?.seq : undefined);
}

/** `isVoid` is asked when the run is over, of what may have happened after all. */
export function omit(
  game: Game,
  rank: Rank,
  rules: Rules,
  undone: readonly Undone[],
  why?: string,
  isVoid?: () => boolean,
): void {
  const { run } = game;
  const doing = actor(game);
  const last = doing && lastOmission(game);
  if (last && why && last.why === why && !last.sequel) {
    // What cannot be found for one step cannot be for the next.
    const fresh = undone.filter(
      ({ words, object }) => !last.undone.some((it) => it.words === words || (object && it.object === object)),
    );
    if (last.undone.length + fresh.length <= MOST_JOINED) last.undone.push(...fresh);
    return;
  }
  const named = doing ?? run.resolving;
  const omission: Omission = Object.assign(
    newRemark(game, rules, () => (isVoid?.() ? undefined : omissionWords(omission, omission.doer, true))),
    {
      rank,
      doer: named ? resolvingName(game, named) : 'the effect',
      undone: [...undone],
      why,
      sequel: undefined,
      didSomething: doing ? watchActor(game) : () => true,
    },
  );
  if (doing) {
    run.omissions ??= [];
    run.omissions.push(omission);
  }
  if (rank === 'deciding') remark(game, rules, omission.words);
  else if (rank === 'unusual') aside(game, rules, () => (omission.didSomething() ? omission.words() : undefined));
}
