import * as z from 'zod';
import { isLimitName, limitProblem } from '../limits.js';
import { byNearness } from '../nearest.js';
import { Problem, pointerTo, quote } from '../problem.js';
import { LIMIT_MARK } from '../schema/values.js';
import { knownFields, valueAt } from './known-fields.js';
import { MANY_VALUES, tidy } from './tidy.js';

/** Fields that people guess by their meaning, which no likeness of spelling would find. */
const SYNONYMS: ReadonlyMap<string, readonly string[]> = new Map([
  ['name', ['card', 'source', 'id']],
  ['card', ['source']],
  ['deck', ['library']],
  ['board', ['battlefield']],
  ['permanents', ['battlefield']],
  ['phase', ['step']],
]);

/** People leave these out, and write their fields one level up. */
const GROUPING_FIELDS = ['state', 'options', 'turn', 'combat'];

type Issue = z.core.$ZodIssue;

/** A compiled schema is several times faster, and compiling costs about what it then saves in this many requests. */
const USES_BEFORE_COMPILING = 1000;

/** Gives the schema, and a compiled one that means the same once it has been asked for often. */
export function compiledWhenHot<Output>(schema: z.ZodType<Output>): () => z.ZodType<Output> {
  let uses = 0;
  let fastest = schema;
  return () => {
    if (++uses === USES_BEFORE_COMPILING) fastest = z.compile(schema);
    return fastest;
  };
}

/** Listing every fault helps to name the most telling one, but half a million of them would take seconds. */
const FIRST_FAULT_ONLY: z.core.ParseContextInternal<Issue> = { abortEarly: true };

/** zod writes a function for each object schema on its first use, which a cold start has no time for. */
const USES_BEFORE_GENERATING = 3;
let smallParses = 0;

function parseSmall<Output>(schema: z.ZodType<Output>, body: unknown): z.ZodSafeParseResult<Output> {
  return schema.safeParse(body, smallParses++ < USES_BEFORE_GENERATING ? { jitless: true } : undefined);
}

function parseLarge<Output>(schema: z.ZodType<Output>, body: unknown): z.ZodSafeParseResult<Output> {
  try {
    return schema.safeParse(body, FIRST_FAULT_ONLY);
  } catch (error) {
    // zod goes on past a value that is merely out of range, and passes all its findings as the arguments of one call.
    if (error instanceof RangeError) throw new Problem('invalid_request', 'The request has too many faults to list.');
    throw error;
  }
}

/** Checks parsed JSON against a request's schema. The first fault is thrown as a problem that names it. */
export function validate<Output>(schema: z.ZodType<Output>, raw: unknown): Output {
  const { body, values } = tidy(raw);
  const result = values > MANY_VALUES ? parseLarge(schema, body) : parseSmall(schema, body);
  if (result.success) return result.data;
  throw toProblem(mostTelling(result.error.issues), schema, body);
}

/** A misspelt field explains the missing one beside it, so it goes first. */
function mostTelling(issues: readonly Issue[]): Issue {
  const [first] = issues;
  if (!first) throw new Error('A failed parse has no issue');
  const parent = first.path.slice(0, -1).join('/');
  const issue = issues.find(({ code, path }) => code === 'unrecognized_keys' && path.join('/') === parent) ?? first;
  if (issue.code !== 'invalid_union') return issue;
  const meant = issue.errors.find((branch) => !branch.every(isWrongKind));
  if (!meant) return issue;
  const inner = mostTelling(meant);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/** Whether a union's branch failed just because the value is of another kind altogether. */
function isWrongKind(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.every((branch) => branch.every(isWrongKind));
  return issue.code === 'invalid_type';
}

const KIND_NAMES: ReadonlyMap<string, string> = new Map([
  ['int', 'a whole number'],
  ['number', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'an array'],
  ['object', 'an object'],
  ['record', 'an object'],
]);

function expectedKinds(issue: Issue): string[] {
  if (issue.code === 'invalid_union') return [...new Set(issue.errors.flat().flatMap(expectedKinds))];
  return issue.code === 'invalid_type' ? [KIND_NAMES.get(issue.expected) ?? `a ${issue.expected}`] : [];
}

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function placeName(path: readonly PropertyKey[]): string {
  const name = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`)).join('');
  return name.slice(1) || 'The request';
}

function fixedValues(issue: Issue): string[] | undefined {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  return 'options' in issue && Array.isArray(issue.options) ? issue.options.map(String) : undefined;
}

function toProblem(issue: Issue, schema: z.ZodType, body: unknown): Problem {
  const pointer = pointerTo(...issue.path);
  const place = placeName(issue.path);
  const value = valueAt(body, issue.path);
  const invalid = (detail: string, suggestions?: string[]): Problem =>
    new Problem('invalid_request', detail, { pointer, suggestions });

  const limit = issue.message.slice(LIMIT_MARK.length);
  if (issue.message.startsWith(LIMIT_MARK) && isLimitName(limit)) return limitProblem(limit, pointer);
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    const known = knownFields(schema, body, issue.path);
    const home = GROUPING_FIELDS.find((field) => knownFields(schema, body, [...issue.path, field]).includes(key));
    if (!home) return unknownField(issue.path, key, known);
    const detail = `${place} has no field ${quote(key)}. Put it inside "${home}".`;
    return new Problem('invalid_request', detail, { pointer: pointerTo(...issue.path, key), suggestions: [home] });
  }
  if (value === undefined) return invalid(`${place} is required.`);
  const allowed = fixedValues(issue);
  if (allowed) {
    const nearest = typeof value === 'string' ? byNearness(value, allowed).slice(0, 1) : undefined;
    return invalid(`${place} must be one of ${allowed.join(', ')}, not ${describe(value)}.`, nearest);
  }
  const isNumeric = 'origin' in issue && (issue.origin === 'int' || issue.origin === 'number');
  if (isNumeric && Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER) return limitProblem('number', pointer);
  if (issue.code === 'too_small') {
    return invalid(isNumeric ? `${place} must be at least ${issue.minimum}.` : `${place} must not be empty.`);
  }
  const kinds = expectedKinds(issue);
  if (kinds.length > 0) return invalid(`${place} must be ${kinds.join(' or ')}, not ${describe(value)}.`);
  return invalid(`${place}: ${issue.message}.`);
}

export function unknownField(path: readonly PropertyKey[], key: string, known: readonly string[]): Problem {
  const field = key === '__proto__ ' ? key.trim() : key;
  const synonym = SYNONYMS.get(field)?.find((other) => known.includes(other));
  const suggestions = synonym ? [synonym] : byNearness(field, known).slice(0, 1);
  const hint = suggestions.map((nearest) => ` The nearest known one is "${nearest}".`).join('');
  return new Problem('invalid_request', `${placeName(path)} has no field ${quote(field)}.${hint}`, {
    pointer: pointerTo(...path, field.slice(0, 300)),
    suggestions,
  });
}
