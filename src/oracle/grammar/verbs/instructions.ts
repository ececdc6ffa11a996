import { alter, EVENT_AMOUNT } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { EventPattern } from '../../../model/event.js';
import type { Amount } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import { either, type Phrase, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { plus, times } from '../amounts.js';
import { type EventPredicate, type Happening, happening } from '../events/happening.js';
import { numeral } from '../numbers.js';

// Replacement effects on an instruction as a whole: "If you would scry a number of cards" (616.1g).

function about(how: string, who: 'player' | 'subject', scope: Scope, more?: Partial<EventPattern>): EventPredicate {
  if (scope.context.tense !== 'would') refuse('The verb is in the wrong tense.');
  return (party) => happening({ type: 'instructed', how, ...more }, [who, party]);
}

export const instructedPlayer: Phrase<EventPredicate> = rule(() => [
  phrase`would ${words({
    'scry a number of cards': 'scry',
    'mill one or more cards': 'mill',
    'roll one or more dice': 'roll',
    'flip a coin': 'flip',
    proliferate: 'proliferate',
  })}`((how, scope) => {
    // The engine does not know what else could be done in place of a roll or a flip.
    if ((how === 'roll' || how === 'flip') && !scope.says(/ and ignore (one|the lowest roll)\./))
      refuse('Chance cannot be replaced.');
    return about(how, 'player', scope);
  }),
  phrase`would draw ${numeral} or more cards`((to, scope) =>
    about('draw', 'player', scope, { amount: { op: '>=', to } }),
  ),
]);

export const instructedPermanent: Phrase<EventPredicate> = rule(() => [
  // The rules do not define it (701.45a), so no text that assembles is read, and this never happens.
  phrase`would assemble a contraption`((scope) => about('assemble', 'subject', scope)),
  phrase`would ${words({ explore: 'explore', connive: 'connive' })}`((how, scope) => about(how, 'subject', scope)),
]);

const isInstruction = ({ patterns }: Happening, how: string): boolean =>
  patterns.every((pattern) => pattern.type === 'instructed' && pattern.how === how);

/** The same action with another number. */
export const renumberedInstruction: Phrase<(event: Happening) => Effect> = rule(() => {
  const size = (noun: string): Phrase<Amount> => {
    const things = word(noun, undefined);
    return either(
      phrase`twice that many ${things}`(() => times(2, EVENT_AMOUNT)),
      phrase`that many ${things} plus ${numeral}`((_, more) => plus(EVENT_AMOUNT, more)),
    );
  };
  const changed =
    (how: string, amount: Amount) =>
    (event: Happening): Effect =>
      isInstruction(event, how) ? alter({ kind: 'amount', amount }) : refuse('It speaks of another event.');
  return [
    phrase`[you|they] ${words({ scry: 'scry', mill: 'mill', draw: 'draw' })} ${size('cards')}`(changed),
    phrase`[you|they] roll that many dice plus one and ignore the lowest roll`(() =>
      changed('roll', plus(EVENT_AMOUNT, 1)),
    ),
    phrase`it assembles ${numeral} contraptions`((amount) => changed('assemble', amount)),
    phrase`[you|they] flip two coins and ignore one`(() => changed('flip', times(2, EVENT_AMOUNT))),
  ];
});
