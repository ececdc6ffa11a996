import type { JSX } from 'preact';
import { STEP_NAMES } from '../../../state/schema/index.js';
import { namerOf, STEP_WORDS, stackEntryWords } from '../../../text/objects.js';
import { type Editing, withState } from '../draft.js';
import { DialogButton } from '../parts/dialog.js';
import { Select } from '../parts/form.js';
import { CustomCardForm } from './custom-card.js';
import { DecklistForm } from './decklist-form.js';
import { PlayerEditor } from './player-editor.js';

const FORMATS = ['constructed', 'commander', 'twoHeadedGiant'] as const;
const FORMAT_WORDS = { constructed: 'Constructed', commander: 'Commander', twoHeadedGiant: 'Two-Headed Giant' };
const NEW_PLAYERS = ['alice', 'bob', 'carol', 'dave', 'erin', 'frank', 'grace', 'heidi'];

export function BoardEditor(editing: Editing): JSX.Element {
  const { draft, onChange } = editing;
  const { players, turn, format = 'constructed', cards = [], stack = [], effects = [] } = draft.state;
  const ids = players.map(({ id }) => id);
  const nextId = NEW_PLAYERS.find((id) => !ids.includes(id));
  const setTurn = (change: typeof turn): void =>
    onChange(withState(draft, { turn: { ...turn, priority: undefined, passed: undefined, ...change } }));
  return (
    <section class="panel stack" aria-label="Board">
      <h2>Board</h2>
      <div class="row">
        <Select
          label="Format"
          value={format}
          options={FORMATS}
          words={FORMAT_WORDS}
          onChange={(next) => onChange(withState(draft, { format: next }))}
        />
        <Select
          label="Active player"
          value={turn?.active ?? ids[0] ?? ''}
          options={ids}
          words={Object.fromEntries(ids.map((id) => [id, `${id}’s turn`]))}
          onChange={(active) => setTurn({ active })}
        />
        <Select
          label="Step"
          value={turn?.step ?? 'main1'}
          options={STEP_NAMES}
          words={STEP_WORDS}
          onChange={(step) => setTurn({ step })}
        />
      </div>
      {players.map((player, seat) => (
        <PlayerEditor key={seat} {...editing} player={player} seat={seat} />
      ))}
      {stack.map((entry, index) => (
        <p key={index} class="hint">
          On the stack: {stackEntryWords(entry, namerOf(draft.state))}
        </p>
      ))}
      {effects.map(({ text }, index) => (
        <p key={index} class="hint">
          In force: {text}
        </p>
      ))}
      <div class="row">
        <DialogButton label="Paste a decklist">{(close) => <DecklistForm {...editing} onDone={close} />}</DialogButton>
        <DialogButton label="Custom card">{(close) => <CustomCardForm {...editing} onDone={close} />}</DialogButton>
        {cards.map((card) => (
          <DialogButton key={card.name} label={`Edit ${card.name}`}>
            {(close) => <CustomCardForm {...editing} card={card} onDone={close} />}
          </DialogButton>
        ))}
        {nextId && (
          <button type="button" onClick={() => onChange(withState(draft, { players: [...players, { id: nextId }] }))}>
            Add a player
          </button>
        )}
      </div>
    </section>
  );
}
