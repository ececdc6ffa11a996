import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { Annotations, Match, Template } from 'aws-cdk-lib/assertions';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { AwsSolutionsChecks } from 'cdk-nag';
import { afterAll, describe, expect, test } from 'vitest';
import { readSettings } from '../../infra/settings.js';
import { createStack } from '../../infra/stack.js';
import { API_ROUTES } from '../../src/http/app.js';
import { MOUNTS } from '../../src/http/mounts.js';
import { problemSchema } from '../../src/state/schema/answers.js';
import { writeSmallCatalog } from '../functions/small-catalog.js';

const scratch = mkdtempSync(join(tmpdir(), 'arbiter-stack-'));
afterAll(() => rmSync(scratch, { recursive: true }));
process.env.ARBITER_HOME = join(scratch, 'empty');

const bundle = mkdtempSync(join(scratch, 'bundle-'));
writeFileSync(join(bundle, 'api.mjs'), '');

function define(context = {}) {
  const app = new App({ context, outdir: mkdtempSync(join(scratch, 'out-')) });
  return { app, stack: createStack(app, bundle) };
}

const { stack } = define();
const template = Template.fromStack(stack);
const all = (type, from = template) => Object.values(from.findResources(type)).map(({ Properties }) => Properties);

describe('the gateway', () => {
  const resources = template.findResources('AWS::ApiGateway::Resource');
  const pathOf = ({ Ref }) =>
    Ref ? `${pathOf(resources[Ref].Properties.ParentId)}/${resources[Ref].Properties.PathPart}` : '';
  const methods = all('AWS::ApiGateway::Method').map((method) => ({
    ...method,
    path: pathOf(method.ResourceId) || '/',
  }));

  /** As API Gateway routes: the longest path that matches, then the named method before ANY. */
  function needsKey(method, path) {
    const matches = (pattern) =>
      pattern === '/' ? path === '/' : path !== '/' && path.startsWith(pattern.replace('{proxy+}', ''));
    const [best] = methods
      .map((one) => one.path)
      .filter(matches)
      .sort((a, b) => b.length - a.length);
    const find = (name) => methods.find((one) => one.path === best && one.HttpMethod === name);
    return (find(method) ?? find('ANY')).ApiKeyRequired ?? false;
  }

  test.each([...API_ROUTES, ...MOUNTS])(
    '$method $path is keyed only if it is a POST or a resolution',
    ({ method, path }) => {
      expect(needsKey(method, path)).toBe(method === 'POST' || path.startsWith('/v1/resolutions'));
      expect(needsKey('OPTIONS', path)).toBe(false);
    },
  );

  test('every open method is throttled', () => {
    const [{ MethodSettings }] = all('AWS::ApiGateway::Stage');
    const throttled = MethodSettings.filter(({ ThrottlingRateLimit }) => ThrottlingRateLimit === 50);
    const open = methods.filter(({ ApiKeyRequired }) => !ApiKeyRequired);
    expect(
      throttled.map((one) => `${one.HttpMethod} ${one.ResourcePath.replaceAll('~1', '/').replace('//', '/')}`).sort(),
    ).toEqual(open.map((one) => `${one.HttpMethod} ${one.path}`).sort());
  });

  test('its own errors are problem documents that a page can read', () => {
    const responses = all('AWS::ApiGateway::GatewayResponse');
    const codes = {};
    for (const { ResponseType, StatusCode, ResponseTemplates, ResponseParameters } of responses) {
      const problem = problemSchema.parse(JSON.parse(ResponseTemplates['application/json']));
      expect(String(problem.status)).toBe(StatusCode);
      expect(ResponseParameters['gatewayresponse.header.Access-Control-Allow-Origin']).toBe("'*'");
      codes[ResponseType] = problem.code;
    }
    expect(codes).toMatchObject({
      INVALID_API_KEY: 'unauthorized',
      THROTTLED: 'rate_limited',
      QUOTA_EXCEEDED: 'rate_limited',
      DEFAULT_4XX: 'invalid_request',
      DEFAULT_5XX: 'internal',
    });
  });

  test('it traces, and logs neither keys nor bodies', () => {
    const [stage] = all('AWS::ApiGateway::Stage');
    expect(stage.TracingEnabled).toBe(true);
    expect(stage.AccessLogSetting.Format).not.toMatch(/identity\.apiKey"|context\.path/);
    expect(stage.MethodSettings.filter(({ DataTraceEnabled }) => DataTraceEnabled)).toEqual([]);
  });
});

test('both functions run the same code on arm64 Node 24, traced', () => {
  const ours = all('AWS::Lambda::Function').filter(({ Environment }) => Environment?.Variables.ARBITER_TABLE);
  const shared = {
    Runtime: 'nodejs24.x',
    Architectures: ['arm64'],
    TracingConfig: { Mode: 'Active' },
    Code: ours[0].Code,
  };
  expect(ours).toMatchObject([
    { ...shared, Handler: 'api.handler' },
    { ...shared, Handler: 'warm.handler' },
  ]);
  template.resourceCountIs('Custom::Trigger', 1);
});

test('the functions may only log, trace, and get and put items', () => {
  const policies = all('AWS::IAM::Policy');
  expect(policies).toHaveLength(2);
  for (const { PolicyDocument } of policies) {
    expect(PolicyDocument.Statement.flatMap(({ Action }) => Action).sort()).toEqual([
      'dynamodb:GetItem',
      'dynamodb:PutItem',
      'logs:CreateLogStream',
      'logs:PutLogEvents',
      'xray:PutTelemetryRecords',
      'xray:PutTraceSegments',
    ]);
  }
});

test('the table is on demand and expires its items, and logs expire too', () => {
  template.hasResourceProperties('AWS::DynamoDB::Table', {
    BillingMode: 'PAY_PER_REQUEST',
    TimeToLiveSpecification: { AttributeName: 'expiresAt', Enabled: true },
  });
  template.allResourcesProperties('AWS::Logs::LogGroup', { RetentionInDays: 30 });
});

test('there is a dashboard, and alarms on errors, throttles, latency and the cache', () => {
  template.resourceCountIs('AWS::CloudWatch::Dashboard', 1);
  const alarms = all('AWS::CloudWatch::Alarm').filter(({ AlarmActions }) => AlarmActions.length === 1);
  expect(alarms.map(({ MetricName }) => MetricName)).toEqual(['5XXError', 'Throttles', 'Latency', 'CacheFailures']);
  const service = alarms[3].Dimensions[0].Value;
  template.hasResourceProperties('AWS::Lambda::Function', {
    Environment: { Variables: { POWERTOOLS_SERVICE_NAME: service } },
  });
});

test('deploying only the starter cards warns', () => {
  Annotations.fromStack(stack).hasWarning('*', Match.stringLikeRegexp('STARTER CARDS'));
});

test('settings from the command line reach the template, and the catalog reaches the functions', () => {
  const { app, stack } = define({
    stage: 'beta',
    origins: 'https://a.example, https://b.example',
    apiKeys: 'bot,site',
    keyRate: '7',
    keyDailyQuota: '900',
    reservedConcurrency: '12',
    catalog: writeSmallCatalog(join(scratch, 'catalog')),
  });
  const beta = Template.fromStack(stack);
  beta.hasResourceProperties('AWS::ApiGateway::Stage', { StageName: 'beta' });
  beta.hasResourceProperties('AWS::ApiGateway::UsagePlan', {
    Throttle: { RateLimit: 7 },
    Quota: { Limit: 900, Period: 'DAY' },
  });
  beta.resourceCountIs('AWS::ApiGateway::UsagePlanKey', 2);
  beta.hasResourceProperties('AWS::Lambda::Function', {
    ReservedConcurrentExecutions: 12,
    Environment: { Variables: { ARBITER_ORIGINS: 'https://a.example,https://b.example' } },
  });
  Annotations.fromStack(stack).hasNoWarning('*', Match.anyValue());
  const [asset] = readdirSync(app.outdir).filter((name) => existsSync(join(app.outdir, name, 'api.mjs')));
  expect(existsSync(join(app.outdir, asset, 'catalog/catalog.bin'))).toBe(true);
});

test.each([{ keyRate: 'fast' }, { origins: 'app.example' }, { stage: 'a b' }, { quota: 1 }])(
  'the setting %j is refused',
  (given) => {
    expect(() => readSettings(given)).toThrow(Object.keys(given)[0]);
  },
);

test('cdk-nag finds nothing, and would find something', () => {
  const findings = (stack) => new AwsSolutionsChecks().validateScope(stack).violations.map(({ ruleName }) => ruleName);
  expect(findings(stack)).toEqual([]);
  const careless = define().stack;
  new Bucket(careless, 'Unlogged');
  expect(findings(careless)).toContain('AwsSolutions-S1');
});
