import { all, and, is, not, OPPONENT, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Selector } from '../../../model/query.js';
import { ZONES } from '../../../model/zones.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { mention, outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { aside, either, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { objects } from '../nouns/objects.js';
import { playerPossessive } from '../nouns/players.js';

// Rule 700.3. The first pile is a choice of any number of the objects, and the second is the rest.

function separate(what: Noun, scope: Scope): Effect {
  const filter = and({ kind: 'in', places: ZONES }, asFilter(what));
  return scope.did({ kind: 'note', what: { kind: 'choose', by: scope.actor, filter, min: 0 } }, 'separated');
}

function choosePile(player: Selector, scope: Scope): Effect {
  const { effect, memo } = outcomeOf(scope, 'separated') ?? refuse('There are no piles.');
  if (effect.kind !== 'note' || effect.what?.kind !== 'choose') refuse('There are no piles.');
  const first = is(slot(memo.use()));
  const { filter } = effect.what;
  const option = (text: string, pile: Selector): { text: string; effect: Effect } => ({
    text,
    effect: { kind: 'note', what: pile },
  });
  const options = [
    option('the first pile', all(and(filter, first))),
    option('the second pile', all(and(filter, not(first)))),
  ];
  return scope.did({ kind: 'either', player, options }, 'picked');
}

function chosenPile(scope: Scope): Noun {
  const { memo } = outcomeOf(scope, 'picked') ?? refuse('No pile was chosen.');
  return mention(scope, { selector: slot(memo.use()), sort: 'object', plural: true, filter: and() });
}

function pileChosenBy(player: Selector, scope: Scope): Noun {
  scope.first(choosePile(player, scope));
  return chosenPile(scope);
}

export const anOpponent = (by: Selector): Selector => ({ kind: 'choose', by, filter: OPPONENT, min: 1, max: 1 });

export const pileVerbs: Phrase<Effect> = rule(() => [
  phrase`separate(s) ${objects} into two piles`(separate),
  phrase`choose(s) one of (those|the) piles`((scope) => choosePile(scope.actor, scope)),
]);

export const piles: Phrase<Noun> = rule(() => [
  phrase`one pile`((scope) => pileChosenBy(scope.actor, scope)),
  phrase`(that|the chosen) pile`(chosenPile),
  phrase`[all cards from|all cards in|all creatures in|all permanents in] the pile of ${either(
    phrase`an opponent's`(({ actor }) => anOpponent(actor)),
    phrase`${aside(playerPossessive)}`(({ selector }) => selector),
  )} choice`(pileChosenBy),
]);
