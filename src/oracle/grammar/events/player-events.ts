import {
  and,
  CREATURE,
  compare,
  has,
  IS_SELF,
  IS_YOU,
  is,
  matches,
  negate,
  OPPONENT,
  or,
  PLAYER,
  role,
  status,
  whose,
  within,
} from '../../../model/build.js';
import { PERMANENT_TYPES } from '../../../model/card-types.js';
import type { EventPattern, EventType, Role } from '../../../model/event.js';
import type { Comparison, Filter } from '../../../model/query.js';
import { nounsOf } from '../../binding/noun.js';
import { map, type Phrase, phrase, refuse, rule, words, written } from '../../parse/combinators.js';
import { plus, statOf } from '../amounts.js';
import { comparingQualifiers } from '../comparisons.js';
import { paid, statIs } from '../nouns/adjectives.js';
import { bareDescription, plural, simpleDescription, singular } from '../nouns/descriptions.js';
import { definiteObjects, selfWords } from '../nouns/objects.js';
import { possession } from '../nouns/qualifiers.js';
import { type NamedZone, ownedBy } from '../nouns/zones.js';
import { howMany, numeral, ordinal } from '../numbers.js';
import { anyOf } from './events.js';
import {
  anyParty,
  be,
  does,
  type EventPredicate,
  happening,
  objectParty,
  type Party,
  partyOf,
  placeless,
} from './happening.js';
import { origins, sharedEvents, someCounters } from './object-events.js';

const act =
  (type: EventType, fields: Partial<EventPattern> = {}, role: Role = 'subject', object?: Party): EventPredicate =>
  (player) =>
    happening({ type, ...fields }, ['player', player], [role, object]);

const playing =
  (types: EventType[], card: Party, places: (NamedZone | undefined)[]): EventPredicate =>
  (player) =>
    anyOf(
      types.flatMap((type) =>
        places.map((from) =>
          act(type, from ? { from: from.zones, subject: ownedBy(from) } : {}, 'subject', card)(player),
        ),
      ),
    );

/** "Your second", "their first". */
const nth: Phrase<Comparison> = rule(() => [phrase`your|their ${ordinal}`((to): Comparison => ({ op: '=', to }))]);

const nthSpell: Phrase<[Comparison, Party]> = rule(() => [
  phrase`${nth} ${bareDescription}`((place, it): [Comparison, Party] => [
    place,
    { ...singular(it), sort: 'object', plural: false },
  ]),
]);

const casts = does('cast(s)', 'cast');
const draws = does('draw(s)', 'drew|drawn');
const attacks = does('attack(s)', 'attacked');

const CARD: Party = {
  sort: 'object',
  plural: false,
  filter: { kind: 'status', status: 'card' },
  quality: { kind: 'status', status: 'card' },
};

/** A spell that is cast may be a copy of a card (707.12). */
const CARD_OR_COPY: Party = { ...CARD, filter: or(CARD.filter, status('spell')) };

const victimAmong = (opponents: Filter): Filter =>
  or(
    opponents,
    and(within('battlefield', 'stack'), whose('controller', opponents)),
    and(within('graveyard'), whose('owner', opponents)),
  );

/** A card is played as a land or cast as a spell (601.1a). */
const playingSuch = (filter: Filter): EventPredicate =>
  playing(['landPlayed', 'spellCast'], { ...CARD, filter: and(CARD.filter, filter) }, [undefined]);

/** Keyword actions that the engine reports as `performed`, by their verbs. */
const performed: Phrase<string> = rule(() =>
  Object.entries({
    scry: does('scry|scries', 'scried'),
    surveil: does('surveil(s)', 'surveilled'),
  }).map(([how, verb]) => map(verb, () => how)),
);

/** What follows a player in an event's description. */
export const playerEvent: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${casts} ${objectParty} ${origins}`((_, spell, places) => playing(['spellCast'], placeless(spell), places)),
  phrase`${casts} ${nthSpell} (each turn|in a turn)`((_, [place, spell]) =>
    act('spellCast', { nth: place }, 'subject', spell),
  ),
  phrase`${casts} ${nthSpell} during each ${words({ "opponent's turn": OPPONENT, 'of your turns': IS_YOU })}`(
    (_, [place, spell], turnOf) =>
      act('spellCast', { nth: place, while: { kind: 'during', turnOf } }, 'subject', spell),
  ),
  phrase`cast your next ${bareDescription}`((it, scope) =>
    scope.context.resolving && scope.follows(/\bwhen you$/i)
      ? act('spellCast', {}, 'subject', placeless({ ...singular(it), sort: 'object', plural: false }))
      : refuse('It has no next time.'),
  ),
  phrase`${casts} or copy|copies ${objectParty}`((_, spell) => (player) => {
    const cast = act('spellCast', {}, 'subject', spell)(player);
    return { ...cast, patterns: [...cast.patterns, ...act('copied', {}, 'subject', spell)(player).patterns] };
  }),
  phrase`${does('play(s)', 'played')} ${objectParty}`((_, land, scope) => {
    if (scope.says(/a land or casts? a spell from/)) refuse('The zone is said of both.');
    return nounsOf(land.filter).includes('land')
      ? act('landPlayed', {}, 'subject', placeless(land))
      : refuse('Only lands are played.');
  }),
  phrase`${does('play(s)', 'played')} a land or cast(s) a spell ${origins}`((_, places) =>
    playing(['landPlayed', 'spellCast'], CARD_OR_COPY, places),
  ),
  phrase`${does('play(s)', 'played')} a card ${origins}`((_, places) =>
    playing(['landPlayed', 'spellCast'], CARD, places),
  ),
  phrase`${does('put(s)', 'put')} ${objectParty} onto the battlefield`(
    (_, it) => (player) => happening({ type: 'zoneChanged', to: ['battlefield'] }, ['player', player], ['result', it]),
  ),
  phrase`${draws} a card`(() => act('cardDrawn', {}, 'result', CARD)),
  phrase`${draws} your first or second card each turn`(() => act('cardDrawn', { nth: { op: '<=', to: 2 } })),
  phrase`${draws} ${nth} card (each turn|in a turn)`((_, place) => act('cardDrawn', { nth: place })),
  phrase`${does('gain(s)', 'gained')} life`(() => act('lifeGained')),
  phrase`${does('lose(s)', 'lost')} life`(() => act('lifeLost')),
  phrase`[each] ${does('lose(s)', 'lost')} ${howMany} life`((_, amount, scope) =>
    scope.context.tense === 'past' ? refuse('That is a total.') : act('lifeLost', { amount }),
  ),
  phrase`${does('discard(s)', 'discarded')} ${objectParty}`((_, card) =>
    act('zoneChanged', { how: 'discard' }, 'subject', card),
  ),
  phrase`${does('mill(s)', 'milled')} ${objectParty}`((_, card, { context }) =>
    context.tense === 'would'
      ? refuse('It is the instruction that is replaced.')
      : act('zoneChanged', { how: 'mill' }, 'subject', card),
  ),
  phrase`${does('sacrifice(s)', 'sacrificed')} ${objectParty}`((_, it) =>
    act('zoneChanged', { how: 'sacrifice' }, 'subject', it),
  ),
  phrase`${does('cycle(s)', 'cycled')} ${objectParty}`((_, card) =>
    act('performed', { how: 'cycle' }, 'subject', card),
  ),
  phrase`${does('create(s)', 'created')} ${objectParty}`((_, token) =>
    act('zoneChanged', { how: 'create' }, 'result', token),
  ),
  map(attacks, () => (player) => ({ ...act('attacked')(player), per: ['player'] })),
  phrase`${attacks} with creatures`(() =>
    act('attacked', {}, 'subject', { sort: 'object', plural: true, filter: CREATURE, quality: CREATURE, atLeast: 1 }),
  ),
  phrase`${attacks} with ${objectParty}`((_, attackers, { text }) => (player) => {
    const attack = act('attacked', {}, 'subject', attackers)(player);
    // One attack is one event, whether with either or with both.
    return text.includes(' and/or ') && attack.per === undefined ? { ...attack, per: [] } : attack;
  }),
  phrase`${attacks} ${anyParty}`((_, defender) => (player) => ({
    ...act('attacked', {}, 'other', defender)(player),
    per: defender.atLeast ? ['player'] : ['player', 'other'],
  })),
  phrase`${does('put(s)', 'put')} ${someCounters} on ${anyParty}`((_, { perUnit, ...kind }, on) => (player) => ({
    ...act('countersAdded', kind, 'subject', on)(player),
    perUnit,
  })),
  phrase`${attacks} ${anyParty} with ${objectParty}`(
    (_, defender, attackers) => (player) =>
      happening({ type: 'attacked' }, ['player', player], ['subject', attackers], ['other', defender]),
  ),
  phrase`${be} attacked`(() => (player) => ({
    ...happening({ type: 'attacked' }, ['other', player]),
    per: player.atLeast ? [] : ['other'],
  })),
  phrase`${does('cycle(s)', 'cycled')} or discard(s)|discarded ${objectParty}`((_, card) =>
    act('zoneChanged', { how: 'discard' }, 'subject', card),
  ),
  phrase`${does('gain(s)', 'gained')} or lose(s)|lost life`(
    () => (player) => anyOf([act('lifeGained')(player), act('lifeLost')(player)]),
  ),
  phrase`${does('pay(s)', 'paid')} life`(() => act('lifeLost', { how: 'pay' })),
  phrase`${does('copy|copies', 'copied')} ${objectParty}`((_, spell) => act('copied', {}, 'subject', spell)),
  phrase`${does('tap(s)', 'tapped')} an untapped ${bareDescription}`((_, it) =>
    act('tapped', {}, 'subject', { ...singular(it), sort: 'object', plural: false }),
  ),
  phrase`${does('search(es)', 'searched')} your|their library`(() =>
    act('performed', { how: 'search', while: matches(role('subject'), is(role('player'))) }),
  ),
  phrase`${does('lose(s)', 'lost')} control of ${definiteObjects}`((_, noun) => (player) => {
    const object = partyOf(noun);
    const left = happening(
      { type: 'zoneChanged', from: ['battlefield'], subject: whose('controller', player.filter) },
      ['subject', object],
    );
    return anyOf([happening({ type: 'controlChanged', other: player.filter }, ['subject', object]), left]);
  }),
  // Rule 700.13.
  phrase`${does('commit(s)', 'committed')} a crime`(() => (player) => ({
    ...act(
      'targeted',
      JSON.stringify(player.filter) === JSON.stringify(IS_YOU)
        ? { subject: victimAmong(OPPONENT) }
        : { while: matches(role('subject'), victimAmong(and(PLAYER, whose('opponents', is(role('player')))))) },
    )(player),
    per: ['source'],
  })),
  // Rule 700.14.
  phrase`${does('expend(s)', 'expended')} ${numeral}`((_, size) => {
    const total = statOf(
      { spent: 'any' },
      { kind: 'past', role: 'subject', event: { type: 'spellCast', player: is(role('player')) }, period: 'thisTurn' },
    );
    const before = plus(total, negate(statOf({ spent: 'any' }, role('subject'))));
    return act('spellCast', {
      while: { kind: 'and', conditions: [compare(total, '>=', size), compare(before, '<', size)] },
    });
  }),
  // Rule 700.11.
  phrase`${does('descend(s)', 'descended')}`(() => (player) => ({
    patterns: [
      {
        type: 'zoneChanged',
        to: ['graveyard'],
        result: and(status('card'), has('type', ...PERMANENT_TYPES), whose('owner', player.filter)),
      },
    ],
    parties: [],
  })),
  phrase`${casts} ${objectParty} other than your|their first spell each|that turn`((_, spell, scope) =>
    / a spell other/.test(scope.text)
      ? act('spellCast', { nth: { op: '>', to: 1 } }, 'subject', spell)
      : refuse('It is not clear which are counted.'),
  ),
  phrase`${does('shuffle(s)', 'shuffled')} your|their library`(() => act('shuffled')),
  phrase`${does('lose(s)', 'lost')} the game`(() => act('gameLost')),
  map(performed, (how) => act('performed', { how })),
  sharedEvents,
  phrase`${does('play(s)', 'played')} a land ${origins} or cast(s) a spell ${origins}`((_, lands, others) =>
    lands[0] && JSON.stringify(lands) === JSON.stringify(others)
      ? playing(['landPlayed', 'spellCast'], CARD_OR_COPY, lands)
      : refuse('They come from different places.'),
  ),
  phrase`${does('kick(s)', 'kicked')} a spell`(() => (player) => ({
    ...act('spellCast', { subject: paid('kicker') })(player),
    // One spell can be kicked several times (702.33d).
    perUnit: { paid: 'kicker' },
  })),
  phrase`${does('create(s)', 'created')} or sacrifice(s) ${objectParty}`(
    (_, it) => (player) =>
      anyOf([
        act('zoneChanged', { how: 'create' }, 'result', it)(player),
        act('zoneChanged', { how: 'sacrifice' }, 'subject', it)(player),
      ]),
  ),
  phrase`${does('tap(s)', 'tapped')} one or more untapped ${bareDescription}`((_, it) =>
    act('tapped', {}, 'subject', { ...plural(it), sort: 'object', plural: true, atLeast: 1 }),
  ),
  phrase`${does('play(s)', 'played')} a card with ${possession}`((_, filter) => playingSuch(filter)),
  phrase`${does('play(s)', 'played')} a card ${comparingQualifiers}`((_, filter) => playingSuch(filter)),
  phrase`${casts} ${objectParty} using mana produced by ${selfWords}`((_, spell) =>
    act('spellCast', { subject: statIs({ spentFrom: IS_SELF }, '>=', 1) }, 'subject', placeless(spell)),
  ),
  phrase`${casts} ${objectParty} other than the first ${written(simpleDescription)} (they|that player|you) cast(s) each turn`(
    (_, spell, first, scope) => {
      const [, own] = / an? (.*) other than the first /.exec(scope.text) ?? [];
      return own === first
        ? act('spellCast', { nth: { op: '>', to: 1 } }, 'subject', spell)
        : refuse('It is not clear which are counted.');
    },
  ),
]);
