import type { Condition } from '../../model/query.js';
import { lacksLegend } from '../casting/ways.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject, Part } from '../game/object.js';
import { sameTeam } from '../game/players.js';
import { current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { targetsOf } from '../query/relations.js';
import { candidates } from '../query/select.js';
import { isDelayed, loggedAfter, originOf, wasAnswered, watchResolution } from './hindsight.js';
import { fateOf, remarkOnTriggerResolving } from './on-resolving-triggers.js';
import { guardOf, remarkOnTargets } from './on-targets.js';
import { remarkOnText } from './on-text.js';
import { remarkOnWording } from './on-wording.js';
import { remarkOnUnfit } from './passed-over.js';
import { aloof, aside, footnote, remark, takesAsides, takesRemarks } from './remark.js';
import { zoneWords } from './words.js';

function onSourceGone(game: Game, object: GameObject, { source, ability }: Frame): void {
  const leftLater = (source.gone?.became?.timestamp ?? 0) > object.timestamp;
  // It triggered on something else, and its source died before it could be put on the stack.
  const diedFirst =
    ability?.kind === 'triggered' &&
    source.zone === 'battlefield' &&
    ability.on.some(({ type, to }) => type === 'damageDealt' || to?.includes('battlefield')) &&
    !ability.on.some(({ from }) => from?.includes('battlefield'));
  const isTriggered = originOf(game, object)?.type === 'putOnStack';
  if (!(leftLater ? isTriggered || !wasCost(game, object, source) : diedFirst) || isDelayed(game, object)) return;
  const didSomething = watchResolution(game);
  const fate = source.zone === 'stack' ? fateOf(game, source) : `has left ${zoneWords(source.zone)}`;
  remark(game, '113.7a', () =>
    didSomething() ? `${nameOf(game, source)} ${fate}, but its ability still resolves` : undefined,
  );
}

/** Of two with one name, nothing can be said that tells them apart. */
function orderOf(game: Game, top: GameObject, under: GameObject): string | undefined {
  const [later, earlier] = [nameOf(game, top), nameOf(game, under)];
  return later === earlier ? undefined : `${later} went on the stack after ${earlier}, so it resolves first`;
}

/** That the shares are fixed decides if a target is lost or an amount is changed. */
function onDivided(game: Game, object: GameObject, { shares }: Part): void {
  const [amounts = []] = shares?.values() ?? [];
  if (amounts.length < 2) return;
  const words = (): string =>
    `The shares for the targets of ${nameOf(game, object)}, ${listWords(amounts.map(String))}, were fixed as it went on the stack`;
  const start = originOf(game, object)?.seq ?? 0;
  remark(game, '601.2d', () =>
    loggedAfter(game, start).some(({ type, rule }) => type === 'replaced' || rule === '608.2b') ? words() : undefined,
  );
  footnote(game, '601.2d', words);
}

function onNoTarget(game: Game, object: GameObject, frame: Frame, parts: readonly Part[]): void {
  const [spec, another] = parts.flatMap(({ instruction }) => instruction.targets);
  const name = nameOf(game, object);
  // The board may have changed since the targets were due.
  const isKnown = spec && !another && !wasAnswered(game, object);
  const hasNone = isKnown && aloof(game, () => candidates(game, spec.filter, frame)).length === 0;
  if (hasNone) remarkOnUnfit(game, spec, frame, name);
  const lack = hasNone ? `${name} has nothing to target` : `No target is chosen for ${name}`;
  aside(game, '115.6', `${lack}, which is allowed, so it still resolves`);
}

function onSameTarget(game: Game, object: GameObject, parts: readonly Part[]): void {
  const all = parts.flatMap((part) => [...part.targets.values()].flat());
  const twice = all.find((target, at) => all.indexOf(target) < at);
  if (twice)
    aside(game, '115.3', `${nameOf(game, twice)} can be chosen once for each word "target" of ${nameOf(game, object)}`);
}

function onTargets(game: Game, object: GameObject, frame: Frame, parts: readonly Part[]): void {
  const { source, ability } = frame;
  const targets = targetsOf(object);
  const under = game.stack.at(-2);
  if (targets.length === 0) onNoTarget(game, object, frame, parts);
  else if (under && under.baseController !== object.baseController) {
    if (targetsOf(under).some((target) => target.is === 'object' && targets.includes(target))) {
      aside(game, '405.5', orderOf(game, object, under) ?? '');
    }
  }
  if (parts.length > 1 || (parts[0]?.targets.size ?? 0) > 1) onSameTarget(game, object, parts);
  if (ability?.kind === 'triggered' && targets.includes(source))
    footnote(
      game,
      '603.3d',
      () => `${nameOf(game, source)} can be the target of its own ability, chosen as that goes on the stack`,
    );
  for (const part of parts) if (part.shares) onDivided(game, object, part);
}

const stillHolds = (game: Game, condition: Condition, frame: Frame): boolean =>
  aloof(game, () => holds(game, condition, frame));

const reachesIntoGraveyard = ({ instruction: { text } }: Part): boolean =>
  text.includes('graveyard') && !/\bcounter(?:ed)? /i.test(text);

const hasTargets = ({ instruction }: Part): boolean => instruction.targets.some(({ onlyIf }) => !onlyIf);

/** Called as a spell or an ability starts to resolve. */
export function remarkOnResolving(game: Game, object: GameObject, frame: Frame, parts: readonly Part[]): void {
  if (!takesRemarks(game)) return;
  const { ability, source } = frame;
  if (ability?.kind === 'triggered') remarkOnTriggerResolving(game, object, frame, ability);
  else if (ability?.kind === 'activated' && ability.condition && !stillHolds(game, ability.condition, frame))
    remark(
      game,
      ['602.5', '602.1b'],
      `${nameOf(game, object)} still resolves: its condition had to be true only when it was activated`,
    );
  else if (object.cast?.by && lacksLegend(game, object.cast.by, object) && object.cast.from)
    remark(game, '205.4e', `${nameOf(game, object)} still resolves: it needed a legend only to be cast`);
  const under = game.stack.at(-2);
  if (
    under?.cast?.from === 'graveyard' &&
    under.baseController !== object.baseController &&
    parts.some(reachesIntoGraveyard)
  )
    remark(game, '601.2a', `${nameOf(game, under)} left the graveyard as it was cast, before anyone could respond`);
  // "In response" has said as much of an answer to another player.
  const isOwn = under?.baseController === object.baseController;
  if (isOwn && ability?.kind !== 'triggered' && object.kind !== 'copy' && !targetsOf(object).includes(under))
    footnote(game, '405.5', orderOf(game, object, under) ?? '');
  if (parts.some(hasTargets)) onTargets(game, object, frame, parts);
  if (object.kind === 'ability' && source.gone && source.zone !== 'hand') onSourceGone(game, object, frame);
  if (!takesAsides(game)) return;
  remarkOnText(game, object, parts);
  for (const part of parts) {
    remarkOnTargets(game, object, part, frame);
    if (!ability?.keyword) remarkOnWording(game, object, part.instruction, frame);
  }
}

/** Called when cards in a hand are picked at random. */
/** Whether the source left its zone before the ability was activated in full, as a cost. */
function wasCost({ run }: Game, object: GameObject, source: GameObject): boolean {
  const activated = run.origins?.get(object.id) ?? 0;
  return !run.log.slice(activated).some((entry) => entry.type === 'zoneChanged' && entry.object === source.id);
}

/** Called for a permanent that an effect touches or chooses. Says why its guard against targeting is no help. */
export function remarkOnUntargeted(game: Game, permanent: GameObject, by = game.run.resolving): void {
  const { keywords, controller } = current(game, permanent);
  const frame = by?.item?.frame;
  if (keywords.length === 0 || !by || !frame || sameTeam(controller, frame.controller)) return;
  const guard = guardOf(game, permanent, frame);
  if (!guard || targetsOf(by).includes(permanent)) return;
  const rule = by.cast?.paid.has('overload') ? '702.96b' : '115.10a';
  const text = `${nameOf(game, permanent)}'s ${guard} does not help, as ${nameOf(game, by)} does not target it`;
  remark(game, guard === 'protection' ? [rule, '702.16b'] : rule, text);
}
