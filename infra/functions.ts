import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Annotations, Duration, Validations } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { CATALOG_FOLDER, ENVIRONMENT } from '../functions/environment.js';
import { catalogDirectory, openCatalog } from '../src/catalog/open-catalog.js';
import { CATALOG_FILE } from '../src/catalog/stored/format.js';
import { createLogGroup } from './logs.js';
import { precompile } from './precompile.js';
import type { Settings } from './settings.js';

export interface FunctionsProps {
  readonly settings: Settings;
  readonly bundle: string;
  readonly table: ITable;
  /** Tells this deployment's logs and metrics from another's. */
  readonly service: string;
}

export const WARM_TIMEOUT: Duration = Duration.minutes(2);

/** The function that answers requests and the one that warms the cache. They share code, and so cache keys. */
export function createFunctions(scope: Construct, props: FunctionsProps): Record<'api' | 'warm', lambda.Function> {
  const staged = mkdtempSync(join(tmpdir(), 'arbiter-functions-'));
  try {
    cpSync(props.bundle, staged, { recursive: true });
    addCatalog(scope, props.settings, staged);
    precompile(staged);
    const code = lambda.Code.fromAsset(staged);
    return {
      api: createFunction(scope, 'Handler', props, {
        code,
        handler: 'api.handler',
        timeout: Duration.seconds(15),
        reservedConcurrentExecutions: props.settings.reservedConcurrency,
      }),
      warm: createFunction(scope, 'Warmer', props, { code, handler: 'warm.handler', timeout: WARM_TIMEOUT }),
    };
  } finally {
    // The CDK has copied it into the cloud assembly by now.
    rmSync(staged, { recursive: true });
  }
}

function addCatalog(scope: Construct, settings: Settings, staged: string): void {
  const directory = settings.catalog ?? catalogDirectory();
  const file = join(directory, CATALOG_FILE);
  if (existsSync(file)) cpSync(file, join(staged, CATALOG_FOLDER, CATALOG_FILE), { dereference: true });
  else if (settings.catalog) throw new Error(`There is no catalog at ${file}.`);
  const catalog = openCatalog(directory);
  if (catalog.source !== 'starter') return;
  Annotations.of(scope).addWarningV2(
    'mtg-arbiter:starterCardsOnly',
    `ONLY THE ${catalog.size} STARTER CARDS WILL BE DEPLOYED: every other card will be refused as unknown. ` +
      'Run "arbiter cards sync" first.',
  );
}

function createFunction(
  scope: Construct,
  id: string,
  { settings, table, service }: FunctionsProps,
  own: Pick<lambda.FunctionProps, 'code' | 'handler' | 'timeout' | 'reservedConcurrentExecutions'>,
): lambda.Function {
  const logGroup = createLogGroup(scope, `${id}Logs`, settings);
  // Lambda's managed policy would let it write to every log group.
  const role = new Role(scope, `${id}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  logGroup.grantWrite(role);
  table.grant(role, 'dynamodb:GetItem', 'dynamodb:PutItem');
  Validations.of(role).acknowledge({
    id: 'AwsSolutions-IAM5[Resource::*]',
    reason: "X-Ray's two write actions cannot be limited to a resource.",
  });
  const created = new lambda.Function(scope, id, {
    ...own,
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    memorySize: settings.memoryMb,
    tracing: lambda.Tracing.ACTIVE,
    role,
    logGroup,
    environment: {
      [ENVIRONMENT.table]: table.tableName,
      [ENVIRONMENT.tableTimeoutMs]: String(settings.tableTimeoutMs),
      [ENVIRONMENT.origins]: settings.origins.join(','),
      [ENVIRONMENT.ttlDays]: String(settings.ttlDays),
      [ENVIRONMENT.cacheMegabytes]: String(settings.cacheMb),
      POWERTOOLS_SERVICE_NAME: service,
    },
  });
  Validations.of(created).acknowledge({
    id: 'AwsSolutions-L1',
    reason:
      'Node.js 24 has long-term support. The runtime is pinned, so that an upgrade of the CDK does not change it.',
  });
  return created;
}
