import type { Ability } from '../../../model/ability.js';
import {
  ANYTHING,
  and,
  exists,
  has,
  is,
  OPPONENT,
  or,
  related,
  SELF,
  status,
  unless,
  whose,
  YOU_OWN,
} from '../../../model/build.js';
import type { StaticEffect } from '../../../model/continuous.js';
import { COLORS } from '../../../model/mana.js';
import type { Filter } from '../../../model/query.js';
import { someNode } from '../../../model/walk.js';
import { ANYWHERE } from '../../binding/noun.js';
import { aside, either, list, map, type Phrase, phrase, refuse, rule, word } from '../../parse/combinators.js';
import { comparison } from '../amounts.js';
import { adjective } from '../nouns/adjectives.js';
import { bareDescription, description, located, plural } from '../nouns/descriptions.js';
import { subjects } from '../nouns/objects.js';
import { playerDescription } from '../nouns/players.js';
import { chosenQuality, hasOneOf } from '../nouns/qualifiers.js';
import { cardType } from '../nouns/vocabulary.js';
import { numeral } from '../numbers.js';
import { thatWord, wordOfChoice } from '../statics/identity.js';
import { BUILT_IN } from './names.js';

/** What something has protection or hexproof from. Each is an ability of its own (702.16g). */
export const qualities: Phrase<Filter[]> = rule(() => {
  const quality = either<Filter>(
    adjective,
    chosenQuality,
    word('everything', ANYTHING),
    map(cardType, (type) => (type.plural ? has('type', type.word) : refuse('A plural noun was expected.'))),
    word('arcane', has('subtype', 'Arcane')),
    phrase`that color`((scope) => hasOneOf('color', thatWord(scope, 'color'))),
    phrase`the color of your choice`((scope) => hasOneOf('color', wordOfChoice(scope, 'color'))),
    phrase`the card type of your choice`((scope) => hasOneOf('type', wordOfChoice(scope, 'type'))),
    phrase`mana value ${comparison}`((test) => ({ kind: 'stat', stat: 'manaValue', ...test })),
    // Rule 702.16k.
    word('the chosen player', whose('controller', is(related('chosen', SELF)))),
    word('(each of your opponents|your opponents)', whose('controller', OPPONENT)),
    word(
      "each of the exiled card's card types",
      hasOneOf('type', { kind: 'of', set: 'type', what: related('exiled', SELF) }),
    ),
    word(
      "each color that's not in your commander's color identity",
      and(
        // With no commander, that is undefined (903.4f).
        { kind: 'where', condition: exists(and(ANYWHERE, status('commander'), YOU_OWN)) },
        or(
          ...COLORS.map((hue) =>
            and(has('color', hue), {
              kind: 'where',
              condition: unless({ kind: 'overlap', first: [hue], second: { kind: 'commanderIdentity' } }),
            }),
          ),
        ),
      ),
    ),
    phrase`the colors of ${subjects}`(({ selector }, { context }) =>
      context.resolving
        ? refuse('The colors would have to be remembered.')
        : hasOneOf('color', { kind: 'of', set: 'color', what: selector }),
    ),
    word('(each color|all colors)', has('color', ...COLORS)),
    map(description, (described) => (plural(described).head === 'spell' ? described.filter : described.quality)),
  );
  return [
    aside(
      list(
        phrase`from ${quality}`((filter) => filter),
        'and',
      ),
    ),
  ];
});

/** The keywords that the rules build in. */
export const builtInKeywords: Phrase<Ability[]> = rule<Ability[]>(() => [
  ...BUILT_IN.map((keyword) =>
    map(word(keyword, keyword), (_, { text }): Ability[] => [{ kind: 'keyword', text, keyword }]),
  ),
  ...['protection', 'hexproof'].map((keyword) =>
    phrase`${word(keyword, keyword)} ${qualities}`((_, from, { text }): Ability[] =>
      from.map((quality) => ({ kind: 'keyword', text, keyword, quality })),
    ),
  ),
  phrase`toxic ${numeral}`((amount, { text }) => [{ kind: 'keyword', text, keyword: 'toxic', amount }]),
  phrase`enchant ${aside(either(playerDescription, map(bareDescription, located)))}`((quality, { text }) => [
    { kind: 'keyword', text, keyword: 'enchant', quality },
  ]),
]);

/** The effects, with the protection that they give leaving their own Aura attached (702.16n). */
export function sparingItself(effects: readonly StaticEffect[]): StaticEffect[] {
  const sparing = (ability: Ability): Ability =>
    ability.kind === 'keyword' && ability.keyword === 'protection' ? { ...ability, sparesGrantor: true } : ability;
  if (!someNode(effects, (node) => 'keyword' in node && node.keyword === 'protection'))
    refuse('It gives no protection.');
  return effects.map((effect) => {
    if (effect.kind !== 'modify') return effect;
    const changes = effect.changes.map((it) =>
      it.kind === 'gain' ? { ...it, abilities: it.abilities.map(sparing) } : it,
    );
    return { ...effect, changes };
  });
}
