import type { Amount } from '../../../model/query.js';
import { isHiddenZone } from '../../../model/zones.js';
import { askOne, type Choice } from '../../game/ask.js';
import { idOf } from '../../game/create.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Binding, Frame } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { spend } from '../../game/log.js';
import { nameOf } from '../../game/names.js';
import { type Entity, isObject } from '../../game/object.js';
import { headsOf } from '../../game/players.js';
import { amountOf, countOf } from '../../query/amount.js';
import { amongChoosable } from '../../query/choosable.js';
import { forbiddenBy } from '../../query/rules.js';
import { canSelect, select, selectLive, selectPlayers } from '../../query/select.js';
import { glossDoubling } from '../../reasons/gloss-amounts.js';
import { noteStep } from '../../reasons/procedures.js';
import { portions } from './damage.js';
import { eventsOf, type VerbRules } from './plan.js';

/** Some counters of one kind on one object or player. */
interface Heap {
  subject: Entity;
  counter: string;
  amount: number;
}

const adding = (heap: Heap, player: Player | undefined, { source }: Frame) =>
  proposal({
    type: 'countersAdded',
    ...heap,
    player,
    source,
  });
const removing = (heap: Heap, { source, controller }: Frame) =>
  proposal({
    type: 'countersRemoved',
    ...heap,
    player: controller,
    source,
  });
const total = (heaps: Heap[]): number => heaps.reduce((sum, { amount }) => sum + amount, 0);

/** "This creature" is not the card that it has become in a graveyard, a hand or a library. */
const takesCounters = (entity: Entity): boolean =>
  !isObject(entity) || !(entity.zone === 'graveyard' || isHiddenZone(entity.zone));

function heapsOn(subject: Entity, kind: string): Heap[] {
  return [...subject.counters]
    .filter(([counter, amount]) => amount > 0 && (kind === 'any' || counter === kind))
    .map(([counter, amount]) => ({ subject, counter, amount }));
}

/** That many counters out of the heaps, or all that there are. */
function takeFrom(game: Game, heaps: Heap[], wanted: Amount | 'all', frame: Frame): Heap[] {
  const amount = wanted === 'all' ? total(heaps) : countOf(game, wanted, frame);
  if (amount >= total(heaps)) return heaps;
  if (amount === 0) return [];
  if (heaps.length === 1) return heaps.map((heap) => ({ ...heap, amount }));
  const left = heaps.map((heap) => ({ ...heap }));
  const taken = heaps.map((heap) => ({ ...heap, amount: 0 }));
  const asking = {
    player: frame.controller,
    kind: 'counters',
    rule: '608.2d',
    prompt: 'Choose a counter to remove.',
    source: frame.source,
  };
  for (let count = 0; count < amount; count++) {
    spend(game);
    const open = left.filter((heap) => heap.amount > 0);
    const heap = askOne(
      game,
      asking,
      open.map((each) => choiceOf(game, each, heaps)),
    );
    if (!heap) break;
    const twin = taken[left.indexOf(heap)];
    heap.amount--;
    if (twin) twin.amount++;
  }
  return taken.filter((heap) => heap.amount > 0);
}

function choiceOf(game: Game, item: Heap, heaps: Heap[]): Choice<Heap> {
  const { subject, counter } = item;
  const holder = nameOf(game, subject);
  const name = heaps.every((heap) => heap.subject === subject) ? counter : holder;
  return { item, value: `${idOf(game, subject)}:${counter}`, name, label: `A ${counter} counter on ${holder}` };
}

const allowsCounter =
  (game: Game, counter: string, frame: Frame) =>
  (subject: Entity): boolean =>
    !forbiddenBy(game, adding({ subject, counter, amount: 1 }, frame.controller, frame));

export const addCounters: VerbRules<'addCounters'> = {
  plan(game, verb, frame) {
    const [player] = selectPlayers(game, verb.player, frame);
    const allowed = allowsCounter(game, verb.counter, frame);
    const events = amongChoosable(game, verb.on, frame, allowed, (on) => portions(game, on, verb.amount, frame))
      .filter(([subject, amount]) => amount > 0 && takesCounters(subject))
      .map(([subject, amount]) => adding({ subject, counter: verb.counter, amount }, player, frame));
    return eventsOf('countersAdded', events);
  },
  can(game, { on, counter, amount }, frame) {
    if (canSelect(game, on, frame, allowsCounter(game, counter, frame))) return true;
    // Putting on no counters breaks no ban, as for a cumulative upkeep with no age counters.
    const isNone = on.kind === 'self' && amount !== 'divided' && amountOf(game, amount, frame) === 0;
    return isNone && canSelect(game, on, frame);
  },
};

export const removeCounters: VerbRules<'removeCounters'> = {
  plan(game, verb, frame) {
    if (verb.paid && !removeCounters.can?.(game, verb, frame)) return eventsOf('countersRemoved', []);
    const { amount: wanted } = verb;
    // A cost is paid in full, so it is paid with something that has enough (118.3).
    const isPayment = (verb.paid || game.run.paying) && !verb.among && wanted !== 'all';
    const hasEnough = isPayment
      ? (subject: Entity): boolean => total(heapsOn(subject, verb.counter)) >= countOf(game, wanted, frame)
      : undefined;
    const holders = amongChoosable(game, verb.from, frame, hasEnough, (from) => selectLive(game, from, frame));
    const each = holders.map((subject) => heapsOn(subject, verb.counter));
    const taken = (verb.among ? [each.flat()] : each).flatMap((heaps) => takeFrom(game, heaps, verb.amount, frame));
    const plan = eventsOf(
      'countersRemoved',
      taken.map((heap) => removing(heap, frame)),
    );
    const finish = (happened: readonly Proposal[]): Binding => {
      const { entities, amount = 0, done } = plan.finish(happened);
      return { entities, amount, done: verb.paid || done };
    };
    return { events: plan.events, finish };
  },
  can(game, { from, counter, amount, among }, frame) {
    const wanted = amount === 'all' ? 0 : countOf(game, amount, frame);
    if (among) return total(selectLive(game, from, frame).flatMap((subject) => heapsOn(subject, counter))) >= wanted;
    return canSelect(game, from, frame, (subject) => total(heapsOn(subject, counter)) >= wanted);
  },
};

/** A counter that cannot be both removed and put on does not move (122.5). */
export const moveCounters: VerbRules<'moveCounters'> = {
  plan(game, verb, frame) {
    const holders = selectLive(game, verb.from, frame);
    const [to] = selectLive(game, verb.to, frame);
    if (!to) return eventsOf('countersAdded', []);
    const onto = (heap: Heap): Proposal => adding({ ...heap, subject: to }, frame.controller, frame);
    const taken = holders
      .filter((holder) => holder !== to)
      .map((holder) => heapsOn(holder, verb.counter).filter((heap) => !forbiddenBy(game, onto(heap))))
      .flatMap((heaps) => takeFrom(game, heaps, verb.amount, frame));
    if (taken.length === 1) noteStep(game, { kind: 'counterMove' });
    return eventsOf('countersAdded', [...taken.map((heap) => removing(heap, frame)), ...taken.map(onto)]);
  },
  can: (game, { from, counter }, frame) =>
    canSelect(game, from, frame, (holder) => heapsOn(holder, counter).length > 0),
};

export const matchCounters: VerbRules<'matchCounters'> = {
  plan(game, verb, frame) {
    const [player] = selectPlayers(game, verb.player, frame);
    const models = verb.from && select(game, verb.from, frame);
    const subjects = selectLive(game, verb.on, frame).filter(takesCounters);
    if (!models && !verb.one && subjects.length > 0) glossDoubling(game, frame);
    // A team's shared poison counters grow only once (701.34b).
    const isShared = ({ subject, counter }: Heap): boolean =>
      counter === 'poison' &&
      !isObject(subject) &&
      subjects.find((other) => headsOf(game, subject).some((head) => head === other)) !== subject;
    const heaps = subjects.flatMap((subject) =>
      (models ?? [subject])
        .flatMap((model) => heapsOn(model, 'any'))
        .map(({ counter, amount }) => ({ subject, counter, amount: verb.one ? 1 : amount })),
    );
    return eventsOf(
      'countersAdded',
      heaps.filter((heap) => !isShared(heap)).map((heap) => adding(heap, player, frame)),
    );
  },
};
