import { type App, CfnOutput, Stack, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { ArbiterApi } from './arbiter-api.js';
import { readSettings, SETTING_NAMES } from './settings.js';

/** The stack that `npm run deploy` deploys, one for each stage, with its settings from the CDK context. */
export function createStack(app: App, bundle: string): Stack {
  const settings = readSettings(Object.fromEntries(SETTING_NAMES.map((name) => [name, app.node.tryGetContext(name)])));
  const stack = new Stack(app, `Arbiter-${settings.stage.replaceAll('_', '-')}`);
  const arbiter = new ArbiterApi(stack, 'Arbiter', { ...settings, bundle });
  for (const [name, { keyId }] of arbiter.keys) {
    new CfnOutput(stack, `ShowKey-${name}`, {
      description: `Prints the API key "${name}".`,
      value: `aws apigateway get-api-key --region ${stack.region} --api-key ${keyId} --include-value --query value --output text`,
    });
  }
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  return stack;
}
