import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { foldName } from '../../../catalog/fold-name.js';
import type { Player } from '../../../client/index.js';
import { type WireZoneName, ZONE_NAMES } from '../../../state/schema/index.js';
import { counterWords, nameOf, namerOf, sizeOf, statusWords } from '../../../text/objects.js';
import { useQuery } from '../api.js';
import { asObject, type Editing, type Entry, entriesOf, renamed, withPlayer, withState } from '../draft.js';
import { Combobox } from '../parts/combobox.js';
import { DialogButton } from '../parts/dialog.js';
import { Field, type FieldReader, Form, Select } from '../parts/form.js';
import { CountersField, readCounters } from './counters.js';
import { ObjectForm } from './object-form.js';

interface Props extends Editing {
  player: Player;
  seat: number;
}

const TYPING_PAUSE_MS = 120;
const COUNT = /^\s*\d+x?\s+/i;
const TOKEN = /\btokens?\b|^\d+\/\d+ |^(?:treasure|food|clue)$/i;

export function PlayerEditor(props: Props): JSX.Element {
  const { player } = props;
  const facts = [player.life !== undefined && `${player.life} life`, player.mana, ...counterWords(player.counters)];
  return (
    <fieldset class="player stack">
      <legend>
        <DialogButton class="quiet name" label={`${player.id} ✎`} title={player.id}>
          {(close) => <PlayerForm {...props} onDone={close} />}
        </DialogButton>
        <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
      </legend>
      {ZONE_NAMES.filter((zone) => entriesOf(player, zone).length > 0).map((zone) => (
        <ZoneEditor key={zone} {...props} zone={zone} />
      ))}
      <CardAdder {...props} />
    </fieldset>
  );
}

function ZoneEditor({ draft, onChange, player, seat, zone }: Props & { zone: WireZoneName }): JSX.Element {
  const entries = entriesOf(player, zone);
  const replace = (index: number, next: Entry | undefined, to: WireZoneName): void => {
    const kept = next && to === zone ? entries.with(index, next) : entries.toSpliced(index, 1);
    const moved = next && to !== zone && { [to]: [...entriesOf(player, to), next] };
    onChange(withPlayer(draft, seat, { [zone]: kept.length > 0 ? kept : undefined, ...moved }));
  };
  return (
    <div class="zone">
      <span class="zone-name">{zone}</span>
      <div class="row tight">
        {entries.map(asObject).map((object, index) => {
          const notes = [...counterWords(object.counters), ...statusWords(object, namerOf(draft.state))];
          const label = (
            <>
              {sizeOf(object) !== 1 && `${sizeOf(object)} `}
              {nameOf(object)} {notes.length > 0 && <small>{notes.join(', ')}</small>}
            </>
          );
          return (
            <DialogButton key={index} class="chip" label={label} title={nameOf(object)}>
              {(close) => (
                <ObjectForm
                  object={object}
                  zone={zone}
                  onSave={(next, to) => {
                    close();
                    replace(index, next, to);
                  }}
                />
              )}
            </DialogButton>
          );
        })}
      </div>
    </div>
  );
}

function CardAdder({ draft, onChange, player, seat }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [zone, setZone] = useState<WireZoneName>('battlefield');
  const count = COUNT.exec(text)?.[0] ?? '';
  const name = text.slice(count.length).trim();
  const search = useQuery(name || undefined, (client, query, call) => client.searchCards(query, call), TYPING_PAUSE_MS);
  const own = (draft.state.cards ?? [])
    .map((card) => card.name)
    .filter((card) => name && foldName(card).includes(foldName(name)));
  const add = (picked: string | undefined): void => {
    if (!name) return;
    const token = { token: name, count: Number.parseInt(count, 10) || undefined };
    const entry = picked === undefined && TOKEN.test(name) ? token : (count + (picked ?? name)).trim();
    onChange(withPlayer(draft, seat, { [zone]: [...entriesOf(player, zone), entry] }));
    setText('');
  };
  return (
    <div class="row">
      <Combobox
        label={`Add a card for ${player.id}`}
        placeholder="Add: 3 Forest, Treasure token…"
        text={text}
        suggestions={[...new Set([...own, ...(search.value?.cards ?? [])])].map((value) => ({ value, label: value }))}
        onText={setText}
        onPick={add}
      />
      <Select label={`Zone for ${player.id}`} value={zone} options={ZONE_NAMES} onChange={setZone} />
    </div>
  );
}

function PlayerForm({ draft, onChange, player, seat, onDone }: Props & { onDone(): void }): JSX.Element {
  const { players } = draft.state;
  const save = (field: FieldReader): void => {
    const id = field('id');
    if (players.some((other) => other !== player && other.id === id)) throw new Error('Another player has that name.');
    const changed = withPlayer(draft, seat, {
      life: field('life') ? Number(field('life')) : undefined,
      mana: field('mana') || undefined,
      counters: readCounters(field),
    });
    onChange(renamed(changed, new Map([[player.id, id]])));
  };
  const remove = (): void => {
    onDone();
    onChange(withState(draft, { players: players.toSpliced(seat, 1) }));
  };
  const removeButton = players.length > 2 && (
    <button type="button" onClick={remove}>
      Remove
    </button>
  );
  return (
    <Form submit="Save" onSubmit={save} onDone={onDone} also={removeButton}>
      <div class="row">
        <Field label="Name">
          <input name="id" required defaultValue={player.id} />
        </Field>
        <Field label="Life">
          <input name="life" type="number" defaultValue={player.life ?? ''} />
        </Field>
      </div>
      <Field label="Mana in the pool">
        <input name="mana" placeholder="{R}{R}" defaultValue={player.mana ?? ''} />
      </Field>
      <CountersField counters={player.counters} example="2 poison, 3 energy" />
    </Form>
  );
}
