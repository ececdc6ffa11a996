import * as z from 'zod';
import { PROBLEM_KINDS } from '../problem.js';
import { actionSchema } from './actions.js';
import { answerSchema, keyedChoiceSchema } from './requests.js';
import { type FullState, stateSchema } from './state.js';

const rule = z.string().meta({ description: 'A number of the Comprehensive Rules.', examples: ['120.3a'] });

export const eventSchema = z
  .looseObject({
    seq: z.int(),
    type: z.string().meta({ examples: ['damageDealt', 'lifeGained', 'manaAdded', 'triggered', 'zoneChanged'] }),
    rule,
    cause: z.int().optional().meta({ description: 'The `seq` it follows from; absent if an action caused it.' }),
    text: z.string().meta({ description: 'For people: its wording changes between releases.' }),
    seeAlso: rule.optional().meta({ description: 'A second rule that bears on it.' }),
  })
  .meta({ id: 'Event', description: 'Further fields depend on `type`. Tolerate types that you do not know.' });

export const decisionSchema = z
  .object({
    key: z.string().meta({ description: 'Send it back in `choices` as {key, answer}.' }),
    player: z.string().nullable().meta({ description: 'Null for chance: a coin, a die, a random pick.' }),
    kind: z.string().meta({ description: 'What is asked. Tolerate kinds that you do not know.' }),
    form: z.enum(['pick', 'order', 'yesNo', 'number', 'divide', 'name']),
    rule,
    prompt: z.string(),
    source: z.string().optional().meta({ description: 'The id of the object that asks.' }),
    options: z.array(z.object({ value: z.string(), name: z.string(), label: z.string() })).optional(),
    min: z.int().optional().meta({ description: 'The fewest picks, the least number, or the least share.' }),
    max: z.int().optional(),
    total: z.int().optional().meta({ description: 'What the shares of a `divide` add up to.' }),
    default: answerSchema,
  })
  .meta({ id: 'Decision' });

export const warningSchema = z
  .object({ code: z.string(), detail: z.string(), card: z.string().optional(), line: z.string().optional() })
  .meta({ id: 'Warning', description: 'Something that was assumed or left out.' });

export const versionsSchema = z
  .object({ engine: z.string(), cards: z.string(), rules: z.string() })
  .meta({ id: 'Versions' });

export const rulingSchema = z
  .object({ card: z.string(), date: z.string().optional(), text: z.string() })
  .meta({ id: 'Ruling', description: 'An official ruling.' });

const resultSchema = z.object({ winners: z.array(z.string()), losers: z.array(z.string()) });

const ending = {
  status: z.enum(['resolved', 'decision', 'gameOver']),
  state: stateSchema,
  events: z.array(eventSchema),
  summary: z.string().meta({ description: 'The ruling in a few plain sentences.' }),
  decision: decisionSchema.optional(),
  result: resultSchema.optional(),
  view: z
    .object({ state: stateSchema, events: z.array(eventSchema), decision: decisionSchema.optional() })
    .optional()
    .meta({ description: 'With `viewer`: the game as that player may see it.' }),
};

const notes = { warnings: z.array(warningSchema), versions: versionsSchema };

export const resolveAnswerSchema = z
  .object({
    id: z.string().meta({ description: 'The content address, for GET /v1/resolutions/{id}.' }),
    ...ending,
    rulings: z.array(rulingSchema).meta({ description: 'Of the cards that took part, most relevant first.' }),
    ...notes,
  })
  .meta({ id: 'Resolution' });

const outcomeSchema = z
  .object({
    choices: z.array(keyedChoiceSchema).meta({ description: 'Send these to /v1/resolve for this ending.' }),
    when: z.array(z.string()).meta({ description: 'The same choices in words.' }),
    ...ending,
  })
  .meta({ id: 'Outcome' });

export const outcomesAnswerSchema = z
  .object({
    outcomes: z.array(outcomeSchema),
    complete: z.boolean().meta({ description: "False if a limit cut the search or a shuffle's order mattered." }),
    ...notes,
  })
  .meta({ id: 'Outcomes' });

const legalActionSchema = z.object({
  label: z.string(),
  action: actionSchema,
  candidates: z
    .array(z.object({ id: z.string(), name: z.string(), against: z.array(z.string()) }))
    .optional()
    .meta({ description: 'Of `attack` and `block`: each creature that can, with the ids it can attack or block.' }),
});

export const actionsAnswerSchema = z
  .object({ actions: z.array(legalActionSchema), ...notes })
  .meta({ id: 'LegalActions' });

export const cardSupportSchema = z
  .object({
    name: z.string(),
    supported: z.boolean(),
    lines: z.array(z.object({ text: z.string(), supported: z.boolean(), reason: z.string().optional() })),
    unknown: z.boolean().optional().meta({ description: 'No card has this name.' }),
    suggestions: z.array(z.string()).optional(),
  })
  .meta({ id: 'CardSupport' });

export const checkAnswerSchema = z.object({ cards: z.array(cardSupportSchema) }).meta({ id: 'CardCheck' });

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEM_KINDS)),
    detail: z.string(),
    pointer: z.string().meta({ description: 'A JSON pointer into the request.' }),
    rule: rule.optional(),
    suggestions: z.array(z.string()).optional(),
    cards: z
      .array(z.object({ card: z.string(), line: z.string(), reason: z.string().optional() }))
      .optional()
      .meta({ description: 'With `unsupported_card`: each card and line.' }),
    limit: z.string().optional().meta({ description: 'The name of the limit that was passed.' }),
    requestId: z.string().optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });

/** The states in answers have no shorthand. */
type WithFullState<Answer> = Omit<Answer, 'state' | 'view'> & { state: FullState; view?: View };

export type WireEvent = z.infer<typeof eventSchema>;
export type WireDecision = z.infer<typeof decisionSchema>;
export type WireWarning = z.infer<typeof warningSchema>;
export type WireRuling = z.infer<typeof rulingSchema>;
export type Versions = z.infer<typeof versionsSchema>;
export interface View {
  state: FullState;
  events: WireEvent[];
  decision?: WireDecision;
}
/** The answer of /v1/resolve. */
export type Resolution = WithFullState<z.infer<typeof resolveAnswerSchema>>;
/** A resolution before the cache has given it an address. */
export type ResolveAnswer = Omit<Resolution, 'id'>;
export type Outcome = WithFullState<z.infer<typeof outcomeSchema>>;
export type OutcomesAnswer = Omit<z.infer<typeof outcomesAnswerSchema>, 'outcomes'> & { outcomes: Outcome[] };
export type WireLegalAction = z.infer<typeof legalActionSchema>;
export type ActionsAnswer = z.infer<typeof actionsAnswerSchema>;
export type CardSupport = z.infer<typeof cardSupportSchema>;
export type CheckAnswer = z.infer<typeof checkAnswerSchema>;
