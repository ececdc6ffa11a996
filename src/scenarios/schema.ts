import * as z from 'zod';
import { PROBLEM_KINDS } from '../state/problem.js';
import { resolveRequestSchema } from '../state/schema/index.js';

const names = z.array(z.string());
const counts = z.record(z.string(), z.int());
const ruleNumber = z.string().regex(/^\d{3}(\.\d+[a-z]{0,2})?$/, 'must be a rule number in quotes, such as "613.8a"');
const fields = z.record(z.string(), z.unknown());

const playerExpectation = z
  .strictObject({
    life: z.int(),
    mana: z.string(),
    counters: counts,
    lost: z.boolean(),
    monarch: z.boolean(),
    battlefield: z.union([names, z.int()]),
    hand: z.union([names, z.int()]),
    library: z.union([names, z.int()]),
    graveyard: z.union([names, z.int()]),
    exile: z.union([names, z.int()]),
    command: z.union([names, z.int()]),
  })
  .partial();

const permanentExpectation = z
  .strictObject({
    name: z.string(),
    controller: z.string(),
    tapped: z.boolean(),
    damage: z.int(),
    counters: counts,
    power: z.int(),
    toughness: z.int(),
    types: names,
    subtypes: names,
    supertypes: names,
    colors: names,
    keywords: names,
    abilities: names,
    couldProduce: names,
  })
  .partial();

const endingExpectation = z
  .strictObject({
    status: z.enum(['resolved', 'decision', 'gameOver']),
    players: z.record(z.string(), playerExpectation),
    permanents: z.record(z.string(), permanentExpectation),
    stack: z.int(),
    winners: names,
    decision: fields,
    events: z.array(fields),
    noEvents: z.array(fields),
  })
  .partial();

const expectation = endingExpectation
  .extend({
    outcomes: z.array(endingExpectation).min(1).optional(),
    refused: z.strictObject({ code: z.enum(Object.keys(PROBLEM_KINDS)), rule: ruleNumber.optional() }).optional(),
  })
  .refine((given) => Object.keys(given).some((key) => key !== 'status'), 'must expect more than a status');

/** One scenario file. scenarios/README.md describes the format. */
export const scenarioFileSchema = z.strictObject({
  title: z.string().trim().min(1),
  question: z.string().trim().min(1),
  answer: z.string().trim().min(1),
  rules: z.array(ruleNumber).min(1),
  request: resolveRequestSchema,
  expect: expectation,
});

export type PlayerExpectation = z.infer<typeof playerExpectation>;
export type PermanentExpectation = z.infer<typeof permanentExpectation>;
export type EndingExpectation = z.infer<typeof endingExpectation>;

export interface Scenario extends z.infer<typeof scenarioFileSchema> {
  /** The file's name without `.yaml`. */
  slug: string;
  /** The cards in its state, as the file names them. */
  cards: string[];
}
