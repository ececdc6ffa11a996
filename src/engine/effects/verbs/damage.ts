import { flatMap } from '../../../model/lists.js';
import type { Amount, Selector, Slot } from '../../../model/query.js';
import { type Proposal, proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { log } from '../../game/log.js';
import { nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { current } from '../../layers/index.js';
import { countOf } from '../../query/amount.js';
import { select, selectLive } from '../../query/select.js';
import { isType } from '../../query/traits.js';
import { remarkOnExcess } from '../../reasons/on-damage.js';
import { remarkOnIllegalTarget } from '../../reasons/on-illegal-targets.js';
import { remark } from '../../reasons/remark.js';
import { damageToFinish } from './excess.js';
import { eventsOf, type Plan, permanentsOf, type VerbRules } from './plan.js';

/** Each recipient with its amount: the same for all, or the share announced for it (601.2d). */
export function portions(game: Game, to: Selector, amount: Amount | 'divided', frame: Frame): [Entity, number][] {
  const recipients = selectLive(game, to, frame);
  if (amount !== 'divided') {
    const each = countOf(game, amount, frame);
    return each > 0 ? recipients.map((recipient) => [recipient, each]) : [];
  }
  const { entities = [], shares = [] } = (to.kind === 'slot' && frame.slots.get(to.slot)) || {};
  return recipients.map((recipient) => [recipient, shares[entities.indexOf(recipient)] ?? 0]);
}

const dealing = (source: GameObject, subject: Entity, amount: number): Proposal[] =>
  amount > 0 ? [proposal({ type: 'damageDealt', source, subject, amount, combat: false })] : [];

const room = (game: Game, { subject, source }: Proposal): number =>
  subject && source ? damageToFinish(game, subject, source) : Number.POSITIVE_INFINITY;

/** Rule 120.4a. */
function spillOver(game: Game, event: Proposal): Proposal[] {
  const { subject, source, amount = 0 } = event;
  const enough = room(game, event);
  if (subject?.is !== 'object' || !source || amount <= enough) return [event];
  return [...dealing(source, subject, enough), ...dealing(source, current(game, subject).controller, amount - enough)];
}

/** With `excess`, that slot gets what was dealt to the `measured` beyond what they could take (120.10). */
function damagePlan(
  game: Game,
  events: Proposal[],
  measured: Proposal[],
  excess: Slot | undefined,
  frame: Frame,
): Plan {
  const rooms = new Map(excess ? measured.map((event) => [event.subject, room(game, event)]) : []);
  return {
    events,
    finish(happened) {
      const dealt = happened.filter(({ type }) => type === 'damageDealt');
      const to = (subject: unknown): number =>
        dealt.reduce((sum, event) => sum + (event.subject === subject ? (event.amount ?? 0) : 0), 0);
      const beyond = [...rooms].reduce((sum, [subject, enough]) => sum + Math.max(to(subject) - enough, 0), 0);
      if (excess) frame.slots.set(excess, { amount: beyond });
      const { entities, amount = 0 } = eventsOf('damageDealt', events).finish(happened);
      // "If you do" asks whether it was attempted, even if all of it is prevented (118.12).
      return { entities, amount, done: events.length > 0 };
    },
  };
}

export const damage: VerbRules<'damage'> = {
  plan(game, verb, frame) {
    // A source that has left deals the damage as it last was (608.2h).
    const sources = select(game, verb.source, frame).filter(isObject);
    if (sources.length === 0) remarkOnIllegalTarget(game, verb, verb.source, frame);
    const whole = portions(game, verb.to, verb.amount, frame);
    const hits = verb.evenly ? whole.map(([to, amount]) => [to, Math.floor(amount / whole.length)] as const) : whole;
    const events = flatMap(sources, (source) =>
      flatMap(hits, ([recipient, amount]) => dealing(source, recipient, amount)),
    );
    const dealt = verb.excessToController ? events.flatMap((event) => spillOver(game, event)) : events;
    if (dealt.length > events.length) remarkOnExcess(game, dealt);
    if (verb.unpreventable) for (const event of dealt) event.unpreventable = true;
    return damagePlan(game, dealt, events, verb.excess, frame);
  },
};

export const fight: VerbRules<'fight'> = {
  plan(game, verb, frame) {
    const creatures = (selector: Selector): GameObject[] =>
      permanentsOf(game, selector, frame).filter((object) => isType(game, object, 'Creature'));
    const firsts = creatures(verb.first);
    const [first, second] = verb.second ? [firsts[0], creatures(verb.second)[0]] : firsts;
    if (!first || !second) {
      log(game, 'noFight', '701.14b', 'There is no fight, for want of two creatures.');
      return eventsOf('damageDealt', []);
    }
    const power = (creature: GameObject): number => current(game, creature).power ?? 0;
    const blows =
      first === second
        ? dealing(first, first, 2 * power(first))
        : [...dealing(first, second, power(first)), ...dealing(second, first, power(second))];
    if (first === second) remark(game, '701.14c', 'A creature that fights itself deals twice its power to itself');
    const fights = [...new Set([first, second])].map((subject): Proposal => {
      const other = subject === first ? second : first;
      const text = `${nameOf(game, subject)} fights ${nameOf(game, other)}.`;
      return proposal({
        type: 'performed',
        how: 'fight',
        subject,
        other,
        player: current(game, subject).controller,
        rule: '701.14a',
        text,
      });
    });
    const atSecond = blows.filter(({ subject }) => subject === second);
    return damagePlan(game, [...fights, ...blows], atSecond, verb.excess, frame);
  },
};
