import { isDeepStrictEqual } from 'node:util';
import { readCounted } from '../../src/scenarios/load.js';
import { ZONE_NAMES } from '../../src/state/schema/index.js';

const ABSENT = { mana: '', counters: {}, lost: false, monarch: false, tapped: false, damage: 0 };

const sorted = (value) => (Array.isArray(value) ? value.toSorted() : value);
const nameOf = (object) => object.card ?? object.current?.name ?? object.token ?? 'unknown';

function differ(what, actual, expected) {
  return isDeepStrictEqual(actual, expected)
    ? []
    : [`${what} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`];
}

function fieldMismatches(what, actual, expected) {
  return Object.entries(expected).flatMap(([field, value]) =>
    differ(`${what}: ${field}`, sorted(actual?.[field] ?? ABSENT[field]), sorted(value)),
  );
}

function zoneMismatches(player, zone, expected) {
  const what = `${player.id}: ${zone}`;
  const names = player[zone].flatMap((object) => Array(object.unknown ?? object.count ?? 1).fill(nameOf(object)));
  if (typeof expected === 'number') return differ(what, names.length, expected);
  const wanted = expected.map(readCounted).flatMap(({ count, name }) => Array(count).fill(name));
  return zone === 'library' ? differ(what, names, wanted) : differ(what, sorted(names), sorted(wanted));
}

function playerMismatches(state, id, expected) {
  const player = state.players.find((candidate) => candidate.id === id);
  if (!player) return [`there is no player ${id}`];
  return Object.entries(expected).flatMap(([field, value]) =>
    ZONE_NAMES.includes(field) ? zoneMismatches(player, field, value) : fieldMismatches(id, player, { [field]: value }),
  );
}

function permanentMismatches(state, reference, expected) {
  const named = state.players
    .flatMap((player) => player.battlefield.map((object) => ({ ...object, ...object.current, controller: player.id })))
    .filter(({ id, card, name }) => [id, card, name].includes(reference));
  if (named.length === 0) return [`${reference} is not on the battlefield`];
  return named.flatMap((permanent) => fieldMismatches(reference, permanent, expected));
}

function eventMismatches({ state, events }, { events: inOrder = [], noEvents = [] }) {
  const objects = [...state.players.flatMap((player) => ZONE_NAMES.flatMap((zone) => player[zone])), ...state.stack];
  const names = new Map(objects.filter(({ id }) => id).map((object) => [object.id, nameOf(object)]));
  const has = (fields) => (event) =>
    Object.entries(fields).every(
      ([key, value]) => isDeepStrictEqual(event[key], value) || names.get(event[key]) === value,
    );
  const problems = noEvents
    .filter((fields) => events.some(has(fields)))
    .map((fields) => `an event has ${JSON.stringify(fields)}`);
  let rest = events;
  for (const fields of inOrder) {
    const index = rest.findIndex(has(fields));
    if (index < 0) problems.push(`no event in its place has ${JSON.stringify(fields)}`);
    rest = rest.slice(index + 1);
  }
  return problems;
}

function statusMismatches({ status, decision }, expected) {
  if (expected.status) return differ('status', status, expected.status);
  const isUnexpected = status === 'decision' && !expected.decision && !expected.outcomes;
  return isUnexpected ? [`an unexpected decision: ${decision.prompt}`] : [];
}

/** Each way in which an answer differs from a scenario's `expect`, in words. */
export function mismatches(answer, expected) {
  const { state } = answer;
  return [
    ...statusMismatches(answer, expected),
    ...Object.entries(expected.players ?? {}).flatMap(([id, player]) => playerMismatches(state, id, player)),
    ...Object.entries(expected.permanents ?? {}).flatMap(([name, fields]) => permanentMismatches(state, name, fields)),
    ...(expected.stack === undefined ? [] : differ('the size of the stack', state.stack.length, expected.stack)),
    ...(expected.winners ? fieldMismatches('result', answer.result, { winners: expected.winners }) : []),
    ...fieldMismatches('decision', answer.decision, expected.decision ?? {}),
    ...eventMismatches(answer, expected),
  ];
}

/** Whether the endings and the expectations can be paired off. */
export function pairOff(endings, expectations) {
  const [first, ...rest] = expectations;
  if (!first) return endings.length === 0;
  return endings.some(
    (ending, at) => mismatches(ending, first).length === 0 && pairOff(endings.toSpliced(at, 1), rest),
  );
}
