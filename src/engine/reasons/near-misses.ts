import type { Ability, TriggeredAbility } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { EventPattern } from '../../model/event.js';
import { perNode, someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { type Proposal, proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { abilityName, inQuotes, nameOf, spelt, withoutStop } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, controllerOf, current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { natureOf } from '../replacement/nature.js';
import { hasPart, hasTriggered, isShortRequest, isSmallBoard } from './changed-fit.js';
import { faintLookAlikesOf, hasFaintLookAlikes, lookAlikesOfBoost } from './faint-look-alikes.js';
import { remarkOnBluntedDeathtouch, remarkOnIdleGuards } from './idle-guards.js';
import { keywordRule } from './keyword-rules.js';
import { hasLookAlikes, type LookAlike, lookAlikesOf } from './look-alikes.js';
import { abilitiesLostBy, type Lost, lostAbilities, ruleOfLoss } from './lost-abilities.js';
import { remarkOnNearTrigger, remarkOnUncastAbility, remarkOnUncastTargeting } from './near-triggers.js';
import { remarkOnDip } from './on-dips.js';
import { remarkOnDestructible } from './on-freed.js';
import { isPlainPayment, remark, takesAsides } from './remark.js';
import { remarkOnDormant } from './unmet-conditions.js';
import { remarkOnUnshielded } from './unshielded.js';
import { remarkOnFittingTarget } from './why-fitting.js';

// An ability that a player would expect to trigger or apply, and that does not: the event only looks like the one
// that it waits for, or the ability has been lost.

export interface Miss {
  event: Proposal;
  type: 'notTriggered' | 'notApplied';
  rule: string;
  seeAlso?: string;
  source: GameObject;
  text: string;
}

/** How many events of a batch are looked at, and how many misses one request logs. */
const MOST_EVENTS = 8;
const MOST_MISSES = 16;

const WATCHING = ['replace', 'forbid', 'toll'] as const;

const patternOf = (effect: StaticEffect): EventPattern[] =>
  effect.kind === 'replace' || effect.kind === 'forbid' || effect.kind === 'toll' ? [effect.event] : [];

const patternsOf = perNode((ability: Ability): readonly EventPattern[] => {
  if (ability.kind === 'triggered') return ability.on;
  return ability.kind === 'static' && !ability.condition ? ability.effects.flatMap(patternOf) : [];
});

const wordsIn = perNode((pattern: EventPattern) => {
  const words = new Set<unknown>();
  someNode(pattern, (node) => Object.values(node).some((value) => !words.add(value)));
  return words;
});

function isTakenIn(game: Game, real: Proposal, alike: LookAlike, on: readonly EventPattern[], frame: Frame): boolean {
  const waitsFor = (pattern: EventPattern): boolean =>
    (!alike.asks || wordsIn(pattern).has(alike.asks)) && eventMatches(game, alike.supposed, pattern, frame);
  return on.some(waitsFor) && !on.some((pattern) => eventMatches(game, real, pattern, frame));
}

/** The log is public, so it is silent on what is in a hand or face down. */
const isPublic = ({ zone, faceDown }: GameObject): boolean => !isHiddenZone(zone) && !faceDown;

function triggersMissed(game: Game, event: Proposal, alike: LookAlike, misses: Miss[]): void {
  for (const { object: source, ability, grant } of abilitiesInForce(game, 'triggered')) {
    if (!ability.on.some(({ type }) => type === alike.supposed.type) || !isPublic(source)) continue;
    // A copy has the abilities of its original, which have done their work, as has an ability that is resolving.
    if (source.kind === 'copy' || game.run.resolving?.item?.frame.ability === ability) continue;
    // Had it been cast, its own ability would not have been at work yet (113.6).
    if (alike.supposed.type === 'spellCast' && source === event.result && !ability.zones.includes('stack')) continue;
    // Nobody expects the mana that an ability adds to trigger it again.
    if (event.type === 'manaAdded' && event.source === source) continue;
    if (!isTakenIn(game, event, alike, ability.on, newFrame(source, controllerOf(game, source), ability, grant)))
      continue;
    const text = `${abilityName(game, source, ability)} does not trigger: ${alike.why()}.`;
    misses.push({
      event,
      type: 'notTriggered',
      rule: alike.rule,
      seeAlso: keywordRule(ability),
      source,
      text,
    });
  }
}

const isBeingCast = ({ run }: Game, { zone, id, cast }: GameObject): boolean =>
  zone === 'stack' && cast?.spent.length === 0 && !run.origins?.has(id);

function effectName(game: Game, effect: StaticEffect, { source, ability }: Frame): string {
  if (ability?.keyword) return abilityName(game, source, ability);
  const name = nameOf(game, source);
  if (effect.kind === 'forbid') return `The ban from ${name}`;
  const nature = effect.kind === 'replace' ? natureOf(effect) : undefined;
  if (nature?.regenerates) return `The regeneration shield from ${name}`;
  return nature?.prevents ? `The shield from ${name}` : `The effect of ${name}`;
}

function effectsMissed(game: Game, event: Proposal, alike: LookAlike, misses: Miss[]): void {
  // Whatever waits for a real entering or for damage that is left has had its chance.
  if (event.type === 'damagePrevented' || (alike.supposed.to === 'battlefield' && event.to !== 'battlefield')) return;
  for (const kind of WATCHING) {
    for (const { effect, frame } of activeEffects(game, kind)) {
      const { source } = frame;
      if (alike.supposed.type === 'spellCast' && (event.type !== 'copied' || frame.ability?.keyword)) continue;
      if (effect.event.type !== alike.supposed.type || !isPublic(source) || isBeingCast(game, source)) continue;
      if (event.applied?.some((it) => it.effect === effect) || !isTakenIn(game, event, alike, [effect.event], frame))
        continue;
      const text = `${effectName(game, effect, frame)} does not apply: ${alike.why()}.`;
      misses.push({ event, type: 'notApplied', rule: alike.rule, source, text });
    }
  }
}

/** One that works only elsewhere would have done nothing here, and the card will have it there (113.6). */
const worksThere = (ability: Ability, { zone }: GameObject): boolean =>
  !('zones' in ability) || ability.zones.includes(zone);

const LONGEST_QUOTE = 160;

/** The event shows which trigger is meant, but not what a static ability would have done. */
const whatWasTaken = (game: Game, source: GameObject, { kind, keyword, text }: Ability): string =>
  kind === 'static' && !keyword && text.length <= LONGEST_QUOTE
    ? `away ${inQuotes(spelt(game, text, source))}`
    : 'it away';

function lostMissed(game: Game, event: Proposal, lost: readonly Lost[], misses: Miss[]): void {
  for (const { object: source, ability, by } of lost) {
    const on = patternsOf(ability).filter(({ type }) => type === event.type);
    if (on.length === 0 || !isPublic(source) || !worksThere(ability, source)) continue;
    const frame = newFrame(source, controllerOf(game, source), ability);
    if (!on.some((pattern) => eventMatches(game, event, pattern, frame))) continue;
    const triggers = ability.kind === 'triggered';
    const subject = `${abilityName(game, source, ability)} does not ${triggers ? 'trigger' : 'apply'}`;
    const taker = nameOf(game, by.effect.frame.source);
    const type = triggers ? 'notTriggered' : 'notApplied';
    if (source.entering) {
      const taken = whatWasTaken(game, source, ability).replace(/^it /, 'that ability ');
      const text = `${subject}: it enters as it will be on the battlefield, where ${taker} takes ${taken}.`;
      misses.push({ event, type, rule: '614.12', seeAlso: ruleOfLoss(by), source, text });
    } else {
      const text = `${subject}: ${taker} has taken ${whatWasTaken(game, source, ability)}.`;
      misses.push({ event, type, rule: ruleOfLoss(by), source, text });
    }
  }
}

/** Its "if" is about the event, and might have been false anyway. */
const asksOfEvent = perNode(({ condition }: TriggeredAbility) =>
  someNode(condition, (node) => 'slot' in node && String(node.slot).startsWith('event.')),
);

/** A permanent's ability does not see its own card being cast, or what is sacrificed or discarded for that. */
export function logOwnCastMisses(game: Game, event: Proposal, source: GameObject): void {
  if (!event.player || !isPublic(source) || source.kind === 'ability') return;
  for (const { ability } of current(game, source).abilities) {
    if (ability.kind !== 'triggered' || ability.zones.includes('stack')) continue;
    const sees = (on: EventPattern): boolean =>
      on.type === event.type && eventMatches(game, event, on, newFrame(source, source.baseController, ability));
    if (!ability.on.some(sees) || asksOfEvent(ability)) continue;
    const text = `${abilityName(game, source, ability)} does not trigger: it does not work while its card is a spell.`;
    logMisses(game, [{ event, type: 'notTriggered', rule: '113.6', source, text }]);
  }
}

/** Abilities look back in time for what leaves the battlefield (603.10a). */
const looksBack = ({ type, from }: Proposal): boolean =>
  from === 'battlefield' || type === 'destroyed' || type === 'phasedOut';

function hasWatchingEffects(game: Game): boolean {
  for (const kind of WATCHING) if (activeEffects(game, kind).length > 0) return true;
  return false;
}

type Moment = 'before' | 'after';
const NO_MISSES: readonly Miss[] = [];

/** Few take these events for others, so only a card that has no other part to play is told. */
function remarkOnFaintMisses(game: Game, event: Proposal, moment: Moment): void {
  const forEffects = moment === 'before' && hasWatchingEffects(game);
  const forTriggers = looksBack(event) === (moment === 'before') && abilitiesInForce(game, 'triggered').length > 0;
  if ((!forEffects && !forTriggers) || !isSmallBoard(game)) return;
  const misses: Miss[] = [];
  for (const alike of faintLookAlikesOf(game, event)) {
    if (forEffects && alike.supposed.type === 'tokensCreated') effectsMissed(game, event, alike, misses);
    if (forTriggers) triggersMissed(game, event, alike, misses);
  }
  tellFaintMiss(game, misses);
}

/** Called as an effect begins that changes the toughness of one permanent by this much. */
export function remarkOnBoost(game: Game, permanent: GameObject, amount: number, frame: Frame): void {
  if ((!hasWatchingEffects(game) && abilitiesInForce(game, 'triggered').length === 0) || !isSmallBoard(game)) return;
  const misses: Miss[] = [];
  const event = proposal({ type: 'performed' });
  for (const alike of lookAlikesOfBoost(game, permanent, amount, frame)) {
    effectsMissed(game, event, alike, misses);
    triggersMissed(game, event, alike, misses);
  }
  tellFaintMiss(
    game,
    misses.filter(({ source }) => source !== frame.source),
  );
}

function tellFaintMiss(game: Game, [miss]: readonly Miss[]): void {
  if (!miss) return;
  const { source, rule, text, type } = miss;
  const isIdle = (): boolean => (type === 'notTriggered' ? !hasTriggered(game, source) : !hasPart(game, source));
  remark(game, rule, () => (isIdle() && isShortRequest(game) ? withoutStop(text) : undefined));
}

/** A delayed ability waits for a permanent to die, and it leaves in another way. */
function remarkOnMissedDelayed(game: Game, event: Proposal): void {
  const alikes = lookAlikesOf(game, event);
  for (const { ability, frame } of game.delayed.slice(-MOST_EVENTS)) {
    const alike = alikes.find((it) => isTakenIn(game, event, it, ability.on, frame));
    if (!alike) continue;
    const words = `${nameOf(game, frame.source)}'s delayed ability does not trigger: ${alike.why()}`;
    const hasFired = (): boolean => game.run.log.some((it) => it.rule === '603.7' && it.source === frame.source.id);
    remark(game, [alike.rule, '603.7'], () => (hasFired() ? undefined : words));
  }
}

/** What nearly applies to an event, and is for the summary alone. */
function remarkOnNearThings(game: Game, event: Proposal, moment: Moment): void {
  const { type } = event;
  if (hasFaintLookAlikes(game, event)) remarkOnFaintMisses(game, event, moment);
  if (moment === 'before') {
    if (type === 'damageDealt') remarkOnUnshielded(game, event);
    remarkOnDormant(game, event);
    if (event.from === 'battlefield' && game.delayed.length > 0) remarkOnMissedDelayed(game, event);
    return;
  }
  remarkOnIdleGuards(game, event);
  if (type === 'damagePrevented') remarkOnBluntedDeathtouch(game, event);
  else if (type === 'targeted') {
    remarkOnFittingTarget(game, event);
    remarkOnUncastTargeting(game, event);
  } else if (type === 'spellCast') remarkOnNearTrigger(game, event);
  else if (type === 'abilityActivated' && event.how !== 'mana') remarkOnUncastAbility(game, event);
  else if (type === 'zoneChanged' && game.run.resolving) remarkOnDip(game, event);
}

/** What a batch of events misses. Effects are judged before it happens, and most triggers after. */
export function nearMisses(game: Game, events: readonly Proposal[], moment: Moment): readonly Miss[] {
  if (isPlainPayment(game, events) || (game.run.misses?.size ?? 0) >= MOST_MISSES) return NO_MISSES;
  const lost = lostAbilities(game);
  let misses: Miss[] | undefined;
  for (let at = 0; at < events.length && at < MOST_EVENTS; at++) {
    const event = events[at];
    if (!event) break;
    const isTriggerTime = looksBack(event) === (moment === 'before');
    if (lost) {
      misses ??= [];
      if (event.type === 'destroyed' && moment === 'before') remarkOnDestructible(game, event);
      lostMissed(game, event, dueOf(game, event, lost, moment), misses);
    }
    if (takesAsides(game)) remarkOnNearThings(game, event, moment);
    if (!hasLookAlikes(event)) continue;
    const forEffects = moment === 'before' && hasWatchingEffects(game);
    const forTriggers = isTriggerTime && abilitiesInForce(game, 'triggered').length > 0;
    if (!forEffects && !forTriggers) continue;
    misses ??= [];
    for (const alike of lookAlikesOf(game, event)) {
      if (forEffects) effectsMissed(game, event, alike, misses);
      if (forTriggers) triggersMissed(game, event, alike, misses);
    }
  }
  return misses ?? NO_MISSES;
}

/** The lost abilities that would have seen the event at this moment. */
function dueOf(game: Game, event: Proposal, lost: readonly Lost[], moment: Moment): Lost[] {
  const entering = event.result?.entering ? abilitiesLostBy(game, event.result) : [];
  return [...lost, ...entering].filter(({ ability, object }) => {
    const leavesGraveyard = event.from === 'graveyard' && event.subject === object;
    return (ability.kind !== 'triggered' || looksBack(event) || leavesGraveyard) === (moment === 'before');
  });
}

/** Logs each miss once in a request. */
export function logMisses(game: Game, misses: readonly Miss[]): void {
  for (const { event, type, rule, seeAlso, source, text } of misses) {
    game.run.misses ??= new Set();
    if (game.run.misses.has(text)) continue;
    game.run.misses.add(text);
    log(game, type, rule, text, { source: source.id, cause: event.seq, ...(seeAlso && { seeAlso }) });
  }
}
