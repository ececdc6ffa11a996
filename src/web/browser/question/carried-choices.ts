import type { Action, Choice, FullState } from '../../../client/index.js';
import { isKeyed } from './action-words.js';

/** A key starts with the index of the action that raises its question, or with this once the actions are done. */
const AFTER_ACTIONS = 'end:';
const RESOLVING: ReadonlySet<Action['type']> = new Set(['resolve', 'advance', 'attack', 'block']);

/** The answers so far, as they must be sent once `action` is added at `index` to a game that stands at `state`. */
export function carriedChoices(choices: readonly Choice[], action: Action, index: number, state: FullState): Choice[] {
  return choices.flatMap((choice) => {
    if (!isKeyed(choice) || !choice.key.startsWith(AFTER_ACTIONS)) return [choice];
    // A response changes how the stack resolves, and so what is asked.
    if (isResponse(action)) return [];
    const isAskedNow = action.type !== 'pass' || resolvesOnPass(choice.key, state);
    return [isAskedNow ? { ...choice, key: choice.key.replace(AFTER_ACTIONS, `${index}:`) } : choice];
  });
}

export function isResponse({ type }: Action): boolean {
  return type !== 'pass' && !RESOLVING.has(type);
}

/** The last of the players' passes resolves the top of the stack (117.4). A key names its question's source. */
function resolvesOnPass(key: string, { players, turn, stack }: FullState): boolean {
  const top = stack.at(-1);
  const isLastPass = turn.passed.length + 1 >= players.filter(({ lost }) => !lost).length;
  return isLastPass && key.split(/[:#]/).some((part) => part === top?.id || part === top?.source);
}
