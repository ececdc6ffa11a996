import { isHiddenZone } from '../../model/zones.js';
import { askOne } from '../game/ask.js';
import type { Game } from '../game/game.js';
import type { GameObject } from '../game/object.js';
import { setStickers } from '../game/stickers.js';

/** Of the cards that a merged or melded permanent has become, its owner chooses the one that keeps its stickers (123.5c). */
export function handDownStickers(game: Game, permanent: GameObject, parts: readonly GameObject[]): void {
  if (!permanent.stickers) return;
  const choices = parts
    .filter(({ kind, zone }) => kind === 'card' && !isHiddenZone(zone))
    .map((item) => ({ item, value: item.id, name: item.card?.name ?? '', label: item.card?.name ?? '' }));
  const prompt = 'Which card keeps the stickers?';
  const keeper = askOne(game, { player: permanent.owner, kind: 'stickerKeeper', rule: '123.5c', prompt }, choices);
  for (const part of parts) setStickers(game, part, part === keeper ? permanent.stickers : undefined);
}
