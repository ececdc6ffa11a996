import type { Ability } from '../../model/ability.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import { current } from '../layers/index.js';
import type { Game, Player } from './game.js';
import type { Entity, GameObject, Grant } from './object.js';

/** What the log and the questions call it. */
export function nameOf(game: Game, entity: Entity): string {
  if (entity.is === 'player') return entity.id;
  if (entity.kind === 'unknown') return 'an unknown card';
  if (entity.kind === 'ability') {
    const source = entity.item?.frame.source;
    if (source && source === game.run.whatIf && !entity.item?.frame.ability) return nameOf(game, source);
    return source && source !== entity ? `${possessive(game, source)} ability` : 'the effect';
  }
  const { name, types, subtypes } = current(game, entity);
  if (name) return name;
  if (entity.kind === 'emblem') return 'an emblem';
  if (subtypes.includes('Room')) return 'a locked Room';
  const noun =
    entity.zone === 'battlefield'
      ? (types.at(-1)?.toLowerCase() ?? 'permanent')
      : entity.zone === 'stack'
        ? 'spell'
        : 'card';
  return `a ${entity.faceDown ? 'face-down' : 'nameless'} ${noun}`;
}

/** What stands in as the source of an ability that the rules give to a player (702.179d, 728.1). */
const OF_A_PLAYER: ReadonlySet<string> = new Set(['Speed', 'Radiation']);

/** The words before "ability": "Kitchen Finks's", "alice's speed". */
function possessive(game: Game, source: Entity): string {
  const name = nameOf(game, source);
  const isPlayers = source.is === 'object' && source.kind === 'emblem' && OF_A_PLAYER.has(name);
  return isPlayers ? `${source.owner.id}'s ${name.toLowerCase()}` : `${name}'s`;
}

/** The name of a face-down card in exile, for a player who may look at it (406.3). */
export const nameSeen = (entity: Entity, player: Player | null | undefined): string | undefined =>
  entity.is === 'object' && entity.faceDown && player && entity.seenBy?.includes(player)
    ? entity.card?.name
    : undefined;

/** "A", "A and B", "A, B and C". */
export function listWords(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? (words[0] ?? '') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

const A_COPY = /^a copy of /;
const LISTED_NAMES = 8;
const BASIC_LAND = 'basic land';
const HAS_PLURAL = / Token$|^basic land$|^[Aa]n? (?:face-down|nameless|unknown) /;

export function listNames(game: Game, entities: readonly Entity[]): string {
  return listCounted(entities.map((entity) => nameOf(game, entity)));
}

function several(name: string, count: number): string {
  if (A_COPY.test(name)) return name.replace(A_COPY, `${count} copies of `);
  return HAS_PLURAL.test(name) ? `${count} ${name.replace(/^an? /i, '')}s` : `${name} ×${count}`;
}

/** "Hill Giant, 2 Soldier Tokens and Forest ×3". Basic lands of many kinds are only counted. */
export function listCounted(names: readonly string[]): string {
  if (names.length === 1) return names[0] ?? '';
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const basics = counts.size > 2 ? [...counts].filter(([name]) => BASIC_LAND_TYPES.has(name)) : [];
  for (const [name, count] of basics.length > 3 ? basics : []) {
    counts.delete(name);
    counts.set(BASIC_LAND, (counts.get(BASIC_LAND) ?? 0) + count);
  }
  const listed = [...counts].slice(0, LISTED_NAMES);
  const words = listed.map(([name, count]) => (count === 1 ? name : several(name, count)));
  const more = listed.reduce((left, [, count]) => left - count, names.length);
  if (more > 0) words.push(`${more} more`);
  // Commas would not show where a name such as "Kira, Great Glass-Spinner" ends.
  const isAmbiguous = words.length > 2 && words.some((word) => word.includes(', '));
  return isAmbiguous ? `${words.slice(0, -1).join('; ')}; and ${words.at(-1)}` : listWords(words);
}

/** Words to follow a verb: nothing, " twice", " 3 times". */
export const often = (times: number): string => (times === 1 ? '' : times === 2 ? ' twice' : ` ${times} times`);

export const plural = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** "no counters", "a counter", "2 counters". */
export const counted = (amount: number, noun: string): string =>
  amount === 1 ? `${/^(?:[aeio]|u(?!ni)|ho(?:u|no)r)/.test(noun) ? 'an' : 'a'} ${noun}` : `${amount || 'no'} ${noun}s`;

/** "Kitchen Finks's persist ability". */
export const abilityName = (game: Game, source: Entity, { keyword }: Ability): string =>
  `${possessive(game, source)} ${keyword && !keyword.startsWith('to ') && !keyword.endsWith('!') ? `${keyword} ` : ''}ability`;

/** "on the battlefield", "in a graveyard". */
export function placeWords(zone: Zone): string {
  if (zone === 'battlefield' || zone === 'stack') return `on the ${zone}`;
  if (zone === 'outside') return 'outside the game';
  return zone === 'exile' ? 'in exile' : zone === 'command' ? 'in the command zone' : `in a ${zone}`;
}

/** Rules text as a quotation. What it quotes in turn goes in single quotes. */
export const inQuotes = (text: string): string => `"${text.replaceAll('"', "'")}"`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function whereaboutsOf({ zone, owner, kind }: GameObject, controller: Player): string {
  if (zone === 'stack') return `${controller.id}'s${kind === 'ability' ? '' : kind === 'copy' ? ' copy' : ' spell'}`;
  const isShared = zone === 'exile' || zone === 'command' || zone === 'outside';
  return isShared ? `${owner.id}'s, ${placeWords(zone)}` : `in ${owner.id}'s ${zone}`;
}

/** A name with what tells it from its namesakes. */
export function labelOf(game: Game, entity: Entity): string {
  if (entity.is === 'player') return entity.id;
  const { power, toughness, controller, types } = current(game, entity);
  const onBattlefield = entity.zone === 'battlefield';
  const notes = [
    onBattlefield ? `${controller.id}'s` : whereaboutsOf(entity, controller),
    onBattlefield && types.includes('Creature') ? `${power}/${toughness}` : '',
    entity.tapped ? 'tapped' : '',
    entity.damage ? `${entity.damage} damage` : '',
    ...[...entity.counters].map(([kind, amount]) => plural(amount, `${kind} counter`)),
  ];
  return `${nameOf(game, entity)} (${notes.filter(Boolean).join(', ')})`;
}

/** An ability's text. In one that another card gives in quotation marks, a name is that card's (201.5a). */
export function speltAbility(game: Game, { text }: Ability, holder: GameObject, grant: Grant | undefined): string {
  const isQuoted = grant && text.includes('~') && grant.frame.ability?.text.includes(withoutStop(text));
  return spelt(game, text, isQuoted ? grant.frame.source : holder);
}

/**
 * For the log, where a keyword tells an ability from another of its source that is on the stack too. An option's label
 * has the plain name, as programs send labels back.
 */
export function nameInLog(game: Game, entity: Entity): string {
  const { source, ability } = (entity.is === 'object' && entity.kind === 'ability' && entity.item?.frame) || {};
  if (!source || !ability?.keyword) return nameOf(game, entity);
  const isRival = ({ kind, item }: GameObject): boolean =>
    kind === 'ability' && item?.frame.source.card === source.card && item?.frame.ability?.keyword !== ability.keyword;
  return game.stack.some(isRival) ? abilityName(game, source, ability) : nameOf(game, entity);
}

/** Compiled rules text has `~` where its card names itself (201.5). This is the text as that object's own. */
export function spelt(game: Game, text: string | undefined, source: Entity): string {
  return text?.includes('~') ? text.replaceAll('~', () => nameOf(game, source)) : (text ?? '');
}

/** Whether the name in a token's ability is that of what made the token (201.5a). */
export const namesItsCreator = perNode((ability: Ability) =>
  someNode(ability, (node) => 'kind' in node && node.kind === 'grantor'),
);

/** A sentence that is to be a part of another. */
export const withoutStop = (text: string): string => text.replace(/\.$/, '');

/** An object's rules text, quoted within a sentence. */
export const quotation = (game: Game, text: string | undefined, source: Entity): string =>
  inQuotes(withoutStop(spelt(game, text, source)));
