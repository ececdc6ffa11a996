// The routes that are not the API's own JSON: two pages, this document, and MCP.

const PROBLEM = { $ref: '#/components/responses/Problem' };

function describe(operationId: string, summary: string, description: string, content: object): object {
  const responses = { 200: { description: summary, content }, default: PROBLEM };
  return { operationId, tags: ['Service'], summary, description, security: [], responses };
}

const page = (start: string): object => ({ 'text/html': { schema: { type: 'string' }, example: start } });

const json = (required: string[], example: object): object => ({
  'application/json': { schema: { type: 'object', required }, example },
});

const CALL = {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'search_cards', arguments: { query: 'Lava Axe' } },
};
const RESULT = { content: [{ type: 'text', text: 'Lava Axe' }], structuredContent: { cards: ['Lava Axe'] } };

export const MOUNTED_PATHS: Readonly<Record<string, object>> = {
  '/': {
    get: describe(
      'playground',
      'The playground',
      'A page on which to build a board and play it out.',
      page('<!doctype html>…'),
    ),
  },
  '/docs': { get: describe('reference', 'The reference', 'This document as a page.', page('<!doctype html>…')) },
  '/openapi.json': {
    get: describe(
      'openApi',
      'The OpenAPI document',
      'This document, for generating clients. The example is cut short.',
      json(['openapi', 'info', 'paths'], { openapi: '3.1.0', info: { title: 'Arbiter' }, paths: {} }),
    ),
  },
  '/mcp': {
    post: {
      ...describe(
        'mcp',
        'MCP',
        'The Model Context Protocol over streamable HTTP, with no sessions. The method `tools/list` describes the tools.',
        json(['jsonrpc'], { jsonrpc: '2.0', id: 1, result: RESULT }),
      ),
      security: [{ apiKey: [] }],
      requestBody: { required: true, content: json(['jsonrpc', 'method'], CALL) },
    },
  },
};
