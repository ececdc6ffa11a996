import type { WireEvent } from '../state/schema/index.js';

const ROUTINE_TYPES: ReadonlySet<string> = new Set(['passed', 'putOnStack']);

/** Making mana for a payment, which the payment's own event sums up. */
function paymentSteps(events: readonly WireEvent[]): WireEvent[] {
  const steps: WireEvent[] = [];
  let run: WireEvent[] = [];
  for (const [index, event] of events.entries()) {
    const isManaAbility = (other?: WireEvent): boolean => other?.type === 'abilityActivated' && other.how === 'mana';
    if (event.type === 'manaPaid') steps.push(...run);
    const isStep =
      event.type === 'manaAdded' ||
      isManaAbility(event) ||
      (event.type === 'tapped' && isManaAbility(events[index + 1]));
    // Mana that was made before the spell was begun is an action of its own: the spell's move comes between.
    if (isStep) run.push(event);
    else run = [];
  }
  return steps;
}

function isRoutine({ type, from, to, rule }: WireEvent, next: WireEvent | undefined): boolean {
  if (type === 'stepBegan') return next?.type === 'stepBegan';
  if (type === 'zoneChanged') return to === 'stack' || (from === 'stack' && to === 'graveyard' && rule === '608.2n');
  return ROUTINE_TYPES.has(type);
}

/**
 * The log as a player would tell it: without passes, empty steps, trips to and from the stack, and the tapping of
 * lands. What followed from one of those follows from its cause.
 */
export function withoutRoutine(events: readonly WireEvent[]): WireEvent[] {
  const dropped = new Set(paymentSteps(events));
  const unpassed = events.filter(({ type }) => type !== 'passed');
  const following = new Map(unpassed.map((event, index) => [event, unpassed[index + 1]]));
  const causes = new Map<number | undefined, number | undefined>();
  return events.flatMap((event) => {
    const cause = causes.has(event.cause) ? causes.get(event.cause) : event.cause;
    if (!dropped.has(event) && !isRoutine(event, following.get(event))) return { ...event, cause };
    causes.set(event.seq, cause);
    return [];
  });
}
