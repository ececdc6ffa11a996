import type { JSX } from 'preact';
import { parseCardEntry } from '../../../catalog/card-entry.js';
import type { ReceivedProblem } from '../../../client/index.js';
import { type Editing, renamed, withOptions } from '../draft.js';

/** The text that a JSON pointer points at. */
function textAt(value: unknown, pointer: string): string | undefined {
  const found = pointer
    .split('/')
    .slice(1)
    .reduce((parent, key) => (parent instanceof Object ? Reflect.get(parent, key) : undefined), value);
  return typeof found === 'string' ? found : undefined;
}

/** Buttons that put a refused request right. */
export function Remedies({ draft, onChange, problem }: Editing & { problem?: ReceivedProblem }): JSX.Element | null {
  if (problem?.code === 'unsupported_card') {
    return (
      <div class="row">
        <button type="button" onClick={() => onChange(withOptions(draft, { unsupported: 'ignore' }))}>
          Go on without these lines
        </button>
      </div>
    );
  }
  const typed = problem && textAt(draft, problem.pointer);
  if (!typed || problem.code !== 'unknown_card') return null;
  const { name } = parseCardEntry(typed, { matches: () => [] });
  const use = (meant: string): void => onChange(renamed(draft, new Map([[typed, typed.replace(name, () => meant)]])));
  return (
    <div class="row">
      {problem.suggestions?.map((meant) => (
        <button key={meant} type="button" onClick={() => use(meant)}>
          Use {meant}
        </button>
      ))}
    </div>
  );
}
