import { ResponseType, type RestApi } from 'aws-cdk-lib/aws-apigateway';
import { limitProblem } from '../src/state/limits.js';
import { Problem } from '../src/state/problem.js';

const requestId = '$context.requestId';

/** The refusals that never reach the function. */
const PROBLEMS: readonly [ResponseType, Problem][] = [
  [
    ResponseType.INVALID_API_KEY,
    new Problem('unauthorized', 'This route needs a valid API key in the header x-api-key.', { status: 403 }),
  ],
  [ResponseType.ACCESS_DENIED, new Problem('unauthorized', 'Access is denied.', { status: 403 })],
  [ResponseType.WAF_FILTERED, new Problem('unauthorized', 'The firewall refused the request.', { status: 403 })],
  // The gateway's name for a path or a method that it lacks.
  [ResponseType.MISSING_AUTHENTICATION_TOKEN, new Problem('not_found', 'There is no such route.')],
  [ResponseType.RESOURCE_NOT_FOUND, new Problem('not_found', 'There is no such route.')],
  [ResponseType.REQUEST_TOO_LARGE, limitProblem('bodyBytes')],
  [ResponseType.THROTTLED, new Problem('rate_limited', 'Too many requests a second. Wait, then try again.')],
  [ResponseType.QUOTA_EXCEEDED, new Problem('rate_limited', "This API key has used up today's quota.")],
  [ResponseType.DEFAULT_4XX, new Problem('invalid_request', 'The gateway could not read the request.')],
  [
    ResponseType.DEFAULT_5XX,
    new Problem('internal', 'Arbiter could not answer just now. Try again.', { status: 503, requestId }),
  ],
];

export function addProblemResponses(api: RestApi): void {
  for (const [type, problem] of PROBLEMS) {
    api.addGatewayResponse(type.responseType, {
      type,
      statusCode: String(problem.status),
      responseHeaders: {
        'Content-Type': "'application/problem+json'",
        // The gateway cannot pick from a list of origins, and these bodies hold nothing private.
        'Access-Control-Allow-Origin': "'*'",
        'Access-Control-Expose-Headers': "'retry-after'",
        ...(type === ResponseType.THROTTLED && { 'Retry-After': "'1'" }),
      },
      templates: { 'application/json': JSON.stringify(problem) },
    });
  }
}
