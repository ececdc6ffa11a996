import type { APIGatewayProxyEvent, APIGatewayProxyResult } from 'aws-lambda';
import { createApp } from '../src/http/app.js';
import { ENVIRONMENT } from './environment.js';
import { answerEvent } from './gateway.js';
import { deployedServices } from './services.js';
import { logger, publishMetrics, recordRequest } from './telemetry.js';

const app = createApp(deployedServices(), {
  origins: process.env[ENVIRONMENT.origins]?.split(','),
  requireKey: true,
  observe: recordRequest,
});

export function handler(event: APIGatewayProxyEvent): Promise<APIGatewayProxyResult> {
  logger.appendKeys({ requestId: event.requestContext.requestId });
  return answerEvent(app, event).finally(publishMetrics);
}
