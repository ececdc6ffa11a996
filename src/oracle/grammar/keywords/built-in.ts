import type { Ability } from '../../../model/ability.js';
import { ANYTHING, has } from '../../../model/build.js';
import { COLORS } from '../../../model/mana.js';
import type { Filter } from '../../../model/query.js';
import { aside, either, list, map, type Phrase, phrase, rule, word } from '../../parse/combinators.js';
import { adjective } from '../nouns/adjectives.js';
import { bareDescription, description, located, plural } from '../nouns/descriptions.js';
import { playerDescription } from '../nouns/players.js';
import { chosenQuality } from '../nouns/qualifiers.js';
import { numeral } from '../numbers.js';
import { BUILT_IN } from './names.js';

/** What something has protection or hexproof from. Each is an ability of its own (702.16g). */
const qualities: Phrase<Filter[]> = rule(() => {
  const quality = either<Filter>(
    adjective,
    chosenQuality,
    word('everything', ANYTHING),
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
