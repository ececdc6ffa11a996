import type { Ability } from '../../../model/ability.js';
import { BASIC_LAND_TYPES, canHaveSubtype } from '../../../model/card-types.js';
import { type Card, type Characteristics, NO_CHARACTERISTICS } from '../../../model/characteristics.js';
import { COLORS, type Color } from '../../../model/mana.js';
import type { TokenSpec } from '../../../model/verbs.js';
import {
  either,
  list,
  many,
  map,
  optional,
  orDefault,
  type Phrase,
  phrase,
  refuse,
  rule,
  series,
  word,
  wrap,
} from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { abilitiesOf, grantedAbilities } from '../keywords/expand.js';
import { cardName, cardType, color, subtype, supertype } from '../nouns/vocabulary.js';
import { type PowerToughness, powerToughness } from '../numbers.js';

export type Token = Extract<TokenSpec, { kind: 'token' }>;

/** Rule 111.10: the artifacts that are named for their subtype, with their rules text. */
const ARTIFACTS: Record<string, string[]> = {
  Treasure: ['{T}, Sacrifice this token: Add one mana of any color.'],
  Food: ['{2}, {T}, Sacrifice this token: You gain 3 life.'],
  Gold: ['Sacrifice this token: Add one mana of any color.'],
  Clue: ['{2}, Sacrifice this token: Draw a card.'],
  Blood: ['{1}, {T}, Discard a card, Sacrifice this token: Draw a card.'],
  Powerstone: ["{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."],
  Incubator: ['{2}: Transform this token.'],
  Map: ['{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.'],
  Junk: [
    '{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. Activate only as a sorcery.',
  ],
  Lander: [
    '{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.',
  ],
  Mutagen: ['{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.'],
  Vibranium: ['Indestructible', "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."],
};

/** Rules 111.10j-r. */
const ROLES: Record<string, string[]> = {
  Cursed: ['Enchanted creature has base power and toughness 1/1.'],
  Monster: ['Enchanted creature gets +1/+1 and has trample.'],
  Royal: ['Enchanted creature gets +1/+1 and has ward {1}.'],
  Sorcerer: ['Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."'],
  Virtuous: ['Enchanted creature gets +1/+1 for each enchantment you control.'],
  Wicked: [
    'Enchanted creature gets +1/+1.',
    'When this token is put into a graveyard from the battlefield, each opponent loses 1 life.',
  ],
  'Young Hero': [
    'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
  ],
};

/** A token that is given no name is named for its subtypes (111.4). */
export function tokenOf(text: string, values: Partial<Characteristics>, rules: readonly string[] = []): Token {
  const name = `${values.subtypes?.join(' ') ?? ''} Token`.trim();
  const abilities = rules.flatMap((line) => abilitiesOf(line));
  return { kind: 'token', text, characteristics: { ...NO_CHARACTERISTICS, name, abilities, ...values } };
}

const PHYREXIAN = tokenOf('', {
  types: ['Artifact', 'Creature'],
  subtypes: ['Phyrexian'],
  power: 0,
  toughness: 0,
}).characteristics;

export function artifactToken(name: string): Token {
  const token = tokenOf(`${name} token`, { types: ['Artifact'], subtypes: [name] }, ARTIFACTS[name]);
  if (name !== 'Incubator') return token;
  const front = token.characteristics;
  const card: Card = {
    name: front.name,
    layout: 'transform',
    faces: [front, PHYREXIAN],
    whole: front,
    colorIdentity: [],
  };
  return { ...token, card };
}

/** The name of a predefined token, without the word "token". */
export const predefinedToken: Phrase<Token> = rule<Token>(() => [
  ...Object.keys(ARTIFACTS).map((name) => map(word(name, name), artifactToken)),
  ...Object.entries(ROLES).map(([name, rules]) =>
    map(word(`${name} role`, name), () =>
      tokenOf(`${name} Role token`, { name, types: ['Enchantment'], subtypes: ['Aura', 'Role'] }, [
        'Enchant creature',
        ...rules,
      ]),
    ),
  ),
  phrase`shard`(() =>
    tokenOf('Shard token', { types: ['Enchantment'], subtypes: ['Shard'] }, [
      '{2}, Sacrifice this token: Scry 1, then draw a card.',
    ]),
  ),
  phrase`walker`(() =>
    tokenOf('Walker token', {
      name: 'Walker',
      colors: ['B'],
      types: ['Creature'],
      subtypes: ['Zombie'],
      power: 2,
      toughness: 2,
    }),
  ),
]);

export const withValues = (token: Token, values: Partial<Characteristics>): Token => ({
  ...token,
  characteristics: { ...token.characteristics, ...values },
});

export const withAbilities = (token: Token, more: readonly Ability[]): Token =>
  withValues(token, { abilities: [...token.characteristics.abilities, ...more] });

export function sized(token: Token, size: PowerToughness | undefined): Token {
  if (!size) return token;
  const { power, toughness } = size;
  return typeof power === 'number' && typeof toughness === 'number'
    ? withValues(token, { power, toughness })
    : { ...token, power, toughness };
}

const colors: Phrase<Color[]> = rule(() => [
  map(list(color, 'and'), (named) => COLORS.filter((each) => named.includes(each))),
  word('colorless', []),
]);

const typeLine: Phrase<Pick<Characteristics, 'types' | 'subtypes'>> = rule(() => [
  phrase`${orDefault(many(subtype), [])} ${many(cardType)}`((subtypeWords, typeWords) => {
    const types = typeWords.map((it) => it.word);
    const subtypes = subtypeWords.map((it) => it.word);
    if ([...subtypeWords, ...typeWords].some((it) => it.plural) || !subtypes.every((it) => canHaveSubtype(types, it)))
      refuse('That is no type line.');
    return { types, subtypes };
  }),
]);

const describedToken: Phrase<Token> = rule(() => {
  const supertypes = orDefault(many(supertype), []);
  return [
    phrase`${supertypes} ${optional(powerToughness)} ${orDefault(colors, [])} ${supertypes} ${typeLine}`(
      (before, size, hues, after, types, scope) =>
        sized(tokenOf(scope.text, { ...types, colors: hues, supertypes: [...before, ...after] }), size),
    ),
  ];
});

/** A token that is given a name may well be given its card's. */
export const tokenAbilities: Phrase<Ability[]> = rule(() => [
  wrap(grantedAbilities, (bind, scope) => scope.with({ ofToken: !scope.says(/\bnamed |\bcop(y|ies) of/) }, bind)),
]);

const tokenDetail: Phrase<(token: Token) => Token> = rule(() => [
  phrase`with ${tokenAbilities}`((abilities) => (token: Token) => withAbilities(token, abilities)),
  phrase`with [base] power and toughness each equal to ${amount}`(
    (size) => (token: Token) => sized(token, { power: size, toughness: size }),
  ),
  phrase`with power equal to ${amount} and toughness equal to ${amount}`(
    (power, toughness) => (token: Token) => sized(token, { power, toughness }),
  ),
  phrase`named ${cardName}`((name) => (token: Token) => withValues(token, { name })),
  phrase`that 's|is|are every basic land type`(
    () => (token: Token) => withValues(token, { subtypes: [...BASIC_LAND_TYPES.keys()] }),
  ),
  phrase`that 's|is|are ${series(color, 'and')}`(
    (named) => (token: Token) => withValues(token, { colors: COLORS.filter((each) => named.includes(each)) }),
  ),
  phrase`that 's|is|are all colors`(() => (token: Token) => withValues(token, { colors: COLORS })),
]);

/** "1/1 white Soldier creature token with flying", "Treasure token". */
export const tokenDescription: Phrase<Token> = rule<Token>(() => [
  phrase`${either(predefinedToken, describedToken)} token(s) ${orDefault(many(tokenDetail), [])}`(
    (token, details, scope) => ({
      ...details.reduce((described, detail) => detail(described), token),
      text: scope.text,
    }),
  ),
]);
