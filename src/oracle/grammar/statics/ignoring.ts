import type { StaticAbility } from '../../../model/ability.js';
import { ANYTHING, and, IS_SELF, not, PLAYER, SELF, YOU } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Cost } from '../../../model/cost.js';
import type { Filter } from '../../../model/query.js';
import { asFilter } from '../../binding/noun.js';
import { either, given, map, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { cost } from '../casting/costs.js';
import { players } from '../nouns/players.js';
import { manaCost } from '../numbers.js';

const IGNORE = 'ignoreEffect';
const RULE = '116.2d';

const IS_IGNORING: Filter = {
  kind: 'did',
  role: 'player',
  event: { type: 'performed', how: IGNORE, subject: IS_SELF },
  period: 'thisTurn',
};

const DEEDS = ['search', 'attacked', 'blocked', 'abilityActivated', 'spellCast', 'landPlayed'];

const unlessIgnored = (effect: StaticEffect): StaticEffect =>
  effect.kind === 'forbid' && DEEDS.includes(effect.event.how ?? effect.event.type)
    ? { ...effect, event: { ...effect.event, player: and(effect.event.player ?? ANYTHING, not(IS_IGNORING)) } }
    : refuse('Only a ban on what a player does can be ignored.');

/** "Any player may pay {2} for that player to ignore this effect until end of turn", after a ban (116.2d). */
export const ignoring: Phrase<(ability: StaticAbility) => StaticEffect[]> = rule(() => {
  const who = either(word('any player', PLAYER), map(players, asFilter));
  const price = either<Cost>(
    phrase`pay ${manaCost}`((mana) => ({ mana })),
    given({ resolving: true, actor: YOU }, cost),
  );
  return [
    phrase`${who} may ${price} for that player to ignore this effect until end of turn`(
      (takers, paid) =>
        ({ effects }: StaticAbility): StaticEffect[] => [
          ...effects.map(unlessIgnored),
          {
            kind: 'specialAction',
            name: IGNORE,
            rule: RULE,
            cost: paid,
            timing: 'any',
            takers,
            effect: { kind: 'performed', how: IGNORE, rule: RULE, player: YOU, subject: SELF },
          },
        ],
    ),
  ];
});
