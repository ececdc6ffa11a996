import type { Ability } from '../../model/ability.js';
import type { StaticEffect } from '../../model/continuous.js';
import type { Cost } from '../../model/cost.js';
import type { Effect } from '../../model/effect.js';
import type { Amount, Condition, Filter } from '../../model/query.js';
import { type Phrase, rule } from '../parse/combinators.js';
import { firstDrawParagraph } from './abilities/first-draw.js';
import { basicCostParts } from './casting/costs.js';
import { castingEvents, castingObjectEvents, castingPlayerEvents } from './casting/events.js';
import { freeCasting } from './casting/free-casting.js';
import { castingAmounts, castingConditions, castingQualifiers } from './casting/how-cast.js';
import {
  castingKeywords,
  castingParagraphs,
  castingPlayerPredicates,
  castingStatements,
  castingVerbs,
} from './casting/index.js';
import { escapeParagraphs, setAsideEvents, setAsideVerbs, specialActionStatics } from './casting/keywords/mentions.js';
import { manaClauses } from './casting/mana.js';
import { manaAmendments } from './casting/mana-riders.js';
import { nextSpellClauses } from './casting/next-spell.js';
import { cheaperFlashback, lifeForOthers, pricesForAll } from './casting/prices.js';
import { xConditions, xLimits, xVerbs } from './casting/x-values.js';
import { comparingAmounts, comparingConditions, comparingQualifiers, comparingTests } from './comparisons.js';
import { countConditions } from './count-conditions.js';
import { excessEvents, excessOfEvent } from './events/excess.js';
import type { EventPredicate, Happening } from './events/happening.js';
import { damageJustDealt, pastDeeds, tallyConditions } from './events/tallies.js';
import { standingConditions } from './features.js';
import { builtInKeywords } from './keywords/built-in.js';
import { combatKeywords } from './keywords/combat.js';
import { commanderKeywords, commanderParagraphs } from './keywords/commander.js';
import { replacementKeywords, tributeConditions } from './keywords/replacement.js';
import { ridingEvents, ridingPredicates, ridingVerbs } from './keywords/riding.js';
import { sectorKeywords, sectorQualifiers, sectorStatics } from './keywords/sectors.js';
import { pairConditions, tieKeywords, usedToCraft } from './keywords/ties.js';
import { triggeredKeywords } from './keywords/triggered.js';
import { upkeepKeywords } from './keywords/upkeep.js';
import { meldConditions, meldVerbs } from './layouts/meld.js';
import { chapters, readAhead } from './layouts/sagas.js';
import { sectionKeywords, sections } from './layouts/sections.js';
import { parityQualifiers } from './nouns/parity.js';
import { relativeQualifiers } from './nouns/relatives.js';
import { eventAmounts, resultConditions } from './outcomes.js';
import type { PlayerTest } from './player-conditions.js';
import type { Amendment } from './sentences/sentences.js';
import { anchorParagraph } from './statics/anchor-words.js';
import { characteristicChanges, chosenChanges, sizeClauses, sizeVerbs } from './statics/characteristics.js';
import { eachWhile } from './statics/conditional.js';
import {
  attachmentConditions,
  controlClauses,
  controlVerbs,
  endingAmendments,
  playerKeywords,
} from './statics/control.js';
import { copyChanges } from './statics/copies.js';
import { damageAmendments, damageClauses, preventionVerbs, unpreventableDamage } from './statics/damage.js';
import { enteringAmendments, enteringClauses, enteringPredicates, enteringVerbs } from './statics/entering.js';
import { identityAmendments, identityChanges } from './statics/identity.js';
import { informationClauses, informationPredicates } from './statics/information.js';
import { insteadClauses, skippingVerbs } from './statics/instead.js';
import { forcedPlayAmendments, forcedPlayConditions, playerControlVerbs } from './statics/player-control.js';
import {
  objectProhibitions,
  playerProhibitions,
  prohibitionClauses,
  regenerationVerbs,
} from './statics/prohibitions.js';
import { forEachPrevented, preventionAmendments, preventionConditions } from './statics/replacing.js';
import { preventionEvents, ruleExceptions, turnStartConditions } from './statics/rule-exceptions.js';
import { sameKeywordAmendments } from './statics/same-keywords.js';
import { findingParagraph, searchControl } from './statics/searching.js';
import { textChanges, textVerbs } from './statics/text.js';
import { triggerCountClauses, triggeringEvents } from './statics/trigger-counts.js';
import { replacedEvents, replacedPlayerEvents } from './statics/would-events.js';
import { leadingTests } from './superlatives.js';
import { outcomeConditions, outcomeQualifiers } from './this-way.js';
import { attractionConditions, attractionEvents, attractionVerbs, visitParagraph } from './turns/attractions.js';
import {
  combatClauses,
  combatObjectVerbs,
  combatPlayerPredicates,
  combatPredicates,
  combatVerbs,
  resolvingCombatClauses,
} from './turns/combat-rules.js';
import { combatConditions, combatEvents, combatObjectEvents, combatPlayerEvents } from './turns/combat-words.js';
import { dungeonEvents, dungeonStatics, dungeonTests, dungeonVerbs, roomAbility } from './turns/dungeons.js';
import {
  gameAmounts,
  gameClauses,
  gameConditions,
  gameEvents,
  gameObjectEvents,
  gameObjectVerbs,
  gameParagraphs,
  gamePlayerEvents,
  gamePlayerPredicates,
  gameStatics,
  gameVerbs,
} from './turns/game.js';
import { beforeGameParagraphs, wishVerbs } from './turns/outside.js';
import { extraTurnAmendments, turnClauses, turnPlayerPredicates, turnStatics, turnVerbs } from './turns/turns.js';
import { exertCost, exertParagraph, untapClauses, untapPlayerPredicates, untapPredicates } from './turns/untapping.js';
import { cappedGain } from './verbs/capped-gain.js';
import { actionEvents, actionObjectEvents, actionPlayerEvents } from './verbs/events.js';
import {
  oneShotAmendments,
  oneShotAmounts,
  oneShotClauses,
  oneShotConditions,
  oneShotPredicates,
  oneShotVerbs,
} from './verbs/index.js';
import { hideaway } from './verbs/library.js';
import { regenerationAmendments } from './verbs/regenerating.js';
import { doublesConditions, resultVerbs, storedAmounts } from './verbs/results.js';
import {
  stickerAmounts,
  stickerConditions,
  stickerEvents,
  stickerKeywords,
  stickerQualifiers,
  stickerVerbs,
} from './verbs/stickers.js';
import { voteEvents, voteQualifiers, voterTests, voteStatics } from './verbs/votes.js';

// Every topic's phrases, by their place in a sentence. The rest of the grammar combines them.

/** What a player does, with no subject: "draw(s) a card". The player is `scope.actor`. */
export const playerVerb: Phrase<Effect> = rule(() => [
  wishVerbs,
  xVerbs,
  oneShotVerbs,
  combatVerbs,
  turnVerbs,
  gameVerbs,
  dungeonVerbs,
  attractionVerbs,
  controlVerbs,
  textVerbs,
  meldVerbs,
  playerControlVerbs,
  sizeVerbs,
  regenerationVerbs,
  castingVerbs,
  preventionVerbs,
  skippingVerbs,
  stickerVerbs,
  resultVerbs,
]);

/** What an object does at once: "deals 2 damage to any target". The object is `scope.subject`. */
export const objectVerb: Phrase<Effect> = rule(() => [
  oneShotPredicates,
  combatObjectVerbs,
  gameObjectVerbs,
  enteringVerbs,
  chosenChanges,
  unpreventableDamage,
  ridingVerbs,
  setAsideVerbs,
]);

/** Clauses that do something and fit neither: "your life total becomes 10". */
export const wholeClause: Phrase<Effect> = rule(() => [
  oneShotClauses,
  turnClauses,
  gameClauses,
  manaClauses,
  nextSpellClauses,
  forEachPrevented,
  resolvingCombatClauses,
]);

/** Sentences that change what came before: "They can't be regenerated". */
export const amendment: Phrase<Amendment> = rule(() => [
  oneShotAmendments,
  identityAmendments,
  damageAmendments,
  cappedGain,
  manaAmendments,
  preventionAmendments,
  enteringAmendments,
  sameKeywordAmendments,
  extraTurnAmendments,
  forcedPlayAmendments,
  endingAmendments,
  regenerationAmendments,
]);

/** What is so of an object for a time, or always: "gets +1/+1", "can't block". The object is `scope.subject`. */
export const continuousPredicate: Phrase<StaticEffect[]> = rule(() => [
  characteristicChanges,
  combatPredicates,
  untapPredicates,
  identityChanges,
  copyChanges,
  textChanges,
  enteringPredicates,
  objectProhibitions,
  ridingPredicates,
]);

/** The same of a player, who is `scope.subject`: "can't gain life". */
export const continuousPlayerPredicate: Phrase<StaticEffect[]> = rule(() => [
  untapPlayerPredicates,
  turnPlayerPredicates,
  gamePlayerPredicates,
  playerKeywords,
  playerProhibitions,
  castingPlayerPredicates,
  combatPlayerPredicates,
  informationPredicates,
]);

/** Whole clauses that are so for a time, or always: "prevent all combat damage", "if … would …, instead". */
export const continuousClause: Phrase<StaticEffect[]> = rule(() => [
  combatClauses,
  untapClauses,
  turnStatics,
  gameStatics,
  sizeClauses,
  controlClauses,
  enteringClauses,
  damageClauses,
  insteadClauses,
  prohibitionClauses,
  castingStatements,
  triggerCountClauses,
  ruleExceptions,
  searchControl,
  dungeonStatics,
  voteStatics,
  informationClauses,
  sectorStatics,
  specialActionStatics,
  freeCasting,
  eachWhile,
  pricesForAll,
]);

/** A keyword with its parameters, as printed or granted: "flying", "ward {2}". */
export const keyword: Phrase<Ability[]> = rule(() => [
  hideaway,
  builtInKeywords,
  combatKeywords,
  triggeredKeywords,
  upkeepKeywords,
  sectionKeywords,
  readAhead,
  replacementKeywords,
  castingKeywords,
  commanderKeywords,
  tieKeywords,
  sectorKeywords,
  stickerKeywords,
]);

/** Whole paragraphs of a shape of their own, with their last full stop. These are tried first. */
export const specialParagraph: Phrase<Ability[]> = rule(() => [
  sections,
  chapters,
  exertParagraph,
  gameParagraphs,
  castingParagraphs,
  anchorParagraph,
  commanderParagraphs,
  roomAbility,
  visitParagraph,
  escapeParagraphs,
  beforeGameParagraphs,
  xLimits,
  firstDrawParagraph,
  findingParagraph,
  cheaperFlashback,
]);

/** One part of a cost, between commas. Any `playerVerb` that can be a cost is one already. */
export const costPart: Phrase<Cost> = rule(() => [basicCostParts, exertCost, lifeForOthers]);

/** What follows an object, or a player, in an event's description; and events of other shapes. */
export const topicObjectEvents: Phrase<EventPredicate> = rule(() => [
  actionObjectEvents,
  gameObjectEvents,
  castingObjectEvents,
  gameObjectEvents,
  castingObjectEvents,
  combatObjectEvents,
  ridingEvents,
  setAsideEvents,
  excessEvents,
]);
export const topicPlayerEvents: Phrase<EventPredicate> = rule(() => [
  actionPlayerEvents,
  gamePlayerEvents,
  replacedPlayerEvents,
  castingPlayerEvents,
  combatPlayerEvents,
  dungeonEvents,
  attractionEvents,
  stickerEvents,
]);
export const topicEvents: Phrase<Happening> = rule(() => [
  preventionEvents,
  triggeringEvents,
  voteEvents,
  actionEvents,
  gameEvents,
  replacedEvents,
  combatEvents,
  castingEvents,
]);

/** Conditions and amounts that belong to one mechanic. */
export const topicConditions: Phrase<Condition> = rule(() => [
  turnStartConditions,
  xConditions,
  oneShotConditions,
  gameConditions,
  tributeConditions,
  castingConditions,
  preventionConditions,
  combatConditions,
  pairConditions,
  attachmentConditions,
  countConditions,
  comparingConditions,
  meldConditions,
  resultConditions,
  outcomeConditions,
  tallyConditions,
  attractionConditions,
  forcedPlayConditions,
  doublesConditions,
  stickerConditions,
  standingConditions,
]);
export const topicAmounts: Phrase<Amount> = rule(() => [
  oneShotAmounts,
  gameAmounts,
  castingAmounts,
  eventAmounts,
  damageJustDealt,
  excessOfEvent,
  stickerAmounts,
  comparingAmounts,
  storedAmounts,
]);

/** What follows a noun and narrows it, and what can be said of a player. */
export const topicQualifiers: Phrase<Filter> = rule(() => [
  usedToCraft,
  voteQualifiers,
  parityQualifiers,
  comparingQualifiers,
  castingQualifiers,
  sectorQualifiers,
  relativeQualifiers,
  outcomeQualifiers,
  stickerQualifiers,
]);
export const topicPlayerTests: Phrase<PlayerTest> = rule(() => [
  dungeonTests,
  voterTests,
  comparingTests,
  leadingTests,
  pastDeeds,
]);
