import type { Ability } from '../model/ability.js';
import type { EventType } from '../model/event.js';
import { someNode } from '../model/walk.js';

// A last guard against a misreading: whatever the grammar built, it must make sense.

type Node = Readonly<Record<string, unknown>>;
type Sort = 'player' | 'object' | 'unknown';

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

function nodesOf(root: unknown): Node[] {
  const nodes: Node[] = [];
  someNode(root, (node) => isNode(node) && nodes.push(node) < 0);
  return nodes;
}

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** The one sort that all of these are, if there is one. */
const common = (sorts: readonly Sort[]): Sort => (sorts.every((sort) => sort === sorts[0]) && sorts[0]) || 'unknown';

function sortOfFilter(filter: unknown): Sort {
  if (!isNode(filter)) return 'unknown';
  if (filter.kind === 'in') return common(listOf(filter.places).map((it) => (it === 'players' ? 'player' : 'object')));
  const parts = listOf(filter.filters).map(sortOfFilter);
  return filter.kind === 'or' ? common(parts) : (parts.find((sort) => sort !== 'unknown') ?? 'unknown');
}

const PLAYER_RELATIONS = new Set<unknown>(['controller', 'owner', 'defendingPlayer', 'opponents', 'teammates']);

function sortOf(selector: unknown, slots: ReadonlyMap<unknown, Sort>): Sort {
  if (!isNode(selector)) return 'unknown';
  switch (selector.kind) {
    case 'you':
      return 'player';
    case 'self':
    case 'top':
      return 'object';
    case 'slot':
      return slots.get(selector.slot) ?? 'unknown';
    case 'all':
    case 'choose':
      return sortOfFilter(selector.filter);
    case 'related':
      return PLAYER_RELATIONS.has(selector.relation) ? 'player' : 'unknown';
    default:
      return 'unknown';
  }
}

/** Events that have no such part, so that words which refer to it would find nothing. */
const LACKING: Record<string, readonly EventType[]> = {
  'event.subject': ['stepBegan', 'turnBegan', 'lifeGained', 'lifeLost', 'cardDrawn', 'manaAdded', 'shuffled'],
  'event.player': ['damageDealt', 'becameBlocked', 'remainedUnblocked'],
  'event.source': ['stepBegan', 'spellCast', 'attacked', 'blocked', 'landPlayed'],
  'event.other': ['stepBegan', 'spellCast', 'zoneChanged', 'damageDealt', 'becameBlocked'],
  'event.result': ['stepBegan', 'spellCast', 'damageDealt', 'attacked', 'blocked'],
};

function slotSorts(nodes: readonly Node[]): Map<unknown, Sort> {
  const slots = new Map<unknown, Sort>([['event.player', 'player']]);
  const add = (name: unknown, sort: Sort): unknown => slots.set(name, common([sort, slots.get(name) ?? sort]));
  for (const node of nodes) {
    if ('slot' in node && 'min' in node) add(node.slot, sortOfFilter(node.filter));
    else if (node.kind === 'forEach') add(node.slot, sortOf(node.of, slots));
    else if (typeof node.type === 'string' && !('kind' in node)) add('event.subject', sortOfFilter(node.subject));
  }
  return slots;
}

const OBJECT_STATS = new Set<unknown>(['power', 'toughness', 'manaValue', 'colors']);
const OBJECT_VERBS = new Set<unknown>(['move', 'destroy', 'counter', 'tap', 'untap', 'attach', 'transform', 'copy']);

/** Whether one of a zone change's possible subjects is not where the change starts. */
function isFromElsewhere({ from, subject }: Node): boolean {
  const strays = (filter: unknown): boolean =>
    isNode(filter) &&
    (filter.kind === 'in'
      ? !listOf(filter.places).some((place) => listOf(from).includes(place))
      : listOf(filter.filters).some(strays));
  return from !== undefined && strays(subject);
}

const partsOf = (filter: unknown): Node[] =>
  isNode(filter) && filter.kind === 'and' ? listOf(filter.filters).filter(isNode) : [];

const isOnlyIn = (filter: unknown, place: string): boolean =>
  partsOf(filter).some(({ kind, places }) => kind === 'in' && String(places) === place);

const leavesOneOut = (filter: unknown): boolean =>
  partsOf(filter).some((part) => part.kind === 'not' && isNode(part.filter) && part.filter.kind === 'is');

/** Whether it puts counters on the permanent whose leaving triggered it, and does not first bring that back. */
function countersOnWhatLeft(nodes: readonly Node[]): boolean {
  const events = nodes.filter((node) => typeof node.type === 'string' && !('kind' in node));
  return (
    events.some(({ from }) => String(from) === 'battlefield') &&
    !nodes.some(({ kind }) => kind === 'move' || kind === 'replace' || kind === 'delayed') &&
    nodes.some(({ kind, on }) => kind === 'triggered' && listOf(on).length === 1) &&
    nodes.some(({ kind, on }) => kind === 'addCounters' && isNode(on) && on.slot === 'event.subject')
  );
}

function faultOfNode(node: Node, slots: ReadonlyMap<unknown, Sort>): string | undefined {
  const is = (field: string, sort: Sort): boolean => sortOf(node[field], slots) === sort;
  if ('kind' in node && (is('player', 'object') || is('by', 'object'))) return 'An object would act as a player.';
  if (node.kind === 'stat' && OBJECT_STATS.has(node.stat) && is('of', 'player')) return 'A player has no such number.';
  if (node.kind === 'stat' && node.stat === 'life' && is('of', 'object')) return 'An object has no life total.';
  if (node.kind === 'related' && node.relation === 'owner' && is('of', 'player')) return 'A player has no owner.';
  const onPlayer =
    (OBJECT_VERBS.has(node.kind) && is('what', 'player')) ||
    (node.kind === 'modify' && is('affected', 'player')) ||
    (node.kind === 'damage' && is('source', 'player'));
  if (onPlayer) return 'A player would be treated as an object.';
  if (isNode(node.event) && 'period' in node && node.event.type === 'damageDealt' && node.event.amount) {
    return 'Damage dealt over a turn is not added up first.';
  }
  if ('plays' in node && nodesOf(node.spell).some((part) => isNode(part.stat) && 'counters' in part.stat && !part.of)) {
    return 'A spell has none of the counters that its card had.';
  }
  if (node.type === 'zoneChanged' && isFromElsewhere(node)) return 'It would have to be in two zones at once.';
  if (
    node.kind === 'move' &&
    node.how === 'discard' &&
    isNode(node.what) &&
    isOnlyIn(node.what.filter, 'battlefield')
  ) {
    return 'A permanent cannot be discarded.';
  }
  if (node.kind === 'of' && node.set === 'name' && isNode(node.what) && leavesOneOut(node.what.filter)) {
    return 'It is not clear what “another” with the same name leaves out.';
  }
  const changes = node.kind === 'modify' ? listOf(node.changes).filter(isNode) : [];
  if (changes.some(({ others }) => others) && !changes.some(({ kind }) => kind === 'gain')) {
    return 'It would lose “other” abilities where it is given none.';
  }
  const twice =
    (node.kind === 'fight' && [node.first, node.second]) ||
    (node.kind === 'attach' && [node.what, node.to]) ||
    (node.kind === 'moveCounters' && [node.from, node.to]);
  if (!twice || !isNode(twice[0]) || twice[0].kind === 'choose') return undefined;
  return JSON.stringify(twice[0]) === JSON.stringify(twice[1]) ? 'Two nouns would mean the same thing.' : undefined;
}

/** Whether a loop reads what all the rounds of an earlier one did, with nothing to tie it to its own player. */
function readsPooledResults(nodes: readonly Node[]): boolean {
  const loops = nodes.filter(({ kind }) => kind === 'forEach').map((loop) => ({ loop, inside: nodesOf(loop.effect) }));
  return loops.some(({ loop, inside }) => {
    const pooled = loops
      .filter((other) => !other.inside.includes(loop) && other.loop !== loop)
      .flatMap((other) => other.inside.filter((node) => node.as && !inside.includes(node)).map(({ as }) => as));
    const isTie = (part: Node): boolean =>
      part.kind === 'related' && nodesOf(part).some(({ slot }) => slot === loop.slot);
    const tied = inside
      .filter((node) => partsOf(node).some(isTie))
      .flatMap(partsOf)
      .map((part) => (part.kind === 'not' && isNode(part.filter) ? part.filter.what : part.what));
    return inside.some((node) => node.kind === 'slot' && pooled.includes(node.slot) && !tied.includes(node));
  });
}

/** Why a paragraph's abilities make no sense, if they make none. */
export function nonsenseIn(abilities: readonly Ability[]): string | undefined {
  const nodes = nodesOf(abilities);
  if (countersOnWhatLeft(nodes)) return 'It would put counters on something that has left the battlefield.';
  if (readsPooledResults(nodes)) return 'It is not clear whose share of an earlier result is meant.';
  const slots = slotSorts(nodes);
  const events = nodes.flatMap((node) => (typeof node.type === 'string' && !('kind' in node) ? [node.type] : []));
  for (const node of nodes) {
    const lacking = node.kind === 'slot' && typeof node.slot === 'string' ? LACKING[node.slot] : undefined;
    if (lacking && events.every((type) => lacking.some((one) => one === type))) {
      return 'It refers to a part that its event does not have.';
    }
    const fault = faultOfNode(node, slots);
    if (fault) return fault;
  }
  return undefined;
}
