import type { JSX } from 'preact';
import {
  type Action,
  type ArbiterClient,
  ArbiterError,
  type CallOptions,
  type Resolution,
} from '../../../client/index.js';
import { STEP_NAMES } from '../../../state/schema/index.js';
import { namerOf, STEP_WORDS } from '../../../text/objects.js';
import { useQuery } from '../api.js';
import { type Draft, type Editing, withAction, withNames, withOptions } from '../draft.js';
import { DialogButton } from '../parts/dialog.js';
import { Field, Form } from '../parts/form.js';
import { Symbols } from '../parts/symbols.js';
import { actionWords, isKeyed } from './action-words.js';
import { carriedChoices, isResponse } from './carried-choices.js';
import { LegalActions } from './legal-actions.js';

/** The game just after the last action, when a response is still possible, and the choices that led to it. */
async function afterActions(
  client: ArbiterClient,
  draft: Draft,
  call: CallOptions,
): Promise<Resolution & Pick<Draft, 'choices'>> {
  const { choices = [] } = draft;
  try {
    return { ...(await client.resolve(withOptions(draft, { until: 'priority' }), call)), choices: draft.choices };
  } catch (error) {
    // A bare answer to a question that only the resolving stack raises is left over here.
    const lastBare = choices.findLastIndex((choice) => !isKeyed(choice));
    if (!(error instanceof ArbiterError && error.code === 'invalid_choice' && lastBare >= 0)) throw error;
    return afterActions(client, { ...draft, choices: choices.toSpliced(lastBare, 1) }, call);
  }
}

export function ActionList({ draft, onChange }: Editing): JSX.Element {
  const { actions = [] } = draft;
  const { value: now, isLoading } = useQuery(draft, afterActions);
  const name = namerOf(draft.state, ...(now ? [now.state] : []));
  const add = (action: Action): void => {
    const given = (now && isResponse(action) ? now : draft).choices;
    const choices = now && given ? carriedChoices(given, action, actions.length, now.state) : given;
    onChange(withAction({ ...draft, choices }, now ? withNames(action, now.state) : action));
  };
  const remove = (index: number): void =>
    onChange({ ...draft, actions: actions.toSpliced(index, 1), choices: undefined });
  return (
    <section class="panel stack" aria-label="Actions" aria-busy={isLoading}>
      <h2>Actions</h2>
      <ol class="actions" hidden={actions.length === 0}>
        {actions.map((action, index) => (
          <li key={index}>
            <span>
              <Symbols text={actionWords(action, name)} />
            </span>
            <button type="button" class="quiet" aria-label={`Remove action ${index + 1}`} onClick={() => remove(index)}>
              ×
            </button>
          </li>
        ))}
      </ol>
      {now?.status === 'resolved' && (
        <LegalActions state={now.state} options={draft.options} isStale={isLoading} onAdd={add} />
      )}
      {now?.status === 'decision' && <p class="hint">Answer the open decision to go on.</p>}
      <div class="row">
        <button type="button" hidden={!now?.state.stack.length} onClick={() => add({ type: 'resolve' })}>
          Resolve the stack
        </button>
        <button
          type="button"
          hidden={!now?.state.combat?.attackers.length || !now.state.turn.step.startsWith('declare')}
          onClick={() => add({ type: 'advance', step: 'endCombat' })}
        >
          Deal combat damage
        </button>
        <DialogButton label="Go on to…">
          {(close) => (
            <div class="row">
              {STEP_NAMES.map((step) => (
                <button
                  key={step}
                  type="button"
                  onClick={() => {
                    close();
                    add({ type: 'advance', step });
                  }}
                >
                  {STEP_WORDS[step]}
                </button>
              ))}
            </div>
          )}
        </DialogButton>
        <DialogButton label="What if…">
          {(close) => (
            <Form submit="Add" onSubmit={(field) => add({ type: 'effect', text: field('text') })} onDone={close}>
              <Field label="A sentence of rules text, which resolves now">
                <input name="text" required placeholder="Destroy all creatures." />
              </Field>
            </Form>
          )}
        </DialogButton>
      </div>
    </section>
  );
}
