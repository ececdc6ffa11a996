import * as z from 'zod';
import { describeCard, findRule, type Library, subrulesOf } from '../service/lookup.js';
import { isRecord } from '../state/json.js';
import { actionsRequestSchema, type ResolveAnswer, resolveRequestSchema } from '../state/schema/index.js';
import { name, reference } from '../state/schema/values.js';
import { validate } from '../state/validate/validate.js';
import { actionsText, outcomesText, resolutionText } from '../text/answers.js';
import { cardText, ruleText } from '../text/cards.js';

export interface Tool {
  name: string;
  title: string;
  description: string;
  input: z.ZodType;
  /** The answer as the HTTP API gives it, and as blocks of text for a model to read. */
  run(input: unknown, library: Library): { answer: object; texts: string[] };
}

export const EXAMPLE_INPUT = {
  state: {
    players: [
      { id: 'alice', hand: ['Lightning Bolt'], battlefield: ['2 Mountain'] },
      { id: 'bob', life: 7, battlefield: [{ card: 'Grizzly Bears', counters: { '+1/+1': 1 } }] },
    ],
  },
  actions: [{ type: 'cast', card: 'Lightning Bolt', targets: ['Grizzly Bears'] }],
};

const cardInput = z.strictObject({ name: name.meta({ description: "The card's name, or either face's." }) });
const searchInput = z.strictObject({ query: name.meta({ description: 'Some words of a name.' }) });
const ruleInput = z.strictObject({ number: reference.meta({ examples: ['613.8', '702.19b', 'trample'] }) });

function whatNext({ status, state }: ResolveAnswer): string {
  if (status === 'gameOver') return 'The game is over.';
  if (status === 'decision') {
    return 'This is not the ruling yet. Call `resolve` again with the same input and the answer added to `choices`, or call `outcomes` to see every ending.';
  }
  // The text has told what `current` holds, and a request has no use for it.
  const lean = JSON.stringify(state, (field, value) => (field === 'current' && isRecord(value) ? undefined : value));
  return `To play on, send this as \`state\`, with \`internal\` unchanged:\n${lean}`;
}

export const TOOLS: readonly Tool[] = [
  {
    name: 'resolve',
    title: 'What happens?',
    description: [
      'Plays out actions in a Magic: The Gathering game by the Comprehensive Rules. Gives a ruling, a log with the rule behind each step, and the new state.',
      "Describe only what matters. By default it is the first player's first main phase, everyone has 20 life, and permanents are untapped and not summoning sick.",
      'For another moment, such as the opponent\'s attack, set `state.turn`, as in {"active":"bob","step":"beginCombat"}.',
      'List every player, also an opponent who has nothing, and give each a name as their id. A token is {"token":"1/1 white Soldier creature token"}.',
      'A spell needs its card in a hand, and lands on the battlefield or `mana` in the pool ("{R}{C}{C}", never "{2}") to pay for it. Refer to cards by name and to players by id.',
      'Two casts in a row stack up, so the second responds to the first; put {"type":"resolve"} between them to let the first resolve. The stack resolves after the last action.',
      'For combat, use "attack", then "block", then {"type":"advance","step":"main2"}. To see what permanents are now (layers), send no actions and options.explain = true.',
      'To ask "what if" with no card, use {"type":"effect","text":"Destroy all creatures."}. Give a card that is custom or not in the catalog in `state.cards`, with name, mana_cost, type_line and oracle_text.',
      'Read the warnings: they say what was assumed or left out.',
      'If the answer is a decision, send the same input again with {key, answer} added to `choices` after any earlier ones, or use the tool `outcomes`.',
      `Example: ${JSON.stringify(EXAMPLE_INPUT)}`,
    ].join('\n'),
    input: resolveRequestSchema,
    run(input, { arbiter }) {
      const answer = arbiter.resolve(arbiter.parse(input));
      return { answer, texts: [resolutionText(answer), whatNext(answer)] };
    },
  },
  {
    name: 'outcomes',
    title: 'Every way it can end',
    description:
      'Takes the same input as `resolve`, tries every answer to every decision, and lists each distinct ending with the choices that lead to it. Use it when the result may depend on what a player chooses.',
    input: resolveRequestSchema,
    run(input, { arbiter }) {
      const answer = arbiter.outcomes(arbiter.parse(input));
      return { answer, texts: [outcomesText(answer)] };
    },
  },
  {
    name: 'legal_actions',
    title: 'What may a player do?',
    description:
      'Lists what a player may legally do in a state, given priority now. The state is written as for `resolve`, and each action is ready to send to it. An attack or a block is listed once, followed by each creature that could take part and what it could attack or block: fill in the ones you want.',
    input: actionsRequestSchema,
    run(input, { arbiter }) {
      const answer = arbiter.legalActions(arbiter.parseActions(input));
      return { answer, texts: [actionsText(answer)] };
    },
  },
  {
    name: 'card',
    title: 'Look up a card',
    description:
      "Gives a card's Oracle text, its official rulings, and any lines that the engine does not understand. A misspelt name gets suggestions.",
    input: cardInput,
    run(input, library) {
      const answer = describeCard(validate(cardInput, input).name, library);
      return { answer, texts: [cardText(answer)] };
    },
  },
  {
    name: 'search_cards',
    title: 'Find card names',
    description:
      "Lists the card names that contain some words, or are spelt nearly like them. It does not search cards' text.",
    input: searchInput,
    run(input, { catalog }) {
      const cards = catalog.search(validate(searchInput, input).query);
      return { answer: { cards }, texts: [cards.join('\n') || 'No card has such a name.'] };
    },
  },
  {
    name: 'rule',
    title: 'Look up a rule',
    description:
      'Gives the text of a rule of the Comprehensive Rules by its number, such as one that a log cites, or by the name of a keyword, with its examples and the rules one level below it.',
    input: ruleInput,
    run(input, { catalog }) {
      const answer = findRule(validate(ruleInput, input).number, catalog);
      return { answer, texts: [ruleText(answer, subrulesOf(answer, catalog))] };
    },
  },
];
