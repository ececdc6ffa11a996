import { slot } from '../../model/build.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import type { Amount } from '../../model/query.js';
import type { GameEvent } from '../game/event.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { Entity } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { controllerOf, current } from '../layers/index.js';
import { amountOf } from '../query/amount.js';
import { select } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { MOST_READ } from './hindsight.js';
import { aloof, aside, remark } from './remark.js';

// What a number that decides something is made of.

export type Devotion = Extract<Amount, { kind: 'stat' }>;

export const isDevotion = (node: object): node is Devotion =>
  'stat' in node &&
  typeof node.stat === 'object' &&
  node.stat !== null &&
  'symbols' in node.stat &&
  'of' in node &&
  typeof node.of === 'object' &&
  node.of !== null &&
  'kind' in node.of &&
  node.of.kind === 'all';

const MOST_PARTS = 4;
const PART = 'part';

/** Why a permanent that seems to add nothing does. */
function noteOnShare(game: Game, part: Entity, { controller }: Frame): string {
  if (part.is !== 'object') return '';
  const { manaCost, types } = current(game, part);
  const { attachedTo: host } = part;
  const holder = host?.is === 'object' ? controllerOf(game, host) : host;
  if (types.includes('Battle') || (holder && holder !== controller)) return ` (which ${controller.id} controls)`;
  if (manaCost?.symbols.some(({ phyrexian }) => phyrexian)) return ' (Phyrexian symbols count)';
  return manaCost?.symbols.some((it) => it.types.length > 1) ? ' (each hybrid symbol counts once)' : '';
}

/** ", with 2 from Black Knight and 1 from Blood Pet", if a few permanents make up all of it. */
export function devotionParts(game: Game, amount: Devotion, frame: Frame, total: number): string {
  const own = copyFrame(frame);
  const shares = new Map<string, { share: number; count: number; part: Entity }>();
  aloof(game, () => {
    for (const part of select(game, amount.of, frame)) {
      own.slots.set(PART, { entities: [part] });
      const share = amountOf(game, { ...amount, of: slot(PART) }, own);
      if (share === 0) continue;
      const name = nameOf(game, part);
      const before = shares.get(name) ?? { share: 0, count: 0 };
      shares.set(name, { share: before.share + share, count: before.count + 1, part });
    }
  });
  const sum = [...shares.values()].reduce((sum, { share }) => sum + share, 0);
  if (shares.size === 0 || shares.size > MOST_PARTS || sum !== total) return '';
  const notes = new Set<string>();
  const parts = [...shares].map(([name, { share, count, part }]) => {
    const note = noteOnShare(game, part, frame);
    const isNew = !notes.has(note) && notes.add(note);
    return `${shares.size > 1 ? share : 'all'} from ${name}${count > 1 ? ` ×${count}` : ''}${isNew ? note : ''}`;
  });
  return `, ${shares.size > 1 ? 'with ' : ''}${listWords(parts)}`;
}

const RULES_OF_SETS: Readonly<Record<string, string>> = { type: '205.2a', color: '105.1', basicLandType: '305.6' };

/** The card types, colors or basic land types that an amount counts, with the rule that lists them all. */
export function countedWords(game: Game, amount: Amount, frame: Frame): { words: string; rule: string } | undefined {
  if (typeof amount !== 'object' || amount.kind !== 'words') return undefined;
  const { words } = amount;
  if (!('kind' in words) || words.kind !== 'of') return undefined;
  const rule = RULES_OF_SETS[words.set];
  // A summary is public.
  const isHidden = (it: Entity): boolean => it.is === 'object' && (it.zone === 'hand' || it.zone === 'library');
  if (!rule || aloof(game, () => select(game, words.what, frame)).some(isHidden)) return undefined;
  const found = aloof(game, () => wordsOf(game, words, frame));
  const spoken = found.map((it) => (isColor(it) ? COLOR_NAMES[it] : words.set === 'type' ? it.toLowerCase() : it));
  return found.length > 0 ? { words: listWords(spoken), rule } : undefined;
}

/** Called when an ability triggers on a player's "second spell", or the like. An earlier one may never have resolved. */
export function remarkOnNthSpell(
  game: Game,
  { player, subject }: Pick<GameEvent, 'player' | 'subject'>,
  nth: string,
): void {
  if (!player || !subject) return;
  const recent = game.run.log.slice(-MOST_READ * 2);
  const turn = recent.slice(recent.findLastIndex(({ type }) => type === 'turnBegan') + 1);
  const earlier = turn.filter((it) => it.type === 'spellCast' && it.player === player.id && it.object !== subject.id);
  const isCountered = ({ object }: LogEntry): boolean =>
    turn.some((it) => it.type === 'countered' && it.object === object);
  const words = `${nameOf(game, subject)} is ${player.id}'s ${nth} this turn`;
  // Of "second noncreature spell", the countered one may be of another kind.
  if (nth.split(' ').length === 2 && earlier.some(isCountered))
    remark(game, '601.2i', `${words}, as one that was countered was still cast`);
  else aside(game, '603.2', words);
}
