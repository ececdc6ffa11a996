import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { Library } from '../service/lookup.js';
import { createMcpServer } from './server.js';

/** The SDK refuses a caller that does not accept a stream, as curl does not. No answer here is one. */
function asMcpRequest({ url, method, headers: given }: Request): Request {
  const headers = new Headers(given);
  headers.set('accept', 'application/json, text/event-stream');
  headers.set('content-type', 'application/json');
  return new Request(url, { method, headers });
}

/** Answers one POST of MCP's streamable HTTP. There are no sessions and no streams, so that any process can answer. */
export async function answerMcp(request: Request, parsedBody: unknown, library: Library): Promise<Response> {
  const faults: unknown[] = [];
  const server = createMcpServer(library, (fault) => faults.push(fault));
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    const response = await transport.handleRequest(asMcpRequest(request), { parsedBody });
    // The app logs a fault, and answers with a request id.
    if (faults.length > 0) throw faults[0];
    return response;
  } finally {
    await server.close();
  }
}
