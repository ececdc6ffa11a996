import { newFrame } from '../../engine/game/frame.js';
import type { Player, PooledMana } from '../../engine/game/game.js';
import { formatMana, isManaType, type ManaType } from '../../model/mana.js';
import type { FullPlayer, WireManaDetail } from '../schema/index.js';
import { noSource } from './effects.js';
import { invalidState, type LoadedGame } from './loaded-game.js';
import type { References } from './references.js';
import { sourceNamed } from './sources.js';
import { riderOf } from './texts.js';

const typesIn = (mana = ''): ManaType[] => [...mana].filter(isManaType);

export const writeMana = (pool: readonly PooledMana[]): string | undefined =>
  pool.length > 0 ? formatMana(pool.map(({ type }) => type)) : undefined;

export function writeManaDetails(pool: readonly PooledMana[]): WireManaDetail[] | undefined {
  if (!pool.some(({ riders }) => riders)) return undefined;
  const details = new Map<string, { types: ManaType[]; source?: string; text: string }>();
  for (const { type, source, riders } of pool) {
    if (!riders) continue;
    const text = riders.list.map((rider) => rider.text).join(' ');
    const key = `${source?.id} ${text}`;
    const detail = details.get(key) ?? { types: [], source: source?.id || undefined, text };
    detail.types.push(type);
    details.set(key, detail);
  }
  return [...details.values()].map(({ types, source, text }) => ({ mana: formatMana(types), source, text }));
}

/** Fills a pool from the open state, unless the one that `internal` gave still agrees with it. */
export function loadPool(
  loaded: LoadedGame,
  player: Player,
  given: FullPlayer,
  references: References,
  pointer: string,
): void {
  const { mana, manaDetails = [] } = given;
  if (writeMana(player.pool) === mana && (writeManaDetails(player.pool) ?? []).length === manaDetails.length) return;
  const unclaimed = typesIn(mana);
  const detailed = manaDetails.flatMap((detail, index) => {
    const at = `${pointer}/manaDetails/${index}`;
    const source =
      detail.source === undefined ? undefined : sourceNamed(loaded, references, detail.source, player, `${at}/source`);
    const riders = detail.text
      ? {
          list: [riderOf(loaded.cards, detail.text, `${at}/text`)],
          frame: newFrame(source ?? noSource(player), player),
        }
      : undefined;
    return typesIn(detail.mana).map((type): PooledMana => {
      const place = unclaimed.indexOf(type);
      if (place < 0) throw invalidState('"mana" is the whole pool, so it must include this mana.', `${at}/mana`);
      unclaimed.splice(place, 1);
      return { type, source, riders };
    });
  });
  player.pool = [...detailed, ...unclaimed.map((type) => ({ type }))];
}
