import type { Game } from '../../engine/game/game.js';
import { entryWith } from '../../engine/game/log.js';
import { capitalised, nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { sameItems } from '../../engine/layers/carriers.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import type { WireEvent } from '../../state/schema/index.js';
import { type Phrase, upTo } from './phrases.js';

// A copy has the name of its original, so a summary that told of both by name would seem to tell of one.

/** A time for which an object was a copy. */
interface Guise {
  from: number;
  to: number;
  /** The name on its card, or `TOKEN` or `SPELL`. */
  own: string;
  /** Of a card: the name that it has as a copy. */
  copied: string | undefined;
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

const COPIED = / a copy of (.+?)(?:, (?:because|except|counting) | until | for as long | and (?:gains|has|gets) |\.$)/s;

const isOfAnother = (text: string, nameEnd: number): boolean =>
  text.includes(', because of ') &&
  ![text.slice(0, nameEnd), 'its own ability'].some((it) => text.endsWith(` of ${it}.`));

export function copiesIn(events: readonly WireEvent[]): Copies {
  const copies: Copies = new Map();
  const begin = (id: unknown, from: number, own: string, copied?: string): void => {
    copies.set(id, (copies.get(id) ?? []).concat({ from, to: Number.POSITIVE_INFINITY, own, copied }));
  };
  for (const { type, seq, object, source, from, how, rule, text } of events) {
    if (type === 'zoneChanged') {
      // A copy of a permanent spell becomes a token (608.3f).
      if (how === 'create' || rule === '608.3f') begin(object, how === 'create' ? seq + 1 : seq, TOKEN);
      else if (from === 'battlefield')
        for (const guise of copies.get(object) ?? []) if (guise.own !== TOKEN) guise.to = Math.min(guise.to, seq);
    } else if (type === 'copied') begin(object, seq + 1, SPELL);
    else if (type === 'replaced' || type === 'effectBegan') {
      const isEntering = type === 'replaced';
      const at = text.indexOf(isEntering ? ' will enter as a copy' : ' becomes a copy of ');
      const id = isEntering ? object : source;
      // The log gives an effect's source, which is the copy unless the text credits another.
      if (at > 0 && !guiseOf(copies, id, seq) && (isEntering || !isOfAnother(text, at)))
        begin(id, seq + 1, text.slice(0, at), COPIED.exec(text)?.[1]);
    }
  }
  return copies;
}

const guiseOf = (copies: Copies, id: unknown, seq: number): string | undefined =>
  copies.get(id)?.findLast(({ from, to }) => from <= seq && seq <= to)?.own;

/** What a table calls the object that the log calls `name` at this entry. */
export function ownNameOf(copies: Copies, id: unknown, seq: number, name: string): string {
  const own = guiseOf(copies, id, seq);
  return !own || own === SPELL || name.startsWith('a ') ? name : own === TOKEN ? asCopy(own, name) : own;
}

/** Whether the one mention of a name in an entry is of the object with this id. */
function isMention(
  { type, object, source, target, text }: WireEvent,
  id: unknown,
  { own, copied = '' }: Guise,
): boolean {
  const words = upTo(text, ': "');
  const at = words.indexOf(copied);
  if (at < 0 || at !== words.lastIndexOf(copied) || words.includes(own) || words.includes(copied + TOKEN)) return false;
  if (type === 'damageDealt') return (at === 0 ? source : target) === id;
  if (words.startsWith("'s ", at + copied.length)) return source === id;
  return object === id || (source === id && (at > 0 || type === 'effectBegan') && type !== 'targeted');
}

const OF_AN_ABILITY: ReadonlySet<string> = new Set(['abilityActivated', 'triggered', 'resolved']);

/** The words up to the end of the name of an entry's source, and those after it. */
function sourceMention({ type, rule }: WireEvent): RegExp | undefined {
  if (OF_AN_ABILITY.has(type)) return /^([^"]*?)(?: Token)?('s (?:[a-z ]+ )?ability)/;
  if (type === 'damagePrevented') return /^(.* damage from .+?)(?: Token)?( to .* prevented)/;
  return rule === '702.15b' ? /^(.+?)(?: Token)?( has lifelink)/ : undefined;
}

/** The log with each card that is a copy going by the name that is printed on it, as it does at a table. */
export function withOwnNames(copies: Copies, events: readonly WireEvent[]): readonly WireEvent[] {
  if (copies.size === 0) return events;
  return events.map((event) => {
    const mention = guiseOf(copies, event.source, event.seq) === TOKEN && sourceMention(event);
    if (mention) return entryWith(event, { text: event.text.replace(mention, `$1${TOKEN}$2`) });
    if (event.type === 'targeted' && guiseOf(copies, event.source, event.seq) === SPELL)
      return entryWith(event, { text: capitalised(SPELL) + event.text });
    for (const id of [event.object, event.source, event.target]) {
      const guise = copies.get(id)?.findLast(({ from, copied }) => copied && from <= event.seq);
      if (guise?.copied && isMention(event, id, guise))
        return entryWith(event, { text: event.text.replace(guise.copied, () => guise.own) });
    }
    return event;
  });
}

/** A remark names a copy as the entries of its scene now do, if none of them names the original. */
export function withOwnName(copies: Copies, scene: readonly WireEvent[], text: string): string {
  let told = text;
  for (const [id, guises] of copies) {
    const guise = guises.findLast(({ from, copied }) => copied && scene.every(({ seq }) => seq >= from));
    const { copied, own } = guise ?? {};
    if (!copied || !own || told.includes(own) || /\bcop(?:y|ied)\b/.test(told)) continue;
    const isThere = scene.some(({ object, source, target }) => object === id || source === id || target === id);
    if (isThere && !scene.some((it) => upTo(it.text, ': "').includes(copied)))
      told = told.replaceAll(copied, () => own);
  }
  return told;
}

/** Makes a phrase say "Hill Giant Token" or "Clone (as Hill Giant)" where it tells of a copy. */
export function tellApart(copies: Copies, { seq, type }: WireEvent, told: Phrase): void {
  if (type === 'spellCast' || type === 'replaced') return;
  if (told.doer) told.doer = asCopy(guiseOf(copies, told.doerId, seq), told.doer);
  if (told.party && told.party !== 'itself') told.party = asCopy(guiseOf(copies, told.partyId, seq), told.party);
}

/** Whether two permanents have one name and look alike, so that one description does for both. */
export function isTwin(game: Game, one: GameObject, other: GameObject): boolean {
  const [first, second] = [current(game, one), current(game, other)];
  return (
    first.name === second.name &&
    one.damage === other.damage &&
    first.power === second.power &&
    first.toughness === second.toughness &&
    first.abilities.length === second.abilities.length &&
    sameItems(first.keywords, second.keywords) &&
    sameItems(first.types, second.types) &&
    sameItems(first.subtypes, second.subtypes) &&
    sameItems(first.colors, second.colors)
  );
}

const hasLostNamesake = ({ run }: Game, { id }: GameObject, name: string): boolean =>
  run.log.some(
    ({ from, object, text }) => from === 'battlefield' && object !== id && text.replace(/ by .*/, '').includes(name),
  );

const hasLostTwinToken = ({ run }: Game, name: string): boolean =>
  run.log.some(({ type, text }) => type === 'ceasedToExist' && text.startsWith(`The token ${name} ceases`));

/** The same for a permanent as it ends up, with a word on which is meant if it has namesakes. */
export function distinctName(game: Game, permanent: GameObject): string {
  const name = nameOf(game, permanent);
  const { kind, card, face } = permanent;
  const own =
    kind === 'token'
      ? TOKEN
      : !card?.name.includes(name) && !permanent.merged
        ? card?.faces[face ?? 0]?.name
        : undefined;
  const label = asCopy(own, name);
  if (name.startsWith('a ') || (label !== name && kind !== 'token')) return label;
  const namesakes = game.battlefield.filter((it) => it !== permanent && current(game, it).name === name);
  if (label !== name) return namesakes.length === 0 && hasLostTwinToken(game, name) ? `the remaining ${label}` : label;
  if (namesakes.length === 0)
    return kind === 'card' && hasLostNamesake(game, permanent, name) ? `the remaining ${name}` : name;
  if (namesakes.every((it) => isTwin(game, it, permanent)))
    return kind === 'token' && hasLostNamesake(game, permanent, name) ? `each remaining ${name}` : `each ${name}`;
  const controller = controllerOf(game, permanent);
  return namesakes.every((it) => controllerOf(game, it) === controller) ? `one ${name}` : `${controller.id}'s ${name}`;
}
