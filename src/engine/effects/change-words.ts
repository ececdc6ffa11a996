import type { Ability } from '../../model/ability.js';
import type { Change } from '../../model/continuous.js';
import { distinct } from '../../model/lists.js';
import { inQuotes, listWords, withoutStop } from '../game/names.js';
import { withArticle, wordsInPlain } from '../game/plain-words.js';
import type { Fixed } from '../layers/fixed.js';

// Changes to characteristics in words, for an effect whose own text does not say them: "earthbend 2", "backup 1".

/** "+2/+0", "-3/-0". */
export function bonusWords(power: number, toughness: number): string {
  const sign = power < 0 || toughness < 0 ? '-' : '+';
  return [power, toughness].map((value) => `${value > 0 ? '+' : value < 0 ? '-' : sign}${Math.abs(value)}`).join('/');
}

export function abilityWords({ keyword, text }: Ability): string {
  const isKeywordLine = keyword !== undefined && text.toLowerCase().startsWith(keyword);
  return isKeywordLine
    ? text.charAt(0).toLowerCase() + text.slice(1).replace(/\. .*/s, '')
    : inQuotes(withoutStop(text));
}

function baseWords({ power, toughness }: Fixed): string {
  if (toughness === undefined) return `has base power ${power}`;
  return power === undefined ? `has base toughness ${toughness}` : `has base power and toughness ${power}/${toughness}`;
}

function changeWords(change: Change, fixed: Fixed): string | undefined {
  const { power = 0, toughness = 0, words = [] } = fixed;
  switch (change.kind) {
    case 'boost':
      return `gets ${bonusWords(power, toughness)}`;
    case 'basePT':
      return baseWords(fixed);
    case 'switchPT':
      return 'has power and toughness switched';
    case 'gain':
      return change.abilities.length > 0
        ? `gains ${listWords(distinct(change.abilities.map(abilityWords)))}`
        : undefined;
    case 'lose':
      return `loses ${change.keywords ? listWords(change.keywords) : 'all abilities'}`;
    case 'replaceWord':
      return `has "${wordsInPlain(words.slice(-1))}" in place of "${wordsInPlain(words.slice(0, 1))}"`;
    case 'set':
    case 'add': {
      if (change.quality === 'name' || words.length === 0) return undefined;
      const said = change.quality === 'subtype' ? words.join(' ') : words.join(' ').toLowerCase();
      const what =
        change.quality === 'color' ? wordsInPlain(words) : change.quality === 'supertype' ? said : withArticle(said);
      return `becomes ${change.kind === 'add' ? `${what} as well` : what}`;
    }
    default:
      return undefined;
  }
}

/** What the changes do, as a predicate. Nothing unless all of them can be said. */
export function changesInWords(changes: readonly Change[], fixed: readonly Fixed[] = []): string | undefined {
  const said = changes.map((change, index) => changeWords(change, fixed[index] ?? {}));
  return said.every((words) => words !== undefined) ? listWords(said) : undefined;
}
