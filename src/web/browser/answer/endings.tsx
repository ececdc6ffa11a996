import type { JSX } from 'preact';
import { counted } from '../../../text/layout.js';
import { useQuery } from '../api.js';
import { type Editing, withOptions } from '../draft.js';
import { Refusal } from '../parts/refusal.js';
import { Citing } from '../parts/rule.js';
import { Symbols } from '../parts/symbols.js';
import { Board } from './board.js';

export function Endings({ draft, onChange }: Editing): JSX.Element {
  const request = withOptions({ ...draft, choices: undefined }, { explain: true, decisions: 'ask' });
  const { value, error } = useQuery(request, (client, asked, call) => client.outcomes(asked, call));
  if (error !== undefined) return <Refusal error={error} />;
  if (!value) return <p class="hint">Trying every choice…</p>;
  return (
    <>
      <p class="hint">
        {counted(value.outcomes.length, 'ending')}
        {value.complete ? '.' : ' found; there may be more.'}
      </p>
      <div class="columns">
        {value.outcomes.map(({ when, summary, state, choices }, index) => (
          <section key={index} class="panel stack" aria-label={`Ending ${index + 1}`}>
            <h2>Ending {index + 1}</h2>
            {when.map((words, at) => (
              <p key={at} class="when">
                <Symbols text={words} />
              </p>
            ))}
            <Board state={state} />
            <p class="told">
              <Citing text={summary} />
            </p>
            <button type="button" onClick={() => onChange({ ...draft, choices })}>
              Follow this ending
            </button>
          </section>
        ))}
      </div>
    </>
  );
}
