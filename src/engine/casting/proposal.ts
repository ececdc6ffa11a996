import { type ManaFreedom, SPENT_ON } from '../../model/casting.js';
import type { Cost } from '../../model/cost.js';
import type { Asking } from '../game/ask.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Player } from '../game/game.js';
import type { GameObject } from '../game/object.js';

/** Why something cannot be done. */
export interface Obstacle {
  rule: string;
  detail: string;
}

/** One part of a total cost, with the frame in which its words are read. */
export interface Owed {
  cost: Cost;
  frame: Frame;
  /** Of an alternative cost: what it is called. */
  name?: string;
}

/** A spell, an ability or some other payment whose costs are being announced (601.2b). */
export interface Proposed {
  player: Player;
  frame: Frame;
  /** The spell or the ability; absent for a special action and a payment on resolution. */
  on?: GameObject;
  costs: Owed[];
  freedom?: ManaFreedom;
  /** What gives that freedom. */
  freedomFrom?: GameObject;
  /** The mana sources that the action names. */
  given?: GameObject[];
  /** Whether the spell may be cast with the X that is set now (601.2e). */
  allowsX?: () => boolean;
  /** It will have targets, which are not chosen yet. */
  beforeTargets?: boolean;
  /** The name of the special action, if it is one. */
  special?: string;
}

/** All have the same fields in one order, which makes them quick to read. */
export function newProposed<On extends GameObject | undefined>(
  player: Player,
  frame: Frame,
  on: On,
  costs: Owed[],
  given?: GameObject[],
): Proposed & { on: On } {
  return {
    player,
    frame,
    on,
    costs,
    freedom: undefined,
    freedomFrom: undefined,
    given,
    allowsX: undefined,
    beforeTargets: on !== undefined,
    special: undefined,
  };
}

/** The frame in which an effect's cost for a spell or an ability is read: the proposal's own, for its own text. */
export function frameFor({ frame, on, player }: Proposed, effectFrame: Frame | undefined): Frame {
  if (!effectFrame || (effectFrame.source.id === frame.source.id && on?.kind !== 'ability')) return frame;
  const own = copyFrame(effectFrame);
  own.controller = player;
  own.slots.set(SPENT_ON, { entities: on ? [on] : [] });
  return own;
}

export function askingFor({ player, frame }: Proposed, kind: string, rule: string, prompt: string): Asking {
  return { player, source: frame.source, kind, rule, prompt };
}
