import { ownWords } from '../effects/lasting-clause.js';
import type { Game, Lasting } from '../game/game.js';
import { inQuotes, nameOf, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { Run } from '../game/run.js';
import { matches } from '../query/filter.js';
import { remark } from './remark.js';
import { nameAsToken } from './words.js';

// An effect on a group does not cover a permanent that comes later (611.2c).

const MOST_EFFECTS = 8;

type Begun = Pick<Lasting, 'node' | 'index' | 'frame' | 'affected'>;

/** The game drops an effect once all that it affects have gone, but to a player it lasts for the turn. */
const LATEST = new WeakMap<Run, { begun: Begun; turn: number }>();

/** Called as an effect on a group begins. */
export function noteGroupEffect({ run, turn }: Game, begun: Begun): void {
  if (begun.node.duration.kind === 'endOfTurn') LATEST.set(run, { begun, turn: turn.number });
}

function effectsOfNote({ run, turn, lasting }: Game): readonly Begun[] {
  const kept: Begun[] = lasting.slice(-MOST_EFFECTS);
  const latest = LATEST.get(run);
  const isDropped =
    latest?.turn === turn.number && turn.step !== 'cleanup' && !lasting.some(({ node }) => node === latest.begun.node);
  return isDropped ? [...kept, latest.begun] : kept;
}

/** Called for a permanent that has entered. */
export function remarkOnLatecomer(game: Game, permanent: GameObject): void {
  for (const { node, index, frame, affected } of effectsOfNote(game)) {
    const effect = node.effects[index];
    if (effect?.kind !== 'modify' || effect.affected.kind !== 'all' || !affected) continue;
    if (affected.includes(permanent) || !matches(game, permanent, effect.affected.filter, frame)) continue;
    // A change of control that took nothing raises no question.
    const isIdle = affected.length === 0 || permanent.baseController === frame.controller;
    if (isIdle && effect.changes.some(({ kind }) => kind === 'control')) continue;
    const [giver, name] = [nameOf(game, frame.source), nameAsToken(game, permanent)];
    // Another of its effects may cover the newcomer.
    const hasOthers = game.lasting.some((it) => it.frame.source === frame.source && it.node !== node);
    const which = hasOthers ? ` ${inQuotes(spelt(game, ownWords(node), frame.source))}` : '';
    const missed = `The effect${which} of ${giver} does not cover ${giver === name ? 'the new ' : ''}${name}`;
    const wasCovered = affected.some(({ id }) => id === permanent.id);
    remark(game, '611.2c', `${missed}, which ${wasCovered ? 'is a new object' : 'was not there when it began'}`);
  }
}
