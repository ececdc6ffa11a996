import type { JSX } from 'preact';
import { useQuery } from '../api.js';
import { DialogButton } from './dialog.js';
import { Symbols } from './symbols.js';

export function RuleButton({ number }: { number: string }): JSX.Element {
  return (
    <DialogButton class="rule" label={number} title={`Rule ${number}`}>
      {() => <RuleText number={number} />}
    </DialogButton>
  );
}

const CITATION = / \(rules? (\d{3}[^()]*)\)/;

/** A summary, with the rules that it cites as buttons. */
export function Citing({ text }: { text: string }): JSX.Element {
  // Splitting on a group puts the citations at the odd places.
  const parts = text
    .split(CITATION)
    .map((part, index) =>
      index % 2 === 0 ? (
        <Symbols key={index} text={part} />
      ) : (
        part.split(/, | and /).map((number) => <RuleButton key={number} number={number} />)
      ),
    );
  return <>{parts}</>;
}

function RuleText({ number }: { number: string }): JSX.Element {
  const { value: rule, error } = useQuery(number, (client, wanted, call) => client.rule(wanted, call));
  if (!rule) return <p class="hint">{error instanceof Error ? error.message : 'Loading…'}</p>;
  return (
    <div class="stack">
      <p class="oracle">
        <Symbols text={rule.text} />
      </p>
      {rule.examples.map((example) => (
        <p key={example} class="hint">
          Example: <Symbols text={example} />
        </p>
      ))}
      <div class="row">
        {rule.subrules.map((subrule) => (
          <RuleButton key={subrule} number={subrule} />
        ))}
      </div>
    </div>
  );
}
