import { all, and, compare, count, is, matches, negate, PLAYER, sequence, slot, whose } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Condition, Selector } from '../../../model/query.js';
import { someEffect } from '../../../model/walk.js';
import { outcomeOf } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { before, either, given, later, type Phrase, phrase, refuse, rule, withText } from '../../parse/combinators.js';
import { plus, statOf } from '../amounts.js';
import { actions, byPlayers, clauses, may, step } from '../sentences/clauses.js';
import { alternative } from '../sentences/modes.js';
import { pick, topOf } from './action-parts.js';
import { moving } from './zones.js';

// Clashes and choices in which several players take part.

/** Rule 701.30. */
function clash(scope: Scope): Effect {
  const { actor } = scope;
  const choice = scope.did({ kind: 'note', what: pick(actor, and(PLAYER, whose('opponents', is(actor)))) }, 'clashed', {
    sort: 'player',
    plural: false,
    filter: PLAYER,
  });
  const rival = slot(outcomeOf(scope, 'clashed')?.memo.use() ?? '');
  const [own, other, player] = [slot(scope.loopSlot()), slot(scope.loopSlot()), slot(scope.loopSlot())];
  // A revealed card beats no card at all.
  const rank = (card: Selector): Amount => ({ kind: 'sum', terms: [statOf('manaValue', card), count(card)] });
  const lead = slot(scope.loopSlot());
  const margin: Amount = { kind: 'if', condition: matches(player, is(actor)), yes: lead, no: negate(lead) };
  const bottom = moving(topOf(player), { zone: 'library', position: 'bottom' }, player);
  const decide: Effect = {
    kind: 'may',
    player,
    text: 'put the revealed card on the bottom of the library',
    effect: bottom,
  };
  return sequence(
    choice,
    { kind: 'reveal', what: topOf(actor), player: actor, as: own.slot },
    { kind: 'reveal', what: topOf(rival), player: rival, as: other.slot },
    { kind: 'note', amount: plus(rank(own), negate(rank(other))), as: lead.slot },
    scope.did({ kind: 'note', amount: lead }, 'won'),
    {
      kind: 'forEach',
      of: { kind: 'all', filter: and(PLAYER, is({ kind: 'union', of: [actor, rival] })) },
      slot: player.slot,
      effect: sequence(decide, { kind: 'performed', how: 'clash', rule: '701.30a', player, amount: margin }),
    },
  );
}

const optionalActions: Phrase<Effect> = rule(() => [
  step(phrase`may ${withText(actions)}`(({ value, text }, scope) => may(value, text, scope))),
]);

/** Rule 701.55. */
const villainousChoice: Phrase<Effect> = rule<Effect>(() => {
  const option = withText(alternative(given({ verbForm: undefined }, clauses)));
  return [
    before(
      phrase`face(s) a villainous choice — ${option} , or ${option}`(
        (first, second, { actor }): Effect => ({
          kind: 'either',
          player: actor,
          options: [first, second].map(({ text, value }) => ({ text, effect: value })),
          evenIfImpossible: true,
        }),
      ),
      '.',
    ),
  ];
});

export const contestVerbs: Phrase<Effect> = rule(() => [phrase`clash with an opponent`(clash), villainousChoice]);

export const contestClauses: Phrase<Effect> = rule(() => [
  phrase`starting with you , each player ${later(either(actions, optionalActions))}`((bind, scope) => {
    const everyone = { selector: all(PLAYER), sort: 'player', plural: false, filter: PLAYER, each: true } as const;
    const effect = byPlayers(everyone, bind, scope);
    // Only choices and moves are made one player after another.
    const isInTurn = !someEffect(effect, ({ kind }) => kind === 'create');
    return effect.kind === 'forEach' && isInTurn
      ? { ...effect, youFirst: true }
      : refuse('They would act one at a time.');
  }),
]);

export const contestConditions: Phrase<Condition> = rule(() => [
  phrase`you win`((scope) =>
    compare(slot((outcomeOf(scope, 'won') ?? refuse('There was no clash.')).memo.use()), '>', 0),
  ),
]);
