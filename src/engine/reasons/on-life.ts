import type { Proposal } from '../game/event.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { resolver } from '../game/resolving.js';
import { forbiddenBy } from '../query/rules.js';
import { hasKind, unquotedText } from './gloss.js';
import { loggedAfter, loggedBefore, MOST_READ } from './hindsight.js';
import { aside, remark } from './remark.js';

// A life total of 0 or less, and when the game looks at it.

/** Called for a check in which a player loses. Another may come through it by an effect that ends in that very check. */
export function remarkOnReprieved(game: Game): void {
  for (const other of game.players) {
    const ban = !other.lost && other.life <= 0 && forbiddenBy(game, { type: 'gameLost', player: other });
    if (!ban) continue;
    const guard = `${nameOf(game, ban.frame.source)} still applies when the game checks`;
    const words = `${other.id} is at ${other.life} life, but does not lose, as ${guard}`;
    remark(game, ['704.3', '101.2'], () => (game.result && !other.lost ? words : undefined));
  }
}

/** Life that is still on the stack is never gained. */
function onUnresolvedGain(game: Game, player: Player): void {
  const rescue = game.stack.findLast(
    ({ baseController, item }) =>
      baseController === player &&
      item?.parts.some(
        ({ instruction }) =>
          hasKind(instruction.effect, 'gainLife') && /\byou gain\b[^.]*\blife\b/i.test(unquotedText(instruction)),
      ),
  );
  if (rescue && !forbiddenBy(game, { type: 'lifeGained', player, amount: 1 }))
    remark(
      game,
      ['405.5', '704.3'],
      `The life that ${player.id} would gain from ${nameOf(game, rescue)} comes too late, as that is still on the stack`,
    );
}

export function remarkOnLoss(game: Game, { rule, seq, player }: Proposal): void {
  if (!player || (rule !== '704.5a' && rule !== '704.6a')) return;
  onUnresolvedGain(game, player);
  const since = loggedBefore(game, seq);
  if (since.length === 0 || since.length >= MOST_READ || since.some(({ type }) => type === 'lifeLost')) return;
  remark(game, '704.3', `${player.id} cannot act first: the game checks life totals before anyone gets priority`);
}

/** It matters if the resolution goes on to use the amount. */
function onOverdrawn(game: Game, { amount, seq = 0 }: Proposal, player: Player): void {
  const cause = game.run.log[seq - 1]?.cause;
  const [start, left] = [game.run.log.length, player.life];
  aside(game, ['119.3', '107.1b'], () =>
    loggedAfter(game, start).some((it) => it.cause === cause && it.type !== 'lifeLost' && it.how !== 'resolve')
      ? `Life can go below 0, so losing ${amount} takes ${player.id} to ${left}`
      : undefined,
  );
}

/** It matters if the same resolution gives the life back. */
function onDip(game: Game, { id, life: low }: Player): void {
  const { log } = game.run;
  const start = log.length;
  const resolution = log.findLast(({ type }) => type === 'resolved' || type === 'effect')?.seq;
  remark(game, ['704.4', '704.5a'], () => {
    const gain = loggedAfter(game, start).find(
      ({ type, player, cause }) => type === 'lifeGained' && player === id && cause === resolution,
    );
    // A loss that is replaced by a gain has been checked.
    const isChecked = log.slice(start, gain?.seq).some(({ event }) => event === 'gameLost');
    return gain && !isChecked && low + Number(gain.amount) > 0
      ? `${id} does not lose at ${low} life, as that is not checked during a resolution`
      : undefined;
  });
}

export function remarkOnLifeLost(game: Game, event: Proposal): void {
  const { player, how } = event;
  if (!player || player.life > 0) return;
  if (player.life < 0 && how !== 'damage' && game.run.resolving) onOverdrawn(game, event, player);
  if (resolver(game)) onDip(game, player);
}
