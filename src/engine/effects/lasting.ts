import type { Ability } from '../../model/ability.js';
import { SETTLED_TIMES, SPENT_ON } from '../../model/casting.js';
import type { Duration, StaticEffect } from '../../model/continuous.js';
import type { FlowEffect, LastingEffect } from '../../model/effect.js';
import { flatMap } from '../../model/lists.js';
import type { Amount, Condition, Slot } from '../../model/query.js';
import { COMBAT_STEPS } from '../../model/steps.js';
import { perNode, someNode } from '../../model/walk.js';
import { noticeControlChanges, watchingControl } from '../events/control.js';
import { noticeLostRoles } from '../events/roles.js';
import { changed, newTimestamp } from '../game/create.js';
import type { GameEvent } from '../game/event.js';
import { type Binding, copyFrame, type Frame } from '../game/frame.js';
import type { Delayed, Game, Lasting, Span } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { AbilityUse, Entity, GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { Refusal } from '../game/refusal.js';
import { fixChanges } from '../layers/fixed.js';
import { printedOf } from '../layers/printed.js';
import { countOf } from '../query/amount.js';
import { holds } from '../query/condition.js';
import { eventMatches } from '../query/pattern.js';
import { followed, select, selectLive, selectPlayers } from '../query/select.js';
import { isPresent } from '../query/traits.js';
import { CHOSEN } from '../query/words.js';
import { remarkOnEndedUnseen, remarkOnLateShield } from '../reasons/between/moments.js';
import { isAmountGlossed } from '../reasons/gloss-amounts.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { neverBegins, remarkOnNothingTo } from '../reasons/on-inaction.js';
import { remarkOnLasting } from '../reasons/on-lasting.js';
import { remarkOnExpired } from '../reasons/on-unused.js';
import { aside } from '../reasons/remark.js';
import { beginTallies } from '../replacement/tally.js';
import { checkStateTriggers } from '../triggers/index.js';
import { listFaceDownValues } from './face-down.js';
import { beginningWords, delayedWords, endingWords } from './lasting-words.js';

/** Nothing "remains" so of an object that has left or phased out, whatever it last was (611.2b, 702.26f). */
function remainsSo(game: Game, condition: Condition, frame: Frame): boolean {
  if (condition.kind === 'and') return condition.conditions.every((part) => remainsSo(game, part, frame));
  const isOfOne = condition.kind === 'matches' && (condition.what.kind === 'self' || condition.what.kind === 'slot');
  return (!isOfOne || selectLive(game, condition.what, frame).length > 0) && holds(game, condition, frame);
}

/** An ability has this slot if its "for as long as" ended while it waited to resolve, whatever happened next (611.2b). */
const INTERRUPTED: Slot = 'interrupted';

const isWhile = (node: object): node is Duration & { kind: 'while' } => 'kind' in node && node.kind === 'while';

/** Those of its durations that depend on its own object alone. */
const ownDurations = perNode((ability: Ability) => {
  const found: Condition[] = [];
  // One that taps its object may begin the duration again as it resolves.
  if ('body' in ability && someNode(ability.body, (node) => 'kind' in node && node.kind === 'tap')) return found;
  someNode(
    ability,
    (node) => isWhile(node) && !someNode(node, (part) => 'slot' in part) && found.push(node.condition) < 0,
  );
  return found;
});

function noteInterruptions(game: Game, events: readonly GameEvent[]): void {
  for (const { type, subject } of events) {
    if (type !== 'untapped' && type !== 'controlChanged') continue;
    for (const { item } of game.stack) {
      const frame = item?.frame;
      if (!frame?.ability || frame.source !== subject) continue;
      if (ownDurations(frame.ability).some((held) => !remainsSo(game, held, frame)))
        frame.slots.set(INTERRUPTED, { done: true });
    }
  }
}

/** A duration that is over before it starts makes no effect (611.2b). */
function isOver(game: Game, duration: Duration, frame: Frame): boolean {
  if (duration.kind === 'while') return frame.slots.has(INTERRUPTED) || !remainsSo(game, duration.condition, frame);
  if (duration.kind !== 'until' || duration.event.type !== 'zoneChanged') return false;
  const { subject } = duration.event;
  return subject?.kind === 'is' && selectLive(game, subject.what, frame).length === 0;
}

const isInCombat = (game: Game): boolean => COMBAT_STEPS.includes(game.turn.step);

function spanOf(game: Game, duration: Duration, frame: Frame): Span {
  // The next combat may be this turn's, unless that has begun.
  const isSooner = duration.kind === 'duringNext' && duration.period === 'combat' && !isInCombat(game);
  const since = game.turn.number - Number(isSooner);
  return 'player' in duration ? { since, players: selectPlayers(game, duration.player, frame) } : { since };
}

const readsSpell = (times: Amount): boolean => someNode(times, (node) => 'slot' in node && node.slot === SPENT_ON);

/** What is fixed about one effect as it begins; nothing if it would affect nothing. */
function fix(game: Game, effect: StaticEffect, frame: Frame, kept: Frame): Partial<Lasting>[] {
  if (effect.kind === 'modify') {
    const affected = selectLive(game, effect.affected, frame);
    return affected.length > 0 ? [{ affected, fixed: fixChanges(game, effect, frame) }] : [];
  }
  // "Its controller may play that card" stays with that player, whoever controls it later (608.2h).
  if (effect.kind === 'mayPlay' && effect.players.kind === 'related' && effect.players.relation === 'controller')
    return [{ affected: selectPlayers(game, effect.players, frame) }];
  if (effect.kind === 'costChange' && typeof effect.times !== 'number' && !readsSpell(effect.times)) {
    const own = copyFrame(kept);
    own.slots.set(SETTLED_TIMES, { amount: countOf(game, effect.times, frame) });
    return [{ frame: own }];
  }
  if (effect.kind !== 'replace' || effect.shield === undefined) return [{}];
  if (effect.shield !== 'divided') {
    const shield = countOf(game, effect.shield, frame);
    return shield > 0 ? [{ shield }] : [];
  }
  return [...frame.slots].flatMap(([slot, { entities, shares }]) =>
    (shares ?? []).map((shield, index) => {
      const own = copyFrame(frame);
      own.slots.set(slot, { entities: entities?.slice(index, index + 1) });
      return { shield, frame: own };
    }),
  );
}

const makesCopy = perNode(({ effects }: LastingEffect) =>
  effects.some((effect) => effect.kind === 'modify' && effect.changes.some(({ kind }) => kind === 'copy')),
);

/** What a permanent copies anew are new abilities. The limit on loyalty abilities is the permanent's (606.3). */
function forgetCopiedUses(object: GameObject): void {
  const { abilities } = printedOf(object);
  const stays = ({ ability }: AbilityUse): boolean =>
    abilities.includes(ability) || (ability.kind === 'activated' && ability.cost.loyalty !== undefined);
  object.uses &&= object.uses.filter((use) => use.acquiredAt !== undefined || stays(use));
}

/** A summary tells no more objects than this apart. */
const MOST_NOTED = 16;

export function beginLasting(game: Game, node: LastingEffect, frame: Frame): Binding {
  if (node.listsFaceDown) return listFaceDownValues(game, node, frame);
  const { source } = frame;
  if (isOver(game, node.duration, frame)) {
    log(game, 'noEffect', '611.2b', neverBegins(game, node, frame), { source: source.id });
    return { done: false };
  }
  const kept = copyFrame(frame);
  const timestamp = newTimestamp(game);
  const span = spanOf(game, node.duration, frame);
  // "The chosen color" stays this one, whatever its source chooses later.
  if (source.chosen?.words) kept.slots.set(CHOSEN, { words: source.chosen.words });
  const begun = flatMap(node.effects, (effect, index) =>
    fix(game, effect, frame, kept).map(({ affected, fixed, shield, frame = kept }): Lasting => {
      return { node, index, frame, timestamp, span, affected, fixed, shield, used: undefined };
    }),
  );
  const [first] = begun;
  if (!first) {
    remarkOnNothingTo(game, node, frame);
    return { done: false, entities: [] };
  }
  const entities = [...new Set(flatMap(begun, ({ affected }) => affected ?? []))];
  const text = beginningWords(game, begun.length > 1 ? { ...first, frame: kept } : first, begun, entities);
  const ofKeyword = game.run.replacing && keywordRule(frame.ability);
  const seq = log(game, 'effectBegan', ofKeyword ?? (entities.length > 0 ? '611.2c' : '611.2a'), text, {
    source: source.id,
  });
  if (entities.length > 0 && entities.length <= MOST_NOTED)
    game.run.affected = (game.run.affected ?? new Map()).set(
      seq,
      entities.map((it) => ({ id: it.id, name: nameOf(game, it) })),
    );
  remarkOnLasting(game, node, frame, entities);
  remarkOnLateShield(game, node, kept);
  if (text.includes(' in all)') && !isAmountGlossed(game, frame))
    aside(
      game,
      '608.2h',
      `The bonus from ${nameOf(game, source)} is fixed as it resolves, and does not change afterwards`,
    );
  const spells = game.stack.filter((spell) => entities.includes(spell));
  watchingControl(game, spells, () => {
    game.lasting.push(...begun);
    changed(game);
  });
  if (makesCopy(node)) for (const entity of entities) if (entity.is === 'object') forgetCopiedUses(entity);
  beginTallies(game, node, kept, timestamp);
  afterEffectsChange(game);
  return { done: true, entities };
}

function afterEffectsChange(game: Game): void {
  changed(game);
  noticeControlChanges(game);
  endEffectsAfter(game, []);
  noticeLostRoles(game);
  checkStateTriggers(game);
}

function expiryOf(duration: Duration | undefined): Delayed['expires'] {
  if (!duration || duration.kind === 'forever') return 'never';
  if (duration.kind === 'endOfTurn' || duration.kind === 'endOfCombat') return duration.kind;
  if (duration.kind === 'until' && duration.event.type === 'turnBegan') return 'nextTurn';
  if (duration.kind === 'endOfNextTurn' && duration.player.kind === 'you') return duration.kind;
  throw new Refusal('unsupported_card', 'A delayed triggered ability with such a duration is not supported.');
}

/** A delayed ability that transforms something keeps the time of its creation in this slot (701.27f). */
export const DELAYED_AT: Slot = 'delayedAt';

const transforms = perNode((ability: Ability) =>
  someNode(ability, (node) => 'kind' in node && node.kind === 'transform'),
);

export function beginDelayed(game: Game, effect: Extract<FlowEffect, { kind: 'delayed' }>, frame: Frame): Binding {
  const { ability, duration } = effect;
  const isSame = ({ ability: { text }, frame: { controller, source } }: Delayed): boolean =>
    text === ability.text && controller === frame.controller && nameOf(game, source) === nameOf(game, frame.source);
  if (effect.unique && game.delayed.some(isSame)) return { done: false };
  const own = { ...copyFrame(frame), ability };
  if (transforms(ability)) own.slots.set(DELAYED_AT, { amount: game.clock });
  game.delayed.push({
    ability,
    frame: own,
    expires: expiryOf(duration),
    span: { since: game.turn.number },
    once: effect.once ?? duration === undefined,
  });
  changed(game);
  const text = delayedWords(game, ability, frame);
  if (game.turn.step === 'end' && ability.on.some(({ steps }) => steps?.includes('end')))
    aside(
      game,
      '513.2',
      `This end step has already begun, so ${nameOf(game, frame.source)}'s delayed ability waits for the next one`,
    );
  log(game, 'delayedTriggerCreated', '603.7a', text, { source: frame.source.id });
  return { done: true };
}

/** "Its controller's next untap step" is that of whoever controls it by then. */
export function followControl(game: Game, object: GameObject): void {
  for (const lasting of game.lasting) {
    const { node, frame, span } = lasting;
    const player = node.duration.kind === 'duringNext' ? node.duration.player : undefined;
    if (player?.kind !== 'related' || player.relation !== 'controller') continue;
    if (selectLive(game, player.of, frame).includes(object))
      lasting.span = { ...span, players: selectPlayers(game, player, frame) };
  }
}

const awaitedIsActive = (game: Game, { players }: Span): boolean =>
  players?.some((player) => isActive(game, player)) === true;

/** False for an effect that waits for a later step or turn. */
export function isInForce(game: Game, { node: { duration }, span }: Lasting): boolean {
  if (duration.kind !== 'duringNext') return true;
  if (!awaitedIsActive(game, span)) return false;
  if (game.turn.number <= span.since) return false;
  return duration.period === 'combat' ? isInCombat(game) : duration.period === 'turn' || game.turn.step === 'untap';
}

function end(game: Game, rule: string, hasEnded: (lasting: Lasting) => boolean): boolean {
  const ending = game.lasting.filter(hasEnded);
  if (ending.length === 0) return false;
  const ended = new Set(ending);
  game.lasting = game.lasting.filter((lasting) => !ended.has(lasting));
  changed(game);
  const told = new Set<number>();
  for (const lasting of ended) {
    const { node, frame, timestamp, affected } = lasting;
    if (told.has(timestamp)) continue;
    if (affected?.every((entity) => !isPresent(entity))) {
      remarkOnEndedUnseen(game, lasting);
      continue;
    }
    told.add(timestamp);
    const text = endingWords(game, lasting);
    log(game, 'effectEnded', node.duration.kind === 'while' ? '611.2b' : rule, text, { source: frame.source.id });
  }
  if (rule === '514.2') remarkOnExpired(game, ending);
  return true;
}

/** Ends the effect whose frame this is, as its own special action does (116.2c). */
export function endOffering(game: Game, frame: Frame): void {
  const offer = game.lasting.find((lasting) => lasting.frame === frame);
  if (end(game, '116.2c', ({ timestamp }) => timestamp === offer?.timestamp)) afterEffectsChange(game);
}

type Moment = 'endOfTurn' | 'endOfCombat' | 'untap';

const END_OF = { untap: 'untap', combat: 'endOfCombat', turn: 'endOfTurn' } as const;

function endsAt(game: Game, lasting: Lasting, moment: Moment): boolean {
  const { node, span } = lasting;
  const { duration } = node;
  if (duration.kind === 'endOfTurn') return moment === 'endOfTurn';
  if (duration.kind === 'endOfCombat') return moment !== 'untap';
  if (duration.kind !== 'endOfNextTurn' && duration.kind !== 'duringNext') return false;
  const awaited = duration.kind === 'duringNext' ? END_OF[duration.period] : 'endOfTurn';
  if (moment !== awaited || game.turn.number <= span.since) return false;
  // It goes on for the players whose turn has not come yet.
  lasting.span = { ...span, players: span.players?.filter((player) => !player.lost && !isActive(game, player)) };
  return lasting.span.players?.length === 0;
}

/** Ends what lasts until the end of this turn (514.2), this combat (511.2) or this untap step. */
export function expireEffects(game: Game, moment: Moment): void {
  const endsWithTurn = ({ expires, span, frame }: Delayed): boolean =>
    expires === 'endOfCombat' ||
    (expires === 'endOfNextTurn' && game.turn.number > span.since && isActive(game, frame.controller));
  game.delayed = game.delayed.filter(
    (one) => !(one.expires === moment || (moment === 'endOfTurn' && endsWithTurn(one))),
  );
  const rule = moment === 'endOfTurn' ? '514.2' : moment === 'endOfCombat' ? '511.2' : '611.2a';
  if (end(game, rule, (lasting) => endsAt(game, lasting, moment))) afterEffectsChange(game);
}

/** Whether it replaces only what happens to objects that have gone. */
function watchesNothing(game: Game, effect: StaticEffect | undefined, frame: Frame): boolean {
  const subject = effect?.kind === 'replace' ? effect.event.subject : undefined;
  if (subject?.kind !== 'is' || (subject.what.kind !== 'slot' && subject.what.kind !== 'self')) return false;
  return select(game, subject.what, frame).every((entity) => isGone(followed(frame, entity)));
}

const isGone = (entity: Entity): boolean => entity.is === 'object' && entity.gone !== undefined;

/** Ends the effects that waited for one of these events, whose condition has failed, or that affect nothing. */
export function endEffectsAfter(game: Game, events: readonly GameEvent[]): void {
  if (game.stack.length > 0) noteInterruptions(game, events);
  if (game.delayed.length > 0 && events.some(({ type }) => type === 'turnBegan')) {
    game.delayed = game.delayed.filter(
      ({ expires, frame }) =>
        expires !== 'nextTurn' ||
        !events.some(({ type, player }) => type === 'turnBegan' && player === frame.controller),
    );
  }
  if (game.lasting.length === 0) return;
  const hasEnded = ({ node: { duration, effects }, index, frame, affected }: Lasting): boolean => {
    if (duration.kind === 'forever' && watchesNothing(game, effects[index], frame)) return true;
    if (affected?.every((entity) => entity.is === 'object' && entity.gone)) return true;
    if (duration.kind === 'while') return !remainsSo(game, duration.condition, frame);
    return duration.kind === 'until' && events.some((event) => eventMatches(game, event, duration.event, frame));
  };
  while (end(game, '611.2a', hasEnded));
}

const awaitsResolution = perNode(({ duration }: LastingEffect) =>
  someNode(duration, (node) => 'status' in node && node.status === 'resolving'),
);

/** A spell finishes resolving only after its last event, so no event ends what lasts until then. */
export function endEffectsAfterResolution(game: Game): void {
  if (game.lasting.some(({ node }) => awaitsResolution(node))) endEffectsAfter(game, []);
}
