import {
  all,
  alter,
  and,
  has,
  IS_SELF,
  IS_YOU,
  is,
  keywordAction,
  not,
  OPPONENT,
  or,
  status,
  whose,
  within,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Filter } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { asFilter } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  flag,
  later,
  list,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { innerDuration } from '../durations.js';
import { anyOne, bareDescription, plural } from '../nouns/descriptions.js';
import { objectFilter, objects, subjects } from '../nouns/objects.js';
import { playerFilter, playerFilterPossessive } from '../nouns/players.js';
import { counters } from '../nouns/vocabulary.js';
import { numeral } from '../numbers.js';
import { lasting } from '../sentences/continuous.js';

const forbid = (event: EventPattern): StaticEffect => ({ kind: 'forbid', event });

const ofCounter = (counter: string): Partial<EventPattern> => (counter === 'any' ? {} : { counter });
const ABILITY = and(within('stack'), not(status('spell')));

/** "Spells or abilities your opponents control", "blue spells or abilities from blue sources". */
const spellsOrAbilities: Phrase<Filter> = rule(() => {
  const one = either<Filter>(
    map(bareDescription, (it) =>
      it.head === 'spell' || it.head === 'ability' ? plural(it).filter : refuse('It cannot target.'),
    ),
    phrase`abilities from ${bareDescription}`((it) => and(ABILITY, whose('source', it.filter))),
  );
  return [aside(one), aside(phrase`${one} or ${one}`((first, second) => or(first, second)))];
});

/** What an object "can't". */
const objectBan: Phrase<EventPattern> = rule<EventPattern>(() => [
  words<EventPattern>({
    'be regenerated': { type: 'performed', how: 'regenerate' },
    'be sacrificed': { type: 'zoneChanged', how: 'sacrifice' },
    'be turned face up': { type: 'turnedFaceUp' },
    'phase out': { type: 'phasedOut' },
    'phase in': { type: 'phasedIn' },
    transform: { type: 'transformed' },
    'enter [the battlefield]': { type: 'zoneChanged', to: ['battlefield'] },
  }),
  phrase`be countered ${optional(phrase`by ${spellsOrAbilities}`((it) => it))}`((source, { text }) =>
    /abilities/.test(text)
      ? refuse('It is not known which ability counters.')
      : { type: 'countered', ...(source && { source }) },
  ),
  phrase`be the target(s) of ${spellsOrAbilities}`((source) => ({ type: 'targeted', source })),
  phrase`have ${counters} put on it|them|him|her`((counter) => ({ type: 'countersAdded', ...ofCounter(counter) })),
]);

const attachedBan: Phrase<Filter> = rule<Filter>(() => [
  word('be enchanted', has('subtype', 'Aura')),
  word('be enchanted by other auras', and(has('subtype', 'Aura'), not(IS_SELF))),
  word('be equipped', has('subtype', 'Equipment')),
]);

function banOnSubject(event: EventPattern, scope: Scope): StaticEffect[] {
  const { subject, context } = scope;
  const isOwn = subject.selector.kind === 'self';
  // "It can't be regenerated", with no duration, is said of one destruction.
  if (event.how === 'regenerate' && context.resolving && !scope.state.duration && !context.duration)
    refuse('It is not clear for how long.');
  if (event.type === 'countered' && isOwn) {
    if (context.resolving) refuse('It is resolving already.');
    scope.worksFrom('stack'); // 113.6g
  }
  const filter = asFilter(subject);
  // "Lands can't enter" describes the permanent as it would be (614.17d), and "cards in graveyards" what it is now.
  const isPermanent = event.to && someNode(filter, (node) => 'places' in node && String(node.places) === 'battlefield');
  return [forbid(isPermanent ? { ...event, result: filter } : { ...event, subject: filter })];
}

export const objectProhibitions: Phrase<StaticEffect[]> = rule(() => [
  phrase`can't ${objectBan} ${innerDuration}`((event, _, scope) => banOnSubject(event, scope)),
  phrase`can be the target(s) of spells and abilities ${flag('you control')} as though (it|they) didn't have hexproof`(
    (isYours, scope): StaticEffect[] => [
      { kind: 'rule', rule: isYours ? 'noHexproofFromYou' : 'noHexproof', affected: asFilter(scope.subject) },
    ],
  ),
  phrase`can be attached only to ${objectFilter}`((host, scope) => [
    forbid({ type: 'attached', subject: asFilter(scope.subject), other: not(host) }),
  ]),
  phrase`can't ${attachedBan}`((subject, scope) => [
    forbid({ type: 'attached', subject, other: asFilter(scope.subject) }),
  ]),
]);

/** What a player "can't". */
const playerBan: Phrase<(player: Filter) => EventPattern> = rule<(player: Filter) => EventPattern>(() => [
  map(
    words<EventPattern>({
      'gain life': { type: 'lifeGained' },
      'lose life': { type: 'lifeLost' },
      'draw cards': { type: 'cardDrawn' },
      'create tokens': { type: 'tokensCreated' },
      'search libraries': { type: 'performed', how: 'search' },
    }),
    (event) => (player) => ({ ...event, player }),
  ),
  phrase`draw more than ${numeral} card(s) each turn`((to) => (player) => ({
    type: 'cardDrawn',
    player,
    nth: { op: '>', to },
  })),
  phrase`sacrifice ${aside(objectFilter)}`((subject) => (player) => ({
    type: 'zoneChanged',
    how: 'sacrifice',
    player,
    subject,
  })),
  phrase`get ${counters}`((counter) => (subject) => ({ type: 'countersAdded', subject, ...ofCounter(counter) })),
  phrase`be the target(s) of ${spellsOrAbilities}`((source) => (subject) => ({ type: 'targeted', subject, source })),
  phrase`get additional ${counters}`((counter, scope) =>
    scope.follows(/\bget one \S+ counter and you can't$/)
      ? (subject) => ({ type: 'countersAdded', subject, ...ofCounter(counter) })
      : refuse('Additional to what?'),
  ),
]);

export const playerProhibitions: Phrase<StaticEffect[]> = rule(() => [
  phrase`can't ${list(playerBan, 'or')}`((bans, scope) => bans.map((ban) => forbid(ban(asFilter(scope.subject))))),
]);

export const prohibitionClauses: Phrase<StaticEffect[]> = rule(() => [
  // Rules 119.7 and 119.8.
  phrase`${playerFilterPossessive} life total can't change`((player) => [
    forbid({ type: 'lifeGained', player }),
    forbid({ type: 'lifeLost', player }),
  ]),
  phrase`spells and abilities ${playerFilter} control can't cause ${playerFilter} to sacrifice ${objectFilter}`(
    (owner, player, subject) => [
      forbid({ type: 'zoneChanged', how: 'sacrifice', source: whose('controller', owner), player, subject }),
    ],
  ),
  phrase`${bareDescription} in graveyards and libraries can't enter`(({ filter }) => [
    forbid({ type: 'zoneChanged', from: ['graveyard', 'library'], to: ['battlefield'], subject: filter }),
  ]),
  phrase`${anyOne} can't be regenerated ${innerDuration}`(({ filter }, _, { state }) =>
    state.duration
      ? [forbid({ type: 'performed', how: 'regenerate', subject: filter })]
      : refuse('It is not clear for how long.'),
  ),
  phrase`${counters} can't be put on ${objectFilter}`((counter, subject) => [
    forbid({ type: 'countersAdded', subject, ...ofCounter(counter) }),
  ]),
  phrase`spells and abilities your opponents control can't cause you to discard cards or sacrifice ${objectFilter}`(
    (subject) => {
      const caused: EventPattern = { type: 'zoneChanged', source: whose('controller', OPPONENT), player: IS_YOU };
      return [forbid({ ...caused, how: 'discard' }), forbid({ ...caused, how: 'sacrifice', subject })];
    },
  ),
  // A spell is still on the stack as it deals its damage.
  phrase`the damage can't be prevented`((scope) =>
    scope.isSpell && !scope.context.resolving && scope.follows(/can't be countered and$/)
      ? [forbid({ type: 'damagePrevented', source: IS_SELF })]
      : refuse('It does not say which damage.'),
  ),
  phrase`your opponents and ${subjects} ${later(objectProhibitions)}`((subject, bind, scope) => {
    const hasHexproof = / with hexproof can be the targets of /.test(scope.text);
    if (!hasHexproof) refuse('That is not said of players.');
    return scope.with({ subject: { ...subject, selector: all(or(OPPONENT, asFilter(subject))) } }, bind);
  }),
]);

/** Rule 701.19a: a shield for each permanent. */
export const regenerationVerbs: Phrase<Effect> = rule(() => [
  phrase`regenerate(s) ${objects}`((what, scope) => {
    const { text } = scope;
    const name = scope.loopSlot();
    const shield = (subject: Filter): Effect =>
      keywordAction(
        'regenerate',
        lasting(
          scope,
          text,
          [
            {
              kind: 'replace',
              event: { type: 'destroyed', subject },
              effect: alter({ kind: 'regenerate' }),
              once: true,
            },
          ],
          { kind: 'endOfTurn' },
        ),
      );
    if (!what.plural && !what.each && what.selector.kind !== 'choose' && what.selector.kind !== 'related')
      return shield(asFilter(what));
    return { kind: 'forEach', of: what.selector, slot: name, effect: shield(is({ kind: 'slot', slot: name })) };
  }),
]);
