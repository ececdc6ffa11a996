import type { Ability, Instruction, TriggeredAbility } from '../../../model/ability.js';
import { all, alter, and, IS_YOU, is, role, SELF, slot, YOU, YOU_CONTROL } from '../../../model/build.js';
import { type NextSpell, SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter } from '../../../model/query.js';
import type { Destination } from '../../../model/verbs.js';
import { someNode } from '../../../model/walk.js';
import type { Scope } from '../../binding/scope.js';
import { aside, later, optional, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { grantedAbilities } from '../keywords/expand.js';
import { anyOne } from '../nouns/descriptions.js';
import { lasting } from '../sentences/continuous.js';
import { continuousPredicate } from '../tables.js';
import { destination } from '../verbs/destinations.js';
import { INSTEAD_AS_IT_RESOLVES } from '../verbs/resolving.js';
import { castingChange } from './cost-changes.js';
import { asSpell, castFrom, describedSpell, nthSpellEachTurn, SPELL, spells } from './spells.js';

// "The next spell you cast this turn …" (611.2f), and "the first spell you cast each turn …".

const THE_SPELL = slot(SPENT_ON);

const forTheSpell = (text: string, effects: StaticEffect[]): Effect => ({
  kind: 'lasting',
  text,
  effects,
  duration: { kind: 'forever' },
});

function waiting(scope: Scope, text: string, of: Filter, parts: Omit<NextSpell, 'kind' | 'of'>): Effect {
  return lasting(scope, text, [{ kind: 'nextSpell', of, ...parts }], { kind: 'endOfTurn' });
}

const nextSpell: Phrase<Filter> = rule(() => [
  phrase`the next ${aside(describedSpell)} this turn`((filter, scope) =>
    / you cast /.test(scope.text) ? filter : refuse('It is not clear who casts it.'),
  ),
]);

const diverted: Phrase<Destination> = rule<Destination>(() => [
  phrase`put (it|that card) ${destination}`((to) => to),
  word('exile (it|that card)', { zone: 'exile' }),
]);

export const nextSpellClauses: Phrase<Effect> = rule<Effect>(() => [
  phrase`${nextSpell} costs ${castingChange}`((of, changing, scope) =>
    waiting(scope, scope.text, of, { effects: [changing(SPELL)] }),
  ),
  phrase`${nextSpell} can be cast as though it had flash`((of, scope) =>
    waiting(scope, scope.text, of, { effects: [{ kind: 'timing', of: SPELL, timing: 'instant' }] }),
  ),
  phrase`${nextSpell} can be cast without paying its mana cost`((of, scope) =>
    waiting(scope, scope.text, of, { effects: [{ kind: 'alternativeCost', of: SPELL, terms: { cost: {} } }] }),
  ),
  phrase`copy ${nextSpell} when you cast it`((subject, scope) => {
    const { text } = scope;
    const effect: Effect = { kind: 'copy', what: role('subject'), player: YOU, count: 1 };
    const body: Instruction = { kind: 'instruction', text, targets: [], effect };
    const ability: TriggeredAbility = {
      kind: 'triggered',
      text,
      zones: [],
      on: [{ type: 'spellCast', player: IS_YOU, subject }],
      body,
    };
    return { kind: 'delayed', ability, duration: { kind: 'endOfTurn' }, once: true };
  }),
  phrase`${nextSpell} can't be countered`((of, scope) => {
    const effect = forTheSpell(scope.text, [{ kind: 'forbid', event: { type: 'countered', subject: is(THE_SPELL) } }]);
    return waiting(scope, scope.text, of, { onStack: effect });
  }),
  phrase`${nextSpell} has ${grantedAbilities}`((of, abilities, scope) =>
    waiting(scope, scope.text, of, {
      onStack: forTheSpell(scope.text, [
        { kind: 'modify', affected: THE_SPELL, changes: [{ kind: 'gain', abilities }] },
      ]),
    }),
  ),
  phrase`the next time you cast ${aside(anyOne)} ${optional(castFrom)} this turn , ${diverted} ${INSTEAD_AS_IT_RESOLVES}`(
    (it, from = and(), to, _, scope) => {
      const event = { type: 'zoneChanged', how: 'resolve', subject: is(THE_SPELL), to: ['graveyard'] } as const;
      const effect = forTheSpell(scope.text, [
        { kind: 'replace', event, effect: alter({ kind: 'destination', to }), once: true },
      ]);
      return waiting(scope, scope.text, and(asSpell(it), from, YOU_CONTROL), { onStack: effect });
    },
  ),
]);

export const nthSpellStatements: Phrase<StaticEffect[]> = rule(() => [
  phrase`${nthSpellEachTurn} ${later(continuousPredicate)}`((filter, bind, scope) =>
    scope.with({ subject: { selector: all(filter), sort: 'object', plural: false, filter, each: true } }, bind),
  ),
]);

/** Each spell keeps them, whatever becomes of the effect's source (610.5). */
function gainingAsCast(of: Filter, abilities: Ability[], { text }: Scope): StaticEffect[] {
  // An alternative cost is picked before the spell is there to gain it.
  const prices = abilities
    .flatMap((ability) => (ability.kind === 'static' ? ability.effects : []))
    .flatMap((effect) => (effect.kind === 'alternativeCost' ? [{ ...effect, of: SPELL }] : []));
  if (someNode(prices, (node) => node === SELF || ('kind' in node && node.kind === 'lasting')))
    refuse('That cost speaks of its own card.');
  const onStack = forTheSpell(text, [{ kind: 'modify', affected: THE_SPELL, changes: [{ kind: 'gain', abilities }] }]);
  return [{ kind: 'nextSpell', of, every: true, onStack, ...(prices.length > 0 && { effects: prices }) }];
}

export const gainsAsCast: Phrase<StaticEffect[]> = rule(() => [
  phrase`${spells} gain ${grantedAbilities} as you cast them`((of, abilities, scope) =>
    / you cast\b.* gain /.test(scope.text)
      ? gainingAsCast(of, abilities, scope)
      : refuse('It is not clear who casts them.'),
  ),
  phrase`as you cast ${spells} this turn , they gain ${grantedAbilities}`((of, abilities, scope) => {
    scope.state.duration = { kind: 'endOfTurn' };
    return gainingAsCast(and(of, YOU_CONTROL), abilities, scope);
  }),
]);
