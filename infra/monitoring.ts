import { Duration } from 'aws-cdk-lib';
import type { RestApi } from 'aws-cdk-lib/aws-apigateway';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import { METRICS, METRICS_NAMESPACE } from '../functions/environment.js';

export interface MonitoringProps {
  readonly api: RestApi;
  readonly handler: IFunction;
  readonly service: string;
  readonly alarmEmail?: string;
}

const period = Duration.minutes(1);

/** A dashboard, and alarms that publish to one topic. */
export class Monitoring extends Construct {
  readonly topic: Topic;

  constructor(scope: Construct, id: string, { api, handler, service, alarmEmail }: MonitoringProps) {
    super(scope, id);
    const own = (metricName: string, statistic = 'Sum'): cloudwatch.Metric =>
      new cloudwatch.Metric({
        namespace: METRICS_NAMESPACE,
        metricName,
        dimensionsMap: { service },
        statistic,
        period,
      });
    const errors = api.metricServerError({ period });
    const throttles = handler.metricThrottles({ period });
    const latency = api.metricLatency({ period, statistic: 'p99' });
    const cacheFailures = own(METRICS.cacheFailures);

    this.topic = this.createTopic(alarmEmail);
    const alarms = [
      this.alarm('Errors', errors, 1, 1, 'A request got a 5xx answer.'),
      this.alarm('Throttles', throttles, 1, 2, 'Lambda is refusing requests: raise its concurrency.'),
      this.alarm('Latency', latency, 1000, 3, 'The slowest hundredth of requests take a second or more.'),
      this.alarm('CacheFailures', cacheFailures, 5, 3, 'DynamoDB is failing. Answers are right, but are not stored.'),
    ];

    const graph = (title: string, ...left: cloudwatch.IMetric[]): cloudwatch.GraphWidget =>
      new cloudwatch.GraphWidget({ title, left, width: 8 });
    const tiers = [METRICS.memory, METRICS.dynamodb, METRICS.miss, METRICS.bypass].map((name) => own(name));
    new cloudwatch.Dashboard(this, 'Dashboard', {
      widgets: [
        [new cloudwatch.AlarmStatusWidget({ alarms, width: 24, height: 2 })],
        [
          graph('Requests', api.metricCount({ period }), api.metricClientError({ period }), errors, throttles),
          graph('Latency', api.metricLatency({ period, statistic: 'p50' }), latency),
          graph('Engine time', own(METRICS.engineTime, 'p50'), own(METRICS.engineTime, 'p99')),
        ],
        [
          graph('Cache', ...tiers),
          graph('Cache failures', cacheFailures),
          graph('Refused cards', own(METRICS.refusedCards)),
        ],
      ],
    });
  }

  private createTopic(email: string | undefined): Topic {
    const topic = new Topic(this, 'Alarms', { enforceSSL: true });
    // A topic with a policy of its own loses the default one, which lets alarms publish.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': topic.stack.account } },
      }),
    );
    if (email) topic.addSubscription(new EmailSubscription(email));
    return topic;
  }

  /** Goes off when the metric reaches the threshold in that many of five minutes. */
  private alarm(
    id: string,
    metric: cloudwatch.Metric,
    threshold: number,
    minutes: number,
    meaning: string,
  ): cloudwatch.Alarm {
    const alarm = metric.createAlarm(this, id, {
      alarmDescription: meaning,
      threshold,
      evaluationPeriods: 5,
      datapointsToAlarm: minutes,
      treatMissingData: cloudwatch.TreatMissingData.NOT_BREACHING,
    });
    alarm.addAlarmAction(new SnsAction(this.topic));
    return alarm;
  }
}
