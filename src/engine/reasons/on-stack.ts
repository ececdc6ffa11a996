import { eventSlot, type Selector } from '../../model/query.js';
import type { Proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Trigger } from '../game/game.js';
import { abilityName, nameOf, often, placeWords } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { followed, select } from '../query/select.js';
import { isProtectedFrom } from '../query/traits.js';
import type { Match } from '../triggers/match.js';
import { remark, takesRemarks } from './remark.js';

/** A trigger from casting or activating is apart from what was cast or activated, and above it. */
function remarkOnCause(game: Game, object: GameObject, { slots, source }: Frame, under: GameObject | undefined): void {
  const [cause] = slots.get(eventSlot('subject'))?.entities ?? [];
  if (
    cause?.is === 'object' &&
    cause.zone === 'stack' &&
    cause.gone &&
    cause !== source &&
    cause.gone.became?.zone !== 'battlefield'
  ) {
    remark(
      game,
      '603.2',
      `${nameOf(game, object)} has triggered, and resolves whatever became of ${nameOf(game, cause)}`,
    );
  }
  if (!under || under.item?.frame.ability?.kind === 'triggered') return;
  if (cause !== under && cause?.id !== under.item?.frame.source.id) return;
  const text = `${nameOf(game, object)} goes on the stack above ${nameOf(game, under)}, and resolves first`;
  remark(game, '603.3', text, true);
}

/** Called as a spell or an ability starts to resolve. */
export function remarkOnResolving(game: Game, object: GameObject, frame: Frame, parts: readonly Part[]): void {
  if (!takesRemarks(game)) return;
  const { source } = frame;
  const under = game.stack.at(-2);
  if (frame.ability?.kind === 'triggered') remarkOnCause(game, object, frame, under);
  if (under && under.baseController !== object.baseController) {
    const targets = targetsOf(object);
    if (targetsOf(under).some((target) => target.is === 'object' && targets.includes(target))) {
      remark(
        game,
        '405.5',
        `${nameOf(game, object)} went on the stack after ${nameOf(game, under)}, so it resolves first`,
      );
    }
  }
  if (object.kind === 'ability' && (source.gone?.became?.timestamp ?? 0) > object.timestamp) {
    const isPaid =
      game.run.log[(game.run.origins?.get(object.id) ?? 0) - 1]?.type !== 'putOnStack' && wasCost(game, object, source);
    if (!isPaid) remark(game, '113.7a', `${nameOf(game, object)} still resolves, as it does not depend on its source`);
  }
  if (
    parts.some(({ shares }) => shares && [...shares.values()].some(({ length }) => length > 0)) &&
    targetsOf(object).length > 1
  ) {
    remark(game, '601.2d', `How ${nameOf(game, object)} is divided was fixed as it went on the stack`);
  }
}

/** Whether the source left its zone before the ability was activated in full, as a cost. */
function wasCost({ run }: Game, object: GameObject, source: GameObject): boolean {
  const activated = run.origins?.get(object.id) ?? 0;
  return !run.log.slice(activated).some((entry) => entry.type === 'zoneChanged' && entry.object === source.id);
}

/** Called when an effect finds nothing to move. Says what became of the object that it meant. */
export function remarkOnLost(game: Game, what: Selector, frame: Frame): void {
  if (frame.ability?.kind !== 'triggered' || (what.kind !== 'self' && what.kind !== 'slot')) return;
  const [meant] = select(game, what, frame).map((entity) => followed(frame, entity));
  if (meant?.is !== 'object' || !meant.gone) return;
  const lost = `${abilityName(game, frame.source, frame.ability)} cannot find ${nameOf(game, meant)}`;
  if (meant.kind === 'token' && meant.zone !== 'battlefield')
    remark(game, '111.7', `${lost}: the token has ceased to exist`);
  else remark(game, '400.7', `${lost}: it is no longer the object that was ${placeWords(meant.zone)}`);
}

const GUARDS = ['hexproof', 'shroud', 'ward', 'protection'];

/** Called for a permanent that an effect touches or chooses. Says why its guard against targeting is no help. */
export function remarkOnUntargeted(game: Game, permanent: GameObject, by = game.run.resolving): void {
  const { keywords, controller } = current(game, permanent);
  const frame = by?.item?.frame;
  if (keywords.length === 0 || !by || !frame || sameTeam(controller, frame.controller)) return;
  const guard = GUARDS.find(
    (keyword) =>
      keywords.includes(keyword) && (keyword !== 'protection' || isProtectedFrom(game, permanent, frame.source)),
  );
  if (!guard || targetsOf(by).includes(permanent)) return;
  const rule = by.cast?.paid.has('overload') ? '702.96b' : '115.10a';
  const text = `${nameOf(game, permanent)} has ${guard}, but ${nameOf(game, by)} does not target it`;
  if (guard !== 'protection') remark(game, rule, text);
  else remark(game, [rule, '702.16b'], `${text}, and protection stops only targeting, damage, attaching and blocking`);
}

/** Called as something enters as a copy of a permanent. */
export function remarkOnCopying(game: Game, original: GameObject): void {
  if (original.copyOf) remark(game, '707.3', `A copy of a copy is what that one copies: ${nameOf(game, original)}`);
  if (original.zone === 'battlefield') remarkOnUntargeted(game, original);
  const { copiable, power, toughness, abilities, types } = current(game, original);
  const isAsPrinted =
    types.length === copiable.types.length &&
    !abilities.some(({ grant }) => grant) &&
    (copiable.power === undefined || (power === copiable.power && toughness === copiable.toughness));
  const isMinor = isAsPrinted || copiable.abilities.some((ability) => ability.kind === 'static' && ability.defining);
  remark(
    game,
    '707.2',
    `A copy takes what is printed on ${nameOf(game, original)}, and not its counters or other effects`,
    isMinor,
  );
}

const isAmong = (object: GameObject, batch: readonly Proposal[]): boolean =>
  batch.length > 1 && batch.slice(0, 16).some(({ result, to }) => result === object && to === 'battlefield');

const SIZED: readonly unknown[] = ['lifeGained', 'lifeLost', 'countersAdded'];

/** Called with the abilities that one batch of events triggers. Says how often each does. */
export function remarkOnTriggers(game: Game, found: readonly Match[], batch: readonly Proposal[]): void {
  const [first] = found;
  if (!first || !takesRemarks(game)) return;
  const { ability, frame, events, times } = first;
  const [event] = events;
  if (times === 0 || !event || ability.perUnit) return;
  const count = found.filter((other) => other.ability === ability && other.frame.source === frame.source).length;
  const name = (): string => abilityName(game, frame.source, ability);
  const entered = found.find(
    (it) =>
      it.events[0]?.to === 'battlefield' && it.events[0].result !== it.frame.source && isAmong(it.frame.source, batch),
  );
  if (entered)
    remark(game, '603.6a', `${nameOf(game, entered.frame.source)} sees what enters the battlefield together with it`);
  if (count > 1 && event.rule === '702.15b')
    remark(game, '702.15e', 'Each source with lifelink causes its own gain of life');
  else if (count > 1)
    remark(game, '603.2c', `${name()} triggers${often(count)}: once for each event, though they happen together`);
  else if (events.length > 1) remark(game, '603.2c', `${name()} triggers only once for all that happens together`);
  else if (SIZED.includes(event.type) && (event.amount ?? 0) > 1 && !/that (much|many)/.test(ability.text)) {
    remark(game, '603.2c', `${name()} triggers once for the event, whatever its amount`);
  }
}

/** Called with the abilities that have just been put on the stack. */
export function remarkOnTriggerOrder(game: Game, triggers: readonly Trigger[]): void {
  const top = game.stack.at(-1)?.baseController;
  if (!top || triggers.length < 2) return;
  if (triggers.every(({ frame }) => frame.controller === top)) {
    if (triggers.every(({ ability }) => ability.text.toLowerCase() === triggers[0]?.ability.text.toLowerCase())) return;
    const first = nameOf(game, game.stack.at(-1) ?? top);
    remark(game, '603.3b', `${top.id} orders their triggers as they like, and here ${first} resolves first`, true);
    return;
  }
  remark(
    game,
    '603.3b',
    `Triggers go on the stack in turn order from the active player, so ${top.id}'s resolves first`,
  );
}
