import { parseCardEntry } from '../../catalog/card-entry.js';
import type { Action, GameObject, Options, Player, ResolveRequest, State } from '../../client/index.js';
import { resolveRequestSchema, type WireZoneName } from '../../state/schema/index.js';
import { validate } from '../../state/validate/validate.js';
import { objectsIn } from '../../text/objects.js';

/** The request being built. Its zones keep their shorthand until they are edited. */
export type Draft = Omit<ResolveRequest, 'action'>;
export type Entry = string | GameObject;

export interface Editing {
  draft: Draft;
  onChange(draft: Draft): void;
}

export const EMPTY_DRAFT: Draft = { state: { players: [{ id: 'alice' }, { id: 'bob' }] } };

/** Checks what came from a link or the JSON editor, with the server's own words for what is wrong. */
export function draftOf(body: unknown): Draft {
  const { action, ...draft } = validate(resolveRequestSchema, body);
  return action ? { ...draft, actions: [action, ...(draft.actions ?? [])] } : draft;
}

/** Earlier answers go, since another board raises other questions. */
export function withState(draft: Draft, change: Partial<State>): Draft {
  return { ...draft, state: { ...draft.state, ...change }, choices: undefined };
}

export function withPlayer(draft: Draft, seat: number, change: Partial<Player>): Draft {
  const players = draft.state.players.map((player, at) => (at === seat ? { ...player, ...change } : player));
  return withState(draft, { players });
}

export function withOptions(draft: Draft, change: Options): Draft {
  return { ...draft, options: { ...draft.options, ...change } };
}

export function withAction(draft: Draft, action: Action): Draft {
  return { ...draft, actions: [...(draft.actions ?? []), action] };
}

/** Replaces every string that `names` has, wherever it stands. */
export function renamed<Value>(value: Value, names: ReadonlyMap<string, string>): Value {
  const fixedWords = ['type', 'step', 'key', 'card_faces'];
  return JSON.parse(JSON.stringify(value), (key, item) =>
    fixedWords.includes(key) ? item : (names.get(item) ?? item),
  );
}

/** Names in place of ids wherever a name means one object: they read better, and outlive edits to the board. */
export function withNames(action: Action, state: State): Action {
  const objects = [...objectsIn(state), ...(state.stack ?? [])];
  const isAlone = (card: string): boolean => objects.filter((object) => object.card === card).length === 1;
  const names = objects.flatMap(({ id, card, face, faceDown }): [string, string][] =>
    id && card && !face && !faceDown && isAlone(card) ? [[id, card]] : [],
  );
  return renamed(action, new Map(names));
}

export function entriesOf(player: Player, zone: WireZoneName): Entry[] {
  const entries = player[zone] ?? [];
  return typeof entries === 'number' ? [{ unknown: entries }] : entries;
}

export function asObject(entry: Entry): GameObject {
  if (typeof entry !== 'string') return entry;
  const { name, count } = parseCardEntry(entry, { matches: () => [] });
  return count === 1 ? { card: name } : { card: name, count };
}
