import { and, has, PERMANENT, status } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { TokenSpec } from '../../../model/verbs.js';
import { either, flag, list, many, optional, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { perEach, quantity, times } from '../amounts.js';
import { abilitiesOf, grantedAbilities } from '../keywords/expand.js';
import { cardType, color, subtype } from '../nouns/vocabulary.js';
import { powerToughness } from '../numbers.js';

type Token = Extract<TokenSpec, { kind: 'token' }>;

/** Rule 111.10. */
const PREDEFINED: Record<string, string> = {
  Treasure: '{T}, Sacrifice this token: Add one mana of any color.',
  Food: '{2}, {T}, Sacrifice this token: You gain 3 life.',
  Clue: '{2}, Sacrifice this token: Draw a card.',
};

/** "1/1 white Soldier creature token with flying", "Treasure token". */
export const tokenDescription: Phrase<Token> = rule<Token>(() => [
  ...Object.entries(PREDEFINED).map(([name, text]) =>
    phrase`${word(name, name)} token(s)`(
      (_, scope): Token => ({
        kind: 'token',
        text: scope.text,
        characteristics: {
          name: `${name} Token`,
          colors: [],
          supertypes: [],
          types: ['Artifact'],
          subtypes: [name],
          abilities: abilitiesOf(text),
        },
      }),
    ),
  ),
  phrase`${powerToughness} ${either(list(color, 'and'), word('colorless', []))} ${many(subtype)} ${many(cardType)} token(s) ${optional(phrase`with ${grantedAbilities}`((it) => it))}`(
    ({ power, toughness }, colors, subtypeWords, typeWords, abilities = [], scope) => {
      const subtypes = subtypeWords.map((it) => it.word);
      const fixed = typeof power === 'number' && typeof toughness === 'number' ? { power, toughness } : undefined;
      const name = `${subtypes.join(' ')} Token`;
      const characteristics = {
        name,
        colors,
        supertypes: [],
        types: typeWords.map((it) => it.word),
        subtypes,
        abilities,
        ...fixed,
      };
      return { kind: 'token', text: scope.text, characteristics, ...(!fixed && { power, toughness }) };
    },
  ),
]);

export const tokenVerbs: Phrase<Effect> = rule(() => [
  phrase`create(s) ${quantity} ${flag('tapped')} ${tokenDescription} ${perEach}`((size, tapped, token, each, scope) => {
    const count = times(size, each);
    const { types, subtypes } = token.characteristics;
    const filter = and(PERMANENT, status('token'), has('type', ...types), has('subtype', ...subtypes));
    const effect: Effect = {
      kind: 'create',
      player: scope.actor,
      count,
      token,
      ...(tapped && { arrival: { tapped } }),
    };
    return scope.did(effect, 'created', { sort: 'object', plural: count !== 1, filter });
  }),
]);
