import { type Proposal, proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { warn } from '../../game/log.js';
import { nameOf, spelt } from '../../game/names.js';
import { Refusal } from '../../game/refusal.js';
import { countOf } from '../../query/amount.js';
import { select, selectPlayers } from '../../query/select.js';
import { applyReplacements } from '../../replacement/index.js';
import { inSteps, type VerbRules } from './plan.js';

type Parts = Pick<Proposal, 'player' | 'subject' | 'source'>;

/**
 * Lets replacement effects change an instruction as a whole, before any of its steps (616.1g). Gives what it has
 * become: nothing if something else was done instead.
 */
export function instruction(game: Game, how: string, parts: Parts, amount: number): Proposal | undefined {
  if (amount <= 0) return undefined;
  const [kept] = applyReplacements(game, [proposal({ type: 'instructed', how, amount, ...parts })]);
  for (const work of kept?.afterwards ?? []) work();
  return kept;
}

/** How many cards, dice or times an instruction calls for once replacement effects have changed it. */
export const instruct = (game: Game, how: string, parts: Parts, amount = 1): number =>
  instruction(game, how, parts, amount)?.amount ?? 0;

/** No rule says whether "instead …, then it connives" keeps the number of the "connive N" that it replaces (701.50d). */
function refuseIfRenumbered(game: Game, how: string, amount: number, { source, ability }: Frame): void {
  const replaced = game.run.replacing?.event;
  if (replaced?.type !== 'instructed' || replaced.how !== how || amount > 1 || (replaced.amount ?? 1) === 1) return;
  const reason = `The rules do not say whether this keeps the number of "${how} ${replaced.amount}".`;
  const card = nameOf(game, source);
  const line = spelt(game, ability?.text, source);
  if (game.run.unsupported === 'refuse')
    throw new Refusal('unsupported_card', reason, { cards: [{ card, line, reason }] });
  warn(game, { code: 'unsupported_line', detail: `${card}: ${reason} It is taken not to.`, card, line });
}

export const instructed: VerbRules<'instructed'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const [player] = selectPlayers(game, verb.player, frame);
      const [subject] = verb.subject ? select(game, verb.subject, frame) : [];
      const amount = verb.amount === undefined ? 1 : countOf(game, verb.amount, frame);
      refuseIfRenumbered(game, verb.how, amount, frame);
      const parts = { player, subject, source: frame.source };
      return { done: player !== undefined && instruct(game, verb.how, parts, amount) > 0 };
    }),
};
