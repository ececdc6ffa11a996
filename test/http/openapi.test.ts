import Ajv from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';
import { starterCatalog } from '../../src/catalog/starter/index.js';
import { API_ROUTES, createApp } from '../../src/http/app.js';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import { MOUNTS } from '../../src/http/mounts.js';
import { createServices } from '../../src/http/services.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { memoryStore } from '../service/fake-arbiter.js';

const appOn = (catalog) => createApp(createServices(createArbiter(catalog), catalog, memoryStore()));
const rules = [{ number: '616.1', text: 'A rule.', examples: [], subrules: [] }];
const app = appOn(memoryCatalog([...starterCatalog().cards()], { rules }));
const post = (path, body) => app.request(path, { method: 'POST', body: JSON.stringify(body) });

const document = await (await app.request('/openapi.json')).json();
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
);

const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, 'openapi');
const errors = (schema, value) =>
  ajv.validate(schema.$ref ? `openapi${schema.$ref}` : schema, value) ? [] : ajv.errors;

test('it has every route of the API, and says which need a key', () => {
  const served = [...API_ROUTES, ...MOUNTS].map((route) => {
    const path = route.path.replace(/:(\w+).*/, '{$1}');
    return `${route.method} ${path} ${route.method === 'POST' || route.private === true}`;
  });
  expect(operations.map(({ method, path, security }) => `${method} ${path} ${security.length > 0}`).sort()).toEqual(
    served.sort(),
  );
});

describe.each(operations)('$method $path', ({ method, path, parameters = [], requestBody, responses }) => {
  const request = requestBody?.content['application/json'];
  const [[type, answer]] = Object.entries(responses[200].content);

  test('its examples fit their schemas', () => {
    expect(errors(answer.schema, answer.example)).toEqual([]);
    if (request) expect(errors(request.schema, request.example)).toEqual([]);
  });

  test('the real answer to its example fits its schema', async () => {
    const examples = (place) =>
      parameters.filter((one) => one.in === place).map(({ name, example }) => [name, example]);
    const { id } = await (await post('/v1/resolve', EXAMPLE_REQUEST)).json();
    const inPath = { ...Object.fromEntries(examples('path')), id };
    const url = `${path.replace(/{(\w+)}/, (_, name) => inPath[name])}?${new URLSearchParams(examples('query'))}`;
    const response = await (method === 'POST' ? post(url, request.example) : app.request(url));
    const body = await (type === 'text/html' ? response.text() : response.json());
    expect([response.status, errors(answer.schema, body)]).toEqual([200, []]);
    expect(response.headers.get('content-type')).toContain(type);
    if (path === '/mcp') expect(body).toEqual(answer.example);
  });
});

test('a real error fits the problem schema, and a wrong request does not fit the request schema', async () => {
  const wrong = { state: { players: [{ id: 'alice', lief: 3 }] } };
  const { schema } = document.components.responses.Problem.content['application/problem+json'];
  expect(errors(schema, await (await post('/v1/resolve', wrong)).json())).toEqual([]);
  expect(errors({ $ref: '#/components/schemas/ResolveRequest' }, wrong)).not.toEqual([]);
  expect(errors({ $ref: '#/components/schemas/Player' }, {})).not.toEqual([]);
});

test("it is served by a catalog that lacks the examples' cards", async () => {
  expect((await appOn(memoryCatalog([])).request('/openapi.json')).status).toBe(200);
});
