import type { TurnEffect } from '../../model/turn.js';
import { anchorOf } from '../effects/returns.js';
import { happen } from '../events/happen.js';
import { type Proposal, proposal } from '../game/event.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { isObject } from '../game/object.js';
import { controllerOf } from '../layers/index.js';
import { selectObjects } from '../query/select.js';

/** What is attached to these, however indirectly, and passes the test. */
function attachmentsOf(
  game: Game,
  hosts: readonly GameObject[],
  test: (object: GameObject) => boolean,
): Set<GameObject> {
  const found = new Set<GameObject>();
  const visit = (host: GameObject): void => {
    for (const object of game.battlefield) {
      if (object.attachedTo !== host || found.has(object) || !test(object)) continue;
      found.add(object);
      visit(object);
    }
  };
  hosts.forEach(visit);
  return found;
}

/** The events by which these permanents phase out and those phase in, with what is attached to them (702.26g-h). */
export function phasingEvents(game: Game, out: readonly GameObject[], back: readonly GameObject[] = []): Proposal[] {
  const carried = attachmentsOf(game, out, ({ phasedOut }) => !phasedOut);
  const returning = [...back, ...attachmentsOf(game, back, ({ phasedOut }) => phasedOut === 'indirectly')];
  const event = (type: Proposal['type'], subject: GameObject): Proposal => {
    return proposal({ type, subject, player: controllerOf(game, subject) });
  };
  return [
    ...out.filter((each) => !carried.has(each)).map((each) => event('phasedOut', each)),
    ...Array.from(carried, (each) => ({ ...event('phasedOut', each), how: 'indirectly', rule: '702.26g' })),
    ...returning.map((each) => event('phasedIn', each)),
  ];
}

export function phaseOut(game: Game, effect: Extract<TurnEffect, { kind: 'phaseOut' }>, frame: Frame): Binding {
  const until = effect.until && anchorOf(game, effect.until, frame);
  const leaving =
    until === null ? [] : selectObjects(game, effect.what, frame).filter(({ zone }) => zone === 'battlefield');
  const entities = happen(game, phasingEvents(game, leaving)).flatMap(({ subject }) =>
    subject && isObject(subject) && leaving.includes(subject) ? [subject] : [],
  );
  if (until && entities.length > 0) {
    game.returns.push({
      objects: [...entities],
      to: 'battlefield',
      until,
      phaseIn: effect.returnsTapped ? 'tapped' : 'asTheyWere',
    });
  }
  return { entities, done: entities.length > 0 };
}
