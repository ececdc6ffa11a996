import type { CastingEffect } from '../../model/casting.js';
import type { Effect, FlowEffect } from '../../model/effect.js';
import type { TurnEffect } from '../../model/turn.js';
import type { Verb } from '../../model/verbs.js';

// Each table is exhaustive, so that a new kind of effect does not compile until it is listed.

const FLOW: Record<FlowEffect['kind'], true> = {
  sequence: true,
  together: true,
  if: true,
  may: true,
  either: true,
  forEach: true,
  repeat: true,
  note: true,
  chooseWord: true,
  chooseNumber: true,
  lasting: true,
  delayed: true,
  reflexive: true,
  alter: true,
};

const CASTING: Record<CastingEffect['kind'], true> = {
  addMana: true,
  pay: true,
  cast: true,
  loseMana: true,
  activateMana: true,
};

const TURN: Record<TurnEffect['kind'], true> = {
  extraTurn: true,
  laterExtraTurn: true,
  endEffect: true,
  reselect: true,
  extraSteps: true,
  endTurn: true,
  endCombat: true,
  copyNamed: true,
  storeResults: true,
  reroll: true,
  noteOn: true,
  removeFromCombat: true,
  becomeBlocked: true,
  phaseOut: true,
  flip: true,
  pair: true,
  tie: true,
  reverseTurnOrder: true,
  restart: true,
  prepare: true,
  unprepare: true,
  unlock: true,
  multiplyX: true,
  becomeMonarch: true,
  takeInitiative: true,
  venture: true,
  openAttraction: true,
  rollToVisit: true,
  putSticker: true,
  wish: true,
  setDayNight: true,
  endGame: true,
};

const familyOf = (table: object): [string, object][] => Object.keys(table).map((kind) => [kind, table]);
const FAMILIES = new Map([FLOW, CASTING, TURN].flatMap(familyOf));

export const isCastingEffect = (effect: Effect): effect is CastingEffect => FAMILIES.get(effect.kind) === CASTING;
export const isTurnEffect = (effect: Effect): effect is TurnEffect => FAMILIES.get(effect.kind) === TURN;
export const isVerb = (effect: Effect): effect is Verb & Effect => !FAMILIES.has(effect.kind);
