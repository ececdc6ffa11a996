import { changed } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { type Entity, furtherCommanders, type GameObject } from '../../engine/game/object.js';
import { controllerOf } from '../../engine/layers/index.js';
import { readChosen, writeChosen } from './chosen.js';
import { invalidState, type Listed, type LoadedGame, playerWithId } from './loaded-game.js';
import { isPermanent, type References } from './references.js';

function refuseRings(attached: readonly Listed[]): void {
  const grounded = new Set<Entity>();
  for (const { object, pointer } of attached) {
    const chain = new Set<Entity>();
    for (let at: Entity | undefined = object; at?.is === 'object' && !grounded.has(at); at = at.attachedTo) {
      if (chain.has(at)) throw invalidState('It would be attached to itself.', `${pointer}/attachedTo`, '303.4d');
      chain.add(at);
    }
    for (const link of chain) grounded.add(link);
  }
}

/** Sets what objects are attached to, exiled with and chosen for. */
export function linkObjects(loaded: LoadedGame, listed: readonly Listed[], references: References): void {
  const linked = listed.filter(({ entry }) => entry.attachedTo ?? entry.exiledWith ?? entry.chosen);
  if (linked.length === 0) return;
  // All names are looked up first: a link makes its ends unlike their namesakes.
  const links = linked.map(({ object, entry: { attachedTo, exiledWith }, pointer }) => {
    const isOther = (entity: Entity): boolean => entity !== object && isPermanent(entity);
    return {
      object,
      host: attachedTo === undefined ? undefined : references.one(attachedTo, `${pointer}/attachedTo`, isOther),
      exiler: exiledWith === undefined ? undefined : references.object(exiledWith, `${pointer}/exiledWith`),
    };
  });
  for (const { object, host, exiler } of links) {
    if (host) object.attachedTo = host;
    if (exiler) object.exiledWith = exiler;
  }
  const withId = (id: string): Entity | undefined => references.all(id).find((entity) => entity.id === id);
  for (const { object, entry, pointer } of linked) {
    const isAsStored = object.chosen && String(writeChosen(object.chosen)) === String(entry.chosen);
    if (entry.chosen !== undefined && !isAsStored)
      object.chosen = readChosen(loaded, object, entry.chosen, withId, `${pointer}/chosen`);
  }
  refuseRings(linked);
  changed(loaded.game);
}

/**
 * A permanent that is written by hand is listed with its controller. If an effect explains why that is not its owner,
 * control goes back when the effect ends; if none does, it entered under that player's control (110.2a).
 */
export function settleControl(game: Game, listed: readonly Listed[]): void {
  const permanents = listed.filter(({ object }) => object.zone === 'battlefield');
  const borrowed = permanents.filter(({ object, holder }) => object.owner !== holder);
  const tryBase = (some: readonly Listed[], base: 'owner' | 'holder'): void => {
    for (const { object, holder } of some) object.baseController = base === 'owner' ? object.owner : holder;
    if (some.length > 0) changed(game);
  };
  tryBase(borrowed, 'owner');
  tryBase(
    borrowed.filter(({ object, holder }) => controllerOf(game, object) !== holder),
    'holder',
  );
  for (const { object } of permanents) {
    const controller = controllerOf(game, object);
    if (controller !== object.baseController) object.seenController = controller;
  }
}

export function loadCommanderDamage({ game, given }: LoadedGame, references: References): void {
  const isCommander = (entity: Entity): entity is GameObject =>
    entity.is === 'object' && entity.commanderCasts !== undefined;
  for (const [seat, { id, commanderDamage }] of given.players.entries()) {
    if (!commanderDamage) continue;
    const pointer = `/state/players/${seat}/commanderDamage`;
    const taken = playerWithId(game, id).commanderDamage;
    for (const [reference, amount] of Object.entries(commanderDamage)) {
      // The commander of a player who has left is known only by the id that it had.
      const hasLeft = given.players.some(({ lost }) => lost) && references.all(reference).length === 0;
      const merged = game.battlefield.flatMap(furtherCommanders).find(({ id }) => id === reference);
      const commander = hasLeft ? undefined : (merged ?? references.one(reference, pointer, isCommander));
      if (commander && !isCommander(commander)) {
        throw invalidState(`${reference} is not marked as a commander.`, pointer, '903.10a');
      }
      const key = commander?.id ?? reference;
      taken.set(key, (taken.get(key) ?? 0) + amount);
    }
  }
}
