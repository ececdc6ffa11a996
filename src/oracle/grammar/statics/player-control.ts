import { all, and, is, keywordAction, matches, SELF, sequence, slot, status, within } from '../../../model/build.js';
import type { Duration } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Condition, Filter, Selector } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { aside, flag, list, type Phrase, phrase, refuse, rule, words } from '../../parse/combinators.js';
import { definiteObjects, selfWords, subjects } from '../nouns/objects.js';
import { players } from '../nouns/players.js';
import { lasting } from '../sentences/continuous.js';
import { type Amendment, amendLast } from '../sentences/sentences.js';

// Controlling another player (723).

const isResolving = (spell: Selector): Condition => matches(spell, status('resolving'));

/** It is on the stack or resolving. As an `or`, it outlasts a spell that leaves the stack as it resolves (608.2m). */
const untilResolved = (spell: Selector): Duration => ({
  kind: 'while',
  condition: { kind: 'or', conditions: [isResolving(spell), matches(all(within('stack')), is(spell))] },
});

function control(affected: Filter, duration: Duration, scope: Scope): Effect {
  if (!scope.follows(/\byou\s*$/i)) refuse('Somebody else would control them.');
  return keywordAction(
    'controlPlayer',
    lasting(scope, scope.text, [{ kind: 'rule', rule: 'controlled', affected }], duration),
  );
}

export const playerControlVerbs: Phrase<Effect> = rule(() => [
  phrase`(control|gain control of) ${players} during (their|that player's) next ${words<'turn' | 'combat'>({ turn: 'turn', 'combat phase': 'combat' })} ${flag('. after that turn , that player takes an extra turn')}`(
    (whom, period, isRepaid, scope) => {
      const { selector: player } = whom;
      const effect = control(asFilter(whom), { kind: 'duringNext', period, player }, scope);
      return isRepaid ? sequence(effect, { kind: 'laterExtraTurn', player }) : effect;
    },
  ),
  phrase`control ${players} until ${selfWords} finishes resolving`((whom, _, scope) =>
    scope.isSpell ? control(asFilter(whom), untilResolved(SELF), scope) : refuse('It is no spell.'),
  ),
  phrase`control ${players} while ${definiteObjects} is resolving`((whom, { selector: spell }, scope) =>
    control(and(asFilter(whom), { kind: 'where', condition: isResolving(spell) }), untilResolved(spell), scope),
  ),
]);

export const forcedPlayConditions: Phrase<Condition> = rule(() => [
  phrase`${definiteObjects} is cast as a spell`(({ selector }, scope) => {
    const play = scope.state.outcomes.findLast(({ verb }) => verb === 'cast') ?? refuse('No card was played.');
    const result = slot(play.memo.use());
    scope.addMention({ sort: 'object', plural: false, filter: status('spell'), by: 'outcome', refer: () => result });
    return matches(result, and(status('spell'), is(selector)));
  }),
]);

/** What mana may be spent on: playing that card, or the mana abilities of such objects. */
type Use = { card: Selector } | { sources: Filter };

const use: Phrase<Use> = rule<Use>(() => [
  phrase`to play|cast ${definiteObjects}`(({ selector }) => ({ card: selector })),
  phrase`to activate other mana abilities of ${subjects}`((noun) => ({ sources: asFilter(noun) })),
]);

interface ManaLimit {
  from?: Filter;
  uses?: Use[];
}

const manaLimit: Phrase<ManaLimit> = rule<ManaLimit>(() => [
  phrase`only if they 're from ${subjects}`((noun) => ({ from: asFilter(noun) })),
  phrase`only if mana they produce is spent ${list(use, 'and/or|or')}`((uses) => ({ uses })),
]);

/** Rule 723.7. A payment spends mana only on the card and on its other sources, so no narrower use can be kept to. */
export const forcedPlayAmendments: Phrase<Amendment> = rule(() => [
  phrase`while doing so , ${aside(players)} can activate mana abilities ${aside(list(manaLimit, 'and'))}`(
    (who, limits) =>
      amendLast('cast', (effect) => {
        const manaFrom = and(...limits.flatMap(({ from }) => from ?? []));
        const needed: Use[] = [{ card: effect.what }, { sources: manaFrom }];
        const isKept = ({ uses = needed }: ManaLimit): boolean =>
          needed.every((one) => uses.some((other) => JSON.stringify(one) === JSON.stringify(other)));
        if (!isSame(who.selector, effect.player) || !limits.every(isKept)) refuse('It speaks of other things.');
        return { ...effect, manaFrom };
      }),
  ),
]);
