import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import { askOrder, askYesNo, type Choice } from '../game/ask.js';
import { shuffleList } from '../game/chance.js';
import { changed, newTimestamp, zoneList } from '../game/create.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { log } from '../game/log.js';
import { listNames, nameOf } from '../game/names.js';
import { COVERED_FACE_DOWN, type GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { faceOf } from '../layers/printed.js';
import { aside } from '../reasons/remark.js';
import { zoneWords } from '../reasons/words.js';
import { orderMatters } from './graveyard-order.js';

// A merged permanent is the object that was there first. Its `copyOf` holds what all of its cards make it (730.2a).

/** The topmost's characteristics, with all the abilities (702.140e). */
export function mergedValues(top: Characteristics, bottom: Characteristics): Characteristics {
  const values = { ...top, abilities: [...top.abilities, ...bottom.abilities] };
  if (!top.flipped && !bottom.flipped) return values;
  return { ...values, flipped: mergedValues(top.flipped ?? top, bottom.flipped ?? bottom) };
}

/** Transforms or flips a permanent's own card. In a merged one, the other cards stay as they are (730.2h-i). */
export function turnToFace(permanent: GameObject, face: number): void {
  const before = faceOf(permanent);
  permanent.face = face;
  const { merged, copyOf, topKind, marks } = permanent;
  if (!merged || !copyOf || marks?.has(COVERED_FACE_DOWN)) return;
  const others = [...copyOf.abilities];
  for (const { text } of before.abilities) {
    const index = others.findIndex((ability) => ability.text === text);
    // It entered as a copy, so its own faces do not show.
    if (index < 0) return;
    others.splice(index, 1);
  }
  const rest = { ...copyOf, abilities: others };
  permanent.copyOf = topKind ? mergedValues(rest, faceOf(permanent)) : mergedValues(faceOf(permanent), rest);
}

/** As a merged permanent is turned face up, so is a card of it that lay face down under a face-up one (730.2f). */
export function uncover(permanent: GameObject): void {
  const { copyOf, marks } = permanent;
  if (copyOf && marks?.delete(COVERED_FACE_DOWN)) permanent.copyOf = mergedValues(copyOf, faceOf(permanent));
}

/** The combat damage that a commander has dealt is kept under the id of the object that it is now (903.10a). */
export function moveCommanderDamage(game: Game, from: string, to: string): void {
  for (const { commanderDamage } of game.players) {
    const amount = commanderDamage.get(from);
    if (amount === undefined) continue;
    commanderDamage.delete(from);
    commanderDamage.set(to, amount);
  }
}

/** The replacement of rule 903.9b, for a commander in a merged permanent that stands for another one (903.9c). */
export function goesHome(game: Game, commander: GameObject, insteadOf: Zone): boolean {
  const { owner: player, card, id } = commander;
  const prompt = `Put ${card?.name} into the command zone instead of ${player.id}'s ${insteadOf}?`;
  if (!askYesNo(game, { player, kind: 'commandZone', rule: '903.9b', prompt, source: commander })) return false;
  const fields = { object: id, player: player.id, from: 'battlefield', to: 'command' };
  log(game, 'zoneChanged', '903.9c', `${card?.name} goes from the battlefield to the command zone.`, fields);
  return true;
}

const cardChoices = (cards: readonly GameObject[]): Choice<GameObject>[] =>
  cards.map((item) => {
    const name = item.card?.name ?? '';
    return { item, value: item.id, name, label: name, like: name };
  });

const readsTimestamps = perNode((ability: Ability) =>
  someNode(ability, (node) => 'stat' in node && node.stat === 'timestamp'),
);

/** Whoever exiles it orders its cards' timestamps, which only "the last card exiled with" reads (712.21b, 730.3b). */
function stampExiled(game: Game, { player, source }: Proposal, cards: GameObject[], rule: string): void {
  if (!player || !source || !current(game, source).abilities.some(({ ability }) => readsTimestamps(ability))) return;
  const prompt = 'In what order do these cards get their timestamps in exile? The last is the last card exiled.';
  const asking = { player, kind: 'timestampOrder', rule, prompt, source };
  for (const card of askOrder(game, asking, cardChoices(cards))) card.timestamp = newTimestamp(game);
  changed(game);
}

function remarkOnParting(game: Game, whole: GameObject, parts: readonly GameObject[], rule: string): void {
  const zone = parts[0]?.zone;
  // A commander among them may have gone its own way (903.9c).
  if (!zone || parts.length < (whole.merged?.length ?? 0) + Number(whole.card?.layout !== 'meld')) return;
  if (parts.some((it) => it.zone !== zone || it.kind !== 'card')) return;
  const lead = `${nameOf(game, whole)} is one permanent but ${parts.length} cards`;
  const names = listNames(game, parts);
  aside(game, rule, () =>
    parts.every(({ gone }) => gone?.became?.zone === 'battlefield')
      ? `${lead}, which come back as separate permanents`
      : `${lead}, so ${names} each go to ${zoneWords(zone)}`,
  );
}

/** The owner arranges the cards that a merged or melded permanent has become (712.21a, 730.3a). */
export function arrangeCards(game: Game, move: Proposal): void {
  const { subject, result, arrival } = move;
  const parts = subject?.is === 'object' ? subject.gone?.alsoBecame : undefined;
  if (!parts || !result || subject?.is !== 'object') return;
  const { zone, owner } = parts[0] ?? result;
  const isMelded = subject.card?.layout === 'meld';
  remarkOnParting(game, subject, [result, ...parts], isMelded ? '712.21' : '730.3');
  if (arrival?.order === 'shuffled') return;
  if (result.zone === 'exile') stampExiled(game, move, [result, ...parts], isMelded ? '712.21b' : '730.3b');
  if (zone !== 'library' && (zone !== 'graveyard' || !orderMatters(game))) return;
  const list = zoneList(game, zone, owner);
  const cards = list.filter((card) => card.kind === 'card' && (card === result || parts.includes(card)));
  const places = cards.map((card) => list.indexOf(card));
  const asking = {
    player: owner,
    kind: zone === 'library' ? 'libraryOrder' : 'graveyardOrder',
    rule: isMelded ? '712.21a' : '730.3a',
    prompt: `In what order do these cards go to ${owner.id}'s ${zone}? The ${zone === 'library' ? 'first' : 'last'} will be on top.`,
  };
  if (arrival?.order === 'random') shuffleList(game, cards);
  for (const [index, card] of (arrival?.order === 'random'
    ? cards
    : askOrder(game, asking, cardChoices(cards))
  ).entries())
    list.splice(places[index] ?? 0, 1, card);
  changed(game);
}
