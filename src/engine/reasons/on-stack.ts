import type { Instruction } from '../../model/ability.js';
import type { Condition, Selector } from '../../model/query.js';
import { perNode, someEffect } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { abilityName, nameOf, placeWords } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { targetsOf } from '../query/relations.js';
import { followed, select } from '../query/select.js';
import { isProtectedFrom } from '../query/traits.js';
import { remarkOnText } from './on-text.js';
import { remarkOnTriggerResolving } from './on-triggers.js';
import { aloof, aside, footnote, remark, takesAsides, takesRemarks } from './remark.js';

function onSourceGone(game: Game, object: GameObject, { source, ability }: Frame): void {
  const left = source.gone?.became?.timestamp ?? 0;
  const words = (): string => `${nameOf(game, object)} still resolves without its source`;
  if (left > object.timestamp) {
    const isTriggered = game.run.log[(game.run.origins?.get(object.id) ?? 0) - 1]?.type === 'putOnStack';
    if (isTriggered || !wasCost(game, object, source)) remark(game, '113.7a', words);
  } else if (ability?.kind === 'triggered' && source.zone === 'battlefield') {
    // It triggered on something else, and its source died before it could be put on the stack.
    if (ability.on.some(({ type, to }) => type === 'damageDealt' || to?.includes('battlefield')))
      remark(game, '113.7a', words);
  }
}

function orderOf(game: Game, top: GameObject, under: GameObject): string {
  const [later, earlier] = [nameOf(game, top), nameOf(game, under)];
  if (later === earlier) return 'What went on the stack last resolves first';
  return `${later} went on the stack after ${earlier}, so it resolves first`;
}

function onTargets(game: Game, object: GameObject, parts: readonly Part[]): void {
  const targets = targetsOf(object);
  const under = game.stack.at(-2);
  if (targets.length === 0) {
    aside(game, '115.6', () => `${nameOf(game, object)} needs no target, and with none it resolves all the same`);
  } else if (under && under.baseController !== object.baseController) {
    if (targetsOf(under).some((target) => target.is === 'object' && targets.includes(target))) {
      aside(game, '405.5', orderOf(game, object, under));
    }
  }
  const [first] = targets;
  if (
    first?.is === 'object' &&
    first.zone === 'graveyard' &&
    current(game, first).keywords.some((it) => GUARDS.includes(it))
  )
    aside(game, '113.6', `What guards ${nameOf(game, first)} against targeting works only on the battlefield`);
  if (first && object.item?.frame.ability?.kind === 'triggered')
    footnote(game, '603.3d', () => `The target of ${nameOf(game, object)} is chosen as it goes on the stack`);
  if (targets.length > 1 && parts.some(({ shares }) => shares && [...shares.values()].some(({ length }) => length > 0)))
    remark(game, '601.2d', `How ${nameOf(game, object)} is divided was fixed as it went on the stack`);
}

/** What an instruction would change, of the things that it names without targeting them. Moves are told as they fail. */
const objectsChanged = perNode(({ effect, targets }: Instruction) => {
  const found: Selector[] = [];
  someEffect(effect, (part) => {
    if (part.kind === 'addCounters') found.push(part.on);
    else if (part.kind === 'damage') found.push(part.to);
    else if (part.kind === 'move' && part.what.kind === 'union') found.push(...part.what.of);
    else if (part.kind === 'attach') found.push(part.what, part.to);
    else if (part.kind === 'tap' || part.kind === 'untap' || part.kind === 'destroy' || part.kind === 'transform')
      found.push(part.what);
    else if (part.kind === 'lasting') for (const it of part.effects) if (it.kind === 'modify') found.push(it.affected);
    return false;
  });
  return found.filter(
    (it) => it.kind === 'self' || (it.kind === 'slot' && !targets.some(({ slot }) => slot === it.slot)),
  );
});

const stillHolds = (game: Game, condition: Condition, frame: Frame): boolean =>
  aloof(game, () => holds(game, condition, frame));

const hasTargets = ({ instruction }: Part): boolean => instruction.targets.some(({ onlyIf }) => !onlyIf);

/** Called as a spell or an ability starts to resolve. */
export function remarkOnResolving(game: Game, object: GameObject, frame: Frame, parts: readonly Part[]): void {
  if (!takesRemarks(game)) return;
  const { ability, source } = frame;
  if (ability?.kind === 'triggered') remarkOnTriggerResolving(game, object, frame, ability);
  else if (ability?.kind === 'activated' && ability.condition && !stillHolds(game, ability.condition, frame))
    remark(game, ['602.5', '602.1b'], `The condition of ${nameOf(game, object)} counted only as it was activated`);
  const under = game.stack.at(-2);
  if (under?.cast?.from === 'graveyard' && under.baseController !== object.baseController)
    aside(game, '601.2a', `${nameOf(game, under)} left the graveyard as it was cast, before anyone could respond`);
  if (under && ability?.kind !== 'triggered' && object.kind !== 'copy' && !targetsOf(object).includes(under))
    footnote(game, '405.5', () => orderOf(game, object, under));
  if (parts.some(hasTargets)) onTargets(game, object, parts);
  if (object.kind === 'ability' && source.gone) onSourceGone(game, object, frame);
  if (!takesAsides(game)) return;
  if (ability && parts[0]) for (const what of objectsChanged(parts[0].instruction)) remarkOnLost(game, what, frame);
  remarkOnText(game, object, parts);
}

/** Called when an effect asks for more objects than there are. The player is named, as others may have had enough. */
export function remarkOnShortfall(game: Game, { source }: Frame, player?: Player): void {
  if (!game.run.resolving || game.run.board?.busy) return;
  aside(game, '609.3', () =>
    player
      ? `${player.id} has too few to choose from, so ${nameOf(game, source)} does what it can`
      : `${nameOf(game, source)} asks for more than there is, and does what it can`,
  );
}

/** Whether the source left its zone before the ability was activated in full, as a cost. */
function wasCost({ run }: Game, object: GameObject, source: GameObject): boolean {
  const activated = run.origins?.get(object.id) ?? 0;
  return !run.log.slice(activated).some((entry) => entry.type === 'zoneChanged' && entry.object === source.id);
}

/** Says what became of the object that an ability means, if it has gone. */
export function remarkOnLost(game: Game, what: Selector, frame: Frame): void {
  if (what.kind === 'union') for (const part of what.of) remarkOnLost(game, part, frame);
  if (!frame.ability || frame.ability.kind === 'static' || (what.kind !== 'self' && what.kind !== 'slot')) return;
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
