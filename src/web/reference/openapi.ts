import * as z from 'zod';

/** As much of OpenAPI and JSON Schema as the reference shows. */
const schema = z.object({
  $ref: z.string().optional(),
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  examples: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  get items() {
    return schema.optional();
  },
  get properties() {
    return z.record(z.string(), schema).optional();
  },
  get additionalProperties() {
    return z.union([z.boolean(), schema]).optional();
  },
  get anyOf() {
    return z.array(schema).optional();
  },
  get oneOf() {
    return z.array(schema).optional();
  },
});

const content = z.record(z.string(), z.object({ schema, example: z.unknown().optional() }));

const response = z.object({
  description: z.string().optional(),
  headers: z.record(z.string(), z.object({ description: z.string(), schema })).optional(),
  content: content.optional(),
});

const parameter = z.object({
  name: z.string(),
  in: z.string(),
  description: z.string(),
  required: z.boolean().optional(),
  example: z.union([z.string(), z.number()]),
});

const operation = z.object({
  operationId: z.string(),
  tags: z.array(z.string()),
  summary: z.string(),
  description: z.string(),
  security: z.array(z.unknown()),
  parameters: z.array(parameter).optional(),
  requestBody: z.object({ content }).optional(),
  responses: z.record(z.string(), response),
});

export const openApiSchema = z.object({
  info: z.object({ title: z.string(), version: z.string(), description: z.string() }),
  tags: z.array(z.object({ name: z.string() })),
  paths: z.record(z.string(), z.record(z.string(), operation)),
  components: z.object({ schemas: z.record(z.string(), schema), responses: z.record(z.string(), response) }),
});

export type JsonSchema = z.infer<typeof schema>;
export type ApiResponse = z.infer<typeof response>;
export type Operation = z.infer<typeof operation> & { method: string; path: string };
