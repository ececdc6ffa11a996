import type { OutcomesAnswer, ResolveAnswer } from '../../src/state/schema/index.js';
import { arbiter, stateOf } from './play.js';

export const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A whole request, from a setup as `play` takes it. */
export const request = (setup: Record<string, unknown>, actions: object[] = [], more: object = {}) => ({
  state: stateOf(setup),
  actions,
  ...more,
});

export const resolve = (body: unknown): ResolveAnswer => throughJson(arbiter.resolve(arbiter.parse(throughJson(body))));

export const outcomes = (body: unknown): OutcomesAnswer =>
  throughJson(arbiter.outcomes(arbiter.parse(throughJson(body))));

export const cast = (card: string, ...targets: string[]) => ({
  type: 'cast',
  card,
  ...(targets.length > 0 && { targets }),
});

export const lives = ({ state }: Pick<ResolveAnswer, 'state'>): number[] => state.players.map(({ life }) => life);
