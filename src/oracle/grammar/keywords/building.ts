import type { Ability } from '../../../model/ability.js';
import { either, map, type Phrase, phrase, refuse, word, written } from '../../parse/combinators.js';
import { amount } from '../amounts.js';
import { numeral } from '../numbers.js';
import { expand } from './expand.js';
import { Keyword } from './parts.js';

type Build<Parameter> = (keyword: Keyword, parameter: Parameter) => Ability[];

/** A keyword with no parameter. */
export const plain = (name: string, build: (keyword: Keyword) => Ability[]): Phrase<Ability[]> =>
  map(word(name, name), (_, { text }) => build(new Keyword(name, text)));

/** A keyword that is followed by something. */
export const taking = <Parameter>(
  name: string,
  parameter: Phrase<Parameter>,
  build: Build<Parameter>,
): Phrase<Ability[]> =>
  phrase`${word(name, name)} ${parameter}`((_, value, { text }) => build(new Keyword(name, text), value));

/** Keywords that ordinary rules text defines, by name. In a text, `#` stands for the keyword's number. */
export function defined(definitions: Readonly<Record<string, string>>): Phrase<Ability[]>[] {
  return Object.entries(definitions).map(([name, text]) =>
    text.includes('#')
      ? either(
          phrase`${word(name, name)} ${numeral}`((_, size, scope) =>
            expand(name, scope, ...withNumber(text, size).split('\n')),
          ),
          phrase`${word(name, name)} x , where x is ${written(amount)}`((_, size, scope) =>
            /^Whenever this creature attacks,[^#.\n]*#[^#.\n]*\.$/.test(text) &&
            !/\b(that|those|the)\b(?! number)/.test(size)
              ? expand(
                  name,
                  scope,
                  text
                    .replace('#', 'X')
                    .replace('(s)', 's')
                    .replace(
                      /\.$/,
                      `, where X is ${size.replace(/\bits\b/, "this creature's").replace(/\bit\b/, 'this creature')}.`,
                    ),
                )
              : refuse('Its number cannot be worked out.'),
          ),
        )
      : map(word(name, name), (_, scope) => expand(name, scope, ...text.split('\n'))),
  );
}

/** With 1, the noun marked "(s)" is singular and takes "a". */
const withNumber = (text: string, size: number): string =>
  (size === 1 ? text.replace(/#(?= [^#.]*\(s\))/g, 'a') : text)
    .replaceAll('#', String(size))
    .replaceAll('(s)', size === 1 ? '' : 's');
