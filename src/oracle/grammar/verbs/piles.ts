import { all, and, is, not, OPPONENT, related, SELF, sequence, slot, within } from '../../../model/build.js';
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

/** The player picks the cards of the face-down pile, and everyone sees the rest. */
function separateOneHidden(what: Noun, scope: Scope): Effect {
  const hidden = separate(what, scope);
  const { memo } = outcomeOf(scope, 'separated') ?? refuse('There are no piles.');
  const rest = and({ kind: 'in', places: ZONES }, asFilter(what), not(is(slot(memo.use()))));
  return sequence(hidden, { kind: 'reveal', what: all(rest), player: scope.actor });
}

/** The cards that were just exiled in a face-down pile. */
function exiledPile(scope: Scope): Selector {
  const { effect, memo } = outcomeOf(scope, 'exiled') ?? refuse('There is no pile.');
  return effect.kind === 'move' && effect.to.faceDown ? slot(memo.use()) : refuse('There is no pile.');
}

/** Exile keeps no order, so the shuffle is made where the order shows: see the phrases that read the pile. */
function shufflePile(scope: Scope): Effect {
  const isOrderUnseen = scope.says(/shuffle that pile(, then (manifest|cloak) th|\. Then shuffle your library)/);
  return isOrderUnseen ? { kind: 'note', what: exiledPile(scope) } : refuse('The order of the pile may matter.');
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
  const isOneHidden = scope.says(/\ba face-down pile and a face-up pile\b/);
  const options = [
    option(isOneHidden ? 'the face-down pile' : 'the first pile', all(and(filter, first))),
    option(isOneHidden ? 'the face-up pile' : 'the second pile', all(and(filter, not(first)))),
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
  phrase`separate(s) ${objects} into a face-down pile and a face-up pile`(separateOneHidden),
  phrase`shuffle that pile`(shufflePile),
  phrase`choose(s) one of (those|the) piles`((scope) => choosePile(scope.actor, scope)),
]);

export const piles: Phrase<Noun> = rule(() => [
  // Nobody knows the order of a shuffled pile, so its top card is any of them.
  phrase`the top card of (the exiled pile|the pile you exiled)`((): Noun => {
    const filter = and(within('exile'), is(related('exiled', SELF)));
    return {
      selector: { kind: 'choose', by: 'random', filter, min: 1, max: 1 },
      sort: 'object',
      plural: false,
      filter,
    };
  }),
  phrase`one pile`((scope) => pileChosenBy(scope.actor, scope)),
  phrase`(that|the chosen) pile`(chosenPile),
  phrase`[all cards from|all cards in|all creatures in|all permanents in] the pile of ${either(
    phrase`an opponent's`(({ actor }) => anOpponent(actor)),
    phrase`${aside(playerPossessive)}`(({ selector }) => selector),
  )} choice`(pileChosenBy),
]);
