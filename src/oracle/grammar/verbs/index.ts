import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition } from '../../../model/query.js';
import { type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { convokerCount } from '../casting/how-cast.js';
import { tallies } from '../events/tallies.js';
import { featureCounts } from '../features.js';
import { eventCounts } from '../outcomes.js';
import type { Amendment } from '../sentences/sentences.js';
import { amendLast } from '../sentences/sentences.js';
import { tieBreak } from '../superlatives.js';
import { outcomeCounts } from '../this-way.js';
import { attractionCounts } from '../turns/attractions.js';
import { dungeonCounts } from '../turns/dungeons.js';
import { chanceAmounts, chanceConditions, chanceCounts, chanceVerbs, resultRows } from './chance.js';
import { choiceClauses, choiceVerbs } from './choices.js';
import { contestClauses, contestConditions, contestVerbs } from './contests.js';
import { copyAmendments, copyVerbs } from './copies.js';
import { counterVerbs } from './counters.js';
import { damagePredicates, excessAmendments, excessAmounts, excessConditions } from './damage.js';
import { designationClauses, designationConditions, designationPredicates, designationVerbs } from './designations.js';
import { keywordActions } from './keyword-actions.js';
import { libraryClauses, libraryConditions, libraryVerbs } from './library.js';
import { lifeClauses, lifeVerbs } from './life.js';
import { likewiseClauses } from './likewise.js';
import { measuredVerbs } from './measured.js';
import { permanentActions } from './permanent-actions.js';
import { permanentVerbs } from './permanents.js';
import { pileCounts, pileVerbs } from './piles.js';
import { repeatedClauses, repetitions } from './repeating.js';
import { resolvingVerbs } from './resolving.js';
import { resultCounts } from './results.js';
import { roundingAmendment } from './rounding.js';
import { stickerCounts } from './stickers.js';
import { sweepingVerbs } from './sweeping.js';
import { tokenAmendments, tokenVerbs } from './tokens.js';
import { voteClauses, voteConditions, voteCounts } from './votes.js';
import { zoneAmendments, zoneAmounts, zoneConditions, zoneVerbs } from './zones.js';

// The one-shot verbs of every topic, by their place in a sentence.

export const oneShotVerbs: Phrase<Effect> = rule(() => [
  zoneVerbs,
  resolvingVerbs,
  libraryVerbs,
  permanentVerbs,
  counterVerbs,
  lifeVerbs,
  tokenVerbs,
  copyVerbs,
  choiceVerbs,
  pileVerbs,
  chanceVerbs,
  contestVerbs,
  keywordActions,
  designationVerbs,
  sweepingVerbs,
  measuredVerbs,
]);

export const oneShotPredicates: Phrase<Effect> = rule(() => [
  damagePredicates,
  permanentActions,
  designationPredicates,
]);

export const oneShotClauses: Phrase<Effect> = rule(() => [
  lifeClauses,
  libraryClauses,
  choiceClauses,
  contestClauses,
  voteClauses,
  designationClauses,
  repeatedClauses,
  likewiseClauses,
]);

export const oneShotAmendments: Phrase<Amendment> = rule(() => [
  zoneAmendments,
  tokenAmendments,
  copyAmendments,
  excessAmendments,
  resultRows,
  repetitions,
  roundingAmendment,
  tieBreak,
  phrase`x can't be greater than ${amount}`((mostX) =>
    amendLast('pay', (paid) =>
      paid.choosesX ? { ...paid, cost: { ...paid.cost, mostX } } : refuse('Nobody chooses X.'),
    ),
  ),
]);

export const oneShotConditions: Phrase<Condition> = rule(() => [
  zoneConditions,
  libraryConditions,
  chanceConditions,
  contestConditions,
  voteConditions,
  excessConditions,
  designationConditions,
]);

export const oneShotAmounts: Phrase<Amount> = rule(() => [zoneAmounts, chanceAmounts, excessAmounts]);

/** What "for each" can count. */
export const oneShotCounts: Phrase<Amount> = rule(() => [
  chanceCounts,
  voteCounts,
  pileCounts,
  dungeonCounts,
  attractionCounts,
  stickerCounts,
  resultCounts,
  convokerCount,
  eventCounts,
  tallies,
  featureCounts,
  outcomeCounts,
]);
