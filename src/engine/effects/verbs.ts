import type { Verb } from '../../model/verbs.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { remarkOnPlan } from '../reasons/on-inaction.js';
import { flipCoins, performed, rollDice } from './verbs/chance.js';
import { changeTargets, copy } from './verbs/copies.js';
import { addCounters, matchCounters, moveCounters, removeCounters } from './verbs/counters.js';
import { damage, fight } from './verbs/damage.js';
import { instructed } from './verbs/instruct.js';
import { dig, draw, scry, show, shuffle } from './verbs/library.js';
import { changeLife, exchangeLife } from './verbs/life.js';
import { meld } from './verbs/meld.js';
import { counter, destroy, move } from './verbs/move.js';
import { attach, mark, tap, turnOver, unattach } from './verbs/permanents.js';
import { pile, shufflePile } from './verbs/piles.js';
import type { Plan, VerbOf, VerbRules } from './verbs/plan.js';
import { search } from './verbs/search.js';
import { create, emblem } from './verbs/tokens.js';
import { vote } from './verbs/vote.js';

export type { Plan } from './verbs/plan.js';

const VERBS: { [Kind in Verb['kind']]: VerbRules<Kind> } = {
  move,
  meld,
  destroy,
  counter,
  draw,
  create,
  emblem,
  copy,
  changeTargets,
  shuffle,
  pile,
  shufflePile,
  reveal: show,
  look: show,
  search,
  scry,
  surveil: scry,
  dig,
  damage,
  fight,
  tap,
  untap: tap,
  attach,
  unattach,
  transform: turnOver,
  turnFaceUp: turnOver,
  turnFaceDown: turnOver,
  mark,
  addCounters,
  removeCounters,
  moveCounters,
  matchCounters,
  gainLife: changeLife,
  loseLife: changeLife,
  payLife: changeLife,
  setLife: changeLife,
  exchangeLife,
  flipCoin: flipCoins,
  rollDice,
  vote,
  instructed,
  performed,
};

export function planVerb<Kind extends Verb['kind']>(game: Game, verb: VerbOf<Kind>, frame: Frame): Plan {
  const plan = VERBS[verb.kind].plan(game, verb, frame);
  remarkOnPlan(game, verb, frame, plan.events);
  return plan;
}

/** Whether it can be done in full, as a cost or an option must be (118.3, 608.2d). It asks nothing. */
export function canDoVerb<Kind extends Verb['kind']>(game: Game, verb: VerbOf<Kind>, frame: Frame): boolean {
  return VERBS[verb.kind].can?.(game, verb, frame) ?? true;
}
