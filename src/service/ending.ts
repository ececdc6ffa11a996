import type { Game } from '../engine/game/game.js';
import { entryWith } from '../engine/game/log.js';
import { COVERED_FACE_DOWN } from '../engine/game/object.js';
import type { LogEntry } from '../engine/game/run.js';
import { activeEffects } from '../engine/layers/in-force.js';
import { explainLayers } from '../engine/layers/index.js';
import { deciderFor, rulesFor } from '../engine/query/rules.js';
import { candidates } from '../engine/query/select.js';
import { saveGame } from '../state/codec/save.js';
import type { View, WireDecision } from '../state/schema/answers.js';
import type { FullState, Outcome, WireEvent } from '../state/schema/index.js';
import { Aliases } from './aliases.js';
import { wireDecision } from './decisions/write-answer.js';
import { newBudget, type RequestRun } from './play-request.js';
import { summarise } from './summary/index.js';
import { viewOf } from './view.js';

/** What an answer and an outcome have in common. */
export type Ending = Omit<Outcome, 'choices' | 'when'>;

const withoutSecret = (entry: LogEntry): WireEvent => (entry.secret ? entryWith(entry, { secret: undefined }) : entry);

function explain(game: Game, state: FullState): void {
  const permanents = new Map<string | undefined, Game['battlefield'][number]>(
    game.battlefield.map((permanent) => [permanent.id, permanent]),
  );
  for (const { id, current } of state.players.flatMap(({ battlefield }) => battlefield)) {
    const permanent = permanents.get(id);
    if (permanent && current) current.why = explainLayers(game, permanent);
  }
}

function openTops(game: Game, viewer: string): string[] {
  const isOpen = (player: Game['players'][number]): boolean =>
    rulesFor(game, 'topCardRevealed', player).length > 0 ||
    (player.id === viewer && rulesFor(game, 'seesTopCard', player).length > 0);
  return game.players.filter(isOpen).map(({ id }) => id);
}

function stateOf(run: RequestRun, partial: boolean): FullState {
  const state = run.guarded(() => saveGame(run.loaded, partial));
  if (run.request.options.explain) run.guarded(() => explain(run.loaded.game, state));
  return state;
}

export function endingOf(run: RequestRun): Ending {
  const { loaded, asked, request } = run;
  const { game, given } = loaded;
  const { viewer } = request.options;
  // What was played within the budget can always be written down.
  game.run.budget = newBudget();
  const state = stateOf(run, asked !== undefined);
  const events = game.run.log.map(withoutSecret);
  const decision = asked && wireDecision(asked.key, asked.question);
  const ids = (players: Game['players']): string[] => players.map(({ id }) => id);
  const result = game.result && { winners: ids(game.result.winners), losers: ids(game.result.losers) };
  return {
    status: decision ? 'decision' : result ? 'gameOver' : 'resolved',
    state,
    events,
    summary: run.guarded(() => summarise({ game, before: given, state, events, decision })),
    decision,
    result,
    view: viewer === undefined ? undefined : viewFor(run, viewer, state, decision),
  };
}

/** A player also sees what the players whom they control see (723.4). */
function viewFor(run: RequestRun, viewer: string, state: FullState, decision: WireDecision | undefined): View {
  const { game } = run.loaded;
  const controlled = game.players
    .filter((player) => player.id !== viewer && deciderFor(game, player).id === viewer)
    .map(({ id }) => id);
  const eyes = [viewer, ...controlled];
  const tops = eyes.flatMap((id) => openTops(game, id));
  const seenIds = eyes.flatMap((id) => [...seenInExile(game, id), ...shownByEffects(game, id)]);
  const aliases = new Aliases(game, eyes, seenIds);
  const covered = aliases.during(() =>
    game.battlefield.filter(({ marks }) => marks?.has(COVERED_FACE_DOWN)).map(({ id }) => id),
  );
  return viewOf(
    { viewer, controlled, openTops: tops, seenIds, covered, aliases: aliases.byId },
    aliases.byId.size > 0 ? { ...aliases.during(() => stateOf(run, true)), partial: state.partial } : state,
    game.run.log.map((entry) => aliases.entry(entry)),
    decision && aliases.decision(decision),
    run.asked?.blindKey,
  );
}

/** The face-down cards in exile that the player may look at (406.3). */
function seenInExile(game: Game, viewer: string): string[] {
  const exiled = game.players.flatMap(({ exile }) => exile);
  return exiled.filter(({ seenBy }) => seenBy?.some(({ id }) => id === viewer)).map(({ id }) => id);
}

/** The cards in hands, in exile and face down on the battlefield that an effect lets the player see. */
function shownByEffects(game: Game, viewer: string): string[] {
  const sights = activeEffects(game, 'rule').filter(
    ({ effect, frame }) =>
      effect.rule === 'revealed' || (effect.rule === 'seenByYou' && frame.controller.id === viewer),
  );
  return sights.flatMap(({ effect, frame }) => candidates(game, effect.affected, frame)).map(({ id }) => id);
}
