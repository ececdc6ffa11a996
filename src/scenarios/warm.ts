import type { AnswerCache } from '../service/cache/answer-cache.js';
import { Problem } from '../state/problem.js';
import type { Scenario } from './schema.js';

export interface WarmReport {
  /** Scenarios whose answers are now in the table. */
  readonly stored: number;
  /** Scenarios that should be there and are not: the catalog lacks a card, or the table failed. */
  readonly missed: readonly string[];
}

/** Puts each scenario's answer in the cache. A scenario whose point is a refusal has nothing to store. */
export async function warmCache(cache: AnswerCache, scenarios: readonly Scenario[]): Promise<WarmReport> {
  const answerable = scenarios.filter(({ expect }) => !expect.refused);
  const missed: string[] = [];
  for (const scenario of answerable) if (!(await warm(cache, scenario))) missed.push(scenario.slug);
  return { stored: answerable.length - missed.length, missed };
}

async function warm(cache: AnswerCache, { request, expect }: Scenario): Promise<boolean> {
  try {
    const { stored } = await cache.answer('resolve', request);
    return stored && (!expect.outcomes || (await cache.answer('outcomes', request)).stored);
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}
