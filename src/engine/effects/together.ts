import type { Effect, FlowEffect } from '../../model/effect.js';
import { distinct, flatMap } from '../../model/lists.js';
import type { Verb } from '../../model/verbs.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listNames } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { headsOf, inApnapOrder } from '../game/players.js';
import { select, selectPlayers } from '../query/select.js';
import { isVerb } from './kinds.js';
import { chooseOrder } from './verbs/library-order.js';
import type { Plan } from './verbs/plan.js';

// What one effect does for several players or objects at once (608.2e-f).

/** A verb whose choices have been made. */
export interface Job {
  verb: Verb & Effect;
  frame: Frame;
  plan: Plan;
}

type Either = Extract<FlowEffect, { kind: 'either' }>;

/**
 * The frames in the order in which their players choose, with words for what each choice is about. Nothing if the
 * options are carried out one by one: they have several steps, or a choice must see what the last one has used up.
 */
export function choosingTogether(
  game: Game,
  { player, options, evenIfImpossible }: Either,
  frames: readonly Frame[],
): { frame: Frame; about: string }[] | undefined {
  // Villainous choices are faced one at a time (701.55d).
  if (evenIfImpossible || player.kind === 'choose' || !options.every(({ effect }) => isVerb(effect))) return undefined;
  const moved = options.map(({ effect }) =>
    effect.kind === 'move' && effect.what.kind === 'slot' ? effect.what : undefined,
  );
  const own = moved.includes(undefined) ? undefined : moved[0];
  const turns = frames.map((frame) => ({
    frame,
    chooser: selectPlayers(game, player, frame)[0],
    about: own ? `, about ${listNames(game, select(game, own, frame))}` : '',
  }));
  const teams = turns.map(({ chooser }) => chooser && headsOf(game, chooser)[0]);
  if (!own && distinct(teams).length < teams.length) return undefined;
  const seats = inApnapOrder(game);
  const seatOf = ({ chooser }: (typeof turns)[number]): number => (chooser ? seats.indexOf(chooser) : seats.length);
  return turns.sort((first, second) => seatOf(first) - seatOf(second));
}

/** Their events. The owner orders the cards that go, each by a job of its own, to one place in a library (401.4). */
export function eventsTogether(game: Game, jobs: readonly Job[]): Proposal[] {
  const events = flatMap(jobs, ({ plan }) => plan.events);
  const piles = new Map<string, { frame: Frame; moves: Map<GameObject, Proposal> }>();
  for (const { verb, frame, plan } of jobs) {
    const [event] = plan.events;
    if (verb.kind !== 'move' || verb.to.zone !== 'library' || (verb.to.order ?? 'chosen') !== 'chosen') continue;
    const card = event?.subject;
    if (!event || plan.events.length > 1 || card?.is !== 'object' || card.kind === 'token') continue;
    const place = `${card.owner.id} ${event.arrival?.depth}`;
    const pile = piles.get(place) ?? { frame, moves: new Map() };
    piles.set(place, pile);
    pile.moves.set(card, event);
  }
  for (const { frame, moves } of piles.values()) {
    const [first] = moves;
    if (!first || moves.size < 2) continue;
    const isBottom = first[1].arrival?.depth === 'bottom';
    const cards = chooseOrder(game, first[0].owner, [...moves.keys()], isBottom ? 'on the bottom' : 'on top', frame);
    // Each card put on top covers the one before it.
    const ordered = flatMap(isBottom ? cards : cards.toReversed(), (card) => moves.get(card) ?? []);
    const places = [...moves.values()].map((move) => events.indexOf(move));
    for (const [index, move] of ordered.entries()) events.splice(places[index] ?? 0, 1, move);
  }
  return events;
}
