import { html } from 'hono/html';
import type { Html } from '../page.js';
import type { JsonSchema } from './openapi.js';

/** A description, with what it has in backticks set as code. */
export function prose(text = ''): Html {
  return html`${text.split('`').map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`))}`;
}

function alternatives(parts: readonly (Html | string)[]): Html {
  return html`${parts.flatMap((part, index) => (index === 0 ? [part] : [' | ', part]))}`;
}

export function typeOf(schema: JsonSchema): Html {
  const { $ref, items, additionalProperties: values, anyOf = schema.oneOf } = schema;
  const name = $ref?.split('/').at(-1);
  if (name) return html`<a href="#schema-${name}">${name}</a>`;
  const constants = schema.const === undefined ? schema.enum : [schema.const];
  if (constants) return alternatives(constants.map((value) => JSON.stringify(value)));
  if (anyOf) return alternatives(anyOf.map(typeOf));
  if (items) return html`[${typeOf(items)}]`;
  if (!schema.properties && typeof values === 'object') return html`{name: ${typeOf(values)}}`;
  return alternatives([schema.type ?? 'any'].flat());
}

/** The fields of the objects that a schema spells out itself; one that it refers to has its own section. */
function fieldsOf(schema: JsonSchema): Html {
  const { properties, required = [], items, anyOf = [] } = schema;
  if (!properties) return html`${(items ? [items] : anyOf).map(fieldsOf)}`;
  const rows = Object.entries(properties).map(([name, field]) => {
    const examples = field.examples?.map((example) => JSON.stringify(example)).join(', ');
    return html`<div>
      <dt><code>${name}</code> <span class="type">${typeOf(field)}</span> ${required.includes(name) && html`<span class="required">required</span>`}</dt>
      <dd>${prose(field.description)} ${examples && html`For example <code>${examples}</code>.`} ${fieldsOf(field)}</dd>
    </div>`;
  });
  return html`<dl>${rows}</dl>`;
}

export function schemaSection([name, schema]: [string, JsonSchema]): Html {
  const variants = schema.oneOf?.map(
    (variant) =>
      html`<h4>${typeOf(variant.properties?.type ?? variant)}</h4><p>${prose(variant.description)}</p>${fieldsOf(variant)}`,
  );
  return html`<section id="schema-${name}" class="panel">
    <h3>${name}</h3>
    <p>${prose(schema.description)}</p>
    ${variants ?? html`${!schema.properties && html`<p class="type">${typeOf(schema)}</p>`}${fieldsOf(schema)}`}
  </section>`;
}
