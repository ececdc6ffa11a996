import type { Amount } from '../../model/query.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import { forbiddenBy } from '../query/rules.js';
import { select } from '../query/select.js';
import { remarkOnce } from './once.js';

/** Called with the events that set a life total to `total`, which may be one half of an exchange. */
export function remarkOnExchange(
  game: Game,
  [event]: readonly Proposal[],
  amount: Amount,
  total: number,
  frame: Frame,
): void {
  if (!event?.player || typeof amount === 'number' || amount.kind !== 'stat') return;
  if (!/\bexchange .* life total with\b/i.test(frame.ability?.text ?? '') || forbiddenBy(game, event)) return;
  const [creature] = select(game, amount.of, frame);
  if (!creature || typeof amount.stat !== 'string') return;
  const { id, life } = event.player;
  const values = `${id}'s life total was ${life} and ${nameOf(game, creature)}'s ${amount.stat} was ${total}`;
  remarkOnce(game, ['701.12g'], `That is an exchange: ${values}`);
}
