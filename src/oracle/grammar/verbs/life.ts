import { all, and, CREATURE, is, matches, sequence, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Amount, Selector } from '../../../model/query.js';
import type { Noun } from '../../binding/noun.js';
import type { Scope } from '../../binding/scope.js';
import { either, later, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { amount, measure, statOf, times } from '../amounts.js';
import { objectPossessive } from '../nouns/objects.js';
import { playerPossessive, players } from '../nouns/players.js';
import { number } from '../numbers.js';
import { forEachOf } from '../sentences/clauses.js';
import { lasting } from '../sentences/continuous.js';
import { pickedNumber } from './counters.js';
import { rounding } from './rounding.js';

const lifeOf = (player: Selector): Amount => statOf('life', player);

/** Binds once for each of several players. */
function forPlayers(who: Noun, scope: Scope, bind: (player: Selector) => Effect): Effect {
  return who.each || who.plural ? forEachOf(who, scope, ({ selector }) => bind(selector)) : bind(who.selector);
}

/** Rule 701.12g. Nothing happens unless the creature is there and the life total can change. */
function exchangeWithStat(who: Noun, creature: Noun, stat: 'power' | 'toughness', scope: Scope): Effect {
  const former = slot(scope.loopSlot());
  const changed = scope.loopSlot();
  const present = all(and(CREATURE, is(creature.selector)));
  const becomes = lasting(scope, scope.text, [
    { kind: 'modify', affected: creature.selector, changes: [{ kind: 'basePT', [stat]: former }] },
  ]);
  const exchange = sequence(
    { kind: 'note', amount: lifeOf(who.selector), as: former.slot },
    { kind: 'setLife', player: who.selector, amount: statOf(stat, present), as: changed },
    { kind: 'if', condition: { kind: 'done', slot: changed }, yes: becomes },
  );
  return { kind: 'if', condition: matches(present, CREATURE), yes: exchange };
}

export const lifeVerbs: Phrase<Effect> = rule<Effect>(() => {
  const share = words({ half: 2, 'a third of': 3 });
  const life = either<Amount>(
    measure('life'),
    phrase`half ${number} life ${rounding}`((size, round) => ({ kind: 'divide', amount: size, by: 2, round })),
    phrase`${share} your|their life ${rounding}`((by, round, { actor }) => ({
      kind: 'divide',
      amount: lifeOf(actor),
      by,
      round,
    })),
  );
  const pay = (size: Amount, scope: Scope): Effect =>
    scope.did({ kind: 'payLife', player: scope.actor, amount: size }, 'paid');
  return [
    phrase`gain(s) ${life}`((size, scope) =>
      scope.did({ kind: 'gainLife', player: scope.actor, amount: size }, 'gained'),
    ),
    phrase`lose(s) ${life}`((size, scope) =>
      scope.did({ kind: 'loseLife', player: scope.actor, amount: size }, 'lost'),
    ),
    phrase`pay(s) ${life}`(pay),
    phrase`pay(s) any amount of life`((scope) => pay(pickedNumber(0, lifeOf(scope.actor), scope), scope)),
    phrase`double ${playerPossessive} life total`((who, scope) =>
      forPlayers(who, scope, (player) => ({
        kind: 'setLife',
        action: 'doubleLife',
        player,
        amount: times(2, lifeOf(player)),
      })),
    ),
    phrase`exchange ${playerPossessive} life total with ${objectPossessive} ${words({ power: 'power', toughness: 'toughness' })}`(
      exchangeWithStat,
    ),
    phrase`exchange life totals with ${players}`((other, { actor }) =>
      other.each || other.plural
        ? refuse('Only two totals can be exchanged.')
        : { kind: 'exchangeLife', players: { kind: 'union', of: [actor, other.selector] } },
    ),
  ];
});

export const lifeClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`${playerPossessive} life total become(s) [equal to] ${later(amount)}`((who, total, scope) =>
    forPlayers(who, scope, (player) => ({ kind: 'setLife', player, amount: total(scope) })),
  ),
  phrase`${players} exchange life totals`((both, scope) =>
    /^two target /i.test(scope.text)
      ? { kind: 'exchangeLife', players: both.selector }
      : refuse('Only two totals can be exchanged.'),
  ),
]);
