import type { TargetSpec } from '../../model/ability.js';
import { PERMANENT_TYPES } from '../../model/card-types.js';
import type { EventPattern, Role } from '../../model/event.js';
import type { Comparison, Filter, Relation, Status } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { statWords } from '../game/blame.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { counted, inQuotes, listNames, listWords, nameOf, placeWords, spelt } from '../game/names.js';
import { type Entity, type GameObject, isObject, isPlayer } from '../game/object.js';
import { withArticle, wordsInPlain } from '../game/plain-words.js';
import { findReferenced } from '../game/references.js';
import { current } from '../layers/index.js';
import { amountOf, statOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { relativesOf, targetsOf } from '../query/relations.js';
import { placesOf } from '../query/select.js';
import { keywordAbilities } from '../query/traits.js';
import { wordsOf } from '../query/words.js';

// Why an object does not fit the words of a target.

const STATUSES = new Map<Status, string>([
  ...(['tapped', 'attacking', 'blocking', 'blocked', 'unblocked'] as const).map((it) => [it, it] as const),
  ['token', 'a token'],
  ['faceDown', 'face down'],
  ['commander', 'a commander'],
  ['card', 'a card'],
  ['spell', 'a spell'],
  ['goaded', 'goaded'],
  ['transformed', 'transformed'],
  ['doubleFaced', 'double-faced'],
  ['alone', 'attacking or blocking alone'],
  ['activatedAbility', 'an activated ability'],
  ['triggeredAbility', 'a triggered ability'],
]);

/** How an object stands to its relatives, in words that follow "it is". */
const RELATIONS = new Map<Relation, string>([
  ['blockedAttackers', 'blocking'],
  ['blockers', 'blocked by'],
  ['attacked', 'attacking'],
  ['host', 'attached to'],
  ['attachments', 'enchanted or equipped by'],
  ['partner', 'paired with'],
]);

/** What the filter asks for, in words that follow "it is". */
function qualityOf(game: Game, filter: Filter, frame: Frame): string | undefined {
  if (filter.kind === 'status') return STATUSES.get(filter.status);
  if (filter.kind === 'or') {
    const parts = filter.filters.map((part) => qualityOf(game, part, frame));
    return parts.every((part) => part !== undefined) ? listWords(parts, 'or') : undefined;
  }
  if (filter.kind !== 'has' || filter.quality === 'keyword' || filter.quality === 'name') return undefined;
  const { quality } = filter;
  if (quality === 'type' && String(filter.words) === String(PERMANENT_TYPES)) return 'of a permanent type';
  const words = wordsOf(game, filter.words, frame).map((word) => {
    if (quality === 'color') return wordsInPlain([word]);
    return quality === 'supertype' ? word.toLowerCase() : withArticle(quality === 'type' ? word.toLowerCase() : word);
  });
  return listWords(words, 'or') || undefined;
}

/** What a filter asks it to have done, in words that follow "it has". */
function deedOf({ type, how, from, to, source }: EventPattern, role: Role): string | undefined {
  if (type === 'attacked' || type === 'blocked') return role === 'subject' ? type : undefined;
  if (type === 'damageDealt' && role === 'subject' && !source) return 'been dealt damage';
  if (how === 'draw' || type === 'cardDrawn') return 'been drawn';
  return role === 'result' && !from && !how && String(to) === 'battlefield' ? 'entered' : undefined;
}

const BOUNDS = new Map([
  ['<', 'less than '],
  ['<=', 'at most '],
  ['=', ''],
  ['>=', 'at least '],
  ['>', 'more than '],
]);

/** The number that a text compares with, if it does not print it. */
function limitOf(game: Game, { op, to }: Comparison, frame: Frame): string {
  if (typeof to === 'number' || !BOUNDS.has(op)) return '';
  const limit = amountOf(game, to, frame);
  return to.kind === 'x' ? ` and X is ${limit}` : ` and would have to be ${BOUNDS.get(op)}${limit}`;
}

const asksOfTargets = (filter: Filter): boolean =>
  someNode(filter, (node) => Object.values(node).some((word) => word === 'targets'));

/** It has the place and the types that a noun with further conditions asks for. */
const isOfKind = (game: Game, object: GameObject, filter: Filter, frame: Frame): boolean =>
  filter.kind === 'and' &&
  filter.filters.every((part) => (part.kind !== 'in' && part.kind !== 'has') || matches(game, object, part, frame));

const IS_NOT = 'it is not ';

const excludesSource = (part: Filter): boolean =>
  part.kind === 'not' && part.filter.kind === 'is' && part.filter.what.kind === 'self';

/** The first thing about the object that the filter rules out, if that takes a few words. */
export function flawOf(game: Game, object: GameObject, filter: Filter, frame: Frame): string | undefined {
  if (filter.kind === 'and') {
    const unmet = filter.filters.filter((part) => !matches(game, object, part, frame));
    const failing = unmet.find(excludesSource) ?? unmet[0];
    return failing && flawOf(game, object, failing, frame);
  }
  if (filter.kind === 'or') {
    // Of "an opponent or a creature an opponent controls", a creature is held against the second.
    const [nearest, another] = filter.filters.filter((part) => isOfKind(game, object, part, frame));
    if (nearest && !another) return flawOf(game, object, nearest, frame);
    const [here, alsoHere] = filter.filters.filter((part) => placesOf(part).includes(object.zone));
    if (here && !alsoHere) return flawOf(game, object, here, frame);
  }
  const asked = filter.kind === 'not' ? filter.filter : filter;
  const isSo = asked !== filter;
  if (asked.kind === 'is' && asked.what.kind === 'self' && isSo) return 'it is the source itself';
  if (asked.kind === 'is' && asked.what.kind === 'slot' && !isSo)
    return `it is not among those that ${nameOf(game, frame.source)} refers to`;
  if (asked.kind === 'stat' && statWords(asked.stat)) {
    const value = statOf(game, object, asked.stat, frame);
    return value === undefined
      ? undefined
      : `its ${statWords(asked.stat)} is ${value}${isSo ? '' : limitOf(game, asked, frame)}`;
  }
  if (asked.kind === 'related' && asked.relation === 'controller')
    return `${current(game, object).controller.id} controls it`;
  if (asked.kind === 'stat' && typeof asked.stat === 'object' && 'counters' in asked.stat) {
    const { counters } = asked.stat;
    const count = statOf(game, object, asked.stat, frame) ?? 0;
    return `it has ${counted(count, counters === 'any' ? 'counter' : `${counters} counter`)}`;
  }
  if (asked.kind === 'stat' && asked.stat === 'colors')
    return `it is ${listWords(current(game, object).colors.map((color) => wordsInPlain([color]))) || 'colorless'}`;
  if (object.zone === 'stack' && asksOfTargets(asked))
    return `it targets ${listNames(game, targetsOf(object)) || 'nothing'}`;
  if (asked.kind === 'related' && asked.relation === 'owner') return `${object.owner.id} owns it`;
  if (asked.kind === 'has' && asked.quality === 'keyword')
    return `it ${isSo ? 'has' : 'does not have'} ${listWords(wordsOf(game, asked.words, frame), 'or')}`;
  const deed = asked.kind === 'did' && asked.period === 'thisTurn' && deedOf(asked.event, asked.role);
  if (deed) return `it has ${isSo ? '' : 'not '}${deed} this turn`;
  if (asked.kind === 'related' && RELATIONS.has(asked.relation)) {
    const relatives = listNames(game, relativesOf(game, object, asked.relation));
    return `it is ${RELATIONS.get(asked.relation)} ${relatives || 'nothing'}`;
  }
  const quality = qualityOf(game, asked, frame);
  if (quality) return `it is ${isSo ? '' : 'not '}${quality}`;
  if (filter.kind !== 'or') return undefined;
  const flaws = filter.filters.map((part) => flawOf(game, object, part, frame));
  if (!flaws.every((flaw) => flaw !== undefined)) return undefined;
  const different = [...new Set(flaws)];
  if (!different.every((flaw) => flaw.startsWith(IS_NOT))) return listWords(different);
  return (
    IS_NOT +
    listWords(
      different.map((flaw) => flaw.slice(IS_NOT.length)),
      'or',
    )
  );
}

/** The printed number that a flaw falls foul of, for words that do not quote the text. */
export function printedLimit(game: Game, object: GameObject, filter: Filter, frame: Frame, flaw: string): string {
  if (matches(game, object, filter, frame)) return '';
  if (filter.kind === 'and')
    return filter.filters.map((part) => printedLimit(game, object, part, frame, flaw)).find(Boolean) ?? '';
  if (filter.kind !== 'stat' || typeof filter.to !== 'number' || !BOUNDS.has(filter.op)) return '';
  return flaw === flawOf(game, object, filter, frame) && statWords(filter.stat)
    ? ` and would have to be ${BOUNDS.get(filter.op)}${filter.to}`
    : '';
}

/** Why what a player names is not among the choices that a filter gives, if that takes a few words. */
export function whyNotAmong(
  game: Game,
  reference: string,
  filter: Filter,
  frame: Frame,
  places = placesOf(filter),
): string | undefined {
  const found = findReferenced(game, reference);
  const player = places.includes('players') ? found.find(isPlayer) : undefined;
  const asksForCounters = someNode(filter, (node) => 'counters' in node && node.counters === 'any');
  if (player && asksForCounters && !matches(game, player, filter, frame) && player.counters.size === 0)
    return `${player.id} cannot be chosen: they have no counters.`;
  const named = found.filter(isObject);
  const meant = named.find(({ zone }) => places.includes(zone)) ?? named[0];
  if (!meant || named.some((it) => places.includes(it.zone) && matches(game, it, filter, frame))) return undefined;
  const flaw = places.includes(meant.zone) ? flawOf(game, meant, filter, frame) : `it is ${placeWords(meant.zone)}`;
  const why = flaw ? flaw + printedLimit(game, meant, filter, frame, flaw) : 'it is not what the text asks for';
  return `${nameOf(game, meant)} cannot be chosen${flaw ? '' : ` for ${nameOf(game, frame.source)}`}: ${why}.`;
}

/** A sentence, after a space, on a target that would fit, and that the spell has only with an optional cost (601.2c). */
export function onlyWithCost(game: Game, entity: Entity, by: GameObject, frame: Frame): string {
  for (const { onlyIf, filter, text } of by.item?.parts.flatMap(({ instruction }) => instruction.targets) ?? []) {
    if (!onlyIf || holds(game, onlyIf, frame) || !matches(game, entity, filter, frame)) continue;
    let cost = '';
    someNode(onlyIf, (node) => {
      if ('paid' in node) cost = String(node.paid);
      return cost !== '' || ('kind' in node && node.kind === 'not');
    });
    const paid = cost === 'gift' ? 'the gift is promised' : `its ${cost} cost is paid`;
    if (cost) return ` It has ${inQuotes(spelt(game, text, frame.source))} only if ${paid}.`;
  }
  return '';
}

function playerFlaw(game: Game, player: Entity, { filter, text }: TargetSpec, frame: Frame): string | undefined {
  if (!placesOf(filter).includes('players')) return undefined;
  return player === frame.controller && /\btarget opponent/i.test(text)
    ? `${nameOf(game, player)} controls ${nameOf(game, frame.source)} and is not their own opponent`
    : undefined;
}

/** 'does not fit "target creature with flying", as it does not have flying'. */
export function misfitWords(game: Game, entity: Entity, spec: TargetSpec, frame: Frame): string {
  const enchant = spec.slot === 'enchanted' ? keywordAbilities(game, frame.source, 'enchant')[0]?.ability : undefined;
  const filter = enchant?.quality ?? spec.filter;
  const isShown = entity.is === 'object' && !isHiddenZone(entity.zone);
  const isOfPlayers = String(placesOf(filter)) === 'players';
  const isElsewhere = isShown && (enchant || isOfPlayers) && !placesOf(filter).includes(entity.zone);
  const elsewhere =
    isElsewhere && (placesOf(filter).includes('players') ? 'it is not a player' : `it is ${placeWords(entity.zone)}`);
  const flaw =
    entity.is === 'object'
      ? elsewhere || (isShown && flawOf(game, entity, filter, frame))
      : playerFlaw(game, entity, spec, frame);
  const wanted = spelt(game, enchant?.text ?? spec.text, frame.source).replace(
    /^[A-Z](?=arget|nother|p to|ny|nchant )/,
    (it) => it.toLowerCase(),
  );
  return `does not fit "${wanted}"${flaw ? `, as ${flaw}` : ''}`;
}
