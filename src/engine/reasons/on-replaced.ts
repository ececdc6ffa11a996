import { isSelf } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { abilityName, nameOf } from '../game/names.js';
import { isHidden } from '../game/plain-words.js';
import { abilitiesInForce, controllerOf, current } from '../layers/index.js';
import { eventMatches } from '../query/pattern.js';
import { loggedAfter } from './hindsight.js';
import { aloof, aside, remark, takesRemarks } from './remark.js';

// An event that is replaced never happens, so nothing triggers on it (614.6).

const NOUNS: Partial<Record<Proposal['type'], string>> = {
  cardDrawn: 'draw',
  lifeGained: 'gain of life',
  lifeLost: 'loss of life',
  damageDealt: 'damage',
};

/** Called for an event that an effect has put something else in place of. */
export function remarkOnCancelled(game: Game, event: Proposal): void {
  const noun = NOUNS[event.type];
  if (!noun || !takesRemarks(game)) return;
  const idle = abilitiesInForce(game, 'triggered').find(({ object, ability, grant }) => {
    const frame = newFrame(object, controllerOf(game, object), ability, grant);
    // One that waits for the second of a turn might not have triggered anyway.
    const waits = ability.on.filter(({ type, nth }) => type === event.type && !nth);
    return object.zone === 'battlefield' && waits.some((it) => aloof(game, () => eventMatches(game, event, it, frame)));
  });
  if (!idle) return;
  const start = game.run.log.length;
  const words = `${abilityName(game, idle.object, idle.ability)} does not trigger for the ${noun} that is replaced, as that never happens`;
  // What takes its place may trigger it.
  remark(game, ['614.6', '603.2'], () =>
    loggedAfter(game, start).some(({ type, source }) => type === 'triggered' && source === idle.object.id)
      ? undefined
      : words,
  );
}

/** Called for a move to the battlefield that an effect has sent elsewhere. */
export function remarkOnDiverted(game: Game, { subject }: Proposal): void {
  if (subject?.is !== 'object' || isHidden(subject)) return;
  const awaitsEntering = current(game, subject).abilities.some(
    ({ ability }) =>
      ability.kind === 'triggered' &&
      ability.on.some(({ to, result }) => to?.includes('battlefield') && isSelf(result)),
  );
  if (awaitsEntering)
    aside(game, ['603.6a', '614.6'], `${nameOf(game, subject)} never enters, so its own ability does not trigger`);
}
