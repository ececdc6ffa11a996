import type { TriggeredAbility } from '../../model/ability.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';

/**
 * The rule for a "when you do" and its like. Only one that a resolving spell or ability creates is reflexive (603.12).
 * The others work alike, but come of spending mana, wait for a card to be played later, or are
 * linked to a static ability.
 */
export function reflexiveRule({ run }: Game, { text }: TriggeredAbility, { ability: parent }: Frame): string {
  if (/^When (?:you spend th\w+ mana|th\w+ mana is spent)/.test(text)) return '106.6';
  const isLater = !run.resolving && !run.whatIf && /^When you (?:play|cast)\b/.test(text);
  if (parent?.kind !== 'static') return isLater ? '603.7' : '603.12';
  return /\bexert\b.* as \w+ attacks/.test(parent.text) ? '701.43d' : '603.11';
}
