import { areEqual, isKind, isNode, leftOutBy, listOf, type Node, nodesOf, partsOf } from './nodes.js';

// Single nodes that could never match or never do anything.

/** Whether one of a zone change's possible subjects is not where the change starts. */
function isFromElsewhere({ type, from, subject }: Node): boolean {
  const strays = (filter: unknown): boolean =>
    isNode(filter) &&
    (filter.kind === 'in'
      ? !listOf(filter.places).some((place) => listOf(from).includes(place))
      : listOf(filter.filters).some(strays));
  return type === 'zoneChanged' && from !== undefined && strays(subject);
}

const OF_PERMANENTS = new Set<unknown>(['tapped', 'attacking', 'blocking', 'blocked', 'unblocked']);

/** The only places where a part of a filter can hold, if it cannot hold everywhere. */
function placesFor(part: Node): readonly unknown[] | undefined {
  if (part.kind === 'in') return listOf(part.places);
  if (part.kind === 'status' && part.status === 'spell') return ['stack'];
  return part.kind === 'status' && OF_PERMANENTS.has(part.status) ? ['battlefield'] : undefined;
}

function isNowhere(filter: Node): boolean {
  const [first, ...others] = partsOf(filter)
    .map(placesFor)
    .filter((places) => places !== undefined);
  return first !== undefined && !first.some((place) => others.every((places) => places.includes(place)));
}

/** "It is other than itself". */
function leavesItselfOut(node: Node): boolean {
  const tested =
    node.kind === 'matches' ? [node.what] : node.kind === 'and' ? partsOf(node).map(({ what }) => what) : [];
  const leftOut = partsOf(node.kind === 'and' ? node : node.filter).map(leftOutBy);
  return leftOut.some((one) => one !== undefined && tested.some((what) => areEqual(what, one)));
}

function isOneThingTwice(node: Node): boolean {
  if (node.kind === 'replace')
    return nodesOf(node.effect).some(
      ({ kind, to }) => kind === 'redirect' && isNode(to) && to.slot === 'event.subject',
    );
  const twice =
    (node.kind === 'fight' && [node.first, node.second]) ||
    (node.kind === 'attach' && [node.what, node.to]) ||
    (node.kind === 'moveCounters' && [node.from, node.to]);
  return twice && isNode(twice[0]) && twice[0].kind !== 'choose' && areEqual(twice[0], twice[1]);
}

const filterOf = ({ what }: Node): unknown => (isNode(what) ? what.filter : undefined);

const FAULTS: [string, (node: Node) => boolean][] = [
  [
    'It would have to be in two zones at once.',
    (node) => isFromElsewhere(node) || (node.kind === 'and' && isNowhere(node)),
  ],
  [
    'It would have to be other than itself.',
    (node) => (node.kind === 'matches' || node.kind === 'and') && leavesItselfOut(node),
  ],
  ['Two nouns would mean the same thing.', isOneThingTwice],
  [
    'Damage dealt over a turn is not added up first.',
    (node) => isNode(node.event) && 'period' in node && node.event.type === 'damageDealt' && !!node.event.amount,
  ],
  [
    'A spell has none of the counters that its card had.',
    (node) => 'plays' in node && nodesOf(node.spell).some(({ stat, of }) => isNode(stat) && 'counters' in stat && !of),
  ],
  [
    'A permanent cannot be discarded.',
    (node) => node.how === 'discard' && partsOf(filterOf(node)).some(({ places }) => String(places) === 'battlefield'),
  ],
  [
    'It is not clear what “another” with the same name leaves out.',
    (node) =>
      node.kind === 'of' &&
      node.set === 'name' &&
      isKind(filterOf(node), 'and') &&
      partsOf(filterOf(node)).some(leftOutBy),
  ],
  [
    'A spell would pay for itself with itself.',
    ({ kind, of, cost }) =>
      kind === 'additionalCost' &&
      isKind(of, 'is') &&
      nodesOf(cost).some((part) => part.kind === 'move' && isKind(part.what, 'self')),
  ],
  [
    'It would lose “other” abilities where it is given none.',
    ({ kind, changes }) =>
      kind === 'modify' &&
      listOf(changes).some((it) => isNode(it) && it.others) &&
      !listOf(changes).some((it) => isKind(it, 'gain')),
  ],
];

export function impossibleNode(nodes: readonly Node[]): string | undefined {
  return FAULTS.find(([, isFaulty]) => nodes.some(isFaulty))?.[0];
}
