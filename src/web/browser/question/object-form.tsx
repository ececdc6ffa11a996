import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameObject } from '../../../client/index.js';
import { type WireZoneName, ZONE_NAMES } from '../../../state/schema/index.js';
import { Field, type FieldReader, Form, Select, Tick } from '../parts/form.js';
import { CountersField, readCounters } from './counters.js';

interface Props {
  object: GameObject;
  zone: WireZoneName;
  /** With no object, it was removed. */
  onSave(object: GameObject | undefined, zone: WireZoneName): void;
}

export function ObjectForm({ object, zone, onSave }: Props): JSX.Element {
  const [to, setTo] = useState(zone);
  const countField = object.unknown === undefined ? 'count' : 'unknown';
  const save = (field: FieldReader): void => {
    const count = Number(field('count'));
    const edited: GameObject = {
      ...object,
      [countField]: count === 1 && countField === 'count' ? undefined : count,
      counters: readCounters(field),
      damage: Number(field('damage')) || undefined,
      attachedTo: field('attachedTo') || undefined,
      tapped: field('tapped') === 'on' || undefined,
      summoningSick: field('summoningSick') === 'on' || undefined,
      faceDown: field('faceDown') === 'on' || undefined,
      commander: field('commander') === 'on' || undefined,
    };
    const chosen = field('chosen') ? field('chosen').split(/\s*;\s*/) : [];
    onSave({ ...edited, chosen: chosen.length > 1 ? chosen : chosen[0] }, to);
  };
  const removeButton = (
    <button type="button" onClick={() => onSave(undefined, zone)}>
      Remove
    </button>
  );
  return (
    <Form submit="Save" onSubmit={save} also={removeButton}>
      <div class="row">
        <Field label="How many">
          <input name="count" type="number" min={1} required defaultValue={object[countField] ?? 1} />
        </Field>
        <Field label="Zone">
          <Select label="Zone" value={to} options={ZONE_NAMES} onChange={setTo} />
        </Field>
      </div>
      <CountersField counters={object.counters} example="2 +1/+1, 1 quest" />
      {to === 'battlefield' && <PermanentFields object={object} />}
      <div class="row">
        <Tick name="faceDown" label="Face down" checked={object.faceDown} />
        <Tick name="commander" label="Commander" checked={object.commander} />
      </div>
    </Form>
  );
}

function PermanentFields({ object }: { object: GameObject }): JSX.Element {
  return (
    <>
      <div class="row">
        <Field label="Damage">
          <input name="damage" type="number" min={0} defaultValue={object.damage ?? ''} />
        </Field>
        <Field label="Attached to">
          <input name="attachedTo" placeholder="A card or a player" defaultValue={object.attachedTo ?? ''} />
        </Field>
        <Field label="Chosen as it entered">
          <input name="chosen" placeholder="blue, or Goblin" defaultValue={[object.chosen ?? []].flat().join('; ')} />
        </Field>
      </div>
      <div class="row">
        <Tick name="tapped" label="Tapped" checked={object.tapped} />
        <Tick name="summoningSick" label="Summoning sick" checked={object.summoningSick} />
      </div>
    </>
  );
}
