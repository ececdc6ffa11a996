import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameEvent } from '../../../client/index.js';
import { type EventNode, eventTree } from '../../../text/event-tree.js';
import { withoutRoutine } from '../../../text/routine-events.js';
import { RuleButton } from '../parts/rule.js';
import { Symbols } from '../parts/symbols.js';

export function Log({ events }: { events: readonly GameEvent[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const telling = withoutRoutine(events);
  return (
    <section class="panel stack log" aria-label="Log">
      <h2>What happened</h2>
      <Branch nodes={eventTree(showsAll ? events : telling)} />
      <div class="row" hidden={telling.length === events.length}>
        <button type="button" class="chip" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          Show all {events.length} steps
        </button>
      </div>
    </section>
  );
}

function Branch({ nodes }: { nodes: readonly EventNode[] }): JSX.Element {
  return (
    <ol>
      {nodes.map(({ event, after, effects }) => (
        <li key={event.seq} data-type={event.type}>
          <div class="event">
            <span class="seq">{event.seq}</span>
            <span>
              <Symbols text={event.text} /> {typeof event.seeAlso === 'string' && <RuleButton number={event.seeAlso} />}{' '}
              {after !== undefined && <small>from {after}</small>}
            </span>
            <RuleButton number={event.rule} />
          </div>
          {effects.length > 0 && <Branch nodes={effects} />}
        </li>
      ))}
    </ol>
  );
}
