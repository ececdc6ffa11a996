import { RemovalPolicy } from 'aws-cdk-lib';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Settings } from './settings.js';

export function createLogGroup(scope: Construct, id: string, { logRetentionDays }: Settings): LogGroup {
  const allowed = Object.values(RetentionDays).filter((days) => typeof days === 'number');
  const retention = allowed.find((days) => days === logRetentionDays);
  if (!retention) throw new Error(`logRetentionDays must be one of ${allowed.join(', ')}.`);
  return new LogGroup(scope, id, { retention, removalPolicy: RemovalPolicy.DESTROY });
}
