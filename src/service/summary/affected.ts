import { entryWith } from '../../engine/game/log.js';
import { listCounted } from '../../engine/game/names.js';
import type { Run } from '../../engine/game/run.js';
import type { WireEvent } from '../../state/schema/index.js';
import { type Copies, ownNameOf } from './namesakes.js';
import { causeOf } from './scenes.js';

// The log tells what a lasting effect applies to by names alone, which a copy shares with its original.

/** The log with an id for what each effect is on, if that is one thing, and with each copy there under its own name. */
export function withAffected({ affected }: Run, copies: Copies, events: readonly WireEvent[]): readonly WireEvent[] {
  if (!affected) return events;
  return events.map((event) => {
    const all = event.type === 'effectBegan' ? affected.get(event.seq) : undefined;
    const logged = all && listCounted(all.map(({ name }) => name));
    const [first, second] = all ?? [];
    if (!all || !logged || !event.text.toLowerCase().startsWith(`${logged.toLowerCase()} `)) return event;
    const own = listCounted(all.map(({ id, name }) => ownNameOf(copies, id, event.seq, name)));
    const rest = event.text.slice(logged.length);
    const text = own === logged || rest.startsWith(' Token') ? event.text : own + rest;
    // A spell that is being cast goes by its place in the story, and not by an id.
    const isOne = !second && causeOf(events, event)?.to !== 'stack';
    return entryWith(event, { text, object: isOne ? first?.id : undefined });
  });
}
