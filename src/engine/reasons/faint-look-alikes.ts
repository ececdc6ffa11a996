import { amended } from '../../model/amended.js';
import { PERMANENT_TYPES } from '../../model/card-types.js';
import type { Zone } from '../../model/zones.js';
import { type EventFields, type Proposal, proposal } from '../game/event.js';
import type { Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { withArticle } from '../game/plain-words.js';
import { controllerOf, current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { hasKeyword, isType } from '../query/traits.js';
import type { Add, LookAlike } from './look-alikes.js';

// Events that a newer player takes for others. They are too common for the log to tell what each fails to trigger.

const asIfIn = (object: GameObject, zone: Zone): GameObject => ({ ...object, zone, gone: undefined });

/** By the rule of a tap that pays for a spell: its keyword. */
const TAPS_FOR: Readonly<Record<string, string>> = { '702.51a': 'convoke', '702.126a': 'improvise' };

/** By the rule of a special action that exiles a card from a hand: what is done to it. */
const SET_ASIDE: Readonly<Record<string, string>> = {
  '702.62a': 'suspended',
  '702.143a': 'foretold',
  '702.170a': 'plotted',
};

/** The rule of the special action that is being taken, if one is. */
function specialAction({ run: { log, cause = 0 } }: Game): string {
  const entry = log[cause - 1];
  return entry?.type === 'specialAction' ? entry.rule : '';
}

/** An Aura has given its host a card type. */
function ofRetyping(game: Game, host: GameObject, add: Add): void {
  const before = game.run.opening?.get(host)?.types;
  const gained = before && current(game, host).types.find((type) => !before.includes(type));
  if (!gained) return;
  const why = (): string =>
    `${nameOf(game, host)} becomes ${withArticle(gained.toLowerCase())} without entering the battlefield`;
  add({ subject: undefined, result: host, how: undefined }, '603.6a', why, gained);
}

function uncast(game: Game, card: GameObject, rule: string, deed: string, add: Add): void {
  const cast = { type: 'spellCast', subject: asIfIn(card, 'stack'), player: card.baseController } as const;
  add(cast, rule, () => `${nameOf(game, card)} is ${deed}, not cast`);
}

function ofMove(game: Game, { from, to, how, rule = '', result }: Proposal, subject: GameObject, add: Add): void {
  if (!result || result.kind === 'unknown' || result.faceDown) return;
  const name = (): string => nameOf(game, result);
  const special = from === 'hand' ? specialAction(game) : '';
  if (SET_ASIDE[special]) uncast(game, result, special, SET_ASIDE[special], add);
  else if (result.attachedTo?.is === 'object') ofRetyping(game, result.attachedTo, add);
  else if (rule === '608.3f') {
    const created = { type: 'tokensCreated', player: result.baseController, amount: 1 } as const;
    add(created, rule, () => `the copy of ${name()} becomes a token as it resolves, and is not "created"`);
  } else if (from === 'stack' && to !== 'battlefield' && PERMANENT_TYPES.some((type) => isType(game, subject, type))) {
    const entering = { to: 'battlefield', result: asIfIn(subject, 'battlefield') } as const;
    add(entering, '603.6a', () => `${name()} never enters the battlefield`);
  } else if (to === 'graveyard' && (how === 'mill' || how === 'discard')) {
    const dying = { from: 'battlefield', how: undefined, subject: asIfIn(result, 'battlefield') } as const;
    if (isType(game, result, 'Creature')) add(dying, '700.4', () => `${name()} is ${how}ed, and does not die`);
    if (how === 'mill') add({ from: 'hand', how: 'discard' }, '701.9a', () => 'to mill a card is not to discard it');
  }
}

/** What resolves harms a permanent without targeting it. Ward has a remark of its own. */
function ofUntargeted(game: Game, permanent: GameObject, add: Add): void {
  const source = game.run.resolving;
  if (!source || targetsOf(source).length > 0 || source.item?.frame.source === permanent) return;
  if (hasKeyword(game, permanent, 'ward')) return;
  const why = (): string => `${nameOf(game, source)} does not target ${nameOf(game, permanent)}`;
  add({ type: 'targeted', source, player: source.baseController }, '115.10a', why);
}

function ofHarm(game: Game, { type }: Proposal, permanent: GameObject, add: Add): void {
  ofUntargeted(game, permanent, add);
  if (type !== 'damageDealt' || !isType(game, permanent, 'Planeswalker')) return;
  const why = (): string => `damage to ${nameOf(game, permanent)} is not damage to a player`;
  add({ subject: controllerOf(game, permanent) }, '120.3c', why);
}

/** A change of size is taken for damage or for counters. */
export function lookAlikesOfBoost(game: Game, subject: GameObject, amount: number, frame: Frame): LookAlike[] {
  const { source, controller: player } = frame;
  const alike = (fields: EventFields, rule: string, why: string): LookAlike => ({
    supposed: proposal({ subject, source, player, amount: Math.abs(amount), ...fields }),
    rule,
    why: () =>
      `${nameOf(game, source)} changes ${source === subject ? 'its own' : `${nameOf(game, subject)}'s`} size ${why}`,
  });
  const counters = alike(
    { type: 'countersAdded', counter: amount > 0 ? '+1/+1' : '-1/-1' },
    '122.1a',
    'without counters',
  );
  return amount > 0 ? [counters] : [alike({ type: 'damageDealt' }, '120.1', 'without dealing damage'), counters];
}

/** A quick test that rules out most events. */
export function hasFaintLookAlikes(game: Game, { type, from, to, how, subject, result, rule = '' }: Proposal): boolean {
  if (type === 'damageDealt' || type === 'destroyed')
    return subject?.is === 'object' && (game.run.resolving !== undefined || isType(game, subject, 'Planeswalker'));
  if (type === 'tapped') return rule in TAPS_FOR;
  if (type !== 'zoneChanged') return type === 'landPlayed' || type === 'phasedOut' || how === 'cycle';
  if (from === 'stack')
    return to === 'battlefield' ? rule === '608.3f' || result?.attachedTo !== undefined : how !== 'resolve';
  return how === 'mill' || how === 'discard' || (from === 'hand' && to === 'exile' && specialAction(game) in SET_ASIDE);
}

export function faintLookAlikesOf(game: Game, event: Proposal): LookAlike[] {
  const { type, subject, rule = '' } = event;
  const found: LookAlike[] = [];
  const add: Add = (changes, cited, why, asks) =>
    found.push({ supposed: amended(event, changes), rule: cited, why, asks });
  if (subject?.is !== 'object' || subject.kind === 'ability') return found;
  const name = (): string => nameOf(game, subject);
  if (type === 'zoneChanged') ofMove(game, event, subject, add);
  else if (type === 'damageDealt' || type === 'destroyed') ofHarm(game, event, subject, add);
  else if (type === 'landPlayed') uncast(game, subject, '305.1', 'played', add);
  else if (type === 'performed') uncast(game, subject, '702.29a', 'cycled', add);
  else if (type === 'phasedOut')
    add({ type: 'zoneChanged', from: 'battlefield' }, '702.26d', () => `${name()} only phases out, and does not leave`);
  else {
    const forMana = { type: 'manaAdded', source: subject, how: 'tap' } as const;
    add(forMana, rule, () => `${name()} is tapped for ${TAPS_FOR[rule]}, not for mana`);
  }
  return found;
}
