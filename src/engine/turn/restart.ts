import { NO_CHARACTERISTICS } from '../../model/characteristics.js';
import type { TurnEffect } from '../../model/turn.js';
import { isManaAbility } from '../casting/ability-kinds.js';
import { changed, newObject, objectsOf } from '../game/create.js';
import type { Binding, Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { because, log, spend, warn } from '../game/log.js';
import { listNames, nameOf } from '../game/names.js';
import { commanderWithin, type GameObject, isAttractionCard, meldedCards } from '../game/object.js';
import { headsOf, playersInGame } from '../game/players.js';
import { Refusal } from '../game/refusal.js';
import { SITS_OUT } from '../game/turn.js';
import { current } from '../layers/index.js';
import { selectObjects } from '../query/select.js';
import { prepareGame } from './start.js';

// Rule 727. The new game is the same `Game`, with all that the old one did taken out of it.

type KeptOfGame = 'format' | 'players' | 'turn' | 'clock' | 'serial' | 'random' | 'run';
type KeptOfPlayer = 'is' | 'id' | 'team' | 'startingLife' | 'lost' | 'companion' | 'outside' | 'stickers';

function resetGame(game: Game): void {
  Object.assign(game, {
    ...{ battlefield: [], stack: [], lasting: [], delayed: [], returns: [], waiting: [] },
    ...{ combat: undefined, reversed: undefined, monarch: undefined, initiative: undefined },
    ...{ hasSectors: undefined, dayNight: undefined, result: undefined },
    history: { thisTurn: [], lastTurn: [] },
  } satisfies Record<Exclude<keyof Game, KeptOfGame>, unknown> & Partial<Game>);
}

function resetPlayer(player: Player): void {
  Object.assign(player, {
    ...{ hand: [], library: [], graveyard: [], exile: [], command: [], pool: [] },
    ...{ counters: new Map(), commanderDamage: new Map(), completed: undefined, drewFromEmpty: undefined },
    life: player.startingLife,
    landsPlayed: 0,
    marks: new Map(player.lost ? [[SITS_OUT, 1]] : []),
  } satisfies Record<Exclude<keyof Player, KeptOfPlayer>, unknown> & Partial<Player>);
}

/** The cards that represent an object. A dungeon begins outside the game again (309.2). */
function cardsOf(object: GameObject): GameObject[] {
  const parts = [...(meldedCards(object) ? [] : [object]), ...(object.merged ?? [])];
  return parts.filter(({ kind, card }) => (kind === 'card' && !card?.dungeon) || kind === 'unknown');
}

/** Puts a card where it begins the new game: in exile if it is exempt (727.5), else in its deck (727.2, 717.2). */
function gather(old: GameObject, isExempt: boolean): GameObject {
  const isCommander = old.commanderCasts !== undefined && !commanderWithin(old);
  const isAttraction = isAttractionCard(old) || (old.kind === 'unknown' && old.zone === 'command' && !isCommander);
  const zone = isExempt ? 'exile' : isAttraction ? 'command' : 'library';
  const card = newObject(old, zone);
  card.lights = old.lights;
  if (isCommander) card.commanderCasts = 0;
  if (zone === 'command') card.faceDown = NO_CHARACTERISTICS;
  card.owner[zone].push(card);
  return card;
}

/** Goes up to just before the first turn, which begins once the spell or ability has finished resolving (727.4). */
export function restartGame(game: Game, { except }: Extract<TurnEffect, { kind: 'restart' }>, frame: Frame): Binding {
  const { source, ability, controller } = frame;
  if (game.run.depth || (ability?.kind === 'activated' && isManaAbility(ability))) {
    throw new Refusal('unsupported_card', 'Only a spell or an ability that uses the stack can restart the game.');
  }
  const exempt = except ? selectObjects(game, except, frame).filter(({ zone }) => zone === 'exile') : [];
  const staying = exempt.length > 0 ? `, leaving ${listNames(game, exempt)} in exile` : '';
  const text = `${nameOf(game, source)} restarts the game${staying}. Nobody wins or loses, and ${controller.id} starts the new one.`;
  const cause = log(game, 'gameRestarted', '727.1', text, { player: controller.id, source: source.id });

  // With no seed a shuffle keeps the order, so each library stays on top of its deck.
  const objects = [...playersInGame(game).flatMap(({ library }) => library), ...objectsOf(game, false)];
  spend(game, objects.length);
  const known = objects.map((object) => ({ object, was: current(game, object) }));
  for (const { object, was } of known) object.gone = { was };
  resetGame(game);
  game.players.forEach(resetPlayer);
  const cards = objects.flatMap(cardsOf).map((old) => gather(old, exempt.includes(old)));
  changed(game);

  for (const { id } of playersInGame(game).filter(({ stickers }) => stickers?.length)) {
    const detail = `${id} keeps the same sticker sheets, though the new game chooses three at random (rule 103.2d).`;
    warn(game, { code: 'assumed', detail });
  }
  const [first = controller] = headsOf(game, controller);
  because(game, cause, () => prepareGame(game, first));
  game.run.restarted = true;
  const entities = cards.filter(({ zone }) => zone === 'exile');
  return { entities, done: true };
}
