import type { Ability } from '../../../model/ability.js';
import { role, sequence } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { EventPattern } from '../../../model/event.js';
import { asFilter } from '../../binding/noun.js';
import { aside, later, type Phrase, phrase, rule } from '../../parse/combinators.js';
import { anyPlayer, players } from '../nouns/players.js';
import { sentences } from '../sentences/sentences.js';
import { cardsKind } from '../verbs/cards.js';
import { moving } from '../verbs/zones.js';
import { replacing } from './replacing.js';

// Effects on a player's search of their own library.

/** Rule 723.2. */
export const searchControl: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`you control ${aside(players)} while they 're searching their libraries`((whom) => [
    { kind: 'rule', rule: 'controlledInSearch', affected: asFilter(whom) },
  ]),
]);

export const findingParagraph: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`while ${aside(anyPlayer)} is searching their library , they exile each card they find . ${later(sentences)}`(
    (player, bindRest, scope) => {
      const { text, zones } = scope;
      const event: EventPattern = { type: 'instructed', how: 'find', player };
      const effect = replacing(scope, () => {
        const exiling = moving(role('subject'), { zone: 'exile' }, role('player'), 'exile');
        return sequence(scope.did(exiling, 'exiled', cardsKind(true)), bindRest(scope));
      });
      return [{ kind: 'static', text, zones, effects: [{ kind: 'replace', event, effect }] }];
    },
  ),
]);
