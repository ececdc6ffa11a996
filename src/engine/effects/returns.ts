import type { Duration } from '../../model/continuous.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import type { EventFields, GameEvent } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, PendingReturn } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isObject } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { select } from '../query/select.js';
import { remark } from '../reasons/remark.js';
import { phasingEvents } from '../turn/phasing.js';
import { attachOnEntering } from './verbs/arrival.js';

// The second half of "exile … until" and "phases out until" (610.3, 610.4).

/** The object whose leaving ends "until"; null if it has left already (610.3a-b). */
export function anchorOf(game: Game, until: Duration, frame: Frame): GameObject | null {
  if (isUntilMonarch(until)) return frame.source;
  const subject = until.kind === 'until' ? until.event.subject : undefined;
  const [anchor] = subject?.kind === 'is' ? select(game, subject.what, frame) : [frame.source];
  return anchor && isObject(anchor) && anchor.zone === 'battlefield' && !anchor.gone ? anchor : null;
}

export const isUntilMonarch = (until: Duration): boolean =>
  until.kind === 'until' && until.event.how === 'becomeMonarch';

/** It does not phase in during an untap step (610.4a). */
export const isHeldOut = (game: Game, permanent: GameObject): boolean =>
  game.returns.some(({ phaseIn, objects }) => phaseIn && objects.includes(permanent));

function eventsOfReturn(game: Game, { objects, to, until, untilRivalOf, phaseIn }: PendingReturn): EventFields[] {
  const left = objects.filter(({ gone }) => !gone);
  const because = untilRivalOf
    ? `${game.monarch?.id} has become the monarch`
    : `${nameOf(game, until)} has left the battlefield`;
  if (phaseIn) {
    const back = left.filter(({ phasedOut }) => phasedOut);
    const tap = (): unknown =>
      happen(
        game,
        back.map((subject) => ({ type: 'tapped', subject, source: until })),
      );
    const events = phasingEvents(game, [], back);
    if (events[0] && phaseIn === 'tapped') events[0].afterwards = [tap];
    return events.map((event) => Object.assign(event, { rule: '610.4', because }));
  }
  const token = objects.find(({ kind }) => kind === 'token');
  if (token)
    remark(game, ['111.8', '610.3'], `${nameOf(game, token)} does not come back, as a token that has left never can`);
  return left
    .map((object) => proposeMove(game, object, to, { rule: '610.3', because }))
    .filter(({ result }) => to !== 'battlefield' || attachOnEntering(game, result));
}

/** The events that bring back what waited for one of these. */
export function returnsAfter(game: Game, events: readonly GameEvent[]): EventFields[] {
  const isDue = ({ until, untilRivalOf: rival }: PendingReturn): boolean =>
    rival
      ? events.some(({ how, player }) => how === 'becomeMonarch' && player && !sameTeam(player, rival))
      : until.gone !== undefined;
  if (!game.returns.some(isDue)) return [];
  const due = game.returns.filter(isDue);
  game.returns = game.returns.filter((pending) => !due.includes(pending));
  return due.flatMap((pending) => eventsOfReturn(game, pending));
}
