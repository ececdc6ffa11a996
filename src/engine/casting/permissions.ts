import { ANYTHING, not } from '../../model/build.js';
import type { Permit, PlayPermission } from '../../model/casting.js';
import type { Filter } from '../../model/query.js';
import { changed, newObject } from '../game/create.js';
import { copyFrame, type Frame, newFrame } from '../game/frame.js';
import type { Game, Lasting, Player } from '../game/game.js';
import type { GameObject, Held } from '../game/object.js';
import { outsideCards } from '../game/outside.js';
import { timesUsedThisTurn, useOf, useThisTurn } from '../game/uses.js';
import { activeEffects, current } from '../layers/index.js';
import { isTheActivePlayer, meanActivePlayer } from '../query/active-player.js';
import { countOf } from '../query/amount.js';
import { matches } from '../query/filter.js';
import { select } from '../query/select.js';
import { preparerOf } from '../turn/prepared.js';
import { effectsAmong } from './effects-on.js';

// What lets a player play a card from where it is (601.3, 305.1).

/** A permission, with the frame of the effect that gives it. The rules' own permissions have none. */
export interface Leave {
  permit: Permit & { limit?: PlayPermission['limit']; players?: PlayPermission['players'] };
  frame?: Frame;
  lasting?: Lasting;
  /** It is an ability that the spell has only with a large enough X (601.2b). */
  needsX?: boolean;
}

const FROM_HAND: Leave = { permit: { plays: 'both' } };
/** Rule 903.8. */
const FROM_COMMAND_ZONE: Leave = { permit: { plays: 'spells' } };

const ARRIVED_THIS_TURN: Filter = { kind: 'did', role: 'result', event: { type: 'zoneChanged' }, period: 'thisTurn' };

/** What the rules let a card's owner, or whoever sent it on an Adventure, do with it in exile, by the designation that it has there. */
const BY_MARK: Record<string, { cards: Filter; permit: Permit }> = {
  // 715.3d
  adventure: {
    cards: ANYTHING,
    permit: { plays: 'both', spell: not({ kind: 'has', quality: 'subtype', words: ['Adventure'] }) },
  },
  // 702.185a
  warped: { cards: not(ARRIVED_THIS_TURN), permit: { plays: 'spells' } },
  // 702.170d
  plotted: {
    cards: not(ARRIVED_THIS_TURN),
    permit: { plays: 'spells', terms: { name: 'plot', cost: {}, timing: 'sorcery' } },
  },
};

function rulesLeaves(game: Game, player: Player, card: GameObject): Leave[] {
  const adventurer = card.zone === 'exile' ? card.marks?.get('adventure') : undefined;
  if (player !== (adventurer ? game.players[adventurer - 1] : card.owner)) return [];
  if (card.zone === 'hand') return [FROM_HAND];
  const preparer = preparerOf(game, card);
  if (preparer) return preparer.phasedOut ? [] : [FROM_HAND]; // 722.3c
  if (card.zone === 'command' && card.commanderCasts !== undefined) return [FROM_COMMAND_ZONE];
  if (card.zone !== 'exile' || !card.marks) return [];
  const frame = newFrame(card, player);
  return Object.entries(BY_MARK).flatMap(([mark, { cards, permit }]) =>
    card.marks?.get(mark) && matches(game, card, cards, frame) ? [{ permit, frame }] : [],
  );
}

const isFromStatic = ({ grant }: Pick<Held, 'grant'>): boolean => grant?.frame.ability?.kind === 'static';

/** Static abilities give a card what suits the face that would be cast (601.3e). */
export function abilitiesAs(game: Game, card: GameObject, face: number | undefined): readonly Held[] {
  const { abilities } = current(game, card);
  if (face === undefined || card.faceDown) return abilities;
  const { id, kind, owner, zone, timestamp } = card;
  const supposed = Object.assign(newObject({ id, kind, owner, card: card.card }, zone), { face, timestamp });
  return [
    ...abilities.filter((held) => !isFromStatic(held)),
    ...current(game, supposed).abilities.filter(isFromStatic),
  ];
}

/** A card's abilities with those of its other faces, and those that being face down in exile hides. */
function abilitiesToCast(game: Game, card: GameObject, face: number | undefined): readonly Held[] {
  const abilities = abilitiesAs(game, card, face);
  if (!card.card || (card.card.faces.length === 1 && !card.faceDown)) return abilities;
  const printed = card.card.faces.flatMap((face) => face.abilities);
  const hidden = card.faceDown ? printed : printed.filter((ability) => !card.card?.whole.abilities.includes(ability));
  return [...abilities, ...hidden.map((ability) => ({ ability }))];
}

/** A team's turn is the turn of each of its players, so each has "that player may" for themselves (805.4). */
const isEachTeammates = (game: Game, { players }: Leave['permit']): boolean =>
  game.format === 'twoHeadedGiant' && players?.kind === 'all' && isTheActivePlayer(players.filter);

/** What follows from a permission's use speaks of the player who used it. */
function forUser(game: Game, permit: PlayPermission, frame: Frame, player: Player): Frame {
  if (!isEachTeammates(game, permit)) return frame;
  const own = copyFrame(frame);
  meanActivePlayer(own, player);
  return own;
}

export function hasUsesLeft(game: Game, { permit, frame, lasting }: Leave, player: Player): boolean {
  const { limit } = permit;
  if (!limit || limit === 'once' || !frame) return true;
  const use = !lasting && frame.ability && isEachTeammates(game, permit) ? useOf(frame, frame.ability) : undefined;
  if (use?.users && use.turn === game.turn.number)
    return use.users.filter((user) => user === player).length < countOf(game, limit.perTurn, frame);
  const used = lasting ? (lasting.used?.turn === game.turn.number ? lasting.used.count : 0) : undefined;
  const count = used ?? (frame.ability ? timesUsedThisTurn(game, frame, frame.ability) : 0);
  return count < countOf(game, limit.perTurn, frame);
}

/** The count is kept on the object that gives the permission, so a new object gives it afresh (400.7). */
export function countUse(game: Game, { permit, frame, lasting }: Leave, player: Player): void {
  const { limit } = permit;
  if (!limit) return;
  const turn = game.turn.number;
  if (!lasting) {
    const use = frame?.ability && useThisTurn(game, frame, frame.ability);
    if (use) use.count++;
    if (use && isEachTeammates(game, permit)) use.users = [...(use.users ?? []), player];
  } else if (limit === 'once') game.lasting = game.lasting.filter((other) => other !== lasting);
  else lasting.used = { turn, count: (lasting.used?.turn === turn ? lasting.used.count : 0) + 1 };
  changed(game);
}

const isPlain = ({ permit }: Leave): boolean =>
  !permit.terms && !permit.limit && !permit.spell && permit.plays === 'both';

export function leavesToPlay(game: Game, player: Player, card: GameObject, face?: number): Leave[] {
  if (card.zone === 'battlefield' || card.zone === 'stack' || card.kind === 'unknown') return [];
  const own = effectsAmong(game, 'mayPlay', abilitiesToCast(game, card, face), {
    object: card,
    player: card.owner,
    zone: card.zone,
  });
  const others = activeEffects(game, 'mayPlay').filter(({ frame, lasting }) => lasting || frame.source !== card);
  const given = [...own, ...others]
    .filter(
      ({ effect, frame, lasting }) =>
        !effect.inSearch &&
        matches(game, card, effect.cards, frame) &&
        (lasting?.affected ?? select(game, effect.players, frame)).includes(player),
    )
    .map(({ effect: permit, frame, lasting }) => ({ permit, frame: forUser(game, permit, frame, player), lasting }))
    .filter((leave) => hasUsesLeft(game, leave, player));
  const all = [...rulesLeaves(game, player, card), ...given];
  const plain = all.find(isPlain);
  return plain ? all.filter((leave) => leave === plain || leave.permit.terms) : all;
}

/** The cards that a player might be allowed to play. */
export function cardsWithinReach(game: Game, player: Player): GameObject[] {
  const hasLeave = activeEffects(game, 'mayPlay').length > 0;
  const holders = hasLeave ? game.players : [player];
  return holders
    .flatMap(({ hand, command, graveyard, exile, library }) => [
      ...hand,
      ...command,
      ...graveyard,
      ...exile,
      ...library.slice(0, 1),
    ])
    .concat(hasLeave ? outsideCards(game, player) : [])
    .filter(({ kind }) => kind === 'card' || kind === 'copy');
}
