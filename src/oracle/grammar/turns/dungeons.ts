import type { Ability } from '../../../model/ability.js';
import { and, compare, has, matches, status, YOU, YOU_OWN } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { map, type Phrase, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { statOf } from '../amounts.js';
import { does, type EventPredicate, happening } from '../events/happening.js';
import { players } from '../nouns/players.js';
import { cardName } from '../nouns/vocabulary.js';
import { timesOver } from '../numbers.js';
import type { PlayerTest } from '../player-conditions.js';
import { body } from '../sentences/modes.js';

// Dungeons and the initiative (309, 701.49, 726).

export const dungeonVerbs: Phrase<Effect> = rule<Effect>(() => [
  phrase`venture(s) into the dungeon`(({ actor }) => ({ kind: 'venture', player: actor })),
  phrase`venture(s) into undercity`(({ actor }) => ({ kind: 'venture', player: actor, into: 'Undercity' })),
  phrase`take(s) the initiative`(({ actor }) => ({ kind: 'takeInitiative', player: actor })),
]);

/** Rule 309.4c. The engine triggers it as the marker moves. */
export const roomAbility: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`when you move your venture marker into this room , ${body}`((does, { text, bearer }) =>
    bearer.types.includes('Dungeon')
      ? [{ kind: 'triggered', text, zones: [], on: [], body: does }]
      : refuse('Only a dungeon has rooms.'),
  ),
]);

const completed: Phrase<string> = rule(() => [word('a dungeon', 'any'), cardName]);

export const dungeonTests: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  word('has|have the initiative', (player) => matches(player, status('initiative'))),
  phrase`${words({ "'ve|has|have": '>', "hasn't|haven't": '=' })} completed ${completed}`(
    (op, which) => (player) => compare(statOf({ completed: which }, player), op, 0),
  ),
]);

export const dungeonCounts: Phrase<Amount> = rule(() => [
  phrase`${words({ '': 'any', 'differently named': 'different' })} dungeon(s) you 've completed`((which) =>
    statOf({ completed: which }, YOU),
  ),
]);

export const dungeonEvents: Phrase<EventPredicate> = rule<EventPredicate>(() =>
  Object.entries({
    completeDungeon: phrase`${does('complete(s)', 'completed')} a dungeon`(() => undefined),
    venture: phrase`${does('venture(s)', 'ventured')} into the dungeon`(() => undefined),
    takeInitiative: phrase`${does('take(s)', 'took|taken')} the initiative`(() => undefined),
  }).map(([how, verb]) =>
    map(
      verb,
      (_, { context }): EventPredicate =>
        context.tense === 'would'
          ? refuse('That cannot be replaced.')
          : (player) => happening({ type: 'performed', how }, ['player', player]),
    ),
  ),
);

export const dungeonStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`room abilities of dungeons you own trigger an additional time`(() => [
    { kind: 'triggerCount', change: 'additional', of: and(has('type', 'Dungeon'), YOU_OWN) },
  ]),
  phrase`${players} can't venture into the dungeon more than ${timesOver} each turn`((who, to) => [
    { kind: 'forbid', event: { type: 'performed', how: 'venture', player: asFilter(who), nth: { op: '>', to } } },
  ]),
]);
