import type { Instruction } from '../../model/ability.js';
import type { PlayPermission } from '../../model/casting.js';
import type { Change, StaticEffect } from '../../model/continuous.js';
import type { LastingEffect } from '../../model/effect.js';
import type { EventPattern } from '../../model/event.js';
import type { Filter, Selector } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import type { GameEvent } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { listNames, nameOf } from '../game/names.js';
import { type Entity, type GameObject, isObject, type Part } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { candidates } from '../query/select.js';
import { isType } from '../query/traits.js';
import { resolvingSays } from './gloss.js';
import { asideIf, howItWorks, isAction, loggedAfter } from './hindsight.js';
import { noteGroupEffect } from './latecomers.js';
import { remarkOnBoost } from './near-misses.js';
import { remarkOnBecomingCopy } from './on-copies.js';
import { remarkOnGaining } from './on-keywords.js';
import { remarkOnRetyping } from './on-quiet-triggers.js';
import { remarkOnUntargeted } from './on-stack.js';
import { remarkOnAbilitiesChanging } from './on-staying.js';
import { aloof, aside, remark, takesAsides } from './remark.js';

const MOST_LOOKED_AT = 8;

const namesGroup = ({ instruction: { text, targets } }: Part): boolean =>
  targets.length === 0 && /\bthose (?:creatures|permanents)\b/i.test(text);

/** It matters if a creature comes later, or one of these changes in what made it fit. */
function onFixedSet(game: Game, name: string, affected: readonly Entity[]): void {
  if (affected.length === 0 || affected.length > MOST_LOOKED_AT) return;
  const start = game.run.log.length;
  const names = listNames(game, affected);
  const goesByCounters = resolvingSays(game, /\bwith (?:a|one or more) [^.]{0,8}counters? on\b/);
  const changesSet = ({ type, to, how, object }: LogEntry): boolean =>
    to === 'battlefield'
      ? how !== 'play'
      : affected.some(({ id }) => id === object)
        ? type === 'countersRemoved' || type === 'controlChanged'
        : type === 'countersAdded' && goesByCounters;
  aside(game, '611.2c', () => {
    const later = loggedAfter(game, start);
    const next = later.findIndex(isAction);
    const end = later.findIndex(({ type }) => type === 'turnBegan');
    return next >= 0 && later.slice(next, end < 0 ? undefined : end).some(changesSet)
      ? `What ${name} affects is fixed as it resolves: ${names}`
      : undefined;
  });
}

const choosesSource = perNode(({ effect }: Instruction) =>
  someNode(effect, (it) => 'kind' in it && it.kind === 'damageSource'),
);

const addsType = (it: Change): boolean => (it.kind === 'add' || it.kind === 'set') && it.quality === 'type';

function onRetyped(game: Game, permanent: GameObject, changes: readonly Change[]): void {
  remarkOnRetyping(game, permanent);
  const isOnlyAdded = changes.every(
    (it) => it.kind !== 'lose' && it.kind !== 'remove' && !(it.kind === 'set' && it.quality !== 'color'),
  );
  // A keyword such as crew has a rule of its own.
  if (isOnlyAdded && !game.run.resolving?.item?.frame.ability?.keyword)
    howItWorks(game, '205.1b', `${nameOf(game, permanent)} keeps its other types, and its abilities`);
}

function onBoosted(game: Game, permanent: GameObject, changes: readonly Change[], frame: Frame): void {
  for (const it of changes)
    if (it.kind === 'boost' && typeof it.toughness === 'number' && it.toughness !== 0) {
      const { toughness } = it;
      aloof(game, () => remarkOnBoost(game, permanent, toughness, frame));
    }
}

/** The parts of a description that ask for a number, such as a power or a count of counters. */
const measuresOf = (filter: Filter): Filter[] =>
  filter.kind === 'and' ? filter.filters.flatMap(measuresOf) : filter.kind === 'stat' ? [filter] : [];

/** It matters if a later action leaves one of these with a number that would not have fitted. */
function onOutgrown(game: Game, name: string, what: Selector, affected: readonly Entity[]): void {
  const { frame, parts = [] } = game.run.resolving?.item ?? {};
  const specs = parts.flatMap(({ instruction }) => instruction.targets);
  const filter =
    what.kind === 'all' ? what.filter : what.kind === 'slot' && specs.find(({ slot }) => slot === what.slot)?.filter;
  const measures = filter ? measuresOf(filter) : [];
  if (!frame || measures.length === 0) return;
  const start = game.run.log.length;
  aside(game, what.kind === 'all' ? '611.2c' : ['608.2b', '611.2c'], () => {
    const isKept = (it: Entity): boolean =>
      game.lasting.some((lasting) => lasting.frame.source === frame.source && lasting.affected?.includes(it));
    const changed = affected
      .slice(0, MOST_LOOKED_AT)
      .find(
        (it) => it.is === 'object' && !it.gone && isKept(it) && !measures.every((one) => matches(game, it, one, frame)),
      );
    return changed && loggedAfter(game, start).some(isAction)
      ? `${nameOf(game, changed)} keeps the effect of ${name}, as it had to fit only when that resolved`
      : undefined;
  });
}

function outlastsTurn({ run: { log } }: Game): () => boolean {
  const { length } = log;
  return () => log.findLastIndex(({ type }) => type === 'turnBegan') >= length && log.filter(isAction).length <= 1;
}

const isOlderSpell = ({ run: { resolving } }: Game, it: GameObject): boolean =>
  it.kind !== 'ability' && it.timestamp < (resolving?.timestamp ?? 0);

/** What has been declared in this combat, or cast and is still on the stack. */
function standingDeeds(game: Game, type: GameEvent['type']): GameEvent[] {
  const attacks = game.combat?.attacks.slice(0, MOST_LOOKED_AT) ?? [];
  if (type === 'attacked')
    return attacks.map(({ attacker, defender }) => ({
      type,
      subject: attacker,
      other: defender,
      player: controllerOf(game, attacker),
    }));
  if (type === 'blocked')
    return attacks.flatMap(({ attacker, blockers }) =>
      blockers.map((it) => ({ type, subject: it, other: attacker, player: controllerOf(game, it) })),
    );
  const spells = type === 'spellCast' ? game.stack.slice(-MOST_LOOKED_AT).filter((it) => isOlderSpell(game, it)) : [];
  return spells.map((it) => ({ type, subject: it, player: it.baseController, from: it.cast?.from }));
}

/** Called for a ban that begins. It matters if it would have stopped one of those. */
function onTooLate(game: Game, name: string, ban: EventPattern, frame: Frame): void {
  const { type } = ban;
  if (!standingDeeds(game, type).some((it) => aloof(game, () => eventMatches(game, it, ban, frame)))) return;
  if (type === 'blocked')
    aside(game, ['509.1h', '506.4a'], `The effect of ${name} comes too late to undo a block that has been declared`);
  else if (type === 'attacked')
    aside(game, '506.4a', `The effect of ${name} comes too late to undo an attack that has been declared`);
  else aside(game, '601.3', `${name} does nothing to a spell that has already been cast`);
}

const isOfCertainCards = perNode(({ cards }: PlayPermission) => someNode(cards, (it) => 'slot' in it));

/** A permission to cast a card waives no cost, unless it says so. */
function onUnpayable(game: Game, permission: PlayPermission, frame: Frame): void {
  if (permission.terms?.cost || permission.plays === 'lands' || !isOfCertainCards(permission)) return;
  const isUnpayable = (it: GameObject): boolean =>
    it.card?.layout === 'normal' &&
    !it.faceDown &&
    !isHiddenZone(it.zone) &&
    !current(game, it).manaCost &&
    !isType(game, it, 'Land');
  const card = aloof(game, () => candidates(game, permission.cards, frame))
    .filter(isObject)
    .find(isUnpayable);
  if (!card) return;
  const words = `${nameOf(game, card)} has no mana cost to pay, so even with this permission it can be cast only for an alternative cost`;
  remark(game, '118.6', words);
}

type RuleChange = Extract<StaticEffect, { kind: 'rule' }>;

function onControlOfPlayer(game: Game, { affected }: RuleChange, frame: Frame): void {
  const [player] = aloof(game, () => candidates(game, affected, frame));
  const isRival = ({ node, index, frame: its }: Lasting): boolean => {
    const other = node.effects[index];
    if (!player || other?.kind !== 'rule' || other.rule !== 'controlled' || its.controller === frame.controller)
      return false;
    return aloof(game, () => matches(game, player, other.affected, its));
  };
  if (player && game.lasting.some(isRival))
    remark(game, '723.1a', `Of the effects that control ${player.id} in one turn, only the newest works`);
}

/** Called as a continuous effect begins, with what it affects. */
export function remarkOnLasting(game: Game, node: LastingEffect, frame: Frame, affected: readonly Entity[]): void {
  // What only goes back to its owner, or stays there, needs no help.
  const touched = resolvingSays(game, /\bthey own\b/) ? [] : affected.slice(0, MOST_LOOKED_AT);
  for (const entity of touched) if (entity.is === 'object') remarkOnUntargeted(game, entity);
  remarkOnBecomingCopy(game, node, affected);
  if (!game.run.resolving || game.run.replacing || !takesAsides(game)) return;
  const name = nameOf(game, frame.source);
  if (game.run.resolving.item?.parts.some(({ instruction }) => choosesSource(instruction)))
    howItWorks(game, '609.7a', `The source for ${name} is chosen as it resolves, and is not targeted`);
  for (const effect of node.effects) {
    if (effect.kind === 'rule' && effect.rule === 'goaded')
      howItWorks(
        game,
        '701.15b',
        'A goaded creature must attack if able, and must attack a player other than the one who goaded it if able',
      );
    else if (effect.kind === 'rule' && effect.rule === 'controlled') onControlOfPlayer(game, effect, frame);
    else if (effect.kind === 'mayPlay') onUnpayable(game, effect, frame);
    else if (effect.kind === 'forbid') onTooLate(game, name, effect.event, frame);
    if (effect.kind !== 'modify') continue;
    const [first] = affected;
    if (first?.is === 'object' && first.zone === 'battlefield' && effect.changes.some(addsType))
      onRetyped(game, first, effect.changes);
    if (first?.is === 'object' && affected.length === 1) remarkOnGaining(game, first, effect.changes);
    if (first?.is === 'object' && affected.length === 1) onBoosted(game, first, effect.changes, frame);
    remarkOnAbilitiesChanging(game, affected, effect.changes);
    onOutgrown(game, name, effect.affected, affected);
    if (effect.affected.kind === 'all' && affected.length > 0)
      noteGroupEffect(game, { node, index: node.effects.indexOf(effect), frame, affected: [...affected] });
    if (
      effect.affected.kind === 'all' ||
      (effect.affected.kind === 'slot' && game.run.resolving.item?.parts.some(namesGroup))
    )
      onFixedSet(game, name, affected);
    if (node.duration.kind === 'forever' && affected.length > 0)
      asideIf(game, outlastsTurn(game), '611.2a', () =>
        affected.some((it) => it.is === 'player' || !it.gone || it.zone === 'stack')
          ? `The effect of ${name} states no duration, so it does not wear off`
          : undefined,
      );
  }
}
