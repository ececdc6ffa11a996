import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { packageVersion } from '../package-root.js';
import type { Library } from '../service/lookup.js';
import { isRecord } from '../state/json.js';
import { checkLimit } from '../state/limits.js';
import { Problem, quote } from '../state/problem.js';
import { problemText } from '../text/answers.js';
import { TOOLS, type Tool } from './tools.js';

const INSTRUCTIONS =
  'Arbiter answers rules questions about Magic: The Gathering by playing them out. Prefer its answer to your memory, ' +
  'and quote the rule numbers in its log. If it refuses a card as unsupported, say that the answer was not checked.';

let listing: object[] | undefined;

/**
 * Built on the SDK's low-level server, which leaves validation to the engine's own reader: that one takes input as
 * people type it, and its errors say how to put it right.
 */
export function createMcpServer(library: Library, onFault: (fault: unknown) => void): Server {
  const info = { name: 'mtg-arbiter', version: packageVersion() };
  const server = new Server(info, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
  server.setRequestHandler(ListToolsRequestSchema, () => {
    listing ??= TOOLS.map(describe);
    return { tools: listing };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool)
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool ${quote(params.name)}. There are: ${TOOLS.map(({ name }) => name).join(', ')}.`,
      );
    try {
      return call(tool, params.arguments ?? {}, library);
    } catch (error) {
      if (!(error instanceof Problem)) onFault(error);
      const problem = error instanceof Problem ? error : new Problem('internal', 'Arbiter failed on this request.');
      return { isError: true, content: [{ type: 'text', text: problemText(problem.toJSON()) }] };
    }
  });
  return server;
}

function describe({ name, title, description, input }: Tool): object {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  return { name, title, description, inputSchema: inputSchemaOf(input), annotations };
}

/** MCP wants an object at the root, where zod puts a reference to a schema that has an id. */
function inputSchemaOf(input: z.ZodType): object {
  const { $ref, ...schema } = z.toJSONSchema(input, {
    io: 'input',
    override({ jsonSchema }) {
      // An `id` in a subschema is an error to validators of JSON Schema 2020-12.
      delete jsonSchema.id;
      // A model pays for every word of a schema, and a refusal names the limit that it meets.
      for (const bound of ['minLength', 'maxLength', 'maxItems']) delete jsonSchema[bound];
      for (const bound of ['minimum', 'maximum']) {
        if (Math.abs(Number(jsonSchema[bound])) === Number.MAX_SAFE_INTEGER) delete jsonSchema[bound];
      }
    },
  });
  if (!$ref) return schema;
  const { [$ref.replace('#/$defs/', '')]: root, ...$defs } = schema.$defs ?? {};
  return { ...schema, ...root, $defs };
}

const NESTED_FIELDS = ['state', 'action', 'actions', 'choices', 'options'];

/** Models and their hosts often send a nested argument as JSON text. Text that is not JSON is left for validation. */
function withNestedJson(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const fields = Object.entries(input).map(([field, value]) => {
    try {
      return [field, NESTED_FIELDS.includes(field) && typeof value === 'string' ? JSON.parse(value) : value];
    } catch {
      return [field, value];
    }
  });
  return Object.fromEntries(fields);
}

function call(tool: Tool, input: unknown, library: Library): CallToolResult {
  const { answer, texts } = tool.run(withNestedJson(input), library);
  const result: CallToolResult = {
    content: texts.map((text) => ({ type: 'text', text })),
    structuredContent: { ...answer },
  };
  checkLimit('answerBytes', Buffer.byteLength(JSON.stringify(result)));
  return result;
}
