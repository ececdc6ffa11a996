import * as z from 'zod';
import { isRecord } from '../json.js';

/** The schemas that could describe `value`, with wrappers and unions opened. */
function alternatives(schema: z.core.$ZodType, value: unknown): z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return alternatives(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return alternatives(schema.out, value);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => alternatives(option, value));
  const tag: unknown = schema instanceof z.ZodObject ? schema.shape.type : undefined;
  const isOtherCase = tag instanceof z.ZodLiteral && isRecord(value) && tag.value !== value.type;
  return isOtherCase ? [] : [schema];
}

function child(schema: z.core.$ZodType, key: PropertyKey): z.core.$ZodType[] {
  if (schema instanceof z.ZodArray) return [schema.element];
  return schema instanceof z.ZodObject && Object.hasOwn(schema.shape, key) ? [schema.shape[String(key)]] : [];
}

export function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : undefined), root);
}

/** The fields that the object at `path` may have. */
export function knownFields(root: z.core.$ZodType, body: unknown, path: readonly PropertyKey[]): string[] {
  let schemas = alternatives(root, body);
  let value = body;
  for (const key of path) {
    value = valueAt(value, [key]);
    schemas = schemas.flatMap((schema) => child(schema, key)).flatMap((schema) => alternatives(schema, value));
  }
  return schemas.flatMap((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : []));
}
