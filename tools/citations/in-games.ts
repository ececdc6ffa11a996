import { join } from 'node:path';
import type { Arbiter } from '../../src/service/arbiter.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { Problem } from '../../src/state/problem.js';
import { readGames } from '../conformance/games.js';
import { replay } from '../conformance/replay.js';
import { SHARED_DIRECTORY, sharedCatalog } from '../shared-cards.js';
import { shapeOf, type Use } from './rule-numbers.js';

/** Enough for most games. The search of a longer one meets few new kinds of event. */
const REQUEST_BOUND = 40;

/** One example of each (type, rule, shape of text) that replaying the recorded games produces. */
export function citationsInGames(): Use[] {
  const engine = createArbiter({ ...sharedCatalog(), rulings: () => [] });
  const found = new Map<string, Use & { times: number }>();
  const note = (type: string, rule: string, words: string): void => {
    const key = `${type} ${rule} ${shapeOf(words)}`;
    const use = found.get(key) ?? { rule, where: type, words, times: 0 };
    use.times++;
    found.set(key, use);
  };
  const resolve: Arbiter['resolve'] = (request) => {
    try {
      const answer = engine.resolve(request);
      for (const { type, rule, text } of answer.events) note(type, rule, text);
      if (answer.decision) note(`decision ${answer.decision.kind}`, answer.decision.rule, answer.decision.prompt);
      return answer;
    } catch (error) {
      if (error instanceof Problem && error.details.rule) note(error.code, error.details.rule, error.message);
      throw error;
    }
  };
  const games = readGames(join(SHARED_DIRECTORY, 'games/games.jsonl'), () => true);
  for (const game of games) replay({ ...engine, resolve }, game, REQUEST_BOUND);
  return [...found.values()].map(({ where, times, ...use }) => ({ ...use, where: `${where} ×${times}` }));
}
