import type { StaticEffect } from '../../../model/continuous.js';
import { flatMap } from '../../../model/lists.js';
import type { Frame } from '../../game/frame.js';
import type { Delayed, Game, Lasting, PendingReturn } from '../../game/game.js';
import { abilityName, listNames, nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { matches } from '../../query/filter.js';
import { followed } from '../../query/select.js';
import { isPresent } from '../../query/traits.js';
import { natureOf } from '../../replacement/nature.js';
import { guardOf } from '../on-targets.js';
import {
  type Change,
  changeWords,
  gainedOf,
  hasLostAll,
  ofNewShape,
  type Row,
  type Ruling,
  ruling,
  type Stake,
  stake,
} from './change.js';

// An earlier resolution has left an effect, a shield, a delayed ability or an exile behind, and a permanent changes.

const MOST_LOOKED_AT = 4;

const effectOf = ({ node, index }: Lasting): StaticEffect | undefined => node.effects[index];

const remembered = (frame: Frame): GameObject[] =>
  flatMap([...frame.slots.values()], ({ entities = [] }) => entities.slice(0, MOST_LOOKED_AT))
    .map((it) => followed(frame, it))
    .filter(isObject);

/** A guard that it has gained, and that would have kept this source from targeting it. */
function newGuard(change: Change, frame: Frame): string | undefined {
  const guard = gainedOf(change, 'shroud', 'hexproof', 'protection');
  const isOwn = guard === 'hexproof' && frame.controller === change.now.controller;
  return guard && !isOwn && guardOf(change.game, change.permanent, frame) === guard ? guard : undefined;
}

/** It is in force as the request ends, or ran its course while the permanent stayed. */
const lastsOn = ({ game, permanent, later }: Change, lasting: Lasting) => {
  const isKept = game.lasting.includes(lasting);
  const leaves = (): boolean => later().some(({ from, object }) => from === 'battlefield' && object === permanent.id);
  return (): boolean => isKept && !leaves();
};

const effectName = ({ game }: Change, { frame }: Lasting): string => `the effect of ${nameOf(game, frame.source)}`;

const fixedWords = ({ game }: Change, { frame }: Lasting): string =>
  `What ${frame.ability ? abilityName(game, frame.source, frame.ability) : nameOf(game, frame.source)} affects was fixed as it resolved`;

function keepsEffect(change: Change, lasting: Lasting): Ruling {
  const words = `${fixedWords(change, lasting)}, so ${change.name} keeps that effect though it ${changeWords(change)}`;
  return ruling('611.2c', words, lastsOn(change, lasting));
}

const makesChange = ({ node }: Lasting, change: 'control' | 'copy'): boolean =>
  node.effects.some((it) => it.kind === 'modify' && it.changes.some(({ kind }) => kind === change));

export const givesControl = (lasting: Lasting): boolean => makesChange(lasting, 'control');

/** That goes with borrowing a creature, and is not what anyone asks about. */
export function givesOnlyHaste(lasting: Lasting): boolean {
  const effect = effectOf(lasting);
  return (
    effect?.kind === 'modify' &&
    effect.changes.every((it) => it.kind === 'gain' && it.abilities.every(({ keyword }) => keyword === 'haste'))
  );
}

const AFFECTED: Row<Lasting> = {
  controller: (change, lasting) => !givesControl(lasting) && !givesOnlyHaste(lasting) && keepsEffect(change, lasting),
  // Nothing shows of a copy effect under the face-down values (613.2b).
  faceDown: (change, lasting) => !makesChange(lasting, 'copy') && keepsEffect(change, lasting),
  gained: (change, lasting) => {
    const guard = newGuard(change, lasting.frame);
    const words = `${change.name}'s ${guard} does not end ${effectName(change, lasting)}, which has already resolved`;
    return !!guard && ruling('611.2a', words, lastsOn(change, lasting));
  },
  // What else it has lost is told as it comes back.
  blinked: (change, lasting) => {
    const { permanent, now, name } = change;
    const hadMore = permanent.counters.size > 0 || permanent.damage > 0 || now.attachments?.length || now.inCombat;
    return (
      !hadMore &&
      !givesOnlyHaste(lasting) &&
      ruling('400.7', `${name} comes back as a new object, without ${effectName(change, lasting)}`)
    );
  },
};

/** A permanent that an effect on a group did not reach. */
const OUTSIDER: Row<Lasting> = {
  controller: (change, lasting) => {
    const effect = effectOf(lasting);
    const { game, permanent, name } = change;
    const fits =
      effect?.kind === 'modify' &&
      effect.affected.kind === 'all' &&
      matches(game, permanent, effect.affected.filter, lasting.frame);
    const words = `${fixedWords(change, lasting)}, so ${name} does not get that effect`;
    return fits && ruling('611.2c', words, lastsOn(change, lasting));
  },
};

function outlastsSource(change: Change, lasting: Lasting): Ruling | false {
  const { game, name, was } = change;
  // The effect of a static ability does end, and the words could be taken for that one.
  if (was.abilities.some(({ ability }) => ability.kind === 'static' && !ability.keyword)) return false;
  const words = `${name} ${changeWords(change)}, but that does not end the effect that it has already made`;
  const isKept = game.lasting.includes(lasting);
  const others = lasting.affected ?? remembered(lasting.frame);
  return ruling('611.2a', words, () => isKept && others.some(isPresent));
}

const MAKER: Row<Lasting> = {
  // One that outlasts the turn, or gives control, is told of as its source leaves.
  left: (change, lasting) =>
    lasting.node.duration.kind === 'endOfTurn' && !givesControl(lasting) && outlastsSource(change, lasting),
  lost: (change, lasting) => hasLostAll(change) && outlastsSource(change, lasting),
};

function keepsShield(change: Change, lasting: Lasting): Ruling {
  const { game, name, later } = change;
  const { source } = lasting.frame;
  const isUsed = (): boolean =>
    later().some((it) =>
      it.type === 'replaced' ? it.source === source.id : it.type === 'damagePrevented' && it.other === source.id,
    );
  const effect = effectOf(lasting);
  // What the effect remembers may be the source of the damage, which it does not shield.
  if (effect?.kind === 'replace' && effect.event.source)
    return ruling('611.2a', `${name} ${changeWords(change)}, but ${effectName(change, lasting)} still applies`, isUsed);
  const from = source === change.permanent ? 'its shield' : `the shield from ${nameOf(game, source)}`;
  return ruling('611.2a', `${name} keeps ${from}, though it ${changeWords(change)}`, isUsed);
}

const SHIELDED: Row<Lasting> = {
  ...ofNewShape(keepsShield),
  controller: keepsShield,
  lost: (change, lasting) => hasLostAll(change) && keepsShield(change, lasting),
};

function lastingStakes(lasting: Lasting, aimedAt: readonly GameObject[]): Stake[] {
  const { frame, affected = [] } = lasting;
  const effect = effectOf(lasting);
  const isMaker = (covered: readonly Entity[]): boolean =>
    aimedAt.includes(frame.source) && !covered.includes(frame.source) && frame.ability?.kind !== 'static';
  if (effect?.kind === 'modify')
    return [
      ...affected
        .slice(0, MOST_LOOKED_AT)
        .filter(isObject)
        .map((it) => stake(AFFECTED, it, lasting)),
      ...aimedAt.filter((it) => !affected.includes(it)).map((it) => stake(OUTSIDER, it, lasting)),
      ...(isMaker(affected) ? [stake(MAKER, frame.source, lasting)] : []),
    ];
  if (effect?.kind !== 'replace' || !(natureOf(effect).prevents || natureOf(effect).regenerates)) return [];
  const named = remembered(frame);
  const covered = named.length > 0 ? named : [frame.source];
  return [
    ...covered.map((it) => stake(SHIELDED, it, lasting)),
    ...(isMaker(covered) ? [stake(MAKER, frame.source, lasting)] : []),
  ];
}

/** Whether it goes on to trigger, and to do something to this object or to any. */
const fires =
  ({ later }: Change, { frame }: Delayed, to?: GameObject) =>
  (): boolean => {
    const entries = later();
    const at = entries.findIndex(
      ({ type, rule, source }) => type === 'triggered' && rule === '603.7' && source === frame.source.id,
    );
    const resolved = entries.slice(at).find(({ type, source }) => type === 'resolved' && source === frame.source.id);
    return (
      at >= 0 &&
      !!resolved &&
      entries.some(
        ({ cause, type, object }) => cause === resolved.seq && !/^not?[A-Z]/.test(type) && (!to || object === to.id),
      )
    );
  };

const delayedName = ({ game }: Change, { frame }: Delayed): string => `${nameOf(game, frame.source)}'s delayed ability`;

function stillFound(change: Change, delayed: Delayed): Ruling {
  const words = `${change.name} ${changeWords(change)}, but the delayed ability still applies to it`;
  return ruling('603.7c', words, fires(change, delayed, change.permanent));
}

const AWAITED: Row<Delayed> = {
  ...ofNewShape(stillFound),
  controller: stillFound,
  type: stillFound,
  lost: (change, delayed) => hasLostAll(change) && stillFound(change, delayed),
  gained: (change, delayed) => {
    const guard = newGuard(change, delayed.frame);
    const words = `${change.name}'s ${guard} does not stop ${delayedName(change, delayed)}, which does not target it`;
    return (
      !!guard &&
      !/\btarget\b/.test(delayed.ability.text) &&
      ruling(['115.10a', '603.7c'], words, fires(change, delayed, change.permanent))
    );
  },
};

function stillSetUp(change: Change, delayed: Delayed): Ruling {
  const words = `${change.name} ${changeWords(change)}, but its delayed ability is already set up`;
  return ruling(['603.7a', '113.7a'], words, fires(change, delayed));
}

const SETTER: Row<Delayed> = {
  left: stillSetUp,
  phasedOut: stillSetUp,
  lost: (change, delayed) => hasLostAll(change) && stillSetUp(change, delayed),
};

const delayedStakes = (delayed: Delayed): Stake[] => [
  ...remembered(delayed.frame).map((it) => stake(AWAITED, it, delayed)),
  stake(SETTER, delayed.frame.source, delayed),
];

function staysAway({ game, name }: Change, pending: PendingReturn): Ruling | false {
  const away = pending.objects.filter(({ gone, zone }) => !gone && zone === 'exile');
  const words = `${listNames(game, away)} ${away.length > 1 ? 'stay' : 'stays'} in exile, as ${name} has not left the battlefield`;
  return (
    away.length > 0 &&
    !pending.untilRivalOf &&
    game.returns.includes(pending) &&
    ruling('610.3', words, () => game.returns.includes(pending))
  );
}

const JAILER: Row<PendingReturn> = {
  ...ofNewShape(staysAway),
  controller: staysAway,
  phasedOut: staysAway,
  lost: (change, pending) => hasLostAll(change) && staysAway(change, pending),
};

/** `aimedAt` is the permanents that the response targets. */
export const leftBehindStakes = (game: Game, aimedAt: readonly GameObject[]): Stake[] => [
  ...game.returns.slice(-MOST_LOOKED_AT).map((pending) => stake(JAILER, pending.until, pending)),
  ...flatMap(game.delayed.slice(-MOST_LOOKED_AT), delayedStakes),
  ...flatMap(game.lasting.slice(-MOST_LOOKED_AT).reverse(), (lasting) => lastingStakes(lasting, aimedAt)),
];
