import type { Change } from '../../model/continuous.js';
import type { LastingEffect } from '../../model/effect.js';
import { changed } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf, spelt } from '../game/names.js';
import { type GameObject, isObject } from '../game/object.js';
import { withExceptions } from '../layers/copy.js';
import { selectObjects } from '../query/select.js';

function list(game: Game, object: GameObject, changes: readonly Change[], frame: Frame): boolean {
  if (!object.faceDown) return false;
  const values = withExceptions(game, object.faceDown, changes, frame);
  const isCreature = values.types.includes('Creature');
  object.faceDown = isCreature ? values : { ...values, power: undefined, toughness: undefined };
  return true;
}

/** A stored state may hold such a description as a lasting effect, which no copy would take. */
export function absorbFaceDownEffects(game: Game): void {
  if (!game.lasting.some(({ node }) => node.listsFaceDown)) return;
  for (const { node, index, affected = [], frame } of game.lasting) {
    const effect = node.effects[index];
    if (!node.listsFaceDown || effect?.kind !== 'modify') continue;
    for (const object of affected.filter(isObject)) list(game, object, effect.changes, frame);
  }
  game.lasting = game.lasting.filter(({ node }) => !node.listsFaceDown);
  changed(game);
}

/** What an effect says that a face-down permanent is, are its copiable values (708.2). */
export function listFaceDownValues(game: Game, node: LastingEffect, frame: Frame): Binding {
  const entities: GameObject[] = [];
  for (const effect of node.effects) {
    if (effect.kind !== 'modify') continue;
    for (const object of selectObjects(game, effect.affected, frame))
      if (list(game, object, effect.changes, frame)) entities.push(object);
  }
  if (entities.length === 0) return { entities, done: false };
  changed(game);
  const { source } = frame;
  const what = spelt(game, node.text, source).replace(/^(?:'s|'re|is|are) /, '');
  const text = `While face down, ${entities.length > 1 ? 'each' : 'the'} permanent is ${what}, because of ${nameOf(game, source)}.`;
  log(game, 'effectBegan', '708.2', text, { source: source.id });
  return { entities, done: true };
}
