import type { TriggeredAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import type { Proposal } from '../game/event.js';
import type { Game, Trigger } from '../game/game.js';
import { abilityName, listNames, nameOf, often, plural } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { activeEffects } from '../layers/index.js';
import { attackOf } from '../query/relations.js';
import { doublersOf, type Match } from '../triggers/match.js';
import { howItWorks } from './hindsight.js';
import { aside, footnote, remark } from './remark.js';

// How often an ability triggers.

function onEachCounter(game: Game, { ability, frame }: Match, { amount = 0, rule }: Proposal): void {
  const triggers = `${abilityName(game, frame.source, ability)} triggers once for each counter`;
  if (rule === '122.6') aside(game, ['122.6', '603.2c'], `${triggers}, even one that a permanent enters with`);
  else if (amount > 1) aside(game, '603.2c', triggers);
}

/** What these events are several of: a noun, and what it does if that is needed. */
function unitOf(events: readonly Proposal[]): [noun: string, deed?: string] {
  const [first, second] = events;
  const { type, from, to, subject, source, how } = first ?? {};
  if (type === 'attacked') return ['attacker'];
  if (type === 'damageDealt' && events.some((it) => it.subject !== subject)) {
    if (events.every((it) => it.source === source && it.subject?.is === subject?.is))
      return [subject?.is === 'player' ? 'player' : 'permanent', 'dealt damage'];
  } else if (type === 'damageDealt') return ['source', 'of damage'];
  if (type === 'damagePrevented') return second?.source === source ? ['prevention'] : ['source', 'of prevented damage'];
  if (type === 'countersAdded' && subject?.is === 'object' && second?.subject !== subject)
    return ['permanent', 'given counters'];
  if (type === 'blocked' && second?.subject !== subject) return ['blocker'];
  if ((type === 'lifeLost' || type === 'lifeGained') && second?.player !== first?.player)
    return ['player', `${type === 'lifeLost' ? 'losing' : 'gaining'} life`];
  if (type === 'tapped' || type === 'untapped') return ['permanent', `becoming ${type}`];
  if (type !== 'zoneChanged') return ['event'];
  if (to === 'battlefield') return ['permanent', 'entering'];
  if (how === 'sacrifice') return ['permanent', 'sacrificed'];
  return from === 'battlefield' ? ['permanent', to === 'graveyard' ? 'dying' : 'leaving'] : ['card'];
}

function onAmount(game: Game, { ability, frame }: Match, { type, amount = 0, counter }: Proposal): void {
  if (amount < 2 || counter === 'lore' || ability.keyword) return;
  const isDamage = type === 'damageDealt';
  // Nobody expects a trigger for each point of combat damage.
  if (isDamage ? /combat damage|that (?:much|many)/.test(ability.text) : !/^life|^countersAdded/.test(type)) return;
  (isDamage || /that (?:much|many)/.test(ability.text) ? footnote : howItWorks)(game, '603.2c', () => {
    const [whole, each] = counter
      ? [plural(amount, 'counter'), 'counter']
      : [`${amount} ${isDamage ? 'damage' : 'life'}`, 'point'];
    return `${abilityName(game, frame.source, ability)} triggers once for the ${whole}, not once for each ${each}`;
  });
}

function onRepeated(game: Game, own: readonly Match[], { ability, frame, events }: Match, event: Proposal): void {
  const triggers = `${abilityName(game, frame.source, ability)} triggers${often(own.length)}`;
  if (events.length === 1 && own.every((other) => other.events[0] === event))
    remark(game, '113.2c', `${triggers}, once for each instance of it`);
  else if (event.rule === '702.15b')
    remark(game, '702.15e', `${triggers}, as each source with lifelink is a separate gain of life`);
  else {
    const roles = ability.per?.map((role) => event[role]);
    const firsts = own.flatMap((it) => it.events.slice(0, 1));
    // With "one or more", each time is for a player or a permanent that several events may share.
    const unit = !roles
      ? unitOf(firsts)
      : [roles.every((it) => it?.is === 'player') ? 'player' : 'permanent', 'involved'];
    aside(game, '603.2c', `${triggers}, once for each ${unit.join(' ')}`);
  }
}

function onAdditionalTimes(game: Game, { ability, frame, events }: Match): void {
  const doublers = doublersOf(game, frame, events);
  if (doublers.length === 0) return;
  const name = abilityName(game, frame.source, ability);
  remark(game, '603.2d', `${name} triggers more than once because of ${listNames(game, doublers)}`);
}

/** By what an effect doubles the triggers of: the events that players take for it. */
const TAKEN_FOR: Partial<Record<Proposal['type'], readonly unknown[]>> = {
  zoneChanged: ['landPlayed', 'turnedFaceUp', 'transformed', 'performed', 'countersAdded', 'spellCast'],
  attacked: ['blocked', 'becameBlocked', 'damageDealt'],
};

function onUndoubled(game: Game, { ability, frame: { source, controller } }: Match, { type }: Proposal): void {
  const isAlike = (cause: EventPattern): boolean => cause.type === type || !!TAKEN_FOR[cause.type]?.includes(type);
  const doubler = activeEffects(game, 'triggerCount').find(
    ({ effect: { change, causes } }) => change === 'additional' && (causes?.some(isAlike) ?? true),
  );
  if (!doubler) return;
  const name = abilityName(game, source, ability);
  const other = nameOf(game, doubler.frame.source);
  if (source.zone !== 'battlefield' && /\bability of an? permanent\b/.test(doubler.frame.ability?.text ?? ''))
    aside(
      game,
      ['110.1', '603.2d'],
      `${nameOf(game, source)} is not a permanent as it triggers, so what ${other} says of permanents' abilities does not apply`,
    );
  else if (controller !== doubler.frame.controller)
    howItWorks(
      game,
      '603.2d',
      `${doubler.frame.controller.id}'s ${other} does not make ${name}, which is ${controller.id}'s, trigger an additional time`,
    );
  else howItWorks(game, '603.2d', `${other} does not make ${name} trigger an additional time for this event`);
}

const RECENT_EVENTS = 8;

/** The life that lifelink gains is for damage to more than one recipient. */
function isSplit({ history }: Game, { source, amount = 0 }: Proposal): boolean {
  const last = history.thisTurn
    .slice(-RECENT_EVENTS)
    .findLast((it) => it.type === 'damageDealt' && it.source === source);
  return (last?.amount ?? amount) < amount;
}

/** Where one event might pass for several. */
function onSingle(game: Game, match: Match, event: Proposal): void {
  const { ability, frame } = match;
  const { type, subject, rule, how } = event;
  const once = (): string => `${abilityName(game, frame.source, ability)} triggers only once`;
  const blockers = (type === 'becameBlocked' && subject && attackOf(game, subject)?.blockers.length) || 0;
  if (blockers > 1) aside(game, '509.3c', `${once()}, though there are ${blockers} blockers`);
  else if (how === 'discard' && game.run.paying && /\bcycles? or discard/.test(ability.text))
    aside(game, '702.29d', `${once()} for a card that is both cycled and discarded`);
  else if (rule === '702.15b' && isSplit(game, event))
    remark(game, ['702.15e', '603.2c'], `${once()}, as all that one source deals at once is one gain of life`);
  else onAmount(game, match, event);
}

/** Called for one of the abilities that a batch of events has triggered. */
export function remarkOnFrequency(game: Game, found: readonly Match[], first: Match): void {
  const { ability, frame, events, times, delayed } = first;
  const [event] = events;
  if (!event) return;
  if (ability.perUnit) {
    if (event.counter) onEachCounter(game, first, event);
    return;
  }
  if (times > 1) onAdditionalTimes(game, first);
  const repeats = delayed && !delayed.once ? found.filter((it) => it.delayed === delayed) : [];
  if (repeats.length > 1) onRepeated(game, repeats, first, event);
  // Each delayed ability is one of its own.
  if (times > 1 || delayed) return;
  onUndoubled(game, first, event);
  const isOwn = (other: Match | Trigger): boolean => other.ability === ability && other.frame.source === frame.source;
  const own = found.filter(isOwn);
  const namesake = found.find(
    (other) => !isOwn(other) && other.ability === ability && other.frame.source.card === frame.source.card,
  );
  if (own.length > 1) {
    // An "if" or a limit may have stopped some.
    if (game.waiting.filter(isOwn).length === own.length) onRepeated(game, own, first, event);
  } else if (events.length > 1) {
    const [noun, deed] = unitOf(events);
    const isSome = noun === 'attacker' && events.length < (game.combat?.attacks.length ?? 0);
    const all = `the ${plural(events.length, noun)}${deed ? ` ${deed}` : ''} ${isSome ? 'that fit it' : 'together'}`;
    const rule = event.type === 'damagePrevented' ? '615.13' : '603.2c';
    remark(game, rule, `${abilityName(game, frame.source, ability)} triggers only once for ${all}`);
  } else if (namesake && game.waiting.some((it) => it.frame.source === namesake.frame.source))
    aside(game, '603.2', `The ability of each ${nameOf(game, frame.source)} triggers separately`);
  else onSingle(game, first, event);
}

/** Called when a state trigger has triggered. It matters if that is because the last one was countered. */
export function remarkOnStateTrigger(game: Game, source: GameObject, ability: TriggeredAbility): void {
  const name = abilityName(game, source, ability);
  const isCountering = ({ type, text }: LogEntry): boolean => type === 'countered' && text.includes(name);
  if (game.run.log.slice(-RECENT_EVENTS).some(isCountering))
    remark(game, ['603.8', '701.6a'], `${name} triggers again at once, as what it waits for is still true`);
}
