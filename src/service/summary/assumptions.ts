import { listWords } from '../../engine/game/names.js';
import { distinct } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import { isOfEffect } from './weights.js';

// The choices that a request left open, whose defaults a reader could take for the rules' doing.

/** Such a choice is of no interest: a payment, an order in a library. Nor is the color from a mana ability. */
const SMALL_CHOICES: ReadonlySet<string> = new Set(['107.4f', '601.2g', '401.4']);

const isOfNote = (log: readonly WireEvent[], { type, rule, cause = 0 }: WireEvent): boolean =>
  type === 'assumed' && !SMALL_CHOICES.has(rule) && (rule !== '106.3' || isOfEffect(log[cause - 1]));

/** By the kind of decision. */
const NOUNS: ReadonlyMap<unknown, string> = new Map([
  ['coin', 'coin flip'],
  ['combatDamage', 'division of combat damage'],
  ['die', 'die roll'],
  ['discard', 'discard'],
  ['kicker', 'optional cost'],
  ['mana', 'choice of mana'],
  ['may', 'yes-or-no choice'],
  ['mode', 'choice of mode'],
  ['mulligan', 'mulligan'],
  ['newTargets', 'choice of new targets'],
  ['random', 'random pick'],
  ['replacement', 'order of replacement effects'],
  ['scry', 'scry'],
  ['search', 'search'],
  ['surveil', 'surveil'],
  ['target', 'choice of target'],
  ['triggerOrder', 'order of triggers'],
]);

const MOST_NAMED = 2;
const UNNAMED = "'s choice";

/** A key is the decision's number, its kind, and then whose it is. */
const choiceWords = ({ key, player }: WireEvent): string =>
  `${player === undefined ? 'the' : `${player}'s`} ${NOUNS.get(String(key).split(':')[1]) ?? 'choice'}`;

export function assumptionsIn(events: readonly WireEvent[]): string | undefined {
  const choices = distinct(events.filter((it) => isOfNote(events, it)).map(choiceWords));
  if (choices.length === 0) return undefined;
  const isListed =
    choices.length === 1 || (choices.length <= MOST_NAMED && !choices.some((it) => it.endsWith(UNNAMED)));
  return `This assumes the default for ${isListed ? listWords(choices) : 'several choices'}.`;
}
