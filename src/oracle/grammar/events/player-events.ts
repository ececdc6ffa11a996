import { OPPONENT } from '../../../model/build.js';
import type { EventPattern, EventType, Role } from '../../../model/event.js';
import type { Comparison } from '../../../model/query.js';
import { map, optional, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { bareDescription, singular } from '../nouns/descriptions.js';
import { ownedBy } from '../nouns/zones.js';
import { ordinal } from '../numbers.js';
import { anyParty, does, type EventPredicate, happening, objectParty, type Party, placeless } from './happening.js';
import { origin, sharedEvents, someCounters } from './object-events.js';

const act =
  (type: EventType, fields: Partial<EventPattern> = {}, role: Role = 'subject', object?: Party): EventPredicate =>
  (player) =>
    happening({ type, ...fields }, ['player', player], [role, object]);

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

/** Keyword actions that the engine reports as `performed`, by their verbs. */
const performed: Phrase<string> = rule(() =>
  Object.entries({
    scry: does('scry|scries', 'scried'),
    surveil: does('surveil(s)', 'surveilled'),
  }).map(([how, verb]) => map(verb, () => how)),
);

/** What follows a player in an event's description. */
export const playerEvent: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  phrase`${casts} ${objectParty} ${optional(origin)}`((_, spell, from) =>
    act('spellCast', from ? { from: from.zones, subject: ownedBy(from) } : {}, 'subject', placeless(spell)),
  ),
  phrase`${casts} ${nthSpell} (each turn|in a turn)`((_, [place, spell]) =>
    act('spellCast', { nth: place }, 'subject', spell),
  ),
  phrase`${casts} ${nthSpell} during each opponent's turn`((_, [place, spell]) =>
    act('spellCast', { nth: place, while: { kind: 'during', turnOf: OPPONENT } }, 'subject', spell),
  ),
  phrase`${casts} or copy|copies ${objectParty}`((_, spell) => (player) => {
    const cast = act('spellCast', {}, 'subject', spell)(player);
    return { ...cast, patterns: [...cast.patterns, ...act('copied', {}, 'subject', spell)(player).patterns] };
  }),
  phrase`${does('play(s)', 'played')} ${objectParty}`((_, land, scope) =>
    /\bland\b/.test(scope.text) ? act('landPlayed', {}, 'subject', placeless(land)) : refuse('Only lands are played.'),
  ),
  phrase`${draws} a card`(() => act('cardDrawn', {}, 'result', CARD)),
  phrase`${draws} ${nth} card (each turn|in a turn)`((_, place) => act('cardDrawn', { nth: place })),
  phrase`${does('gain(s)', 'gained')} life`(() => act('lifeGained')),
  phrase`${does('lose(s)', 'lost')} life`(() => act('lifeLost')),
  phrase`${does('discard(s)', 'discarded')} ${objectParty}`((_, card) =>
    act('zoneChanged', { how: 'discard' }, 'subject', card),
  ),
  phrase`${does('mill(s)', 'milled')} ${objectParty}`((_, card) =>
    act('zoneChanged', { how: 'mill' }, 'subject', card),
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
  phrase`${attacks} with ${objectParty}`((_, attackers) => act('attacked', {}, 'subject', attackers)),
  phrase`${attacks} ${anyParty}`((_, defender) => (player) => ({
    ...act('attacked', {}, 'other', defender)(player),
    per: defender.atLeast ? ['player'] : ['player', 'other'],
  })),
  phrase`${does('put(s)', 'put')} ${someCounters} on ${anyParty}`((_, kind, on) =>
    act('countersAdded', kind, 'subject', on),
  ),
  phrase`${does('shuffle(s)', 'shuffled')} your|their library`(() => act('shuffled')),
  phrase`${does('lose(s)', 'lost')} the game`(() => act('gameLost')),
  map(performed, (how) => act('performed', { how })),
  sharedEvents,
]);
