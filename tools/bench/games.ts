import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/package-root.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { Problem } from '../../src/state/problem.js';
import type { FullState } from '../../src/state/schema/index.js';
import { type RecordedGame, readGames } from '../conformance/games.js';
import { inOrder, replay } from '../conformance/replay.js';
import { SHARED_DIRECTORY } from '../shared-cards.js';
import { answer, type Figure } from './figure.js';
import { median, milliseconds, percentile } from './timing.js';

const WARM_UP_PASSES = 3;
const TIMED_PASSES = 5;

function outline({ players }: FullState): string {
  return JSON.stringify(players.map(({ life, battlefield, hand }) => [life, battlefield.length, hand.length]));
}

/** A passing game as one request, or nothing if that request does not end as its steps did one by one. */
function asOneRequest(arbiter: Arbiter, game: RecordedGame): string | undefined {
  const { verdict, trail } = replay(arbiter, game);
  if (verdict !== 'passed') return undefined;
  const steps = inOrder(trail);
  const request = {
    state: game.state,
    actions: steps.map(({ step }) => game.steps[step]?.action),
    choices: steps.flatMap(({ choices }) => choices.map((choice) => choice.answer)),
    options: { until: 'priority' },
  };
  try {
    const { status, state } = arbiter.resolve(arbiter.parse(request));
    const isSame = status !== 'decision' && (!trail || outline(state) === outline(trail.answer.state));
    return isSame ? JSON.stringify(request) : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function passingRequests(arbiter: Arbiter, every: number): { requests: string[]; leftOut: number } {
  const passing = new Set(readFileSync(packagePath('tools/conformance/passing.txt'), 'utf8').split(/\s+/));
  const games = readGames(join(SHARED_DIRECTORY, 'games/games.jsonl'))
    .filter(({ id }) => passing.has(id))
    .filter((_, index) => index % every === 0);
  const requests = games.flatMap((game) => asOneRequest(arbiter, game) ?? []);
  return { requests, leftOut: games.length - requests.length };
}

export function recordedGames(arbiter: Arbiter, every: number): Figure[] {
  const { requests, leftOut } = passingRequests(arbiter, every);
  const pass = (): number[] => requests.map((text) => milliseconds(() => answer(arbiter, 'resolve', text)));
  const passes = Array.from({ length: WARM_UP_PASSES + TIMED_PASSES }, pass).slice(WARM_UP_PASSES);
  const times = requests.map((_, game) => median(passes.map((timesOfPass) => timesOfPass[game] ?? Number.NaN)));
  return [
    { name: 'gamesTimed', value: requests.length },
    { name: 'gamesLeftOut', value: leftOut, atMost: 0 },
    { name: 'gameMedianMs', value: median(times), atMost: 0.5 },
    { name: 'gameP99Ms', value: percentile(times, 0.99), atMost: 5 },
  ];
}
