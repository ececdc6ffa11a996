import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Phrase } from './phrases.js';

// A copy has the name of its original, so a summary that told of both by name would seem to tell of one.

/** By id, the name on the card of each permanent that has become a copy, or `TOKEN`. */
export type Copies = Map<unknown, string>;

const TOKEN = ' Token';

function asCopy(own: string | undefined, name: string): string {
  if (!own || own === name || name.startsWith('a ')) return name;
  return own !== TOKEN ? `${own} (as ${name})` : name.endsWith(TOKEN) ? name : name + TOKEN;
}

/** Called for each event, once it has been worded. */
export function noteCopy(copies: Copies, { type, object, source, from, how, text }: WireEvent): void {
  if (type === 'zoneChanged') {
    if (how === 'create') copies.set(object, TOKEN);
    else if (from === 'battlefield') copies.delete(object);
  } else if (type === 'replaced' || type === 'effectBegan') {
    const isEntering = type === 'replaced';
    const at = text.indexOf(isEntering ? ' will enter as a copy' : ' becomes a copy of ');
    const id = isEntering ? object : source;
    // The log gives an effect's source, which is the copy unless the text credits another.
    if (at > 0 && !copies.has(id) && (isEntering || !text.includes(', because of '))) copies.set(id, text.slice(0, at));
  }
}

/** Makes a phrase say "Hill Giant Token" or "Clone (as Hill Giant)" where it tells of a copy. */
export function tellApart(copies: Copies, { type, object, source, target, player, to }: WireEvent, told: Phrase): void {
  if (!told.party || told.party === player || to === 'battlefield') return;
  if (type !== 'damageDealt') told.party = asCopy(copies.get(object), told.party);
  else if (!told.lead) told.party = asCopy(copies.get(source), told.party);
  else {
    const at = told.lead.lastIndexOf(' deals ');
    told.lead = asCopy(copies.get(source), told.lead.slice(0, at)) + told.lead.slice(at);
    if (source !== target) told.party = asCopy(copies.get(target), told.party);
  }
}

/** The same for a permanent as it ends up, with its controller if another player has its like. */
export function distinctName(game: Game, permanent: GameObject, isCopy: boolean, among: readonly GameObject[]): string {
  const name = nameOf(game, permanent);
  const { kind, card } = permanent;
  const own = kind === 'token' ? TOKEN : isCopy && !card?.name.includes(name) ? card?.faces[0]?.name : undefined;
  const label = asCopy(own, name);
  if (name.startsWith('a ') || label !== name) return label;
  const controller = controllerOf(game, permanent);
  const isShared = among.some((it) => nameOf(game, it) === name && controllerOf(game, it) !== controller);
  return isShared ? `${controller.id}'s ${name}` : name;
}
