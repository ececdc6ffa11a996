import { objectsOf } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { inQuotes, nameOf, placeWords, speltAbility, withoutStop } from '../../engine/game/names.js';
import type { GameObject, Held } from '../../engine/game/object.js';
import { wordsInPlain } from '../../engine/game/plain-words.js';
import { controllerOf, current } from '../../engine/layers/index.js';
import { hasTriggered } from '../../engine/reasons/changed-fit.js';
import type { TriggeredAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import { isSelf } from '../../model/walk.js';
import type { WireEvent } from '../../state/schema/index.js';
import { spellOf } from './casts.js';
import { isChanceFor, verdictOn } from './idle-statics.js';
import { distinctName } from './namesakes.js';
import type { Passage } from './passages.js';
import { newPoint, type Point } from './points.js';
import { readings } from './readings.js';
import { REASON, RULING } from './weights.js';
import { triggerConditionIn } from './wording.js';

// A card that a small board has, and that takes no part in what happens, is often what the question is about.

const MOST_CARDS = 6;
/** In passages. A longer story is about what happens in it. */
const SHORT_STORY = 4;

/** These happen in every request, so they raise no question. */
const EVERYDAY: ReadonlySet<string> = new Set(
  'stepBegan tapped untapped manaAdded abilityActivated cardDrawn'.split(' '),
);

const chancesOf = ({ on }: TriggeredAbility, events: readonly WireEvent[]): WireEvent[] =>
  events.filter((event) => !EVERYDAY.has(event.type) && on.some((pattern) => isChanceFor(pattern, event)));

const LONGEST_QUOTE = 180;
const UNMET = /"as long as [^"]*" is not met/;

/** Nobody expects a landfall ability to trigger where no land is played or enters. */
const isOfItsType = (condition: string, events: readonly WireEvent[]): boolean =>
  !/\bland\b.* enters/.test(condition) || events.some(({ type }) => type === 'landPlayed');

/** By a card's layout: the rule by which a spell has the name of just one of its parts. */
const ONE_NAME: Readonly<Record<string, string>> = { adventure: '715.3a', split: '709.3a', modal: '712.11c' };

/** What "the chosen name" or the like is, as a clause to follow the quoted words, and any rule that bears on it. */
function choiceIn(
  game: Game,
  quote: string,
  { chosen }: GameObject,
  events: readonly WireEvent[],
): [string, ...string[]] {
  const what = /\bthe chosen (name|type|color)\b/.exec(quote)?.[1];
  const [word, another] = chosen?.words ?? [];
  if (!what || !word || another) return [''];
  const clause = `, and that ${what} is ${what === 'color' ? wordsInPlain([word]) : word}`;
  const cast = events.findLast(({ type }) => type === 'spellCast');
  const card = what === 'name' ? objectsOf(game, true).find(({ id }) => id === cast?.object)?.card : undefined;
  const rule = card && ONE_NAME[card.layout];
  return rule && spellOf(cast) !== word && card.faces.some(({ name }) => name === word)
    ? [`${clause}, which the card does not have when it is cast this way`, rule]
    : [clause];
}

function whyQuiet(
  game: Game,
  card: GameObject,
  { ability, grant }: Held,
  events: readonly WireEvent[],
): Point | undefined {
  if (ability.keyword || (ability.kind !== 'triggered' && ability.kind !== 'static')) return undefined;
  const chances = ability.kind === 'triggered' ? chancesOf(ability, events) : undefined;
  if (chances?.length === 0) return undefined;
  const name = nameOf(game, card);
  const at = game.run.log.length + 1;
  if (!ability.zones.includes(card.zone)) {
    // Nobody asks about a creature card that lies dead, or about one that has another ability for where it is.
    const { types, abilities } = current(game, card);
    const [home, other] = ability.zones;
    const isAsked =
      (home === 'battlefield' ||
        (card.zone !== 'battlefield' && ability.kind === 'triggered' && home !== 'stack' && !other)) &&
      (ability.kind === 'triggered' || !types.includes('Creature')) &&
      !abilities.some((it) => it.ability.kind === 'triggered' && it.ability.zones.includes(card.zone));
    if (!isAsked || !home) return undefined;
    return newPoint(
      `${name} is ${placeWords(card.zone)}, and its ability works only ${placeWords(home)}`,
      ['113.6'],
      REASON,
      at,
    );
  }
  if (ability.kind === 'static') {
    const verdict = ability.text.length <= LONGEST_QUOTE && verdictOn(ability, events);
    if (!verdict) return undefined;
    const quote = inQuotes(withoutStop(speltAbility(game, ability, card, grant)));
    const [choice, ...rules] = choiceIn(game, quote, card, events);
    const words = `${controllerOf(game, card).id}'s ${name} ${verdict.words} ${quote}${choice}`;
    return newPoint(words, [verdict.rule, ...rules], REASON, at);
  }
  const condition = triggerConditionIn(speltAbility(game, ability, card, grant));
  const { id, lost } = controllerOf(game, card);
  // What would trigger as its controller loses, or as the game ends, is not in the log.
  if (!condition || !isOfItsType(condition, events) || lost || game.result) return undefined;
  const isAnothers = chances?.every(({ player }) => player !== undefined && player !== id);
  const whose = isAnothers && /\byour?\b/.test(condition) ? `, where "you" is ${id}` : '';
  return newPoint(`${name}'s ability does not trigger: it says "${condition}"${whose}`, ['603.2'], REASON, at);
}

/** These say that a static ability has done something. */
const DOINGS: ReadonlySet<string> = new Set('costDetermined replaced forbidden damagePrevented'.split(' '));

const OF_AN_ATTACK: ReadonlySet<string> = new Set('tapped attacked remainedUnblocked damageDealt'.split(' '));

const mentionsOf = (card: GameObject, name: string, events: readonly WireEvent[]): WireEvent[] =>
  events.filter(({ text, object }) => object === card.id || text.includes(name));

/** Why the card does nothing. Of one that the log names, only what its static abilities leave alone after that. */
function whyUnnamed(game: Game, card: GameObject, events: readonly WireEvent[]): Point | undefined {
  const { abilities } = current(game, card);
  if (abilities.every(({ ability }) => ability.keyword)) return undefined;
  const hasStatic =
    card.zone === 'battlefield' && abilities.some(({ ability }) => ability.kind === 'static' && !ability.keyword);
  const mentions = mentionsOf(card, nameOf(game, card), events);
  const isItsDoing = ({ type, object, rule }: WireEvent): boolean =>
    type === 'triggered' ? rule !== '603.6a' : DOINGS.has(type) && object !== card.id;
  const last = mentions.at(-1);
  if (last && (!hasStatic || mentions.some(isItsDoing))) return undefined;
  const since = last ? events.slice(last.seq) : events;
  return mapDefined(abilities, (held) =>
    !last || held.ability.kind === 'static' ? whyQuiet(game, card, held, since) : undefined,
  )[0];
}

/** Combat damage between creatures raises no question about an ability that waits for damage to a player. */
const isOwnChance = ({ type, subject, source }: EventPattern, event: WireEvent, { id }: GameObject): boolean =>
  event.type === type &&
  (type === 'damageDealt'
    ? (isSelf(source) && event.source === id && !(event.combat && event.rule === '120.3e')) ||
      (isSelf(subject) && event.target === id)
    : type === 'targeted' && isSelf(subject) && event.object === id);

/** A permanent deals damage, is dealt it or is targeted, and its ability that waits for some such event stays quiet. */
function whyUntriggered(game: Game, card: GameObject, events: readonly WireEvent[]): Point | undefined {
  const before = game.run.opening?.get(card)?.abilities;
  if (!before || card.zone !== 'battlefield' || game.result || hasTriggered(game, card)) return undefined;
  const held = current(game, card).abilities.find(
    ({ ability }) =>
      ability.kind === 'triggered' &&
      !ability.keyword &&
      before.some((it) => it.ability === ability) &&
      ability.on.some((on) => events.some((event) => isOwnChance(on, event, card))),
  );
  const condition = held && triggerConditionIn(speltAbility(game, held.ability, card, held.grant));
  const words = `${distinctName(game, card)}'s ability does not trigger: it says "${condition}"`;
  return condition ? newPoint(words, ['603.2'], REASON, events.length + 1) : undefined;
}

/** With no other reason to give, an "as long as" that is false of a permanent that has done nothing is the question. */
function unmetCondition(game: Game, card: GameObject, events: readonly WireEvent[]): Point | undefined {
  const unmet = card.zone === 'battlefield' && readings(game, card, undefined).find(({ text }) => UNMET.test(text));
  if (!unmet) return undefined;
  const isOfItsArrival = ({ type, source, object }: WireEvent): boolean =>
    type === 'manaPaid' ||
    type === 'spellCast' ||
    type === 'resolved' ||
    (type === 'zoneChanged' ? object : type === 'targeted' && source) === card.id;
  // Its attack changes nothing that such a condition asks about.
  const isAttackAside = !/attack|block|tapped|turn|life|damage/.test(unmet.text);
  const isAside = (it: WireEvent): boolean => isOfItsArrival(it) || (isAttackAside && OF_AN_ATTACK.has(it.type));
  return mentionsOf(card, nameOf(game, card), events).every(isAside)
    ? newPoint(unmet.text, unmet.rules, REASON, events.length + 1)
    : undefined;
}

/** Ends a short story with why one such card does nothing, unless a remark has named it. */
export function tellOnlooker(
  game: Game,
  events: readonly WireEvent[],
  passages: readonly Passage[],
  closing: readonly Point[],
): void {
  if (passages.length > SHORT_STORY) return;
  const shown = game.battlefield.concat(flatMap(game.players, ({ graveyard, exile }) => graveyard.concat(exile)));
  const cards = shown.filter((it) => it.kind === 'card' && !it.faceDown && !it.card?.whole.types.includes('Land'));
  if (cards.length > MOST_CARDS) return;
  const reasons = flatMap(passages, ({ points, remarks }) =>
    points.filter((it) => it.isOmission).concat(remarks),
  ).concat(closing.filter(({ weight }) => weight >= RULING));
  const open = cards.filter((it) => !it.phasedOut && !reasons.some(({ text }) => text.includes(nameOf(game, it))));
  const isBare = reasons.length === 0 && passages.every(({ points }) => points.every(({ weight }) => weight < RULING));
  const isRuledOn = (it: GameObject): boolean =>
    reasons.some(({ text }) => text.includes(nameOf(game, it)) && text.includes(' trigger'));
  const point =
    mapDefined(open, (card) => whyUnnamed(game, card, events))[0] ??
    mapDefined(cards, (card) => (isRuledOn(card) ? undefined : whyUntriggered(game, card, events)))[0] ??
    (isBare ? mapDefined(open, (card) => unmetCondition(game, card, events))[0] : undefined);
  if (point) passages.at(-1)?.remarks.push(Object.assign(point, { isMinor: true }));
}
