import type { Game } from '../../engine/game/game.js';
import { capitalised, spelt } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import type { Instruction } from '../../model/ability.js';
import { isKnownSubtype } from '../../model/card-types.js';
import type { ManaRider } from '../../model/casting.js';
import { type Characteristics, NO_CHARACTERISTICS } from '../../model/characteristics.js';
import {
  type Compiled,
  compileEmblem,
  compileInstruction,
  compileManaRider,
  compileToken,
} from '../../oracle/index.js';
import { LIMITS } from '../limits.js';
import { Problem, quote } from '../problem.js';
import type { Cards } from './cards.js';

// Rules text that a request writes out. There is no card to go on without, so what does not compile is always refused.

function required<Value>(compiled: Compiled<Value>, what: string, line: string, pointer: string): Value {
  if (compiled.supported) return compiled.value;
  const { reason } = compiled;
  const detail = `The text of this ${what} is not supported: ${quote(line)}. ${reason}`;
  throw new Problem('unsupported_card', detail, { pointer, cards: [{ card: `(${what})`, line, reason }] });
}

export function instructionOf(cards: Cards, text: string, pointer: string): Instruction {
  // Cards always name what deals damage, but a "what if" has no name.
  const whole = text.replace(/(?<=^|\. )deal(?= (?:\d+|damage) )/gi, '~ deals');
  return required(compileInstruction(cards.admit(whole, pointer)), 'effect', text, pointer);
}

export function riderOf(cards: Cards, text: string, pointer: string): ManaRider {
  return required(compileManaRider(cards.admit(text, pointer)), 'mana', text, pointer);
}

export function emblemOf(cards: Cards, text: string, pointer: string): Characteristics {
  return {
    ...NO_CHARACTERISTICS,
    abilities: required(compileEmblem(cards.admit(text, pointer)), 'emblem', text, pointer),
  };
}

/** "2/2 black zombie": the grammar knows a subtype by its capital. */
function withSubtypesSpelt(description: string): string {
  return description.replace(/^.*?(?= with | named |$)/, (head) =>
    head.replace(/(?<=^| )[a-z][a-z'-]+/g, (word) => (isKnownSubtype(capitalised(word)) ? capitalised(word) : word)),
  );
}

/** Undefined for a text that describes no token but names a card. */
export function tokenOf(cards: Cards, text: string, pointer: string, isCardName: boolean): Characteristics | undefined {
  // What has a size is a creature, whether or not that is said.
  const lacksType = /^(?:an? )?\d+\/\d+ /i.test(text) && !/\bcreature\b/i.test(text.split(' with ')[0] ?? '');
  const whole = lacksType ? text.replace(/ token\b| with | named |$/, ' creature$&') : text;
  const compiled = compileToken(cards.admit(withSubtypesSpelt(whole), pointer));
  return !compiled.supported && isCardName ? undefined : required(compiled, 'token', text, pointer);
}

/** An ability's text for the open state, short enough to be accepted back. */
export function shownText(game: Game, text: string | undefined, source: GameObject): string {
  return spelt(game, text, source).slice(0, LIMITS.textLength.max);
}
