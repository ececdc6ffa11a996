import { compare, has, keywordAction, matches, related, sequence, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Selector } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { orDefault, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { number, timesOver } from '../numbers.js';
import { performed, topOf, unlessReplaced } from './action-parts.js';
import { adding } from './counters.js';
import { loot } from './keyword-actions.js';
import { sized, tokenOf } from './token-descriptions.js';
import { moving } from './zones.js';

/** Rule 701.44a. */
function explore(explorer: Selector, scope: Scope): Effect {
  const player = related('controller', explorer);
  const card = slot(scope.loopSlot());
  const bury: Effect = {
    kind: 'may',
    player,
    text: 'put the revealed card into the graveyard',
    effect: moving(card, { zone: 'graveyard' }, player),
  };
  const steps = sequence(
    { kind: 'reveal', what: topOf(player), player, as: card.slot },
    {
      kind: 'if',
      condition: matches(card, has('type', 'Land')),
      yes: moving(card, { zone: 'hand' }, player),
      no: sequence(keywordAction('explore', adding(explorer, '+1/+1', 1, player)), bury),
    },
    performed('explore', '701.44a', player, explorer),
  );
  return unlessReplaced('explore', steps, scope, player, explorer);
}

/** Rules 701.50a and 701.50d-e. */
function connive(conniver: Selector, size: Amount, scope: Scope): Effect {
  const player = related('controller', conniver);
  const cards = slot(scope.loopSlot());
  const { effect, nonlands } = loot(player, cards, scope);
  const steps = sequence(
    effect,
    keywordAction('connive', adding(conniver, '+1/+1', nonlands, player)),
    performed('connive', '701.50a', player, conniver),
  );
  return sequence(
    { kind: 'note', amount: size, as: cards.slot },
    {
      kind: 'if',
      condition: compare(cards, '>', 0),
      yes: unlessReplaced('connive', steps, scope, player, conniver, cards),
    },
  );
}

/** Rule 701.63a. */
function endure(permanent: Selector, size: Amount): Effect {
  const player = related('controller', permanent);
  const spirit = sized(
    tokenOf('white Spirit creature token', { colors: ['W'], types: ['Creature'], subtypes: ['Spirit'] }),
    { power: size, toughness: size },
  );
  const options = [
    { text: 'counters', effect: keywordAction('endure', adding(permanent, '+1/+1', size, player)) },
    { text: 'token', effect: keywordAction('endureAsToken', { kind: 'create', player, count: 1, token: spirit }) },
  ];
  return { kind: 'if', condition: compare(size, '>', 0), yes: { kind: 'either', player, options } };
}

/** Several would act one at a time, in an order that their controllers choose (701.44d, 701.50c). */
function lone({ subject }: Scope): Selector {
  return subject.each || subject.plural ? refuse('Several permanents would take turns.') : subject.selector;
}

/** The keyword actions that a permanent takes. */
export const permanentActions: Phrase<Effect> = rule<Effect>(() => [
  phrase`explore(s) [again]`((scope) => explore(lone(scope), scope)),
  phrase`explore(s) ${timesOver}`((times, scope) => ({ kind: 'repeat', times, effect: explore(lone(scope), scope) })),
  phrase`connive(s) ${orDefault(number, 1)}`((size, scope) => connive(lone(scope), size, scope)),
  phrase`endure(s) ${number}`((size, scope) => endure(lone(scope), size)),
]);
