import { type WarmReport, warmCache } from '../src/scenarios/warm.js';
import { deployedServices } from './services.js';
import { logger, publishMetrics } from './telemetry.js';

/** No player waits for this function, so it can wait for a new table. */
const TIMEOUT_MS = 5000;

/** Runs with each deployment. A scenario that it misses is worked out when it is first asked for. */
export async function handler(): Promise<WarmReport> {
  const { cache, scenarios } = deployedServices(TIMEOUT_MS);
  const report = await warmCache(cache, await scenarios());
  logger[report.missed.length > 0 ? 'warn' : 'info']('warmed the cache', { ...report });
  publishMetrics();
  return report;
}
