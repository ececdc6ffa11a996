import {
  all,
  and,
  CREATURE,
  compare,
  count,
  exists,
  IS_SELF,
  IS_YOU,
  is,
  not,
  or,
  PERMANENT,
  PLAYER,
  related,
  role,
  status,
  whose,
  YOU_CONTROL,
} from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount, Condition, Filter, Period, Selector } from '../../../model/query.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { mention, recall } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  map,
  optional,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { comparison } from '../amounts.js';
import { does, type EventPredicate, type Happening, happening, partyOf } from '../events/happening.js';
import { anyOne, description } from '../nouns/descriptions.js';
import { definiteObjects, objectFilter, selfNoun } from '../nouns/objects.js';
import { onePlayer, playerFilter } from '../nouns/players.js';
import { numeral } from '../numbers.js';

// Nouns, conditions and events that speak of who attacks and who blocks.

const ATTACKING = and(PERMANENT, status('attacking'));

const span: Phrase<Period> = words({ 'this turn': 'thisTurn', 'this combat': 'thisCombat' });

const did = (part: 'subject' | 'other', event: EventPattern, period: Period): Filter => ({
  kind: 'did',
  role: part,
  event,
  period,
});

/** Rule 506.5. One that has left the battlefield was alone if no other is there. */
const alone = (part: 'attacking' | 'blocking'): Filter => and(status(part), status('alone'));

/** What can follow "is" or a noun. */
export const combatPositions: Phrase<Filter> = rule<Filter>(() => [
  phrase`${words({ attacking: 'attacking', blocking: 'blocking' })} alone`(alone),
  phrase`attacking or blocking alone`(() => or(alone('attacking'), alone('blocking'))),
  phrase`attacking the same player or planeswalker`((scope) =>
    whose('attacked', is(related('attacked', scope.state.attacker ?? refuse('Nothing attacks.')))),
  ),
]);

/** An effect can make a creature blocked with no blocker (509.1h). */
const wasBlocked = (blocker: Filter | undefined, period: Period): Filter =>
  blocker
    ? did('other', { type: 'blocked', subject: blocker }, period)
    : did('subject', { type: 'becameBlocked' }, period);

/** What an object has done in combat. */
export const combatPast: Phrase<Filter> = rule<Filter>(() => [
  phrase`blocked or (was|were) blocked ${optional(phrase`by ${aside(objectFilter)}`((it) => it))} ${span}`(
    (other, period) =>
      or(
        did('subject', { type: 'blocked', notHow: 'enter', ...(other && { other }) }, period),
        wasBlocked(other, period),
      ),
  ),
  phrase`(was|were) blocked ${optional(phrase`by ${aside(objectFilter)}`((it) => it))} ${span}`((blocker, period) =>
    wasBlocked(blocker, period),
  ),
]);

export const combatQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`${aside(definiteObjects)} blocked ${span}`((blocker, period) =>
    did('other', { type: 'blocked', notHow: 'enter', subject: asFilter(blocker) }, period),
  ),
]);

const attackedBy = (attacker: Filter): Filter => is(related('attacked', all(and(ATTACKING, attacker))));

export const combatPlayerQualifiers: Phrase<Filter> = rule<Filter>(() => [
  word('being attacked', is(related('attacked', all(ATTACKING)))),
  word("you 're attacking", attackedBy(YOU_CONTROL)),
  phrase`attacking ${playerFilter}`((defender) =>
    is(related('controller', all(and(ATTACKING, whose('attacked', defender))))),
  ),
  phrase`you attacked ${span}`((period) => did('other', { type: 'attacked', player: IS_YOU }, period)),
  phrase`${aside(definiteObjects)} attacked ${span}`((attacker, period) =>
    did('other', { type: 'attacked', subject: asFilter(attacker) }, period),
  ),
  phrase`${aside(definiteObjects)} has already attacked ${span}`((attacker, period) =>
    did('other', { type: 'attacked', subject: asFilter(attacker) }, period),
  ),
]);

export const combatPlayers: Phrase<Noun> = rule<Noun>(() => [
  phrase`[that] attacking player`((scope) => {
    const declarer = scope.state.mentions.find(
      ({ by, selector }) => by === 'event' && selector?.kind === 'slot' && selector.slot === 'event.player',
    );
    return declarer ? recall(scope, declarer) : onePlayer(all(and(PLAYER, status('activePlayer'))), scope);
  }),
]);

function oneCreature(selector: Selector, scope: Scope): Noun {
  return mention(scope, { selector, sort: 'object', plural: false, filter: CREATURE });
}

/** The two sides of the block that an ability triggered on, and the attacker of an attack. */
export const combatants: Phrase<Noun> = rule<Noun>(() => [
  phrase`the blocking creature`((scope) =>
    oneCreature(scope.state.block ? role('subject') : refuse('Nothing blocks.'), scope),
  ),
  phrase`the attacking creature`((scope) =>
    oneCreature(scope.state.block ? role('other') : (scope.state.attacker ?? refuse('Nothing attacks.')), scope),
  ),
  phrase`the other creature`((scope) => {
    const [other, ...more] = scope.state.mentions.filter(({ by, sort }) => by === 'event' && sort === 'object');
    return scope.state.block && other && more.length === 0 ? recall(scope, other) : refuse('It does not say which.');
  }),
]);

export const combatConditions: Phrase<Condition> = rule<Condition>(() => [
  phrase`you 've been attacked this step`(() => ({
    kind: 'and',
    conditions: [
      { kind: 'during', steps: ['declareAttackers'] },
      compare(
        { kind: 'history', event: { type: 'attacked', other: IS_YOU }, period: 'thisCombat', tally: 'events' },
        '>',
        0,
      ),
    ],
  })),
  phrase`you attacked with ${aside(description)} with total power ${comparison} ${span}`(
    ({ filter }, { op, to }, period) => {
      const event = { type: 'attacked', player: IS_YOU, subject: filter } as const;
      return compare({ kind: 'history', event, period, tally: 'power' }, op, to);
    },
  ),
  phrase`${aside(definiteObjects)} and at least ${numeral} other creatures attacked ${span}`((noun, others, period) => {
    const attackers = (subject: Filter): Amount => ({
      kind: 'history',
      event: { type: 'attacked', subject },
      period,
      tally: 'subject',
    });
    const own = asFilter(noun);
    return { kind: 'and', conditions: [compare(attackers(own), '>', 0), compare(attackers(not(own)), '>=', others)] };
  }),
]);

/** Attacks whose description names the company that the attacker is in. */
export const combatEvents: Phrase<Happening> = rule<Happening>(() => {
  const company = either(
    phrase`at least ${numeral} ${description}`((least, described) => ({ least, described })),
    map(anyOne, (described) => ({ least: 1, described })),
  );
  return [
    phrase`${definiteObjects} and ${aside(company)} ${does('attack', 'attacked')}`((noun, { least, described }) => {
      const others = count(all(and(ATTACKING, described.filter, not(is(role('subject'))))));
      return happening({ type: 'attacked', while: compare(others, '>=', least) }, ['subject', partyOf(noun)]);
    }),
  ];
});

export const combatPlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('attack(s)', 'attacked')} with exactly ${numeral} ${aside(description)}`(
    (_, size, { filter }) =>
      (player) => ({
        ...happening(
          { type: 'attacked', subject: filter, while: compare(count(all(and(ATTACKING, filter))), '=', size) },
          ['player', player],
        ),
        per: ['player'],
      }),
  ),
  phrase`${does('attack(s)', 'attacked')} with ${selfNoun} and ${aside(anyOne)}`((_, own, { filter }) => (player) => {
    const company = exists(and(ATTACKING, filter, whose('controller', is(role('player'))), not(IS_SELF)));
    return happening({ type: 'attacked', while: company }, ['player', player], ['subject', partyOf(own)]);
  }),
]);

export const combatObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${does('block(s)', 'blocked')} or becomes blocked by one or more ${aside(description)}`(
    (_, { filter }) =>
      (subject) => {
        if (!subject.named) refuse('It is not clear which creature is meant.');
        const patterns: EventPattern[] = [
          { type: 'blocked', notHow: 'enter', subject: subject.filter, other: filter },
          { type: 'blocked', subject: filter, other: subject.filter },
        ];
        return { patterns, parties: [['subject', subject]], per: [] };
      },
  ),
]);
