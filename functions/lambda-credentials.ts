import type { DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/**
 * The bundle has this in place of the SDK's chain of credential providers, which is slow to load. Lambda always puts
 * its role's credentials in the environment.
 */
export function defaultProvider(): DynamoDBClientConfig['credentials'] {
  return async () => {
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = process.env;
    if (!accessKeyId || !secretAccessKey) throw new Error('The environment has no AWS credentials.');
    return { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN };
  };
}
