import type { TriggeredAbility } from '../../model/ability.js';
import { eventSlot } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { askOrder, type Choice } from '../game/ask.js';
import { changedNoObject } from '../game/create.js';
import { notesOn } from '../game/distinct-labels.js';
import type { Game, Player, Trigger } from '../game/game.js';
import { likeness } from '../game/likeness.js';
import { because, log } from '../game/log.js';
import { listNames, nameOf, spelt } from '../game/names.js';
import { inApnapOrder, sameTeam } from '../game/players.js';
import { glossTrigger } from '../reasons/on-grants.js';
import { remarkOnShielded } from '../reasons/on-obstacles.js';
import { glossRemoved } from '../reasons/on-removed.js';
import { remarkOnTargetless, remarkOnTriggerOrder } from '../reasons/on-triggers.js';
import { remarkOnFittingEvent } from '../reasons/why-fitting.js';
import { announceTargets, chooseModes, chooseTargets, hasLegalTargets, newStackAbility } from '../stack/announce.js';
import { remarkOnSpentModes } from '../stack/modes.js';
import { detailsOfTrigger } from './details.js';

/** What, of its frame, an ability's resolution can depend on. */
const readsOf = perNode(({ body, condition }: TriggeredAbility) => {
  const slots = new Set<unknown>();
  let source = false;
  someNode([body, condition], (node) => {
    if ('slot' in node) slots.add(node.slot);
    // A target may be protected from the source.
    if ('kind' in node && ['self', 'chosen', 'x', 'grantor', 'hostInBlock'].includes(String(node.kind))) source = true;
    if ('targets' in node && Array.isArray(node.targets) && node.targets.length > 0) source = true;
    return false;
  });
  return { slots, source };
});

/** Triggers with the same likeness do the same to interchangeable things, so their order is no real choice. */
function triggerLikeness(game: Game, { ability, frame }: Trigger): string {
  const reads = readsOf(ability);
  const slots = [...frame.slots]
    .filter(([slot]) => reads.slots.has(slot))
    .map(([slot, { entities, amount, words }]) => [slot, entities?.map((one) => likeness(game, one)), amount, words]);
  return [ability.text, frame.controller.id, reads.source ? likeness(game, frame.source) : '', frame.x, slots].join(
    '#',
  );
}

/** What it triggered for, and what tells its source from a namesake. */
function notesOnTrigger(game: Game, { frame }: Trigger): string[] {
  const about = [eventSlot('subject'), eventSlot('result'), eventSlot('player')]
    .map((slot) => frame.slots.get(slot)?.entities ?? [])
    .map((entities) => entities.filter((entity) => entity.is === 'player' || !isHiddenZone(entity.zone)))
    .find((entities) => entities.length > 0);
  return [...(about ? [`for ${listNames(game, about)}`] : []), ...notesOn(game, frame.source)];
}

function inChosenOrder(game: Game, player: Player, triggers: Trigger[]): Trigger[] {
  if (triggers.length < 2) return triggers;
  const choices = triggers.map((item, index): Choice<Trigger> => {
    const name = nameOf(game, item.frame.source);
    const like = triggerLikeness(game, item);
    return {
      item,
      value: `${item.frame.source.id}:${index + 1}`,
      name,
      label: `${name}: ${spelt(game, item.ability.text, item.frame.source)}`,
      like,
      notes: () => notesOnTrigger(game, item),
      details: () => detailsOfTrigger(game, item),
    };
  });
  const prompt = `In what order does ${player.id} put these abilities on the stack? The last resolves first.`;
  game.run.ordering = triggers;
  const rule = triggers.every(({ frame }) => frame.controller === player) ? '603.3b' : '805.7';
  return askOrder(game, { player, kind: 'triggerOrder', rule, prompt }, choices);
}

function putOnStack(game: Game, { ability, frame, stackId }: Trigger): void {
  const object = newStackAbility(game, frame, stackId);
  const name = nameOf(game, object);
  const fields = { object: object.id, source: frame.source.id, player: frame.controller.id };
  if (!hasLegalTargets(game, [ability.body], frame, object)) {
    const [rule, lack] =
      ability.body.kind === 'modal' ? ['603.3c', 'mode that can be chosen'] : ['603.3d', 'legal target'];
    log(game, 'removedFromStack', rule, `${name} has no ${lack}, so it is removed from the stack.`, fields);
    remarkOnTargetless(game, ability, frame);
    remarkOnShielded(game, ability, object, frame);
    if (ability.body.kind === 'instruction') glossRemoved(game, object, [ability.body], frame, rule);
    else remarkOnSpentModes(game, ability.body, frame, name);
    return;
  }
  const parts = chooseModes(game, [ability.body], frame, undefined, object);
  if (parts.length === 0) {
    log(game, 'removedFromStack', '603.3c', `No mode is chosen for ${name}, so it is removed from the stack.`, fields);
    return;
  }
  object.item = { frame, parts };
  game.stack.push(object);
  changedNoObject(game);
  const cause = log(game, 'putOnStack', '603.3', `${frame.controller.id} puts ${name} on the stack.`, fields);
  remarkOnFittingEvent(game, frame);
  because(game, cause, () => {
    chooseTargets(game, object);
    announceTargets(game, object);
  });
  glossTrigger(game, object, frame);
}

function putInApnapOrder(game: Game, waiting: readonly Trigger[]): void {
  const seats = inApnapOrder(game);
  for (const player of seats) {
    // A team orders all of its abilities together (805.7).
    const team = game.format === 'twoHeadedGiant' ? seats.filter((other) => sameTeam(player, other)) : undefined;
    if (team && team[0] !== player) continue;
    const own = waiting.filter(({ frame }) => team?.includes(frame.controller) ?? frame.controller === player);
    const chooser = team?.find((head) => own.some(({ frame }) => frame.controller === head)) ?? player;
    for (const next of inChosenOrder(game, chooser, own)) because(game, next.cause, () => putOnStack(game, next));
  }
}

/** Puts the abilities that have triggered on the stack, last those that triggered on another (603.3b). Says whether there were any. */
export function putTriggersOnStack(game: Game): boolean {
  const { waiting } = game;
  if (waiting.length === 0) return false;
  game.waiting = [];
  const later = waiting.filter(({ about }) => about !== undefined);
  const first = later.length === 0 ? waiting : waiting.filter(({ about }) => about === undefined);
  putInApnapOrder(game, first);
  for (const { frame, about } of later)
    frame.slots.set(eventSlot('subject'), { entities: game.stack.filter(({ id }) => id === about) });
  if (later.length > 0) putInApnapOrder(game, later);
  remarkOnTriggerOrder(game, first);
  return true;
}
