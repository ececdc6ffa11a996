import type { ManaType } from '../../model/mana.js';
import type { EventChange } from '../../model/replacement.js';
import { type Proposal, proposal } from '../game/event.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { countOf } from '../query/amount.js';
import { bindEvents } from '../query/pattern.js';
import { applicableTo } from './applicable.js';
import { natureOf } from './nature.js';

/** What mana becomes. More of it is more of the same types, in proportion. */
export function manaAfter(game: Game, mana: readonly ManaType[], change: EventChange, frame: Frame): ManaType[] {
  if (change.kind === 'cancel') return [];
  if (change.kind !== 'mana' && change.kind !== 'amount') return [...mana];
  const length = change.amount === undefined ? mana.length : countOf(game, change.amount, frame);
  spend(game, length >> 2);
  return Array.from({ length }, (_, at) => (change.kind === 'mana' ? change.type : (mana[at % mana.length] ?? 'C')));
}

/**
 * Each mana that a `manaAdded` event could come to, with its replacement effects applied in any order (106.7).
 * It asks and changes nothing.
 */
export function possibleMana(game: Game, event: Proposal): ManaType[][] {
  const { mana = [] } = event;
  const applicable = mana.length > 0 ? applicableTo(game, event) : [];
  if (applicable.length === 0) return [mana];
  spend(game, applicable.length);
  const firsts = applicable.filter(({ effect }, at) => {
    const { family } = natureOf(effect);
    const isLike = (other: typeof effect): boolean =>
      other === effect || (!!family && natureOf(other).family === family);
    return applicable.findIndex((other) => isLike(other.effect)) === at;
  });
  const endings = firsts.flatMap((replacer) => {
    const { effect } = replacer.effect;
    const frame = copyFrame(replacer.frame);
    bindEvents(frame, [event]);
    const next = effect.kind === 'alter' ? manaAfter(game, mana, effect.change, frame) : mana;
    return possibleMana(
      game,
      proposal({
        ...event,
        mana: next,
        amount: next.length,
        applied: [...(event.applied ?? []), replacer],
      }),
    );
  });
  return [...new Map(endings.map((ending) => [[...ending].sort().join(''), ending])).values()];
}
