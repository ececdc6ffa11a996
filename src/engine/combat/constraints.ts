import { YOU } from '../../model/build.js';
import type { Cost } from '../../model/cost.js';
import type { EventPattern } from '../../model/event.js';
import { formatManaCost } from '../../model/mana.js';
import type { ActiveOf } from '../casting/effects-on.js';
import { lackOf } from '../casting/payment.js';
import { newProposed } from '../casting/proposal.js';
import { canPerform, perform } from '../effects/perform.js';
import { bannedFor, blameOn } from '../game/blame.js';
import type { GameEvent } from '../game/event.js';
import { copyFrame, type Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf, plural } from '../game/names.js';
import { illegal } from '../game/refusal.js';
import { activeEffects, controllerOf } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { bindEvents, eventMatches } from '../query/pattern.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import type { Choices, Demand, Limit, Objection, Pairing } from './declaration.js';
import type { Side } from './declare.js';

// What continuous effects say about a declaration: restrictions, requirements and costs.

export const eventOf = (game: Game, side: Side, { creature, against }: Pairing): GameEvent => ({
  type: side.event,
  subject: creature,
  player: controllerOf(game, creature),
  other: against,
});

export function forbiddenPairing(game: Game, side: Side, pairing: Pairing): Objection | undefined {
  const forbidding = forbiddenBy(game, eventOf(game, side, pairing));
  if (!forbidding) return undefined;
  const what = `${nameOf(game, pairing.creature)} can't ${side.verb} ${nameOf(game, pairing.against)}`;
  const why = `${blameOn(game, forbidding, pairing.creature)}.${bannedFor(game, forbidding, pairing.creature)}`;
  return { rule: side.rules.restriction, text: `${what}, ${why}` };
}

export function groupedBy(pairings: readonly Pairing[], part: 'creature' | 'against'): Pairing[][] {
  const groups = new Map<unknown, Pairing[]>();
  for (const pairing of pairings) {
    const group = groups.get(pairing[part]);
    if (group) group.push(pairing);
    else groups.set(pairing[part], [pairing]);
  }
  return [...groups.values()];
}

export const tollsOn = (game: Game, side: Side, pairing: Pairing) =>
  activeEffects(game, 'toll').filter(({ effect, frame }) =>
    eventMatches(game, eventOf(game, side, pairing), effect.event, frame),
  );

function goadWords(game: Game, goads: readonly Frame[]): string {
  const sources = [...new Set(goads.map(({ source }) => nameOf(game, source)))];
  const players = [...new Set(goads.map(({ controller }) => controller.id))];
  const goaded = `${listWords(sources)} ${sources.length > 1 ? 'have' : 'has'} goaded it`;
  const rules = players.length > 1 ? 'rules 701.15b, 701.15c' : 'rule 701.15b';
  return `because ${goaded}: it attacks each combat, and a player other than ${listWords(players, 'or')} if it can (${rules})`;
}

/** `obeyedBy` are those among all the `pairings` that obey the requirement. */
function demandWords(
  game: Game,
  side: Side,
  active: ActiveOf<'require'>,
  obeyedBy: Pairing[],
  pairings: Pairing[],
  isAsGood: (pairing: Pairing) => boolean,
): string {
  const [first] = obeyedBy;
  if (!first) return '';
  const { creature, against } = first;
  if (active.effect.each)
    return `${nameOf(game, against)} must be ${side.event} if able, ${blameOn(game, active, against)}.`;
  const goads = side.verb === 'attack' ? rulesFor(game, 'goaded', creature).map(({ frame }) => frame) : [];
  const isGoad = goads.some(({ source }) => source === active.frame.source);
  const own = pairings.filter((it) => it.creature === creature);
  // Each player's goad is a requirement of its own (701.15c), so whom it may attack follows from all of them.
  const wanted = isGoad ? own.filter(isAsGood) : obeyedBy;
  const others = listWords(
    wanted.map((it) => nameOf(game, it.against)),
    'or',
  );
  const whom = wanted.length < own.length || (side.verb === 'block' && wanted.length === 1) ? ` ${others}` : '';
  const why = isGoad ? goadWords(game, goads) : blameOn(game, active, creature);
  return `${nameOf(game, creature)} must ${side.verb}${whom} if able, ${why}.`;
}

/** The limits and demands that effects put on these pairings. It also marks those that have a cost. */
export function constraintsOn(game: Game, side: Side, pairings: Pairing[]): Pick<Choices, 'limits' | 'demands'> {
  const matching = (pattern: EventPattern, frame: Frame): Pairing[] =>
    pairings.filter((pairing) => eventMatches(game, eventOf(game, side, pairing), pattern, frame));
  for (const pairing of pairings) pairing.tolled = tollsOn(game, side, pairing).length > 0;

  const limits = activeEffects(game, 'quota').flatMap((quota): Limit[] => {
    const { effect, frame } = quota;
    const all = matching(effect.event, frame);
    const min = effect.min === undefined ? 0 : countOf(game, effect.min, frame);
    const max = effect.max === undefined ? Number.POSITIVE_INFINITY : countOf(game, effect.max, frame);
    const range = min > 0 ? `At least ${plural(min, 'creature')} must` : `No more than ${plural(max, 'creature')} can`;
    const text = `${range} ${side.verb}${min > 0 ? ' together' : ' that way'}, ${blameOn(game, quota)}.`;
    return (effect.each ? groupedBy(all, 'against') : [all]).map((when) => {
      const among = effect.among ? matching(effect.among, frame) : when;
      return { when, among, min, max, rule: side.rules.restriction, text };
    });
  });

  const demands = activeEffects(game, 'require').flatMap((active): Demand[] =>
    groupedBy(matching(active.effect.event, active.frame), active.effect.each ? 'against' : 'creature').map(
      (obeyedBy) => ({
        obeyedBy,
        words: (isAsGood) => demandWords(game, side, active, obeyedBy, pairings, isAsGood),
      }),
    ),
  );
  return { limits, demands };
}

export interface Bill {
  payer: Player;
  cost: Cost;
  frame: Frame;
}

/** The costs of a declaration, locked in (508.1h, 509.1d). Each player's generic mana is one payment. */
export function billsFor(game: Game, side: Side, pairings: readonly Pairing[]): Bill[] {
  const generic = new Map<Player, Bill>();
  const others: Bill[] = [];
  for (const pairing of pairings.filter(({ tolled }) => tolled)) {
    const payer = controllerOf(game, pairing.creature);
    for (const { effect, frame: own } of tollsOn(game, side, pairing)) {
      const frame = copyFrame(own);
      bindEvents(frame, [eventOf(game, side, pairing)]);
      const { mana, manaTimes = 1, actions } = effect.cost;
      const times = countOf(game, manaTimes, frame);
      frame.controller = payer;
      if (!mana || mana.symbols.length > 0 || actions) {
        others.push({ payer, frame, cost: { ...effect.cost, manaTimes: times } });
        continue;
      }
      const sum = (generic.get(payer)?.cost.mana?.generic ?? 0) + mana.generic * times;
      generic.set(payer, { payer, frame, cost: { mana: { ...mana, generic: sum } } });
    }
  }
  return [...others, ...generic.values()];
}

export function payBills(game: Game, side: Side, bills: readonly Bill[]): void {
  for (const [index, { payer, cost, frame }] of bills.entries()) {
    const payment = { kind: 'pay', player: YOU, cost } as const;
    if (!canPerform(game, payment, frame)) {
      const price = cost.mana && !cost.actions && (cost.manaTimes ?? 1) === 1 ? formatManaCost(cost.mana) : 'cost';
      const lack = lackOf(game, newProposed(payer, frame, undefined, [{ cost, frame }]));
      const detail = `${payer.id} can't pay the ${price} that it takes to ${side.verb}${index > 0 ? ' on top of what is paid already' : ''}, ${blameOn(game, { frame })}${lack ? `: ${lack}` : ''}.`;
      throw illegal(side.rules.cost, detail, side.field);
    }
    perform(game, payment, frame);
  }
}
