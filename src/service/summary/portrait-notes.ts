import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import type { GameObject } from '../../engine/game/object.js';
import type { Why } from '../../engine/layers/explain.js';
import { current } from '../../engine/layers/index.js';
import { amountOf } from '../../engine/query/amount.js';
import { countedWords, devotionParts, isDevotion } from '../../engine/reasons/counted-parts.js';
import { ownNodes } from '../../engine/reasons/gloss.js';
import type { Amount } from '../../model/query.js';
import { colorWords, isNoLongerCreature, sized } from './kinds.js';

// Clauses for the end of a permanent's description.

const hasParts = (node: object): node is Amount & object =>
  isDevotion(node) || ('kind' in node && node.kind === 'words');

/** What the ability that defines its size has counted. */
export function definingCount(game: Game, permanent: GameObject): { words: string; rule?: string } | undefined {
  const { abilities, controller } = current(game, permanent);
  for (const { ability, grant } of abilities) {
    const [amount] =
      ability.kind === 'static' && ability.defining ? ownNodes(ability.effects, hasParts, ['filter']) : [];
    if (!amount) continue;
    const frame = newFrame(permanent, controller, ability, grant);
    const counted = countedWords(game, amount, frame);
    if (counted) return { words: `, which counts ${counted.words}`, rule: counted.rule };
    if (!isDevotion(amount)) return undefined;
    const value = amountOf(game, amount, frame);
    // Chroma counts symbols too, and is no devotion.
    const rule = ability.text.includes('devotion') ? '700.5' : undefined;
    return { words: `, and by mana costs that is ${value}${devotionParts(game, amount, frame, value)}`, rule };
  }
  return undefined;
}

/** One effect gives it new types, and another asks for the color that it has kept. */
export function keptColor(game: Game, permanent: GameObject, reasons: readonly Why[]): string {
  const { colors, subtypes, copiable } = current(game, permanent);
  if (colors.length !== 1 || copiable.subtypes.every((it) => subtypes.includes(it))) return '';
  if (reasons.some(({ layer }) => layer === '5')) return '';
  const color = colorWords({ colors });
  const asks = ({ layer, text }: Why): boolean =>
    layer !== '4' && new RegExp(`\\b${color} creatures\\b`, 'i').test(text);
  return reasons.some(asks) ? `, as it is still ${color}` : '';
}

/** It is no creature, and its one copy is. */
export function unlikeCopy(game: Game, permanent: GameObject): string {
  const now = current(game, permanent);
  if (!isNoLongerCreature(now) || permanent.copyOf || permanent.kind !== 'card') return '';
  const [copy, another] = game.battlefield.filter((it) => it !== permanent && current(game, it).name === now.name);
  const other = copy?.copyOf && !another ? current(game, copy) : undefined;
  return other?.types.includes('Creature') ? `, while the copy is ${sized(other)} creature` : '';
}
