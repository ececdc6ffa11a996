import type { StaticAbility } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { EventPattern } from '../../model/event.js';
import { mapDefined } from '../../model/lists.js';
import { isSelf, someNode } from '../../model/walk.js';
import type { WireEvent } from '../../state/schema/index.js';
import { spellOf } from './casts.js';
import { bare, upTo } from './phrases.js';

// A static ability that the log never names, beside an event of the kind that it is about. Whatever stops, replaces or
// prices an event is named in the log, so this one has not.

export interface Verdict {
  /** What follows the card's name, up to its quoted text. */
  words: string;
  rule: string;
}

/** Whether the event is of the kind that the pattern waits for, of other objects than its own. */
export const isChanceFor = (
  { type, how, to, from, subject, source, result }: EventPattern,
  event: WireEvent,
): boolean =>
  event.type === type &&
  // Any way of leaving the battlefield may be taken for a sacrifice.
  (!how || how === event.how || (how === 'sacrifice' && event.from === 'battlefield')) &&
  (!to || to.some((zone) => zone === event.to)) &&
  (!from || from.some((zone) => zone === event.from)) &&
  ![subject, source, result].some(isSelf);

const IT_SAYS = ': it says';

const isActivation = ({ type, how }: WireEvent): boolean => type === 'abilityActivated' && how !== 'mana';

/** What a "can't" has let through, by the type of event. */
const ALLOWED: Readonly<Record<string, Verdict>> = {
  attacked: { words: 'the attack', rule: '508.1c' },
  blocked: { words: 'the block', rule: '509.1b' },
  targeted: { words: 'that choice of target', rule: '101.2' },
  countered: { words: 'the spell from being countered', rule: '101.2' },
  lifeGained: { words: 'the gain of life', rule: '119.7' },
  landPlayed: { words: 'the land from being played', rule: '305.1' },
  zoneChanged: { words: 'that move', rule: '101.2' },
  countersAdded: { words: 'the counters', rule: '101.2' },
};

function allowed(event: WireEvent): Verdict | undefined {
  if (event.rule === '104.3a') return { words: 'a player from conceding', rule: '104.3a' };
  const spell = spellOf(event);
  if (spell) return { words: `${spell} from being cast`, rule: '601.3' };
  return isActivation(event) ? { words: 'the ability from being activated', rule: '602.5' } : ALLOWED[event.type];
}

const isOfGraveyards = (pattern: EventPattern): boolean =>
  someNode(pattern, (it) => Object.values(it).flat().includes('graveyard'));

function ofForbidding(pattern: EventPattern, events: readonly WireEvent[]): Verdict | undefined {
  const chance = events.findLast((it) => isChanceFor(pattern, it) && (!pattern.how || pattern.how === it.how));
  const overloaded =
    pattern.type === 'targeted' ? spellOf(events.findLast(({ rule }) => rule === '702.96a')) : undefined;
  // A ban for graveyards would not have stopped a spell that is about permanents, nor the other way round.
  if (!chance && overloaded && isOfGraveyards(pattern) === events.some(({ from }) => from === 'graveyard'))
    return { words: `does not stop ${overloaded}, which has no targets with overload${IT_SAYS}`, rule: '702.96b' };
  const what = chance && allowed(chance);
  return what && { words: `does not stop ${what.words}${IT_SAYS}`, rule: what.rule };
}

function ofCostBan(events: readonly WireEvent[], bansSacrifice: boolean): Verdict | undefined {
  const how = events.findLast((it) => it.how === 'pay' || (bansSacrifice && it.how === 'sacrifice'))?.how;
  const what = how === 'pay' ? 'the payment of life' : 'the sacrifice';
  return how ? { words: `does not stop ${what}${IT_SAYS}`, rule: '101.2' } : undefined;
}

function ofCostChange(text: string, events: readonly WireEvent[]): Verdict | undefined {
  const spell = /\bspells?\b/i.test(text) ? mapDefined(events, spellOf).at(-1) : undefined;
  const what = spell ?? (/\bto activate\b/.test(text) && events.some(isActivation) ? 'the ability' : undefined);
  return what ? { words: `does not change the cost of ${what}${IT_SAYS}`, rule: '601.2f' } : undefined;
}

/** The log does not show whether it applied to a spell, or to a card in a graveyard. So it is only quoted. */
function ofModification(text: string, events: readonly WireEvent[]): Verdict | undefined {
  const isAbout = ({ type, from, to, how }: WireEvent): boolean =>
    type === 'spellCast'
      ? /^[^"]*\bspells?\b/i.test(text)
      : /^[^"]*\bcards in\b[^"]*\bgraveyards?\b/i.test(text) &&
        (from === 'graveyard' || (to === 'graveyard' && how !== 'resolve'));
  return events.some(isAbout) ? { words: 'says', rule: '611.3a' } : undefined;
}

/** The engine remarks on the replacement of other events, which it can tell apart better. */
function ofReplacement(pattern: EventPattern, text: string, events: readonly WireEvent[]): Verdict | undefined {
  if (pattern.how === 'pay' && events.some(({ how }) => how === 'pay'))
    return { words: `does not replace the payment of life${IT_SAYS}`, rule: '614.1a' };
  const isOfLands = /\blands?\b/i.test(text);
  const arrival = events.findLast(
    (it) => it.to === 'battlefield' && (it.how === 'play') === isOfLands && isChanceFor(pattern, it),
  );
  const name = pattern.to?.includes('battlefield') && arrival && upTo(bare(arrival.text), ' enters ');
  return name ? { words: `does not change how ${name} enters${IT_SAYS}`, rule: '614.1d' } : undefined;
}

const ofTriggerCount = (events: readonly WireEvent[]): Verdict | undefined =>
  events.some(({ type }) => type === 'triggered') && !events.some(({ rule }) => rule === '603.2d')
    ? { words: `makes nothing trigger again${IT_SAYS}`, rule: '603.2d' }
    : undefined;

function verdictOf(effect: StaticEffect, text: string, events: readonly WireEvent[]): Verdict | undefined {
  switch (effect.kind) {
    case 'forbid':
      return ofForbidding(effect.event, events);
    case 'costBan':
      return ofCostBan(events, effect.sacrificed !== undefined);
    case 'costChange':
      return isSelf(effect.of) ? undefined : ofCostChange(text, events);
    case 'modify':
      return effect.affected.kind === 'all' ? ofModification(text, events) : undefined;
    case 'replace':
      return ofReplacement(effect.event, text, events);
    case 'triggerCount':
      return effect.change === 'additional' ? ofTriggerCount(events) : undefined;
    default:
      return undefined;
  }
}

export const verdictOn = ({ effects, text }: StaticAbility, events: readonly WireEvent[]): Verdict | undefined =>
  mapDefined(effects, (effect) => verdictOf(effect, text, events))[0];
