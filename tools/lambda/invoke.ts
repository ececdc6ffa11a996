import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ENVIRONMENT } from '../../functions/environment.js';
import { loopbackTable } from '../../src/store/local-table.js';

export interface GatewayCall {
  readonly path: string;
  /** With a body it is a POST. */
  readonly body?: string | Buffer;
  readonly headers?: Record<string, string>;
  readonly query?: Record<string, string>;
  readonly keyChecked?: boolean;
}

/** The event that a REST API's Lambda proxy integration sends. */
export function gatewayEvent({ path, body, headers = {}, query, keyChecked = true }: GatewayCall): object {
  const httpMethod = body === undefined ? 'GET' : 'POST';
  const identity = keyChecked ? { apiKey: 'the-secret-key', apiKeyId: 'key-id' } : {};
  return {
    resource: '/{proxy+}',
    path,
    httpMethod,
    headers: { Host: 'gateway.invalid', ...(keyChecked && { 'X-Api-Key': identity.apiKey }), ...headers },
    queryStringParameters: query ?? null,
    requestContext: { requestId: 'gateway-request', stage: 'prod', path: `/prod${path}`, httpMethod, identity },
    body: body === undefined ? null : Buffer.from(body).toString('base64'),
    isBase64Encoded: body !== undefined,
  };
}

/** All of a function's environment. The credentials are dummies, and the only endpoint is on loopback. */
export function lambdaEnvironment(tablePort: number): Record<string, string> {
  return {
    [ENVIRONMENT.table]: loopbackTable(tablePort).name,
    AWS_ENDPOINT_URL: `http://127.0.0.1:${tablePort}`,
    AWS_REGION: 'local',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    POWERTOOLS_SERVICE_NAME: 'arbiter',
  };
}

/** What Lambda's runtime does: import the file, and call its handler with each event. */
const RUNTIME = `
  const { readFileSync } = await import('node:fs');
  const events = JSON.parse(readFileSync(0, 'utf8'));
  const { handler } = await import(process.argv[1]);
  const results = [];
  for (const event of events) results.push(await handler(event));
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const report = { results, ms: performance.now(), cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
  process.stdout.write(JSON.stringify(report), () => process.exit());
`;

export interface Invocation<Result> {
  readonly results: Result[];
  /** From the start of the process to its last answer. */
  readonly ms: number;
  /** The processor time of all its threads by then. */
  readonly cpuMs: number;
  /** Its peak resident memory. */
  readonly megabytes: number;
  /** The lines that would go to CloudWatch. */
  readonly logs: string[];
}

/** Runs the bundled `file` in a new process, as a cold function. */
export async function invoke<Result>(
  file: string,
  events: readonly object[],
  env: NodeJS.ProcessEnv,
): Promise<Invocation<Result>> {
  const running = promisify(execFile)(process.execPath, ['--input-type=module', '-e', RUNTIME, file], {
    env,
    maxBuffer: 2 ** 26,
  });
  running.child.stdin?.end(JSON.stringify(events));
  const { stdout, stderr } = await running;
  const lines = stdout.split('\n');
  const report = JSON.parse(lines.pop() ?? '');
  return { ...report, logs: [...lines, ...stderr.split('\n').filter(Boolean)] };
}
