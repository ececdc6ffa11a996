import type { Ability } from '../../model/ability.js';
import type { Cost } from '../../model/cost.js';
import { flatMap } from '../../model/lists.js';
import { MANA_TYPES, type ManaType } from '../../model/mana.js';
import { instructionsOf, perNode } from '../../model/walk.js';
import { costHasX } from '../casting/x.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import type { GameObject, Held } from '../game/object.js';
import { current } from '../layers/index.js';
import { addsMana, forecast, manaReplacements } from './forecast.js';

/** The effects that add mana among these abilities, and the types that they add if those are simply written out. */
const producersIn = perNode((abilities: readonly Held[]) => {
  const producers = flatMap(abilities, (held) =>
    held.ability.kind === 'activated' || held.ability.kind === 'triggered'
      ? instructionsOf(held.ability.body).flatMap(({ effect }) => (addsMana(effect) ? [{ held, effect }] : []))
      : [],
  );
  const written = producers.map(({ effect }) =>
    effect.kind === 'addMana' && effect.mana.kind === 'listed' && effect.mana.times === 1
      ? effect.mana.options.flat()
      : undefined,
  );
  const fixed = written.includes(undefined) ? undefined : MANA_TYPES.filter((type) => written.flat().includes(type));
  return { producers, fixed };
});

const typesWritten = perNode((ability: Ability) => producersIn([{ ability }]).fixed);

/** The types of mana that one ability adds, if they are simply written out. */
export const typesWrittenIn = ({ ability }: Held): ManaType[] | undefined => typesWritten(ability);

/** Whether a cost could be paid is ignored (106.7), so a number that is chosen for it need not be 0. */
function supposeCostPaid(frame: Frame, cost: Cost): void {
  if (costHasX(cost)) frame.x = 1;
  if (!cost.actions?.some(({ kind }) => kind === 'chooseNumber')) return;
  for (const { as } of cost.actions) if (as) frame.slots.set(as, { amount: 1 });
}

function produced(game: Game, permanent: GameObject): ManaType[] {
  const { abilities, controller } = current(game, permanent);
  const types = producersIn(abilities).producers.flatMap(({ held, effect }) => {
    const frame = newFrame(permanent, controller, held.ability, held.grant);
    if (held.ability.kind === 'activated') supposeCostPaid(frame, held.ability.cost);
    return forecast({ game, wanted: [], triggers: false, typesOnly: true }, effect, frame).flatMap(({ events }) =>
      events.flatMap(({ mana }) => mana ?? []),
    );
  });
  return MANA_TYPES.filter((type) => types.includes(type));
}

/** While a question is being answered: what each permanent that it has led to is known to produce so far. */
const inquiries = new WeakMap<Game, Map<GameObject, ManaType[]>>();

/**
 * The types of mana that a permanent could produce (106.7). Permanents that refer to each other start from nothing
 * and are worked out again until none gains a type, so a circle of them produces only what comes from outside it.
 */
export function couldProduce(game: Game, permanent: GameObject): ManaType[] {
  const { producers, fixed } = producersIn(current(game, permanent).abilities);
  if (fixed && (producers.length === 0 || manaReplacements(game).length === 0)) return fixed;
  const open = inquiries.get(game);
  if (open) {
    if (!open.has(permanent)) open.set(permanent, []);
    return open.get(permanent) ?? [];
  }
  const known = new Map<GameObject, ManaType[]>([[permanent, []]]);
  inquiries.set(game, known);
  try {
    for (let grew = true; grew; ) {
      grew = false;
      for (const [object, before] of known) {
        const types = produced(game, object);
        if (types.length <= before.length) continue;
        known.set(object, types);
        grew = known.size > 1;
      }
    }
  } finally {
    inquiries.delete(game);
  }
  return known.get(permanent) ?? [];
}
