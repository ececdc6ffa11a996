import * as z from 'zod';
import { DEFAULT_MEMORY_MB, DEFAULT_TTL_DAYS } from '../src/service/cache/answer-cache.js';
import { DEFAULT_TIMEOUT_MS } from '../src/store/dynamo-store.js';

/** What a deployment may set. docs/deployment.md gives the defaults. */
export interface ArbiterSettings {
  /** The first part of every path. */
  readonly stage?: string;
  /** The origins whose pages may call the API, or `["*"]`. */
  readonly origins?: readonly string[];
  /** A key is made for each name. */
  readonly apiKeys?: readonly string[];
  /** For each key: requests a second, in a burst and a day. */
  readonly keyRate?: number;
  readonly keyBurst?: number;
  readonly keyDailyQuota?: number;
  /** For each of the gateway's open methods, all callers together: requests a second, and in a burst. */
  readonly openRate?: number;
  readonly openBurst?: number;
  readonly reservedConcurrency?: number;
  /** The function's memory, which also sets its share of a processor. */
  readonly memoryMb?: number;
  /** The part of it that holds answers. */
  readonly cacheMb?: number;
  /** How long an answer is kept. */
  readonly ttlDays?: number;
  /** How long a request waits for one read or write of the table. */
  readonly tableTimeoutMs?: number;
  readonly logRetentionDays?: number;
  /** Where alarms are sent. */
  readonly alarmEmail?: string;
  /** Whether to set the role with which API Gateway writes logs. An account has one such role in each region. */
  readonly gatewayLogRole?: boolean;
  /** The folder of an imported catalog. Default: the one under `ARBITER_HOME`. */
  readonly catalog?: string;
}

// CDK context from the command line is all text.
const whole = z.coerce.number().int().positive();
const flag = z.union([z.boolean(), z.stringbool()]);
const list = (item: z.ZodType<string>) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value),
    z.array(item),
  );

const origin = z.string().regex(/^(\*|[a-z][a-z0-9+.-]*:\/\/[^/\s,*]+)$/, 'must be "*" or like "https://app.example"');
const name = z.string().regex(/^[\w-]+$/, 'must be letters, digits, "-" and "_"');

const settingsSchema = z.strictObject({
  stage: name.default('prod'),
  origins: list(origin).default(['*']),
  apiKeys: list(name).default(['default']),
  keyRate: whole.default(50),
  keyBurst: whole.default(100),
  keyDailyQuota: whole.default(100_000),
  openRate: whole.default(50),
  openBurst: whole.default(100),
  reservedConcurrency: whole.optional(),
  memoryMb: whole.min(512).default(1769),
  cacheMb: whole.default(DEFAULT_MEMORY_MB),
  ttlDays: whole.default(DEFAULT_TTL_DAYS),
  tableTimeoutMs: whole.default(DEFAULT_TIMEOUT_MS),
  logRetentionDays: whole.default(30),
  alarmEmail: z.email().optional(),
  gatewayLogRole: flag.default(true),
  catalog: z.string().min(1).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);

export function readSettings(given: unknown): Settings {
  const settings = settingsSchema.safeParse(given);
  if (!settings.success) throw new Error(`Arbiter's settings are wrong.\n${z.prettifyError(settings.error)}`);
  return settings.data;
}
