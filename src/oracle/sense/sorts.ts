import { isNode, isPattern, listOf, type Node } from './nodes.js';

// Players and objects, each where the other is needed.

type Sort = 'player' | 'object' | 'unknown';
type Sorts = ReadonlyMap<unknown, Sort>;

/** The one sort that all of these are, if there is one. */
const common = (sorts: readonly Sort[]): Sort => (sorts.every((sort) => sort === sorts[0]) && sorts[0]) || 'unknown';

function sortOfFilter(filter: unknown): Sort {
  if (!isNode(filter)) return 'unknown';
  if (filter.kind === 'in') return common(listOf(filter.places).map((it) => (it === 'players' ? 'player' : 'object')));
  const parts = listOf(filter.filters).map(sortOfFilter);
  return filter.kind === 'or' ? common(parts) : (parts.find((sort) => sort !== 'unknown') ?? 'unknown');
}

const TO_PLAYERS = new Set<unknown>(['controller', 'owner', 'defendingPlayer', 'opponents', 'teammates', 'protector']);
const TO_OBJECTS = new Set<unknown>(['attachments', 'blockers', 'blockedAttackers', 'source', 'exiled', 'partner']);

function sortOf(selector: unknown, slots: Sorts): Sort {
  if (!isNode(selector)) return 'unknown';
  switch (selector.kind) {
    case 'you':
      return 'player';
    case 'self':
    case 'top':
    case 'grantor':
      return 'object';
    case 'slot':
      return slots.get(selector.slot) ?? 'unknown';
    case 'all':
    case 'choose':
      return sortOfFilter(selector.filter);
    case 'among':
      return sortOf(selector.of, slots);
    case 'union':
      return common(listOf(selector.of).map((part) => sortOf(part, slots)));
    case 'related':
      return TO_PLAYERS.has(selector.relation) ? 'player' : TO_OBJECTS.has(selector.relation) ? 'object' : 'unknown';
    default:
      return 'unknown';
  }
}

const FINDS_OBJECTS = new Set<unknown>(['move', 'destroy', 'create', 'search', 'dig', 'reveal', 'look', 'copy']);

/** A slot's name may serve several abilities of one paragraph; it then has a sort only if they agree. */
function slotSorts(nodes: readonly Node[]): Sorts {
  const slots = new Map<unknown, Sort>([
    ['event.player', 'player'],
    ['event.source', 'object'],
    ['event.result', 'object'],
  ]);
  const add = (name: unknown, sort: Sort): unknown => slots.set(name, common([sort, slots.get(name) ?? sort]));
  for (const node of nodes) {
    if ('slot' in node && 'min' in node) add(node.slot, sortOfFilter(node.filter));
    else if (node.kind === 'forEach') add(node.slot, sortOf(node.of, slots));
    else if (isPattern(node)) add('event.subject', sortOfFilter(node.subject));
    if (!node.as) continue;
    add(node.as, node.kind === 'note' ? sortOf(node.what, slots) : FINDS_OBJECTS.has(node.kind) ? 'object' : 'unknown');
  }
  return slots;
}

const OBJECT_STATS = new Set<unknown>(['power', 'toughness', 'basePower', 'baseToughness', 'manaValue', 'colors']);
const OBJECT_RELATIONS = new Set<unknown>(['owner', 'host', 'attacked', 'blockers', 'blockedAttackers', 'targets']);

/** For each kind of node, the field that must hold objects. */
const OBJECT_FIELDS: Record<string, string | undefined> = {
  ...Object.fromEntries(
    ['move', 'destroy', 'counter', 'tap', 'untap', 'attach', 'unattach', 'transform', 'copy', 'reveal'].map((kind) => [
      kind,
      'what',
    ]),
  ),
  modify: 'affected',
  damage: 'source',
  fight: 'first',
  tokenCopy: 'of',
};

function faultOf(node: Node, slots: Sorts): string | undefined {
  const is = (field: string | undefined, sort: Sort): boolean => !!field && sortOf(node[field], slots) === sort;
  if ('kind' in node && (is('player', 'object') || is('by', 'object'))) return 'An object would act as a player.';
  if (node.kind === 'stat' && OBJECT_STATS.has(node.stat) && is('of', 'player')) return 'A player has no such number.';
  if (node.kind === 'stat' && node.stat === 'life' && is('of', 'object')) return 'An object has no life total.';
  const needsObject =
    (node.kind === 'related' && OBJECT_RELATIONS.has(node.relation) && is('of', 'player')) ||
    (typeof node.kind === 'string' && is(OBJECT_FIELDS[node.kind], 'player')) ||
    (node.kind === 'addCounters' && String(node.counter).includes('/') && is('on', 'player'));
  if (needsObject) return 'A player would be treated as an object.';
  const isHeldByObject =
    node.kind === 'related' &&
    TO_PLAYERS.has(node.relation) &&
    isNode(node.filter) &&
    sortOf(node.filter.what, slots) === 'object';
  return isHeldByObject ? 'An object would act as a player.' : undefined;
}

export function wrongSort(nodes: readonly Node[]): string | undefined {
  const slots = slotSorts(nodes);
  for (const node of nodes) {
    const fault = faultOf(node, slots);
    if (fault) return fault;
  }
  return undefined;
}
