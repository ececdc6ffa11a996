import { checkLimit } from '../limits.js';
import type { WireHistory, WirePastEvent, WireStackEntry, WireTriggerEvent } from '../schema/index.js';
import { onlyMatch } from './card-names.js';
import type { Names } from './names.js';
import { canonicalCounters, type Reading } from './zones.js';

function canonicalParts(names: Names, event: WireTriggerEvent, pointer: string): WireTriggerEvent {
  const { object, source, target, player, amount, combat } = event;
  return {
    object: object && names.reference(object),
    source: source && names.reference(source),
    target: target && names.reference(target),
    player: player && names.player(player, `${pointer}/player`),
    amount,
    combat,
  };
}

export function canonicalTriggerEvent(names: Names, event: WireStackEntry['event'], pointer: string) {
  if (!Array.isArray(event)) return event && canonicalParts(names, event, pointer);
  return event.map((each, index) => canonicalParts(names, each, `${pointer}/${index}`));
}

function canonicalPastEvent(reading: Reading, event: WirePastEvent, pointer: string): WirePastEvent {
  const { type, from, to, how, counter, count = 1 } = event;
  // An event may bring back an object that has left, so it counts towards the limits, as do the cards that it names.
  reading.objectCount += count;
  checkLimit('objects', reading.objectCount, pointer);
  for (const reference of [event.object, event.source, event.target]) {
    const match = reference && onlyMatch(reading.catalog, reference);
    if (match) reading.names.addCard(match.card);
  }
  const [kind] = counter ? Object.keys(canonicalCounters({ [counter]: 1 }, `${pointer}/counter`) ?? {}) : [];
  const parts = canonicalParts(reading.names, event, pointer);
  return { type, ...parts, from, to, how, counter: kind, count: count === 1 ? undefined : count };
}

export function canonicalHistory(reading: Reading, history: WireHistory): WireHistory | undefined {
  const [thisTurn, lastTurn] = (['thisTurn', 'lastTurn'] as const).map((period) =>
    history[period]?.length
      ? history[period].map((event, index) => canonicalPastEvent(reading, event, `/state/history/${period}/${index}`))
      : undefined,
  );
  return (thisTurn ?? lastTurn) && { thisTurn, lastTurn };
}
