import type { CastingEffect } from '../../model/casting.js';
import { happen } from '../events/happen.js';
import { askOne, pickEntity } from '../game/ask.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { requireSupport } from '../game/support.js';
import { loseMana } from '../mana/pool.js';
import { selectObjects, selectPlayers } from '../query/select.js';
import { isManaAbility } from './ability-kinds.js';
import type { HeldActivated } from './ability-rules.js';
import { activate, activatedAbilitiesOf, canActivate } from './activate.js';

// Effects that make a player produce mana, or lose it.

type EffectOf<Kind> = Extract<CastingEffect, { kind: Kind }>;

const manaAbilitiesOf = (game: Game, source: GameObject): HeldActivated[] =>
  activatedAbilitiesOf(game, source).filter(({ ability }) => isManaAbility(ability));

function activateEach(game: Game, player: Player, objects: readonly GameObject[], frame: Frame): boolean {
  const usable = (source: GameObject): HeldActivated[] =>
    source.gone ? [] : manaAbilitiesOf(game, source).filter((held) => canActivate(game, player, source, held));
  const orderMatters = objects.some((source) =>
    manaAbilitiesOf(game, source).some(({ ability: { cost } }) => cost.mana || cost.actions),
  );
  const left = new Set(objects);
  for (;;) {
    const ready = [...left].filter((source) => usable(source).length > 0);
    const prompt = `Choose what ${player.id} gets mana from next, for ${nameOf(game, frame.source)}.`;
    const asking = { player, source: frame.source, kind: 'source', rule: '605.3a', prompt };
    const source = orderMatters ? pickEntity(game, asking, ready) : ready[0];
    if (!source) return left.size < objects.length;
    left.delete(source);
    requireSupport(game, source, true);
    const choices = usable(source).map((item, at) => {
      const { text } = item.ability;
      return { item, value: String(at + 1), name: text, label: text, like: text };
    });
    const which = {
      player,
      source,
      kind: 'ability',
      rule: '602.2',
      prompt: `Which ability of ${nameOf(game, source)}?`,
    };
    const held = askOne(game, which, choices);
    if (held) activate(game, player, source, held, {});
  }
}

/** A cost in mana is paid from the pool, since nobody has to activate a mana ability to pay one (118.3c). */
export function activateManaAbilities(game: Game, effect: EffectOf<'activateMana'>, frame: Frame): Binding {
  const before = game.run.manaSources;
  const doers = selectPlayers(game, effect.player, frame).filter((player) => {
    game.run.manaSources = { player, allows: () => false };
    return activateEach(game, player, selectObjects(game, effect.of, frame), frame);
  });
  game.run.manaSources = before;
  return { done: doers.length > 0 };
}

/** Mana that another player adds keeps its source and its riders (106.13). */
export function loseAllMana(game: Game, { player: who, addedBy }: EffectOf<'loseMana'>, frame: Frame): Binding {
  const [taker] = addedBy ? selectPlayers(game, addedBy, frame) : [];
  for (const player of selectPlayers(game, who, frame)) {
    const unspent = [...player.pool];
    loseMana(game, player, player.pool, '106.4');
    if (!taker) continue;
    const kept = new Set(player.pool);
    for (const { type, source, riders } of unspent.filter((mana) => !kept.has(mana)))
      happen(game, [{ type: 'manaAdded', player: taker, source, riders, mana: [type], amount: 1, rule: '106.13' }]);
  }
  return { done: true };
}
