import { and, is, matches, OPPONENT, or, role, status, whose } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { EventPattern } from '../../../model/event.js';
import type { Filter } from '../../../model/query.js';
import { aside, either, flag, list, optional, type Phrase, phrase, rule, words } from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import type { Happening, Party } from '../events/happening.js';
import { objectFilter } from '../nouns/objects.js';
import { playerFilter } from '../nouns/players.js';

type Cause = (what: Filter) => EventPattern;

const doing: Phrase<Cause> = rule<Cause>(() => [
  words<Cause>({
    entering: (result) => ({ type: 'zoneChanged', to: ['battlefield'], result }),
    dying: (subject) => ({ type: 'zoneChanged', from: ['battlefield'], to: ['graveyard'], subject }),
    'leaving the battlefield': (subject) => ({ type: 'zoneChanged', from: ['battlefield'], subject }),
    attacking: (subject) => ({ type: 'attacked', subject }),
    'being dealt damage': (subject) => ({ type: 'damageDealt', subject }),
    'being turned face up': (subject) => ({ type: 'turnedFaceUp', subject }),
  }),
  phrase`dealing combat damage to ${playerFilter}`((subject) => (source) => ({
    type: 'damageDealt',
    combat: true,
    source,
    subject,
  })),
]);

const anyOfThem: Phrase<Filter> = rule(() => [phrase`${list(objectFilter, 'or')}`((filters) => or(...filters))]);

const causes: Phrase<EventPattern[]> = rule<EventPattern[]>(() => [
  phrase`${anyOfThem} ${list(doing, 'or')}`((what, ways) => ways.map((way) => way(what))),
  phrase`${playerFilter} casting or copying ${objectFilter}`((player, subject) => [
    { type: 'spellCast', player, subject },
    { type: 'copied', player, subject },
  ]),
]);

/** Effects on how often abilities trigger (603.2d). */
export const triggerCountClauses: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const again = words({ '(it|that ability) triggers an additional time': 'additional' });
  const ability = phrase`(a triggered ability|an ability) of ${anyOfThem}`((of) => of);
  return [
    phrase`if ${causes} causes ${ability} to trigger , ${again}`((events, of, change) => [
      { kind: 'triggerCount', change, of, causes: events },
    ]),
    phrase`if ${ability} triggers , ${again}`((of, change) => [{ kind: 'triggerCount', change, of }]),
    phrase`if ${ability} triggers while ${aside(condition)} , ${again}`((of, held, change) => [
      { kind: 'triggerCount', change, of: and(of, { kind: 'where', condition: held }) },
    ]),
    phrase`${causes} don't cause abilities ${optional(phrase`of ${anyOfThem}`((of) => of))} to trigger`(
      (events, of) => [{ kind: 'triggerCount', change: 'none', ...(of && { of }), causes: events }],
    ),
  ];
});

/** However many events caused it, an ability triggers once. Later words can refer to that ability. */
function triggering(pattern: Omit<EventPattern, 'type'>): Happening {
  const filter = status('triggeredAbility');
  const ability: Party = { sort: 'object', plural: false, filter, quality: filter };
  return { patterns: [{ type: 'triggered', ...pattern }], parties: [['subject', ability]], per: [] };
}

/** An ability's triggering, as what triggers another (603.3b). */
export const triggeringEvents: Phrase<Happening> = rule(() => {
  const cause = either<Omit<EventPattern, 'type'>>(
    phrase`${aside(objectFilter)} ${words({ entering: 'enter', attacking: 'attack' })}`((other, how) => ({
      how,
      other,
    })),
    phrase`${aside(objectFilter)} entering under an opponent's control`((what) => ({
      how: 'enter',
      other: and(what, whose('controller', OPPONENT)),
    })),
  );
  return [
    phrase`${cause} causes a triggered ability ${flag('of that creature')} to trigger`((pattern, isOwn) =>
      triggering(isOwn ? { ...pattern, while: matches(role('source'), is(role('other'))) } : pattern),
    ),
    phrase`the final chapter ability of ${aside(objectFilter)} triggers`((source) =>
      triggering({ how: 'finalChapter', source }),
    ),
  ];
});
