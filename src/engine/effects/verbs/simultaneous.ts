import { and, is, not, slot } from '../../../model/build.js';
import type { Selector, Slot } from '../../../model/query.js';
import { askYesNo } from '../../game/ask.js';
import type { Proposal } from '../../game/event.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { controllerOf } from '../../layers/index.js';
import { perform } from '../perform.js';
import { rearrange } from './library-order.js';
import type { VerbOf } from './plan.js';

// What a replacement effect moves or shuffles must fit in with the other moves of the batch that it interrupts.

const ENTRANTS: Slot = 'entrants';

/** What moves as a permanent enters is not that card, nor one that enters with it (614.13a, 614.13c). */
export function sparingEntrants(game: Game, what: Selector, frame: Frame): Selector {
  let { replacing } = game.run;
  while (replacing && replacing.event.to !== 'battlefield') replacing = replacing.outer;
  if (!replacing || (what.kind !== 'choose' && what.kind !== 'all' && what.kind !== 'top')) return what;
  const entities = replacing.batch.all.flatMap(({ to, subject }) => (to === 'battlefield' && subject ? [subject] : []));
  frame.slots.set(ENTRANTS, { entities });
  const isOther = not(is(slot(ENTRANTS)));
  return { ...what, filter: what.filter ? and(what.filter, isOther) : isOther };
}

/** In place of a loss, an effect may move a permanent that dies at that same time. Its controller chooses which (400.6). */
export function withoutThoseLeftToDie(game: Game, objects: GameObject[], { source }: Frame): GameObject[] {
  const { replacing } = game.run;
  if (replacing?.event.type !== 'gameLost') return objects;
  const { all, cancelled } = replacing.batch;
  const dying = all.filter(
    (event) => (event.type === 'destroyed' || event.to === 'graveyard') && !cancelled.has(event),
  );
  return objects.filter((object) => {
    if (!dying.some(({ subject }) => subject === object)) return true;
    const prompt = `${nameOf(game, object)} is also about to die. Does ${nameOf(game, source)} move it instead?`;
    return askYesNo(game, { player: controllerOf(game, object), kind: 'may', rule: '400.6', prompt, source });
  });
}

/** Cards that were put in a certain place in a library as it was shuffled are in that place (701.24g). */
export function keepPlaces(game: Game, shuffling: Proposal, batch: readonly Proposal[]): void {
  for (const { result, arrival, seq } of batch) {
    if (seq === undefined || result?.zone !== 'library' || result.kind !== 'card' || arrival?.order === 'shuffled')
      continue;
    if (result.owner === shuffling.result?.owner) rearrange(game, [result], arrival?.depth ?? 0);
  }
}

/** An Aura that is attached as it is turned face up is judged face up (303.4k). Says whether that has put it off. */
export function waitsToBeFaceUp(game: Game, verb: VerbOf<'attach'>, frame: Frame): boolean {
  const event = game.run.replacing?.event;
  if (event?.type !== 'turnedFaceUp' || event.subject !== frame.source || !frame.source.faceDown) return false;
  event.afterwards = [...(event.afterwards ?? []), () => perform(game, verb, frame)];
  return true;
}
