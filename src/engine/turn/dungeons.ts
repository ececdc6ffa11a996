import type { DungeonRoom } from '../../model/characteristics.js';
import { happen } from '../events/happen.js';
import { removeObject } from '../events/move.js';
import { askOne, wordChoice } from '../game/ask.js';
import { changed, newId, newObject, newTimestamp } from '../game/create.js';
import { copyFrame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { because, log, warn } from '../game/log.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { Refusal } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { current } from '../layers/index.js';
import { forbiddenBy } from '../query/rules.js';
import { trigger } from '../triggers/index.js';
import { timesTriggered } from '../triggers/match.js';

// The venture marker is the mark "room" on the dungeon card: the room's place, from 0.

export const roomOf = ({ card, marks }: GameObject): DungeonRoom | undefined =>
  card?.dungeon?.rooms[marks?.get('room') ?? 0];

export function placeMarker(dungeon: GameObject, place: number): void {
  dungeon.marks = new Map(dungeon.marks).set('room', place);
}

const isDungeonCard = ({ card }: GameObject): boolean => card?.dungeon !== undefined;

export function warnIfUnchecked(game: Game, { card }: GameObject): void {
  if (!card || !game.run.isUnchecked?.(card)) return;
  const detail =
    `The built-in text of ${card.name} has not been checked against the printed card. ` +
    'To be sure of its rooms, import the card or give it in state.cards.';
  warn(game, { code: 'unchecked_card', detail, card: card.name });
}

/** Rule 309.7. */
function complete(game: Game, dungeon: GameObject, rule: string): void {
  const { owner: player } = dungeon;
  const was = current(game, dungeon);
  removeObject(game, dungeon, was);
  player.completed = [...(player.completed ?? []), was.name];
  changed(game);
  happen(game, [
    { type: 'performed', how: 'completeDungeon', player, rule, text: `${player.id} completes ${was.name}.` },
  ]);
}

/** Rules 701.49a and 701.49d. */
function enterDungeon(game: Game, player: Player, into: string | undefined): GameObject {
  const choices = (game.run.dungeons?.() ?? [])
    .filter(({ whole, dungeon }) => (into ? whole.subtypes.includes(into) : !dungeon?.isGuarded))
    .map((item) => ({ ...wordChoice(item.name), item }));
  const card = askOne(
    game,
    { player, kind: 'dungeon', rule: '701.49a', prompt: 'Choose a dungeon to enter.' },
    choices,
  );
  if (!card) throw new Refusal('unsupported_card', 'No such dungeon is known. Give its card in state.cards.');
  const dungeon = newObject({ id: newId(game), kind: 'card', owner: player, card }, 'command');
  dungeon.timestamp = newTimestamp(game);
  player.command.push(dungeon);
  return dungeon;
}

function chooseExit(game: Game, source: GameObject, exits: readonly number[]): number | undefined {
  const choices = exits.map((item) => ({ ...wordChoice(source.card?.dungeon?.rooms[item]?.name ?? ''), item }));
  const prompt = `Choose the next room of ${nameOf(game, source)}.`;
  return askOne(game, { player: source.owner, kind: 'room', rule: '701.49b', prompt, source }, choices);
}

/** Rule 701.49. False if an effect says that the player can't. */
export function venture(game: Game, player: Player, into?: string): boolean {
  const event = { type: 'performed', how: 'venture', player } as const;
  const ban = forbiddenBy(game, event);
  if (ban) {
    log(game, 'noEffect', '101.2', `${player.id} can't venture, because of ${nameOf(game, ban.frame.source)}.`);
    return false;
  }
  const begun = player.command.find(isDungeonCard);
  if (begun) warnIfUnchecked(game, begun);
  const next = begun && chooseExit(game, begun, roomOf(begun)?.exits ?? []);
  if (begun && next === undefined) complete(game, begun, '701.49c');
  const dungeon = begun && next !== undefined ? begun : enterDungeon(game, player, into);
  requireSupport(game, dungeon, true);
  warnIfUnchecked(game, dungeon);
  placeMarker(dungeon, next ?? 0);
  changed(game);
  const { name, ability } = roomOf(dungeon) ?? {};
  const isElsewhere = into && dungeon === begun && !dungeon.card?.whole.subtypes.includes(into);
  const why = isElsewhere ? `, because a dungeon that is begun must be finished before ${into}` : '';
  const text = `${player.id} ventures into ${nameOf(game, dungeon)}: ${name}${why}.`;
  const [moved] = happen(game, [
    { ...event, subject: dungeon, rule: isElsewhere ? '701.49d' : next ? '701.49b' : '701.49a', text },
  ]);
  if (ability?.kind !== 'triggered') return true;
  const frame = newFrame(dungeon, player, ability);
  because(game, moved?.seq, () => {
    for (let times = timesTriggered(game, frame, []); times > 0; times--)
      trigger(game, ability, copyFrame(frame), '309.4c');
  });
  return true;
}

/** Rule 704.5t. */
export function completeDungeons(game: Game): void {
  for (const { command } of game.players) {
    const dungeon = command.length > 0 ? command.find(isDungeonCard) : undefined;
    if (!dungeon || roomOf(dungeon)?.exits.length) continue;
    const isPending =
      game.waiting.some(({ frame }) => frame.source === dungeon) ||
      game.stack.some(({ item }) => item?.frame.source === dungeon);
    if (!isPending) complete(game, dungeon, '704.5t');
  }
}
