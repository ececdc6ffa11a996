import { has, or, status } from '../../../model/build.js';
import { BASIC_LAND_TYPES, SUBTYPES } from '../../../model/card-types.js';
import type { Filter } from '../../../model/query.js';
import type { Phrase } from '../../parse/combinators.js';
import { phrase, rule, word, words } from '../../parse/combinators.js';
import { keywordName } from '../keywords/names.js';

/** What follows "with" or "has" and names a kind of ability or of land type. */
export const abilityPossession: Phrase<Filter> = rule<Filter>(() => [
  phrase`a|an ${keywordName} ability`((name) => has('keyword', name)),
  phrase`${keywordName} abilities`((name) => has('keyword', name)),
  words<Filter>({
    abilities: status('hasAbilities'),
    '(a mana ability|mana abilities)': or(status('hasManaAbility'), status('hasManaTrigger')),
    "an activated ability that isn't a mana ability": status('hasNonmanaAbility'),
    '(an activated ability|activated abilities)': or(status('hasManaAbility'), status('hasNonmanaAbility')),
  }),
  word('a basic land type', has('subtype', ...BASIC_LAND_TYPES.keys())),
  word('a nonbasic land type', has('subtype', ...SUBTYPES.land.filter((type) => !BASIC_LAND_TYPES.has(type)))),
]);
