import type { Ability, Instruction } from '../../model/ability.js';
import type { Game } from './game.js';
import { spend } from './log.js';
import { Refusal } from './refusal.js';

// The engine reads no text, so whoever runs it supplies the way to change a word (612.2).

const originals = new WeakMap<Ability, Ability>();

/** The ability as it was before its words were changed. It is still the same ability, for its limits of use. */
export const asWritten = (ability: Ability): Ability => originals.get(ability) ?? ability;

function unreadable({ text }: Ability | Instruction, from: string, to: string): never {
  const reason = `Its text is not supported with "${to}" in place of "${from}".`;
  throw new Refusal('unsupported_card', `"${text}": ${reason}`, {
    cards: [{ card: '(changed text)', line: text, reason }],
  });
}

export function rewordedAbility(game: Game, ability: Ability, from: string, to: string): Ability {
  const result = game.run.reword(ability, from, to);
  if (result === ability) return ability;
  spend(game);
  if (result?.kind !== ability.kind) return unreadable(ability, from, to);
  if (asWritten(result) === result && asWritten(ability) !== result) originals.set(result, asWritten(ability));
  return result;
}

export function rewordedInstruction(game: Game, instruction: Instruction, from: string, to: string): Instruction {
  const result = game.run.reword(instruction, from, to);
  return result?.kind === 'instruction' ? result : unreadable(instruction, from, to);
}
