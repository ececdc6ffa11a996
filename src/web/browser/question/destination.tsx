import type { JSX } from 'preact';
import { type WireZoneName, ZONE_NAMES } from '../../../state/schema/index.js';
import { type Draft, type Entry, entriesOf, withPlayer } from '../draft.js';
import { Field, type FieldReader } from '../parts/form.js';

/** The fields that say whose zone new cards go to. */
export function DestinationFields({ draft, zone }: { draft: Draft; zone: WireZoneName }): JSX.Element {
  return (
    <div class="row">
      <Field label="For">
        <select name="seat">
          {draft.state.players.map(({ id }, seat) => (
            <option key={id} value={seat}>
              {id}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Into">
        <select name="zone">
          {[zone, ...ZONE_NAMES.filter((other) => other !== zone)].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
    </div>
  );
}

/** Adds to the chosen player's chosen zone, or to their `zone`. */
export function withEntries(draft: Draft, field: FieldReader, entries: readonly Entry[], zone?: WireZoneName): Draft {
  const seat = Number(field('seat'));
  const player = draft.state.players[seat];
  const into = zone ?? ZONE_NAMES.find((name) => name === field('zone'));
  if (!player || !into || entries.length === 0) return draft;
  return withPlayer(draft, seat, { [into]: [...entriesOf(player, into), ...entries] });
}
