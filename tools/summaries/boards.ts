import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Arbiter } from '../../src/service/arbiter.js';
import { asOneRequest, endsIn, passingGames } from '../conformance/one-request.js';

// What a draw is made from.

export interface Board {
  id: string;
  /** Its JSON, or nothing if it cannot be played as one request. */
  request(): string | undefined;
}

export const recordedGames = (arbiter: Arbiter): Board[] =>
  passingGames().map((game) => ({ id: game.id, request: () => asOneRequest(arbiter, game) }));

const lineSchema = z.object({
  id: z.string(),
  request: z.looseObject({ state: z.looseObject({}), actions: z.array(z.unknown()) }),
  state: z.unknown(),
});

/** The longest game of each test in a file that `ARBITER_RECORD` named. Those with made-up cards are left out. */
export function testGames(arbiter: Arbiter, file: string): Board[] {
  const longest = new Map<string, z.infer<typeof lineSchema>>();
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const game = lineSchema.parse(JSON.parse(line));
    if (game.request.actions.length > (longest.get(game.id)?.request.actions.length ?? 0)) longest.set(game.id, game);
  }
  return [...longest.values()]
    .filter(({ request }) => !request.state.cards)
    .map(({ id, request, state }) => ({
      id,
      request: () => {
        const end = arbiter.resolve(arbiter.parse({ state, actions: [], options: { until: 'priority' } })).state;
        return endsIn(arbiter, request, end) ? JSON.stringify(request) : undefined;
      },
    }));
}
