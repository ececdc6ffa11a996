import type { StaticEffect } from '../../../model/continuous.js';
import { type Phrase, phrase, rule } from '../../parse/combinators.js';
import { perEach, times } from '../amounts.js';
import { innerDuration } from '../durations.js';
import { grantedAbilities } from '../keywords/expand.js';
import { boost } from '../numbers.js';
import { modify } from '../sentences/continuous.js';

export const characteristicChanges: Phrase<StaticEffect[]> = rule(() => [
  phrase`get(s) [an additional] ${boost} ${innerDuration} ${perEach}`(({ power, toughness }, _, each, scope) =>
    modify(scope, { kind: 'boost', power: times(power, each), toughness: times(toughness, each) }),
  ),
  phrase`gain(s)|has|have ${grantedAbilities}`((abilities, scope) => modify(scope, { kind: 'gain', abilities })),
]);
