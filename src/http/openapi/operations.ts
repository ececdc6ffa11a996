import type * as z from 'zod';
import { describeCard } from '../../service/lookup.js';
import {
  actionsAnswerSchema,
  checkAnswerSchema,
  outcomesAnswerSchema,
  resolveAnswerSchema,
} from '../../state/schema/answers.js';
import { actionsRequestSchema, checkRequestSchema, resolveRequestSchema } from '../../state/schema/index.js';
import { EXAMPLE_REQUEST } from '../example.js';
import { health } from '../health.js';
import { SEARCH_LIMIT } from '../routes/cards.js';
import { summarise } from '../routes/scenarios.js';
import {
  cardAnswerSchema,
  cardNamesSchema,
  healthSchema,
  ruleSchema,
  scenarioListSchema,
  scenarioSchema,
  storedResolutionSchema,
} from '../schemas.js';
import type { Services } from '../services.js';

export interface Parameter {
  readonly name: string;
  readonly in: 'path' | 'query' | 'header';
  readonly description: string;
  readonly required?: boolean;
  readonly example: string | number;
}

export interface Operation {
  readonly id: string;
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly tag: 'Rulings' | 'Scenarios' | 'Cards and rules' | 'Service';
  readonly summary: string;
  readonly description: string;
  readonly parameters?: readonly Parameter[];
  readonly request?: { readonly schema: z.ZodType; readonly example: object };
  readonly answer: z.ZodType;
  /** The answer to the example. The service works it out, so that it cannot go stale. */
  example(services: Services): unknown;
  readonly keyed?: boolean;
  readonly cached?: boolean;
}

const OPEN_REQUEST = { ...EXAMPLE_REQUEST, choices: [] };
const ACTIONS_REQUEST = { state: EXAMPLE_REQUEST.state, player: 'alice' };
const CHECK_REQUEST = {
  cards: [
    'Lava Axe',
    { name: 'Small Spark', mana_cost: '{R}', type_line: 'Instant', oracle_text: '~ deals 1 damage to any target.' },
  ],
};
const EXAMPLE_CARD = 'Quest for Pure Flame';
const EXAMPLE_SLUG = 'doubling-and-prevention-order';

const NO_STORE: Parameter = {
  name: 'Cache-Control',
  in: 'header',
  description: 'With `no-store`, nothing is read from the cache or stored in it.',
  example: 'no-store',
};

function inPath(name: string, description: string, example: string): Parameter[] {
  return [{ name, in: 'path', required: true, description, example }];
}

function resolved({ cache }: Services, request: unknown): { id: string } {
  return JSON.parse(cache.bypass('resolve', request).body.toString());
}

async function exampleScenarios({ scenarios }: Services) {
  return (await scenarios()).filter(({ slug }) => slug === EXAMPLE_SLUG);
}

export const OPERATIONS: readonly Operation[] = [
  {
    id: 'resolve',
    method: 'post',
    path: '/v1/resolve',
    tag: 'Rulings',
    summary: 'What happens?',
    description:
      'Takes the actions on the state, and answers with the new state and the events, each citing its rule. ' +
      'With status `decision`, send the same request again with the answer added to `choices`.',
    parameters: [NO_STORE],
    request: { schema: resolveRequestSchema, example: EXAMPLE_REQUEST },
    answer: resolveAnswerSchema,
    example: (services) => resolved(services, EXAMPLE_REQUEST),
    keyed: true,
    cached: true,
  },
  {
    id: 'outcomes',
    method: 'post',
    path: '/v1/outcomes',
    tag: 'Rulings',
    summary: 'Every distinct way it can end',
    description: 'Takes the same request as `/v1/resolve`, and tries each answer to each open decision.',
    parameters: [NO_STORE],
    request: { schema: resolveRequestSchema, example: OPEN_REQUEST },
    answer: outcomesAnswerSchema,
    example: ({ cache }) => JSON.parse(cache.bypass('outcomes', OPEN_REQUEST).body.toString()),
    keyed: true,
    cached: true,
  },
  {
    id: 'legalActions',
    method: 'post',
    path: '/v1/actions',
    tag: 'Rulings',
    summary: 'What may a player do?',
    description: 'Lists what the player may legally do, given priority now. Each action is ready to send.',
    request: { schema: actionsRequestSchema, example: ACTIONS_REQUEST },
    answer: actionsAnswerSchema,
    example: ({ arbiter }) => arbiter.legalActions(arbiter.parseActions(ACTIONS_REQUEST)),
    keyed: true,
  },
  {
    id: 'getResolution',
    method: 'get',
    path: '/v1/resolutions/{id}',
    tag: 'Rulings',
    summary: 'An earlier answer',
    description: 'An answer that came with `X-Stored: true`, and its request, until it expires.',
    parameters: inPath('id', "The answer's `id`.", '5e1f0c9a7b3d42e68f10a2c4d6e8b0a1c3e5f709'),
    answer: storedResolutionSchema,
    example(services) {
      const answer = resolved(services, EXAMPLE_REQUEST);
      const request = services.arbiter.parse(EXAMPLE_REQUEST);
      return { id: answer.id, expiresAt: '2027-01-31T12:00:00.000Z', request, answer };
    },
    keyed: true,
  },
  {
    id: 'listScenarios',
    method: 'get',
    path: '/v1/scenarios',
    tag: 'Scenarios',
    summary: 'Common questions',
    description: 'Questions that players often ask, each with its ruling in plain words.',
    parameters: [{ name: 'card', in: 'query', description: 'Only those with this card.', example: EXAMPLE_CARD }],
    answer: scenarioListSchema,
    example: async (services) => ({ scenarios: (await exampleScenarios(services)).map(summarise) }),
  },
  {
    id: 'getScenario',
    method: 'get',
    path: '/v1/scenarios/{slug}',
    tag: 'Scenarios',
    summary: 'A common question, answered',
    description: "A scenario with its request and the engine's answer.",
    parameters: inPath('slug', 'From the list of scenarios.', EXAMPLE_SLUG),
    answer: scenarioSchema,
    async example(services) {
      const [found] = await exampleScenarios(services);
      return found && { ...summarise(found), request: found.request, resolution: resolved(services, found.request) };
    },
  },
  {
    id: 'searchCards',
    method: 'get',
    path: '/v1/cards',
    tag: 'Cards and rules',
    summary: 'Search card names',
    description: 'Names for completion, best first. If none contains the query, those spelt nearly like it.',
    parameters: [
      { name: 'q', in: 'query', required: true, description: 'Part of a name.', example: 'quest for' },
      { name: 'limit', in: 'query', description: `At most ${SEARCH_LIMIT.max}.`, example: SEARCH_LIMIT.default },
    ],
    answer: cardNamesSchema,
    example: ({ catalog }) => ({ cards: catalog.search('quest for', SEARCH_LIMIT.default) }),
  },
  {
    id: 'getCard',
    method: 'get',
    path: '/v1/cards/{name}',
    tag: 'Cards and rules',
    summary: 'A card',
    description: 'Its text, its official rulings, and which of its lines the engine understands.',
    parameters: inPath('name', "The card's name or either face's, in any letter case.", EXAMPLE_CARD),
    answer: cardAnswerSchema,
    example: (services) => describeCard(EXAMPLE_CARD, services),
  },
  {
    id: 'checkCards',
    method: 'post',
    path: '/v1/cards/check',
    tag: 'Cards and rules',
    summary: 'Are these cards supported?',
    description: 'Says line by line what the engine understands of each card, named or custom.',
    request: { schema: checkRequestSchema, example: CHECK_REQUEST },
    answer: checkAnswerSchema,
    example: ({ arbiter }) => arbiter.checkCards(CHECK_REQUEST),
    keyed: true,
  },
  {
    id: 'getRule',
    method: 'get',
    path: '/v1/rules/{number}',
    tag: 'Cards and rules',
    summary: "A rule's text",
    description: 'A section, rule or subrule of the Comprehensive Rules, if they were imported.',
    parameters: inPath('number', "The rule's number.", '616.1'),
    answer: ruleSchema,
    example: ({ catalog }) =>
      catalog.rule('616.1') ?? { number: '616.1', text: '(The imported text.)', examples: [], subrules: ['616.1a'] },
  },
  {
    id: 'health',
    method: 'get',
    path: '/health',
    tag: 'Service',
    summary: 'Versions',
    description: 'The versions of the engine, the cards and the rules.',
    answer: healthSchema,
    example: health,
  },
];
