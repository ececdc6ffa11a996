import type { TriggeredAbility } from '../../model/ability.js';
import { amended } from '../../model/amended.js';
import type { Effect } from '../../model/effect.js';
import { COLORS, type ManaType } from '../../model/mana.js';
import { someEffect } from '../../model/walk.js';
import { isManaTrigger } from '../casting/ability-kinds.js';
import type { Proposal } from '../game/event.js';
import { copyFrame, type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import type { GameObject } from '../game/object.js';
import type { Answer } from '../game/run.js';
import { abilitiesInForce, activeEffects, controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { bindEvents, eventMatches } from '../query/pattern.js';
import { select, selectPlayers } from '../query/select.js';
import { wordsOf } from '../query/words.js';
import { possibleMana } from '../replacement/index.js';
import { type AddMana, manaEvent, type Offer, offerOf, repeatMana, runValue, typeName } from './production.js';

// What an ability would add if it resolved now, worked out without changing the game or asking anything.

/** One way in which it could go. */
export interface Forecast {
  /** The mana events, after replacement effects. */
  events: Proposal[];
  /** The answers that make it go this way, in order. */
  answers: Answer[];
  /** It does something besides adding mana. */
  hasSideEffects: boolean;
  /** Its source's counters, if it has changed them by now. */
  counters?: ReadonlyMap<string, number>;
  frame: Frame;
}

export interface Outlook {
  game: Game;
  /** The types that are wanted, as often as they are: "any combination" is tried only towards these. */
  wanted: readonly ManaType[];
  /** Whether to count the mana abilities that it triggers (605.1b). */
  triggers: boolean;
  /** Only the types are wanted, so what merely multiplies mana can be passed over. */
  typesOnly?: true;
}

export const addsMana = (effect: Effect): boolean => someEffect(effect, ({ kind }) => kind === 'addMana');

export const manaReplacements = (game: Game) =>
  activeEffects(game, 'replace').filter(({ effect }) => effect.event.type === 'manaAdded');

export function manaTriggers(game: Game): { ability: TriggeredAbility; frame: Frame }[] {
  const standing = abilitiesInForce(game, 'triggered')
    .filter(({ ability }) => isManaTrigger(ability))
    .map(({ object, ability, grant }) => ({
      ability,
      frame: newFrame(object, controllerOf(game, object), ability, grant),
    }));
  return [...standing, ...game.delayed.filter(({ ability }) => isManaTrigger(ability))];
}

/** The ways to divide mana among types that give each no more than is wanted; the first type takes the rest. */
function divisions(types: readonly ManaType[], amount: number, wanted: readonly ManaType[]): number[][] {
  let partial: number[][] = [[]];
  for (const type of types.slice(1)) {
    const most = Math.max(1, wanted.filter((one) => one === type).length);
    partial = partial.flatMap((shares) => {
      const left = shares.reduce((rest, share) => rest - share, amount);
      return Array.from({ length: Math.min(most, left) + 1 }, (_, share) => [...shares, share]);
    });
  }
  return partial.map((shares) => [shares.reduce((rest, share) => rest - share, amount), ...shares]);
}

function waysToTake({ game, wanted }: Outlook, offer: Offer): { mana: ManaType[]; answers: Answer[] }[] {
  if ('runs' in offer) {
    return offer.runs.map((mana) => ({ mana, answers: offer.runs.length > 1 ? [[runValue(mana)]] : [] }));
  }
  return divisions(offer.types, offer.amount, wanted).map((shares) => ({
    mana: offer.types.flatMap((type, index) => repeatMana(game, [type], shares[index] ?? 0)),
    answers: [new Map(offer.types.map((type, index) => [`{${type}}`, shares[index] ?? 0]))],
  }));
}

function withTriggers(outlook: Outlook, before: Forecast, event: Proposal): Forecast[] {
  const { game } = outlook;
  let forecasts = [before];
  for (const { ability, frame: listening } of manaTriggers(game)) {
    const { on, body, condition } = ability;
    if (body.kind !== 'instruction' || !on.some((pattern) => eventMatches(game, event, pattern, listening))) continue;
    const frame = copyFrame(listening);
    bindEvents(frame, [event]);
    if (condition && !holds(game, condition, frame)) continue;
    forecasts = forecasts.flatMap((one) =>
      step(amended(outlook, { triggers: false }), amended(one, { frame }), body.effect),
    );
    const manaOf = ({ events }: Forecast): string => String(events.flatMap(({ mana }) => mana ?? []).sort());
    forecasts = [...new Map(forecasts.map((one) => [manaOf(one), one])).values()];
  }
  return forecasts.map((one) => amended(one, { frame: before.frame }));
}

function add(outlook: Outlook, before: Forecast, effect: AddMana): Forecast[] {
  const { game } = outlook;
  const { frame } = before;
  const [player] = effect.player.kind === 'choose' ? [frame.controller] : selectPlayers(game, effect.player, frame);
  const ways = waysToTake(outlook, offerOf(game, effect.mana, frame));
  if (!player || ways.length === 0) return [before];
  const asItIs =
    outlook.typesOnly &&
    manaReplacements(game).every(
      ({ effect: { effect: does } }) => does.kind === 'alter' && does.change.kind === 'amount',
    );
  return ways.flatMap(({ mana, answers }) =>
    (asItIs ? [mana] : possibleMana(game, manaEvent(effect, frame, player, mana))).flatMap((run) => {
      const event = manaEvent(effect, frame, player, run);
      const after = amended(before, { events: [...before.events, event], answers: [...before.answers, ...answers] });
      return outlook.triggers && event.mana?.length ? withTriggers(outlook, after, event) : [after];
    }),
  );
}

function withCounters(source: GameObject, counters: Forecast['counters'], work: () => Forecast[]): Forecast[] {
  const real = source.counters;
  source.counters = counters ?? real;
  const forecasts = work();
  source.counters = real;
  return forecasts;
}

function step(outlook: Outlook, before: Forecast, effect: Effect): Forecast[] {
  const { game } = outlook;
  const { frame } = before;
  const filling = (binding: Parameters<Frame['slots']['set']>[1], answers: Answer[] = []): Forecast => {
    const next = copyFrame(frame);
    if (effect.as) next.slots.set(effect.as, binding);
    return amended(before, { frame: next, answers: [...before.answers, ...answers] });
  };
  spend(game);
  switch (effect.kind) {
    case 'addMana':
      return withCounters(frame.source, before.counters, () => add(outlook, before, effect));
    case 'addCounters': {
      if (effect.on.kind !== 'self' || effect.amount === 'divided') return [{ ...before, hasSideEffects: true }];
      const counters = new Map(before.counters ?? frame.source.counters);
      counters.set(effect.counter, (counters.get(effect.counter) ?? 0) + countOf(game, effect.amount, frame));
      return [{ ...before, counters, hasSideEffects: true }];
    }
    case 'sequence':
    case 'together':
      return effect.effects.reduce((sofar, part) => sofar.flatMap((one) => step(outlook, one, part)), [before]);
    case 'if': {
      const branch = holds(game, effect.condition, frame) ? effect.yes : effect.no;
      return branch ? step(outlook, before, branch) : [before];
    }
    case 'may':
      return step(outlook, before, effect.effect);
    case 'either':
      return effect.options.flatMap(({ text, effect: option }) => step(outlook, filling({}, [[text]]), option));
    case 'chooseWord': {
      if (effect.set !== 'color') return [before];
      const from = effect.from ? wordsOf(game, effect.from, frame) : COLORS;
      const colors = COLORS.filter((color) => from.includes(color));
      const answering = (color: ManaType): Answer[] => (colors.length > 1 ? [[typeName(color)]] : []);
      return colors.length === 0
        ? [before]
        : colors.flatMap((color) => filling({ words: [color], done: true }, answering(color)));
    }
    case 'note': {
      const entities = effect.what && effect.what.kind !== 'choose' ? [...select(game, effect.what, frame)] : undefined;
      return [
        filling({ entities, amount: effect.amount === undefined ? undefined : countOf(game, effect.amount, frame) }),
      ];
    }
    default:
      return [amended(before, { hasSideEffects: true })];
  }
}

export function forecast(outlook: Outlook, effect: Effect, frame: Frame): Forecast[] {
  return step(outlook, { events: [], answers: [], hasSideEffects: false, frame }, effect);
}
