/** The variables through which the stack configures its functions. */
export const ENVIRONMENT = {
  table: 'ARBITER_TABLE',
  tableTimeoutMs: 'ARBITER_TABLE_TIMEOUT_MS',
  origins: 'ARBITER_ORIGINS',
  ttlDays: 'ARBITER_TTL_DAYS',
  cacheMegabytes: 'ARBITER_CACHE_MB',
} as const;

/** The folder of the bundle that holds the catalog. */
export const CATALOG_FOLDER = 'catalog';

/** The file of the bundle that holds the catalog's rules text, compiled. */
export const COMPILED_FILE = 'compiled.bin';

/** The file of the bundle that holds the grammar. */
export const READER_FILE = 'reader.cjs';

export const METRICS_NAMESPACE = 'Arbiter';

/** The metrics that the functions publish and the stack watches. */
export const METRICS = {
  miss: 'CacheMiss',
  memory: 'CacheMemory',
  dynamodb: 'CacheDynamoDB',
  bypass: 'CacheBypass',
  cacheFailures: 'CacheFailures',
  engineTime: 'EngineTime',
  refusedCards: 'RefusedCards',
} as const;
