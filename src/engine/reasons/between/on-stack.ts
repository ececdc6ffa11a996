import { flatMap } from '../../../model/lists.js';
import type { Frame } from '../../game/frame.js';
import type { Game } from '../../game/game.js';
import { abilityName, nameOf } from '../../game/names.js';
import { type GameObject, isObject } from '../../game/object.js';
import { sameTeam } from '../../game/players.js';
import type { LogEntry } from '../../game/run.js';
import { controllerOf } from '../../layers/index.js';
import { attackOf, targetsOf } from '../../query/relations.js';
import { isAction, isDelayed, loggedBefore, originOf } from '../hindsight.js';
import type { Remark } from '../remark.js';
import {
  type Change,
  changeWords,
  gainedOf,
  hasAbility,
  ofNewShape,
  type Row,
  type Ruling,
  ruling,
  type Stake,
  stake,
} from './change.js';

// A spell or an ability waits on the stack, and a response changes its target, its source or what paid for it.

interface Waiting {
  object: GameObject;
  frame: Frame;
  title: string;
}

/** What its resolution logged, from the entry that says so; nothing if it did not resolve. */
function resolution({ later }: Change, { object }: Waiting): LogEntry[] {
  const entries = later();
  const at = entries.findIndex((it) => it.type === 'resolved' && it.object === object.id);
  const end = entries.findIndex((it, place) => place > at && (it.type === 'resolved' || it.type === 'passed'));
  return at < 0 ? [] : entries.slice(at, end < 0 ? undefined : end);
}

const resolves = (change: Change, waiting: Waiting) => (): boolean => {
  const [resolved, first] = resolution(change, waiting);
  return (
    first !== undefined &&
    first.cause === resolved?.seq &&
    (first.how !== 'resolve' || first.to === 'battlefield') &&
    !/^not?[A-Z]/.test(first.type)
  );
};

const staysLegal = (change: Change, waiting: Waiting) => (): boolean =>
  resolution(change, waiting).length > 0 &&
  !change.later().some(({ type, object }) => type === 'illegalTarget' && object === change.permanent.id);

function stillLegal(change: Change, waiting: Waiting): Ruling {
  const words = `${change.name} is still a legal target for ${waiting.title}, though it ${changeWords(change)}`;
  return ruling('608.2b', words, staysLegal(change, waiting));
}

const says = ({ object }: Waiting, words: RegExp): boolean =>
  object.item?.parts.some(({ instruction }) => words.test(instruction.text)) === true;

function onTappedOrUntapped(change: Change, waiting: Waiting): Ruling | false {
  const { game, permanent, name } = change;
  const role = attackOf(game, permanent) ? 'attacking' : game.combat?.blockers.includes(permanent) && 'blocking';
  if (role && says(waiting, /\b(?:attacking|blocking)\b/)) {
    const words = `${name} is still ${role} though it ${changeWords(change)}, and so still a legal target for ${waiting.title}`;
    return ruling(['506.4b', '608.2b'], words, staysLegal(change, waiting));
  }
  if (permanent.tapped && says(waiting, /\bfights?\b/))
    return ruling(['701.14a', '608.2b'], `Being tapped does not keep ${name} from fighting`, () =>
      resolution(change, waiting).some(({ type, source }) => type === 'damageDealt' && source === permanent.id),
    );
  return false;
}

function onGuardGained(change: Change, waiting: Waiting): Ruling | false {
  const { game, name, now, permanent } = change;
  const { title, object } = waiting;
  const caster = controllerOf(game, object);
  if (sameTeam(caster, now.controller)) {
    const words = `Hexproof stops only opponents, so ${name} is still a legal target for ${title}`;
    return !!gainedOf(change, 'hexproof') && ruling(['702.11b', '608.2b'], words, staysLegal(change, waiting));
  }
  if (gainedOf(change, 'ward')) {
    const words = `${name} was already the target of ${title} when it gained ward, so ward does not trigger`;
    return ruling(['702.21a', '603.2e'], words, staysLegal(change, waiting));
  }
  const isRemoved = (): boolean =>
    resolution(change, waiting).some(
      (it) => it.object === permanent.id && it.from === 'battlefield' && it.to !== 'graveyard',
    );
  const words = `Indestructible does not save ${name} from ${title}, which does not destroy it`;
  return !!gainedOf(change, 'indestructible') && ruling('702.12b', words, isRemoved);
}

const OF_COLOR = /target [^.]*(?:white|blue|black|red|green|colored|colorless)\b/i;

const TARGET: Row<Waiting> = {
  ...ofNewShape(stillLegal),
  controller: stillLegal,
  type: stillLegal,
  color: (change, waiting) => (change.kinds.length === 1 || says(waiting, OF_COLOR)) && stillLegal(change, waiting),
  gained: onGuardGained,
  tapped: onTappedOrUntapped,
  untapped: onTappedOrUntapped,
};

function stillResolves(change: Change, waiting: Waiting): Ruling {
  const words = `${change.name} ${changeWords(change)}, but its ability is already on the stack`;
  return ruling('113.7a', words, resolves(change, waiting));
}

const SOURCE: Row<Waiting> = {
  phasedOut: stillResolves,
  tapped: stillResolves,
  controller: (change, waiting) => {
    const { controller, ability } = waiting.frame;
    const isTriggered = ability?.kind === 'triggered';
    const why = isTriggered ? `controlled ${change.name} when it triggered` : 'activated it';
    const title = ability ? abilityName(change.game, change.permanent, ability) : waiting.title;
    const words = `${controller.id} still controls ${title} on the stack, having ${why}`;
    return (
      controller !== change.now.controller &&
      ruling(isTriggered ? ['603.3a', '113.8'] : ['113.8', '113.7a'], words, resolves(change, waiting))
    );
  },
  // A triggered ability that has been lost is told of as it resolves.
  lost: (change, waiting) => {
    const { ability } = waiting.frame;
    const isLost = ability?.kind === 'activated' && hasAbility(change.was, ability) && !hasAbility(change.now, ability);
    const words = `${change.name} no longer has the ability, but that is already on the stack`;
    return isLost && ruling('113.7a', words, resolves(change, waiting));
  },
};

const alreadyPaid = (change: Change, waiting: Waiting): Ruling =>
  ruling(
    waiting.frame.ability ? ['602.2b', '601.2h'] : '601.2h',
    `${change.name} has already been tapped to pay for ${waiting.title}, which resolves all the same`,
    resolves(change, waiting),
  );

const PAYER: Row<Waiting> = {
  left: alreadyPaid,
  blinked: alreadyPaid,
  phasedOut: alreadyPaid,
  controller: alreadyPaid,
};

/** Only one that the story says let the spell be cast. */
function alreadyCast(change: Change, waiting: Waiting): Ruling {
  const { game, name } = change;
  const letsCast = (it: Remark): boolean => {
    const words = it.words();
    return !!words?.startsWith(`${name} lets `) && words.includes(` cast ${waiting.title} `);
  };
  const words = `${waiting.title} has already been cast, so it resolves though ${name} ${changeWords(change)}`;
  const isAllowed = (): boolean => [...(game.run.asides?.values() ?? [])].some(letsCast);
  return ruling('601.3', words, () => isAllowed() && resolution(change, waiting).length > 0);
}

const PERMITTER: Row<Waiting> = { left: alreadyCast, phasedOut: alreadyCast, controller: alreadyCast };

const alreadyTriggered = (change: Change, waiting: Waiting): Ruling =>
  ruling(
    ['603.2', '113.7a'],
    `The attackers were counted when ${waiting.title} triggered, so it resolves though ${change.name} ${changeWords(change)}`,
    resolves(change, waiting),
  );

/** One of the several attackers that an ability needed to trigger. */
const COUNTED: Row<Waiting> = {
  left: alreadyTriggered,
  blinked: alreadyTriggered,
  phasedOut: alreadyTriggered,
  controller: alreadyTriggered,
};

const countsAttackers = ({ ability }: Frame): boolean =>
  ability?.kind === 'triggered' &&
  !ability.condition &&
  /^[^,]*\b(?:at least \w+|(?:two|three|four|five) or more)\b/.test(ability.text) &&
  ability.on.some(({ type }) => type === 'attacked');

/** Any permanent that a response aims at, under a spell that aims at nothing. */
const UNTARGETED: Row<Waiting> = {
  blinked: (change, waiting) =>
    ruling(
      ['608.2h', '400.7'],
      `${change.name} is a new object, but ${waiting.title} has no target to lose, and affects what is there as it resolves`,
      () =>
        resolution(change, waiting).some(
          ({ type, object, target }) => (type === 'damageDealt' ? target : object) === change.permanent.id,
        ),
    ),
};

function tappedFor(game: Game, object: GameObject, aimedAt: readonly GameObject[]): GameObject[] {
  const origin = originOf(game, object);
  if (!origin || !isAction(origin) || aimedAt.length === 0) return [];
  const paid = loggedBefore(game, origin.seq, (it) => isAction(it) || it.type === 'resolved' || it.type === 'attacked');
  // A spell is paid for once it is on the stack, which is the cause of its being cast.
  const start = object.cast ? (origin.cause ?? 0) : 0;
  const isCost = ({ type, seq, cause = 0 }: LogEntry): boolean =>
    type === 'tapped' &&
    seq > start &&
    !['resolved', 'effect', 'replaced'].includes(game.run.log[cause - 1]?.type ?? '');
  const isUnspent = (permanent: GameObject): boolean =>
    controllerOf(game, object).pool.some(({ source }) => source === permanent);
  const madeMana = (permanent: GameObject): boolean => permanent.tapped && !!object.cast?.manaFrom?.includes(permanent);
  return aimedAt.filter(
    (one) => madeMana(one) || (!isUnspent(one) && paid.some((it) => it.object === one.id && isCost(it))),
  );
}

function stakesIn(game: Game, object: GameObject, aimedAt: readonly GameObject[]): Stake[] {
  const frame = object.item?.frame;
  if (!frame) return [];
  const waiting = { object, frame, title: nameOf(game, object) };
  const targets = targetsOf(object);
  const { source } = frame;
  const others = aimedAt.filter((it) => it !== source);
  return [
    ...targets.filter(isObject).map((it) => stake(TARGET, it, waiting)),
    ...(object.kind === 'ability' && !isDelayed(game, object) ? [stake(SOURCE, source, waiting)] : []),
    ...tappedFor(game, object, others).map((it) => stake(PAYER, it, waiting)),
    ...(countsAttackers(frame)
      ? others.filter((it) => attackOf(game, it)).map((it) => stake(COUNTED, it, waiting))
      : []),
    ...(frame.ability ? [] : others.map((it) => stake(PERMITTER, it, waiting))),
    ...(targets.length === 0 && !frame.ability ? others.map((it) => stake(UNTARGETED, it, waiting)) : []),
  ];
}

/** `waiting` is the top of what the response leaves on the stack, and `aimedAt` the permanents that it targets. */
export const stackStakes = (game: Game, waiting: readonly GameObject[], aimedAt: readonly GameObject[]): Stake[] =>
  flatMap(waiting, (object) => stakesIn(game, object, aimedAt));
