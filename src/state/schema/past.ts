import * as z from 'zod';
import { ZONES } from '../../model/zones.js';
import { integer, name, reference, within, word } from './values.js';

// What a state that is written by hand says of the past.

export const zoneName = word(ZONES);

const parts = {
  object: reference.optional().meta({ description: 'What it happened to, such as the creature that died.' }),
  source: reference.optional().meta({ description: 'What dealt the damage, or caused the event.' }),
  target: reference.optional().meta({ description: 'The player or permanent that was dealt the damage.' }),
  player: reference.optional().meta({ description: 'Who did it, or controlled the permanent that left.' }),
  amount: integer(1).optional().meta({ description: 'How much damage or life, or how many counters.' }),
  combat: z.boolean().optional().meta({ description: 'Whether it was combat damage.' }),
};

export const triggerEventSchema = z.strictObject(parts).meta({
  id: 'TriggerEvent',
  description: 'What a triggered ability triggered on. Its text gives the kind of event; leave out what is obvious.',
});

const pastEventSchema = z
  .strictObject({
    type: word([
      'spellCast',
      'zoneChanged',
      'damageDealt',
      'lifeGained',
      'lifeLost',
      'cardDrawn',
      'attacked',
      'countersAdded',
    ]),
    ...parts,
    target: reference.optional().meta({ description: 'What was dealt the damage, or was attacked.' }),
    from: zoneName.optional(),
    to: zoneName.optional().meta({ description: 'Default: where the object is listed.' }),
    how: word(['sacrifice', 'destroy', 'discard', 'mill']).optional(),
    counter: name.optional().meta({ examples: ['+1/+1'] }),
    count: integer(1).optional().meta({ description: 'That many like events, one after the other.' }),
  })
  .meta({ id: 'PastEvent', description: 'Something that has happened. Its results are not applied again.' });

const pastEvents = z
  .array(pastEventSchema)
  .max(...within('objects'))
  .optional();

export const historySchema = z.strictObject({ thisTurn: pastEvents, lastTurn: pastEvents }).meta({
  id: 'History',
  description: 'What has happened that the rest of the state does not show, oldest first. It comes back in `internal`.',
});

export type WireTriggerEvent = z.infer<typeof triggerEventSchema>;
export type WirePastEvent = z.infer<typeof pastEventSchema>;
export type WireHistory = z.infer<typeof historySchema>;
