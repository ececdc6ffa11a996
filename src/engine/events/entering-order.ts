import type { Characteristics } from '../../model/characteristics.js';
import { perNode } from '../../model/walk.js';
import type { Choice } from '../game/ask.js';
import { askOrder } from '../game/ask.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { spend } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { inApnapOrder } from '../game/players.js';
import { layerBit, layerOf } from '../layers/plan.js';
import { printedOf } from '../layers/printed.js';

/** The layers in which an object's own abilities change other objects, and those in which they overwrite what came before. */
const reachOf = perNode((values: Characteristics) => {
  const reach = { writes: 0, overwrites: 0 };
  for (const ability of values.abilities) {
    for (const effect of ability.kind === 'static' ? ability.effects : []) {
      if (effect.kind !== 'modify' || effect.affected.kind === 'self') continue;
      for (const change of effect.changes) {
        const bit = layerBit(layerOf(change));
        reach.writes |= bit;
        if (['control', 'set', 'remove', 'lose', 'basePT'].includes(change.kind)) reach.overwrites |= bit;
      }
    }
  }
  return reach;
});

const NO_REACH = { writes: 0, overwrites: 0 };
const reachOfMove = ({ type, to, result }: Proposal): typeof NO_REACH =>
  type === 'zoneChanged' && to === 'battlefield' && result ? reachOf(printedOf(result)) : NO_REACH;

function clash(first: Proposal, second: Proposal): boolean {
  const [one, other] = [reachOfMove(first), reachOfMove(second)];
  const hosts = [first.result?.attachedTo, second.result?.attachedTo];
  const areApart = hosts[0] !== undefined && hosts[1] !== undefined && hosts[0] !== hosts[1];
  return first !== second && !areApart && ((one.overwrites & other.writes) | (other.overwrites & one.writes)) !== 0;
}

/** The events, with the permanents whose timestamps can matter to each other in their controllers' order (613.7m). */
export function inTimestampOrder(game: Game, events: Proposal[]): Proposal[] {
  const writers = events.length > 1 ? events.filter((event) => reachOfMove(event).writes !== 0) : [];
  if (writers.length < 2) return events;
  spend(game, writers.length);
  const clashing = writers.filter((event) => writers.some((other) => clash(event, other)));
  const ordered = inApnapOrder(game).flatMap((player) => {
    const choices = clashing.flatMap((item): Choice<Proposal>[] => {
      const { result } = item;
      if (result?.baseController !== player) return [];
      const name = nameOf(game, result);
      return [{ item, value: result.id, name, label: name, like: `${name}/${result.attachedTo?.id}` }];
    });
    const prompt = `In what order do these permanents of ${player.id}'s get their timestamps? The last one's effects apply last.`;
    return askOrder(game, { player, kind: 'timestampOrder', rule: '613.7m', prompt }, choices);
  });
  return events.map((event) => (clashing.includes(event) ? (ordered.shift() ?? event) : event));
}
