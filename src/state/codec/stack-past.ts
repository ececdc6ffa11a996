import { describe } from '../../engine/events/describe.js';
import { askOne } from '../../engine/game/ask.js';
import { type GameEvent, proposal } from '../../engine/game/event.js';
import type { Game } from '../../engine/game/game.js';
import { likeness } from '../../engine/game/likeness.js';
import { spend, warn } from '../../engine/game/log.js';
import { abilityName, nameOf, spelt } from '../../engine/game/names.js';
import type { Entity, GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { bindEvents, eventMatches } from '../../engine/query/pattern.js';
import { groupBy } from '../../engine/triggers/match.js';
import type { Ability, TriggeredAbility } from '../../model/ability.js';
import { MEASURED_EVENTS } from '../../model/event.js';
import { someNode } from '../../model/walk.js';
import type { Problem } from '../problem.js';
import type { WireStackEntry } from '../schema/index.js';
import { invalidState } from './loaded-game.js';
import { type Entered, rememberMove, tellEvent } from './stack-event.js';

// What happened as an object that is written by hand went on the stack. The state shows only some of it.

/** The events that the state gives reason to suppose, before this object went on the stack. */
function eventsBehind(game: Game, object: GameObject, departed: ReadonlySet<Entity | undefined>): GameEvent[] {
  const below = game.stack.slice(0, game.stack.indexOf(object));
  const { step, active } = game.turn;
  return [
    { type: 'stepBegan', player: active, step },
    ...game.history.thisTurn.filter(({ type, subject, pastCombat }) =>
      type === 'spellCast'
        ? below.some((spell) => spell === subject)
        : type === 'zoneChanged'
          ? departed.has(subject)
          : !pastCombat && isOfThisDeclaration(game, type),
    ),
    ...below.flatMap((source) =>
      (source.item?.parts ?? [])
        .flatMap(({ targets }) => [...targets.values()].flat())
        .map((subject): GameEvent => ({ type: 'targeted', subject, source, player: source.baseController })),
    ),
    ...below.flatMap((subject): GameEvent[] => {
      const { ability, source, controller: player } = subject.item?.frame ?? {};
      const how = ability?.kind === 'activated' && ability.cost.loyalty !== undefined ? 'loyalty' : undefined;
      return ability?.kind === 'activated' ? [{ type: 'abilityActivated', subject, source, player, how }] : [];
    }),
    ...game.battlefield.flatMap((subject): GameEvent[] =>
      subject.attachedTo ? [{ type: 'attached', subject, other: subject.attachedTo }] : [],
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

function wordsFor({ loaded: { game }, references }: Entered, event: GameEvent): string {
  const { result, subject, to } = event;
  if (result && to === 'battlefield') return `${nameOf(game, result)} enters`;
  const isKnown = references.departed.some((it) => it === subject);
  if (subject && to) return `${nameOf(game, subject)}${isKnown ? '' : ', as it is printed,'} goes to the ${to}`;
  if (event.type !== 'damageDealt' || !subject) return describe(game, proposal(event)).text;
  return `${event.source ? nameOf(game, event.source) : 'something'} deals damage to ${nameOf(game, subject)}`;
}

/** The events in the state that could have triggered it. */
function shownEvents(entered: Entered, object: GameObject, ability: TriggeredAbility): GameEvent[] | undefined {
  const { loaded, references, frame } = entered;
  const { game } = loaded;
  const fitting = eventsBehind(game, object, new Set(references.departed)).filter((event) =>
    ability.on.some((pattern) => eventMatches(game, event, pattern, frame)),
  );
  const choices = groupBy(fitting.map(proposal), ability.per).map((item, index) => {
    const label = item.map((event) => wordsFor(entered, event)).join('; ');
    const parts = item.flatMap(({ subject, result, source, other }) => [result ?? subject, source, other]);
    const name = parts[0] ? nameOf(game, parts[0]) : label;
    const former = item.flatMap(({ subject, result }) => (result && subject) ?? []);
    const like = [...parts, ...former].map((part) => part && likeness(game, part)).join();
    return { item, value: String(index + 1), name, label, like };
  });
  const prompt = `What triggered ${abilityName(game, frame.source, ability)}?`;
  const asking = { player: frame.controller, source: frame.source, kind: 'triggeringEvent', rule: '603.2', prompt };
  return askOne(game, asking, choices);
}

const FIELDS_OF_SLOTS: Readonly<Record<string, string>> = {
  'event.subject': 'object',
  'event.source': 'source',
  'event.player': 'player',
  'event.amount': 'amount',
};

function slotsRead({ body, condition }: TriggeredAbility): string[] {
  const slots = new Set<string>();
  someNode([body, condition], (node) => 'slot' in node && !slots.add(`${node.slot}`));
  return [...slots].filter((slot) => slot.startsWith('event.'));
}

function unsettled(
  { loaded: { game }, frame }: Entered,
  ability: TriggeredAbility,
  at: string,
  field?: string,
): Problem {
  const text = spelt(game, ability.text, frame.source);
  const asItWas = ability.on.some(({ from }) => from?.includes('battlefield'))
    ? ' To say what a permanent was like as it left, list it on the battlefield with "left".'
    : '';
  const advice = field
    ? `Give "event" the field "${field}", with one thing that fits "${text}"${asItWas}`
    : `Give it an "event" that fits its text, or send the action that triggers it instead.${asItWas}`;
  const name = abilityName(game, frame.source, ability);
  const detail = `${name} refers to the event that triggered it, which the state does not settle. ${advice}`;
  return invalidState(detail, at, '603.2');
}

/** The events that an entry tells, which must be such as trigger the ability just once (603.2c). */
function toldEvents(entered: Entered, written: WireStackEntry['event'], ability: TriggeredAbility): GameEvent[] {
  const { loaded, frame, pointer } = entered;
  const { game } = loaded;
  const name = abilityName(game, frame.source, ability);
  const asksAmount = slotsRead(ability).includes('event.amount');
  const events: GameEvent[] = [];
  for (const [index, given] of [written].flat().entries()) {
    const at = Array.isArray(written) ? `${pointer}/event/${index}` : given ? `${pointer}/event` : pointer;
    spend(game, 1 + index);
    const told = tellEvent({ ...entered, given, before: events }, ability);
    if (typeof told !== 'object') throw unsettled(entered, ability, at, told);
    if (asksAmount && MEASURED_EVENTS.includes(told.type) && !told.amount) {
      throw invalidState(`${name} refers to how much it was. Give it "event": {"amount": …}.`, at, '603.2');
    }
    events.push(told);
  }
  if (groupBy(events.map(proposal), ability.per).length === 1) return events;
  const detail = `${name} triggers more than once on these events. Write a stack entry for each time.`;
  throw invalidState(detail, `${pointer}/event`, '603.2c');
}

/** An ability that speaks of its event ("that player") gets the one that its entry tells, or that the state shows. */
export function bindTriggeringEvent(
  entered: Entered,
  written: WireStackEntry['event'],
  object: GameObject,
  ability: TriggeredAbility,
): void {
  const { loaded, references, frame, pointer } = entered;
  const { game } = loaded;
  const read = slotsRead(ability);
  if (read.length === 0 && !written) return;
  const events = (written ? undefined : shownEvents(entered, object, ability)) ?? toldEvents(entered, written, ability);
  for (const event of events) rememberMove(game, frame, event);
  bindEvents(frame, events);
  const unbound = read.find((slot) => !frame.slots.has(slot));
  if (unbound) throw unsettled(entered, ability, written ? `${pointer}/event` : pointer, FIELDS_OF_SLOTS[unbound]);
  const isAssumed = ({ from, subject }: GameEvent): boolean =>
    from !== undefined && !references.departed.some((it) => it === subject);
  if (written && !events.some(isAssumed)) return;
  const told = events.map((event) => wordsFor(entered, event)).join('; ');
  const detail = `${abilityName(game, frame.source, ability)} is taken to have triggered on this: ${told}.`;
  warn(game, { code: 'event_assumed', detail });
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
    'spent' in node || 'spentOnX' in node || 'spentFrom' in node || ('slot' in node && paidWith.has(node.slot));
  if (!someNode(abilities, asksHowPaid)) return;
  const detail = `${card} asks what was paid for it, which a stack written by hand does not say, so that counts as nothing. Send the action that pays instead.`;
  warn(game, { code: 'payment_unknown', detail, card });
}
