import type { Effect } from '../../../model/effect.js';
import type { Condition } from '../../../model/query.js';
import { type Phrase, rule } from '../../parse/combinators.js';
import type { Amendment } from '../sentences/sentences.js';
import { chanceConditions, chanceVerbs } from './chance.js';
import { choiceVerbs } from './choices.js';
import { copyAmendments, copyVerbs } from './copies.js';
import { counterVerbs } from './counters.js';
import { damagePredicates } from './damage.js';
import { keywordActions, permanentActions } from './keyword-actions.js';
import { libraryConditions, libraryVerbs } from './library.js';
import { lifeClauses, lifeVerbs } from './life.js';
import { permanentVerbs } from './permanents.js';
import { tokenAmendments, tokenVerbs } from './tokens.js';
import { zoneAmendments, zoneVerbs } from './zones.js';

// The one-shot verbs of every topic, by their place in a sentence.

export const oneShotVerbs: Phrase<Effect> = rule(() => [
  zoneVerbs,
  libraryVerbs,
  permanentVerbs,
  counterVerbs,
  lifeVerbs,
  tokenVerbs,
  copyVerbs,
  choiceVerbs,
  chanceVerbs,
  keywordActions,
]);

export const oneShotPredicates: Phrase<Effect> = rule(() => [damagePredicates, permanentActions]);
export const oneShotClauses: Phrase<Effect> = rule(() => [lifeClauses]);
export const oneShotAmendments: Phrase<Amendment> = rule(() => [zoneAmendments, tokenAmendments, copyAmendments]);
export const oneShotConditions: Phrase<Condition> = rule(() => [libraryConditions, chanceConditions]);
