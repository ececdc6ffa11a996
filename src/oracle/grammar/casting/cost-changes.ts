import { ANYTHING, all, and, count, IS_SELF, not, PLAYER, related, slot, status, whose } from '../../../model/build.js';
import { type CostChange, SPENT_ON } from '../../../model/casting.js';
import type { StaticEffect } from '../../../model/continuous.js';
import { type ManaCost, NO_MANA } from '../../../model/mana.js';
import type { Amount, Filter } from '../../../model/query.js';
import { mention } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import {
  aside,
  either,
  later,
  map,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  word,
  words,
} from '../../parse/combinators.js';
import { perEach, plus, times } from '../amounts.js';
import { period } from '../conditions.js';
import { innerDuration } from '../durations.js';
import { grantedAbilities } from '../keywords/expand.js';
import { paid } from '../nouns/adjectives.js';
import { description } from '../nouns/descriptions.js';
import { objectFilter } from '../nouns/objects.js';
import { playerFilter } from '../nouns/players.js';
import { complement, possession } from '../nouns/qualifiers.js';
import { manaCost, numeral, xOf } from '../numbers.js';
import { activatedAbilities, butForMana, SPELL, spells, thisSpell } from './spells.js';

// Cost increases and reductions (601.2f).

const PAID_FOR = slot(SPENT_ON);
const TARGETS = related('targets', PAID_FOR);

/** "{X}" is {1}, X times. */
export function scaled(mana: ManaCost, each: Amount, scope: Scope): { mana: ManaCost; times: Amount } {
  if (mana.x === 0) return { mana, times: each };
  if (mana.x > 1 || mana.generic > 0 || mana.symbols.length > 0) refuse('X is mixed with other mana.');
  return { mana: { ...NO_MANA, generic: 1 }, times: times(xOf(scope), each) };
}

const howOften: Phrase<Amount> = rule<Amount>(() => [
  word('for each target', count(TARGETS)),
  word('for each target beyond the first', plus(count(TARGETS), -1)),
  phrase`for each ${description} it targets`(({ filter }) =>
    count({ kind: 'all', filter: and(filter, { kind: 'is', what: TARGETS }) }),
  ),
  perEach,
]);

const ifItTargets: Phrase<Filter> = rule(() => [
  orDefault(
    either(
      phrase`if it targets ${aside(either(objectFilter, playerFilter))}`((target) => whose('targets', target)),
      phrase`if it has ${aside(possession)}`((filter, scope) =>
        scope.follows(/^Each [^,]*spell /) ? filter : refuse('“It” may be something else.'),
      ),
    ),
    ANYTHING,
  ),
]);

const limit: Phrase<Pick<CostChange, 'limit'>> = rule(() => [
  orDefault(
    words<Pick<CostChange, 'limit'>>({
      ". this effect can't reduce the mana in that cost to less than one mana": { limit: 'oneMana' },
      '. this effect reduces only the amount of colored|white|blue|black|red|green mana you pay': {
        limit: 'coloredOnly',
      },
    }),
    {},
  ),
]);

const direction: Phrase<'more' | 'less'> = words({ more: 'more', less: 'less' });

/** What follows "costs": "{1} less to cast for each artifact you control". */
const change = (verb: string): Phrase<(of: Filter) => CostChange> =>
  phrase`${manaCost} ${direction} ${word(verb, undefined)} ${innerDuration} ${later(howOften)} ${ifItTargets} ${butForMana} ${limit}`(
    (mana, way, _verb, _duration, each, targeting, nonmana, limited, scope) =>
      (of: Filter): CostChange => {
        if (/\bthis way\b/.test(scope.text)) refuse('The total cost is worked out before anything is paid.');
        if (/\bthat player\b/.test(scope.text)) {
          mention(scope, { selector: related('controller', PAID_FOR), sort: 'player', plural: false, filter: PLAYER });
        }
        if (/\b(its controller|that spell)\b/.test(scope.text) && !scope.context.resolving && of !== IS_SELF)
          mention(scope, { selector: PAID_FOR, sort: 'object', plural: false, filter: SPELL });
        return {
          kind: 'costChange',
          of: and(of, targeting, nonmana),
          direction: way,
          ...scaled(mana, each(scope), scope),
          ...limited,
        };
      },
  );

export const castingChange: Phrase<(of: Filter) => CostChange> = rule(() => [change('to cast')]);

export const costStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => [
  phrase`${either(thisSpell, spells)} ${innerDuration} cost(s) ${castingChange}`((of, _, changing) => [changing(of)]),
  phrase`${spells} ${innerDuration} that are ${aside(complement)} cost ${castingChange}`((of, _, more, changing) => [
    changing(and(of, more)),
  ]),
  phrase`${activatedAbilities} cost(s) ${change('[to activate]')}`((of, changing) => [changing(of)]),
  phrase`each spell that would cost less than ${numeral} mana to cast costs ${numeral} mana to cast`((least, amount) =>
    least === amount ? [{ kind: 'costMinimum', of: SPELL, amount }] : refuse('The numbers differ.'),
  ),
  phrase`${spells} cost ${castingChange} and can't be countered`((of, changing) => [
    changing(of),
    { kind: 'forbid', event: { type: 'countered', subject: of } },
  ]),
  phrase`${spells} during ${aside(period)} cost ${castingChange}`((of, held, changing, scope) =>
    /^spells [^.]* cast during your turn /i.test(scope.text)
      ? [changing(and(of, { kind: 'where', condition: held }))]
      : refuse('It is not clear whose turn is meant.'),
  ),
  phrase`${words({ blitz: 'blitz', dash: 'dash', flashback: 'flashback', evoke: 'evoke', warp: 'warp' })} costs ${playerFilter} pay cost ${manaCost} ${direction} ${perEach}`(
    (name, player, mana, way, each) =>
      mana.x + mana.symbols.length > 0
        ? refuse('Only generic mana is changed.')
        : [
            {
              kind: 'costChange',
              of: and(SPELL, whose('controller', player), paid(name)),
              direction: way,
              mana,
              times: each,
              part: name,
            },
          ],
  ),
  phrase`${spells} cost(s) ${castingChange} and has|have ${grantedAbilities}`((of, changing, abilities, { context }) =>
    context.resolving
      ? refuse('The set would be fixed as it begins.')
      : [changing(of), { kind: 'modify', affected: all(of), changes: [{ kind: 'gain', abilities }] }],
  ),
  phrase`${spells} cost(s) ${castingChange} and can be cast as though it|they had flash`((of, changing) => [
    changing(of),
    { kind: 'timing', of, timing: 'instant' },
  ]),
  phrase`${spells} cost(s) ${castingChange} except during its controller 's turn`((of, changing) => [
    changing(and(of, not(whose('controller', status('activePlayer'))))),
  ]),
  phrase`${spells} can't be countered and cost(s) ${castingChange}`((of, changing) => [
    { kind: 'forbid', event: { type: 'countered', subject: of } },
    changing(of),
  ]),
]);

/** "This ability costs {1} less to activate for each …": the generic mana that comes off. */
export const ownDiscount: Phrase<Amount> = rule(() => [
  map(
    phrase`this ability costs ${manaCost} less to activate ${perEach}`((mana, each, scope) =>
      scaled(mana, each, scope),
    ),
    ({ mana, times: each }) =>
      mana.symbols.length > 0 ? refuse('Only generic mana comes off.') : times(mana.generic, each),
  ),
]);
