import { FORGOTTEN_EVENTS, LAST_TURN_EVENTS } from '../../model/event.js';
import { formatMana } from '../../model/mana.js';
import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import type { LogEntry } from '../game/run.js';
import { describe } from './describe.js';

function fieldsOf(event: Proposal): Partial<LogEntry> {
  const { type, subject, result, player, source, other, amount, from, to, how, counter, combat, step, mana } = event;
  const fields: Partial<LogEntry> = { cause: event.within?.seq ?? event.cause };
  const object = type === 'zoneChanged' ? result : subject;
  if (object) fields[type === 'damageDealt' || type === 'damagePrevented' ? 'target' : 'object'] = object.id;
  if (player) fields.player = player.id;
  if (source?.id) fields.source = source.id;
  if (other) fields.other = other.id;
  if (amount !== undefined) fields.amount = amount;
  if (from) fields.from = from;
  if (to) fields.to = to;
  if (how) fields.how = how;
  if (counter) fields.counter = counter;
  if (combat) fields.combat = true;
  if (step) fields.step = step;
  if (mana) fields.mana = formatMana(mana);
  return fields;
}

function remembered(event: Proposal): GameEvent {
  const { type, subject, player, source, other, result, amount, from, to, how, counter, combat, power } = event;
  // A token that was only supposed, for replacement effects to look at, is not kept.
  const made = type === 'tokensCreated' ? undefined : result;
  return { type, subject, player, source, other, result: made, amount, from, to, how, counter, combat, power };
}

/** Writes an event that has happened to the log and to the turn's history. */
export function record(game: Game, event: Proposal): void {
  const { rule, text, publicText } = describe(game, event);
  const fields = fieldsOf(event);
  if (publicText && event.result) {
    const { zone, owner, baseController } = event.result;
    const seers = zone === 'hand' ? [owner.id] : zone === 'battlefield' || zone === 'stack' ? [baseController.id] : [];
    fields.secret = { to: seers, text: `${publicText}.` };
  }
  const told = event.text ?? `${text}${event.because ? `, because ${event.because}` : ''}.`;
  event.seq = log(game, event.type, event.rule ?? rule, told, fields);
  if (FORGOTTEN_EVENTS.includes(event.type)) return;
  event.recorded = remembered(event);
  if (event.type === 'cardDrawn') event.recorded.step = game.turn.step;
  game.history.thisTurn.push(event.recorded);
}

/** As a turn begins: keeps of the turn that ended only what rules text can still ask about. */
export function turnHistoryOver(game: Game): void {
  const lastTurn = game.history.thisTurn.filter(({ type }) => LAST_TURN_EVENTS.includes(type));
  game.history = { thisTurn: [], lastTurn };
}
