import type { StaticEffect } from '../../../model/continuous.js';
import { flatMap } from '../../../model/lists.js';
import type { Frame } from '../../game/frame.js';
import type { Delayed, Game, Lasting, PendingReturn } from '../../game/game.js';
import { listNames, nameOf } from '../../game/names.js';
import { type Entity, type GameObject, isObject } from '../../game/object.js';
import { controllerOf, current } from '../../layers/index.js';
import { matches } from '../../query/filter.js';
import { followed } from '../../query/select.js';
import { hasSubtype, isPresent } from '../../query/traits.js';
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
  const isFurtherAction = (): boolean =>
    later().some(({ from, object }) => from === 'battlefield' && object === permanent.id);
  return (): boolean => isKept && !isFurtherAction();
};

const effectName = ({ game }: Change, { frame }: Lasting): string => `the effect of ${nameOf(game, frame.source)}`;

function keepsEffect(change: Change, lasting: Lasting): Ruling {
  const words = `${change.name} keeps ${effectName(change, lasting)} though it ${changeWords(change)}, as what that affects was fixed when it resolved`;
  return ruling('611.2c', words, lastsOn(change, lasting));
}

const givesControl = ({ node }: Lasting): boolean =>
  node.effects.some((it) => it.kind === 'modify' && it.changes.some(({ kind }) => kind === 'control'));

const AFFECTED: Row<Lasting> = {
  controller: (change, lasting) => !givesControl(lasting) && keepsEffect(change, lasting),
  faceDown: keepsEffect,
  gained: (change, lasting) => {
    const guard = newGuard(change, lasting.frame);
    const words = `${change.name}'s ${guard} does not end ${effectName(change, lasting)}, which has already resolved`;
    return !!guard && ruling('611.2a', words, lastsOn(change, lasting));
  },
  // What else it has lost is told as it comes back.
  blinked: (change, lasting) => {
    const { permanent, now, name } = change;
    const hadMore = permanent.counters.size > 0 || permanent.damage > 0 || now.attachments?.length || now.inCombat;
    return !hadMore && ruling('400.7', `${name} comes back as a new object, without ${effectName(change, lasting)}`);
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
    const words = `${name} does not get ${effectName(change, lasting)}, as what that affects was fixed when it resolved`;
    return fits && ruling('611.2c', words, lastsOn(change, lasting));
  },
};

function outlastsSource(change: Change, lasting: Lasting): Ruling {
  const { game, name } = change;
  const words = `The effect that ${name} has already made goes on, though ${name} ${changeWords(change)}`;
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
    later().some((it) => (it.type === 'replaced' || it.type === 'damagePrevented') && it.source === source.id);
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
    !covered.includes(frame.source) && frame.ability?.kind !== 'static';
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
  const words = `${delayedName(change, delayed)} still applies to ${change.name}, though it ${changeWords(change)}`;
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
  const words = `The delayed ability is already set up, so it will trigger though ${change.name} ${changeWords(change)}`;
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

const staysOn = (attachment: GameObject, host: Entity | undefined) => (): boolean =>
  !attachment.gone && attachment.attachedTo === host;

function keepsAttachment(change: Change, attachment: GameObject): Ruling {
  const { game, name, permanent, kinds } = change;
  const words = `${name} is the same permanent though it ${changeWords(change)}, so ${nameOf(game, attachment)} stays attached`;
  return ruling(
    kinds.includes('transformed') ? '712.18' : hasSubtype(game, attachment, 'Aura') ? '303.4c' : '301.5c',
    words,
    staysOn(attachment, permanent),
  );
}

const HOST: Row<GameObject> = {
  faceDown: keepsAttachment,
  // An Aura that stays is told of as the effect begins.
  gained: (change, attachment) => {
    const { game, name, permanent } = change;
    const words = `${nameOf(game, attachment)} stays on ${name} despite shroud, as only its equip ability targets`;
    const isEquipment = current(game, attachment).keywords.includes('equip');
    return (
      isEquipment &&
      !!gainedOf(change, 'shroud') &&
      ruling(['702.6a', '702.18a'], words, staysOn(attachment, permanent))
    );
  },
};

const ATTACHMENT: Row<GameObject> = {
  controller: ({ game, permanent, name, now }, host) => {
    const words = `${name} stays attached to ${nameOf(game, host)}, though ${now.controller.id} now controls it`;
    const rule = hasSubtype(game, permanent, 'Aura') ? '303.4e' : '301.5d';
    return controllerOf(game, host) !== now.controller && ruling(rule, words, staysOn(permanent, host));
  },
};

function attachmentStakes({ battlefield }: Game, aimedAt: readonly GameObject[]): Stake[] {
  const stakes: Stake[] = [];
  for (const attachment of aimedAt.length > 0 ? battlefield : []) {
    const host = attachment.attachedTo;
    if (host?.is !== 'object') continue;
    if (aimedAt.includes(host)) stakes.push(stake(HOST, host, attachment));
    else if (aimedAt.includes(attachment)) stakes.push(stake(ATTACHMENT, attachment, host));
  }
  return stakes;
}

/** `aimedAt` is the permanents that the response targets. */
export const leftBehindStakes = (game: Game, aimedAt: readonly GameObject[]): Stake[] => [
  ...game.returns.slice(-MOST_LOOKED_AT).map((pending) => stake(JAILER, pending.until, pending)),
  ...flatMap(game.delayed.slice(-MOST_LOOKED_AT), delayedStakes),
  ...flatMap(game.lasting.slice(-MOST_LOOKED_AT).reverse(), (lasting) => lastingStakes(lasting, aimedAt)),
  ...attachmentStakes(game, aimedAt),
];
