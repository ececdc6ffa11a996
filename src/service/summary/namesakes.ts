import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Phrase } from './phrases.js';

// A copy has the name of its original, so a summary that told of both by name would seem to tell of one.

/** A time for which an object was a copy. */
interface Guise {
  from: number;
  to: number;
  /** The name on its card, or `TOKEN` or `SPELL`. */
  own: string;
}

/** By id. */
export type Copies = Map<unknown, Guise[]>;

const TOKEN = ' Token';
export const SPELL = 'the copy of ';

function asCopy(own: string | undefined, name: string): string {
  if (!own || own === name || name.startsWith('a ') || name.startsWith(SPELL)) return name;
  if (own === SPELL) return SPELL + name;
  return own !== TOKEN ? `${own} (as ${name})` : name.endsWith(TOKEN) ? name : name + TOKEN;
}

export function copiesIn(events: readonly WireEvent[]): Copies {
  const copies: Copies = new Map();
  const begin = (id: unknown, from: number, own: string): void => {
    copies.set(id, (copies.get(id) ?? []).concat({ from, to: Number.POSITIVE_INFINITY, own }));
  };
  for (const { type, seq, object, source, from, how, rule, text } of events) {
    if (type === 'zoneChanged') {
      // A copy of a permanent spell becomes a token (608.3f).
      if (how === 'create' || rule === '608.3f') begin(object, how === 'create' ? seq + 1 : seq, TOKEN);
      else if (from === 'battlefield') for (const guise of copies.get(object) ?? []) guise.to = Math.min(guise.to, seq);
    } else if (type === 'copied') begin(object, seq + 1, SPELL);
    else if (type === 'replaced' || type === 'effectBegan') {
      const isEntering = type === 'replaced';
      const at = text.indexOf(isEntering ? ' will enter as a copy' : ' becomes a copy of ');
      const id = isEntering ? object : source;
      // The log gives an effect's source, which is the copy unless the text credits another.
      if (at > 0 && !guiseOf(copies, id, seq) && (isEntering || !text.includes(', because of ')))
        begin(id, seq + 1, text.slice(0, at));
    }
  }
  return copies;
}

const guiseOf = (copies: Copies, id: unknown, seq: number): string | undefined =>
  copies.get(id)?.findLast(({ from, to }) => from <= seq && seq <= to)?.own;

/** Makes a phrase say "Hill Giant Token" or "Clone (as Hill Giant)" where it tells of a copy. */
export function tellApart(copies: Copies, { seq, type }: WireEvent, told: Phrase): void {
  if (type === 'spellCast' || type === 'replaced') return;
  if (told.doer) told.doer = asCopy(guiseOf(copies, told.doerId, seq), told.doer);
  if (told.party && told.party !== 'itself') told.party = asCopy(guiseOf(copies, told.partyId, seq), told.party);
}

const isSame = (one: readonly string[], other: readonly string[]): boolean =>
  one === other || (one.length === other.length && one.every((word, at) => word === other[at]));

/** Whether two permanents have one name and look alike, so that one description does for both. */
export function isTwin(game: Game, one: GameObject, other: GameObject): boolean {
  const [first, second] = [current(game, one), current(game, other)];
  return (
    first.name === second.name &&
    one.damage === other.damage &&
    first.power === second.power &&
    first.toughness === second.toughness &&
    first.abilities.length === second.abilities.length &&
    isSame(first.keywords, second.keywords) &&
    isSame(first.types, second.types) &&
    isSame(first.subtypes, second.subtypes) &&
    isSame(first.colors, second.colors)
  );
}

const hasLostNamesake = ({ run }: Game, { id }: GameObject, name: string): boolean =>
  run.log.some(
    ({ from, object, text }) => from === 'battlefield' && object !== id && text.replace(/ by .*/, '').includes(name),
  );

/** The same for a permanent as it ends up, with a word on which is meant if it has namesakes. */
export function distinctName(game: Game, permanent: GameObject, isCopy: boolean): string {
  const name = nameOf(game, permanent);
  const { kind, card, face } = permanent;
  const own =
    kind === 'token' ? TOKEN : isCopy && !card?.name.includes(name) ? card?.faces[face ?? 0]?.name : undefined;
  const label = asCopy(own, name);
  if (name.startsWith('a ') || label !== name) return label;
  const namesakes = game.battlefield.filter((it) => it !== permanent && current(game, it).name === name);
  if (namesakes.length === 0)
    return kind === 'card' && hasLostNamesake(game, permanent, name) ? `the remaining ${name}` : name;
  if (namesakes.every((it) => isTwin(game, it, permanent))) return `each ${name}`;
  const controller = controllerOf(game, permanent);
  return namesakes.every((it) => controllerOf(game, it) === controller) ? `one ${name}` : `${controller.id}'s ${name}`;
}
