import * as z from 'zod';
import {
  cardSupportSchema,
  outcomesAnswerSchema,
  problemSchema,
  resolveAnswerSchema,
  rulingSchema,
  versionsSchema,
} from '../state/schema/answers.js';
import { cardSchema, type Resolution, resolveRequestSchema } from '../state/schema/index.js';

export const healthSchema = z
  .object({
    status: z.literal('ok'),
    versions: versionsSchema,
    build: z.string().meta({ description: 'A digest of the running code.' }),
    catalog: z.object({
      source: z.string().meta({ description: '"imported", or "starter" until cards are imported.' }),
      cards: z.int(),
      rulings: z.string().meta({ description: 'The version of the official rulings, or "none".' }),
    }),
  })
  .meta({ id: 'Health' });

export const storedResolutionSchema = z
  .object({
    id: z.string(),
    expiresAt: z.string().meta({ format: 'date-time' }),
    request: resolveRequestSchema,
    answer: z.union([resolveAnswerSchema, outcomesAnswerSchema]),
  })
  .meta({ id: 'StoredResolution', description: 'An earlier answer, with the canonical form of its request.' });

export const cardNamesSchema = z.object({ cards: z.array(z.string()) }).meta({ id: 'CardNames' });

export const cardAnswerSchema = z
  .object({ card: cardSchema, rulings: z.array(rulingSchema), support: cardSupportSchema })
  .meta({ id: 'CardDetails' });

export const ruleSchema = z
  .object({
    number: z.string(),
    text: z.string(),
    examples: z.array(z.string()),
    subrules: z.array(z.string()).meta({ description: 'The numbers one level below this one.' }),
  })
  .meta({ id: 'Rule' });

const summaryFields = {
  slug: z.string(),
  title: z.string(),
  question: z.string(),
  answer: z.string().meta({ description: 'The ruling in plain words.' }),
  rules: z.array(z.string()).meta({ description: 'The numbers of the rules that decide it.' }),
  cards: z.array(z.string()),
};

export const scenarioListSchema = z
  .object({
    scenarios: z.array(z.object(summaryFields)),
    suggestions: z.array(z.string()).optional().meta({ description: 'If no card has the name: the nearest ones.' }),
  })
  .meta({ id: 'Scenarios' });

export const scenarioSchema = z
  .object({
    ...summaryFields,
    request: resolveRequestSchema,
    resolution: resolveAnswerSchema.optional(),
    problem: problemSchema.optional(),
  })
  .meta({ id: 'Scenario', description: 'It has `problem` in place of `resolution` if its request is refused.' });

export type Health = z.infer<typeof healthSchema>;
export type StoredResolution = z.infer<typeof storedResolutionSchema>;
export type CardNames = z.infer<typeof cardNamesSchema>;
export type ScenarioList = z.infer<typeof scenarioListSchema>;
export type ScenarioSummary = ScenarioList['scenarios'][number];
export type ScenarioAnswer = Omit<z.infer<typeof scenarioSchema>, 'resolution'> & { resolution?: Resolution };
