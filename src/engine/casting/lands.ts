import { SPENT_ON } from '../../model/casting.js';
import { perform } from '../effects/perform.js';
import { happen } from '../events/happen.js';
import { proposeMove } from '../events/move.js';
import type { ActionOf } from '../game/action.js';
import { askOne } from '../game/ask.js';
import { blameOn } from '../game/blame.js';
import { changed, newObject } from '../game/create.js';
import { copyFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { listWords, nameOf, placeWords, plural } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { isActive } from '../game/players.js';
import { pickMeant } from '../game/references.js';
import { illegal, type Refusal } from '../game/refusal.js';
import { requireSupport } from '../game/support.js';
import { current } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { forbiddenBy, rulesFor } from '../query/rules.js';
import { remarkOnLandPermission } from '../reasons/on-grants.js';
import { cardsNamed, faceMeant } from './cast.js';
import { nearestPermission } from './near-permission.js';
import { countUse, type Leave, leavesToPlay } from './permissions.js';
import type { Obstacle } from './proposal.js';
import { notSorceryTime } from './timing.js';
import { facesOf } from './ways.js';

export interface LandPlay {
  card: GameObject;
  face: number | undefined;
  leave: Leave;
}

/** The card with that face up, where it is (712.12). */
function withFace(card: GameObject, face: number | undefined): GameObject {
  return face === undefined && !card.faceDown ? card : Object.assign(newObject(card, card.zone), { face });
}

export function waysToPlayLand(game: Game, player: Player, card: GameObject, offered?: Leave): LandPlay[] {
  const faces = facesOf(card).filter((face) => current(game, withFace(card, face)).types.includes('Land'));
  if (faces.length === 0) return [];
  const leaves = offered ? [offered] : leavesToPlay(game, player, card);
  return faces.flatMap((face) => {
    const allows = ({ permit, frame }: Leave): boolean =>
      permit.plays !== 'spells' && (!permit.land || !frame || matches(game, withFace(card, face), permit.land, frame));
    const usable = leaves.filter(allows);
    const leave =
      usable.find(({ permit }) => !permit.limit && !permit.terms?.onCast) ??
      usable.find(({ permit }) => !permit.limit) ??
      usable[0];
    return leave ? [{ card, face, leave }] : [];
  });
}

function countingExtra(game: Game, player: Player): string {
  const givers = new Set(rulesFor(game, 'additionalLands', player).map(({ frame }) => nameOf(game, frame.source)));
  return givers.size > 0 ? `, counting what ${listWords([...givers])} ${givers.size > 1 ? 'allow' : 'allows'}` : '';
}

/** Rules 305.1-3. While something resolves, only the turn and the count matter. */
export function landObstacle(game: Game, player: Player, { card, face }: LandPlay, now = false): Obstacle | undefined {
  const no = (): string => `${player.id} can't play ${nameOf(game, withFace(card, face))}`;
  if (!isActive(game, player)) return { rule: '305.3', detail: `${no()}: it is ${game.turn.active.id}'s turn.` };
  const reason = now ? undefined : notSorceryTime(game, player);
  if (reason)
    return { rule: '305.1', detail: `${no()}: a land is played in a main phase with the stack empty, and ${reason}.` };
  const allowed = rulesFor(game, 'additionalLands', player).reduce(
    (sum, { effect, frame }) => sum + (effect.amount === undefined ? Infinity : countOf(game, effect.amount, frame)),
    1,
  );
  if (player.landsPlayed >= allowed) {
    return {
      rule: '305.2b',
      detail: `${no()}: they have already played ${plural(player.landsPlayed, 'land')} this turn${player.landsPlayed > 1 ? `, and may play only ${allowed}${countingExtra(game, player)}` : ''}.`,
    };
  }
  const ban = forbiddenBy(game, { type: 'landPlayed', subject: withFace(card, face), player, from: card.zone });
  return ban && { rule: '101.2', detail: `${no()}, ${blameOn(game, ban)}.` };
}

export function playLand(game: Game, player: Player, { card, face, leave }: LandPlay): GameObject {
  requireSupport(game, card, true);
  const from = card.zone;
  const move = proposeMove(game, card, 'battlefield', { player, how: 'play', rule: '305.1' });
  move.result.face = face;
  player.landsPlayed++;
  countUse(game, leave, player);
  changed(game);
  const land = move.result;
  const text = `${player.id} plays ${nameOf(game, withFace(card, face))}.`;
  happen(game, [{ type: 'landPlayed', subject: land, player, from, text }, move]);
  remarkOnLandPermission(game, player, land, from, leave);
  const onPlay = leave.permit.terms?.onCast;
  if (onPlay && leave.frame) {
    const frame = copyFrame(leave.frame);
    frame.slots.set(SPENT_ON, { entities: [land] });
    perform(game, onPlay, frame);
  }
  return land;
}

export const landFaceName = ({ card: { card }, face }: LandPlay): string | undefined =>
  card && card.faces.length > 1 ? card.faces[face ?? 0]?.name : undefined;

export function chooseLandFace(game: Game, player: Player, plays: readonly LandPlay[]): LandPlay | undefined {
  const choices = plays.map((item) => {
    const name = landFaceName(item) ?? '';
    return { item, value: name, name, label: name };
  });
  return askOne(
    game,
    { player, source: plays[0]?.card, kind: 'face', rule: '712.12', prompt: `Which face does ${player.id} play?` },
    choices,
  );
}

function whyNoLand(game: Game, player: Player, action: ActionOf<'playLand'>, card: GameObject | undefined): Refusal {
  const no = `${player.id} cannot play ${action.face ?? (card?.id === action.card ? nameOf(game, card) : action.card)} as a land`;
  const [front, back] = card?.card?.faces ?? [];
  if (!card || ![front, back].some((face) => face?.types.includes('Land')))
    return illegal('305.1', `${no}: it is not a land card.`, 'card');
  if (back && front && !front.types.includes('Land')) {
    if (card.card?.layout === 'transform')
      return illegal(
        '712.8a',
        `${no}: ${back.name} is the back face of ${front.name}, which is no land until it transforms.`,
        'card',
      );
    if (action.face === front.name)
      return illegal('712.12', `${no}: only its other face, ${back.name}, is a land.`, 'face');
  }
  const why =
    nearestPermission(game, player, card) || " A land is played from its owner's hand, unless an effect allows more.";
  return illegal('305.1', `${no} while it is ${placeWords(card.zone)}.${why}`, 'card');
}

export function takeLandPlay(game: Game, player: Player, action: ActionOf<'playLand'>): void {
  const cards = cardsNamed(game, player, action.card);
  const plays = cards.flatMap((card) => {
    const all = waysToPlayLand(game, player, card);
    const face = faceMeant(card, action.card, action.face);
    const onFace = all.filter((play) => !face || landFaceName(play) === face);
    return onFace.length === 0 && !action.face ? all : onFace;
  });
  if (!plays[0]) {
    for (const card of cards) if (card.zone !== 'library') requireSupport(game, card, true);
    throw whyNoLand(game, player, action, cards[0]);
  }
  const legal = plays.filter((play) => !landObstacle(game, player, play));
  const obstacle = legal.length === 0 && landObstacle(game, player, plays[0]);
  if (obstacle) throw illegal(obstacle.rule, obstacle.detail);
  const asking = { player, kind: 'card', rule: '305.1', prompt: `Which ${action.card}?` };
  const card = pickMeant(game, asking, [...new Set(legal.map((play) => play.card))]);
  const play = chooseLandFace(
    game,
    player,
    legal.filter((one) => one.card === card),
  );
  if (play) playLand(game, player, play);
}
