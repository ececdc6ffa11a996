import { naturalRolls, rollEvent } from '../effects/verbs/chance.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import { askYesNo } from '../game/ask.js';
import { shuffleList } from '../game/chance.js';
import { changed } from '../game/create.js';
import type { Binding } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { because, log, spend, warn } from '../game/log.js';
import { nameOf } from '../game/names.js';
import { type GameObject, isAttractionCard } from '../game/object.js';
import { isActive } from '../game/players.js';
import { Refusal } from '../game/refusal.js';
import { controllerOf, permanentsWhere } from '../layers/index.js';

// An Attraction deck is the face-down Attractions in a player's command zone, top first (717.2). Those that are face
// up there are the junkyard (717.6a).

const DIE_SIDES = 6;

const isInDeck = (card: GameObject): boolean =>
  card.faceDown !== undefined && (card.kind === 'unknown' || isAttractionCard(card));

/** Rule 103.3a. */
export function shuffleAttractions(game: Game, player: Player): void {
  const deck = player.command.filter(isInDeck);
  if (deck.length < 2) return;
  const isShuffled = shuffleList(game, deck);
  player.command = [...player.command.filter((card) => !isInDeck(card)), ...deck];
  log(game, 'shuffled', '103.3a', `${player.id} shuffles their Attraction deck.`, { player: player.id });
  if (isShuffled) return;
  const detail = `The state has no seed, so ${player.id}'s Attraction deck keeps the order in which it was listed.`;
  warn(game, { code: 'assumed', detail });
}

function openAttraction(game: Game, player: Player, source: GameObject): GameObject | undefined {
  const top = player.command.find(isInDeck);
  if (!top) {
    log(game, 'noEffect', '701.51a', `${player.id} has no card in an Attraction deck, and opens nothing.`);
    const detail = `${player.id} has no Attraction deck. To give one, list its cards in "command" with "faceDown", top first.`;
    warn(game, { code: 'assumed', detail });
    return undefined;
  }
  if (top.kind === 'unknown') {
    throw new Refusal('unsupported_card', `The top card of ${player.id}'s Attraction deck is unknown. Name it.`);
  }
  const move = proposeMove(game, top, 'battlefield', { player, source, rule: '701.51b' }, player);
  const subject = happen(game, [move]).find((event) => event === move)?.result;
  if (subject?.zone !== 'battlefield') return undefined;
  const text = `${player.id} opens ${nameOf(game, subject)}.`;
  happen(game, [{ type: 'performed', how: 'openAttraction', player, subject, source, rule: '701.51c', text }]);
  return subject;
}

/** Rule 701.51. */
export function openAttractions(game: Game, players: readonly Player[], count: number, source: GameObject): Binding {
  spend(game, count * players.length);
  const entities = players.flatMap((player) =>
    Array.from({ length: count }).flatMap(() => openAttraction(game, player, source) ?? []),
  );
  return { entities, done: entities.length > 0 };
}

/** Cards of one name differ in their lights (717.1), so what the state does not give is asked, once. */
function isLit(game: Game, source: GameObject, result: number): boolean {
  if (source.lights && !source.copyOf) return source.lights.includes(result);
  const mark = `light${result}`;
  const known = source.marks?.get(mark);
  if (known !== undefined) return known > 0;
  const prompt = `Is ${result} lit up on ${nameOf(game, source)}? A state can give its "lights".`;
  const lit = askYesNo(game, { player: controllerOf(game, source), kind: 'lit', rule: '717.1', prompt, source });
  source.marks = new Map(source.marks).set(mark, lit ? 1 : 0);
  changed(game);
  return lit;
}

const attractionsOf = (game: Game, player: Player): readonly GameObject[] =>
  permanentsWhere(game, ({ subtypes, controller }) => controller === player && subtypes.includes('Attraction'));

/** Rule 701.52a. */
export function rollToVisit(game: Game, player: Player, source?: GameObject): void {
  for (const amount of naturalRolls(game, player, DIE_SIDES, 1, source)) {
    const text = `${player.id} rolls to visit their Attractions, with a result of ${amount}.`;
    const [, rolled] = happen(game, [
      rollEvent(player, DIE_SIDES, amount, amount, source),
      { type: 'performed', how: 'rollToVisit', player, source, amount, rule: source ? '701.52a' : '717.4', text },
    ]);
    const visits = attractionsOf(game, player)
      .filter((attraction) => isLit(game, attraction, amount))
      .map((subject) => {
        const told = `${player.id} visits ${nameOf(game, subject)}, on which ${amount} is lit up.`;
        return { type: 'performed', how: 'visit', player, subject, rule: '701.52a', text: told } as const;
      });
    because(game, rolled?.seq, () => happen(game, visits));
  }
}

/** Rule 717.4. */
export function visitAttractions(game: Game): void {
  const attractions = permanentsWhere(
    game,
    ({ subtypes, controller }) => subtypes.includes('Attraction') && isActive(game, controller),
  );
  if (attractions.length === 0) return;
  for (const player of new Set(attractions.map((attraction) => controllerOf(game, attraction))))
    rollToVisit(game, player);
}
