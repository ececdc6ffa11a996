import { VOTED_ALIKE, VOTED_OTHERWISE, type Vote } from '../../../model/verbs.js';
import { happen } from '../../events/happen.js';
import { askOne, askPick, askYesNo, entityChoice, wordChoice } from '../../game/ask.js';
import { type Binding, type Frame, withSlot } from '../../game/frame.js';
import type { Game, Player } from '../../game/game.js';
import { log } from '../../game/log.js';
import { listNames, nameOf } from '../../game/names.js';
import type { Entity, GameObject } from '../../game/object.js';
import { inApnapOrder } from '../../game/players.js';
import { rulesFor } from '../../query/rules.js';
import { candidates, selectPlayers } from '../../query/select.js';
import { gloss } from '../../reasons/gloss.js';
import { noteClause } from '../../reasons/procedures.js';
import { inSteps, type VerbOf, type VerbRules } from './plan.js';

interface Ballot {
  player: Player;
  choice: string | Entity | undefined;
}

/** Rule 701.38d. */
function votesOf(game: Game, player: Player, source: GameObject): number {
  const asking = { player, kind: 'may', rule: '701.38d', prompt: `Does ${player.id} vote an additional time?`, source };
  const taken = rulesFor(game, 'optionalVote', player).filter(() => askYesNo(game, asking));
  const givers = [...rulesFor(game, 'additionalVote', player), ...taken].map(({ frame }) => frame.source);
  if (givers.length > 0)
    gloss(game, '701.38d', `${player.id} has ${1 + givers.length} votes, because of ${listNames(game, givers)}`);
  return 1 + givers.length;
}

function castVote(
  game: Game,
  { options, candidates: among }: VerbOf<'vote'>,
  player: Player,
  frame: Frame,
): Ballot['choice'] {
  const asking = {
    player,
    kind: 'vote',
    rule: '701.38a',
    prompt: `How does ${player.id} vote for ${nameOf(game, frame.source)}?`,
    source: frame.source,
  };
  if (!among)
    return askOne(
      game,
      asking,
      options.map(({ word }) => wordChoice(word)),
    );
  const pool = withSlot(frame, among.voter, { entities: [player] }, () => candidates(game, among.filter, frame));
  // Two that are alike are not the same choice once one has a vote.
  const choices = pool.map((entity) => ({ ...entityChoice(game, entity), like: undefined }));
  return askPick(game, asking, choices, among.optional ? 0 : 1, 1)[0];
}

const choiceName = (game: Game, choice: Ballot['choice']): string =>
  typeof choice === 'object' ? nameOf(game, choice) : (choice ?? 'nothing');

function tell(game: Game, { player, choice }: Ballot): void {
  log(game, 'voted', '701.38a', `${player.id} votes for ${choiceName(game, choice)}.`, { player: player.id });
}

function countVotes({ options, candidates: among }: VerbOf<'vote'>, ballots: readonly Ballot[], frame: Frame): void {
  const votersFor = (choice: Ballot['choice']): Player[] =>
    ballots.filter((it) => it.choice === choice).map(({ player }) => player);
  for (const { word, slot } of options) frame.slots.set(slot, { entities: votersFor(word) });
  if (!among) return;
  const entities = [...new Set(ballots.flatMap(({ choice }) => (typeof choice === 'object' ? [choice] : [])))];
  frame.slots.set(among.slot, { entities, shares: entities.map((entity) => votersFor(entity).length) });
}

/** Says who has won, unless each vote has its own effect. */
function noteResult(game: Game, ballots: readonly Ballot[]): void {
  const { log, resolving, cause = 0 } = game.run;
  const texts = resolving?.item?.parts.map(({ instruction }) => instruction.text) ?? [log[cause - 1]?.text];
  if (!/\b(?:more|most) votes\b/.test(texts.join(' '))) return;
  const counts = new Map<NonNullable<Ballot['choice']>, number>();
  for (const { choice } of ballots) if (choice) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const [winner, rival] = [...counts.keys()].filter((choice) => counts.get(choice) === most);
  if (winner && counts.size > 1)
    noteClause(game, undefined, rival ? 'the vote is tied' : `${choiceName(game, winner)} has the most votes`);
}

function compareVotes(ballots: readonly Ballot[], { controller, slots }: Frame): void {
  const cast = ballots.filter(({ choice }) => choice !== undefined);
  const own = cast.filter(({ player }) => player === controller).map(({ choice }) => choice);
  const voters = (agree: boolean): Player[] => [
    ...new Set(cast.filter(({ choice }) => own.includes(choice) === agree).map(({ player }) => player)),
  ];
  slots.set(VOTED_ALIKE, { entities: voters(true) });
  slots.set(VOTED_OTHERWISE, { entities: voters(false) });
}

function poll(game: Game, verb: VerbOf<'vote'>, { of, by }: NonNullable<Vote['poll']>, frame: Frame): Binding {
  const choices = verb.options.map(({ word }) => wordChoice(word));
  const ballots = selectPlayers(game, of, frame).map((about) => {
    const [player = about] = by ? selectPlayers(game, by, frame) : [];
    const asking = {
      player,
      kind: 'option',
      rule: '608.2d',
      prompt: `Choose one for ${about.id}.`,
      source: frame.source,
    };
    const choice = askOne(game, asking, choices);
    log(game, 'chose', '608.2d', `${player.id} chooses ${choice}${by ? ` for ${about.id}` : ''}.`, {
      player: player.id,
    });
    return { player: about, choice };
  });
  countVotes(verb, ballots, frame);
  return { done: true };
}

/** The ability's controller votes first, and the others follow in turn order (701.38a). */
export const vote: VerbRules<'vote'> = {
  plan: (game, verb, frame) =>
    inSteps(() => {
      if (verb.poll) return poll(game, verb, verb.poll, frame);
      const { source, controller } = frame;
      const players = inApnapOrder(game);
      const start = Math.max(players.indexOf(controller), 0);
      const ballots: Ballot[] = [];
      for (const player of [...players.slice(start), ...players.slice(0, start)]) {
        for (let left = votesOf(game, player, source); left > 0; left--) {
          const ballot = { player, choice: castVote(game, verb, player, frame) };
          ballots.push(ballot);
          if (!verb.secret) tell(game, ballot);
        }
      }
      if (verb.secret) for (const ballot of ballots) tell(game, ballot);
      countVotes(verb, ballots, frame);
      noteResult(game, ballots);
      const text = 'The players finish voting.';
      const earlier = game.waiting.length;
      happen(game, [{ type: 'performed', how: 'vote', player: controller, source, rule: '701.38a', text }]);
      for (const trigger of game.waiting.slice(earlier)) compareVotes(ballots, trigger.frame);
      return { done: true };
    }),
};
