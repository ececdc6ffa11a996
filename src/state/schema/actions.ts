import * as z from 'zod';
import { stepSchema } from './state.js';
import { abilityReference, integer, modes, name, reference, rulesText, targets } from './values.js';

const player = reference.optional().meta({
  description: 'Default: whoever controls or owns the card, else whoever has priority.',
});
const face = name.optional().meta({ description: 'The name of a face or half.' });
const pay = z.array(reference).optional().meta({
  description: 'Mana sources to use after the pool. If absent, the engine finds a payment.',
});
const announced = { modes: modes.optional(), x: integer(0).optional(), targets: targets.optional(), pay };

export const SPECIAL_ACTIONS = [
  'turnFaceUp',
  'suspend',
  'foretell',
  'plot',
  'unlock',
  'companion',
  'endEffect',
  'ignoreEffect',
];

function action<const Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) {
  return z.strictObject({ type: z.literal(type), player, ...shape }).meta({ description });
}

export const actionSchema = z
  .discriminatedUnion('type', [
    action('cast', 'Cast a spell.', {
      card: reference,
      face,
      using: name.optional().meta({ description: 'A keyword such as "flashback", or "normal".' }),
      ...announced,
    }),
    action('activate', 'Activate an ability, a mana ability too.', {
      source: reference,
      ability: abilityReference.optional(),
      ...announced,
    }),
    action('playLand', 'Play a land.', { card: reference, face }),
    action('special', 'Take a special action (rule 116).', {
      name: name.meta({ examples: SPECIAL_ACTIONS }),
      card: reference,
      face,
      x: integer(0).optional(),
      pay,
    }),
    action('attack', "All pass up to this turn's next declaration of attackers, and these attack.", {
      attackers: z.array(z.union([reference, z.strictObject({ attacker: reference, defender: reference.optional() })])),
    }),
    action('block', 'All pass up to the declaration of blockers, and these block.', {
      blocks: z.array(z.strictObject({ blocker: reference, attacker: reference })),
    }),
    action('pass', 'Pass priority once.', {}),
    action('start', 'Start the game from libraries alone (rule 103).', {}),
    action('resolve', 'All pass until the stack is empty, or until `count` objects have left it.', {
      count: integer(1).optional(),
    }),
    action('advance', 'All pass until the first priority of the next such step, in that turn or that player’s.', {
      step: stepSchema,
      turn: integer(1).optional(),
    }),
    action('effect', 'What if: this sentence of rules text resolves now, from no card.', {
      text: rulesText.trim().min(1),
      targets: targets.optional(),
    }),
    action('concede', 'Concede the game.', {}),
  ])
  .meta({ id: 'Action', description: "A reference is an object's id, else a player's id, else a name." });

export type WireAction = z.infer<typeof actionSchema>;
