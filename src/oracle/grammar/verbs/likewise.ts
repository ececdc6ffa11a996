import { all, and, count, is, not, PLAYER, sequence, slot, whose, within, YOU } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import { type Amount, EACH, type Filter, type Selector } from '../../../model/query.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  before,
  either,
  later,
  list,
  map,
  type Phrase,
  phrase,
  refuse,
  rule,
  withText,
  words,
  written,
} from '../../parse/combinators.js';
import { bareDescription, plural } from '../nouns/descriptions.js';
import { players } from '../nouns/players.js';
import { actions, byPlayers, may } from '../sentences/clauses.js';
import { sentence } from '../sentences/sentences.js';
import { playerVerb } from '../tables.js';
import { pick } from './action-parts.js';
import { moving } from './zones.js';

// Instructions that others follow too, and those that bring all players down to the one with the fewest.

/** Each player keeps as many as the one with the fewest has. All choose before any lets go (101.4). */
function evening(kind: Filter, tie: 'controller' | 'owner', how: string, scope: Scope): Effect {
  const [least, player, kept] = [slot(scope.loopSlot()), slot(scope.loopSlot()), slot(scope.loopSlot())];
  const heldBy = (who: Selector): Filter => and(kind, whose(tie, is(who)));
  const fewest: Amount = { kind: 'total', of: all(PLAYER), each: count(all(heldBy(slot(EACH)))), take: 'least' };
  const effect = sequence(
    { kind: 'note', what: pick(player, heldBy(player), least), as: kept.slot },
    moving(all(and(heldBy(player), not(is(kept)))), { zone: 'graveyard' }, player, how),
  );
  return sequence(
    { kind: 'note', amount: fewest, as: least.slot },
    { kind: 'forEach', of: all(PLAYER), slot: player.slot, effect },
  );
}

const permanents: Phrase<Filter> = rule(() => [
  map(aside(bareDescription), (it) =>
    it.head === 'permanent' ? plural(it).filter : refuse('Those are no permanents.'),
  ),
]);

export const likewiseClauses: Phrase<Effect> = rule<Effect>(() => {
  const parting = either<Effect>(
    phrase`discard(s) cards`((scope) => evening(within('hand'), 'owner', 'discard', scope)),
    phrase`sacrifice(s) ${permanents}`((kind, scope) => evening(kind, 'controller', 'sacrifice', scope)),
  );
  return [
    phrase`each player chooses a number of ${withText(permanents)} they control equal to the number of ${written(permanents)} controlled by the player who controls the fewest , then sacrifices the rest`(
      ({ value, text }, counted, scope) =>
        text === counted ? evening(value, 'controller', 'sacrifice', scope) : refuse('Others are counted.'),
    ),
    phrase`(players|each player) ${list(parting, 'and')} the same way`((steps, scope) =>
      scope.follows(/controls the fewest, then sacrifices the rest\.$/)
        ? sequence(...steps)
        : refuse('The same way as what?'),
    ),
    // The second sentence is about each of them too.
    phrase`${players} may ${later(withText(actions))} . if (they|that player|the player|a player) ${words({ 'do|does': true, "don't|doesn't": false })} , ${later(before(sentence, '.'))}`(
      (who, offered, isDone, then, scope) => {
        if (!who.each) refuse('There is only one.');
        if (/\. If a player (?!does, [^.]*\bthat player\b)/.test(scope.text)) refuse('It is about them all.');
        return byPlayers(
          who,
          (inner) => {
            const { value, text } = offered(inner);
            const as = inner.loopSlot();
            const follows = inner.with({ actor: YOU, subject: undefined }, then);
            return sequence(
              { ...may(value, text, inner), as },
              { kind: 'if', condition: { kind: 'done', slot: as }, [isDone ? 'yes' : 'no']: follows },
            );
          },
          scope,
        );
      },
    ),
    phrase`[you] ${withText(later(playerVerb))} . ${later(players)} does the same`(
      ({ value: bind, text }, who, scope) => {
        if (/\b(your?|target)\b/.test(text)) refuse('Those words are not the same for another player.');
        const own = scope.with({ actor: YOU }, bind);
        return sequence(own, byPlayers(who(scope), bind, scope));
      },
    ),
  ];
});
