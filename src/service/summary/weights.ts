import type { WireEvent } from '../../state/schema/index.js';

// How much a ruling needs an event.

export const ROUTINE = 0;
/** Told only if nothing else happened. */
export const DETAIL = 1;
/** Told if there is room: a cost. */
export const ASIDE = 2;
/** It leads up to a result. */
export const SETTING = 3;
export const RESULT = 4;
/** What a rule or a keyword did by itself, told with that rule. So is an event of a type that is not listed. */
export const RULING = 5;
/** What changed the outcome, or why something did not happen. */
export const REASON = 6;

const weighing = (weight: number, types: string): [string, number][] => types.split(' ').map((type) => [type, weight]);

const WEIGHTS: ReadonlyMap<string, number> = new Map([
  ...weighing(ROUTINE, 'passed stepBegan turnBegan putOnStack resolved targeted damageRemoved remainedUnblocked'),
  ...weighing(ROUTINE, 'becameBlocked ceasedToExist tokensCreated manaPaid gameWon additionalCost effect assumed'),
  ...weighing(DETAIL, 'tapped untapped shuffled effectEnded chose performed lookedAt'),
  ...weighing(DETAIL, 'libraryArranged countersRemoved unattached revealed found'),
  ...weighing(SETTING, 'spellCast abilityActivated triggered attacked blocked landPlayed'),
  ...weighing(SETTING, 'delayedTriggerCreated'),
  ...weighing(RESULT, 'damageDealt lifeGained lifeLost countersAdded zoneChanged transformed turnedFaceUp destroyed'),
  ...weighing(RESULT, 'copied controlChanged phasedIn cardDrawn attached gameOver manaAdded effectBegan pileShuffled'),
  ...weighing(REASON, 'replaced forbidden illegalTarget removedFromStack damagePrevented drawFailed stepSkipped'),
]);

const DID_NOT_HAPPEN = /^not?[A-Z]/;
/** Another event tells as much. */
const QUIET_ACTIONS: ReadonlySet<unknown> = new Set(
  'search fight cycle evolve train renown crew crewing saddling vote investigate'.split(' '),
);
/** A scry or a surveil is seldom the point. */
const SMALL_ACTIONS: ReadonlySet<string> = new Set(['701.22a', '701.25a']);
/** Of the abilities and effects, those that a keyword or a special rule brings about. */
const NOTABLE = /^(?:7[02]\d\.|603\.(?:2d|7|8|10a|11|12)$|106\.6$|605\.4a|714)/;

/** In characters: a longer list of revealed cards would bury what is done with them. */
const LONGEST_REVEAL = 60;

/** The log could not put the effect in its own words. */
const ONLY_QUOTED = /^[^"]* creates an effect: "/;

/** Whether a move is a part of its cause, which tells it: a draw, a destruction, a countering. */
const isHeldBy = ({ object, to }: WireEvent, cause: WireEvent | undefined): boolean =>
  cause !== undefined &&
  (cause.type === 'cardDrawn' ||
    (cause.object === object &&
      ((cause.type === 'countered' && to === 'graveyard') ||
        cause.type === 'destroyed' ||
        cause.type === 'removedFromStack' ||
        cause.rule.startsWith('704'))));

function weightOfMove(event: WireEvent, cause: WireEvent | undefined): number {
  const { rule, from, to, how } = event;
  if (
    to === 'stack' ||
    (from === 'stack' && to !== 'battlefield' && (event.how === 'resolve' || rule.startsWith('608')))
  )
    return ROUTINE;
  if (rule.startsWith('704') || rule === '903.9a' || rule === '610.3') return RULING;
  if (isHeldBy(event, cause)) return ROUTINE;
  if (from === 'exile' && to === 'library') return ASIDE;
  const isCost = from !== undefined && to !== 'battlefield' && (!cause || cause.to === 'stack');
  if (isCost && !rule.startsWith('800')) return rule.startsWith('702') ? RULING : ASIDE;
  return how === 'play' || (from === 'stack' && to === 'battlefield' && how !== 'counter') ? SETTING : RESULT;
}

/** A stun or a shield counter is removed in place of an event, and the replacement tells that. */
export const isSpentCounter = ({ type, rule, event }: WireEvent): boolean =>
  type === 'replaced' && (rule === '122.1d' || (rule === '122.1c' && event === 'destroyed'));

export const isOfEffect = (cause: WireEvent | undefined): boolean =>
  cause?.type === 'resolved' || cause?.type === 'effect';

export function weightOf(event: WireEvent, cause: WireEvent | undefined): number {
  const { type, rule, text } = event;
  if (event.isRetold) return ROUTINE;
  const weight = WEIGHTS.get(type) ?? (DID_NOT_HAPPEN.test(type) ? REASON : RULING);
  // What is paid as a spell resolves decides what it does (118.12).
  if (type === 'manaPaid' && isOfEffect(cause)) return RESULT;
  if (weight === ROUTINE)
    return (type === 'becameBlocked' || type === 'damageRemoved') && isOfEffect(cause) ? RESULT : weight;
  switch (type) {
    case 'zoneChanged':
      return weightOfMove(event, cause);
    case 'tapped':
    case 'untapped':
      if (rule === '107.5' || rule === '508.1f' || rule === '502.3') return ROUTINE;
      if (rule === '107.6') return ASIDE;
      // With no cause, or as a part of casting, it is a cost.
      if (
        type === 'tapped' &&
        (!cause || cause.to === 'stack' || cause.step === 'declareAttackers') &&
        event.object !== event.source
      )
        return ASIDE;
      return isOfEffect(cause) ? RESULT : weight;
    case 'revealed':
      return cause?.type === 'cardDrawn' || text.length > LONGEST_REVEAL ? weight : ASIDE;
    case 'abilityActivated':
      return event.how === 'mana' ? ROUTINE : NOTABLE.test(rule) ? RULING : weight;
    case 'spellCast':
    case 'triggered':
      return NOTABLE.test(rule) ? RULING : weight;
    case 'effectBegan':
      // A change of control is an event of its own.
      if (/^\S+ controls /.test(text) && !/ during | finishes resolving/.test(text)) return ROUTINE;
      // The log would have named whatever it applies to.
      if (/^(?:If a|A) \w+ [^,"]* this way\b/.test(text)) return ROUTINE;
      return NOTABLE.test(rule) ? RULING : ONLY_QUOTED.test(text) ? ASIDE : weight;
    case 'chose':
      if (rule === '614.12a' && !text.includes(' as a copy')) return RULING;
      if (/ chooses \d/.test(text)) return weight;
      return (rule === '608.2d' && isOfEffect(cause)) || rule === '601.2h' || rule === '107.3f' ? ASIDE : weight;
    case 'effectEnded':
      return rule === '611.2b' && !/ (?:may|control of) /.test(text.replace('"', ' ')) && !text.includes('Gain control')
        ? RULING
        : weight;
    case 'cardDrawn':
      return rule === '504.1' ? DETAIL : weight;
    case 'stepSkipped':
      return rule === '103.8a' ? DETAIL : weight;
    case 'lifeLost':
    case 'lifeGained':
      if (cause?.type === 'damageDealt' && type === 'lifeLost') return ROUTINE;
      if (event.how === 'pay' && !isOfEffect(cause)) return ASIDE;
      return rule === '702.15b' || rule === '119.5' ? RULING : weight;
    case 'countersAdded':
      if (rule === '606.4' || rule === '714.3c') return DETAIL;
      // With no cause, it is a cost.
      return cause || event.source !== event.object ? weight : ASIDE;
    case 'countersRemoved':
      // Damage takes +1/+1 counters away only by a prevention or replacement effect.
      if (rule === '122.1a' && (cause?.type === 'damageDealt' || cause?.type === 'stepBegan')) return RESULT;
      if (cause?.type === 'damageDealt' || (cause && isSpentCounter(cause))) return ROUTINE;
      return rule.startsWith('704') ? RULING : isOfEffect(cause) ? RESULT : rule === '606.4' ? weight : ASIDE;
    case 'unattached':
      return rule.startsWith('704') ? ASIDE : weight;
    case 'performed':
      return QUIET_ACTIONS.has(event.how) ? weight : SMALL_ACTIONS.has(rule) ? ASIDE : RULING;
    case 'lookedAt':
    case 'libraryArranged':
      return rule === '701.22a' || rule === '701.25a' ? ROUTINE : weight;
    case 'found':
      return text.includes(' finds nothing') ? RULING : weight;
    case 'gameOver':
      return rule === '104.2a' ? weight : RULING;
    case 'notTriggered':
      // Nobody expects a creature to evolve for itself.
      if (event.seeAlso === '702.100a' && cause?.object === event.source) return ROUTINE;
      if (!text.endsWith('was not paid.')) return weight;
      // Nobody expects an evoke that was not paid for, or that a squad's token brings more.
      return event.seeAlso === '702.74a' || cause?.how === 'create' ? DETAIL : RESULT;
    default:
      return rule.startsWith('704') ? RULING : weight;
  }
}
