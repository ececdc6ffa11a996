import type { Amount, Selector } from '../../../model/query.js';
import type { Proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { log } from '../../game/log.js';
import { nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { current } from '../../layers/index.js';
import { countOf } from '../../query/amount.js';
import { select, selectLive } from '../../query/select.js';
import { isType } from '../../query/traits.js';
import { eventsOf, permanentsOf, type VerbRules } from './plan.js';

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
  amount > 0 ? [{ type: 'damageDealt', source, subject, amount, combat: false }] : [];

export const damage: VerbRules<'damage'> = {
  plan(game, verb, frame) {
    // A source that has left deals the damage as it last was (608.2h).
    const sources = select(game, verb.source, frame).filter(isObject);
    const hits = portions(game, verb.to, verb.amount, frame);
    const events = sources.flatMap((source) =>
      hits.flatMap(([recipient, amount]) => dealing(source, recipient, amount)),
    );
    if (verb.unpreventable) for (const event of events) event.unpreventable = true;
    const plan = eventsOf('damageDealt', events);
    // "If you do" asks whether it was attempted, even if all of it is prevented (118.12).
    return { events, finish: (happened) => ({ amount: 0, ...plan.finish(happened), done: events.length > 0 }) };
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
    const fights = [...new Set([first, second])].map((subject): Proposal => {
      const other = subject === first ? second : first;
      const text = `${nameOf(game, subject)} fights ${nameOf(game, other)}.`;
      return {
        type: 'performed',
        how: 'fight',
        subject,
        other,
        player: current(game, subject).controller,
        rule: '701.14a',
        text,
      };
    });
    const plan = eventsOf('damageDealt', [...fights, ...blows]);
    return { events: plan.events, finish: (happened) => ({ ...plan.finish(happened), done: true }) };
  },
};
