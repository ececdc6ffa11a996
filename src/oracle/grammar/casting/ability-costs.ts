import { ANYTHING, and, compare, has, IS_SELF, IS_YOU, not, status, whose, YOU_CONTROL } from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import type { Filter } from '../../../model/query.js';
import type { Phrase } from '../../parse/combinators.js';
import { aside, either, optional, phrase, refuse, rule, word, words } from '../../parse/combinators.js';
import { description, located, plural } from '../nouns/descriptions.js';
import { selfWords } from '../nouns/objects.js';
import { cost } from './costs.js';

const ACTIVATED = status('activatedAbility');
const ofKeyword = (name: string): Filter => and(ACTIVATED, has('keyword', name), YOU_CONTROL);
const named: Phrase<string> = words({ equip: 'equip', cycling: 'cycling', crew: 'crew' });

/** It is the first such ability that you activate this turn. */
function firstOf(name: string): Filter {
  const event = { type: 'abilityActivated', how: name, player: IS_YOU } as const;
  return and(ofKeyword(name), {
    kind: 'where',
    condition: compare({ kind: 'history', event, period: 'thisTurn', tally: 'events' }, '=', 0),
  });
}

/** "Cycling costs", "the equip cost of the first equip ability you activate each turn": the abilities with that cost. */
const costOfAbilities: Phrase<Filter> = rule<Filter>(() => {
  const first = either(
    phrase`${named} ability you activate`((name) => name),
    word('card you cycle', 'cycling'),
  );
  const when = words<Filter>({
    'each turn': and(),
    'during each of your turns': whose('controller', status('activePlayer')),
  });
  return [
    phrase`${named} costs`(ofKeyword),
    phrase`${selfWords} 's ${named} cost`((_, name) => and(ofKeyword(name), whose('source', IS_SELF))),
    phrase`the ${named} cost of the first ${first} ${when}`((name, counted, during) =>
      name === counted ? and(firstOf(name), during) : refuse('That ability has no such cost.'),
    ),
  ];
});

export const abilityCostStatements: Phrase<StaticEffect[]> = rule<StaticEffect[]>(() => {
  const purpose = words<Filter>({
    'to cast spells or [to] activate abilities': ANYTHING,
    "to cast spells or [to] activate abilities that aren't mana abilities": not(and(ACTIVATED, has('keyword', 'mana'))),
  });
  return [
    phrase`you may ${cost} rather than pay ${costOfAbilities}`((price, of) => [
      { kind: 'abilityCost', of, cost: price },
    ]),
    phrase`players can't pay life ${optional(phrase`or sacrifice ${aside(description)}`((described, scope) => located(plural(described), scope)))} ${purpose}`(
      (sacrificed, of) => [{ kind: 'costBan', of, ...(sacrificed && { sacrificed }) }],
    ),
  ];
});
