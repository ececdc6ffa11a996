import type { Effect } from '../../../model/effect.js';
import { type Phrase, phrase, rule } from '../../parse/combinators.js';
import { measure } from '../amounts.js';

export const lifeVerbs: Phrase<Effect> = rule(() => {
  const life = measure('life');
  return [
    phrase`gain(s) ${life}`((amount, scope) => scope.did({ kind: 'gainLife', player: scope.actor, amount }, 'gained')),
    phrase`lose(s) ${life}`((amount, scope) => scope.did({ kind: 'loseLife', player: scope.actor, amount }, 'lost')),
    phrase`pay(s) ${life}`((amount, scope) => scope.did({ kind: 'payLife', player: scope.actor, amount }, 'paid')),
  ];
});
