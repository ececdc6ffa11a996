import { RemovalPolicy, Size, Validations } from 'aws-cdk-lib';
import * as gateway from 'aws-cdk-lib/aws-apigateway';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import { addProblemResponses } from './gateway-problems.js';
import { createLogGroup } from './logs.js';
import type { Settings } from './settings.js';

/** The app routes. These tell the gateway only what needs a key; the most specific path wins. */
const ROUTES: readonly { path: string; open: readonly string[]; keyed: readonly string[] }[] = [
  { path: '/', open: ['GET', 'HEAD', 'OPTIONS'], keyed: ['ANY'] },
  { path: '/{proxy+}', open: ['GET', 'HEAD', 'OPTIONS'], keyed: ['ANY'] },
  { path: '/v1/{proxy+}', open: ['GET', 'HEAD', 'OPTIONS'], keyed: ['ANY'] },
  { path: '/v1/resolutions/{proxy+}', open: ['OPTIONS'], keyed: ['ANY'] },
];

/** Neither the key nor the path, which may hold a resolution's id. */
const ACCESS_LOG = JSON.stringify({
  requestId: gateway.AccessLogField.contextRequestId(),
  time: gateway.AccessLogField.contextRequestTimeEpoch(),
  method: gateway.AccessLogField.contextHttpMethod(),
  resource: gateway.AccessLogField.contextResourcePath(),
  status: gateway.AccessLogField.contextStatus(),
  ms: gateway.AccessLogField.contextResponseLatency(),
  keyId: gateway.AccessLogField.contextIdentityApiKeyId(),
});

const ACKNOWLEDGED = {
  'AwsSolutions-APIG2': 'The function validates each request against the zod schemas, and explains what is wrong.',
  'AwsSolutions-APIG3': 'A web ACL is billed monthly, so it is left to the owner. Every route is throttled.',
  'AwsSolutions-APIG4': 'Callers are apps with API keys. The open routes serve only public card data and pages.',
  'AwsSolutions-APIG6':
    'Execution logs can hold parts of keys. The access log and the function log cover each request.',
  'AwsSolutions-COG4': 'There are no user accounts.',
  'AwsSolutions-IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/AmazonAPIGatewayPushToCloudWatchLogs]':
    'API Gateway requires this policy of the role with which it writes logs.',
};

export function createGateway(scope: Construct, handler: IFunction, settings: Settings, name: string): gateway.RestApi {
  const openThrottle = { throttlingRateLimit: settings.openRate, throttlingBurstLimit: settings.openBurst };
  const openMethods = ROUTES.flatMap(({ path, open }) => open.map((method) => `${path}/${method}`));
  const api = new gateway.RestApi(scope, 'Api', {
    restApiName: name,
    description: 'Arbiter: rulings for Magic: The Gathering',
    endpointTypes: [gateway.EndpointType.REGIONAL],
    // Bodies pass through as bytes, so UTF-16 requests arrive whole. The app answers preflights itself.
    binaryMediaTypes: ['*/*'],
    minCompressionSize: Size.kibibytes(1),
    cloudWatchRole: settings.gatewayLogRole,
    // Other APIs of the account may have come to rely on it.
    cloudWatchRoleRemovalPolicy: settings.gatewayLogRole ? RemovalPolicy.RETAIN : undefined,
    defaultIntegration: new gateway.LambdaIntegration(handler, { scopePermissionToMethod: false }),
    deployOptions: {
      stageName: settings.stage,
      tracingEnabled: true,
      accessLogDestination: new gateway.LogGroupLogDestination(createLogGroup(scope, 'AccessLogs', settings)),
      accessLogFormat: gateway.AccessLogFormat.custom(ACCESS_LOG),
      methodOptions: Object.fromEntries(openMethods.map((method) => [method, openThrottle])),
    },
  });
  for (const { path, open, keyed } of ROUTES) {
    const resource = api.root.resourceForPath(path);
    for (const method of open) resource.addMethod(method);
    for (const method of keyed) resource.addMethod(method, undefined, { apiKeyRequired: true });
  }
  addProblemResponses(api);
  for (const [id, reason] of Object.entries(ACKNOWLEDGED)) Validations.of(api).acknowledge({ id, reason });
  return api;
}

export function createUsagePlan(api: gateway.RestApi, settings: Settings): gateway.UsagePlan {
  return api.addUsagePlan('UsagePlan', {
    throttle: { rateLimit: settings.keyRate, burstLimit: settings.keyBurst },
    quota: { limit: settings.keyDailyQuota, period: gateway.Period.DAY },
    apiStages: [{ stage: api.deploymentStage }],
  });
}
