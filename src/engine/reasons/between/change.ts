import type { Ability } from '../../../model/ability.js';
import { mapDefined } from '../../../model/lists.js';
import { COLOR_NAMES, COLORS } from '../../../model/mana.js';
import type { Game } from '../../game/game.js';
import { listWords, nameOf } from '../../game/names.js';
import type { Current, GameObject, Held } from '../../game/object.js';
import type { LogEntry } from '../../game/run.js';
import { sameItems } from '../../layers/carriers.js';
import { isFlipped } from '../../layers/doors.js';
import { current } from '../../layers/index.js';
import type { Rules } from '../remark.js';

// What a response has done to a permanent, found by comparing it before and after.

/** A permanent as a response starts to resolve. */
export interface Look {
  values: Current;
  tapped: boolean;
  isFaceDown: boolean;
  transformedAt: number | undefined;
  isFlipped: boolean;
  /** How many cards have merged with it. */
  merged: number;
}

export function lookAt(game: Game, permanent: GameObject): Look {
  const { tapped, faceDown, transformedAt, merged = [] } = permanent;
  return {
    values: current(game, permanent),
    tapped,
    isFaceDown: faceDown !== undefined,
    transformedAt,
    isFlipped: isFlipped(permanent),
    merged: merged.length,
  };
}

export type Kind =
  | 'left'
  | 'blinked'
  | 'phasedOut'
  | 'controller'
  | 'faceDown'
  | 'transformed'
  | 'flipped'
  | 'mutated'
  | 'copy'
  | 'lost'
  | 'gained'
  | 'type'
  | 'color'
  | 'tapped'
  | 'untapped'
  | 'size';

export interface Change {
  game: Game;
  permanent: GameObject;
  /** What the story calls it. */
  name: string;
  was: Current;
  now: Current;
  /** The most telling first. */
  kinds: readonly Kind[];
  gained: readonly Held[];
  lost: readonly Held[];
  /** The log after the change. It is whole only when the run is over. */
  later(): LogEntry[];
}

export interface Ruling {
  rules: Rules;
  words: string;
  /** Asked when the run is over: whether what was under way went on as the words say. */
  holds?: (() => boolean) | undefined;
}

export const ruling = (rules: Rules, words: string, holds?: () => boolean): Ruling => ({ rules, words, holds });

type Cell<Matter> = (change: Change, matter: Matter) => Ruling | false | undefined;

/** For one kind of thing that can be under way: what each kind of change to one of its permanents comes to. */
export type Row<Matter> = Partial<Record<Kind, Cell<Matter>>>;

/** The same cell for a permanent that has taken on another face or another card's values. */
export function ofNewShape<Matter>(cell: Cell<Matter>): Row<Matter> {
  return { faceDown: cell, transformed: cell, flipped: cell, mutated: cell, copy: cell };
}

/** A permanent that plays a part in something under way. */
export interface Stake {
  permanent: GameObject;
  rulings(change: Change): Ruling[];
}

export function stake<Matter>(row: Row<Matter>, permanent: GameObject, matter: Matter): Stake {
  return {
    permanent,
    rulings: (change) => mapDefined(change.kinds, (kind) => row[kind]?.(change, matter) || undefined),
  };
}

const missingFrom = (others: Current, { abilities }: Current): Held[] =>
  others.abilities === abilities ? [] : abilities.filter(({ ability }) => !hasAbility(others, ability));

export const hasAbility = ({ abilities }: Current, ability: Ability): boolean =>
  abilities.some((it) => it.ability === ability);

function kindsOf(permanent: GameObject, before: Look, { was, now, gained, lost }: Omit<Change, 'kinds'>): Kind[] {
  const { gone, phasedOut, faceDown, transformedAt, tapped } = permanent;
  if (gone) return [gone.became?.gone?.became?.zone === 'battlefield' ? 'blinked' : 'left'];
  if (phasedOut) return ['phasedOut'];
  const isTransformed = transformedAt !== before.transformedAt;
  const isTurned = isTransformed || before.isFaceDown !== (faceDown !== undefined);
  const hasFlipped = isFlipped(permanent) !== before.isFlipped;
  const hasMutated = (permanent.merged?.length ?? 0) > before.merged;
  // It takes a name of its own card when a copy effect ends, or a door is unlocked.
  const isRenamed =
    was.copiable.name !== now.copiable.name &&
    !permanent.card?.faces.some(({ name }) => now.copiable.name.includes(name));
  const tests: [Kind, boolean][] = [
    ['controller', was.controller !== now.controller],
    ['faceDown', !before.isFaceDown && faceDown !== undefined],
    ['transformed', isTransformed],
    ['flipped', hasFlipped],
    ['mutated', hasMutated],
    ['copy', isRenamed && !isTurned && !hasFlipped && !hasMutated],
    ['lost', lost.length > 0],
    ['gained', gained.length > 0],
    ['type', !sameItems(was.types, now.types)],
    ['color', !sameItems(was.colors, now.colors)],
    [tapped ? 'tapped' : 'untapped', tapped !== before.tapped],
    ['size', was.power !== now.power || was.toughness !== now.toughness],
  ];
  return mapDefined(tests, ([kind, isSo]) => (isSo ? kind : undefined));
}

/** As far as the log is read: to the end of the turn, in all but a long one. */
const MOST_LATER = 256;

export function changeOf(game: Game, permanent: GameObject, before: Look): Change | undefined {
  const [was, now] = [before.values, current(game, permanent)];
  if (was === now && before.tapped === permanent.tapped && !permanent.gone && !permanent.phasedOut) return undefined;
  const { log } = game.run;
  const { length } = log;
  const facts = {
    game,
    permanent,
    name: (permanent.transformedAt === before.transformedAt && was.name) || nameOf(game, permanent),
    was,
    now,
    gained: missingFrom(was, now),
    lost: missingFrom(now, was),
    later: () => log.slice(length, length + MOST_LATER),
  };
  const kinds = kindsOf(permanent, before, facts);
  return kinds.length > 0 ? { ...facts, kinds } : undefined;
}

/** The first of these keywords that it has now and did not have. */
export const gainedOf = ({ was, now }: Change, ...keywords: string[]): string | undefined =>
  keywords.find((it) => now.keywords.includes(it) && !was.keywords.includes(it));

export const lostOf = ({ was, now }: Change, ...keywords: string[]): string | undefined =>
  keywords.find((it) => was.keywords.includes(it) && !now.keywords.includes(it));

export const hasLostAll = ({ lost, now }: Change): boolean => lost.length > 0 && now.abilities.length === 0;

/** The most telling change, as what follows "though it". */
export function changeWords(change: Change): string {
  const { kinds, now, permanent } = change;
  if (kinds.includes('left') || kinds.includes('blinked')) return 'has left the battlefield';
  if (kinds.includes('phasedOut')) return 'has phased out';
  if (kinds.includes('controller')) return 'has changed controller';
  if (kinds.includes('faceDown')) return 'is now face down';
  if (kinds.includes('transformed')) return 'has transformed';
  if (kinds.includes('flipped')) return 'has flipped';
  if (kinds.includes('mutated')) return 'has mutated';
  if (kinds.includes('copy')) return 'has become a copy';
  if (hasLostAll(change)) return 'has lost its abilities';
  if (kinds.includes('type')) return 'has changed type';
  if (kinds.includes('color'))
    return `is now ${listWords(COLORS.filter((it) => now.colors.includes(it)).map((it) => COLOR_NAMES[it])) || 'colorless'}`;
  return `is now ${permanent.tapped ? 'tapped' : 'untapped'}`;
}
