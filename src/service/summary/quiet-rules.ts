import type { GameEvent } from '../../engine/game/event.js';
import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { nameOf } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import { eventMatches } from '../../engine/query/pattern.js';
import { counterCount, isPresent } from '../../engine/query/traits.js';
import { LETHAL_COMMANDER_DAMAGE } from '../../engine/state-based/players.js';
import { finalChapterOf } from '../../engine/turn/sagas.js';
import type { Ability } from '../../model/ability.js';
import type { WireEvent } from '../../state/schema/index.js';
import { colorWords } from './kinds.js';
import { newPoint, type Point } from './points.js';
import { RULING } from './weights.js';

// Rules that decide a board without any event: what a state-based action spares, or a card's form hides.

type Reason = [text: string, ...rules: string[]];
type Check = (game: Game, permanent: GameObject, events: readonly WireEvent[]) => Reason | undefined;

const othersThan = ({ battlefield }: Game, permanent: GameObject): GameObject[] =>
  battlefield.filter((it) => it !== permanent && isPresent(it));

const ofLegend: Check = (game, legend) => {
  const { name, supertypes, types, subtypes, controller } = current(game, legend);
  if (!name || !supertypes.includes('Legendary')) return undefined;
  const legends = othersThan(game, legend)
    .map((it) => current(game, it))
    .filter((it) => it.supertypes.includes('Legendary'));
  const namesakes = legends.filter((it) => it.name === name);
  if (namesakes.some((it) => it.controller === controller)) return undefined;
  if (namesakes.length > 0)
    return [
      `The legend rule does not apply between players, so ${controller.id} and ${namesakes[0]?.controller.id} each keep their ${name}`,
      '704.5j',
    ];
  const kin = legends.find(
    (it) => it.controller === controller && it.types.includes('Planeswalker') && it.subtypes.at(-1) === subtypes.at(-1),
  );
  return kin && subtypes.length > 0 && types.includes('Planeswalker')
    ? [`${controller.id} keeps ${kin.name} too, as the legend rule goes by names`, '704.5j']
    : undefined;
};

/** The engine tells of a copy that is made legendary, or not legendary. */
const ofOneLegend: Check = (game, permanent) => {
  const { name, controller } = current(game, permanent);
  const pair = game.battlefield.filter((it) => {
    const now = current(game, it);
    return isPresent(it) && now.name === name && now.controller === controller;
  });
  const legends = pair.filter((it) => current(game, it).supertypes.includes('Legendary'));
  const isOwnCard = ({ kind, card }: GameObject): boolean => kind === 'card' && card?.faces[0]?.name === name;
  return pair.length > 1 && legends.length === 1 && pair.every(isOwnCard)
    ? [`The legend rule does not apply, as only one ${name} is legendary`, '704.5j']
    : undefined;
};

const ofCommander: Check = (game, commander, events) => {
  if (commander.commanderCasts === undefined) return undefined;
  const [left, back] = events.filter(({ type, object }) => type === 'zoneChanged' && object === commander.id).slice(-2);
  const isBlink = left?.from === 'battlefield' && back?.from === 'exile' && left.cause && left.cause === back.cause;
  return isBlink
    ? [`${nameOf(game, commander)} is back before its owner could move it to the command zone`, '903.9a']
    : undefined;
};

const ofPrototype: Check = (game, permanent) => {
  const { copyOf, cast, faceDown, merged } = permanent;
  if (!copyOf || !cast?.paid.has('prototype') || faceDown || merged) return undefined;
  const { name, copiable, manaValue } = current(game, permanent);
  if (name !== copyOf.name) return undefined;
  const size = `${copiable.power}/${copiable.toughness}`;
  return [
    `As a prototype, ${name} is ${colorWords(copiable)}, with base size ${size} and mana value ${manaValue}`,
    '718.3b',
  ];
};

const OF_NEWCOMERS: readonly Check[] = [ofLegend, ofOneLegend, ofCommander, ofPrototype];

function ofSaga(game: Game, saga: GameObject, events: readonly WireEvent[], isDescribed: boolean): Reason | undefined {
  const [name, final, lore] = [nameOf(game, saga), finalChapterOf(game, saga), counterCount(saga, 'lore')];
  if (final === 0)
    return isDescribed && lore > 0
      ? [`With no chapter abilities, ${name} is not sacrificed and gets no more lore counters`, '714.4', '714.3c']
      : undefined;
  const own = events.slice(events.findLastIndex(({ object, to }) => object === saga.id && to === 'battlefield') + 1);
  if (!own.some(({ source, chapter }) => source === saga.id && chapter === final)) return undefined;
  if (lore < final) return [`${name} is not sacrificed, as it now has too few lore counters`, '714.4'];
  return game.stack.some(({ item }) => item?.frame.source === saga)
    ? [`${name} is not sacrificed while its chapter ability is on the stack`, '714.4']
    : undefined;
}

function ofCommanderDamage({ players }: Game, events: readonly WireEvent[]): Reason | undefined {
  const hit = players.find(
    ({ id, lost, commanderDamage: taken }) =>
      !lost &&
      taken.size > 1 &&
      Math.max(...taken.values()) < LETHAL_COMMANDER_DAMAGE &&
      [...taken.values()].reduce((sum, amount) => sum + amount) >= LETHAL_COMMANDER_DAMAGE &&
      events.some(({ combat, target, source }) => combat && target === id && taken.has(String(source))),
  );
  return hit && [`${hit.id} does not lose, as each commander's damage is counted apart`, '903.10a'];
}

const MOST_RECALLED = 64;

/** An ability on the face of its card would have triggered on something since it has been face down (708.2). */
function ofFaceDown(game: Game, permanent: GameObject): Reason | undefined {
  const { card, faceDown, kind, copyOf } = permanent;
  const face = faceDown && kind === 'card' && !copyOf ? card?.faces[0] : undefined;
  if (!face) return undefined;
  const recent = game.history.thisTurn.slice(-MOST_RECALLED);
  const isStart = ({ type, result, subject }: GameEvent): boolean =>
    result === permanent || (type === 'turnedFaceDown' && subject === permanent);
  const since = recent.slice(Math.max(0, recent.findLastIndex(isStart)));
  const isMissed = (ability: Ability): boolean => {
    if (ability.kind !== 'triggered' || !ability.zones.includes('battlefield')) return false;
    const frame = newFrame(permanent, current(game, permanent).controller, ability);
    return ability.on.some((on) => since.some((event) => eventMatches(game, event, on, frame)));
  };
  return face.abilities.some(isMissed)
    ? [`Face down, ${face.name} has none of its own abilities, so none of them triggers`, '708.2']
    : undefined;
}

/** How many of the latest newcomers are looked at. */
const MOST_CHECKED = 4;

/** `isDescribed` is true of a permanent that another sentence tells as it ends up. */
export function quietRules(game: Game, events: readonly WireEvent[], isDescribed: (id: string) => boolean): Point[] {
  const told = ([text, ...rules]: Reason, at: number): Point[] => [
    { ...newPoint(text, rules, RULING, at), isMinor: true },
  ];
  const arrivals = events.filter(({ type, to }) => type === 'controlChanged' || to === 'battlefield');
  for (const { object, seq } of arrivals.slice(-MOST_CHECKED).reverse()) {
    const permanent = game.battlefield.find(({ id }) => id === object);
    for (const check of permanent && isPresent(permanent) ? OF_NEWCOMERS : []) {
      const reason = permanent && check(game, permanent, events);
      if (reason) return told(reason, seq);
    }
  }
  for (const permanent of game.battlefield) {
    const isSaga = permanent.counters.has('lore') && current(game, permanent).subtypes.includes('Saga');
    const reason = permanent.faceDown
      ? ofFaceDown(game, permanent)
      : isSaga && ofSaga(game, permanent, events, isDescribed(permanent.id));
    if (reason) return told(reason, events.length);
  }
  const reason = game.format === 'commander' && ofCommanderDamage(game, events);
  return reason ? told(reason, events.length) : [];
}
