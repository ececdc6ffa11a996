import type { Game } from '../../game/game.js';
import { nameOf } from '../../game/names.js';
import type { Entity, GameObject } from '../../game/object.js';
import { controllerOf, current } from '../../layers/index.js';
import { hasSubtype, isPresent, isType } from '../../query/traits.js';
import { MOST_READ } from '../hindsight.js';
import { ownName } from '../words.js';
import {
  type Change,
  changeWords,
  gainedOf,
  ofNewShape,
  type Row,
  type Ruling,
  ruling,
  type Stake,
  stake,
} from './change.js';

// One permanent is attached to another, has copied it or has been crewed by it, and one of the two changes.

const staysOn = (attachment: GameObject, host: Entity | undefined) => (): boolean =>
  !attachment.gone && attachment.attachedTo === host;

function keepsAttachment(change: Change, attachment: GameObject): Ruling {
  const { game, name, permanent } = change;
  const words = `${name} is the same permanent though it ${changeWords(change)}, so ${nameOf(game, attachment)} stays attached`;
  return ruling(['110.5', '708.2'], words, staysOn(attachment, permanent));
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
    const words = `The change of control does not take ${name} off ${nameOf(game, host)}`;
    const rule = hasSubtype(game, permanent, 'Aura') ? '303.4e' : '301.5d';
    return controllerOf(game, host) !== now.controller && ruling(rule, words, staysOn(permanent, host));
  },
};

function staysCopy(change: Change, copy: GameObject): Ruling {
  const words = `${ownName(change.game, copy)} stays a copy, though the ${change.name} that it copied ${changeWords(change)}`;
  return ruling('707.2b', words, () => isPresent(copy));
}

const ORIGINAL: Row<GameObject> = { ...ofNewShape(staysCopy), left: staysCopy };

function staysCrewed(change: Change, vehicle: GameObject): Ruling | false {
  const { game, name } = change;
  const words = `${nameOf(game, vehicle)} stays a creature, as ${name} had only to be tapped to crew it`;
  return isPresent(vehicle) && isType(game, vehicle, 'Creature') && ruling(['702.122a', '611.2a'], words);
}

const CREW: Row<GameObject> = { left: staysCrewed, phasedOut: staysCrewed, controller: staysCrewed };

/** Whether it has entered in this request as a copy of that permanent, the only one of its name. */
function hasCopied(game: Game, copy: GameObject, original: GameObject): boolean {
  const { name } = current(game, original);
  if (copy.kind !== 'card' || copy.copyOf?.name !== name || original.copyOf || original.timestamp > copy.timestamp)
    return false;
  const isOriginal = (it: GameObject): boolean => !it.copyOf && current(game, it).name === name;
  return !game.run.opening?.has(copy) && game.battlefield.filter(isOriginal).length === 1;
}

/** `aimedAt` is the permanents that the response targets. */
export function tieStakes(game: Game, aimedAt: readonly GameObject[]): Stake[] {
  const stakes: Stake[] = [];
  if (aimedAt.length === 0) return stakes;
  for (const other of game.battlefield) {
    const host = other.attachedTo;
    const original = other.copyOf && aimedAt.find((it) => hasCopied(game, other, it));
    if (original) stakes.push(stake(ORIGINAL, original, other));
    if (host?.is !== 'object') continue;
    if (aimedAt.includes(host)) stakes.push(stake(HOST, host, other));
    if (aimedAt.includes(other)) stakes.push(stake(ATTACHMENT, other, host));
  }
  for (const { how, subject, source } of game.lasting.length > 0 ? game.history.thisTurn.slice(-MOST_READ) : [])
    if (how === 'crewing' && source && subject?.is === 'object' && aimedAt.includes(subject))
      stakes.push(stake(CREW, subject, source));
  return stakes;
}
