import { changed } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import { nameOf } from '../../engine/game/names.js';
import { type GameObject, isPlayer } from '../../engine/game/object.js';
import { opponentsOf } from '../../engine/game/players.js';
import { current } from '../../engine/layers/index.js';
import { settleGameEnd } from '../../engine/turn/game-end.js';
import { type Characteristics, isMeldResult } from '../../model/characteristics.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Zone } from '../../model/zones.js';
import { invalidState, type Listed, type LoadedGame } from './loaded-game.js';

// What a state that is written by hand implies without saying: the engine would have recorded it on the way there.

const isKind = (node: object, kind: string): boolean => 'kind' in node && node.kind === kind;
const looksIn = (zone: Zone) => (node: object) =>
  'places' in node && Array.isArray(node.places) && node.places.includes(zone);

/** Where the cards go back to that a permanent exiles "until" it leaves (610.3), if it does. */
const returnZone = perNode(({ abilities }: Characteristics): Zone | undefined => {
  const exiling = abilities.find((ability) => someNode(ability, (node) => isKind(node, 'move') && 'until' in node));
  if (!exiling) return undefined;
  const zones = (['hand', 'graveyard'] as const).filter((zone) => someNode(exiling, looksIn(zone)));
  return zones[0] ?? 'battlefield';
});

const choosesOnEntering = perNode(({ abilities }: Characteristics) =>
  abilities.some(
    (ability) => ability.kind === 'static' && someNode(ability, (node) => isKind(node, 'chooseWord') && 'keep' in node),
  ),
);

const isMeldedFace = ({ card, kind }: GameObject): boolean =>
  kind === 'card' && card !== undefined && isMeldResult(card);

function settleExiled(game: Game, card: GameObject): void {
  const until = card.exiledWith;
  const to = until?.zone === 'battlefield' && !until.gone ? returnZone(current(game, until).copiable) : undefined;
  if (!until || !to) return;
  const pending = game.returns.find((each) => each.until === until && each.to === to);
  if (pending) pending.objects.push(card);
  else {
    const isForMonarch = someNode(
      current(game, until).copiable.abilities,
      (node) => 'until' in node && someNode(node.until, (part) => 'how' in part && part.how === 'becomeMonarch'),
    );
    game.returns.push({
      objects: [card],
      to,
      until,
      untilRivalOf: isForMonarch ? current(game, until).controller : undefined,
    });
  }
}

function settlePermanent(game: Game, { object, holder }: Listed): void {
  const { attachedTo: host } = object;
  if (host?.is === 'object' && host.phasedOut) {
    object.phasedOut = 'indirectly'; // 702.26g
    changed(game);
  }
  const { copiable, subtypes } = current(game, object);
  if (subtypes.includes('Siege')) {
    const [only, other] = opponentsOf(game, holder);
    object.protector ??= object.chosen?.entities?.find(isPlayer) ?? (other ? undefined : only);
  }
  const card = nameOf(game, object);
  if (!object.chosen && choosesOnEntering(copiable)) {
    warn(game, {
      code: 'nothing_chosen',
      detail: `${card} has no "chosen", so nothing counts as chosen for it.`,
      card,
    });
  }
  if (isMeldedFace(object)) {
    const detail = `${card} is two melded cards, which the state does not give: its mana value is taken as 0, and it leaves as one card. Write those cards, and meld them.`;
    warn(game, { code: 'melded_cards_unknown', detail, card });
  }
  if (subtypes.includes('Class') && object.counters.has('level')) {
    const detail = `Level counters do nothing on ${card} (rule 716.4). Give a Class's level as "level".`;
    warn(game, { code: 'level_counters', detail, card });
  }
}

export function settleImplied(game: Game, byHand: readonly Listed[]): void {
  for (const each of byHand) {
    if (each.object.zone === 'battlefield') settlePermanent(game, each);
    else if (isMeldedFace(each.object)) {
      throw invalidState(
        `${each.object.card?.name} is two melded cards, and exists only on the battlefield.`,
        each.pointer,
        '712.4b',
      );
    } else if (each.object.zone === 'exile') settleExiled(game, each.object);
  }
}

/** A player who is marked as lost has left (800.4a), which may have ended the game. */
export function settleLosers({ game, given }: LoadedGame, listed: readonly Listed[]): void {
  if (game.result || !given.players.some(({ lost }) => lost)) return;
  const losers = game.players.filter(({ lost }) => lost);
  const [first, ...others] = game.players.filter(({ lost }) => !lost);
  const goesOn = first && others.some(({ team }) => team === undefined || team !== first.team);
  if (!goesOn) {
    settleGameEnd(
      game,
      losers.map((player) => ({ type: 'gameLost', player })),
    );
    return;
  }
  const leftBehind = listed.find(({ object }) => object.owner.lost);
  if (!leftBehind) return;
  const detail = `${leftBehind.object.owner.id} has lost, so all that they own has left the game.`;
  throw invalidState(detail, leftBehind.pointer, '800.4a');
}
