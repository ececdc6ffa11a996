import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import type { GameObject, Held } from '../game/object.js';
import { asWritten } from '../game/rewording.js';
import { afterChange, boosted } from './change.js';
import { boostOfCounter } from './counters.js';
import { canDepend, forgetOtherZones, nextToApply, reachesOtherZones } from './dependency.js';
import type { Entry } from './entry.js';
import {
  affectedBy,
  applyTo,
  effectsOfAbility,
  effectsOfCounters,
  effectsOfStickers,
  type Layered,
  type Scope,
} from './layered.js';
import { LAYERS, type Layer, layerBit, type Part } from './plan.js';
import { modifies, sharedAs } from './printed.js';

/** One effect applied in one layer. */
export interface Step {
  effect: Layered;
  layer: Layer;
  /** It did not wait for its timestamp, because an earlier effect depended on it (613.8b). */
  early: boolean;
}

/** One trip through the layers. It is filled in as it goes, so that it can be read on the way. */
export interface Pass extends Scope {
  effects: Layered[];
  steps: Step[];
}

const inOrder = (first: Layered, second: Layered): number =>
  Number(second.defining) - Number(first.defining) || first.timestamp - second.timestamp;

const mayGrantEffects = ({ change }: Part): boolean =>
  change.kind === 'gain' ? change.abilities.some(modifies) : change.kind === 'gainFrom' && change.stickers === true;

/** The static abilities that an effect has just granted have effects of their own, from this layer on. */
function grantedBy(effect: Layered, affected: readonly Entry[]): Layered[] {
  const parts = effect.plan.parts.get('6') ?? [];
  if (!parts.some(mayGrantEffects)) return [];
  return affected.flatMap((entry) =>
    entry.now.abilities
      .filter(({ grant }) => grant?.frame === effect.frame && grant.timestamp === effect.timestamp)
      .flatMap((held) => effectsOfAbility(entry, held)),
  );
}

function applyLayer(game: Game, pass: Pass, layer: Layer): void {
  const bit = layerBit(layer);
  const waiting = pass.effects.filter(({ plan }) => plan.writes & bit).sort(inOrder);
  const hasRemover = waiting.some(({ plan }) => plan.removes & bit);
  let before: Layered | undefined;
  for (let first = waiting[0]; first; first = waiting[0]) {
    const needsTrial = waiting.length > 1 && canDepend(first, layer, hasRemover);
    const effect = (needsTrial && nextToApply(game, pass, layer, waiting)) || first;
    if (effect === first) waiting.shift();
    else waiting.splice(waiting.indexOf(effect), 1);
    const affected = affectedBy(game, pass, effect, before);
    if (!affected) continue;
    effect.affected = affected;
    if (reachesOtherZones(effect)) forgetOtherZones(game, pass);
    before = effect;
    glance(game, 8 + 4 * affected.length + waiting.length / 16);
    applyTo(game, effect, layer, affected);
    pass.steps.push({ effect, layer, early: effect !== first });
    const granted = layer === '6' ? grantedBy(effect, affected) : [];
    if (granted.length === 0) continue;
    pass.effects.push(...granted);
    waiting.push(...granted.filter(({ plan }) => plan.writes & bit));
    waiting.sort(inOrder);
  }
}

/** The static abilities that layer 3 has written have effects of their own, from the next layer on. */
function addRewritten(pass: Pass): void {
  const rewritten = pass.steps.flatMap(({ effect, layer }) => (layer === '3' ? (effect.affected ?? []) : []));
  for (const entry of new Set(rewritten)) {
    const known = pass.effects.filter(({ origin }) => origin?.entry === entry);
    // An effect that has begun to apply goes on as it was written then (613.6).
    const isKnown = (held: Held): boolean =>
      known.some(
        ({ origin, affected }) =>
          origin?.held === held || (affected && origin?.held.ability === asWritten(held.ability)),
      );
    for (const held of entry.now.abilities) if (!isKnown(held)) pass.effects.push(...effectsOfAbility(entry, held));
  }
}

/** What an object "can't have or gain" stays lost, whatever gave it later (113.11). */
function removeForbiddenAbilities(pass: Pass): void {
  for (const { plan, affected } of pass.effects) {
    for (const { change } of plan.parts.get('6') ?? []) {
      if (change.kind !== 'lose' || !change.forGood) continue;
      for (const entry of affected ?? []) entry.now = afterChange(entry.now, change, {}, entry.object);
    }
  }
}

function applyCounters(pass: Pass, entry: Entry): void {
  const { counters, attachedTo } = entry.object;
  for (const [kind, count] of counters) {
    const boost = boostOfCounter(kind);
    if (boost) entry.now = boosted(entry.now, boost[0] * count, boost[1] * count);
    const host = kind === 'hone' && attachedTo && pass.byObject.get(attachedTo);
    if (host && entry.now.subtypes.includes('Equipment')) host.now = boosted(host.now, count, 0); // 122.1j
  }
}

/** Takes the entries from their starting values through all the layers, with their own effects and those given. */
export function runPass(game: Game, pass: Pass): void {
  const { entries, effects } = pass;
  for (const entry of entries) entry.now = entry.base;
  // Copy effects decide which abilities there are.
  if (effects.length > 0) applyLayer(game, pass, '1');

  const withCounters: Entry[] = [];
  for (const entry of entries) {
    if (entry.object.counters.size > 0) withCounters.push(entry);
    if (entry.phasedOut) continue;
    const modifying = entry.now === entry.base ? entry.modifying : sharedAs(entry.object, entry.now.copiable).modifying;
    for (const held of modifying) effects.push(...effectsOfAbility(entry, held));
    if (entry.object.stickers) effects.push(...effectsOfStickers(entry));
  }
  for (const entry of withCounters) effects.push(...effectsOfCounters(game, entry));

  for (const layer of LAYERS) {
    if (layer === '7c') for (const entry of withCounters) applyCounters(pass, entry);
    if (layer === '1' || effects.length === 0) continue;
    const bit = layerBit(layer);
    if (!effects.some(({ plan }) => plan.writes & bit)) continue;
    applyLayer(game, pass, layer);
    if (layer === '3') addRewritten(pass);
    if (layer === '6') removeForbiddenAbilities(pass);
  }
}

export const isAppliedTo = ({ affected }: Step['effect'], object: GameObject): boolean =>
  affected?.some((entry) => entry.object === object) === true;
