import type { EventType } from '../../model/event.js';
import { areEqual, isKind, isNode, isPattern, listOf, type Node, nodesOf, partsOf } from './nodes.js';

// References to what is not there, or not there any more.

/** Events that have no such part, so that words which refer to it would find nothing. */
const LACKING: Record<string, readonly EventType[] | undefined> = {
  'event.subject': ['stepBegan', 'turnBegan', 'lifeGained', 'lifeLost', 'cardDrawn', 'manaAdded', 'shuffled'],
  'event.player': ['damageDealt', 'becameBlocked', 'remainedUnblocked'],
  'event.source': ['stepBegan', 'spellCast', 'attacked', 'blocked', 'landPlayed'],
  'event.other': ['stepBegan', 'spellCast', 'zoneChanged', 'damageDealt', 'becameBlocked'],
  'event.result': ['stepBegan', 'spellCast', 'damageDealt', 'attacked', 'blocked'],
};

/** The names that binding gives to targets, results and loops. The engine fills the others. */
const NUMBERED = /^[tre]\d/;

const isRead = ({ kind }: Node): boolean => kind === 'slot' || kind === 'done' || kind === 'doer';

export function unfilledSlot(nodes: readonly Node[]): string | undefined {
  const read = nodes.filter(isRead).map(({ slot }) => String(slot));
  if (read.length === 0) return undefined;
  const events = nodes.filter(isPattern).map(({ type }) => type);
  if (read.some((name) => LACKING[name] && events.every((type) => LACKING[name]?.some((one) => one === type))))
    return 'It refers to a part that its event does not have.';
  const fills = (name: string) => (node: Node) =>
    node.as === name || (!isRead(node) && (node.slot === name || node.found === name || node.excess === name));
  return read.some((name) => NUMBERED.test(name) && !nodes.some(fills(name)))
    ? 'It refers to something that is never done.'
    : undefined;
}

/** A loop must not read what all the rounds of an earlier one did, with nothing to tie that to its own player. */
export function pooledResult(nodes: readonly Node[]): string | undefined {
  const loops = nodes.filter(({ kind }) => kind === 'forEach').map((loop) => ({ loop, inside: nodesOf(loop.effect) }));
  const says = (words: RegExp): boolean => nodes.some(({ text }) => typeof text === 'string' && words.test(text));
  const isShared = ({ kind }: Node): boolean =>
    (kind === 'pay' && says(/the total amount of mana paid this way/)) ||
    (kind === 'chooseWord' && says(/of a type chosen this way/));
  const isPooled = loops.some(({ loop, inside }) => {
    const pooled = loops
      .filter((other) => !other.inside.includes(loop) && other.loop !== loop)
      .flatMap((other) => other.inside.filter((node) => node.as && !inside.includes(node) && !isShared(node)))
      .map(({ as }) => as);
    const isTie = (part: Node): boolean =>
      part.kind === 'related' && nodesOf(part).some(({ slot }) => slot === loop.slot);
    const tied = inside
      .filter((node) => partsOf(node).some(isTie))
      .flatMap(partsOf)
      .flatMap((part): Node[] => (part.kind === 'not' ? partsOf(part.filter) : [part]))
      .map(({ what }) => what);
    const sifted = inside
      .filter((node) => node.kind === 'among' && partsOf(node.filter).some(isTie))
      .map(({ of }) => of);
    return inside.some(
      (node) => node.kind === 'slot' && pooled.includes(node.slot) && !tied.includes(node) && !sifted.includes(node),
    );
  });
  return isPooled ? 'It is not clear whose share of an earlier result is meant.' : undefined;
}

/** What a step needs to find on the battlefield. */
function permanentOf(step: Node): unknown {
  if (step.kind === 'addCounters') return String(step.counter).includes('/') ? step.on : undefined;
  if (step.kind === 'modify') return listOf(step.changes).some((it) => isKind(it, 'boost')) ? step.affected : undefined;
  if (step.kind === 'damage') return step.to;
  if (step.kind === 'fight') return step.first;
  return ['tap', 'untap', 'transform'].includes(String(step.kind)) || step.how === 'sacrifice' ? step.what : undefined;
}

const bringsBack = (node: Node): boolean => node.kind === 'cast' || (isNode(node.to) && node.to.zone === 'battlefield');

/** Whether a step acts on a permanent that an earlier one has taken away. */
function actsOnWhatWasMoved({ effects }: Node): boolean {
  const steps = listOf(effects).filter(isNode);
  return steps.some((step, index) => {
    if (step.kind !== 'move' || bringsBack(step) || step.until) return false;
    const later = nodesOf(steps.slice(index + 1));
    if (later.some((node) => bringsBack(node) || node.kind === 'gain' || node.kind === 'create')) return false;
    const isMoved = (what: unknown): boolean =>
      isKind(what, 'self')
        ? isKind(step.what, 'self')
        : isKind(what, 'slot') && (what.slot === step.as || areEqual(what, step.what));
    return later.map(permanentOf).some(isMoved);
  });
}

/** Whether it puts counters on the permanent whose leaving triggered it, and does not first bring that back. */
const countersOnWhatLeft = (nodes: readonly Node[]): boolean =>
  nodes.some((node) => isPattern(node) && String(node.from) === 'battlefield') &&
  !nodes.some(({ kind }) => kind === 'move' || kind === 'replace' || kind === 'delayed') &&
  nodes.some(({ kind, on }) => kind === 'triggered' && listOf(on).length === 1) &&
  nodes.some(({ kind, on }) => kind === 'addCounters' && isNode(on) && on.slot === 'event.subject');

export const goneObject = (nodes: readonly Node[]): string | undefined =>
  countersOnWhatLeft(nodes) || nodes.some((node) => node.kind === 'sequence' && actsOnWhatWasMoved(node))
    ? 'It would act on something that has left the battlefield.'
    : undefined;

/** Targets are chosen before costs are paid (601.2c, 601.2h). */
export function targetAfterCost(nodes: readonly Node[]): string | undefined {
  const isTooEarly = ({ kind, cost, body }: Node): boolean => {
    if (kind !== 'activated' || !isNode(cost) || !cost.actions || !isNode(body)) return false;
    const paid = nodesOf(cost.actions).flatMap(({ as }) => as ?? []);
    return nodesOf(body.targets).some((node) => node.kind === 'slot' && paid.some((slot) => slot === node.slot));
  };
  return nodes.some(isTooEarly) ? 'Its target depends on how its cost is paid, which is settled later.' : undefined;
}
