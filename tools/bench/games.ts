import type { Arbiter } from '../../src/service/arbiter.js';
import { asOneRequest, passingGames } from '../conformance/one-request.js';
import { answer, type Figure } from './figure.js';
import { median, milliseconds, percentile } from './timing.js';

const WARM_UP_PASSES = 3;
const TIMED_PASSES = 5;

function passingRequests(arbiter: Arbiter, every: number): { requests: string[]; leftOut: number } {
  const games = passingGames().filter((_, index) => index % every === 0);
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
