import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WireCard } from '../../../state/schema/index.js';
import { useQuery } from '../api.js';
import { type Editing, renamed, withState } from '../draft.js';
import { Field, type FieldReader, Form } from '../parts/form.js';
import { Refusal } from '../parts/refusal.js';
import { SupportLines } from '../parts/support-lines.js';
import { DestinationFields, withEntries } from './destination.js';

const TYPING_PAUSE_MS = 300;
const NUMBERS = { power: 'Power', toughness: 'Toughness', loyalty: 'Loyalty' } as const;

interface Props extends Editing {
  /** The card to edit; a new one if absent. */
  card?: WireCard;
  onDone(): void;
}

export function CustomCardForm({ draft, onChange, card, onDone }: Props): JSX.Element {
  const [typed, setTyped] = useState(card);
  const check = useQuery(
    typed?.type_line ? typed : undefined,
    (client, one, call) => client.checkCards([one], call),
    TYPING_PAUSE_MS,
  );
  const support = check.value?.cards[0];
  const read = (field: FieldReader): WireCard => {
    const facts = ['mana_cost', 'type_line', 'oracle_text', ...Object.keys(NUMBERS)].map((name) => [
      name,
      field(name) || undefined,
    ]);
    return { ...card, name: field('name') || 'This card', ...Object.fromEntries(facts) };
  };
  const save = (field: FieldReader): void => {
    const next = read(field);
    const others = (draft.state.cards ?? []).filter((other) => other !== card && other.name !== next.name);
    const withCard = withState(draft, { cards: [...others, next] });
    onChange(
      card ? renamed(withCard, new Map([[card.name, next.name]])) : withEntries(withCard, field, [{ card: next.name }]),
    );
  };
  return (
    <Form
      submit={card ? 'Save' : 'Add the card'}
      onSubmit={save}
      onDone={onDone}
      onInput={(field) => setTyped(read(field))}
    >
      <div class="row">
        <Field label="Name">
          <input name="name" required defaultValue={card?.name ?? ''} />
        </Field>
        <Field label="Mana cost">
          <input name="mana_cost" placeholder="{1}{G}" defaultValue={card?.mana_cost ?? ''} />
        </Field>
      </div>
      <Field label="Type line">
        <input name="type_line" required placeholder="Creature — Elf" defaultValue={card?.type_line ?? ''} />
      </Field>
      <Field label="Rules text">
        <textarea
          name="oracle_text"
          rows={4}
          placeholder="When ~ enters, draw a card."
          defaultValue={card?.oracle_text ?? ''}
        />
      </Field>
      <div aria-live="polite">
        {support && <SupportLines support={support} />}
        {check.error !== undefined && <Refusal error={check.error} />}
      </div>
      <div class="row">
        {Object.entries(NUMBERS).map(([name, label]) => (
          <Field key={name} label={label}>
            <input name={name} size={4} defaultValue={String(card?.[name] ?? '')} />
          </Field>
        ))}
      </div>
      {!card && <DestinationFields draft={draft} zone="battlefield" />}
    </Form>
  );
}
