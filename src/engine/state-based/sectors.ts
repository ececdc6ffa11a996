import { SECTORS } from '../../model/zones.js';
import { askOne, wordChoice } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Game, Player } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { inApnapOrder } from '../game/players.js';
import { controllerOf, permanentsWhere } from '../layers/index.js';
import { hasKeyword, permanentsWith } from '../query/traits.js';

// A creature's sector is its mark "sector": the place in `SECTORS`, from 1 (702.158).

const SCULPTOR = 'space sculptor';

/** Rule 702.158b. */
function clearSectors(game: Game): void {
  const isPending = game.stack.some(({ item }) => item && hasKeyword(game, item.frame.source, SCULPTOR));
  if (isPending) return;
  for (const { marks } of game.battlefield) marks?.delete('sector');
  game.hasSectors = undefined;
  changed(game);
}

/** Rule 704.5u: those who control a sculptor choose last. */
export function assignSectors(game: Game, hasNews: boolean): void {
  if (!hasNews && !game.hasSectors) return;
  const sculptors = permanentsWith(game, SCULPTOR);
  if (sculptors.length === 0) {
    if (game.hasSectors) clearSectors(game);
    return;
  }
  const isLate = (player: Player): number => Number(sculptors.some((it) => controllerOf(game, it) === player));
  const choices = SECTORS.map((name, place) => ({ ...wordChoice(name), item: place + 1 }));
  for (const player of inApnapOrder(game).toSorted((first, second) => isLate(first) - isLate(second))) {
    const creatures = permanentsWhere(
      game,
      ({ types, controller }) => controller === player && types.includes('Creature'),
    );
    for (const source of creatures.filter(({ marks }) => !marks?.has('sector'))) {
      const name = nameOf(game, source);
      const sector =
        askOne(
          game,
          { player, source, kind: 'sector', rule: '704.5u', prompt: `Choose a sector for ${name}.` },
          choices,
        ) ?? 1;
      source.marks = new Map(source.marks).set('sector', sector);
      game.hasSectors = true;
      changed(game);
      log(game, 'designated', '704.5u', `${name} is in ${SECTORS[sector - 1]} sector.`, { object: source.id });
    }
  }
}
