import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { Held } from '../game/object.js';
import { current } from '../layers/index.js';
import type { Replacer } from '../replacement/replacing.js';

// "When this card is exiled this way": an ability that waits for the replacement effect of its own keyword (702.35a).

const areOneKeyword = (first: Partial<Held>, second: Partial<Held>): boolean =>
  first.ability?.text === second.ability?.text && first.grant?.frame.source === second.grant?.frame.source;

export const happenedThisWay = ({ applied = [] }: Proposal, trigger: Frame): boolean =>
  applied.some(({ frame }) => frame.source.id === trigger.source.id && areOneKeyword(frame, trigger));

/** Whether an ability triggers if this effect is the one that is applied. */
export const setsOffTrigger = (game: Game, { frame, rules }: Replacer): boolean =>
  !rules &&
  current(game, frame.source).abilities.some(
    (held) => held.ability.kind === 'triggered' && held.ability.thisWay && areOneKeyword(held, frame),
  );
