import type { Characteristics } from '../../model/characteristics.js';
import { FORGOTTEN_EVENTS, LAST_TURN_EVENTS } from '../../model/event.js';
import { formatMana } from '../../model/mana.js';
import { perNode, someNode } from '../../model/walk.js';
import type { GameEvent, Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { addToLog, newLogEntry } from '../game/log.js';
import type { LogEntry } from '../game/run.js';
import { current } from '../layers/board.js';
import { noteSightings } from '../query/looking-back.js';
import { glossCast } from '../reasons/gloss-casts.js';
import { hasOtherCards, movesOfOtherCards } from '../triggers/other-cards.js';
import { describe } from './describe.js';

function addParts(entry: LogEntry, event: Proposal): void {
  const { type, subject, result, player, source, other, amount, from, to, how, counter, combat, step, mana } = event;
  const object = type === 'zoneChanged' ? result : subject;
  if (object && (type === 'damageDealt' || type === 'damagePrevented')) entry.target = object.id;
  else if (object) entry.object = object.id;
  if (player) entry.player = player.id;
  if (source?.id) entry.source = source.id;
  if (other) entry.other = other.id;
  if (amount !== undefined) entry.amount = amount;
  if (from) entry.from = from;
  if (to) entry.to = to;
  if (how) entry.how = how;
  if (counter) entry.counter = counter;
  if (combat) entry.combat = true;
  if (step) entry.step = step;
  if (mana) entry.mana = formatMana(mana);
}

function remembered(event: Proposal): GameEvent {
  const { type, subject, player, source, other, result, amount, from, to, how, counter, combat, power } = event;
  // A token that was only supposed, for replacement effects to look at, is not kept.
  const made = type === 'tokensCreated' ? undefined : result;
  return {
    type,
    subject,
    player,
    source,
    other,
    result: made,
    amount,
    from,
    to,
    how,
    counter,
    combat,
    power,
    sightings: undefined,
  };
}

/** Writes an event that has happened to the log and to the turn's history. */
export function record(game: Game, event: Proposal): void {
  const { rule, text, publicText } = describe(game, event);
  const told = event.text ?? (event.because ? `${text}, because ${event.because}.` : `${text}.`);
  const entry = newLogEntry(game, event.type, event.rule ?? rule, told, event.within?.seq ?? event.cause);
  addParts(entry, event);
  if (publicText && event.result) {
    const { zone, owner, baseController } = event.result;
    const seers = zone === 'hand' ? [owner.id] : zone === 'battlefield' || zone === 'stack' ? [baseController.id] : [];
    entry.secret = { to: seers, text: `${publicText.replace(/^a card /, 'A card ')}.` };
  }
  event.seq = addToLog(game, entry);
  game.run.logged?.set(entry, event);
  if (event.type === 'spellCast' && event.subject?.is === 'object') glossCast(game, event.subject);
  if (FORGOTTEN_EVENTS.includes(event.type)) return;
  event.recorded = remembered(event);
  if (event.excess) event.recorded.excess = event.excess;
  if (event.type === 'cardDrawn') event.recorded.step = game.turn.step;
  noteSightings(game, event.recorded);
  game.history.thisTurn.push(event.recorded);
  if (hasOtherCards(event)) game.history.thisTurn.push(...movesOfOtherCards(event).map(remembered));
}

const asksWhatEntered = perNode(({ abilities }: Characteristics) =>
  abilities.some(
    (ability) =>
      ability.kind === 'triggered' &&
      someNode(
        ability.condition,
        (node) => 'period' in node && node.period === 'lastTurn' && someNode(node, (part) => 'result' in part),
      ),
  ),
);

/** As a turn begins: keeps of the turn that ended only what rules text can still ask about. */
export function turnHistoryOver(game: Game): void {
  let isAsked: boolean | undefined;
  const isKept = ({ type, to }: GameEvent): boolean => {
    if (to !== 'battlefield') return LAST_TURN_EVENTS.includes(type);
    isAsked ??= game.battlefield.some((permanent) => asksWhatEntered(current(game, permanent).copiable));
    return isAsked;
  };
  const lastTurn = game.history.thisTurn.filter(isKept);
  game.history = { thisTurn: [], lastTurn };
}
