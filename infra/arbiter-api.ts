import { RemovalPolicy, Stack, Validations } from 'aws-cdk-lib';
import type { IApiKey, RestApi, UsagePlan } from 'aws-cdk-lib/aws-apigateway';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { Topic } from 'aws-cdk-lib/aws-sns';
import { Trigger } from 'aws-cdk-lib/triggers';
import { Construct } from 'constructs';
import { packagePath } from '../src/package-root.js';
import { EXPIRY_ATTRIBUTE, KEY_ATTRIBUTE } from '../src/store/item.js';
import { createFunctions, WARM_TIMEOUT } from './functions.js';
import { createGateway, createUsagePlan } from './gateway.js';
import { Monitoring } from './monitoring.js';
import { type ArbiterSettings, readSettings } from './settings.js';

export interface ArbiterApiProps extends ArbiterSettings {
  /** The folder of the functions' code. Default: the one that ships with the package. */
  readonly bundle?: string;
}

/** The whole service: a keyed REST API, its function, its cache, a dashboard and alarms. */
export class ArbiterApi extends Construct {
  readonly api: RestApi;
  readonly usagePlan: UsagePlan;
  /** By the names in `apiKeys`. */
  readonly keys: ReadonlyMap<string, IApiKey>;
  readonly handler: LambdaFunction;
  readonly table: Table;
  readonly alarmTopic: Topic;

  constructor(scope: Construct, id: string, props: ArbiterApiProps = {}) {
    super(scope, id);
    const { bundle = packagePath('dist/lambda'), ...given } = props;
    const settings = readSettings(given);
    const service = `${Stack.of(this).stackName}-${id}`;

    this.table = this.createTable();
    const { api: handler, warm } = createFunctions(this, { settings, bundle, table: this.table, service });
    this.handler = handler;
    new Trigger(this, 'WarmCache', { handler: warm, timeout: WARM_TIMEOUT, executeAfter: [this.table] });

    this.api = createGateway(this, handler, settings, service);
    this.usagePlan = createUsagePlan(this.api, settings);
    this.keys = new Map(
      settings.apiKeys.map((name) => [name, this.api.addApiKey(`Key-${name}`, { description: name })]),
    );
    for (const key of this.keys.values()) this.usagePlan.addApiKey(key);

    const { alarmEmail } = settings;
    this.alarmTopic = new Monitoring(this, 'Monitoring', { api: this.api, handler, service, alarmEmail }).topic;
  }

  private createTable(): Table {
    const table = new Table(this, 'Resolutions', {
      partitionKey: { name: KEY_ATTRIBUTE, type: AttributeType.STRING },
      timeToLiveAttribute: EXPIRY_ATTRIBUTE,
      billingMode: BillingMode.PAY_PER_REQUEST,
      // Apps may hold ids. Left behind, the table empties itself.
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
    Validations.of(table).acknowledge({
      id: 'AwsSolutions-DDB3',
      reason: 'It is a cache: each item expires, and can be worked out again from its request.',
    });
    return table;
  }
}
