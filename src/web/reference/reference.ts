import { html } from 'hono/html';
import { curlCommand } from '../../text/curl.js';
import { type Html, type Page, page } from '../page.js';
import { type ApiResponse, type Operation, openApiSchema } from './openapi.js';
import { prose, schemaSection, typeOf } from './schemas.js';

/** The API's reference, from its OpenAPI document. It has no script. */
export function referencePage(document: unknown): Promise<Page> {
  const { info, tags, paths, components } = openApiSchema.parse(JSON.parse(JSON.stringify(document)));
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
  );
  const groups = tags.map(({ name }) => ({ name, members: operations.filter((one) => one.tags.includes(name)) }));
  const schemas = Object.entries(components.schemas).sort(([a], [b]) => a.localeCompare(b));
  const body = html`<header class="masthead">
      <h1>${info.title} <small>API reference, ${info.version}</small></h1>
      <nav aria-label="Pages"><a href="./">Playground</a> <a href="openapi.json">OpenAPI 3.1</a></nav>
    </header>
    <div class="reference">
      <nav aria-label="Contents">
        ${groups.map(({ name, members }) => html`<h2>${name}</h2>${members.map((one) => html`<a href="#${one.operationId}">${route(one)}</a>`)}`)}
        <h2>Shapes</h2>
        <a href="#errors">Errors</a>
        ${schemas.map(([name]) => html`<a href="#schema-${name}">${name}</a>`)}
      </nav>
      <main>
        <p>${prose(info.description)}</p>
        <p>In the examples <code>$ARBITER_URL</code> is this API's address. Only a deployed API needs the key.</p>
        ${groups.map(({ name, members }) => html`<h2>${name}</h2>${members.map(operationSection)}`)}
        <h2 id="errors">Errors</h2>
        ${Object.values(components.responses).map((error) => html`<section class="panel"><p>${prose(error.description)}</p>${responseParts(error)}</section>`)}
        <h2>Shapes</h2>
        ${schemas.map(schemaSection)}
      </main>
    </div>`;
  return page({ title: `${info.title} API reference`, styles: ['base.css', 'reference.css'], body });
}

function route({ method, path }: Operation): Html {
  return html`<span class="method">${method}</span> <code>${path}</code>`;
}

function operationSection(operation: Operation): Html {
  const { operationId, summary, description, parameters = [], requestBody, responses } = operation;
  const [request] = Object.values(requestBody?.content ?? {});
  const json = request && readableJson(request.example);
  return html`<section id="${operationId}" class="panel">
    <h3>${summary}</h3>
    <p>${route(operation)}</p>
    <p>${prose(description)}</p>
    <dl>
      ${parameters.map((one) => html`<div><dt><code>${one.name}</code> <span class="type">in the ${one.in}</span> ${one.required && html`<span class="required">required</span>`}</dt><dd>${prose(one.description)}</dd></div>`)}
    </dl>
    ${request && html`<p>Body: ${typeOf(request.schema)}</p>`}
    <pre tabindex="0">${curlCommand(`"$ARBITER_URL${examplePath(operation)}"`, { json, needsKey: operation.security.length > 0 })}</pre>
    ${responses[200] && responseParts(responses[200])}
  </section>`;
}

function examplePath({ path, parameters = [] }: Operation): string {
  const placed = (place: string): [string, string][] =>
    parameters.filter((one) => one.in === place).map(({ name, example }) => [name, encodeURIComponent(example)]);
  const filled = placed('path').reduce((sofar, [name, value]) => sofar.replace(`{${name}}`, value), path);
  const query = placed('query').map((pair) => pair.join('='));
  return query.length > 0 ? `${filled}?${query.join('&')}` : filled;
}

function responseParts({ headers = {}, content = {} }: ApiResponse): Html {
  const bodies = Object.values(content).map(
    ({ schema, example }) => html`<p>Answer: ${typeOf(schema)}</p>
      ${example !== undefined && html`<details><summary>Example answer</summary><pre tabindex="0">${readableJson(example)}</pre></details>`}`,
  );
  const rows = Object.entries(headers).map(
    ([name, { description, schema }]) =>
      html`<div><dt><code>${name}</code> <span class="type">header: ${typeOf(schema)}</span></dt><dd>${prose(description)}</dd></div>`,
  );
  return html`${bodies}<dl>${rows}</dl>`;
}

const SHORT_VALUE = 80;

/** Indented JSON that keeps a short value on one line. */
function readableJson(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
  if (flat.length <= SHORT_VALUE || typeof value !== 'object' || value === null) return flat;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, item]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${readableJson(item, inner)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
