import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import { capitalised, spelt } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import type { Ability, Instruction } from '../../model/ability.js';
import { isKnownSubtype } from '../../model/card-types.js';
import type { ManaRider } from '../../model/casting.js';
import { type Characteristics, NO_CHARACTERISTICS } from '../../model/characteristics.js';
import {
  type Compiled,
  compileEmblem,
  compileInstruction,
  compileManaRider,
  compileSticker,
  compileToken,
} from '../../oracle/index.js';
import { LIMITS } from '../limits.js';
import { Problem, quote } from '../problem.js';
import type { Cards } from './cards.js';
import type { LoadedGame } from './loaded-game.js';

// Rules text that a request writes out.

function required<Value>(compiled: Compiled<Value>, what: string, line: string, pointer: string): Value {
  if (compiled.supported) return compiled.value;
  const { reason } = compiled;
  const detail = `The text of this ${what} is not supported: ${quote(line)}. ${reason}`;
  throw new Problem('unsupported_card', detail, { pointer, cards: [{ card: `(${what})`, line, reason }] });
}

export function warnLeftOut(game: Game, what: string, line: string): void {
  const card = `(${what})`;
  warn(game, { code: 'unsupported_line', detail: `This text of the ${what} was left out: "${line}"`, card, line });
}

/** The lines of a text that compile. A sentence is never dropped alone, for its neighbours may rest on it. */
function withoutUnsupported(game: Game, what: string, text: string, compiles: (line: string) => boolean): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const kept = lines.filter(compiles);
  for (const line of lines) if (!kept.includes(line)) warnLeftOut(game, what, line);
  return kept.join('\n');
}

/** Undefined if the request ignores what is not supported, and that is all of it. */
export function instructionOf({ game, cards }: LoadedGame, text: string, pointer: string): Instruction | undefined {
  // Cards always name what deals damage, but a "what if" has no name.
  const compile = (words: string): Compiled<Instruction> =>
    compileInstruction(cards.admit(words.replace(/(?<=^|\. )deal(?= (?:\d+|damage) )/gim, '~ deals'), pointer));
  const whole = compile(text);
  if (whole.supported || game.run.unsupported === 'refuse') return required(whole, 'effect', text, pointer);
  const rest = withoutUnsupported(game, 'effect', text, (line) => compile(line).supported);
  return rest === '' ? undefined : required(compile(rest), 'effect', rest, pointer);
}

export function riderOf(cards: Cards, text: string, pointer: string): ManaRider {
  return required(compileManaRider(cards.admit(text, pointer)), 'mana', text, pointer);
}

export function emblemOf({ game, cards }: LoadedGame, text: string, pointer: string): Characteristics {
  const compile = (words: string) => compileEmblem(cards.admit(words, pointer));
  const isWhole = game.run.unsupported === 'refuse';
  const kept = isWhole ? text : withoutUnsupported(game, 'emblem', text, (line) => compile(line).supported);
  return { ...NO_CHARACTERISTICS, abilities: required(compile(kept), 'emblem', text, pointer) };
}

export function stickerAbilitiesOf({ game, cards }: LoadedGame, text: string, pointer: string): Ability[] {
  const compile = (words: string) => compileSticker(cards.admit(words, pointer));
  const isWhole = game.run.unsupported === 'refuse';
  const kept = isWhole ? text : withoutUnsupported(game, 'sticker', text, (line) => compile(line).supported);
  return required(compile(kept), 'sticker', text, pointer);
}

/** "2/2 black zombie": the grammar knows a subtype by its capital. */
function withSubtypesSpelt(description: string): string {
  return description.replace(/^.*?(?= with | named |$)/, (head) =>
    head.replace(/(?<=^| )[a-z][a-z'-]+/g, (word) => (isKnownSubtype(capitalised(word)) ? capitalised(word) : word)),
  );
}

/** Undefined for a text that describes no token but names a card. */
export function tokenOf(cards: Cards, text: string, pointer: string, isCardName: boolean): Characteristics | undefined {
  const one = text.replace(/^([^"“]*? token)s(?= with | named |$)/i, '$1');
  // What has a size is a creature, whether or not that is said.
  const lacksType = /^(?:an? )?\d+\/\d+ /i.test(one) && !/\bcreature\b/i.test(one.split(' with ')[0] ?? '');
  const whole = lacksType ? one.replace(/ token\b| with | named |$/, ' creature$&') : one;
  const compiled = compileToken(cards.admit(withSubtypesSpelt(whole), pointer));
  return !compiled.supported && isCardName ? undefined : required(compiled, 'token', text, pointer);
}

/** A token without the abilities that do not compile. Undefined if not even its types can be read. */
export function partialTokenOf(
  cards: Cards,
  text: string,
  pointer: string,
): { made: Characteristics; leftOut: string[] } | undefined {
  const [, head, abilities] = /^(.*?)(?: with |\. It has )(.*)$/s.exec(text) ?? [];
  let made = head ? tokenOf(cards, head, pointer, true) : undefined;
  if (!made || !abilities) return undefined;
  const kept: string[] = [];
  const leftOut: string[] = [];
  // A quotation is one ability, and the keywords between quotations are a list.
  const parts = abilities
    .split(/(["“][^"”]*["”])/)
    .flatMap((part, index) => (index % 2 ? part : part.split(/,|\band\b(?! from)/)))
    .map((part) => part.trim());
  for (const part of parts.filter((each) => /\w/.test(each))) {
    const withIt = tokenOf(cards, `${head} with ${[...kept, part].join(' and ')}`, pointer, true);
    (withIt ? kept : leftOut).push(part);
    made = withIt ?? made;
  }
  return { made, leftOut };
}

/** An ability's text for the open state, short enough to be accepted back. */
export function shownText(game: Game, text: string | undefined, source: GameObject): string {
  return spelt(game, text, source).slice(0, LIMITS.textLength.max);
}
