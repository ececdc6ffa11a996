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
