import type { Ability } from '../../../model/ability.js';
import type { Bearer, Context, Scope } from '../../binding/scope.js';
import { list, map, type Phrase, refuse, rule, token } from '../../parse/combinators.js';
import { unquote } from '../../text/tokens.js';
import { keyword } from '../tables.js';

/** An ability that is granted may end up on any object. */
const ANY_BEARER: Bearer = { types: [] };

/** In what an object grants to another, its name means itself and not the object that has the ability (201.5a). */
const GRANTED: Bearer = { types: [], granted: true };
const isAttachment = ({ types }: Bearer): boolean => types.includes('Aura') || types.includes('Equipment');

const isForAnother = (text: string, { subject }: Context): boolean =>
  text.includes('~') && subject !== undefined && subject.selector.kind !== 'self';

export type ParagraphCompiler = (text: string, bearer: Bearer) => readonly Ability[];

let compileParagraph: ParagraphCompiler = () => refuse('The grammar was not opened with `openReader`.');

/** The compiler is handed in and not imported, for the reason that `reader.ts` gives. */
export function compileInnerTextWith(compile: ParagraphCompiler): void {
  compileParagraph = compile;
}

/** What some rules text compiles to by itself. If it does not, the words being bound are refused. */
export function abilitiesOf(text: string, bearer: Bearer = ANY_BEARER): Ability[] {
  return compileParagraph(text, bearer).map((ability) =>
    ability.kind === 'unsupported' ? refuse(ability.reason) : ability,
  );
}

/** A keyword as the ordinary abilities that it stands for, each given as a paragraph of rules text. */
export function expand(name: string, scope: Scope, ...templates: string[]): Ability[] {
  return templates
    .flatMap((template) => abilitiesOf(template))
    .map((ability) => ({ ...ability, text: scope.text, keyword: name }));
}

/** The rules text between quotation marks. */
export const quotation: Phrase<string> = token(({ raw }) => {
  if (raw.length <= 2 || !raw.startsWith('"')) return undefined;
  const text = unquote(raw);
  return /[."]$/.test(text) ? text : `${text}.`;
});

/** An ability in quotation marks. */
export const quotedAbility: Phrase<Ability[]> = rule(() => [
  map(quotation, (text, { bearer, context, state }) =>
    /\bthe exiled card/.test(text) && state.outcomes.some(({ verb }) => verb === 'exiled')
      ? refuse('What it grants cannot remember the card that it exiled.')
      : abilitiesOf(
          text,
          isAttachment(bearer) || context.ofToken || isForAnother(text, context) ? GRANTED : ANY_BEARER,
        ),
  ),
]);

/** What follows "has", "gains" or a token's "with": keywords and quoted abilities. */
export const grantedAbilities: Phrase<Ability[]> = rule(() => [
  map(
    list(
      rule(() => [keyword, quotedAbility]),
      '[,] and',
    ),
    // Its change of type comes in an earlier layer than the one in which it would be gained (613.1d, 613.1f).
    (abilities) =>
      abilities.flat().some((one) => one.keyword === 'bestow') ? refuse('Bestow cannot be given.') : abilities.flat(),
  ),
]);
