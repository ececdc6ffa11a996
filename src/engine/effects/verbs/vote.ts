import { happen } from '../../events/happen.js';
import { askOne, wordChoice } from '../../game/ask.js';
import { log } from '../../game/log.js';
import { playersInGame } from '../../game/players.js';
import { inSteps, type VerbRules } from './plan.js';

/** The ability's controller votes first, and the others follow in turn order (701.38a). */
export const vote: VerbRules<'vote'> = {
  plan: (game, { options }, frame) =>
    inSteps(() => {
      const { source, controller } = frame;
      const players = playersInGame(game);
      const start = Math.max(players.indexOf(controller), 0);
      const choices = options.map(({ word }) => wordChoice(word));
      const votes = [...players.slice(start), ...players.slice(0, start)].map((player) => {
        const word = askOne(game, { player, kind: 'vote', rule: '701.38a', prompt: 'Vote for one.', source }, choices);
        log(game, 'voted', '701.38a', `${player.id} votes for ${word}.`, { player: player.id });
        return { player, word };
      });
      for (const { word, slot } of options) {
        frame.slots.set(slot, { entities: votes.filter((cast) => cast.word === word).map(({ player }) => player) });
      }
      happen(game, [
        {
          type: 'performed',
          how: 'vote',
          player: controller,
          source,
          rule: '701.38a',
          text: 'The players finish voting.',
        },
      ]);
      return { done: true };
    }),
};
