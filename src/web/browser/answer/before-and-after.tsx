import type { JSX } from 'preact';
import type { Resolution } from '../../../client/index.js';
import { useQuery } from '../api.js';
import type { Draft } from '../draft.js';
import { Board } from './board.js';

export function BeforeAndAfter({ draft, answer }: { draft: Draft; answer: Resolution }): JSX.Element {
  const options = { unsupported: draft.options?.unsupported, until: 'priority', explain: true } as const;
  const { value } = useQuery({ state: draft.state, options }, (client, asked, call) => client.resolve(asked, call));
  // If state-based actions changed the board at once, only the request shows how it stood before them.
  const before = value?.events.length === 0 ? value.state : undefined;
  return (
    <div class="columns">
      <section class="panel stack" aria-label="Before">
        <h2>Before</h2>
        <Board state={before ?? draft.state} />
      </section>
      <section class="panel stack" aria-label="After">
        <h2>{answer.decision ? 'At the question' : 'After'}</h2>
        <Board state={answer.state} before={before} />
      </section>
    </div>
  );
}
