import { describe } from '../../engine/events/describe.js';
import { askOne } from '../../engine/game/ask.js';
import { type GameEvent, proposal } from '../../engine/game/event.js';
import type { Frame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { likeness } from '../../engine/game/likeness.js';
import { warn } from '../../engine/game/log.js';
import { abilityName, nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { bindEvents, eventMatches } from '../../engine/query/pattern.js';
import { groupBy } from '../../engine/triggers/match.js';
import type { Ability, TriggeredAbility } from '../../model/ability.js';
import { someNode } from '../../model/walk.js';
import { invalidState } from './loaded-game.js';

// What happened as an object that is written by hand went on the stack. The state shows only some of it.

/** The events that the state gives reason to suppose, before this object went on the stack. */
function eventsBehind(game: Game, object: GameObject): GameEvent[] {
  const below = game.stack.slice(0, game.stack.indexOf(object));
  const { step, active } = game.turn;
  return [
    { type: 'stepBegan', player: active, step },
    ...game.history.thisTurn.filter(({ type, subject }) =>
      type === 'spellCast' ? below.some((spell) => spell === subject) : isOfThisDeclaration(game, type),
    ),
    ...below.flatMap((source) =>
      (source.item?.parts ?? [])
        .flatMap(({ targets }) => [...targets.values()].flat())
        .map((subject): GameEvent => ({ type: 'targeted', subject, source, player: source.baseController })),
    ),
    ...game.battlefield.map(
      (result): GameEvent => ({ type: 'zoneChanged', result, player: controllerOf(game, result), to: 'battlefield' }),
    ),
  ];
}

const isOfThisDeclaration = ({ turn: { step } }: Game, type: GameEvent['type']): boolean =>
  step === 'declareAttackers'
    ? type === 'attacked'
    : step === 'declareBlockers' && (type === 'blocked' || type === 'becameBlocked');

function wordsFor(game: Game, event: GameEvent): string {
  return event.result ? `${nameOf(game, event.result)} enters` : describe(game, proposal(event)).text;
}

/** An ability that speaks of its event ("that player") gets the one in the state that could have triggered it. */
export function bindTriggeringEvent(
  game: Game,
  object: GameObject,
  ability: TriggeredAbility,
  frame: Frame,
  pointer: string,
): void {
  const reads = (test: (slot: string) => boolean): boolean =>
    someNode(
      [ability.body, ability.condition],
      (node) => 'slot' in node && `${node.slot}`.startsWith('event.') && test(`${node.slot}`),
    );
  if (!reads(() => true)) return;
  const fitting = eventsBehind(game, object).filter((event) =>
    ability.on.some((pattern) => eventMatches(game, event, pattern, frame)),
  );
  const choices = groupBy(fitting.map(proposal), ability.per).map((item, index) => {
    const label = item.map((event) => wordsFor(game, event)).join('; ');
    const parts = item.flatMap(({ subject, result, source, other }) => [result ?? subject, source, other]);
    const name = parts[0] ? nameOf(game, parts[0]) : label;
    const like = parts.map((part) => part && likeness(game, part)).join();
    return { item, value: String(index + 1), name, label, like };
  });
  const name = abilityName(game, frame.source, ability);
  const prompt = `What triggered ${name}?`;
  const asking = { player: frame.controller, source: frame.source, kind: 'triggeringEvent', rule: '603.2', prompt };
  const events = askOne(game, asking, choices);
  if (events) bindEvents(frame, events);
  if (!events || reads((slot) => !frame.slots.has(slot))) {
    const detail = `${name} refers to the event that triggered it, which the state does not show. Send the action that triggers it instead.`;
    throw invalidState(detail, pointer, '603.2');
  }
  const told = choices.find(({ item }) => item === events)?.label;
  warn(game, { code: 'event_assumed', detail: `${name} is taken to have triggered on this: ${told}.` });
}

/** Warns if what the object does rests on how it was paid for, or on an X that its entry leaves out. */
export function warnOfUnknownPayment(
  game: Game,
  object: GameObject,
  abilities: readonly Ability[],
  lacksX: boolean,
): void {
  const card = nameOf(game, object);
  if (lacksX) warn(game, { code: 'x_assumed', detail: `${card} on the stack has no "x", so X is taken as 0.`, card });
  const paidWith = new Set<unknown>();
  someNode(
    abilities,
    (node) => 'cost' in node && someNode(node.cost, (part) => 'as' in part && !paidWith.add(part.as)),
  );
  const asksHowPaid = (node: object): boolean =>
    'spent' in node || 'spentFrom' in node || ('slot' in node && paidWith.has(node.slot));
  if (!someNode(abilities, asksHowPaid)) return;
  const detail = `${card} asks what was paid for it, which a stack written by hand does not say, so that counts as nothing. Send the action that pays instead.`;
  warn(game, { code: 'payment_unknown', detail, card });
}
