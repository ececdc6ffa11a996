import type { Ability } from '../../model/ability.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { glance } from '../game/log.js';
import type { Entity, GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { drawGame } from './game-end.js';

/** Shorter runs of resolutions are not worth watching. */
const PATIENCE = 40;

/** Tokens and abilities are new objects each time round, so they go by what they are. */
const identity = (entity: Entity): string =>
  entity.is === 'player' || entity.kind === 'card' ? entity.id : `${entity.kind} ${entity.made?.name}`;

function describe(game: Game, object: GameObject): unknown {
  const { name, controller, power, toughness, types, abilities } = current(game, object);
  const { tapped, damage, counters, attachedTo, exiledWith, item, phasedOut, marks = [] } = object;
  const links = [attachedTo, exiledWith, item?.frame.source].map((link) => link && identity(link));
  const targets = item?.parts.map((part) => [part.instruction.text, [...part.targets.values()].flat().map(identity)]);
  const amounts = item && Array.from(item.frame.slots.values(), ({ amount }) => amount);
  const state = [tapped, damage, [...counters], [...marks], Boolean(phasedOut)];
  return [
    identity(object),
    name,
    controller.id,
    power,
    toughness,
    types,
    abilities.length,
    state,
    links,
    targets,
    amounts,
  ];
}

function position(game: Game): string {
  const players = game.players.map(({ life, counters, pool, hand, library, graveyard, exile, command }) => {
    const cards = [hand, library, graveyard, exile, command].map((zone) => zone.map(identity));
    return [life, [...counters], pool.length, cards];
  });
  const objects = [...game.battlefield, ...game.stack].map((object) => describe(game, object));
  const pending = [game.lasting, game.delayed, game.returns, game.waiting].map(({ length }) => length);
  return JSON.stringify([players, objects, pending, game.random, game.monarch?.id, game.initiative?.id]);
}

/** An ability that counts this turn's events may act differently in the same position, so nothing is proved. */
const countsEvents = (game: Game): boolean =>
  game.stack.some(({ item }) => item?.frame.ability && isCounting(item.frame.ability));

const isCounting = perNode((ability: Ability) =>
  someNode(ability, (node) => 'nth' in node || 'perTurn' in node || 'tally' in node),
);

/**
 * Gives a function to call after each round of mandatory actions. When the game comes back to the same position and
 * nobody has had a choice to make since, it will do so for ever, and is a draw (104.4b).
 */
export function loopWatcher(game: Game): () => void {
  let rounds = 0;
  let lowest = Number.POSITIVE_INFINITY;
  let seen: Map<string, number> | undefined;
  return () => {
    const hasShrunk = game.stack.length < lowest;
    lowest = Math.min(lowest, game.stack.length);
    // A stack that is lower than ever is in no position that was seen before.
    if (++rounds < PATIENCE || hasShrunk || game.result) return;
    // A loop that grows never repeats, and ends at the limit of steps; describing it would only be slow.
    if (game.stack.length + game.battlefield.length > 200) return;
    seen ??= new Map();
    if (countsEvents(game)) seen.clear();
    const now = position(game);
    glance(game, now.length);
    const asked = game.run.asked ?? 0;
    if (seen.get(now) === asked) drawGame(game, '104.4b', 'it is in a loop of mandatory actions');
    seen.set(now, asked);
  };
}
