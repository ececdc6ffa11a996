import type { Ability } from '../../../model/ability.js';
import { many, map, type Phrase, phrase, refuse, rule, wrap } from '../../parse/combinators.js';
import { body } from '../sentences/modes.js';
import { keyword, specialParagraph } from '../tables.js';
import { activatedAbility } from './activated.js';
import { severalConditions } from './several-conditions.js';
import { staticAbilities } from './static.js';
import { separateTriggers, triggeredAbility } from './triggered.js';

const spellAbility: Phrase<Ability[]> = rule(() => [
  wrap(body, (bind, scope): Ability[] =>
    scope.isSpell
      ? [{ kind: 'spell', text: scope.text, body: bind(scope) }]
      : refuse('Only an instant or a sorcery gives instructions.'),
  ),
]);

/** One paragraph of rules text (113.2c). */
export const paragraph: Phrase<Ability[]> = rule(() => [
  wrap(
    rule<Ability[]>(() => [
      specialParagraph,
      phrase`${many(keyword, ',|;')} [.]`((abilities) => abilities.flat()),
      map(activatedAbility, (ability) => [ability]),
      // "Whenever … this turn" on an instant makes a delayed ability, which `triggeredAbility` cannot read.
      map(triggeredAbility, (ability, scope) =>
        scope.isSpell && ability.zones.every((zone) => zone === 'battlefield')
          ? refuse('An instant or sorcery is never on the battlefield.')
          : [ability],
      ),
      staticAbilities,
      spellAbility,
      separateTriggers,
      severalConditions,
    ]),
    (bind, scope) => {
      scope.state.x = () => ({ kind: 'x' });
      return bind(scope);
    },
  ),
]);
