import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Phrase } from './phrases.js';

// A copy has the name of its original, so a summary that told of both by name would seem to tell of one.

/** By id, the name on the card of each permanent that has become a copy, or `TOKEN` or `SPELL`. */
export type Copies = Map<unknown, string>;

const TOKEN = ' Token';
const SPELL = 'the copy of ';

function asCopy(own: string | undefined, name: string): string {
  if (!own || own === SPELL || own === name || name.startsWith('a ')) return name;
  return own !== TOKEN ? `${own} (as ${name})` : name.endsWith(TOKEN) ? name : name + TOKEN;
}

/** Called for each event, once it has been worded. */
export function noteCopy(copies: Copies, { type, object, source, from, how, text }: WireEvent): void {
  if (type === 'zoneChanged') {
    if (how === 'create') copies.set(object, TOKEN);
    else if (from === 'battlefield') copies.delete(object);
  } else if (type === 'copied') copies.set(object, SPELL);
  else if (type === 'replaced' || type === 'effectBegan') {
    const isEntering = type === 'replaced';
    const at = text.indexOf(isEntering ? ' will enter as a copy' : ' becomes a copy of ');
    const id = isEntering ? object : source;
    // The log gives an effect's source, which is the copy unless the text credits another.
    if (at > 0 && !copies.has(id) && (isEntering || !text.includes(', because of '))) copies.set(id, text.slice(0, at));
  }
}

/** Makes a phrase say "Hill Giant Token" or "Clone (as Hill Giant)" where it tells of a copy. */
export function tellApart(
  copies: Copies,
  { type, object, source, target, player, from, to }: WireEvent,
  told: Phrase,
): void {
  if (type === 'countered' || type === 'removedFromStack') {
    if (copies.get(object) === SPELL) told.lead = SPELL + told.lead;
    else if (copies.get(source) === SPELL) told.lead = told.lead.replace(' is countered by ', `$&${SPELL}`);
  }
  if (!told.party || told.party === player || (to === 'battlefield' && from !== 'stack')) return;
  // A copy of a permanent spell becomes a token (608.3f).
  if (to === 'battlefield' && copies.get(object) === SPELL) copies.set(object, TOKEN);
  if (type !== 'damageDealt') told.party = asCopy(copies.get(object), told.party);
  else if (!told.lead) told.party = asCopy(copies.get(source), told.party);
  else {
    const at = told.lead.lastIndexOf(' deals ');
    told.lead = asCopy(copies.get(source), told.lead.slice(0, at)) + told.lead.slice(at);
    if (source !== target) told.party = asCopy(copies.get(target), told.party);
  }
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
