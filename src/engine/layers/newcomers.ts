import type { Modification } from '../../model/continuous.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Game } from '../game/game.js';
import { matches } from '../query/filter.js';
import type { Entry } from './entry.js';
import { applyTo, type Layered } from './layered.js';
import type { Pass } from './pass.js';
import { PT_LAYERS } from './plan.js';
import { modifies } from './printed.js';

// Most permanents that enter change no other, so the rest of the board need not go through the layers again.

const searchesBoard = perNode((nodes: object) => someNode(nodes, (node) => 'kind' in node && node.kind === 'all'));

/** It looks at each object by itself, and only changes that object's values. */
const isSimple = perNode(({ affected, changes }: Modification): boolean => {
  if (searchesBoard(affected.kind === 'all' ? affected.filter : affected)) return false;
  return changes.every((change) => {
    if (change.kind === 'gain') return !change.abilities.some(modifies);
    return ['boost', 'basePT', 'set', 'add', 'remove'].includes(change.kind) && !searchesBoard(change);
  });
});

function isPlain({ object, modifying, counters, attachedTo, phasedOut }: Entry, { effects }: Pass): boolean {
  if (modifying.length > 0 || counters.size > 0 || attachedTo || phasedOut || object.stickers) return false;
  return !effects.some(({ lasting }) => lasting?.affected?.includes(object));
}

/** Whether a new pass would take the same steps, and give every other object the same values. */
export function canJoin(pass: Pass, newcomers: readonly Entry[]): boolean {
  const written = pass.effects.reduce((bits, { plan }) => bits | plan.writes, PT_LAYERS);
  const isIndependent = ({ modification, reads, origin }: Layered): boolean =>
    (reads & written) === 0 && isSimple(modification) && !(origin?.condition && searchesBoard(origin.condition));
  return pass.effects.every(isIndependent) && newcomers.every((entry) => isPlain(entry, pass));
}

/** Takes permanents for which `canJoin` holds through the steps of a finished pass. */
export function join(game: Game, pass: Pass, newcomers: readonly Entry[]): void {
  const reached = new Map<Layered, Entry[]>();
  for (const { effect, layer } of pass.steps) {
    const { affected } = effect.modification;
    if (effect.lasting || affected.kind !== 'all') continue;
    let entries = reached.get(effect);
    if (!entries) {
      entries = newcomers.filter(({ object }) => matches(game, object, affected.filter, effect.frame));
      reached.set(effect, entries);
      if (entries.length > 0) effect.affected = effect.affected?.concat(entries);
    }
    if (entries.length > 0) applyTo(game, effect, layer, entries);
  }
}
