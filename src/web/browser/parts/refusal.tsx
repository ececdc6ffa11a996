import type { ComponentChildren, JSX } from 'preact';
import { ArbiterError, type ReceivedProblem } from '../../../client/index.js';
import { Problem } from '../../../state/problem.js';
import { RuleButton } from './rule.js';

export function problemOf(error: unknown): ReceivedProblem | undefined {
  if (error instanceof ArbiterError) return error.problem;
  return error instanceof Problem ? error.toJSON() : undefined;
}

/** Why something failed. `children` are ways to put it right. */
export function Refusal({ error, children }: { error: unknown; children?: ComponentChildren }): JSX.Element {
  const problem = problemOf(error);
  return (
    <div class="refusal stack" role="alert">
      {problem && <strong>{problem.title}</strong>}
      <p>
        {error instanceof Error ? error.message : String(error)} {problem?.rule && <RuleButton number={problem.rule} />}
      </p>
      {problem?.code === 'unauthorized' && <p>Enter one under “API key”, at the top of the page.</p>}
      {problem?.cards?.map(({ card, line, reason }) => (
        <p key={card + line}>
          <b>{card}</b>: {line} <span class="hint">{reason}</span>
        </p>
      ))}
      {problem?.pointer && <code class="hint">{problem.pointer}</code>}
      {children}
    </div>
  );
}
