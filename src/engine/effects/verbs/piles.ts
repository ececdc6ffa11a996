import { changed } from '../../game/create.js';
import { log } from '../../game/log.js';
import { counted, listCounted, nameOf } from '../../game/names.js';
import { selectObjects, selectPlayers } from '../../query/select.js';
import { inSteps, type VerbRules } from './plan.js';

/** The resolutions that have made a pile. The turn remembers each once, however many it makes. */
const havePiled = new WeakSet<object>();

/** Tells what all may know of a pile: its size, and its cards unless they are face down (700.3). */
export const pile: VerbRules<'pile'> = {
  plan: (game, { what, name, faceDown, player: who }, frame) =>
    inSteps(() => {
      const [player] = selectPlayers(game, who, frame);
      if (!player) return { done: false };
      const entities = selectObjects(game, what, frame);
      const names = faceDown ? [] : entities.map((object) => nameOf(game, object));
      // Whoever chooses a pile needs all of its names, and a list gives only the first few.
      const contents = [...new Set(names)].map((one) => listCounted(names.filter((each) => each === one))).join('; ');
      const text = `${player.id} makes ${name}: ${contents || counted(entities.length, 'card')}.`;
      log(game, 'pileMade', '700.3', text, { player: player.id, source: frame.source.id, amount: entities.length });
      const resolution = game.run.resolving ?? frame;
      if (!havePiled.has(resolution)) game.history.thisTurn.push({ type: 'performed', how: 'pile', player });
      havePiled.add(resolution);
      changed(game);
      return { entities, done: entities.length > 0 };
    }),
};

/** Exile keeps no order, so it is drawn when a card is taken. From now on nobody may look at the cards (406.3). */
export const shufflePile: VerbRules<'shufflePile'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const entities = selectObjects(game, verb.what, frame);
      for (const card of entities) card.seenBy = undefined;
      for (const { id } of selectPlayers(game, verb.player, frame)) {
        log(game, 'pileShuffled', '701.24a', `${id} shuffles the face-down pile.`, { player: id });
      }
      return { entities, done: entities.length > 0 };
    }),
};
