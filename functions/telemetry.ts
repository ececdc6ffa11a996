import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import type { RequestRecord } from '../src/http/endpoint.js';
import type { StoreFailure } from '../src/store/store.js';
import { METRICS, METRICS_NAMESPACE } from './environment.js';
import { inSource } from './source-frames.js';

const TIERS = ['miss', 'memory', 'dynamodb', 'bypass'] as const;

export const logger: Logger = new Logger();
const metrics = new Metrics({ namespace: METRICS_NAMESPACE });

/** One log line for a request, and its metrics. */
export function recordRequest({ fault, ms, ...record }: RequestRecord): void {
  const fields = { ...record, ms: Math.round(ms * 100) / 100 };
  if (fault === undefined) logger.info('request', fields);
  else logger.error('request', { ...fields, fault: withoutMessage(fault) });
  const tier = TIERS.find((name) => name === record.cache);
  if (tier) metrics.addMetric(METRICS[tier], MetricUnit.Count, 1);
  if (record.engineMs !== undefined) metrics.addMetric(METRICS.engineTime, MetricUnit.Milliseconds, record.engineMs);
  if (record.refusedCards) metrics.addMetric(METRICS.refusedCards, MetricUnit.Count, record.refusedCards);
}

export function recordStoreFailure(failure: StoreFailure): void {
  if (failure.reason !== 'BreakerOpen') logger.warn('cache failure', { ...failure });
  metrics.addMetric(METRICS.cacheFailures, MetricUnit.Count, 1);
}

export function publishMetrics(): void {
  if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
}

/** Where it was thrown. The message is left out, because it may quote a game. */
function withoutMessage(fault: unknown): { name: string; frames: string[] } {
  if (!(fault instanceof Error)) return { name: typeof fault, frames: [] };
  const lines = fault.stack?.split('\n').slice(fault.message.split('\n').length) ?? [];
  return { name: fault.name, frames: lines.map((line) => inSource(line.trim())) };
}
