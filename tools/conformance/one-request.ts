import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/package-root.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { Problem } from '../../src/state/problem.js';
import type { FullState } from '../../src/state/schema/index.js';
import { SHARED_DIRECTORY } from '../shared-cards.js';
import { type RecordedGame, readGames } from './games.js';
import { inOrder, replay } from './replay.js';

export function passingGames(): RecordedGame[] {
  const passing = new Set(readFileSync(packagePath('tools/conformance/passing.txt'), 'utf8').split(/\s+/));
  return readGames(join(SHARED_DIRECTORY, 'games/games.jsonl')).filter(({ id }) => passing.has(id));
}

function outline({ players }: FullState): string {
  return JSON.stringify(players.map(({ life, battlefield, hand }) => [life, battlefield.length, hand.length]));
}

/** Whether a request is answered with no question left, and in a state like this one. */
export function endsIn(arbiter: Arbiter, request: object, end: FullState | undefined): boolean {
  try {
    const { status, state } = arbiter.resolve(arbiter.parse(request));
    return status !== 'decision' && (!end || outline(state) === outline(end));
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

/** A passing game as one request, or nothing if that request does not end as its steps did one by one. */
export function asOneRequest(arbiter: Arbiter, game: RecordedGame): string | undefined {
  const { verdict, trail } = replay(arbiter, game);
  if (verdict !== 'passed') return undefined;
  const steps = inOrder(trail);
  const request = {
    state: game.state,
    actions: steps.map(({ step }) => game.steps[step]?.action),
    choices: steps.flatMap(({ choices }) => choices.map((choice) => choice.answer)),
    options: { until: 'priority' },
  };
  return endsIn(arbiter, request, trail?.answer.state) ? JSON.stringify(request) : undefined;
}
