import type { EventChange } from '../../model/replacement.js';
import type { Destination } from '../../model/verbs.js';
import { someNode } from '../../model/walk.js';
import { chooseDefender } from '../combat/index.js';
import { attachOnEntering } from '../effects/verbs/arrival.js';
import { redirectMove } from '../events/move.js';
import { changed } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { exact } from '../game/log.js';
import { counted, listWords, nameOf } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { requireSupport } from '../game/support.js';
import { withExceptions } from '../layers/copy.js';
import { copiedValues } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { countOf } from '../query/amount.js';
import { linkExiled } from '../query/links.js';
import { select, selectLive, selectPlayers } from '../query/select.js';
import { keywordAbilities } from '../query/traits.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { remarkOnCopying } from '../reasons/on-copies.js';
import { type Replacing, tell } from './replacing.js';

type Given = NonNullable<Destination['counters']>[number];

/** A counter of a keyword's variant goes by that variant's words: "hexproof from black" (122.1b, 702.1c). */
function withVariants(game: Game, given: Given, frame: Frame): Given[] {
  if (!given.variantsOf) return [given];
  const held = select(game, given.variantsOf, frame).flatMap((entity) => keywordAbilities(game, entity, given.counter));
  const kinds = new Set(held.map(({ ability }) => ability.text.charAt(0).toLowerCase() + ability.text.slice(1)));
  return [...kinds].map((counter) => ({ counter, amount: given.amount }));
}

/** Changes how the object arrives, and says in what ways. */
function setArrival(game: Game, { event }: Replacing, how: Omit<Destination, 'zone'>, frame: Frame): string[] {
  const { result } = event;
  if (!result) return [];
  const said: string[] = [];
  if (how.controller) {
    const [player] = how.controller === 'owner' ? [result.owner] : selectPlayers(game, how.controller, frame);
    if (player) said.push(`under ${player.id}'s control`);
    result.baseController = player ?? result.baseController;
  }
  if (how.tapped) {
    result.tapped = true;
    said.push('tapped');
  }
  if (how.transformed && result.card?.faces[1]) {
    result.face = 1;
    said.push('transformed');
  }
  if (how.attachedTo) {
    [result.attachedTo] = selectLive(game, how.attachedTo, frame);
    if (result.attachedTo) said.push(`attached to ${nameOf(game, result.attachedTo)}`);
  }
  if (how.attacking && result.zone === 'battlefield') {
    const among = how.attacking === true || selectLive(game, how.attacking, frame);
    const attacking = chooseDefender(game, result.baseController, result, among);
    event.arrival = { ...event.arrival, attacking };
    if (attacking) said.push(`attacking ${nameOf(game, attacking)}`);
  }
  if (how.position !== undefined && how.position !== 'top') {
    const depth = how.position === 'bottom' ? how.position : countOf(game, how.position, frame) - 1;
    event.arrival = { ...event.arrival, depth };
  }
  for (const { counter, amount } of how.counters?.flatMap((given) => withVariants(game, given, frame)) ?? []) {
    const added = countOf(game, amount, frame);
    if (added === 0) continue;
    const counters = new Map(event.arrival?.counters);
    counters.set(counter, exact((counters.get(counter) ?? 0) + added));
    event.arrival = { ...event.arrival, counters };
    said.push(`with ${counted(added, `${counter} counter`)}`);
  }
  changed(game);
  return said;
}

export function alterArrival(game: Game, replacing: Replacing, how: Omit<Destination, 'zone'>, frame: Frame): Binding {
  const { result } = replacing.event;
  const said = setArrival(game, replacing, how, frame);
  if (!result || said.length === 0) return { done: false };
  tell(
    game,
    replacing,
    how.counters ? '614.1c' : how.controller ? '614.1a' : '614.1d',
    `${nameOf(game, result)} will enter ${listWords(said)}`,
  );
  return { done: true, entities: [result] };
}

const ZONE_NAMES = new Map([
  ['exile', 'exile'],
  ['command', 'the command zone'],
  ['battlefield', 'the battlefield'],
  ['stack', 'the stack'],
]);
const zoneName = (zone = ''): string => ZONE_NAMES.get(zone) ?? `its owner's ${zone}`;

const isSecret = ({ zone }: GameObject): boolean => zone === 'library' || zone === 'hand';

/** Whether an effect that is about cards meets a merged permanent that is a token (730.3e). */
const movesOnlyCards = ({ event: { subject }, replacer }: Replacing): boolean =>
  subject?.is === 'object' &&
  subject.merged !== undefined &&
  subject.kind === 'token' &&
  subject.topKind !== 'card' &&
  someNode(replacer.effect.event, (node) => 'status' in node && node.status === 'card');

export function alterDestination(game: Game, replacing: Replacing, to: Destination, frame: Frame): Binding {
  const { event, replacer } = replacing;
  const { subject, to: before } = event;
  const stays = to.zone === event.from && to.zone === 'library';
  const depth = event.arrival?.depth;
  if (movesOnlyCards(replacing)) {
    setArrival(game, replacing, to, frame);
    event.arrival = { ...event.arrival, restTo: to.zone };
    tell(game, replacing, '730.3e', `The cards of the merged token go to ${zoneName(to.zone)}`);
    return { done: true };
  }
  redirectMove(game, event, to.zone, to.zone === 'battlefield' ? frame.controller : undefined);
  const { result } = event;
  if (!result) return { done: false };
  if (to.zone === 'command' && replacer.rules) event.arrival = { restTo: before, depth };
  if (stays) event.rule = '614.6';
  // Rule 608.2n speaks only of the graveyard.
  else if (to.zone === 'command' || event.rule === '608.2n')
    event.rule = replacer.rules?.rule ?? keywordRule(replacer.frame.ability) ?? '614.6';
  if (to.zone === 'exile' && !replacer.rules) linkExiled(game, result, frame); // 614.14
  if (to.order === 'shuffled') event.arrival = { ...event.arrival, order: to.order };
  setArrival(game, replacing, to, frame);
  const isHidden = subject?.is === 'object' && isSecret(subject) && isSecret(result) && subject !== frame.source;
  const name = isHidden ? 'A card' : nameOf(game, subject ?? result);
  tell(
    game,
    replacing,
    '614.1a',
    `${name} goes to ${zoneName(to.zone)}${to.zone === before ? '' : ` instead of ${zoneName(before)}`}`,
  );
  return { done: true, entities: [result] };
}

/** "Enters as a copy of" (707.5). */
export function enterAsCopy(
  game: Game,
  replacing: Replacing,
  { of, except }: Extract<EventChange, { kind: 'copy' }>,
  frame: Frame,
): Binding {
  const { result = frame.source } = replacing.event;
  const original = select(game, of, frame).find(isObject);
  if (!original) return { done: false };
  if (original !== result) {
    tell(game, replacing, '707.5', `${nameOf(game, result)} will enter as a copy of ${nameOf(game, original)}`);
    remarkOnCopying(game, [original], except);
  }
  const { event } = replacing;
  if (event.type === 'zoneChanged' && original !== result) {
    const counters = event.arrival?.beforeCopy ?? event.arrival?.counters ?? new Map();
    event.arrival = { ...event.arrival, counters, beforeCopy: counters };
  }
  // What is being turned face up builds on its own face, not on the face-down one.
  const own = original === result && result.faceDown && (result.copyOf ?? faceOf(result));
  result.copyOf = own ? withExceptions(game, own, except ?? [], frame) : copiedValues(game, original, except, frame);
  changed(game);
  requireSupport(game, result);
  // An Aura with nothing to enchant does not enter (303.4g).
  if (!result.attachedTo && !attachOnEntering(game, result)) replacing.batch.cancelled.add(replacing.event);
  return { done: true, entities: [original] };
}
