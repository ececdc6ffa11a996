import { happen } from '../../events/happen.js';
import { proposeMove } from '../../events/move.js';
import { pickEntities } from '../../game/ask.js';
import { shuffleList } from '../../game/chance.js';
import { changed } from '../../game/create.js';
import { proposal } from '../../game/event.js';
import { type Frame, follow } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log, spend } from '../../game/log.js';
import { listCounted, listNames, nameOf, nameSeen } from '../../game/names.js';
import type { GameObject } from '../../game/object.js';
import { activeEffects } from '../../layers/index.js';
import { countOf, statOf } from '../../query/amount.js';
import { matches } from '../../query/filter.js';
import { linkExiled } from '../../query/links.js';
import { forbiddenBy } from '../../query/rules.js';
import { canSelect, noteLibraryOrderUsed, selectObjects, selectPlayers } from '../../query/select.js';
import { credit } from '../../reasons/credit.js';
import { omit, own } from '../../reasons/omission.js';
import { remarkOnDugOut } from '../../reasons/on-choices.js';
import { remarkOnDraws } from '../../reasons/on-events.js';
import { instruct, instruction } from './instruct.js';
import { cardCount, chooseOrder, rearrange } from './library-order.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';

/** Cards are drawn one at a time (121.2). Gives those that reached a hand. */
export function drawCards(game: Game, player: Player, wanted: number, source?: GameObject): GameObject[] {
  // What changed the number gets no second chance at a draw that replaces one of these (121.2a, 614.5).
  const { amount: count = 0, applied } = instruction(game, 'draw', { player, source }, wanted) ?? {};
  const drawn: GameObject[] = [];
  const told = game.run.log.length;
  for (let index = 0; index < count && !player.lost && !game.result; index++) {
    spend(game);
    const happened = happen(game, [{ type: 'cardDrawn', player, source, applied }]);
    for (const { type, result } of happened) if (type === 'cardDrawn' && result) drawn.push(result);
  }
  if (count > 1) remarkOnDraws(game, count, told);
  return drawn;
}

/** Whether no "can't" would stop any of that many draws, such as the second in a turn (121.2b). */
function mayDraw(game: Game, player: Player, count: number): boolean {
  if (!activeEffects(game, 'forbid').some(({ effect }) => effect.event.type === 'cardDrawn')) return true;
  const { thisTurn } = game.history;
  const { length } = thisTurn;
  let isAllowed = true;
  for (let drawn = 0; isAllowed && drawn < count; drawn++) {
    spend(game);
    isAllowed = !forbiddenBy(game, { type: 'cardDrawn', player });
    thisTurn.push({ type: 'cardDrawn', player });
  }
  thisTurn.length = length;
  return isAllowed;
}

export const draw: VerbRules<'draw'> = {
  plan(game, verb, frame) {
    const count = countOf(game, verb.count, frame);
    const players = selectPlayers(game, verb.player, frame);
    return inSteps(() => {
      const entities = players.flatMap((player) => {
        const before = game.history.thisTurn.length;
        const unreplaced = drawCards(game, player, count, frame.source);
        const draws = game.history.thisTurn
          .slice(before)
          .filter((event) => event.type === 'cardDrawn' && event.player === player);
        return verb.actedOn ? unreplaced : draws.flatMap(({ result }) => result ?? []);
      });
      return { entities, done: players.length > 0 };
    });
  },
  // A player may choose to draw from an empty library, but not against a "can't" (121.3).
  can: (game, verb, frame) =>
    selectPlayers(game, verb.player, frame).every((player) => mayDraw(game, player, countOf(game, verb.count, frame))),
};

/** With no generator the library keeps its order, and whatever then depends on that warns. */
export function shuffleLibrary(game: Game, player: Player): void {
  if (!shuffleList(game, player.library)) {
    game.run.fixedShuffles = new Map(game.run.fixedShuffles).set(player, [...player.library]);
  }
  changed(game);
}

export const shuffle: VerbRules<'shuffle'> = {
  plan(game, verb, frame) {
    const players = selectPlayers(game, verb.player, frame);
    return {
      events: players.map((player) => proposal({ type: 'shuffled', player, source: frame.source })),
      finish(happened) {
        for (const { type, player } of happened) if (type === 'shuffled' && player) shuffleLibrary(game, player);
        return { entities: players, done: players.length > 0 };
      },
    };
  },
};

export function revealCards(game: Game, player: Player, cards: readonly GameObject[]): void {
  if (cards.length === 0) return;
  log(game, 'revealed', '701.20a', `${player.id} reveals ${listNames(game, cards)}.`, { player: player.id });
}

/** A card that a player has looked at stays open to them if it is, or is then, exiled face down (406.3). */
export function letSee({ run }: Game, card: GameObject, player: Player): void {
  if (card.zone !== 'exile') {
    run.seers ??= new Map();
    run.seers.set(card, [...(run.seers.get(card) ?? []), player]);
  } else if (card.faceDown && !card.seenBy?.includes(player)) card.seenBy = [...(card.seenBy ?? []), player];
}

export const seersOf = ({ run }: Game, card: GameObject): Player[] | undefined => run.seers?.get(card);

export function lookAtCards(game: Game, player: Player, cards: readonly GameObject[]): void {
  if (cards.length === 0) return;
  for (const card of cards) letSee(game, card, player);
  const secret = { to: [player.id], text: `${player.id} looks at ${cardCount(cards.length)}.` };
  const names = listCounted(cards.map((card) => nameSeen(card, player) ?? nameOf(game, card)));
  log(game, 'lookedAt', '701.20e', `${player.id} looks at ${names}.`, { player: player.id, secret });
}

export const show: VerbRules<'reveal' | 'look'> = {
  plan(game, verb, frame) {
    const players = selectPlayers(game, verb.player, frame);
    const cards = players.length > 0 ? selectObjects(game, verb.what, frame) : [];
    return inSteps(() => {
      for (const player of players) {
        if (verb.kind === 'look') lookAtCards(game, player, cards);
        else revealCards(game, player, players.length > 1 ? cards.filter(({ owner }) => owner === player) : cards);
      }
      return { entities: cards, done: cards.length > 0 || (players.length > 0 && verb.what.kind === 'all') };
    });
  },
  can: (game, verb, frame) => canSelect(game, verb.what, frame),
};

const SORTING = {
  scry: { rule: '701.22a', away: 'on the bottom of the library', verb: 'scries' },
  surveil: { rule: '701.25a', away: 'into the graveyard', verb: 'surveils' },
};

/** A library may have fewer cards than are to be looked at (609.3). */
function allLookedAt(seen: number, count: number): string {
  if (seen < count) return `the library's only ${seen > 1 ? `${seen} cards` : 'card'}`;
  return seen > 1 ? 'them all' : 'the top card';
}

/** One player's choices for a scry or a surveil; what it gives carries them out. */
function sortTop(
  game: Game,
  verb: VerbOf<'scry' | 'surveil'>,
  player: Player,
  count: number,
  frame: Frame,
): () => GameObject[] {
  const { source } = frame;
  const { away, verb: does } = SORTING[verb.kind];
  const rule = verb.of ? '701.29a' : SORTING[verb.kind].rule;
  const owner = verb.of ? selectPlayers(game, verb.of, frame)[0] : player;
  const cards = owner?.library.slice(0, count) ?? [];
  if (owner) noteLibraryOrderUsed(game, owner, cards);
  lookAtCards(game, player, cards);
  const asking = {
    player,
    kind: verb.kind,
    rule,
    prompt: `Choose the cards to put ${away} for ${nameOf(game, source)}.`,
    source,
  };
  const picked = pickEntities(game, asking, cards, 0, cards.length);
  const leaving = verb.kind === 'scry' ? chooseOrder(game, player, picked, 'on the bottom', frame, rule) : picked;
  const kept = chooseOrder(
    game,
    player,
    cards.filter((card) => !picked.includes(card)),
    'on top',
    frame,
    rule,
  );
  return () => {
    if (verb.kind === 'scry') rearrange(game, leaving, 'bottom', rule);
    else
      happen(
        game,
        leaving.map((card) => proposeMove(game, card, 'graveyard', { player, source, how: 'surveil' })),
      );
    rearrange(game, kept, 0, rule);
    const told = verb.of
      ? { how: 'fateseal', rule, text: `${player.id} fateseals ${count}.` }
      : { how: verb.kind, rule, text: `${player.id} ${does} ${count}.` };
    const seq = game.run.log.length + 1;
    happen(game, [{ type: 'performed', player, source, amount: cards.length, ...told }]);
    if (verb.kind === 'scry' && leaving.length > 0) {
      const which = leaving.length < cards.length ? `${leaving.length} of the cards` : allLookedAt(cards.length, count);
      const words = `, putting ${which} on the bottom`;
      credit(game, seq, { name: words, rules: [rule], form: 'ending', words, plural: `, each time${words.slice(1)}` });
    }
    return cards;
  };
}

export const scry: VerbRules<'scry' | 'surveil'> = {
  plan(game, verb, frame) {
    const count = countOf(game, verb.count, frame);
    const steps = selectPlayers(game, verb.player, frame).flatMap((player) => {
      const size = verb.of ? count : instruct(game, verb.kind, { player, source: frame.source }, count);
      if (count === 0 && !verb.of)
        omit(
          game,
          'plain',
          verb.kind === 'scry' ? '701.22b' : '701.25c',
          [own(`causes no ${verb.kind}`)],
          `to ${verb.kind} 0 is no event`,
        );
      return size > 0 ? [sortTop(game, verb, player, size, frame)] : [];
    });
    return inSteps(() => ({ entities: steps.flatMap((step) => step()), done: true }));
  },
};

function digThrough(
  game: Game,
  verb: VerbOf<'dig'>,
  player: Player,
  frame: Frame,
): { seen: GameObject[]; found: GameObject[] } {
  const count = countOf(game, verb.count, frame);
  const seen: GameObject[] = [];
  const found: GameObject[] = [];
  let reached = 0;
  noteLibraryOrderUsed(game, player);
  for (const card of [...player.library]) {
    if (reached >= count) break;
    spend(game);
    seen.push(card);
    if (matches(game, card, verb.until, frame)) {
      found.push(card);
      reached += verb.byManaValue ? (statOf(game, card, 'manaValue', frame) ?? 0) : 1;
    }
    if (verb.how === 'exile') {
      happen(game, [proposeMove(game, card, 'exile', { player, source: frame.source })]);
      follow(frame, card);
      if (card.gone?.became) linkExiled(game, card.gone.became, frame);
    }
  }
  if (verb.how === 'reveal') revealCards(game, player, seen);
  if (reached < count && !frame.ability?.keyword) remarkOnDugOut(game, frame, player);
  return { seen, found };
}

export const dig: VerbRules<'dig'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      const digs = selectPlayers(game, verb.player, frame).map((player) => digThrough(game, verb, player, frame));
      const found = digs.flatMap((each) => each.found);
      frame.slots.set(verb.found, { entities: found, done: found.length > 0 });
      return { entities: digs.flatMap(({ seen }) => seen), done: digs.length > 0 };
    }),
};
