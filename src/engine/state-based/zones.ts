import { proposeMove } from '../events/move.js';
import { askYesNo } from '../game/ask.js';
import { changed } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { inApnapOrder } from '../game/players.js';
import { current } from '../layers/index.js';
import { aside } from '../reasons/remark.js';
import { zoneWords } from '../reasons/words.js';
import { preparerOf } from '../turn/prepared.js';

const OPEN_ZONES = ['graveyard', 'exile', 'hand', 'command'] as const;
const ALL_ZONES = [...OPEN_ZONES, 'library'] as const;

export function tellCeased(game: Game, object: GameObject): void {
  const rule = object.kind === 'token' ? '704.5d' : '704.5e';
  const name = nameOf(game, object);
  log(
    game,
    'ceasedToExist',
    rule,
    `${object.kind === 'copy' ? `The copy of ${name}` : name.endsWith(' Token') ? name : name.startsWith('a ') ? 'A token' : `The token ${name}`} ceases to exist.`,
    { object: object.id },
  );
}

/** Rules 704.5d and 704.5e. Only a state that is written by hand can list a token in a library. */
export function removeCeased(game: Game, withLibraries: boolean): void {
  const ceases = (object: GameObject): boolean =>
    object.kind === 'token' || (object.kind === 'copy' && !preparerOf(game, object));
  for (const player of game.players) {
    for (const zone of withLibraries ? ALL_ZONES : OPEN_ZONES) {
      if (!player[zone].some(ceases)) continue;
      for (const object of player[zone].filter(ceases)) {
        tellCeased(game, object);
        object.gone = { was: current(game, object) };
      }
      player[zone] = player[zone].filter((object) => !ceases(object));
      changed(game);
    }
  }
}

/** Rule 903.9a, for the commanders that arrived after this timestamp. */
export function commanderReturns(game: Game, since: number): Proposal[] {
  const hasArrived = (card: GameObject): boolean => card.commanderCasts !== undefined && card.timestamp > since;
  if (!game.players.some(({ graveyard, exile }) => graveyard.some(hasArrived) || exile.some(hasArrived))) return [];
  return inApnapOrder(game).flatMap((player) =>
    [...player.graveyard.filter(hasArrived), ...player.exile.filter(hasArrived)].flatMap((card) => {
      const prompt = `Put ${nameOf(game, card)} into the command zone?`;
      const returns = askYesNo(game, { player, kind: 'commandZone', rule: '903.9a', prompt, source: card });
      const stays = `${player.id} chooses to leave ${nameOf(game, card)} in ${zoneWords(card.zone)}`;
      if (!returns) aside(game, '903.9a', `${stays}, and not to move it to the command zone`);
      return returns ? [proposeMove(game, card, 'command', { player, rule: '903.9a' })] : [];
    }),
  );
}
