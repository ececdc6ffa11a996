import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, FullState, LegalAction, Options } from '../../../client/index.js';
import { type Namer, namerOf } from '../../../text/objects.js';
import { useQuery } from '../api.js';
import { DialogButton } from '../parts/dialog.js';
import { Field, type FieldReader, Form, Select } from '../parts/form.js';
import { Refusal } from '../parts/refusal.js';
import { Symbols } from '../parts/symbols.js';
import { Unplayable } from './unplayable.js';

interface Props {
  state: FullState;
  options?: Options;
  /** `state` is from before the last edit. */
  isStale: boolean;
  onAdd(action: Action): void;
}

export function LegalActions({ state, options, isStale, onAdd }: Props): JSX.Element {
  const ids = state.players.filter(({ lost }) => !lost).map(({ id }) => id);
  const [chosen, setChosen] = useState('');
  const player = ids.includes(chosen) ? chosen : (state.turn.priority ?? state.turn.active);
  const request = { state, player, options: { unsupported: options?.unsupported } };
  const { value, error, isLoading } = useQuery(request, (client, asked, call) => client.legalActions(asked, call));
  const isBusy = isStale || isLoading;
  const add = (action: Action): void => {
    if (!isBusy) onAdd(action);
  };
  // Like cards have like labels, and one button does for all of them.
  const actions = value?.actions.filter(
    ({ label }, index, all) => all.findIndex((other) => other.label === label) === index,
  );
  return (
    <fieldset class="legal stack" aria-label="Legal actions" aria-busy={isBusy}>
      <div class="row hint">
        Next,
        <Select label="Acting player" value={player} options={ids} onChange={setChosen} />
        may:
      </div>
      {error !== undefined && <Refusal error={error} />}
      <div class="row tight">
        {actions?.map((legal) =>
          legal.candidates ? (
            <DialogButton key={legal.label} class="chip" label={`${legal.label}…`} title={legal.label}>
              {(close) => <CombatForm legal={legal} name={namerOf(state)} onAdd={add} onDone={close} />}
            </DialogButton>
          ) : (
            <button
              key={legal.label}
              type="button"
              class="chip"
              aria-disabled={isBusy}
              onClick={() => add(legal.action)}
            >
              <Symbols text={legal.label} />
            </button>
          ),
        )}
      </div>
      {value && !isBusy && <Unplayable asked={request} legal={value.actions} />}
    </fieldset>
  );
}

interface CombatProps {
  legal: LegalAction;
  name: Namer;
  onAdd(action: Action): void;
  onDone(): void;
}

function CombatForm({ legal: { action, candidates = [] }, name, onAdd, onDone }: CombatProps): JSX.Element {
  const verb = action.type === 'block' ? 'block' : 'attack';
  const declare = (field: FieldReader): void => {
    const ids = candidates.map(({ id }) => id).filter(field);
    const { player } = action;
    onAdd(
      verb === 'block'
        ? { type: verb, player, blocks: ids.map((id) => ({ blocker: id, attacker: field(id) })) }
        : { type: verb, player, attackers: ids.map((id) => ({ attacker: id, defender: field(id) })) },
    );
  };
  return (
    <Form submit="Declare" onSubmit={declare} onDone={onDone}>
      {candidates.map(({ id, name: creature, against }) => (
        <Field key={id} label={creature}>
          <select name={id}>
            <option value="">does not {verb}</option>
            {against.map((other) => (
              <option key={other} value={other}>
                {verb}s {name(other)}
              </option>
            ))}
          </select>
        </Field>
      ))}
    </Form>
  );
}
