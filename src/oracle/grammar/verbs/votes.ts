import {
  all,
  and,
  compare,
  IS_YOU,
  is,
  matches,
  not,
  PLAYER,
  sequence,
  slot,
  unless,
  YOU,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition, Filter, Selector, Slot } from '../../../model/query.js';
import type { RuleName } from '../../../model/rule-change.js';
import { VOTED_ALIKE, VOTED_OTHERWISE, type Vote } from '../../../model/verbs.js';
import { ANYWHERE, type Noun } from '../../binding/noun.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  later,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  token,
  word,
  words,
} from '../../parse/combinators.js';
import { statOf } from '../amounts.js';
import { type Happening, happening } from '../events/happening.js';
import { anyOne, bareDescription, located } from '../nouns/descriptions.js';
import { playerDescription, players } from '../nouns/players.js';
import { cardName } from '../nouns/vocabulary.js';
import { howMany } from '../numbers.js';
import type { PlayerTest } from '../player-conditions.js';
import { clauses, forEachOf } from '../sentences/clauses.js';

// Votes for words, objects and players (701.38).

const ballotWord: Phrase<string> = rule(() => [
  token(({ word }) => (/^[a-z]{3,}$/.test(word) && word !== 'each' ? word : undefined)),
  map(cardName, (name) => name.toLowerCase()),
]);

function ballot(scope: Scope): readonly { word: string; slot: Slot }[] {
  const effect = outcomeOf(scope, 'voted')?.effect;
  return effect?.kind === 'vote' ? effect.options : refuse('There was no vote.');
}

const votesFor = (word: string, scope: Scope): Selector & Amount =>
  slot((ballot(scope).find((option) => option.word === word) ?? refuse('That was not voted on.')).slot);

function outvotes(word: string, op: '>' | '>=', scope: Scope): Condition {
  const [rival, ...more] = ballot(scope).filter((option) => option.word !== word);
  return rival && more.length === 0
    ? compare(votesFor(word, scope), op, slot(rival.slot))
    : refuse('There were more than two choices.');
}

/** The slot of those who received votes. */
function elected(scope: Scope): Slot {
  const effect = outcomeOf(scope, 'voted')?.effect;
  return (effect?.kind === 'vote' && effect.candidates?.slot) || refuse('Nothing was voted for.');
}

type Voting = Omit<Vote, 'kind'>;

const votedOn: Phrase<Voting> = rule<Voting>(() => {
  const among = (filter: (voter: Selector) => Filter, scope: Scope, optional?: true): Voting => {
    const voter = scope.loopSlot();
    return {
      options: [],
      candidates: { filter: filter(slot(voter)), slot: scope.loopSlot(), voter, ...(optional && { optional }) },
    };
  };
  return [
    map(series(ballotWord, 'or'), (choices, scope) => ({
      options: choices.map((word) => ({ word, slot: scope.loopSlot() })),
    })),
    map(aside(anyOne), (it, scope) => among(() => located(it, scope), scope)),
    phrase`up to one ${aside(bareDescription)}`((it, scope) => among(() => located(it, scope), scope, true)),
    phrase`a player`((scope) => among(() => PLAYER, scope)),
    phrase`another player`((scope) => among((voter) => and(PLAYER, not(is(voter))), scope)),
  ];
});

const polling = (poll: Vote['poll'], choices: readonly string[], scope: Scope): Effect =>
  scope.did({ kind: 'vote', options: choices.map((word) => ({ word, slot: scope.loopSlot() })), poll }, 'voted');

/** "Friend", of those for whom that word was chosen. */
export const polledPlayer: Phrase<Filter> = rule(() => [
  map(words({ friend: 'friend', foe: 'foe' }), (word, scope) => and(PLAYER, is(votesFor(word, scope)))),
]);

export const pollQualifiers: Phrase<Filter> = rule(() => [
  phrase`who chose ${ballotWord}`((word, scope) => is(votesFor(word, scope))),
  phrase`who voted for a choice you ${words({ voted: VOTED_ALIKE, "didn't vote": VOTED_OTHERWISE })} for`(
    (voters, scope) => (scope.says(/\bplayers finish voting\b/) ? is(slot(voters)) : refuse('No vote triggered it.')),
  ),
]);

export const voteEvents: Phrase<Happening> = rule(() => [
  phrase`players finish voting`(() => happening({ type: 'performed', how: 'vote' })),
]);

export const voteClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`starting with you , each player votes for ${votedOn}`((voting, scope) =>
    scope.did({ kind: 'vote', ...voting }, 'voted'),
  ),
  phrase`each player secretly votes for ${votedOn} , then those votes are revealed`((voting, scope) =>
    scope.did({ kind: 'vote', ...voting, secret: true }, 'voted'),
  ),
  phrase`for each ${ballotWord} vote , ${later(clauses)}`((word, bind, scope) => {
    if (!/\bthe voter\b/.test(scope.text)) refuse('It does not matter who voted.');
    const voters: Noun = { selector: votesFor(word, scope), sort: 'player', plural: true, filter: PLAYER };
    return forEachOf(voters, scope, () => bind(scope));
  }),
  phrase`each ${playerDescription} chooses ${series(ballotWord, 'or')}`((who, choices, scope) =>
    scope.says(/\bwho chose\b/) ? polling({ of: all(who) }, choices, scope) : refuse('Nothing asks who chose what.'),
  ),
  phrase`for each player , choose friend or foe`((scope) =>
    polling({ of: all(PLAYER), by: YOU }, ['friend', 'foe'], scope),
  ),
  // Only a game of Planechase has planes (701.31a, 311.7).
  word('(planeswalk|chaos ensues)', sequence()),
]);

export const voteConditions: Phrase<Condition> = rule(() => [
  phrase`${ballotWord} gets more votes ${words({ '': '>', 'or the vote is tied': '>=' })}`(outvotes),
  phrase`no ${bareDescription} got votes`(({ filter }, scope) => unless(matches(slot(elected(scope)), filter))),
]);

export const voteCounts: Phrase<Amount> = rule(() => [
  phrase`${ballotWord} vote(s)`(votesFor),
  phrase`vote(s) ${players} received`((who, scope) =>
    who.plural || who.each
      ? refuse('It is one number for each of several.')
      : statOf({ votes: elected(scope) }, who.selector),
  ),
]);

export const voteQualifiers: Phrase<Filter> = rule<Filter>(() => [
  phrase`with the most votes or tied for most votes`((scope) => {
    const votes = elected(scope);
    const to: Amount = { kind: 'stat', stat: { votes }, of: slot(votes), take: 'greatest' };
    return and(ANYWHERE, is(slot(votes)), { kind: 'stat', stat: { votes }, op: '=', to });
  }),
]);

export const voterTests: Phrase<PlayerTest> = rule<PlayerTest>(() => [
  phrase`received ${howMany} votes`(({ op, to }, scope) => {
    const votes = elected(scope);
    return (player) => compare(statOf({ votes }, player), op, to);
  }),
]);

export const voteStatics: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`while voting , you ${words<RuleName>({ 'may vote an additional time': 'optionalVote', 'get an additional vote': 'additionalVote' })}`(
    (name) => [{ kind: 'rule', rule: name, affected: IS_YOU }],
  ),
]);
