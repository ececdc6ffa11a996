import * as z from 'zod';
import { actionSchema, type WireAction } from './actions.js';
import { cardSchema } from './card.js';
import { type FullState, stateSchema } from './state.js';
import { amounts, name, reference, rulesText, within, word } from './values.js';

export const answerSchema = z
  .union([rulesText, z.boolean(), z.int(), z.array(z.union([rulesText, z.int()])), amounts])
  .meta({
    id: 'Answer',
    description:
      "By the decision's form. `pick`: an option's value or name, or an array of them. `order`: all the options. " +
      '`yesNo`: a boolean. `number`: an integer. `divide`: {option: amount}. `name`: a string.',
  });

export const keyedChoiceSchema = z.strictObject({ key: rulesText, answer: answerSchema });

const choiceSchema = z.union([keyedChoiceSchema, answerSchema]).meta({
  id: 'Choice',
  description: 'An answer with the key of its decision, or a bare answer for the next question that has none.',
});

const unsupported = word(['refuse', 'ignore']).optional().meta({
  description: '"ignore": go on without lines that did not compile, and name each in `warnings`.',
});

const optionsSchema = z
  .strictObject({
    until: word(['stackEmpty', 'priority']).optional().meta({
      description: 'After the last action all pass until the stack is empty; with "priority", nothing more resolves.',
    }),
    decisions: word(['ask', 'default']).optional().meta({
      description: '"default": take each open decision\'s default, and log that it was assumed.',
    }),
    unsupported,
    priority: word(['lenient', 'strict']).optional().meta({
      description: '"strict": nobody passes unless an action says so, and `until` is "priority".',
    }),
    seed: reference
      .optional()
      .meta({ description: "A number or a string. Starts the state's `random` if it has none." }),
    viewer: reference.optional().meta({ description: "A player's id: adds `view`, what that player may see." }),
    explain: z.boolean().optional().meta({ description: 'Adds `current.why` to each permanent.' }),
  })
  .meta({ id: 'Options' });

export const resolveRequestSchema = z
  .strictObject({
    state: stateSchema,
    action: actionSchema.optional(),
    actions: z
      .array(actionSchema)
      .max(...within('actions'))
      .optional()
      .meta({ description: 'With none, state-based actions are checked and the stack resolves.' }),
    choices: z
      .array(choiceSchema)
      .max(...within('choices'))
      .optional(),
    options: optionsSchema.optional(),
  })
  .meta({ id: 'ResolveRequest' });

export const actionsRequestSchema = z
  .strictObject({
    state: stateSchema,
    player: reference.optional().meta({ description: 'Default: whoever has priority.' }),
    options: z.strictObject({ unsupported }).optional(),
  })
  .meta({ id: 'ActionsRequest' });

export const checkRequestSchema = z
  .strictObject({ cards: z.array(z.union([name, cardSchema])).max(...within('checkedCards')) })
  .meta({ id: 'CheckRequest' });

export type WireAnswer = z.infer<typeof answerSchema>;
export type KeyedChoice = z.infer<typeof keyedChoiceSchema>;
export type WireChoice = z.infer<typeof choiceSchema>;
export type WireOptions = z.infer<typeof optionsSchema>;
export type ResolveRequest = z.infer<typeof resolveRequestSchema>;
export type ActionsRequest = z.infer<typeof actionsRequestSchema>;
export type CheckRequest = z.infer<typeof checkRequestSchema>;

export type FullOptions = Required<Omit<WireOptions, 'seed' | 'viewer'>> & Pick<WireOptions, 'seed' | 'viewer'>;

/**
 * A request with no shorthand, its defaults filled in and its keys in a fixed order: requests that
 * mean the same have the same `JSON.stringify`. It is itself a valid request.
 */
export interface CanonicalRequest {
  state: FullState;
  actions: WireAction[];
  choices: WireChoice[];
  options: FullOptions;
}

export interface CanonicalActionsRequest {
  state: FullState;
  player?: string;
  options: Pick<FullOptions, 'unsupported'>;
}
