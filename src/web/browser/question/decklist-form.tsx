import type { JSX } from 'preact';
import { parseDecklist } from '../../../catalog/decklist.js';
import { type Editing, withState } from '../draft.js';
import { Field, type FieldReader, Form } from '../parts/form.js';
import { DestinationFields, withEntries } from './destination.js';

export function DecklistForm({ draft, onChange, onDone }: Editing & { onDone(): void }): JSX.Element {
  const add = (field: FieldReader): void => {
    const entries = parseDecklist(field('list'));
    const main = entries.filter(({ section }) => section === 'main').map(({ name, count }) => `${count} ${name}`);
    const commanders = entries
      .filter(({ section }) => section === 'commander')
      .map(({ name }) => ({ card: name, commander: true }));
    if (main.length + commanders.length === 0) throw new Error('Write one card to a line, as in "4 Lightning Bolt".');
    const game = commanders.length > 0 ? withState(draft, { format: draft.state.format ?? 'commander' }) : draft;
    onChange(withEntries(withEntries(game, field, main), field, commanders, 'command'));
  };
  return (
    <Form submit="Add the cards" onSubmit={add} onDone={onDone}>
      <Field label="Decklist">
        <textarea name="list" rows={10} spellcheck={false} placeholder={'4 Lightning Bolt (M10) 146\n20 Mountain'} />
      </Field>
      <p class="hint">From Arena, MTGO or Moxfield. Commanders go to the command zone; a sideboard is left out.</p>
      <DestinationFields draft={draft} zone="library" />
    </Form>
  );
}
