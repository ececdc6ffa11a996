import type { Filter } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Current, GameObject } from '../game/object.js';
import type { LogEntry, Run } from '../game/run.js';
import { current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { compares, matches } from '../query/filter.js';
import { wordsOf } from '../query/words.js';
import { isAction } from './hindsight.js';

// Of all that a description leaves out, a player asks about what would have fitted but for some change.

const LISTS = { type: 'types', subtype: 'subtypes', supertype: 'supertypes', color: 'colors' } as const;

type Values = Pick<Current, (typeof LISTS)[keyof typeof LISTS]> &
  Partial<Pick<Current, 'power' | 'toughness' | 'manaValue' | 'keywords' | 'controller'>>;

/** Undefined if the values do not say. */
function fitsWith(game: Game, values: Values, part: Filter, frame: Frame): boolean | undefined {
  switch (part.kind) {
    case 'not': {
      const fits = fitsWith(game, values, part.filter, frame);
      return fits === undefined ? undefined : !fits;
    }
    case 'or': {
      const each = part.filters.map((it) => fitsWith(game, values, it, frame));
      return each.includes(true) || (each.includes(undefined) ? undefined : false);
    }
    case 'has': {
      if (part.quality === 'name') return undefined;
      const had: readonly string[] | undefined = values[part.quality === 'keyword' ? 'keywords' : LISTS[part.quality]];
      return had && wordsOf(game, part.words, frame).some((word) => had.includes(word));
    }
    case 'stat': {
      const { stat } = part;
      const value = stat === 'power' || stat === 'toughness' || stat === 'manaValue' ? values[stat] : undefined;
      return value === undefined ? undefined : compares(value, part.op, amountOf(game, part.to, frame));
    }
    case 'related':
      return part.relation === 'controller' && values.controller
        ? matches(game, values.controller, part.filter, frame)
        : undefined;
    default:
      return undefined;
  }
}

function printedValues({ copiable }: Current): Values {
  const { types, subtypes, supertypes, colors, power, toughness, abilities } = copiable;
  const size = typeof power === 'number' && typeof toughness === 'number' ? { power, toughness } : {};
  return { types, subtypes, supertypes, colors, ...size, keywords: abilities.flatMap(({ keyword }) => keyword ?? []) };
}

/** Whether it would meet this part of a description as it is printed, or as it was when the request began. */
export function wouldHaveFitted(game: Game, object: GameObject, part: Filter, frame: Frame): boolean {
  const [then, now] = [game.run.opening?.get(object), current(game, object)];
  const isPlain = (values: Values): boolean => fitsWith(game, values, part, frame) === true;
  // A changeling has more creature types than its list shows.
  if (isPlain(now)) return false;
  return isPlain(printedValues(now)) || (then !== undefined && then !== now && isPlain(then));
}

const slotsIn = perNode((filter: Filter) => {
  const slots: string[] = [];
  someNode(filter, (node) => 'slot' in node && slots.push(String(node.slot)) < 0);
  return slots;
});

/** False while the description waits for something that an earlier step will choose or count. */
export const isSettled = (filter: Filter, frame: Frame): boolean => slotsIn(filter).every((it) => frame.slots.has(it));

/** A flaw with its subject named: "Storm Crow has flying", "Hill Giant's power is 3". */
export const saidOf = (name: string, flaw: string): string =>
  flaw.replace(/^it(s)? /, (_, whose) => (whose ? `${name}'s ` : `${name} `));

/** Basic lands are there only to pay. */
export const isNotable = (game: Game, object: GameObject): boolean =>
  !object.phasedOut && !current(game, object).supertypes.includes('Basic');

/** With more permanents than this, a board is a game in progress, and its cards were not picked for the question. */
const SMALL_BOARD = 5;

export function isSmallBoard(game: Game): boolean {
  let count = 0;
  for (const it of game.run.opening?.keys() ?? game.battlefield)
    if (it.card?.whole.supertypes.includes('Basic') !== true && ++count > SMALL_BOARD) return false;
  return game.battlefield.filter((it) => it.kind === 'card' && isNotable(game, it)).length <= SMALL_BOARD + 1;
}

const MOST_ACTIONS = 3;

/** In a longer one, a card may be there for any of its steps. */
export const isShortRequest = ({ run: { log } }: Game): boolean =>
  log.filter((it) => isAction(it) || it.type === 'landPlayed' || it.type === 'turnBegan').length <= MOST_ACTIONS;

/** Whether the entry tells of something that is done to the object with this id. */
export const isAbout = ({ affected }: Run, { seq, object, target }: LogEntry, id: string): boolean =>
  object === id || target === id || affected?.get(seq)?.some((it) => it.id === id) === true;

/** Whether the log names it. */
export const hasPart = ({ run }: Game, { id }: GameObject): boolean =>
  run.log.some((it) => it.source === id || isAbout(run, it, id));

export const hasTriggered = ({ run }: Game, { id }: GameObject): boolean =>
  run.log.some(({ type, source }) => source === id && (type === 'triggered' || type === 'notTriggered'));
