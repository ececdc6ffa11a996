import type { Ability, Instruction } from '../../../model/ability.js';
import { many, type Phrase, phrase, refuse, rule, withText, words } from '../../parse/combinators.js';
import { manaCost } from '../numbers.js';
import { body, mode } from '../sentences/modes.js';

/** Modes that each have a cost (700.2h, 702.172a, 702.183a). */
export const pricedModes: Phrase<Ability[]> = rule<Ability[]>(() => {
  const priced = phrase`+|• ${manaCost} — ${mode}`((mana, one): Instruction => ({ ...one, cost: { mana } }));
  return [
    phrase`${words({ spree: 'spree', tiered: 'tiered' })} ${many(priced)}`((keyword, modes, scope) => {
      if (!scope.isSpell) refuse('Only an instant or a sorcery has such modes.');
      const modal = { kind: 'modal', modes, min: 1, max: keyword === 'spree' ? modes.length : 1 } as const;
      return [{ kind: 'spell', text: scope.text, keyword, body: modal }];
    }),
  ];
});

/** A spell's text as a keyword's cost changes it. `changedTexts` writes these paragraphs. */
export const changedSpell: Phrase<Ability[]> = rule<Ability[]>(() => [
  phrase`with ${words({ overload: 'overload', cleave: 'cleave' })} : ${withText(body)}`(
    (insteadIfPaid, { text, value }) => [{ kind: 'spell', text, insteadIfPaid, body: value }],
  ),
]);
