import type { TriggeredAbility } from '../../model/ability.js';
import type { Frame } from '../game/frame.js';

/**
 * The rule for a "when you do" and its like. Only one that a resolving spell or ability creates is reflexive (603.12).
 * The others work alike, but come of spending mana or are linked to a static ability.
 */
export function reflexiveRule({ text }: TriggeredAbility, { ability: parent }: Frame): string {
  if (/^When (?:you spend th\w+ mana|th\w+ mana is spent)/.test(text)) return '106.6';
  if (parent?.kind !== 'static') return '603.12';
  return /\bexert\b.* as \w+ attacks/.test(parent.text) ? '701.43d' : '603.11';
}
