import { YOU_CONTROL } from '../../model/build.js';
import { refuse } from '../parse/refusal.js';
import { type Noun, nounsOf } from './noun.js';
import { isInThisClause, isLoop, isNewToken, isSame, latest, recall, self } from './references.js';
import type { Mention, Outcome, Scope } from './scope.js';

// "It" and "its" mean the latest object of which the words around them could be said.

type Test = (mention: Mention) => boolean;

const isOneObject: Test = (one) => one.sort !== 'player' && !one.plural;
const isCalled = ({ filter }: Mention, noun: string): boolean => nounsOf(filter).includes(noun);
const isSpent: Test = ({ movedBy }) => movedBy === 'sacrificed' || movedBy === 'discarded';
const isElsewhere: Test = (one) =>
  one.movedTo ? one.movedTo !== 'battlefield' : isCalled(one, 'card') && !isCalled(one, 'permanent');

const NEEDS_PERMANENT =
  /^(?:gets?|fights?|explores?|connives?|endures?|phases?|can't (?:be blocked|block|attack)|doesn't untap)\b/;

/** In "you may sacrifice a Food. If you do, it gets +2/+2", the Food is not there to get anything. */
function unfitFor(scope: Scope): Test {
  if (scope.precedes(NEEDS_PERMANENT)) return isElsewhere;
  if (scope.follows(/\bput [^.,]*\/[+-]\d+ counters? on$/i)) return (one) => isSpent(one) || isCalled(one, 'spell');
  if (scope.follows(/\bunattach$/i)) return (one) => isCalled(one, 'creature');
  if (scope.follows(/\b(?:tap|untap|transform|regenerate|sacrifice)$/i)) return isElsewhere;
  return scope.precedes(/^(?:gains?|becomes?|deals?)\b/) || scope.follows(/\bcounters? on$/) ? isSpent : () => false;
}

/** A token that has just been made has no past, is not returned, and is not what a second "if it" asks about. */
const isTooNew = (one: Mention, scope: Scope): boolean =>
  isNewToken(one) &&
  (scope.precedes(/^was/) || scope.follows(/\bIf it\b.*\. If$|\bcopy of it\. If .* copy of$|\bthen return$/));

/** The nearest object may have no mention: one for each of several players, or a card that was drawn. */
function passesOverAnother(scope: Scope, found: Mention, isOfACard: boolean): boolean {
  const isUnmentioned = ({ verb, kind, actor }: Outcome): boolean => {
    const isOnePerPlayer = isLoop(actor) && !isSame(actor, scope.actor) && kind?.plural === false;
    return isOfACard ? isOnePerPlayer || verb === 'drawn' : isOnePerPlayer && (verb === 'chosen' || verb === 'created');
  };
  return found.by === 'self' && scope.state.outcomes.some((one) => one.clause > found.clause && isUnmentioned(one));
}

/** In "whenever this creature blocks a creature, tap it", the words do not settle which. */
const couldBeTheOther = (scope: Scope, found: Mention): boolean =>
  found.by === 'self' &&
  scope.follows(/^[^,]*, (?:destroy|exile|tap)$/) &&
  scope.state.mentions.some((one) => one.by === 'event' && isOneObject(one) && isCalled(one, 'creature'));

/** After "where X is the discarded card's mana value", "if it's a land card" need not be about the target. */
const couldBeTheCard = (scope: Scope, found: Mention): boolean =>
  isCalled(found, 'permanent') &&
  !found.movedTo &&
  scope.follows(/ card's [\w ]+\. If$/) &&
  scope.says(/\. If it(?:'s| is| was) an? [^,]* card,/);

export function it(scope: Scope): Noun {
  const { mentions, attacker } = scope.state;
  // "If this spell was kicked, it deals 5 damage": a spell that was just spoken of is the source again.
  const last = mentions.at(-1);
  if (scope.isSpell && last?.by === 'self' && scope.precedes(/^(?:also )?deals (?!damage equal to its)/))
    return recall(scope, last);
  const isOnlySpell = scope.isSpell && !mentions.some((one) => one.by !== 'self' && isCalled(one, 'spell'));
  if (isOnlySpell && scope.follows(/\. If$/) && scope.precedes(/^was (?:kicked|bargained)/)) return self(scope);
  const attacking = mentions.findLast(({ selector }) => isSame(selector, attacker));
  if (attacking && scope.precedes(/^(?:'s|is) attacking/) && scope.context.aside) return recall(scope, attacking);
  const fits: Test = (one) => isOneObject(one) && !isInThisClause(scope, one) && !isTooNew(one, scope);
  const isUnfit = unfitFor(scope);
  const found =
    latest(scope, (one) => fits(one) && (one.by === 'self' || !isUnfit(one))) ??
    latest(scope, fits) ??
    refuse('“It” refers to nothing.');
  const isUnclear =
    couldBeTheOther(scope, found) ||
    couldBeTheCard(scope, found) ||
    passesOverAnother(scope, found, scope.precedes(/^(?:'s|is) an? /));
  return isUnclear ? refuse('“It” could be either object.') : recall(scope, found);
}

const YOURS = JSON.stringify(YOU_CONTROL);

type Property = 'controller' | 'power' | 'other';

/** Whether the words would not ask that of it. */
function lacks(one: Mention, property: Property, scope: Scope): boolean {
  const isYours = one.filter.kind === 'and' && one.filter.filters.some((part) => JSON.stringify(part) === YOURS);
  if (one.by !== 'outcome') return property === 'controller' && one.by === 'event' && isYours && !scope.context.aside;
  // Its controller would be "you", or the player who was just named.
  if (property === 'controller') return one.movedBy === 'discarded' || (isNewToken(one) && scope.follows(/\.$/));
  const hasOtherType = isCalled(one, 'permanent type') && !isCalled(one, 'creature') && !isCalled(one, 'vehicle');
  if (property === 'power') return hasOtherType;
  return isNewToken(one) && scope.precedes(/^mana value/) && !scope.follows(/\bcopy\b/);
}

/** "Its", before something that only some objects have. */
export function its(scope: Scope, property: Property = 'other'): Noun {
  const { types } = scope.bearer;
  const hasPower = types.length === 0 || types.includes('Creature') || types.includes('Vehicle');
  // Its own controller would be "you".
  const skipsSelf = property === 'controller' || (property === 'power' && !hasPower);
  const subject = property === 'power' && scope.context.subject?.sort === 'object' ? scope.context.subject : undefined;
  if (subject?.each) refuse('It refers to each of several.');
  if (subject && !subject.plural && !(skipsSelf && subject.selector.kind === 'self')) return subject;
  const fits: Test = (one) => isOneObject(one) && !(skipsSelf && one.by === 'self');
  const found =
    latest(scope, (one) => fits(one) && !lacks(one, property, scope) && !(scope.isSpell && one.by === 'self')) ??
    latest(scope, fits) ??
    latest(scope, isOneObject) ??
    refuse('“Its” refers to nothing.');
  if (passesOverAnother(scope, found, scope.precedes(/^mana value/))) refuse('“Its” could be either object.');
  return recall(scope, found, false);
}
