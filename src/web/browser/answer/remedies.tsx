import type { JSX } from 'preact';
import { parseCardEntry } from '../../../catalog/card-entry.js';
import type { ReceivedProblem } from '../../../client/index.js';
import { type Draft, type Editing, entriesOf, renamed, withOptions, withPlayer } from '../draft.js';

/** The text that a JSON pointer points at. */
function textAt(value: unknown, pointer: string): string | undefined {
  const found = pointer
    .split('/')
    .slice(1)
    .reduce((parent, key) => (parent instanceof Object ? Reflect.get(parent, key) : undefined), value);
  return typeof found === 'string' ? found : undefined;
}

/** New cards go to the battlefield unless a zone is picked, and an instant or a sorcery cannot be there (110.4). */
function withSpellInHand(draft: Draft, { rule, pointer }: ReceivedProblem): Draft | undefined {
  const [, seat = -1, index = -1] = /^\/state\/players\/(\d+)\/battlefield\/(\d+)/.exec(pointer)?.map(Number) ?? [];
  const player = draft.state.players[seat];
  if (rule !== '110.4' || !player) return undefined;
  const battlefield = entriesOf(player, 'battlefield');
  const hand = [...entriesOf(player, 'hand'), ...battlefield.slice(index, index + 1)];
  return withPlayer(draft, seat, { battlefield: battlefield.toSpliced(index, 1), hand });
}

function Remedy({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <div class="row">
      <button type="button" onClick={onClick}>
        {label}
      </button>
    </div>
  );
}

/** Buttons that put a refused request right. */
export function Remedies({ draft, onChange, problem }: Editing & { problem?: ReceivedProblem }): JSX.Element | null {
  if (problem?.code === 'unsupported_card') {
    const lenient = withOptions(draft, { unsupported: 'ignore' });
    return <Remedy label="Go on without these lines" onClick={() => onChange(lenient)} />;
  }
  const moved = problem && withSpellInHand(draft, problem);
  if (moved) return <Remedy label="Put it in the hand" onClick={() => onChange(moved)} />;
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
