import type { Ability } from '../../../model/ability.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import { type Phrase, rule } from '../../parse/combinators.js';
import { abilityCostStatements } from './ability-costs.js';
import { banPredicates, banStatements } from './bans.js';
import { costStatements } from './cost-changes.js';
import { payVerbs } from './costs.js';
import { activatedKeywords } from './keywords/activated.js';
import { additionalCostKeywords } from './keywords/additional.js';
import { alternativeCostKeywords } from './keywords/alternative.js';
import { waterbendVerb } from './keywords/bending.js';
import { copyingKeywords } from './keywords/copying.js';
import { discoverVerb, zoneKeywords } from './keywords/zones.js';
import { manaVerbs } from './mana.js';
import { manaPlayerPredicates, manaStatements } from './mana-rules.js';
import { gainsAsCast, nthSpellStatements } from './next-spell.js';
import { costAndSpell, otherCostStatements, timingPredicates } from './other-costs.js';
import { paymentVerbs } from './payments.js';
import { castVerbs, onePerType, permissionPredicates, permissionStatements } from './permissions.js';
import { changedSpell, pricedModes } from './spell-texts.js';

// The phrases of mana, costs and casting, by their place in a sentence.

export const castingVerbs: Phrase<Effect> = rule(() => [
  manaVerbs,
  payVerbs,
  paymentVerbs,
  castVerbs,
  discoverVerb,
  waterbendVerb,
]);

export const castingPlayerPredicates: Phrase<StaticEffect[]> = rule(() => [
  manaPlayerPredicates,
  timingPredicates,
  permissionPredicates,
  banPredicates,
]);

export const castingStatements: Phrase<StaticEffect[]> = rule(() => [
  manaStatements,
  costStatements,
  otherCostStatements,
  abilityCostStatements,
  permissionStatements,
  banStatements,
  nthSpellStatements,
  gainsAsCast,
]);

export const castingKeywords: Phrase<Ability[]> = rule(() => [
  additionalCostKeywords,
  alternativeCostKeywords,
  zoneKeywords,
  activatedKeywords,
  copyingKeywords,
]);

export const castingParagraphs: Phrase<Ability[]> = rule(() => [pricedModes, changedSpell, costAndSpell, onePerType]);
