import type { Ability, Instruction } from '../model/ability.js';
import type { ManaRider } from '../model/casting.js';
import type { Characteristics } from '../model/characteristics.js';
import type { Bearer } from './binding/scope.js';
import { paragraph } from './grammar/abilities/paragraph.js';
import { manaRider } from './grammar/casting/mana-riders.js';
import { compileInnerTextWith, type ParagraphCompiler } from './grammar/keywords/expand.js';
import { BUILT_IN } from './grammar/keywords/names.js';
import { instruction } from './grammar/sentences/sentences.js';
import { withVariantCounters } from './grammar/statics/same-keywords.js';
import { tokenDescription } from './grammar/verbs/token-descriptions.js';
import { inHomeZones } from './home-zones.js';
import { type Phrase, phrase, refuse, rule } from './parse/combinators.js';
import { read, reportEffortTo } from './parse/read.js';
import { Refusal } from './parse/refusal.js';
import { nonsenseIn } from './sense/index.js';
import { withoutAbilityWords } from './text/ability-words.js';
import { rearranged } from './text/rearrange.js';
import { withRepeatsWrittenOut } from './text/same-is-true.js';

// The only way into the grammar. The Lambda bundle has this module, with its own copy of all that it imports, in a file
// that most cold starts never read. So the grammar must not import what remembers nodes: it is handed the compiler.

export type Compiled<T> = { supported: true; value: T } | { supported: false; reason: string };

/** Reads text afresh, and records no origins. */
export interface Reader {
  paragraph(text: string, bearer: Bearer): Compiled<readonly Ability[]>;
  instruction(text: string): Compiled<Instruction>;
  token(text: string): Compiled<Characteristics>;
  manaRider(text: string): Compiled<ManaRider>;
}

/** What the grammar needs of the compiler. */
export interface Compiler {
  /** For the text within a text: a quotation, or a keyword's definition. */
  readonly compileParagraph: ParagraphCompiler;
  readonly addEffort: (steps: number) => void;
}

const compiled = <T>(value: T | Refusal): Compiled<T> =>
  value instanceof Refusal ? { supported: false, reason: value.reason } : { supported: true, value };

function readParagraph(text: string, bearer: Bearer): readonly Ability[] | Refusal {
  const result = read(
    paragraph,
    withRepeatsWrittenOut(rearranged(withoutAbilityWords(text)), (name) => BUILT_IN.includes(name) || name === 'skulk'),
    bearer,
  );
  if (result instanceof Refusal) return result;
  if (/The same is true for [^.]*hexproof/.test(text)) withVariantCounters(result);
  const nonsense = nonsenseIn(result);
  return nonsense ? new Refusal(nonsense) : result.map(inHomeZones);
}

const wholeToken: Phrase<Characteristics> = rule(() => [
  phrase`[a|an] ${tokenDescription} [.]`((spec) =>
    spec.power === undefined ? spec.characteristics : refuse('Its size is not a number.'),
  ),
]);

const wholeRider: Phrase<ManaRider> = rule(() => [phrase`${manaRider} [.]`((rider) => rider)]);

export function openReader({ compileParagraph, addEffort }: Compiler): Reader {
  reportEffortTo(addEffort);
  compileInnerTextWith(compileParagraph);
  return {
    paragraph: (text, bearer) => compiled(readParagraph(text, bearer)),
    instruction: (text) => compiled(read(instruction, text, { types: ['Sorcery'] })),
    token: (text) => compiled(read(wholeToken, text, { types: [] })),
    manaRider: (text) => compiled(read(wholeRider, text, { types: [] })),
  };
}
