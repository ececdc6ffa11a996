import type { ResolveRequest } from '../state/schema/index.js';

/** Lava Axe, doubled by Quest for Pure Flame, against Mending Hands. Bob prevents first and ends at 18. */
export const EXAMPLE_REQUEST: ResolveRequest = {
  state: {
    players: [
      {
        id: 'alice',
        hand: ['Lava Axe'],
        battlefield: ['5 Mountain', { card: 'Quest for Pure Flame', counters: { quest: 4 } }],
      },
      { id: 'bob', hand: ['Mending Hands'], battlefield: ['Plains'] },
    ],
  },
  actions: [
    { type: 'activate', source: 'Quest for Pure Flame' },
    { type: 'resolve' },
    { type: 'cast', card: 'Lava Axe', targets: ['bob'] },
    { type: 'cast', card: 'Mending Hands', targets: ['bob'] },
  ],
  choices: ['Mending Hands'],
};

/** A shell line that sends the example to the server at `url`. */
export function exampleCurl(url: string): string {
  return `curl -s ${url}/v1/resolve -H 'content-type: application/json' -d '${JSON.stringify(EXAMPLE_REQUEST)}'`;
}
