import { changed, objectsOf } from '../../engine/game/create.js';
import type { Game } from '../../engine/game/game.js';
import { warn } from '../../engine/game/log.js';
import { nameOf } from '../../engine/game/names.js';
import { type GameObject, isPlayer } from '../../engine/game/object.js';
import { headsOf, opponentsOf } from '../../engine/game/players.js';
import { current } from '../../engine/layers/index.js';
import { WORD_SETS } from '../../engine/query/words.js';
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

/** The kinds of word that it chooses as it enters. */
const setsChosenOnEntering = perNode(({ abilities }: Characteristics) => {
  const sets: unknown[] = [];
  someNode(
    abilities.filter(({ kind }) => kind === 'static'),
    (node) => isKind(node, 'chooseWord') && 'keep' in node && 'set' in node && sets.push(node.set) < 0,
  );
  return sets;
});

function lacksChoice({ chosen }: GameObject, copiable: Characteristics): boolean {
  const sets = setsChosenOnEntering(copiable);
  if (!chosen) return sets.length > 0;
  return Object.entries(WORD_SETS).some(
    ([set, words]) => words && sets.includes(set) && !chosen.words?.some((word) => words.includes(word)),
  );
}

/** A card is taken to be face down by its own keyword: disguise gives it ward (702.168a), and foretell lets it be cast. */
function settleFaceDown(game: Game, object: GameObject): void {
  const keyword = object.zone === 'exile' ? 'foretell' : 'disguise';
  const own = object.card?.whole.abilities.filter((ability) => ability.keyword === keyword) ?? [];
  if (own.length === 0 || object.exiledWith || object.marks?.has('manifested')) return;
  if (keyword === 'foretell') object.marks = new Map(object.marks).set('foretold', 1);
  for (const effect of own.flatMap((ability) => (ability.kind === 'static' ? ability.effects : []))) {
    if (effect.kind === 'alternativeCost' && typeof effect.terms.shape === 'object')
      object.faceDown = effect.terms.shape;
  }
  changed(game);
  const card = object.card?.name;
  warn(game, { code: 'face_down_assumed', detail: `${card} is taken to be face down because of ${keyword}.`, card });
}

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
  if (lacksChoice(object, copiable)) {
    warn(game, {
      code: 'nothing_chosen',
      detail: `${card} has no "chosen"${object.chosen ? ' of the kind that it asks for' : ''}, so nothing counts as chosen for it.`,
      card,
    });
  }
  if (subtypes.includes('Class') && object.counters.has('level')) {
    const detail = `Level counters do nothing on ${card} (rule 716.4). Give a Class's level as "level".`;
    warn(game, { code: 'level_counters', detail, card });
  }
}

export function settleImplied(game: Game, byHand: readonly Listed[]): void {
  for (const each of byHand) {
    if (each.object.faceDown) settleFaceDown(game, each.object);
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

/** A player who marks no commander has those that wait in their command zone (903.6). */
export function settleCommanders(game: Game): void {
  const isMarked = ({ commanderCasts }: GameObject): boolean => commanderCasts !== undefined;
  for (const player of game.players) {
    if (player.command.length === 0 || player.command.some(isMarked)) continue;
    if (objectsOf(game, true).some((object) => object.owner === player && isMarked(object))) continue;
    for (const object of player.command.filter(({ kind, card }) => kind === 'card' && card?.whole.manaCost)) {
      object.commanderCasts = 0;
      const card = object.card?.name;
      warn(game, { code: 'commander_assumed', detail: `${card} is taken to be ${player.id}'s commander.`, card });
    }
  }
}

/** A player who is marked as lost has left (800.4a), which may have ended the game. */
export function settleLosers({ game, given }: LoadedGame, listed: readonly Listed[]): void {
  if (game.result) game.turn.priority = undefined;
  if (game.result || !given.players.some(({ lost }) => lost)) return;
  const losers = [...new Set(game.players.flatMap((player) => (player.lost ? headsOf(game, player) : [])))];
  for (const player of losers) player.lost = true; // 810.8a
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
