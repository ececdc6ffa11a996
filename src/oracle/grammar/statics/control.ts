import type { Ability } from '../../../model/ability.js';
import { IS_SELF, IS_YOU, is, matches, SELF, whose, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Effect } from '../../../model/effect.js';
import type { Condition, Filter, Selector } from '../../../model/query.js';
import { asFilter, type Noun } from '../../binding/noun.js';
import { many, optional, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { duration } from '../durations.js';
import { grantedAbilities } from '../keywords/expand.js';
import { objects, selfWords, subjects } from '../nouns/objects.js';
import { manaCost } from '../numbers.js';
import { lasting } from '../sentences/continuous.js';
import type { Amendment } from '../sentences/sentences.js';
import { amendLast } from '../sentences/sentences.js';

const controlling = ({ selector }: Noun, player: Selector): StaticEffect[] => [
  { kind: 'modify', affected: selector, changes: [{ kind: 'control', player }] },
];

export const controlVerbs: Phrase<Effect> = rule(() => [
  phrase`gain(s) control of ${objects} ${optional(duration)}`((what, lasts, scope) =>
    scope.did(lasting(scope, scope.text, controlling(what, scope.actor), lasts), undefined, what),
  ),
]);

export const controlClauses: Phrase<StaticEffect[]> = rule(() => [
  phrase`you (and|,) ${many(subjects, '(,|, and)')} gain|have ${grantedAbilities}`(
    (nouns, abilities): StaticEffect[] => [
      ...ofPlayers(IS_YOU, abilities),
      ...nouns.map(
        ({ selector }): StaticEffect => ({
          kind: 'modify',
          affected: selector,
          changes: [{ kind: 'gain', abilities }],
        }),
      ),
    ],
  ),
  phrase`you control ${subjects}`((what, scope) =>
    scope.context.resolving ? refuse('Control is gained, on resolution.') : controlling(what, YOU),
  ),
]);

const PLAYERS_CAN_HAVE: readonly unknown[] = ['hexproof', 'shroud', 'protection'];

/** Keywords of players (702.11c, 702.16b, 702.18a). */
function ofPlayers(players: Filter, abilities: Ability[]): StaticEffect[] {
  return abilities.every(({ kind, keyword }) => kind === 'keyword' && PLAYERS_CAN_HAVE.includes(keyword))
    ? [{ kind: 'playerKeyword', players, abilities }]
    : refuse('A player cannot have that.');
}

export const playerKeywords: Phrase<StaticEffect[]> = rule(() => [
  phrase`gain(s)|has|have ${grantedAbilities}`((abilities, scope) => ofPlayers(asFilter(scope.subject), abilities)),
]);

export const attachmentConditions: Phrase<Condition> = rule(() => [
  // "It" cannot be the Aura or Equipment itself.
  phrase`${selfWords} remains attached to it`((_, scope) => {
    const host = scope.state.mentions.findLast(({ by, sort, plural }) => by !== 'self' && sort === 'object' && !plural);
    return matches(SELF, whose('host', is((host ?? refuse('“It” refers to nothing.')).refer())));
  }),
]);

/** "You may pay {U} to end this effect" (116.2c). */
export const endingAmendments: Phrase<Amendment> = rule(() => [
  phrase`you may pay ${manaCost} to end this effect`((mana) =>
    amendLast('lasting', (effect) => {
      const [first] = effect.effects;
      if (first?.kind !== 'modify' || first.affected.kind !== 'self' || effect.duration.kind !== 'forever')
        refuse('It is not clear which effect.');
      const offer: StaticEffect = {
        kind: 'specialAction',
        name: 'endEffect',
        rule: '116.2c',
        cost: { mana },
        timing: 'any',
        effect: { kind: 'endEffect' },
      };
      const leaves = { type: 'zoneChanged', subject: IS_SELF, from: ['battlefield'] } as const;
      return { ...effect, effects: [...effect.effects, offer], duration: { kind: 'until', event: leaves } };
    }),
  ),
]);
