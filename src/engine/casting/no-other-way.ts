import type { CastingEffect } from '../../model/casting.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { quotation } from '../game/names.js';
import { placesOf } from '../query/select.js';
import { whyNotAmong } from '../stack/misfit.js';
import { unofferedWays } from './no-way.js';
import { lackOf } from './payment.js';
import { proposeSpell, type Way } from './ways.js';

/** Sentences to follow the refusal of a spell's cost, on why its alternative costs are of no help. */
export function norOtherwise(game: Game, player: Player, tried: Way, failed: readonly Way[]): string {
  const others = failed.flatMap((way) => {
    const { lasting, frame, permit } = way.leaves[1] ?? {};
    const text = lasting?.node.text ?? frame?.ability?.text;
    // A morph cost is not what is paid to cast it (702.37a).
    if (!text || permit?.terms?.shape) return [];
    const quoted = quotation(game, text, frame?.source ?? way.card);
    const lack = lackOf(game, proposeSpell(game, player, way));
    return [` Nor can it be cast by ${quoted}${lack ? `: ${lack}` : ''}.`];
  });
  const unoffered = tried.leaves.length > 1 ? [] : unofferedWays(game, player, tried.card);
  return [...new Set(others), ...unoffered.map(({ detail }) => ` ${detail}`)].join('');
}

/** Why what an answer names is not among the cards that an effect offers to cast (608.2g). */
export function whyNotCastable(
  game: Game,
  named: string,
  { what, spell }: Extract<CastingEffect, { kind: 'cast' }>,
  frame: Frame,
): string | undefined {
  if (what.kind !== 'choose' && what.kind !== 'all') return undefined;
  return (
    whyNotAmong(game, named, what.filter, frame) ??
    (spell && whyNotAmong(game, named, spell, frame, placesOf(what.filter)))
  );
}
