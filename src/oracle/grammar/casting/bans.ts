import { ANYTHING, and, matches, not, role, status } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { EventPattern } from '../../../model/event.js';
import type { Condition } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { aside, later, list, map, optional, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { period } from '../conditions.js';
import { innerDuration } from '../durations.js';
import { description, plural, singular } from '../nouns/descriptions.js';
import { onePlayer } from '../nouns/players.js';
import { namedZone, ownedBy } from '../nouns/zones.js';
import { numeral } from '../numbers.js';
import { activatedAbilities, asSpell, butForMana, spells } from './spells.js';

// What can't be cast, played or activated (601.3, 602.5).

const forbid = (event: EventPattern): StaticEffect => ({ kind: 'forbid', event });

const lands: Phrase<EventPattern> = rule(() => [
  phrase`${description} ${optional(phrase`from ${namedZone}`((named) => named))}`(
    (it, from, scope): EventPattern =>
      /^(\w+ )?lands\b/i.test(scope.text)
        ? { type: 'landPlayed', subject: plural(it).quality, ...(from && { from: from.zones }) }
        : refuse('Only lands are played.'),
  ),
  phrase`land cards from ${namedZone}`(
    (from): EventPattern => ({ type: 'landPlayed', subject: ownedBy(from), from: from.zones }),
  ),
]);

const deed: Phrase<EventPattern> = rule<EventPattern>(() => [
  phrase`cast ${spells}`((subject) => ({ type: 'spellCast', subject })),
  phrase`cast more than ${numeral} ${description} each turn`((to, it) => ({
    type: 'spellCast',
    subject: asSpell(to === 1 ? singular(it) : plural(it)),
    nth: { op: '>', to },
  })),
  phrase`cast additional spells`(() => ({ type: 'spellCast' })),
  phrase`play ${lands}`((pattern) => pattern),
  phrase`activate ${activatedAbilities}`((subject) => ({ type: 'abilityActivated', subject })),
  phrase`cast additional ${description}`((it, scope) =>
    scope.follows(/ has cast an? [^.]*spell this turn can't$/)
      ? { type: 'spellCast', subject: asSpell(plural(it)) }
      : refuse('Additional to what?'),
  ),
  word('cycle cards', { type: 'abilityActivated', how: 'cycling' }),
]);

const whenever: Phrase<Condition | undefined> = rule(() => [optional(aside(phrase`during ${period}`((held) => held)))]);

export const banPredicates: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`can't ${list(deed, 'or')} ${whenever} ${innerDuration}`((patterns, held, _, scope) => {
    // In "play lands or cast spells from your hand", the zone may be of both.
    if (patterns.length > 1 && / or cast .*from /.test(scope.text)) refuse('It is not clear what comes from there.');
    return patterns.map((pattern) =>
      forbid({ ...pattern, player: asFilter(scope.subject), ...(held && { while: held }) }),
    );
  }),
  phrase`can cast spells only during (their own turns|your turn)`((scope) => [
    forbid({ type: 'spellCast', player: and(asFilter(scope.subject), not(status('activePlayer'))) }),
  ]),
  phrase`can cast no more than ${numeral} spells each turn`((to, scope) => [
    forbid({ type: 'spellCast', player: asFilter(scope.subject), nth: { op: '>', to } }),
  ]),
  // "That player" is whoever would cast it.
  phrase`can't cast ${later(spells)}`((bind, scope) => {
    if (!scope.subject.each || !/\bthat player\b/.test(scope.text)) refuse('It speaks of no player.');
    onePlayer(role('player'), scope);
    return [
      forbid({ type: 'spellCast', player: asFilter(scope.subject), while: matches(role('subject'), bind(scope)) }),
    ];
  }),
]);

export const banStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${activatedAbilities} can't be activated ${innerDuration} ${butForMana}`((subject, _, nonmana) => [
    forbid({ type: 'abilityActivated', subject: nonmana === ANYTHING ? subject : and(subject, nonmana) }),
  ]),
  phrase`${spells} can't be cast`((subject) => [forbid({ type: 'spellCast', subject })]),
  map(
    phrase`${lands} can't be played`((pattern) => pattern),
    (pattern) => [forbid(pattern)],
  ),
]);
