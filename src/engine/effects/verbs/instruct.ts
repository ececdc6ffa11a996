import { type Proposal, proposal } from '../../game/event.js';
import type { Game } from '../../game/game.js';
import { select, selectPlayers } from '../../query/select.js';
import { applyReplacements } from '../../replacement/index.js';
import { inSteps, type VerbRules } from './plan.js';

/**
 * Lets replacement effects change an instruction as a whole, before any of its steps (616.1g). Gives how many
 * cards, dice or times it now calls for: none if something else was done instead.
 */
export function instruct(
  game: Game,
  how: string,
  parts: Pick<Proposal, 'player' | 'subject' | 'source'>,
  amount = 1,
): number {
  if (amount <= 0) return 0;
  const [kept] = applyReplacements(game, [proposal({ type: 'instructed', how, amount, ...parts })]);
  for (const work of kept?.afterwards ?? []) work();
  return kept?.amount ?? 0;
}

export const instructed: VerbRules<'instructed'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const [player] = selectPlayers(game, verb.player, frame);
      const [subject] = verb.subject ? select(game, verb.subject, frame) : [];
      return { done: player !== undefined && instruct(game, verb.how, { player, subject, source: frame.source }) > 0 };
    }),
};
