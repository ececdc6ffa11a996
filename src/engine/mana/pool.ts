import { SPENT_ON } from '../../model/casting.js';
import { formatMana } from '../../model/mana.js';
import { COMBAT_STEPS } from '../../model/steps.js';
import { perform } from '../effects/perform.js';
import { changedNoObject } from '../game/create.js';
import { copyFrame } from '../game/frame.js';
import type { Game, Player, PooledMana } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { activeEffects } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { aside } from '../reasons/remark.js';

/** Whether the riders of mana let it be spent on that spell or ability, or with none on some other cost (106.6). */
export function ridersAllow(
  game: Game,
  riders: PooledMana['riders'],
  on: GameObject | undefined,
  symbols: readonly string[] = [],
): boolean {
  return (
    !riders ||
    riders.list.every(
      ({ only, never, orCostWith }) =>
        (!only ||
          (orCostWith && symbols.includes(orCostWith)) ||
          (on !== undefined && matches(game, on, only, riders.frame))) &&
        !(never && on && matches(game, on, never, riders.frame)),
    )
  );
}

export const paysNoGeneric = (riders: PooledMana['riders']): boolean =>
  riders?.list.some(({ notForGeneric }) => notForGeneric) === true;

/** What the riders of mana would do if it were spent on that. */
export function riderEffects(game: Game, riders: PooledMana['riders'], on: GameObject | undefined) {
  if (!riders || !on) return [];
  return riders.list.flatMap(({ whenSpent }) =>
    whenSpent && matches(game, on, whenSpent.on, riders.frame) ? [whenSpent.effect] : [],
  );
}

function remove(game: Game, player: Player, mana: readonly PooledMana[]): void {
  const leaving = new Set(mana);
  player.pool = player.pool.filter((one) => !leaving.has(one));
  changedNoObject(game);
}

/** Takes mana out of the pool to pay a cost (118.3a). Each mana's riders apply by themselves (106.6a). */
export function spendMana(
  game: Game,
  player: Player,
  mana: readonly PooledMana[],
  source: GameObject,
  on?: GameObject,
) {
  if (mana.length === 0) return;
  remove(game, player, mana);
  const symbols = formatMana(mana.map(({ type }) => type));
  const text = `${player.id} pays ${symbols} for ${nameOf(game, on ?? source)}.`;
  const fields: Partial<LogEntry> = { player: player.id, source: source.id, mana: symbols };
  // A card is not revealed to be foretold (702.143a).
  if (!on && source.zone === 'hand') fields.secret = { to: [player.id], text: `${player.id} pays ${symbols}.` };
  log(game, 'manaPaid', on ? '601.2h' : '118.3a', text, fields);
  for (const { riders } of mana) {
    if (!riders || !on) continue;
    for (const effect of riderEffects(game, riders, on)) {
      const frame = copyFrame(riders.frame);
      frame.slots.set(SPENT_ON, { entities: [on] });
      perform(game, effect, frame);
    }
  }
}

/** The player loses this mana, unless an effect turns it into another type instead. */
export function loseMana(game: Game, player: Player, mana: readonly PooledMana[], rule: string): void {
  if (mana.length === 0) return;
  const symbols = formatMana(mana.map(({ type }) => type));
  const keeper = activeEffects(game, 'keepMana').find(
    ({ effect, frame }) => effect.becomes && matches(game, player, effect.players, frame),
  );
  const becomes = keeper?.effect.becomes;
  if (!keeper || !becomes) {
    remove(game, player, mana);
    log(game, 'manaLost', rule, `${player.id} loses ${symbols}, which was unspent.`, {
      player: player.id,
      mana: symbols,
    });
  } else if (mana.some(({ type }) => type !== becomes)) {
    for (const one of mana) one.type = becomes;
    changedNoObject(game);
    const text = `${player.id}'s unspent ${symbols} becomes ${`{${becomes}}`.repeat(mana.length)} instead of being lost, because of ${nameOf(game, keeper.frame.source)}.`;
    log(game, 'replaced', '614.1a', text, { player: player.id, source: keeper.frame.source.id });
  }
}

/** What keeps this mana in the pool as the step ends, if anything does. */
function keeperOf(game: Game, player: Player, { type, riders }: PooledMana): GameObject | undefined {
  const { step } = game.turn;
  const lasts = { endOfTurn: step !== 'cleanup', endOfCombat: step !== 'endCombat' && COMBAT_STEPS.includes(step) };
  if (riders?.list.some(({ keptUntil }) => keptUntil && lasts[keptUntil])) return riders.frame.source;
  return activeEffects(game, 'keepMana').find(
    ({ effect, frame }) =>
      !effect.becomes && (effect.types?.includes(type) ?? true) && matches(game, player, effect.players, frame),
  )?.frame.source;
}

const MOST_SYMBOLS = 8;

/** As the current step or phase ends (106.4). */
export function emptyPools(game: Game): void {
  for (const player of game.players) {
    if (player.pool.length === 0) continue;
    const keepers = player.pool.map((mana) => keeperOf(game, player, mana));
    const keeper = keepers.find(Boolean);
    if (keeper) {
      const kept = player.pool.filter((_, index) => keepers[index] === keeper).map(({ type }) => type);
      const what = kept.length < player.pool.length && kept.length <= MOST_SYMBOLS ? formatMana(kept) : 'mana';
      const lets = `${nameOf(game, keeper)} lets ${player.id} keep unspent ${what} as the step ends`;
      aside(game, ['106.4', '500.5'], lets);
    }
    loseMana(
      game,
      player,
      player.pool.filter((_, index) => !keepers[index]),
      '106.4',
    );
  }
}
