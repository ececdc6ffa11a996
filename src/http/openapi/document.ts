import * as z from 'zod';
import { packageVersion } from '../../package-root.js';
import { Problem } from '../../state/problem.js';
import { problemSchema } from '../../state/schema/answers.js';
import type { Services } from '../services.js';
import { MOUNTED_PATHS } from './mounted.js';
import { OPERATIONS, type Operation } from './operations.js';

const SCHEMAS = '#/components/schemas/';

const DESCRIPTION =
  'Rulings for Magic: The Gathering. Send a game state and actions; get the new state and the rule behind each step. ' +
  'Later releases add fields, event types and decision kinds: tolerate those you do not know. ' +
  'Arbiter is unofficial, and is not approved or endorsed by Wizards of the Coast.';

const CACHE_HEADERS = {
  'X-Cache': {
    description: 'Where the answer came from. The body is the same from each.',
    schema: { type: 'string', enum: ['miss', 'memory', 'dynamodb', 'bypass'] },
  },
  'X-Stored': { description: 'Whether `id` can be fetched from /v1/resolutions.', schema: { type: 'boolean' } },
};

const PROBLEM_RESPONSE = {
  description:
    '400 `invalid_request`; 401 and 403 `unauthorized`; 404 `not_found`; 405 `method_not_allowed`; 413 `too_large`; ' +
    '422 `unknown_card`, `unsupported_card`, `invalid_state`, `illegal_action`, `invalid_choice` and `limit_exceeded`; ' +
    '429 `rate_limited`; 500 and 503 `internal`.',
  content: {
    'application/problem+json': {
      schema: reference(problemSchema),
      example: new Problem('unknown_card', 'No card is named "Lava Ax".', {
        pointer: '/state/players/0/hand/0',
        suggestions: ['Lava Axe'],
      }),
    },
  },
};

/** The OpenAPI 3.1 document, generated from the zod schemas. */
export async function openApiDocument(services: Services): Promise<object> {
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    paths[operation.path] = { [operation.method]: describe(operation, await exampleAnswer(operation, services)) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Arbiter',
      version: packageVersion(),
      description: DESCRIPTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    // Relative, because a deployed API lives under its stage's name.
    servers: [{ url: '.' }],
    tags: [...new Set(OPERATIONS.map(({ tag }) => tag))].map((name) => ({ name })),
    paths: { ...paths, ...MOUNTED_PATHS },
    components: {
      schemas: namedSchemas(),
      responses: { Problem: PROBLEM_RESPONSE },
      securitySchemes: {
        apiKey: { type: 'apiKey', in: 'header', name: 'x-api-key', description: 'A local server needs none.' },
      },
    },
  };
}

function describe(operation: Operation, example: unknown): object {
  const { id, tag, summary, description, parameters, request, answer, keyed, cached } = operation;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    security: keyed ? [{ apiKey: [] }] : [],
    parameters: parameters?.map((parameter) => ({
      ...parameter,
      schema: { type: typeof parameter.example === 'number' ? 'integer' : 'string' },
    })),
    requestBody: request && { required: true, content: json(request.schema, request.example) },
    responses: {
      200: { description: summary, headers: cached && CACHE_HEADERS, content: json(answer, example) },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

async function exampleAnswer(operation: Operation, services: Services): Promise<unknown> {
  try {
    return await operation.example(services);
  } catch (error) {
    // A catalog of a single set may lack the example's cards.
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function json(schema: z.ZodType, example: unknown): object {
  return { 'application/json': { schema: reference(schema), example } };
}

function reference(schema: z.ZodType): object {
  return { $ref: SCHEMAS + schema.meta()?.id };
}

/** Every schema that has an `id`. As input, so that an answer's objects stay open to new fields. */
function namedSchemas(): Record<string, object> {
  const { schemas } = z.toJSONSchema(z.globalRegistry, { io: 'input', uri: (id) => SCHEMAS + id });
  return Object.fromEntries(Object.entries(schemas).map(([name, { $schema, $id, id, ...schema }]) => [name, schema]));
}
